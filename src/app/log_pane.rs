//! The log pane's scroll position and level filter.

use log::LevelFilter;
use tui_logger::{TuiWidgetEvent, TuiWidgetState};

use super::screen::cycled;
use crate::keys::Action;

const LEVELS: [LevelFilter; 3] = [LevelFilter::Debug, LevelFilter::Info, LevelFilter::Warn];

pub struct LogPane {
    pub level: LevelFilter,
    pub view: TuiWidgetState,
}

impl Default for LogPane {
    fn default() -> Self {
        Self::showing(LEVELS[0])
    }
}

impl LogPane {
    fn showing(level: LevelFilter) -> Self {
        Self { level, view: TuiWidgetState::new().set_default_display_level(level) }
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::PageUp => self.view.transition(TuiWidgetEvent::PrevPageKey),
            Action::PageDown => self.view.transition(TuiWidgetEvent::NextPageKey),
            _ => *self = Self::showing(cycled(&LEVELS, self.level, action)),
        }
    }
}
