//! The patterns that win games of lines, recognised on the board.
//!
//! The names are those of lines of four. On other boards a "three" lacks one stone, and a "two" lacks two.

use super::{Board, Direction};
use crate::games::bitboard::Bitboard;
use crate::grid::{Cell, Side};

/// The strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    Filetto,
    Occhiello,
    DoubleThree,
    Angoletto,
    Ics,
    /// Two open twos that cross at a stone, one straight and one diagonal.
    CrossedTwos,
    Three,
    OpenTwo,
}

impl Pattern {
    pub fn name(self, line: usize) -> &'static str {
        match (self, line) {
            (Self::Filetto, 4) => "four in a row (filetto)",
            (Self::Filetto, _) => "a full line (filetto)",
            (Self::Occhiello, 4) => "an open three (occhiello)",
            (Self::Occhiello, _) => "a threat at both ends (occhiello)",
            (Self::Angoletto, 4) => "two open twos (angoletto)",
            (Self::Angoletto, _) => "two open lines (angoletto)",
            (Self::Ics, 4) => "two slanting open twos (ics)",
            (Self::Ics, _) => "two slanting open lines (ics)",
            (Self::DoubleThree, 4) => "a double three",
            (Self::DoubleThree, _) => "a double threat",
            (Self::CrossedTwos, 4) => "two open twos at once",
            (Self::CrossedTwos, _) => "two open lines at once",
            (Self::Three, 4) => "a three",
            (Self::Three, _) => "a threat",
            (Self::OpenTwo, 4) => "an open two",
            (Self::OpenTwo, _) => "an open line",
        }
    }

    /// How many more moves it needs to win, if one block is too few to stop it.
    pub fn wins_in(self) -> Option<u8> {
        match self {
            Self::Filetto => Some(0),
            Self::Occhiello | Self::DoubleThree => Some(1),
            Self::Angoletto | Self::Ics | Self::CrossedTwos => Some(2),
            Self::Three | Self::OpenTwo => None,
        }
    }
}

/// A pattern, and the stones that make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub pattern: Pattern,
    pub stones: Bitboard,
}

/// The strongest pattern that `side` would make with a stone on the free `cell`.
pub fn made_by(board: Board, side: Side, cell: Cell) -> Option<Occurrence> {
    let after = if board.to_move() == side { board } else { board.passed() }.with(cell);
    let sighting = |pattern, cells: Bitboard| Occurrence { pattern, stones: cells & after.stones(side) };
    if !after.winning_cells().is_empty() {
        return Some(sighting(Pattern::Filetto, after.winning_cells()));
    }
    if let Some(&(_, stones)) = open_runs(after, side, 0).iter().find(|(_, stones)| stones.contains(cell)) {
        return Some(sighting(Pattern::Occhiello, stones));
    }
    let threes: Bitboard =
        after.loci_lacking(side, 1).map(|serie| serie.cells).filter(|cells| cells.contains(cell)).collect();
    if (threes & after.free()).has_several() {
        return Some(sighting(Pattern::DoubleThree, threes));
    }
    // With lines of three an "open two" would be a single stone, which is no pattern.
    let twos = if board.shape().win_length() > 3 { open_runs(after, side, 1) } else { Vec::new() };
    let new_twos = twos.iter().filter(|(_, stones)| stones.contains(cell));
    let crossings = new_twos.clone().flat_map(|&(along, stones)| {
        twos.iter().filter(move |(across, others)| along != *across && stones.meets(*others)).map(
            move |&(across, others)| {
                let pattern = match (along.is_diagonal(), across.is_diagonal()) {
                    (false, false) => Pattern::Angoletto,
                    (true, true) => Pattern::Ics,
                    _ => Pattern::CrossedTwos,
                };
                Occurrence { pattern, stones: stones | others }
            },
        )
    });
    let three = (!threes.is_empty()).then(|| sighting(Pattern::Three, threes));
    let open_twos = new_twos.map(|&(_, stones)| sighting(Pattern::OpenTwo, stones));
    crossings.chain(three).chain(open_twos).min_by_key(|sighting| sighting.pattern)
}

/// The stones of each stretch that has a free cell at both ends and `gaps` free cells between them, and that is
/// one cell longer than a serie. With no gaps it is an occhiello. A stretch that would cross the wall is not one.
fn open_runs(board: Board, side: Side, gaps: usize) -> Vec<(Direction, Bitboard)> {
    let runs = board.loci_lacking(side, gaps + 1).filter(|serie| board.free().contains(serie.start)).filter(|serie| {
        let (right, down) = serie.direction.step();
        let length = board.shape().win_length() as isize;
        board.size().offset(serie.start, right * length, down * length).is_some_and(|end| board.free().contains(end))
    });
    runs.map(|serie| (serie.direction, serie.cells & board.stones(side))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{SPACCA, spacca};

    /// What balls make by playing the last of `balls`, and with which stones.
    fn made(balls: &str, crosses: &str) -> Option<(Pattern, String)> {
        let empty = spacca("");
        let opening = SPACCA.usual_opening();
        let cells = |names: &str| {
            names.split_whitespace().map(|name| opening.parse_move(name).unwrap().cell()).collect::<Vec<_>>()
        };
        let mut balls = cells(balls);
        let crosses = cells(crosses);
        let last = balls.pop().unwrap();
        let board = balls.iter().fold(empty, |board, &cell| board.with(cell).passed());
        let board = crosses.iter().fold(board, |board, &cell| board.passed().with(cell));
        let names = |stones: Bitboard| stones.iter().map(|cell| opening.move_name(cell)).collect::<Vec<_>>().join(" ");
        made_by(board, Side::First, last).map(|sighting| (sighting.pattern, names(sighting.stones)))
    }

    #[test]
    fn each_pattern_is_seen_with_its_stones() {
        for (balls, pattern, stones) in [
            ("a1 b2 d4 c3", Pattern::Filetto, "a1 b2 c3 d4"),
            ("c4 e4 g7 d4", Pattern::Occhiello, "c4 d4 e4"),
            ("a4 b4 d1 d2 d4", Pattern::DoubleThree, "d1 d2 a4 b4 d4"),
            ("a4 c4 g4 e4 d5 d4", Pattern::Occhiello, "c4 d4 e4"),
            ("c4 d3 d4", Pattern::Angoletto, "d3 c4 d4"),
            ("b4 d2 d4", Pattern::Angoletto, "d2 b4 d4"),
            ("c3 e3 d4", Pattern::Ics, "c3 e3 d4"),
            ("c4 e5 d4", Pattern::CrossedTwos, "c4 d4 e5"),
            ("c4 d4", Pattern::OpenTwo, "c4 d4"),
        ] {
            assert_eq!(made(balls, ""), Some((pattern, stones.to_owned())), "{balls}");
        }
    }

    #[test]
    fn a_wall_or_a_block_spoils_a_pattern() {
        for (balls, crosses, pattern) in [
            ("a4 b4 c4", "", Some(Pattern::Three)),
            ("c4 d4 e4", "f4", Some(Pattern::Three)),
            ("c4 d4 e4", "b4 f4", None),
            ("b1 a2 a1", "", None),
            ("c1 d2 d1", "", Some(Pattern::OpenTwo)),
            ("b4 d3 d4", "e4", Some(Pattern::OpenTwo)),
            ("b2 e3 d4", "e5", Some(Pattern::OpenTwo)),
            ("a1 c1 b2", "", None),
            ("b4 c4", "e4", None),
        ] {
            assert_eq!(made(balls, crosses).map(|(pattern, _)| pattern), pattern, "{balls} against {crosses}");
        }
    }
}
