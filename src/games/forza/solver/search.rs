//! Null-window alpha-beta: it asks only whether a value reaches a target, and answers with a bound on the value.

use arrayvec::ArrayVec;

use super::geometry::{Bits, Geometry, MOST_COLUMNS, each};
use super::node::{Node, Value};
use super::table::{Bounds, Hash, Table};
use super::team::Team;
use super::{follow_up, ordering};
use crate::search::Meter;
use crate::search::cpu::for_this_cpu;

/// A move's place in its list lies in the low bits of its rank.
const PLACE_BITS: u32 = 4;
/// With fewer free cells, a subtree is too small to be worth sharing between threads.
const ROOM_TO_SHARE: i32 = 20;
const EXPANSIONS_BETWEEN_GLANCES: usize = 256;

/// Why a search came back with no answer. What it had proved is in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The budget is spent.
    Stopped,
    /// The round is over.
    Paused,
    /// Another thread has answered a question on the way here.
    Overtaken,
}

/// A position with a real choice of moves, as its parent sees it.
#[derive(Clone, Copy)]
struct Choice {
    node: Node,
    moves: Bits,
    hash: Hash,
    /// The parent's move that leads here, after any forced ones.
    stone: Bits,
    /// Whether the same side moves here as in the parent.
    is_own: bool,
    promise: i32,
}

impl Choice {
    /// The parent's target, as the side to move here has it.
    #[inline(always)]
    fn target(&self, target: Value) -> Value {
        if self.is_own { target } else { 1 - target }
    }

    #[inline(always)]
    fn for_the_parent(&self, value: Value) -> Value {
        if self.is_own { value } else { -value }
    }
}

/// A bound on a value, and if it reaches the target, a move that does so.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub value: Value,
    pub stone: Bits,
}

/// One thread of a search.
pub struct Worker<'a> {
    geometry: &'a Geometry,
    table: &'a Table,
    meter: Meter<'a>,
    team: Option<&'a Team>,
    /// The shared nodes on the way to this one, with their targets.
    path: Vec<(Hash, Value)>,
    expansions: usize,
    most_expansions: usize,
    /// The vacant entries that it has filled.
    pub filled: usize,
    pub least_room: i32,
}

impl<'a> Worker<'a> {
    pub fn new(
        geometry: &'a Geometry,
        table: &'a Table,
        meter: Meter<'a>,
        team: Option<&'a Team>,
        most_expansions: usize,
    ) -> Self {
        Self {
            geometry,
            table,
            meter,
            team,
            path: Vec::new(),
            expansions: 0,
            most_expansions,
            filled: 0,
            least_room: i32::MAX,
        }
    }

    /// Whether a node reaches the target. Its mover must have a safe move, and no win at once.
    pub fn ask(&mut self, node: Node, target: Value) -> Result<Answer, Halt> {
        loop {
            self.path.clear();
            match expand_root(self, node, target) {
                Err(Halt::Overtaken) => {}
                found => return found,
            }
        }
    }

    /// Plays a safe move and all that it forces. Gives the parent's bound if that answers it, or else the next choice.
    #[inline(always)]
    fn settle(&mut self, parent: Node, stone: Bits, target: Value) -> Result<Choice, Value> {
        let geometry = self.geometry;
        let first = parent.after(stone, geometry);
        let mut choice = Choice { node: first, moves: 0, hash: Hash(0), stone, is_own: false, promise: 0 };
        loop {
            self.meter.count(1);
            let node = choice.node;
            choice.moves = node.safe_moves(geometry);
            if choice.moves == 0 {
                return Err(choice.for_the_parent(node.loss_in(1)));
            }
            // Neither side can win with its next stone.
            let range = Bounds { lower: node.loss_in(2), upper: node.win_in(2) };
            if let Some(bound) = range.answer(choice.target(target)) {
                return Err(choice.for_the_parent(bound));
            }
            if choice.moves & (choice.moves - 1) != 0 {
                break;
            }
            choice.node = node.after(choice.moves, geometry);
            choice.is_own ^= true;
        }
        if let Some(bound) = follow_up::upper_bound(choice.node, geometry)
            && bound < choice.target(target)
        {
            return Err(choice.for_the_parent(bound));
        }
        choice.hash = self.table.hash(choice.node.table_key(geometry));
        choice.promise =
            ordering::promise(parent, stone, first, geometry) + ordering::next_choice(choice.moves, choice.is_own);
        Ok(choice)
    }

    /// Tries the moves. The cheap ways to an answer come first, for all of them: the rules, and then the table.
    #[inline(always)]
    fn expand<const IS_ROOT: bool>(&mut self, node: Node, moves: Bits, target: Value) -> Result<Answer, Halt> {
        self.least_room = self.least_room.min(node.room);
        let mut best = Answer { value: Bounds::NONE.lower, stone: 0 };
        let mut reaches = |value: Value, stone: Bits| {
            best = Answer { value: best.value.max(value), stone };
            (value >= target).then_some(best)
        };

        let mut choices = ArrayVec::<Choice, MOST_COLUMNS>::new();
        for stone in each(moves) {
            if IS_ROOT {
                self.meter.turn_to(Some(self.geometry.cell(stone).into()));
            }
            match self.settle(node, stone, target) {
                Ok(choice) => choices.push(choice),
                Err(value) => {
                    if let Some(answer) = reaches(value, stone) {
                        return Ok(answer);
                    }
                }
            }
        }

        // Each is a promise and a place among the choices, in one number.
        let mut queue = ArrayVec::<i32, MOST_COLUMNS>::new();
        for (place, choice) in (0..).zip(&choices) {
            match self.look_up(choice, target) {
                None => queue.push(choice.promise << PLACE_BITS | place),
                Some(value) => {
                    if let Some(answer) = reaches(value, choice.stone) {
                        return Ok(answer);
                    }
                }
            }
        }

        let team = self.team.filter(|team| node.room >= ROOM_TO_SHARE || team.is_eager);
        let mut is_first = true;
        while let Some(next) = (0..queue.len()).max_by_key(|&n| queue[n]) {
            let ranked = queue.swap_remove(next);
            let choice = &choices[ranked as usize % (1 << PLACE_BITS)];
            // All threads take the first move, which most often settles the node. They share out the others, by
            // putting off, once, any that another thread is in.
            if team.is_some_and(|team| !is_first && ranked > Team::PUT_OFF / 2 && team.is_in(choice.hash)) {
                queue.push(ranked + Team::PUT_OFF);
                continue;
            }
            if IS_ROOT {
                self.meter.turn_to(Some(self.geometry.cell(choice.stone).into()));
            }
            let known = if is_first { None } else { self.look_up(choice, target) };
            let value = match (known, team) {
                (Some(value), _) => value,
                (None, None) => choice.for_the_parent(search(self, choice, choice.target(target))?),
                (None, Some(team)) => choice.for_the_parent(self.search_shared(team, choice, choice.target(target))?),
            };
            if let Some(answer) = reaches(value, choice.stone) {
                self.meter.cutoffs += u64::from(!queue.is_empty());
                return Ok(answer);
            }
            is_first = false;
        }
        Ok(best)
    }

    #[inline(always)]
    fn look_up(&mut self, choice: &Choice, target: Value) -> Option<Value> {
        let bound = self.table.get(choice.hash).answer(choice.target(target))?;
        self.meter.table_hits += 1;
        Some(choice.for_the_parent(bound))
    }

    fn search_shared(&mut self, team: &Team, choice: &Choice, target: Value) -> Result<Value, Halt> {
        self.path.push((choice.hash, target));
        let found = team.within(choice.hash, || search(self, choice, target));
        self.path.pop();
        found
    }

    /// Sees whether there is any reason to stop.
    #[cold]
    fn glance(&mut self) -> Result<(), Halt> {
        self.meter.check().map_err(|_| Halt::Stopped)?;
        if self.expansions >= self.most_expansions || self.team.is_some_and(Team::is_dismissed) {
            return Err(Halt::Paused);
        }
        let is_answered = |&(hash, target): &(Hash, Value)| self.table.get(hash).answer(target).is_some();
        if self.path.iter().any(is_answered) { Err(Halt::Overtaken) } else { Ok(()) }
    }
}

for_this_cpu!(
    fn search(worker: &mut Worker, choice: &Choice, target: Value) -> Result<Value, Halt> {
        worker.expansions += 1;
        if worker.expansions.is_multiple_of(EXPANSIONS_BETWEEN_GLANCES) {
            worker.glance()?;
        }
        let before = worker.expansions;
        let Answer { value, .. } = worker.expand::<false>(choice.node, choice.moves, target)?;
        let work = (worker.expansions - before) as u64;
        worker.filled += usize::from(worker.table.put(choice.hash, Bounds::found(value, target), work));
        Ok(value)
    }
);

for_this_cpu!(
    fn expand_root(worker: &mut Worker, node: Node, target: Value) -> Result<Answer, Halt> {
        worker.meter.turn_to(None);
        worker.meter.count(1);
        worker.expand::<true>(node, node.safe_moves(worker.geometry), target)
    }
);
