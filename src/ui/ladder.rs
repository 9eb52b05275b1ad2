//! A game's ladder, and the portraits of its rungs.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, row_of, wrapped};
use super::large;
use super::theme::Theme;
use crate::app::{Context, Target};
use crate::coach::ladder::{Climb, rating_of};
use crate::model::{Character, Game, Hurdle, Rung};
use crate::words::sentence;

/// With the gap beside it.
const PORTRAIT_WIDTH: u16 = 13;
const NARROWEST_WORDS: u16 = 14;
/// A mark, a name and a rating.
const ENTRY_WIDTH: u16 = 15;
/// The card gives way rather than leave the rungs fewer rows than this.
const FEWEST_ROWS: u16 = 6;

pub fn portrait(character: &Character, theme: &Theme) -> Vec<Line<'static>> {
    let [first, second] = character.colors.map(|tint| theme.color(tint));
    let color = |pixel| match pixel {
        '#' => Some(first),
        '+' => Some(second),
        _ => None,
    };
    large::pixels(&character.portrait.map(|row| row.chars().map(color).collect()), theme)
}

/// Its rating, or for a puzzle its board and par.
fn measure(game: Game, rung: &Rung) -> String {
    match rung.hurdle {
        Hurdle::Solve(board, start) => {
            start.par().map_or(board.size_in_words(), |par| format!("{}, par {par}", board.size_in_words()))
        }
        _ => rating_of(game, rung).map(|rating| rating.to_string()).unwrap_or_default(),
    }
}

/// The portrait, and beside it the name, the rating and how it plays.
pub fn card(game: Game, rung: &Rung, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let has_a_portrait = width >= PORTRAIT_WIDTH + NARROWEST_WORDS && !theme.is_ascii;
    let room = if has_a_portrait { width - PORTRAIT_WIDTH } else { width };
    let name = Span::styled(rung.name(), theme.strong(theme.accent));
    let measure = Span::raw(measure(game, rung));
    let mut words = if name.width() + measure.width() < room.into() {
        vec![Line::from(vec![name, " ".into(), measure])]
    } else {
        vec![name.into(), measure.into()]
    };
    words.extend(wrapped(&sentence(rung.about), room, theme.quiet()));
    if !has_a_portrait {
        return words;
    }
    let mut lines = portrait(rung.character, theme);
    lines.resize(lines.len().max(words.len()), Line::from(" ".repeat(usize::from(PORTRAIT_WIDTH) - 1)));
    for (line, words) in lines.iter_mut().zip(words) {
        line.push_span(" ");
        line.spans.extend(words.spans.into_iter().map(|span| span.patch_style(words.style)));
    }
    lines
}

/// A few rungs round one of them, in a line.
pub fn strip(game: Game, place: usize, climb: &Climb, theme: &Theme, width: u16) -> Line<'static> {
    let mut line = Line::default();
    for (n, rung) in game.ladder.iter().enumerate().skip(place.saturating_sub(1)) {
        let name = if climb.beaten.contains(&n) { format!("{} ✓", rung.name()) } else { rung.name().to_owned() };
        let entry = if n == place {
            Span::styled(format!("[{name}]"), theme.strong(theme.accent))
        } else {
            Span::styled(name, theme.quiet())
        };
        if line.width() + entry.width() + 1 > width.into() {
            line.push_span(Span::styled("…", theme.quiet()));
            break;
        }
        line.spans.extend([entry, "  ".into()]);
    }
    line
}

/// The menu's box: the chosen rung's card, and under it every rung, the easiest first.
pub fn draw(canvas: &mut Canvas, area: Rect, game: Game, cx: &Context) {
    let theme = canvas.theme;
    let climb = cx.progress_in(game).climb;
    let chosen = cx.settings.place_on_the_ladder(game);
    let title = format!("Ladder · {} of {} beaten", climb.beaten.len(), game.ladder.len());
    let inside = canvas.frame(area, &title, false);
    let count = game.ladder.len() as u16;
    let mut lines = chosen.map(|place| card(game, &game.ladder[place], &theme, inside.width)).unwrap_or_default();
    let most_columns = ((inside.width + 2) / ENTRY_WIDTH).clamp(1, 2);
    if lines.len() as u16 + count.div_ceil(most_columns).min(FEWEST_ROWS) > inside.height {
        lines.clear();
    }
    let columns = if lines.len() as u16 + count < inside.height { 1 } else { most_columns };
    let rows = count.div_ceil(columns).min(inside.height - lines.len() as u16);
    let top = lines.len() as u16 + u16::from(!lines.is_empty() && lines.len() as u16 + rows < inside.height);
    for (row, line) in (0..).zip(lines) {
        canvas.line(inside, row, line);
    }
    // A low box shows the rungs round the chosen one.
    let first = chosen
        .unwrap_or(0)
        .saturating_sub(usize::from(rows) / 2)
        .min(usize::from(count.saturating_sub(rows * columns)));
    for (n, (place, rung)) in (0..rows * columns).zip(game.ladder.iter().enumerate().skip(first)) {
        let width = (inside.width + 2) / columns;
        let entry = Rect { x: inside.x - 1 + n / rows * width, width, ..row_of(inside, top + n % rows) };
        let is_beaten = climb.beaten.contains(&place);
        let style = if chosen == Some(place) { theme.strong(theme.accent) } else { Style::new() };
        let mark = match (is_beaten, chosen == Some(place)) {
            (true, _) => Span::styled("✓", theme.strong(theme.good)),
            (_, true) => Span::styled("▸", style),
            _ => " ".into(),
        };
        let rating = if rung.level().is_some() || width > 24 { measure(game, rung) } else { String::new() };
        let rating = Span::styled(if width >= ENTRY_WIDTH { rating } else { String::new() }, theme.quiet());
        let name = Span::styled(format!("{:<9}", rung.name()), style);
        let indent = if width > ENTRY_WIDTH + 2 { " " } else { "" };
        canvas.line(entry, 0, Line::from(vec![indent.into(), mark, indent.into(), name, indent.into(), rating]));
        canvas.hotspot(entry, Target::Rung(place));
    }
    let has_more_below = first + usize::from(rows * columns) < game.ladder.len();
    let more = match (first > 0, has_more_below) {
        (true, true) => " ↑↓ more ",
        (true, false) => " ↑ more ",
        (false, true) => " ↓ more ",
        (false, false) => "",
    };
    canvas.text(inside.right().saturating_sub(more.chars().count() as u16), inside.bottom(), more, theme.quiet());
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_portrait_is_twelve_pixels_wide() {
        let rungs = crate::games::ALL.iter().flat_map(|game| game.ladder);
        assert!(rungs.flat_map(|rung| rung.character.portrait).all(|row| row.len() == 12));
    }
}
