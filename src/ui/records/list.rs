//! The list of past games.

use jiff::tz::TimeZone;
use ratatui::text::{Line, Span};

use crate::app::{Records, Target};
use crate::model::{Detail, Game, Kind, Matchup, Parameters, Seat, Status};
use crate::store::{Selection, Stored};
use crate::ui::canvas::{shortened, wrapped};
use crate::ui::panel::Section;
use crate::ui::theme::Theme;
use crate::words::{counted, grouped, quoted};

/// With the games within `reach` of the selected one.
pub fn sections(records: &Records, reach: usize, theme: &Theme, width: u16) -> Vec<Section> {
    let mut section = Section::new(title(records), Vec::new());
    if records.games.is_empty() {
        let why = match records.selection {
            _ if !records.loaded => "…",
            Selection::All => "None yet. Every game that you play is listed here, to review.",
            Selection::Words(_) | Selection::Through(..) => "No title, name or event has all of those words.",
        };
        section.lines = wrapped(why, width, theme.quiet());
    }
    let zone = TimeZone::system();
    for (n, stored) in records.games.iter().enumerate().skip(records.selected.saturating_sub(reach)).take(2 * reach) {
        let is_selected = n == records.selected;
        for line in entry(stored, &zone, theme, width) {
            section.focus = if is_selected { section.lines.len() } else { section.focus };
            section.targets.push((section.lines.len(), Target::Item(n)));
            section.lines.push(if is_selected { Line::styled(line.to_string(), theme.selected()) } else { line });
        }
    }
    let how = "To study other people's games, run `filetto import FILE`. It reads SGF, psq and RenLib files.";
    let more = Section::new("More games", wrapped(how, width, theme.quiet())).if_room();
    if records.selection == Selection::All { vec![section, more] } else { vec![section] }
}

fn title(records: &Records) -> String {
    let count = match records.found {
        Some(count @ 0..1000) => counted(count, "game"),
        Some(count) => format!("{} games", grouped(count as u64)),
        None => "Games".to_owned(),
    };
    match &records.selection {
        Selection::All => "Past games".to_owned(),
        Selection::Words(words) => format!("{count} with {}", quoted(words.trim())),
        Selection::Through(position, mv) => format!("{count} that went on with {}", position.move_in_words(*mv)),
    }
}

/// Who played and how it ended, and under that any title and event.
fn entry(Stored { revision, record }: &Stored, zone: &TimeZone, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let color = match record.status() {
        _ if !record.has_an_own_side() => theme.dim,
        Status::Won => theme.good,
        Status::Lost | Status::Resigned => theme.bad,
        _ => theme.dim,
    };
    let status = match record.kind {
        Kind::Game => format!("{}{}", if record.assisted { "*" } else { "" }, record.result_in_words()),
        Kind::Analysis => "saved".to_owned(),
    };
    let game = record.game();
    let board = record.history.setup().parameters();
    let occasion = record.details.occasion();
    let (what, more) = match (record.kind, record.details.get(Detail::Title)) {
        (Kind::Analysis, Some(_)) => (occasion, billing(game, board, record.kind.code())),
        (Kind::Analysis, None) => (billing(game, board, record.kind.code()), occasion),
        // Names need the room, so the game and the board go below.
        (Kind::Game, _) if record.seats.unknown().is_some() && record.is_named() => (
            record.players(),
            [game.opening(board).title(), occasion].join(" · ").trim_end_matches([' ', '·']).to_owned(),
        ),
        (Kind::Game, _) if record.is_named() || record.seats.is_watched() => {
            (billing(game, board, &record.players()), occasion)
        }
        (Kind::Game, _) => (billing(game, board, &opponent(game, record.seats.matchup())), occasion),
    };
    let date = record.date.day_in(zone).code().unwrap_or_default();
    let start = if width < 48 { format!("{:>3} ", revision.id) } else { format!("{:>3}  {date:<10}  ", revision.id) };
    let room = usize::from(width).saturating_sub(start.len());
    let what = shortened(&what, room.saturating_sub(status.len() + 1));
    let below = Line::styled(" ".repeat(start.len()) + &shortened(&more, room), theme.quiet());
    let mut lines = vec![Line::from(vec![
        Span::styled(start, theme.quiet()),
        format!("{what} ").into(),
        Span::styled(status, color),
    ])];
    lines.extend((!more.is_empty()).then_some(below));
    lines
}

/// A level goes by the name of its rung.
pub fn opponent(game: Game, matchup: Matchup) -> String {
    match matchup {
        Matchup::Played(Some(seat @ Seat::Computer(_))) => game.name_of(seat),
        _ => matchup.label(),
    }
}

/// The game, the board unless it is the usual one, and the opponent.
pub fn billing(game: Game, board: Parameters, against: &str) -> String {
    let board = game.opening(board).unusual_board().map(|board| format!("{board}, ")).unwrap_or_default();
    format!("{:<7}{board}{against}", game.code)
}
