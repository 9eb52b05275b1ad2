//! What the player does at the terminal, and the app's events that follow from it.

#[cfg(any(not(unix), test))]
#[cfg_attr(unix, expect(dead_code, reason = "on Unix it is compiled only to be tested"))]
mod console;
mod debouncer;
#[cfg(unix)]
mod sequences;
#[cfg(unix)]
mod tty;

#[cfg(not(unix))]
pub use console::spawn;
pub use debouncer::{Debouncer, Situation};
use ratatui::layout::Position;
#[cfg(unix)]
pub use tty::spawn;

use super::graphics::Report;
use crate::app::Event;
use crate::keys::{Action, Key};
use crate::ui::Hotspots;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// Any key that is pressed with Alt.
    AltKey,
    #[cfg_attr(windows, expect(dead_code, reason = "a Windows console does not mark pasted text"))]
    Paste(String),
    Click(Position),
    Hover(Position),
    Focus(bool),
    /// As `Action::Up` or `Action::Down`.
    Wheel(Action),
    #[cfg_attr(not(unix), expect(dead_code, reason = "a Windows console passes on no answers"))]
    Report(Report),
}

impl Input {
    /// The mouse means nothing where there is nothing to point at.
    pub fn event(self, hotspots: &Hotspots) -> Option<Event> {
        match self {
            Self::Key(key) => Some(Event::Key(key)),
            Self::AltKey => Some(Event::AltKey),
            Self::Paste(text) => Some(Event::Paste(text)),
            Self::Click(at) => hotspots.at(at.x, at.y).map(Event::Click),
            Self::Hover(at) => hotspots.at(at.x, at.y).map(Event::Hover),
            Self::Focus(has_focus) => Some(Event::Focus(has_focus)),
            Self::Report(_) => None,
            Self::Wheel(action) => Some(Event::Wheel(action)),
        }
    }
}
