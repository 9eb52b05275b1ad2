//! What is marked on the board during a game: the cursor, previews, hints, overlays, the computer's favourite.

use crate::app::{Context, HintState, Overlay, Session, Trial};
use crate::coach::survey::{self, MoveValues};
use crate::model::Position;
use crate::model::look::{Label, Tint};
use crate::search::Verdict;
use crate::ui::board::BoardView;

pub fn view<'a>(session: &'a Session, is_over: bool, cx: &Context) -> BoardView<'a> {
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
    view.cursor = (!session.record.seats.is_watched()).then_some(session.cursor);
    let game = view.position.game();
    view.labels.extend(view.cursor.iter().flat_map(|&cursor| game.preview(view.position, cursor)));
    view.labels.extend(overlay(session));
    let favourite =
        session.thought.as_ref().filter(|thought| thought.position == view.position && session.shows_thinking());
    if let Some(cell) = favourite.and_then(|thought| thought.analysis.choice()) {
        view.labels.push(Label::new(cell, "‹◇›", game.piece(view.position.to_move()).tint));
    }
    if let HintState::Idea(hint) | HintState::Move(hint) = &session.coaching.hint {
        view.lit = hint.idea.stones;
    }
    if let HintState::Move(hint) = &session.coaching.hint {
        view.picked = Some(hint.cell);
        if session.coaching.overlay != Overlay::Values {
            view.labels.push(Label::new(hint.cell, "here", Tint::Accent).or_briefly("!"));
        }
    }
    view
}

fn overlay(session: &Session) -> Vec<Label> {
    let position = session.position();
    match session.coaching.overlay {
        Overlay::Off => Vec::new(),
        Overlay::Own(index) => (position.game().overlays()[index].labels)(position),
        Overlay::Values => value_labels(position, &session.coaching.values),
    }
}

pub fn value_labels(position: Position, values: &MoveValues) -> Vec<Label> {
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
