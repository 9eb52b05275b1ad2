//! Slow motion: the methods side by side, and then one of them, step by step.

mod comparison;
mod moment;
mod outline;
mod story;
mod tree;

use moment::{Step, title};
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tree::Tree;

use super::board::BoardView;
use super::canvas::{Canvas, spread, wrapped};
use super::layout::board_and_panel_of;
use super::panel::{self, Section};
use super::search::glossary;
use super::theme::Theme;
use crate::app::{Context, Playback, SlowMotion};
use crate::search::textbook::Method;
use crate::search::trace::MOST_MEGABYTES;
use crate::words::grouped;

const WIDEST_TREE: u16 = 100;
/// What the board and the words need, above a tree.
const LEAST_ABOVE: u16 = 7;

/// Returns the panel's area.
pub fn draw(canvas: &mut Canvas, area: Rect, slow: &SlowMotion, cx: &Context) -> Rect {
    let theme = canvas.theme;
    let step = slow.playback.as_ref().map(|playback| Step::new(slow.position, playback));
    let view = step.as_ref().map_or_else(|| BoardView::of(slow.position), Step::board);
    let least = LEAST_ABOVE.max(view.size_within(Size::ZERO).height).max(area.height * 9 / 20);
    let room = Size::new(panel::text_width(area), area.height.saturating_sub(least + 2));
    let tree = step.as_ref().and_then(|step| Tree::within(step, room));
    let below = tree.as_ref().map_or(0, |tree| tree.height() + 2);
    let [area, below] = Layout::vertical([Constraint::Fill(1), Constraint::Length(below)]).areas(area);
    if let Some(tree) = &tree {
        let inside = canvas.frame(below, "The tree: moves on the branches, [values] at the nodes", false);
        tree.draw(canvas, inside);
    }
    let side =
        board_and_panel_of(canvas, area, &view, (area.width * 9 / 20).clamp(area.width.min(80) * 23 / 40, WIDEST_TREE));
    let width = panel::text_width(side);
    let mut sections = match (&step, &slow.playback) {
        (Some(step), Some(playback)) if tree.is_some() => {
            let mut sections = watching(slow, playback, step, &theme, side, cx);
            sections.truncate(2);
            // The words are what cannot be done without.
            let Section { title, lines, .. } = sections.remove(0);
            sections[0].title = title;
            sections[0].lines.retain(|line| line.width() > 0);
            sections.push(Section::new("Work", lines).if_room());
            sections
        }
        (Some(step), Some(playback)) => watching(slow, playback, step, &theme, side, cx),
        _ => comparison::sections(slow, &theme, width, cx),
    };
    // A short window has room only for the words of this method.
    let words = if side.height > 34 { glossary::SLOW_MOTION } else { glossary::of_method(slow.method) };
    sections.push(Section::new("Words", glossary::lines(words, &theme, width, theme.quiet())).if_room());
    panel::draw(canvas, side, sections);
    side
}

fn watching(
    slow: &SlowMotion,
    playback: &Playback,
    step: &Step,
    theme: &Theme,
    side: Rect,
    cx: &Context,
) -> Vec<Section> {
    let width = panel::text_width(side);
    let Playback { trace, moment, report, .. } = playback;
    let depth = if slow.method == Method::Prover { String::new() } else { format!(" · depth {}", slow.depth) };
    let pace = if playback.is_running() {
        format!("{}/s", grouped(playback.steps_a_second().into()))
    } else {
        "paused".to_owned()
    };
    let total = report.value.map_or(trace.nodes_at(trace.last()), |_| report.counts.nodes);
    let nodes = format!("{} of {}", grouped(trace.nodes_at(*moment)), grouped(total));
    let cutoffs = format!("Cuts {}", grouped(trace.cutoffs_at(*moment)));
    let mut counts = vec![spread(vec![Span::styled("Nodes ", theme.quiet()), nodes.into()], cutoffs.into(), width)];
    if report.value.is_none() {
        let cause = if trace.is_full { format!("{} MB", MOST_MEGABYTES) } else { "its time".to_owned() };
        counts.push(Line::styled(format!("Cut short at {cause}"), theme.strong(theme.bad)));
    } else if let Some(minimax) =
        slow.report(Method::Minimax).filter(|_| matches!(slow.method, Method::AlphaBeta | Method::Ordered))
    {
        let more = if minimax.value.is_none() { "over " } else { "" };
        counts.push(Line::styled(format!("Minimax needs {more}{}", grouped(minimax.counts.nodes)), theme.quiet()));
    }
    let style = if trace.is_cutoff(*moment) { theme.strong(theme.accent) } else { Style::new() };
    let mut story = wrapped(&story::tell(step, slow.method, report, &cx.settings.keys), width, style);
    // The tree keeps its place, however long the sentence is.
    story.resize(story.len().max(usize::from(200 / width).min(5) + 1), Line::default());
    let room = usize::from(side.height).saturating_sub(4 + counts.len() + story.len());
    vec![
        Section::new(format!("{}{depth} · {pace}", title(slow.method)), counts),
        Section::new("What happens", story),
        outline::section(step, room, theme, width),
    ]
}
