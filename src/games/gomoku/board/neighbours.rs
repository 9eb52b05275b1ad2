//! The free points that see a new stone along its four lines, each with its window, in one loop with no other branch.

use super::lines::Lines;
use super::pattern::Rule;
use super::point::{Direction, Point};
use super::window::{REACH, Window, ones};

pub const MOST_NEIGHBOURS: usize = 4 * 2 * REACH as usize;

/// The free bits of four windows fit into one word, since each uses only every second bit.
const SHIFTS: [usize; 4] = [0, 1, 32, 33];

/// The point that a bit of that word stands for: how far to shift its line's stretch, and what to add to the index.
#[derive(Clone, Copy)]
struct Neighbour {
    direction: Direction,
    shift: u8,
    offset: i16,
}

static NEIGHBOURS: [Neighbour; 64] = {
    let mut neighbours = [Neighbour { direction: Direction::Row, shift: 0, offset: 0 }; 64];
    let mut place = 0;
    while place < 64 {
        let direction = Direction::ALL[place % 2 + place / 32 * 2];
        let along = place % 32 / 2;
        let offset = direction.stride() * (along as i32 - REACH);
        neighbours[place] = Neighbour { direction, shift: 2 * along as u8, offset: offset as i16 };
        place += 1;
    }
    neighbours
};

/// Each with the direction in which it sees the stone.
#[inline(always)]
pub fn of(stone: Point, lines: &Lines) -> impl Iterator<Item = (Point, Direction, Window)> {
    // Only where six are no win does the fifth point matter.
    let reach = if lines.rule == Rule::Freestyle { 4 } else { 5 };
    let mut stretches = [0; 4];
    let mut free = 0;
    for (n, direction) in Direction::ALL.into_iter().enumerate() {
        stretches[n] = lines.stretch(stone, direction);
        free |= Window(stretches[n] >> (2 * REACH)).free_bits(reach) << SHIFTS[n];
    }
    ones(free).map(move |place| {
        let Neighbour { direction, shift, offset } = NEIGHBOURS[place];
        let point = Point::from_index(stone.index().wrapping_add_signed(offset.into()));
        (point, direction, Window(stretches[direction as usize] >> shift))
    })
}
