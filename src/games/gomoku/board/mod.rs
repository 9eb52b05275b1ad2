//! The board that the searches play on. Each free point's patterns and threats are kept up to date, move by move.

mod lines;
mod neighbours;
pub mod pattern;
mod point;
mod spot;
mod view;
mod window;

pub use lines::{Foul, Lines};
use neighbours::MOST_NEIGHBOURS;
pub use pattern::{Pattern, Rule, Threat};
use pattern::{THREATS, ThreatTable};
pub use point::{Direction, LONGEST_SIDE, Point, Points};
pub use spot::Spot;
use strum::VariantArray;
use view::Views;
use window::ones;
pub use window::{Shape, Window};

use crate::grid::{Side, Size};
use crate::search::cpu::for_this_cpu;

/// A point that a move has changed, as it was before.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub point: Point,
    pub direction: Direction,
    pub before: Spot,
}

#[derive(Clone)]
struct Played {
    point: Point,
    side: Side,
    changes: usize,
    /// A bit for each of its changes that altered a threat.
    refiled: u64,
    near_before: Points,
}

/// What the side to move is bound to, by fives alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForcedMove {
    Win(Point),
    /// The other side has a five that cannot be stopped.
    Lose(Point),
    Block(Point),
    None,
}

#[derive(Clone)]
pub struct Board {
    lines: Lines,
    to_move: Side,
    free: Points,
    near: Points,
    spots: Box<[Spot; Point::COUNT]>,
    /// For each side, the free points by the threat that it would make there.
    holders: [[Points; 16]; 2],
    counts: [[u16; 16]; 2],
    views: &'static Views,
    threats: &'static ThreatTable,
    key: u64,
    played: Vec<Played>,
    /// For each stone. It never shrinks, so that a move only writes what it changes.
    changes: Vec<[Change; MOST_NEIGHBOURS]>,
}

/// A number for each stone, whose sums tell positions apart.
#[inline(always)]
pub fn stone_key(point: Point, side: Side) -> u64 {
    let mixed = (2 * point.index() as u64 + side as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 32
}

const NO_THREATS: [usize; 2] = [Threat::None as usize; 2];
const TURN_KEY: u64 = 0x6a09_e667_f3bc_c909;

impl Board {
    pub fn new(rule: Rule, size: Size) -> Self {
        let mut board = Self {
            lines: Lines::new(rule, size),
            to_move: Side::First,
            free: Points::whole(size),
            near: Points::NONE,
            spots: Box::new([Spot::default(); Point::COUNT]),
            holders: Default::default(),
            counts: Default::default(),
            views: Views::under(rule),
            threats: &THREATS,
            key: 0,
            played: Vec::new(),
            changes: Vec::new(),
        };
        for point in board.free.iter() {
            for direction in Direction::ALL {
                let view = board.views.of(board.lines.window(point, direction));
                board.spots[point.index()] = board.spot(point).with(direction, view, board.threats);
            }
            board.file(point, NO_THREATS);
        }
        board
    }

    pub fn rule(&self) -> Rule {
        self.lines.rule
    }

    pub fn size(&self) -> Size {
        self.lines.size
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    pub fn to_move(&self) -> Side {
        self.to_move
    }

    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn key_after(&self, point: Point) -> u64 {
        self.key ^ stone_key(point, self.to_move) ^ TURN_KEY
    }

    pub fn free(&self) -> Points {
        self.free
    }

    /// The free points near a stone, or with none of those all that are free.
    pub fn candidates(&self) -> Points {
        Some(self.near & self.free).filter(|near| !near.is_empty()).unwrap_or(self.free)
    }

    pub fn stones(&self) -> usize {
        self.played.len()
    }

    pub fn is_full(&self) -> bool {
        self.played.len() == self.size().area()
    }

    #[inline(always)]
    pub fn spot(&self, point: Point) -> &Spot {
        &self.spots[point.index()]
    }

    #[inline(always)]
    pub fn threat(&self, point: Point, side: Side) -> Threat {
        Threat::VARIANTS[self.spot(point).threats()[side]]
    }

    pub fn patterns(&self, point: Point, side: Side) -> [Pattern; 4] {
        self.spot(point).patterns(side).each()
    }

    #[inline(always)]
    pub fn can_make(&self, side: Side, threat: Threat) -> bool {
        self.counts[side][threat as usize] > 0
    }

    pub fn can_make_at_least(&self, side: Side, least: Threat) -> bool {
        self.counts[side][least as usize..].iter().any(|&count| count > 0)
    }

    #[inline(always)]
    pub fn making(&self, side: Side, threat: Threat) -> Points {
        self.holders[side][threat as usize]
    }

    #[inline(always)]
    pub fn making_at_least(&self, side: Side, least: Threat) -> Points {
        self.holders[side][least as usize..Threat::COUNT].iter().fold(Points::NONE, |all, &more| all | more)
    }

    /// The first point where a side is allowed to make this threat.
    #[inline(always)]
    pub fn first_making(&mut self, side: Side, threat: Threat) -> Option<Point> {
        if !self.can_make(side, threat) {
            return None;
        }
        self.making(side, threat).iter().find(|&point| self.allows(point, side))
    }

    #[inline(always)]
    pub fn allows(&mut self, point: Point, side: Side) -> bool {
        !self.rule().restricts(side) || !self.might_be_a_foul(point) || self.lines.foul(point).is_none()
    }

    pub fn might_be_a_foul(&self, point: Point) -> bool {
        self.threat(point, Side::First) >= Threat::DoubleThree
            || self.patterns(point, Side::First).contains(&Pattern::Overline)
    }

    /// Those of some points that the side to move may play.
    pub fn allowed(&mut self, points: Points) -> Points {
        let side = self.to_move;
        if self.rule().restricts(side) {
            points.iter().filter(|&point| self.allows(point, side)).collect()
        } else {
            points
        }
    }

    /// Whether the side to move has a legal move.
    pub fn has_a_move(&mut self) -> bool {
        let side = self.to_move;
        self.free.iter().any(|point| self.allows(point, side))
    }

    /// A move that wins at once: a five, or White's four that leaves Black no legal move.
    pub fn winning_move(&mut self) -> Option<Point> {
        let side = self.to_move;
        if let Some(five) = self.first_making(side, Threat::Five) {
            return Some(five);
        }
        if !self.is_near_stalemate(1) {
            return None;
        }
        self.making_at_least(side, Threat::Four).iter().find(|&point| self.wins_at_once(point))
    }

    pub fn wins_at_once(&mut self, point: Point) -> bool {
        let side = self.to_move;
        self.threat(point, side) == Threat::Five
            || (self.rule().restricts(!side)
                && self.after(point, |board| board.can_make(side, Threat::Five) && !board.has_a_move()))
    }

    /// Whether White is to move, and no more than so many points are plainly open to Black.
    fn is_near_stalemate(&self, open_points: usize) -> bool {
        let mut open = self.free.iter().filter(|&point| !self.might_be_a_foul(point));
        self.rule().restricts(!self.to_move) && open.nth(open_points).is_none()
    }

    #[inline(always)]
    pub fn forced_move(&mut self) -> ForcedMove {
        let side = self.to_move;
        if let Some(five) = self.first_making(side, Threat::Five) {
            return ForcedMove::Win(five);
        }
        match self.first_making(!side, Threat::Five) {
            None => ForcedMove::None,
            Some(five) if self.counts[!side][Threat::Five as usize] == 1 && self.allows(five, side) => {
                ForcedMove::Block(five)
            }
            Some(five) => ForcedMove::Lose(five),
        }
    }

    /// The points where a stone of the other side would spoil a side's fours on a point.
    pub fn spoilers(&self, point: Point, side: Side) -> Points {
        let mut spoilers = Points::from_iter([point]);
        for (direction, pattern) in Direction::ALL.into_iter().zip(self.patterns(point, side)) {
            if pattern.is_four() {
                let window = self.lines.window(point, direction);
                let spoils = |&steps: &i32| window.with(steps, !side).pattern(side, self.lines.tables[side]) < pattern;
                for steps in window.free_steps(4).filter(spoils) {
                    spoilers.insert(point.step(direction, steps));
                }
            }
        }
        spoilers
    }

    /// The last stone's point, and the free points that it changed.
    pub fn last_changes(&self) -> Option<(Point, &[Change])> {
        self.played.last().map(|played| (played.point, &self.changes[self.played.len() - 1][..played.changes]))
    }

    /// Gives the move to the other side. It is its own undoing.
    pub fn pass(&mut self) {
        self.to_move = !self.to_move;
        self.key ^= TURN_KEY;
    }

    pub fn play(&mut self, point: Point) {
        for_this_cpu! {
            fn run(board: &mut Board, point: Point) {
                board.play_plainly(point);
            }
        }
        run(self, point);
    }

    /// A wrongly guessed branch costs as much as a point's update, so one loop updates and another refiles.
    #[inline(always)]
    fn play_plainly(&mut self, point: Point) {
        let side = self.to_move;
        let stone = self.played.len();
        if stone == self.changes.len() {
            self.changes.push([Change::default(); MOST_NEIGHBOURS]);
        }
        let near_before = self.near;
        self.near.add_around(point);
        self.toggle(point, side);
        self.refile(point, self.spot(point).threats(), NO_THREATS);
        let (changes, refiled) = self.update_the_neighbours(point);
        for index in ones(refiled) {
            let Change { point, before, .. } = self.changes[stone][index];
            self.file(point, before.threats());
        }
        self.played.push(Played { point, side, changes, refiled, near_before });
    }

    pub fn undo(&mut self) {
        let Played { point, side, changes, refiled, near_before } = self.played.pop().expect("a stone was played");
        let stone = self.played.len();
        for index in ones(refiled) {
            let Change { point, before, .. } = self.changes[stone][index];
            self.refile(point, self.spot(point).threats(), before.threats());
        }
        for change in &self.changes[stone][..changes] {
            self.spots[change.point.index()] = change.before;
        }
        self.file(point, NO_THREATS);
        self.toggle(point, side);
        self.near = near_before;
    }

    /// Does something after a move, and takes the move back.
    pub fn after<T>(&mut self, point: Point, work: impl FnOnce(&mut Self) -> T) -> T {
        self.play(point);
        let result = work(self);
        self.undo();
        result
    }

    #[inline(always)]
    fn toggle(&mut self, point: Point, side: Side) {
        self.lines.toggle(point, side);
        self.free.toggle(point);
        self.key ^= stone_key(point, side);
        self.pass();
    }

    /// Changes each free point that sees a new stone. Returns their count, and a bit for each whose threats differ.
    #[inline(always)]
    fn update_the_neighbours(&mut self, stone: Point) -> (usize, u64) {
        let Self { spots, views, threats, .. } = self;
        let changes = &mut self.changes[self.played.len()];
        let mut count = 0;
        let mut refiled = 0;
        for (point, direction, window) in neighbours::of(stone, &self.lines) {
            let before = spots[point.index()];
            let after = before.with(direction, views.of(window), threats);
            spots[point.index()] = after;
            changes[count] = Change { point, direction, before };
            refiled |= u64::from(!after.threatens_as(before)) << count;
            count += 1;
        }
        (count, refiled)
    }

    /// Files a point under its present threats.
    #[inline(always)]
    fn file(&mut self, point: Point, from: [usize; 2]) {
        self.refile(point, from, self.spot(point).threats());
    }

    /// What is filed under no threat means nothing.
    #[inline(always)]
    fn refile(&mut self, point: Point, from: [usize; 2], to: [usize; 2]) {
        for side in Side::BOTH {
            for (threat, change) in [(from[side], -1), (to[side], 1)] {
                self.holders[side][threat].toggle(point);
                self.counts[side][threat] = self.counts[side][threat].wrapping_add_signed(change);
            }
        }
    }
}
