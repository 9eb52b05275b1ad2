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
use crate::words::capitalised;

const IN_BRIEF: usize = 3;
/// A narrower panel has no room for that column.
const WITH_THE_DRAWS: u16 = 27;
const LETTERS: &str = "ABCDEFGH";

/// A title that names the rule. If it has to be cut short, the rule is what stays.
pub fn with_the_rule(title: &str, position: Position, width: u16) -> String {
    let Some(rule) = position.parameters().rule else { return title.to_owned() };
    let whole = format!("{title} · {}", rule.name);
    if whole.chars().count() < width.into() { whole } else { format!("{} · {title}", capitalised(rule.name)) }
}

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
    let title = with_the_rule("Played here", position, width);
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
    columns.extend((width >= WITH_THE_DRAWS).then(|| Span::styled("    =", theme.quiet())));
    let indent = usize::from(width).saturating_sub(columns.iter().map(Span::width).sum());
    std::iter::once(Span::raw(" ".repeat(indent))).chain(columns).collect()
}

fn row(position: Position, played: &Continuation, letter: &str, width: u16) -> Line<'static> {
    let games = played.games.len();
    let wins = position.game().sides.iter().map(|&side: &Side| played.wins[side]);
    let results: String = wins
        .chain((width >= WITH_THE_DRAWS).then_some(played.draws))
        .map(|count| format!("{:>5}", percent(count, games)))
        .collect();
    let figures = format!("{}{results}", figures::count(games as u64));
    spread(vec![format!("{letter}{}", position.move_name(played.mv)).into()], figures.into(), width)
}

fn percent(part: usize, whole: usize) -> String {
    format!("{}%", (100 * part + whole / 2) / whole.max(1))
}
