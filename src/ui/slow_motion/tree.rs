//! A small search as a whole tree, with the root on top. Values rise as they are found, and cut branches stay in view.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};

use super::moment::{Step, bound_of, short_value, value_of};
use crate::grid::{Move, Side};
use crate::model::Position;
use crate::search::trace::{Arrival, INFINITY, Moment, Value};
use crate::ui::canvas::Canvas;

/// For "MAX ●" and a space.
const LEVEL_NAMES: u16 = 6;
const LEAF_COLUMNS: std::ops::RangeInclusive<u16> = 4..=16;
const LEVEL_ROWS: std::ops::RangeInclusive<u16> = 2..=6;
/// No window has room for a larger one.
const MOST_NODES: u64 = 200;

struct Node {
    mv: Option<Move>,
    /// There is none for a branch that is cut.
    visit: Option<usize>,
    children: Vec<Node>,
}

impl Node {
    fn of(step: &Step, visit: usize) -> Self {
        let searched = step.trace.children(visit).map(|child| Self::of(step, child));
        let cut = step.trace.skipped(visit).iter().map(|mv| Self { mv: Some(mv), visit: None, children: Vec::new() });
        Self { mv: step.trace.visit(visit).mv, visit: Some(visit), children: searched.chain(cut).collect() }
    }

    fn leaves(&self) -> u16 {
        self.children.iter().map(Self::leaves).sum::<u16>().max(1)
    }

    fn depth(&self) -> u16 {
        self.children.iter().map(|child| child.depth() + 1).max().unwrap_or_default()
    }
}

pub struct Tree<'a> {
    step: &'a Step<'a>,
    root: Node,
    /// The columns for a leaf, and the rows for a level.
    pitch: Size,
}

impl<'a> Tree<'a> {
    /// There is none if it does not fit, or for the prover, which comes back to the same positions.
    pub fn within(step: &'a Step<'a>, room: Size) -> Option<Self> {
        let first = step.trace.visit(0);
        let is_drawable = first.nodes() <= MOST_NODES && !matches!(first.arrival, Arrival::Proving { .. });
        let root = is_drawable.then(|| Node::of(step, 0))?;
        let columns = room.width.checked_sub(LEVEL_NAMES)? / root.leaves();
        let rows = room.height.checked_sub(1)?.checked_div(root.depth())?;
        let pitch = Size::new(columns.min(*LEAF_COLUMNS.end()), rows.min(*LEVEL_ROWS.end()));
        (LEAF_COLUMNS.contains(&pitch.width) && LEVEL_ROWS.contains(&pitch.height)).then_some(Self {
            step,
            root,
            pitch,
        })
    }

    pub fn height(&self) -> u16 {
        self.root.depth() * self.pitch.height + 1
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let position = self.step.path[0].1;
        let theme = canvas.theme;
        let sides = position.game().sides;
        for level in 0..self.root.depth() {
            let side = sides[(position.to_move() as usize + usize::from(level)) % sides.len()];
            let piece = position.game().piece(side);
            let name = canvas.text(
                area.x,
                area.y + level * self.pitch.height,
                ["MAX ", "MIN "][side],
                theme.strong(theme.color(piece.tint)),
            );
            canvas.text(name.right(), name.y, &theme.sign(piece).content, theme.style(piece.tint));
        }
        let spare = area.width - LEVEL_NAMES - self.root.leaves() * self.pitch.width;
        self.draw_node(canvas, &self.root, position, area.x + LEVEL_NAMES + spare / 2, area.y);
    }

    fn middle(&self, node: &Node, left: u16) -> u16 {
        left + (node.leaves() * self.pitch.width - 1) / 2
    }

    fn is_on_the_path(&self, node: &Node) -> bool {
        self.step.path.iter().any(|&(visit, _)| node.visit == Some(visit))
    }

    fn is_finished(&self, node: &Node) -> bool {
        let Moment { visit: now, is_leaving } = self.step.moment;
        node.visit.is_some_and(|visit| match self.step.path.iter().position(|&(above, _)| above == visit) {
            Some(_) => visit == now && is_leaving,
            None => visit < now || (is_leaving && self.step.trace.path(visit).contains(&now)),
        })
    }

    fn draw_node(&self, canvas: &mut Canvas, node: &Node, position: Position, left: u16, y: u16) {
        let theme = canvas.theme;
        let x = self.middle(node, left);
        let lefts: Vec<u16> = node
            .children
            .iter()
            .scan(left, |next, child| Some(std::mem::replace(next, *next + child.leaves() * self.pitch.width)))
            .collect();
        let middles: Vec<u16> =
            node.children.iter().zip(&lefts).map(|(child, &left)| self.middle(child, left)).collect();
        if let (Some(&first), Some(&last)) = (middles.first(), middles.last()) {
            for column in first.min(x)..=last.max(x) {
                let joint = match (column == x, middles.contains(&column)) {
                    _ if first == last => "│",
                    (true, true) => "┼",
                    (true, false) => "┴",
                    (false, true) if column == first => "╭",
                    (false, true) if column == last => "╮",
                    (false, true) => "┬",
                    (false, false) => "─",
                };
                canvas.text(column, y + 1, joint, theme.quiet());
            }
        }
        for ((child, left), middle) in node.children.iter().zip(lefts).zip(middles) {
            let mv = child.mv.expect("only the root has no move");
            let is_cut = child.visit.is_none() && self.is_finished(node);
            let style = match child.visit {
                None if is_cut => Style::from(theme.dusk).add_modifier(Modifier::CROSSED_OUT),
                _ if self.is_on_the_path(child) => theme.strong(theme.accent),
                _ if self.is_finished(child) => Style::new(),
                _ => theme.quiet(),
            };
            let line = if is_cut { ("╎", theme.dusk.into()) } else { ("│", style) };
            for row in y + 2..y + self.pitch.height {
                let _ = canvas.text(middle, row, line.0, line.1);
            }
            // A digit alone could be taken for a value.
            let name = position.move_name(mv);
            let sign =
                if name.starts_with(char::is_alphabetic) { "" } else { position.game().piece(position.to_move()).sign };
            centre(canvas, middle, y + self.pitch.height.div_ceil(2), &format!("{sign}{name}"), style);
            match child.visit {
                Some(_) => self.draw_node(canvas, child, position.after(mv), left, y + self.pitch.height),
                None if is_cut => centre(canvas, middle, y + self.pitch.height, "cut", theme.strong(theme.dusk)),
                None => centre(canvas, middle, y + self.pitch.height, "[ ]", theme.quiet()),
            }
        }
        let style = match node.visit {
            Some(visit) if visit == self.step.moment.visit => theme.selected(),
            _ if self.is_on_the_path(node) => theme.strong(theme.accent),
            _ if self.is_finished(node) => theme.strong(theme.ink),
            _ => theme.quiet(),
        };
        let value = self.value(node, position).replace("<=", "≤").replace(">=", "≥");
        let reach_of_the_value = (value.chars().count() as u16 + 2) / 2;
        let room = usize::from(node.leaves() * self.pitch.width);
        centre(canvas, x, y, &if value.chars().count() + 2 < room { format!("[{value}]") } else { value }, style);
        // α stands to the left of the value, and β to its right.
        if let Some([alpha, beta]) = self.window(node, position) {
            let reach = reach_of_the_value + 1;
            let widest = alpha.chars().count().max(beta.chars().count()) as u16;
            if usize::from(2 * (reach + widest)) < room {
                canvas.text(x - reach - alpha.chars().count() as u16, y, &alpha, theme.quiet());
                canvas.text(x + reach + 1, y, &beta, theme.quiet());
            }
        }
    }

    /// The α and β of a node that the search has reached, as its moves so far have left them.
    fn window(&self, node: &Node, position: Position) -> Option<[String; 2]> {
        let is_reached = self.is_on_the_path(node) || self.is_finished(node);
        let Arrival::Window { mut alpha, mut beta } = self.step.trace.visit(node.visit.filter(|_| is_reached)?).arrival
        else {
            return None;
        };
        if let Some((_, best)) = self.step.best(&self.finished_children(node), position) {
            if position.to_move() == Side::First { alpha = alpha.max(best) } else { beta = beta.min(best) }
        }
        let text = |value: Value| match value {
            INFINITY => "+∞".to_owned(),
            _ if value == -INFINITY => "-∞".to_owned(),
            _ => short_value(value, false),
        };
        Some([format!("α{}", text(alpha)), format!("β{}", text(beta))])
    }

    fn finished_children(&self, node: &Node) -> Vec<usize> {
        node.children.iter().filter(|child| self.is_finished(child)).filter_map(|child| child.visit).collect()
    }

    /// What is known of it so far. Until all its moves are searched, that is only a bound.
    fn value(&self, node: &Node, position: Position) -> String {
        let Some(visit) = node.visit.map(|visit| self.step.trace.visit(visit)) else { return String::new() };
        let text = |value| short_value(value, node.leaves() * self.pitch.width > 7);
        if self.is_finished(node) {
            return value_of(visit).map_or("?".to_owned(), |value| format!("{}{}", bound_of(visit), text(value)));
        }
        let finished = self.finished_children(node);
        let bound = if position.to_move() == Side::First { ">=" } else { "<=" };
        self.step.best(&finished, position).map_or(" ".to_owned(), |(_, best)| format!("{bound}{}", text(best)))
    }
}

fn centre(canvas: &mut Canvas, x: u16, y: u16, text: &str, style: Style) {
    canvas.text(x - (text.chars().count() as u16 - 1) / 2, y, text, style);
}
