//! The board that is chosen, with a few stones on it.

use ratatui::layout::Rect;

use crate::model::{Game, Position, Setup, Start, diagram};
use crate::ui::board::BoardView;
use crate::ui::canvas::Canvas;

const CELLS_FOR_A_STONE: usize = 4;
const MOST_STONES: usize = 16;
const MOST_CELLS_TO_WEIGH: usize = 64;

pub fn is_large(setup: Setup) -> bool {
    setup.position.size().area() > MOST_CELLS_TO_WEIGH
}

pub fn of(setup: Setup) -> BoardView<'static> {
    let game = setup.game();
    let example = example(game);
    let position = match setup.start {
        Start::Given => setup.position,
        _ if example.size() == setup.position.size() => example,
        _ if game.sides.len() == 1 => setup.position,
        // Weighing every move of so large a board would hold up the frame.
        _ if is_large(setup) => in_the_middle(example, setup.position),
        _ => (0..MOST_STONES.min(setup.position.size().area() / CELLS_FOR_A_STONE))
            .fold(setup.position, |position, _| natural_move(position)),
    };
    BoardView { is_preview: true, ..BoardView::of(position) }
}

/// A small picture of a game, for its card.
pub fn draw_example(canvas: &mut Canvas, area: Rect, game: Game) {
    of_the_example(game).draw(canvas, area);
}

pub fn of_the_example(game: Game) -> BoardView<'static> {
    BoardView { is_preview: true, ..BoardView::of(example(game)) }
}

fn example(game: Game) -> Position {
    diagram::read(game, game.boards.usual(), game.scenery.example).expect("a test draws every example")
}

fn in_the_middle(example: Position, opening: Position) -> Position {
    let small = example.size();
    let large = opening.size();
    let moved = |cell| {
        let (column, row) = small.column_and_row(cell);
        large.at(
            column + large.width().saturating_sub(small.width()) / 2,
            row + large.height().saturating_sub(small.height()) / 2,
        )
    };
    let pieces = example.arrangement().pieces.map(|own| own.iter().filter_map(moved).collect());
    Position::arranged(opening.game(), opening.parameters(), pieces, Some(example.to_move())).unwrap_or(opening)
}

/// The position after the likeliest move, unless that would end the game.
fn natural_move(position: Position) -> Position {
    let likeliest = position.legal_moves().iter().max_by_key(|&mv| position.game().promise(&position, mv));
    likeliest.map(|mv| position.after(mv)).filter(|next| next.outcome().is_none()).unwrap_or(position)
}
