//! Played here: the moves that stored games made from the position on the analysis board.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{Explorer, Target};
use crate::grid::Side;
use crate::keys::Action;
use crate::model::Position;
use crate::model::look::{Label, Tint};
use crate::store::Continuation;
use crate::ui::canvas::{spread, wrapped};
use crate::ui::figures;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;

const IN_BRIEF: usize = 3;
const LETTERS: &str = "ABCDEFGH";

/// The commonest few, if there are any. A click opens the whole list.
pub fn in_brief(explorer: &Explorer, theme: &Theme, width: u16) -> Option<Section> {
    let position = explorer.position();
    let mut section = Section::new("Played here", vec![heading(position, theme, width)]);
    for played in explorer.played.moves().iter().take(IN_BRIEF) {
        section.targets.push((section.lines.len(), Target::Button(Action::PlayedHere)));
        section.lines.push(row(position, played, "", width));
    }
    (!section.targets.is_empty()).then_some(section)
}

pub fn to_choose_from(explorer: &Explorer, chosen: usize, theme: &Theme, width: u16) -> Section {
    let position = explorer.position();
    let rule = position.parameters().rule.map(|rule| format!(" · {}", rule.name)).unwrap_or_default();
    let title = format!("Played here{rule}");
    let moves = match &explorer.played.continuations {
        None => return Section::new(title, vec![Line::styled("…", theme.quiet())]),
        Some(moves) if moves.is_empty() => {
            let none = "No stored game on this board went on from here. `filetto import FILE` adds games.";
            return Section::new(title, wrapped(none, width, theme.quiet()));
        }
        Some(moves) => moves,
    };
    let mut section = Section::new(title, vec![heading(position, theme, width)]).focused_on(chosen + 1);
    for (n, played) in moves.iter().enumerate() {
        section.targets.push((section.lines.len(), Target::Item(n)));
        let line = row(position, played, &format!("{:<2}", LETTERS.get(n..=n).unwrap_or_default()), width);
        section.lines.push(line.style(if n == chosen { theme.selected() } else { Style::new() }));
    }
    section
}

/// The commonest moves bear letters, as in a book.
pub fn labels(explorer: &Explorer) -> Vec<Label> {
    let label =
        |(played, letter): (&Continuation, char)| Label::of_move(explorer.position(), played.mv, letter, Tint::Accent);
    explorer.played.moves().iter().zip(LETTERS.chars()).filter_map(label).collect()
}

/// The results stand under the sign of the side that won.
fn heading(position: Position, theme: &Theme, width: u16) -> Line<'static> {
    let game = position.game();
    let mut columns = vec![Span::styled("games", theme.quiet())];
    for &side in game.sides {
        columns.extend(["    ".into(), theme.sign(game.piece(side))]);
    }
    columns.push(Span::styled("    =", theme.quiet()));
    let indent = usize::from(width).saturating_sub(columns.iter().map(Span::width).sum());
    std::iter::once(Span::raw(" ".repeat(indent))).chain(columns).collect()
}

fn row(position: Position, played: &Continuation, letter: &str, width: u16) -> Line<'static> {
    let games = played.games.len();
    let wins = position.game().sides.iter().map(|&side: &Side| played.wins[side]);
    let results: String = wins.chain([played.draws]).map(|count| format!("{:>5}", percent(count, games))).collect();
    let figures = format!("{}{results}", figures::count(games as u64));
    spread(vec![format!("{letter}{}", position.move_name(played.mv)).into()], figures.into(), width)
}

fn percent(part: usize, whole: usize) -> String {
    format!("{}%", (100 * part + whole / 2) / whole.max(1))
}
