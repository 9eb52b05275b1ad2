//! One moment of a trace, and the words for its values.

use super::super::board::BoardView;
use crate::app::Playback;
use crate::grid::{Move, Moves};
use crate::model::Position;
use crate::model::look::{Label, Tint};
use crate::search::Score;
use crate::search::textbook::Method;
use crate::search::trace::{Arrival, Departure, Moment, Trace, Value, Visit};

pub fn title(method: Method) -> &'static str {
    match method {
        Method::Minimax => "Minimax",
        Method::AlphaBeta => "Alpha-beta",
        Method::Ordered => "Ordered",
        Method::Prover => "Prover",
    }
}

/// A win and a loss are the first player's. Without the room they are only letters.
pub fn short_value(value: Value, has_room: bool) -> String {
    match (i32::from(value.abs()) == Score::WIN, has_room) {
        (true, true) => if value > 0 { "win" } else { "loss" }.to_owned(),
        (true, false) => if value > 0 { "W" } else { "L" }.to_owned(),
        _ if value == 0 => "0".to_owned(),
        _ => format!("{value:+}"),
    }
}

/// The same in a sentence.
pub fn value_text(position: Position, value: Value) -> String {
    match winner(position, value) {
        Some(side) => format!("a win for {side}"),
        None if i32::from(value) == -Score::WIN => "a loss".to_owned(),
        None => format!("a value of {}", short_value(value, true)),
    }
}

/// A proof number, which is only a guess, to two figures or so.
pub fn number_text(number: f32) -> String {
    if number < 9.95 { format!("{:.1}", number.max(0.1)) } else { crate::ui::figures::count(number.min(9e11) as u64) }
}

/// One moment of a trace, with the positions on the way to it.
pub struct Step<'a> {
    pub trace: &'a Trace,
    pub moment: Moment,
    /// From the start of the search to the visit that the moment is in.
    pub path: Vec<(usize, Position)>,
}

impl<'a> Step<'a> {
    pub fn new(root: Position, Playback { trace, moment, .. }: &'a Playback) -> Self {
        let path = trace.path(moment.visit).into_iter().scan(root, |position, visit| {
            *position = trace.visit(visit).mv.map_or(*position, |mv| position.after(mv));
            Some((visit, *position))
        });
        Self { trace, moment: *moment, path: path.collect() }
    }

    pub fn visit(&self) -> &'a Visit {
        self.trace.visit(self.moment.visit)
    }

    /// The moves from this position that were cut.
    pub fn skipped(&self) -> Moves {
        self.trace.skipped(self.moment.visit)
    }

    pub fn position(&self) -> Position {
        self.path[self.path.len() - 1].1
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.path.iter().filter_map(|&(visit, _)| self.trace.visit(visit).mv)
    }

    /// The moves that have been searched to their end from the visit at this level of the path.
    pub fn finished(&self, level: usize) -> Vec<usize> {
        let below = self.path.get(level + 1).map(|&(visit, _)| visit);
        let limit = below.unwrap_or(if self.moment.is_leaving { usize::MAX } else { 0 });
        self.trace.children(self.path[level].0).take_while(|&child| child < limit).collect()
    }

    /// Of some visits below a position, the first with the best value for its mover.
    pub fn best(&self, visits: &[usize], from: Position) -> Option<(usize, Value)> {
        let valued = visits.iter().filter_map(|&visit| Some((visit, value_of(self.trace.visit(visit))?)));
        valued.rev().max_by_key(|&(_, value)| i32::from(value) * from.to_move().sign())
    }

    /// The position being examined. The moves that led to it are numbered, and those that are cut are marked.
    pub fn board(&self) -> BoardView<'static> {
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
            .filter_map(|mv| Label::of_move(position, mv, "cut", Tint::Dusk));
        BoardView {
            labels: numbers.chain(values).chain(cut).collect(),
            lit: position.cells_of(self.moves().collect()),
            ..BoardView::of(self.position())
        }
    }
}

pub fn value_of(visit: &Visit) -> Option<Value> {
    match visit.departure {
        Departure::GameOver(value) | Departure::DepthLimit(value) | Departure::Searched(value) => Some(value),
        _ => None,
    }
}

/// A value that falls outside its window may be only a bound, since branches below it may have been cut.
pub fn bound_of(visit: &Visit) -> &'static str {
    match (visit.departure, visit.arrival) {
        (Departure::Searched(value), _) if i32::from(value.abs()) == Score::WIN => "",
        (Departure::Searched(value), Arrival::Window { alpha, .. }) if value <= alpha => "<=",
        (Departure::Searched(value), Arrival::Window { beta, .. }) if value >= beta => ">=",
        _ => "",
    }
}

pub fn bounded_value(visit: &Visit) -> Option<String> {
    Some(format!("{}{}", bound_of(visit), short_value(value_of(visit)?, true)))
}

pub fn ordinal(number: usize) -> String {
    format!("{number}{}", ["st", "nd", "rd"].get(number - 1).unwrap_or(&"th"))
}

/// The side for which a value is a win, if it is one.
pub fn winner(position: Position, value: Value) -> Option<&'static str> {
    let pieces = position.game().scenery.pieces;
    pieces.get(usize::from(value < 0)).filter(|_| i32::from(value.abs()) == Score::WIN).map(|piece| piece.sign)
}
