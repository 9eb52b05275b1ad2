//! The `script` player: a fixed plan by turn number. Its weakness is kept, because that makes it fun to beat.

use super::options::Options;
use crate::games::lines::Board;
use crate::grid::{Cell, Side};

const X: Side = Side::First;
const O: Side = Side::Second;

#[derive(Clone, Copy)]
enum Tactic {
    Take(usize),
    /// The free cell of the first line that holds two of this side's marks.
    Win(Side),
    Pair,
    Any,
}

impl Tactic {
    fn cell(self, board: Board) -> Option<Cell> {
        let first_free =
            |cells: &[usize]| cells.iter().map(|&n| Cell::new(n)).find(|&cell| board.free().contains(cell));
        match self {
            Self::Take(cell) => first_free(&[cell]),
            Self::Win(side) => board.loci_lacking(side, 1).find_map(|serie| (serie.cells & board.free()).first()),
            Self::Pair => first_free(&[4, 1, 3, 5, 7]),
            Self::Any => board.free().first(),
        }
    }

    fn describe(self) -> String {
        match self {
            Self::Take(cell) => format!("take cell {cell}"),
            Self::Win(side) => format!("fill the gap beside two {}", if side == X { "crosses" } else { "noughts" }),
            Self::Pair => "take the centre or a side".to_owned(),
            Self::Any => "take the lowest free cell".to_owned(),
        }
    }
}

pub fn options(board: Board) -> Options {
    use Tactic::{Any, Pair, Take, Win};
    let turn = board.taken().len() + 1;
    let plan: &[Tactic] = match turn {
        1 => &[Take(0)],
        2 => &[Take(4), Take(0)],
        3 => &[Take(8), Take(2)],
        4 => &[Win(X), Pair],
        5 => &[Win(X), Win(O), Take(6), Take(2)],
        6 => &[Win(O), Win(X), Pair],
        8 => &[Win(O), Win(X)],
        _ => &[Win(X), Win(O)],
    };
    let mut tactics = plan.iter().chain(&[Any]);
    let (tactic, cell) = tactics.find_map(|tactic| Some((tactic, tactic.cell(board)?))).expect("the game is not over");
    Options { cells: cell.into(), reason: format!("its script for turn {turn} says to {}", tactic.describe()) }
}
