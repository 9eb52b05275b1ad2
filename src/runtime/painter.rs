//! Turns the difference between two frames into what a terminal is sent.
//!
//! ratatui's crossterm backend writes even the first sixteen colours as `38;5;n`, which a terminal with only those
//! does not understand.

use std::fmt::Write;

use anstyle::{Ansi256Color, Effects, RgbColor};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::ui::Picture;
use crate::ui::contrast::basic_index;
use crate::words::is_harmless;

const EFFECTS: [(Modifier, Effects); 5] = [
    (Modifier::UNDERLINED, Effects::UNDERLINE),
    (Modifier::BOLD, Effects::BOLD),
    (Modifier::DIM, Effects::DIMMED),
    (Modifier::REVERSED, Effects::INVERT),
    (Modifier::CROSSED_OUT, Effects::STRIKETHROUGH),
];

pub fn changes(shown: &Buffer, next: &Buffer) -> String {
    let mut text = String::new();
    let mut cursor = None;
    let mut pen = anstyle::Style::new();
    for (x, y, cell) in shown.diff(next) {
        if cursor.replace((x + 1, y)) != Some((x, y)) {
            let _ = write!(text, "{}", crossterm::cursor::MoveTo(x, y));
        }
        let wanted = style(cell);
        if std::mem::replace(&mut pen, wanted) != wanted {
            let _ = write!(text, "{}{wanted}", anstyle::Reset);
        }
        if cell.symbol() == Picture::PLACEHOLDER {
            text.push(' ');
            continue;
        }
        // Whatever a screen was given to show, the terminal gets nothing that it would obey.
        text.extend(cell.symbol().chars().filter(|&sign| is_harmless(sign)));
    }
    text + &pen.render_reset().to_string()
}

fn style(cell: &Cell) -> anstyle::Style {
    let effects = EFFECTS
        .iter()
        .fold(Effects::new(), |all, &(modifier, effect)| all.set(effect, cell.modifier.contains(modifier)));
    anstyle::Style::new().fg_color(color(cell.fg)).bg_color(color(cell.bg)).effects(effects)
}

fn color(color: Color) -> Option<anstyle::Color> {
    match color {
        Color::Rgb(red, green, blue) => Some(RgbColor(red, green, blue).into()),
        Color::Indexed(index) => Some(Ansi256Color(index).into()),
        named => Ansi256Color(basic_index(named)?).into_ansi().map(Into::into),
    }
}
