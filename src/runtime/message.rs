//! What the other threads send to the event loop.

use super::input::Input;
use crate::app::Event;
use crate::store::Reply;

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
pub enum Message {
    App(Event),
    Input(Input),
    /// The process has been stopped and continued, so the terminal may have been used by others.
    Resumed,
    Suspend,
    Quit,
}

impl Message {
    pub fn into_warning(self) -> Option<String> {
        if let Self::App(Event::Stored(Reply::Warning(text))) = self { Some(text) } else { None }
    }
}
