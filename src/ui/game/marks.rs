//! What is marked on the board during a game: the cursor, previews, hints, overlays, the computer's favourite.

use super::thinking::Shown;
use crate::app::{Context, HintState, Overlay, Session, Trial};
use crate::coach::survey;
use crate::grid::Cell;
use crate::model::Position;
use crate::model::look::{Label, Tint};
use crate::search::Verdict;
use crate::ui::board::BoardView;

/// More would bury the stones that are really there. Only a win is worth seeing to its end.
const MOST_GHOSTS: usize = 7;

pub fn view<'a>(session: &'a Session, search: Option<&'a Shown>, is_over: bool, cx: &Context) -> BoardView<'a> {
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
    view.cursor = (!session.record.seats.is_watched()).then(|| session.aimed_at());
    let game = view.position.game();
    view.labels.extend(view.cursor.iter().flat_map(|&cursor| game.preview(view.position, cursor)));
    view.labels.extend(overlay(session.coaching.overlay, session.position(), &session.coaching.values));
    if let Some(search) = search {
        mark_search(&mut view, session, search);
    }
    if let HintState::Idea(hint) | HintState::Move(hint) = &session.coaching.hint {
        view.lit = hint.idea.stones;
    }
    if let HintState::Move(hint) = &session.coaching.hint {
        view.picked = hint.cell.into();
        if session.coaching.overlay != Overlay::Values {
            view.labels.push(Label::new(hint.cell, "here", Tint::Accent).or_briefly("!"));
        }
    }
    view
}

/// Shades the moves that the computer is weighing, and shows its favourite or the line that it expects.
fn mark_search<'a>(view: &mut BoardView<'a>, session: &Session, Shown { thought, analysis }: &'a Shown) {
    let made_since = &session.record.history.moves()[thought.ply..];
    if made_since.is_empty() || (made_since.len() == 1 && session.shows_plans() && !session.record.seats.is_watched()) {
        view.heat = analysis.shares();
    }
    if session.shows_plans() && analysis.line.len() > 1 {
        let expected = analysis.line.strip_prefix(made_since).unwrap_or_default();
        let is_a_win = matches!(analysis.verdict, Verdict::Win(_) | Verdict::Loss(_));
        view.ghosts = if is_a_win { expected } else { &expected[..expected.len().min(MOST_GHOSTS)] };
    } else if let Some(cell) = analysis.choice().filter(|_| made_since.is_empty()) {
        view.labels.push(Label::new(cell, "‹◇›", view.position.game().piece(view.position.to_move()).tint));
    }
}

pub fn overlay(overlay: Overlay, position: Position, values: &[(Cell, Verdict)]) -> Vec<Label> {
    match overlay {
        Overlay::Off => Vec::new(),
        Overlay::Own(index) => (position.game().overlays()[index].labels)(position),
        Overlay::Values => value_labels(position, values),
    }
}

pub fn value_labels(position: Position, values: &[(Cell, Verdict)]) -> Vec<Label> {
    let label = |cell| {
        let value = values.iter().find(|(valued, _)| *valued == cell).map_or(Verdict::Unknown, |&(_, value)| value);
        let tint = match value {
            Verdict::Win(_) => Tint::Good,
            Verdict::Loss(_) => Tint::Bad,
            Verdict::Draw => Tint::Ink,
            Verdict::Unknown => Tint::Quiet,
        };
        let text = survey::label(value);
        Label::new(cell, &text, tint).or_briefly(&text[..1])
    };
    position.legal_moves().iter().map(label).collect()
}
