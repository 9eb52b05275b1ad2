//! The move list.

use ratatui::text::{Line, Span};

use crate::app::Play;
use crate::model::History;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;

pub fn section(play: &Play, theme: &Theme, width: u16) -> Section {
    let history = &play.record().history;
    let position = play.position();
    let game = position.game();
    let name_width = position.size().cells().iter().map(|cell| position.move_name(cell).len()).max().unwrap_or(1);
    let moves: Vec<_> = history.moves().iter().enumerate().skip(play.unlisted_moves).collect();
    // Where each stone has its own number, the list agrees with the numbers on the board.
    let first_number = if game.numbers_every_move { play.unlisted_moves + 1 } else { 1 };
    let turns = moves.chunks(game.moves_to_a_number()).enumerate().map(|(turn, moves)| {
        let names = moves.iter().map(|&(index, &mv)| {
            let piece = game.piece(history.position_after(index).to_move());
            // Bare numbers would run together with the number of the turn.
            let sign = if name_width == 1 { piece.sign } else { "" };
            Span::styled(format!(" {sign}{:<name_width$}", position.move_name(mv)), theme.color(piece.tint))
        });
        std::iter::once(Span::styled(format!("{:>2}.", first_number + turn), theme.quiet()))
            .chain(names)
            .chain(["  ".into()])
            .collect()
    });
    let turns: Vec<Vec<Span>> = turns.collect();
    let turn_width = turns.iter().map(|turn| turn.iter().map(Span::width).sum()).max().unwrap_or(1);
    let lines: Vec<Line> =
        turns.chunks(((usize::from(width) + 2) / turn_width).max(1)).map(|row| row.concat().into()).collect();
    Section::new(title(history), lines).at_least(1).focused_on(usize::MAX)
}

/// With the name of the opening, if it has one.
pub fn title(history: &History) -> String {
    history.game().opening_name(history).map_or("Moves".to_owned(), |name| format!("Moves · {name} opening"))
}
