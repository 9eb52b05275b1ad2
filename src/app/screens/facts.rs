//! What is proved of a game, worked out on request and shown in a popup.

use crate::app::jobs::studying::FindFacts;
use crate::app::{Context, Popup, Scroll, Transition};
use crate::model::Position;

/// The facts give solutions away only `with_solutions`, for which a game must be marked as assisted.
pub fn open(cx: &Context, position: Position, with_solutions: bool) -> Transition {
    let job = FindFacts { opening: position.opening(), threads: cx.limits().threads, with_solutions };
    Transition::after("Working out the facts", job, |text, _| Transition::Popup(Popup::Facts(text, Scroll::default())))
}
