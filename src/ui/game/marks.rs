//! What is marked on the board during a game: the cursor, previews, hints, overlays, the computer's favourite.

use ratatui::style::Style;

use crate::app::{Context, HintState, Overlay, Session, Trial};
use crate::coach::survey;
use crate::engines::Verdict;
use crate::games::{Cell, Cells, Position, Serie, Side, Sky, stars};
use crate::ui::board::{BoardView, Piece};
use crate::ui::theme::Theme;

type Label = (Cell, String, Style);

pub fn view<'a>(session: &'a Session, is_over: bool, theme: &Theme, cx: &Context) -> BoardView<'a> {
    let shown = session.shown();
    let mut view = BoardView {
        last: shown.played().last().copied(),
        motion: Some((&session.motion, cx.now)),
        ..BoardView::of(shown.position())
    };
    if let Trial::Refuted { cell, .. } = session.trial {
        view.lit |= cell;
    }
    if is_over || session.trial != Trial::Open {
        return view;
    }
    view.cursor = session.record.has_human().then_some(session.cursor);
    if let (Position::Stars(sky), Some(cursor)) = (view.position, view.cursor) {
        view.labels.extend(shot_preview(sky, cursor, theme));
    }
    view.labels.extend(overlay(session, theme));
    let favourite =
        session.thought.as_ref().filter(|thought| thought.position == view.position && session.shows_thinking());
    if let Some(cell) = favourite.and_then(|thought| thought.analysis.choice()) {
        let piece = Piece::of(view.position.kind(), view.position.to_move());
        view.labels.push((cell, "‹◇›".to_owned(), theme.strong(piece.color(theme))));
    }
    if let HintState::Idea(hint) | HintState::Move(hint) = &session.coaching.hint {
        view.lit = hint.idea.stones;
    }
    if let HintState::Move(hint) = &session.coaching.hint {
        let shown = view
            .labels
            .iter()
            .rfind(|(cell, ..)| *cell == hint.cell)
            .filter(|_| session.coaching.overlay == Overlay::Values);
        view.labels.push((hint.cell, shown.map_or("here".to_owned(), |(_, value, _)| value.clone()), theme.selected()));
    }
    view
}

/// What shooting the star under the cursor would do to each cell.
fn shot_preview(sky: Sky, cursor: Cell, theme: &Theme) -> impl Iterator<Item = Label> {
    stars::blast(cursor).iter().filter(move |_| sky.stars().contains(cursor)).map(move |cell| {
        let (text, color) =
            if sky.stars().contains(cell) { ("turns off", theme.bad) } else { ("turns on", theme.good) };
        (cell, text.to_owned(), theme.strong(color))
    })
}

fn overlay(session: &Session, theme: &Theme) -> Vec<Label> {
    let position = session.position();
    match (session.coaching.overlay, position.board()) {
        (Overlay::Off, _) => Vec::new(),
        (Overlay::Values, _) => {
            let value =
                |cell| session.coaching.values.iter().find(|(valued, _)| *valued == cell).map(|&(_, value)| value);
            position
                .legal_moves()
                .iter()
                .map(|cell| value_label(cell, value(cell).unwrap_or_default(), theme))
                .collect()
        }
        (_, None) => {
            let ending = |cell| match position.after(cell) {
                Position::Stars(Sky::WON) => Some((cell, "wins!".to_owned(), theme.strong(theme.good))),
                Position::Stars(Sky::EMPTY) => Some((cell, "loses!".to_owned(), theme.strong(theme.bad))),
                _ => None,
            };
            position.legal_moves().iter().filter_map(ending).collect()
        }
        (Overlay::Threats, Some(board)) => {
            let labels = |cells: Cells, side: Side, sign: &'static str| {
                let piece = Piece::of(position.kind(), side);
                cells
                    .iter()
                    .map(move |cell| (cell, format!("{}{sign}", piece.sign()), theme.strong(piece.color(theme))))
            };
            // Later labels cover earlier ones, so the most urgent come last.
            let sides = [!position.to_move(), position.to_move()];
            let forks = sides.into_iter().flat_map(|side| labels(board.forks(side), side, "+"));
            forks.chain(sides.into_iter().flat_map(|side| labels(board.threats(side), side, "!"))).collect()
        }
        (Overlay::Loci, Some(board)) => {
            let is_live = |serie: &&Serie| Side::BOTH.iter().any(|&side| !serie.cells.meets(board.stones(side)));
            let count =
                |cell| board.shape().series().iter().filter(is_live).filter(|serie| serie.cells.contains(cell)).count();
            let most = board.free().iter().map(count).max();
            let label = |cell| {
                (
                    cell,
                    count(cell).to_string(),
                    if Some(count(cell)) == most { theme.strong(theme.ink) } else { theme.quiet() },
                )
            };
            board.free().iter().map(label).collect()
        }
    }
}

fn value_label(cell: Cell, value: Verdict, theme: &Theme) -> Label {
    let style = match value {
        Verdict::Win(_) => theme.strong(theme.good),
        Verdict::Loss(_) => Style::new().fg(theme.bad),
        Verdict::Draw => theme.strong(theme.ink),
        Verdict::Unknown => theme.quiet(),
    };
    (cell, survey::label(value), style)
}
