//! Slow motion: the methods side by side, and then one of them, step by step.

mod comparison;
mod outline;
mod story;
mod tree;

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
use crate::grid::{Move, Moves};
use crate::model::Position;
use crate::model::look::{Label, Tint};
use crate::search::Score;
use crate::search::textbook::Method;
use crate::search::trace::{Arrival, Departure, MOST_MEGABYTES, Moment, Trace, Value, Visit};
use crate::words::grouped;

const WIDEST_TREE: u16 = 100;
/// What the board and the words need, above a tree.
const LEAST_ABOVE: u16 = 7;

/// Returns the panel's area.
pub fn draw(canvas: &mut Canvas, area: Rect, slow: &SlowMotion, cx: &Context) -> Rect {
    let theme = canvas.theme;
    let scene = slow.playback.as_ref().map(|playback| Scene::new(slow.position, playback));
    let view = scene.as_ref().map_or_else(|| BoardView::of(slow.position), Scene::board);
    let least = LEAST_ABOVE.max(view.size_within(Size::ZERO).height).max(area.height * 9 / 20);
    let room = Size::new(panel::text_width(area), area.height.saturating_sub(least + 2));
    let tree = scene.as_ref().and_then(|scene| Tree::within(scene, room));
    let below = tree.as_ref().map_or(0, |tree| tree.height() + 2);
    let [area, below] = Layout::vertical([Constraint::Fill(1), Constraint::Length(below)]).areas(area);
    if let Some(tree) = &tree {
        let inside = canvas.frame(below, "The tree: moves on the branches, [values] at the nodes", false);
        tree.draw(canvas, inside);
    }
    let side =
        board_and_panel_of(canvas, area, &view, (area.width * 9 / 20).clamp(area.width.min(80) * 23 / 40, WIDEST_TREE));
    let width = panel::text_width(side);
    let mut sections = match (&scene, &slow.playback) {
        (Some(scene), Some(playback)) if tree.is_some() => {
            let mut sections = watching(slow, playback, scene, &theme, side, cx);
            sections.truncate(2);
            // The words are what cannot be done without.
            let Section { title, lines, .. } = sections.remove(0);
            sections[0].title = title;
            sections[0].lines.retain(|line| line.width() > 0);
            sections.push(Section::new("Work", lines).if_room());
            sections
        }
        (Some(scene), Some(playback)) => watching(slow, playback, scene, &theme, side, cx),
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
    scene: &Scene,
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
    let mut story = wrapped(&story::tell(scene, slow.method, report, &cx.settings.keys), width, style);
    // The tree keeps its place, however long the sentence is.
    story.resize(story.len().max(usize::from(200 / width).min(5) + 1), Line::default());
    let room = usize::from(side.height).saturating_sub(4 + counts.len() + story.len());
    vec![
        Section::new(format!("{}{depth} · {pace}", title(slow.method)), counts),
        Section::new("What happens", story),
        outline::section(scene, room, theme, width),
    ]
}

fn title(method: Method) -> &'static str {
    match method {
        Method::Minimax => "Minimax",
        Method::AlphaBeta => "Alpha-beta",
        Method::Ordered => "Ordered",
        Method::Prover => "Prover",
    }
}

/// A win and a loss are the first player's. Without the room they are only letters.
fn short_value(value: Value, has_room: bool) -> String {
    match (i32::from(value.abs()) == Score::WIN, has_room) {
        (true, true) => if value > 0 { "win" } else { "loss" }.to_owned(),
        (true, false) => if value > 0 { "W" } else { "L" }.to_owned(),
        _ if value == 0 => "0".to_owned(),
        _ => format!("{value:+}"),
    }
}

/// The same in a sentence.
fn value_text(position: Position, value: Value) -> String {
    match story::winner(position, value) {
        Some(side) => format!("a win for {side}"),
        None if i32::from(value) == -Score::WIN => "a loss".to_owned(),
        None => format!("a value of {}", short_value(value, true)),
    }
}

/// A proof number, which is only a guess, to two figures or so.
fn number_text(number: f32) -> String {
    if number < 9.95 { format!("{:.1}", number.max(0.1)) } else { super::figures::count(number.min(9e11) as u64) }
}

/// One moment of a trace, with the positions on the way to it.
struct Scene<'a> {
    trace: &'a Trace,
    moment: Moment,
    /// From the start of the search to the visit that the moment is in.
    path: Vec<(usize, Position)>,
}

impl<'a> Scene<'a> {
    fn new(root: Position, Playback { trace, moment, .. }: &'a Playback) -> Self {
        let path = trace.path(moment.visit).into_iter().scan(root, |position, visit| {
            *position = trace.visit(visit).mv.map_or(*position, |mv| position.after(mv));
            Some((visit, *position))
        });
        Self { trace, moment: *moment, path: path.collect() }
    }

    fn visit(&self) -> &'a Visit {
        self.trace.visit(self.moment.visit)
    }

    /// The moves from this position that were cut.
    fn skipped(&self) -> Moves {
        self.trace.skipped(self.moment.visit)
    }

    fn position(&self) -> Position {
        self.path[self.path.len() - 1].1
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.path.iter().filter_map(|&(visit, _)| self.trace.visit(visit).mv)
    }

    /// The moves that have been searched to their end from the visit at this level of the path.
    fn finished(&self, level: usize) -> Vec<usize> {
        let below = self.path.get(level + 1).map(|&(visit, _)| visit);
        let limit = below.unwrap_or(if self.moment.is_leaving { usize::MAX } else { 0 });
        self.trace.children(self.path[level].0).take_while(|&child| child < limit).collect()
    }

    /// Of some visits below a position, the first with the best value for its mover.
    fn best(&self, visits: &[usize], from: Position) -> Option<(usize, Value)> {
        let valued = visits.iter().filter_map(|&visit| Some((visit, value_of(self.trace.visit(visit))?)));
        valued.rev().max_by_key(|&(_, value)| i32::from(value) * from.to_move().sign())
    }

    /// The position being examined. The moves that led to it are numbered, and those that are cut are marked.
    fn board(&self) -> BoardView<'static> {
        let position = self.position();
        let numbers = (1..).zip(self.moves()).filter_map(|(number, mv): (usize, _)| {
            Some(Label::of_move(position, mv, ordinal(number), Tint::Ink)?.or_briefly("*"))
        });
        let searched = self.finished(self.path.len() - 1).into_iter().map(|child| self.trace.visit(child));
        let values = searched.filter_map(|child| {
            Some(Label::of_move(position, child.mv?, format!("[{}]", bounded_value(child)?), Tint::Ink)?.or_briefly(""))
        });
        let cut = self
            .skipped()
            .iter()
            .filter(|_| self.moment.is_leaving)
            .filter_map(|mv| Label::of_move(position, mv, "cut", Tint::Bad));
        BoardView {
            labels: numbers.chain(values).chain(cut).collect(),
            lit: position.cells_of(self.moves().collect()),
            ..BoardView::of(self.position())
        }
    }
}

fn value_of(visit: &Visit) -> Option<Value> {
    match visit.departure {
        Departure::GameOver(value) | Departure::DepthLimit(value) | Departure::Searched(value) => Some(value),
        _ => None,
    }
}

/// A value that falls outside its window may be only a bound, since branches below it may have been cut.
fn bound_of(visit: &Visit) -> &'static str {
    match (visit.departure, visit.arrival) {
        (Departure::Searched(value), _) if i32::from(value.abs()) == Score::WIN => "",
        (Departure::Searched(value), Arrival::Window { alpha, .. }) if value <= alpha => "<=",
        (Departure::Searched(value), Arrival::Window { beta, .. }) if value >= beta => ">=",
        _ => "",
    }
}

fn bounded_value(visit: &Visit) -> Option<String> {
    Some(format!("{}{}", bound_of(visit), short_value(value_of(visit)?, true)))
}

fn ordinal(number: usize) -> String {
    format!("{number}{}", ["st", "nd", "rd"].get(number - 1).unwrap_or(&"th"))
}
