//! The questions that are asked of a position, each of which narrows the bounds on its value.

use super::geometry::{Bits, Geometry, each};
use super::node::{Node, Value};
use super::rounds::Rounds;
use super::search::Answer;
use super::table::Bounds;
use crate::games::bitboard::Bitboard;
use crate::grid::Cell;
use crate::search::{Budget, Finding, Stopped, TableUse, Verdict};

/// A search for any win could wander past a short one, so short wins are sought by themselves too, from the fastest up.
/// That gets so many nodes at first, and later one for so many that are spent on the others.
const NODES_FOR_SHORT_WINS: u64 = 6_000;
const OTHER_NODES_FOR_ONE: u64 = 24;
const NODES_BETWEEN_SHORT_WINS: u64 = 2_000_000;

pub struct Root<'a> {
    rounds: Rounds<'a>,
    node: Node,
    bounds: Bounds,
    /// A move that is worth the lower bound.
    best: Bits,
    /// The nodes that were spent on short wins, and on other questions.
    spent_short: u64,
    spent_long: u64,
}

impl<'a> Root<'a> {
    pub(super) fn new(rounds: Rounds<'a>, node: Node) -> Self {
        let geometry = rounds.geometry;
        let wins = node.winning_moves(geometry);
        let safe = node.safe_moves(geometry);
        let playable = node.playable(geometry);
        let blocks = playable & node.opponent_threats;
        let (lower, upper, moves) = match (wins, safe) {
            (1.., _) => (node.win_in(1), node.win_in(1), wins),
            (0, 0) => (node.loss_in(1), node.loss_in(1), if blocks == 0 { playable } else { blocks }),
            (0, _) => (node.loss_in(2), node.win_in(2), safe),
        };
        let best = each(moves).max_by_key(|stone| geometry.places[stone.trailing_zeros() as usize]).unwrap_or(0);
        Self { rounds, node, bounds: Bounds { lower, upper }, best, spent_short: 0, spent_long: 0 }
    }

    /// The position after a move that does not end the game.
    fn after(&mut self, cell: Cell) -> Root<'_> {
        self.below(cell, self.node.after(self.geometry().bits(cell.into()), self.geometry()))
    }

    /// A position further on, whose nodes are counted under the move that leads to it.
    fn below(&mut self, cell: Cell, node: Node) -> Root<'_> {
        let first_move = self.rounds.first_move.or(Some(cell));
        Root::new(
            Rounds { first_move, ..Rounds::new(self.rounds.geometry, self.rounds.table, self.rounds.budget) },
            node,
        )
    }

    pub fn geometry(&self) -> &'a Geometry {
        self.rounds.geometry
    }

    pub fn budget(&self) -> &'a Budget<'a> {
        self.rounds.budget
    }

    pub fn node(&self) -> Node {
        self.node
    }

    fn value(&self) -> Option<Value> {
        (self.bounds.lower == self.bounds.upper).then_some(self.bounds.lower)
    }

    pub fn verdict(&self) -> Verdict {
        self.node.verdict(self.bounds.lower, self.bounds.upper)
    }

    /// The move that is proved to be worth the most so far.
    pub fn best(&self) -> Cell {
        self.geometry().cell(self.best)
    }

    /// Whether that move is proved not to lose.
    pub fn holds(&self) -> bool {
        self.bounds.lower >= 0
    }

    pub fn finding(&self) -> Finding {
        Finding { verdict: self.verdict(), best: self.verdict().is_proved().then(|| self.best().into()) }
    }

    /// The most plies that it has looked ahead.
    pub fn depth(&self) -> usize {
        (self.node.room + 1).saturating_sub(self.rounds.least_room).max(1) as usize
    }

    pub fn table_use(&self) -> TableUse {
        self.rounds.table.usage()
    }

    /// Takes a value, and a move that has it, on trust.
    pub fn learn(&mut self, value: Value, cell: Cell) {
        self.bounds = Bounds { lower: value, upper: value };
        self.best = self.geometry().bits(cell.into());
    }

    /// Whether the value is at least `target`.
    pub fn reaches(&mut self, target: Value) -> Result<bool, Stopped> {
        self.narrow(target, u64::MAX)?;
        Ok(self.bounds.lower >= target)
    }

    /// Whether a move is worth at least `target`.
    pub fn move_reaches(&mut self, cell: Cell, target: Value) -> Result<bool, Stopped> {
        if self.node.mover_threats & self.geometry().bits(cell.into()) != 0 {
            Ok(self.node.win_in(1) >= target)
        } else if self.node.room == 1 {
            Ok(0 >= target)
        } else {
            Ok(!self.after(cell).reaches(1 - target)?)
        }
    }

    pub fn moves_reaching(&mut self, target: Value) -> Result<Bitboard, Stopped> {
        let geometry = self.geometry();
        let mut cells = Bitboard::NONE;
        for cell in each(self.node.playable(geometry)).map(|stone| geometry.cell(stone)) {
            if self.move_reaches(cell, target)? {
                cells |= cell;
            }
        }
        Ok(cells)
    }

    /// The target of a win within so many moves.
    pub fn win_within(&self, moves: u8) -> Value {
        self.node.win_in(moves.into()).max(1)
    }

    /// Asks one question, until the budget has counted so many nodes. Says whether it is answered.
    fn narrow(&mut self, target: Value, until: u64) -> Result<bool, Stopped> {
        if self.bounds.answer(target).is_none() {
            let Some(Answer { value, stone }) = self.rounds.ask(self.node, target, until)? else { return Ok(false) };
            self.bounds = self.bounds.and(Bounds::found(value, target));
            self.best = if value >= target { stone } else { self.best };
        }
        Ok(true)
    }

    fn are_short_wins_due(&self) -> bool {
        self.spent_short < NODES_FOR_SHORT_WINS + self.spent_long / OTHER_NODES_FOR_ONE
    }

    /// Asks a question, and adds what it costs to the count for its kind.
    fn spend_on(&mut self, target: Value, is_short: bool, until: u64) -> Result<(), Stopped> {
        let before = self.budget().spent.nodes();
        self.narrow(target, until)?;
        *(if is_short { &mut self.spent_short } else { &mut self.spent_long }) += self.budget().spent.nodes() - before;
        Ok(())
    }

    /// Looks for ever longer wins, for either side, until that has had its share of the work.
    pub fn seek_short_wins(&mut self) -> Result<Verdict, Stopped> {
        while !self.verdict().is_proved() && self.are_short_wins_due() {
            let Bounds { lower, upper } = self.bounds;
            self.spend_on(if upper >= -lower { upper } else { lower + 1 }, true, u64::MAX)?;
        }
        Ok(self.verdict())
    }

    /// Proves who wins, unless that takes more than about so many nodes.
    pub fn prove_within(&mut self, nodes: u64) -> Result<Verdict, Stopped> {
        let until = self.budget().spent.nodes().saturating_add(nodes);
        while !self.seek_short_wins()?.is_proved() && self.budget().spent.nodes() < until {
            let pause = until.min(self.budget().spent.nodes() + NODES_BETWEEN_SHORT_WINS);
            self.spend_on(self.bounds.upper.min(1), false, pause)?;
        }
        Ok(self.verdict())
    }

    pub fn prove(&mut self) -> Result<Verdict, Stopped> {
        self.prove_within(u64::MAX)
    }

    /// Makes the distance of a proved win or loss exact, from both ends. `report` is told each that is asked about.
    pub fn shorten(&mut self, mut report: impl FnMut(&Self, u8)) -> Result<Value, Stopped> {
        while self.value().is_none() {
            let Bounds { lower, upper } = self.bounds;
            let is_short = self.are_short_wins_due();
            let target = if is_short == (lower > 0) { upper } else { lower + 1 };
            self.spend_on(target, is_short, u64::MAX)?;
            report(self, self.node.distance(if lower > 0 { target } else { target - 1 }));
        }
        Ok(self.bounds.lower)
    }

    pub fn solve(&mut self) -> Result<Value, Stopped> {
        self.prove()?;
        self.shorten(|_, _| {})
    }

    /// Best play after a move that has the exact value: to the end of the game, or as far as so many nodes show it.
    pub fn line_from(&mut self, first: Cell, nodes: u64) -> Vec<Cell> {
        let geometry = self.geometry();
        let until = self.budget().spent.nodes().saturating_add(nodes);
        let mut line = vec![first];
        let Some(mut value) = self.value() else { return line };
        let mut node = self.node;
        let mut stone = geometry.bits(first.into());
        while node.mover_threats & stone == 0 && node.room > 1 {
            node = node.after(stone, geometry);
            value = -value;
            let mut next = self.below(first, node);
            if node.safe_moves(geometry).count_ones() > 1 && next.narrow(value, until) != Ok(true) {
                break;
            }
            stone = next.best;
            line.push(next.best());
        }
        line
    }
}
