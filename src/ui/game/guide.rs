//! How to play, in whatever room the panel has left.

use ratatui::text::{Line, Span};

use crate::app::{Context, Session};
use crate::games::{Cell, Size, stars};
use crate::store::Action;
use crate::ui::canvas::wrapped;
use crate::ui::help;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;

pub fn sections(session: &Session, theme: &Theme, width: u16, cx: &Context) -> Vec<Section> {
    let (record, mut text) = (&session.record, help::goal(session.position()));
    if record.has_human() && record.history.played().is_empty() {
        let how = if record.shape().is_some() {
            "Move with the arrows"
        } else {
            "Press a cell's number, or move with the arrows"
        };
        text += &format!(" {how} and press {}.", cx.settings.keys.name(Action::Choose));
    }
    let rules = Section::new("How to play", wrapped(&text, width, theme.quiet())).if_room();
    let blasts = record
        .game()
        .is_solitaire()
        .then(|| Section::new("What each shot flips", blasts(session.cursor, theme)).if_room());
    std::iter::once(rules).chain(blasts).collect()
}

/// A small sky for each of the nine shots, laid out like the board.
fn blasts(cursor: Cell, theme: &Theme) -> Vec<Line<'static>> {
    let at = |column, row| Size::THREE_BY_THREE.at(column, row).unwrap_or(cursor);
    let sign = |shot: Cell, cell: Cell| {
        let style = if shot == cursor { theme.strong(theme.accent) } else { theme.quiet() };
        match (cell == shot, stars::blast(shot).contains(cell)) {
            (true, _) => Span::styled(format!("{} ", shot.index()), style.bold()),
            (_, true) => Span::styled("★ ", style),
            _ => Span::styled("· ", theme.frame()),
        }
    };
    let line = |shot_row, row| {
        let sky = move |shot_column| {
            (0..3).map(move |column| sign(at(shot_column, shot_row), at(column, row))).chain(["  ".into()])
        };
        (0..3).flat_map(sky).collect::<Line>().centered()
    };
    let bands = [0, 1, 2].map(|shot_row| (0..3).map(|row| line(shot_row, row)).collect::<Vec<_>>());
    bands.join(&Line::default())
}
