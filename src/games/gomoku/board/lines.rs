//! The stones as rows, columns and diagonals, each in one word. This is all that the rules need.

use super::pattern::{self, PatternTable};
use super::point::LONGEST_SIDE;
use super::window::{REACH, WALL, stone};
use super::{Direction, Pattern, Point, Points, Rule, Window};
use crate::grid::{Side, Size};

#[derive(Clone)]
pub struct Lines {
    pub rule: Rule,
    pub size: Size,
    pub(super) tables: [&'static PatternTable; 2],
    words: [[u64; 2 * LONGEST_SIDE]; 4],
}

/// Why Renju forbids a move to Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

/// Which line of that direction a point is on, and where.
#[inline(always)]
fn place(point: Point, direction: Direction) -> (usize, usize) {
    let column = point.column();
    let row = point.row();
    match direction {
        Direction::Row => (row, column),
        Direction::Column => (column, row),
        Direction::Falling => (column + LONGEST_SIDE - row, row),
        Direction::Rising => (column + row, row),
    }
}

impl Lines {
    pub fn new(rule: Rule, size: Size) -> Self {
        let tables = Side::BOTH.map(|side| pattern::table(rule, side));
        let mut lines = Self { rule, size, tables, words: [[u64::MAX; 2 * LONGEST_SIDE]; 4] };
        for point in Points::whole(size).iter() {
            lines.flip(point, WALL);
        }
        lines
    }

    #[inline(always)]
    fn flip(&mut self, point: Point, bits: u64) {
        for direction in Direction::ALL {
            let (line, along) = place(point, direction);
            self.words[direction as usize][line] ^= bits << (2 * (along + REACH as usize));
        }
    }

    /// Puts a stone on a free point, or takes that stone off.
    #[inline(always)]
    pub fn toggle(&mut self, point: Point, side: Side) {
        self.flip(point, stone(side));
    }

    #[inline(always)]
    pub fn window(&self, point: Point, direction: Direction) -> Window {
        let (line, along) = place(point, direction);
        Window(self.words[direction as usize][line] >> (2 * along))
    }

    /// The window of the farthest point behind that can see this one. Shifts of it give those of all the others.
    #[inline(always)]
    pub(super) fn stretch(&self, point: Point, direction: Direction) -> u64 {
        let (line, along) = place(point, direction);
        self.words[direction as usize][line].rotate_left(2 * REACH as u32).rotate_right(2 * along as u32)
    }

    /// What a stone on the point makes, or would make, in each direction.
    pub fn patterns(&self, point: Point, side: Side) -> [Pattern; 4] {
        Direction::ALL.map(|direction| self.window(point, direction).pattern(side, self.tables[side]))
    }

    /// How many of a side's stones are within reach of a point, along its four lines.
    pub fn stones_near(&self, point: Point, side: Side) -> usize {
        let along = |direction| {
            let window = self.window(point, direction);
            (-REACH..=REACH).filter(|&steps| window.owner(steps) == Some(side)).count()
        };
        Direction::ALL.into_iter().map(along).sum()
    }

    /// The stones of a side that make its pattern with a point, in one direction.
    pub fn partners(&self, point: Point, direction: Direction, side: Side) -> impl Iterator<Item = Point> {
        let window = self.window(point, direction);
        let table = self.tables[side];
        let without = move |steps: i32| Window(window.0 & !(WALL << (2 * (steps + REACH))));
        let matters = move |&steps: &i32| {
            steps != 0
                && window.owner(steps) == Some(side)
                && without(steps).pattern(side, table) != window.pattern(side, table)
        };
        (-REACH..=REACH).filter(matters).map(move |steps| point.step(direction, steps))
    }

    /// Why Black may not play on a free point under Renju, and the directions that are to blame.
    pub fn foul(&mut self, point: Point) -> Option<(Foul, [bool; 4])> {
        let patterns = self.patterns(point, Side::First);
        let count = |lines: [bool; 4]| lines.into_iter().filter(|&line| line).count();
        let fours = patterns.map(Pattern::is_four);
        let mut threes = patterns.map(Pattern::is_open_three);
        if patterns.contains(&Pattern::Five) {
            return None;
        } else if patterns.contains(&Pattern::Overline) {
            return Some((Foul::Overline, patterns.map(|pattern| pattern == Pattern::Overline)));
        } else if patterns.contains(&Pattern::TwoFours) || count(fours) > 1 {
            return Some((Foul::DoubleFour, fours));
        } else if count(threes) < 2 {
            return None;
        }
        self.toggle(point, Side::First);
        for direction in Direction::ALL {
            threes[direction as usize] = threes[direction as usize] && self.is_a_true_three(point, direction);
        }
        self.toggle(point, Side::First);
        (count(threes) > 1).then_some((Foul::DoubleThree, threes))
    }

    /// Whether a move that is allowed, and makes no five, can turn it into an open four.
    fn is_a_true_three(&mut self, point: Point, direction: Direction) -> bool {
        let black = Side::First;
        let window = self.window(point, direction);
        window.free_steps(4).any(|steps| {
            let next = point.step(direction, steps);
            window.with(steps, black).pattern(black, self.tables[black]) == Pattern::OpenFour
                && !self.patterns(next, black).contains(&Pattern::Five)
                && self.foul(next).is_none()
        })
    }
}
