//! The log, over the lower part of the panel.

use log::Level;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use tui_logger::{ExtLogRecord, LogFormatter, TuiLoggerWidget};

use super::canvas::{Canvas, wrapped};
use super::theme::Theme;
use crate::app::LogPane;

pub fn draw(canvas: &mut Canvas, aside: Rect, pane: &LogPane) {
    let height = aside.height * 11 / 20;
    let area = Rect { y: aside.bottom() - height, height, ..aside };
    canvas.clear(area);
    let inside = canvas.frame(area, &format!("Log · {} and up", pane.level.as_str().to_lowercase()), true);
    let widget = TuiLoggerWidget::default().formatter(Box::new(Brief(canvas.theme)));
    widget.state(&pane.view).render(inside, canvas.buffer);
}

/// The level's initial and the message, broken between words. The usual prefix would take 35 columns.
struct Brief(Theme);

impl LogFormatter for Brief {
    fn min_width(&self) -> u16 {
        4
    }

    fn format(&self, width: usize, record: &ExtLogRecord) -> Vec<Line<'_>> {
        let Self(theme) = self;
        let style = match record.level {
            Level::Error => theme.strong(theme.bad),
            Level::Warn => theme.strong(theme.accent),
            Level::Info => Style::new(),
            Level::Debug | Level::Trace => theme.quiet(),
        };
        let margins =
            std::iter::once(format!("{:.1} ", record.level.as_str())).chain(std::iter::repeat("  ".to_owned()));
        let lines = wrapped(record.msg(), width as u16 - 2, style).into_iter().zip(margins);
        lines.map(|(line, margin)| Line::styled(format!("{margin}{line}"), style)).collect()
    }
}
