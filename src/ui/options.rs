//! The settings screen, with a board that shows each change as it is made.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;

use super::board::BoardView;
use super::canvas::{Canvas, row_of, stepper, wrapped};
use super::{figures, preview};
use crate::app::{Context, Options, Target};
use crate::games;
use crate::keys::Key;
use crate::model::{Arrangement, Setup};
use crate::store::{Setting, Settings, ThemeName};
use crate::words::capitalised;

const LIST_WIDTH: u16 = 36;
const NAME_WIDTH: u16 = 18;

pub fn draw(canvas: &mut Canvas, area: Rect, options: &Options, cx: &Context) {
    let [list, preview] = Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)]).areas(area);
    draw_list(canvas, list, options, cx);
    draw_preview(canvas, preview, options, cx);
}

fn draw_list(canvas: &mut Canvas, frame: Rect, options: &Options, cx: &Context) {
    let list = canvas.frame(frame, "Settings", false);
    // `None` is the heading of the keys.
    let mut rows: Vec<_> = Options::rows().into_iter().enumerate().map(Some).collect();
    rows.insert(rows.partition_point(|row| !matches!(row, Some((_, Setting::Key(_))))), None);
    let selected = rows.iter().position(|row| row.is_some_and(|(_, setting)| setting == options.selected));
    let centred = selected.unwrap_or_default().saturating_sub(usize::from(list.height) / 2);
    let first = centred.min(rows.len().saturating_sub(list.height.into()));
    for (row, &entry) in (0..list.height).zip(&rows[first..]) {
        let area = row_of(list, row);
        let theme = canvas.theme;
        let Some((n, setting)) = entry else {
            canvas.divider(frame, area.y, "Keys");
            continue;
        };
        let is_selected = setting == options.selected;
        let (name, value, _) = describe(setting, &cx.settings);
        canvas.text(area.x, area.y, &name, if is_selected { theme.strong(theme.accent) } else { theme.quiet() });
        if let Setting::Key(_) = setting {
            canvas.text(
                area.x + NAME_WIDTH + 1,
                area.y,
                &format!("{value:^12.12}"),
                if is_selected { theme.selected() } else { Style::new() },
            );
            canvas.hotspot(area, Target::Item(n));
        } else {
            stepper(canvas, area.x + NAME_WIDTH, area.y, &value, n, is_selected);
        }
    }

    if first + usize::from(list.height) < rows.len() {
        canvas.text(list.right() - 9, list.bottom(), " ↓ more ", canvas.theme.quiet());
    }
}

fn draw_preview(canvas: &mut Canvas, area: Rect, options: &Options, cx: &Context) {
    let preview = canvas.frame(area, "Preview", false);
    let about = wrapped(describe(options.selected, &cx.settings).2, preview.width, Style::new());
    let [text, board] =
        Layout::vertical([Constraint::Length(if preview.width < 30 { 5 } else { 3 }), Constraint::Fill(1)])
            .areas(preview);
    for (row, line) in (0..).zip(about) {
        canvas.line(text, row, line);
    }
    let view = preview::of(Setup::usual(games::FEATURED, games::FEATURED.boards.usual()));
    let Arrangement { pieces, to_move } = view.sketch.arrangement;
    let size = view.sketch.parameters.size;
    let free = view.sketch.parameters.size.cells() - view.sketch.arrangement.taken();
    let cursor = free.iter().min_by_key(|&cell| size.distance(cell, size.centre()));
    BoardView { last: pieces[!to_move].iter().last().map(Into::into), cursor, ..view }.draw(canvas, board);
}

/// A setting's name, its value, and what it is for.
fn describe(setting: Setting, settings: &Settings) -> (String, String, &'static str) {
    let switch = |on| if on { "on" } else { "off" }.to_owned();
    let (name, value, about) = match setting {
        Setting::Theme => ("Theme", settings.theme.to_string(), about_theme(settings.theme)),
        Setting::Graphics => {
            ("Boards", settings.graphics.to_string(), "On auto they are real pictures, if the terminal can show those.")
        }
        Setting::Ascii => (
            "ASCII only",
            settings.ascii.map_or("auto".to_owned(), switch),
            "For terminals and fonts in which the board does not line up.",
        ),
        Setting::Animation => (
            "Animation",
            switch(settings.animation),
            "Landing stones, blasts, the winning line, and the demo when the menu is left alone.",
        ),
        Setting::Pace => (
            "Show thinking",
            switch(settings.pace),
            "The computer takes about a second, so that you can follow it. Off, it replies at once.",
        ),
        Setting::Opinion => (
            "Its opinion",
            switch(settings.opinion),
            "A bar shows who the computer thinks is ahead. It may be wrong, and it costs no rating.",
        ),
        Setting::Mouse => ("Mouse", switch(settings.mouse), "Turn it off to select text as usual."),
        Setting::Time => {
            ("Thinking time", figures::time(settings.time), "The most that the computer may take over a move.")
        }
        Setting::Key(action) => {
            let keys: Vec<String> = settings.keys.keys(action).iter().map(Key::to_string).collect();
            return (capitalised(&action.words()), keys.join(" "), "Choose it, then press the new key.");
        }
        _ => (
            "Processor cores",
            settings.threads.map_or("all cores".to_owned(), |count| count.to_string()),
            "How many the computer may think on.",
        ),
    };
    (name.to_owned(), value, about)
}

fn about_theme(theme: ThemeName) -> &'static str {
    match theme {
        ThemeName::Dark => "Light pieces on a dark board.",
        ThemeName::Light => "Dark pieces on a light board.",
        ThemeName::Colorblind => "Blue against orange, with no red or green to tell apart.",
        ThemeName::Terminal => "Your terminal's own background and sixteen colours.",
        ThemeName::Mono => "No colour at all.",
    }
}
