//! The rules of any game of lines.

use super::{Board, Shape};
use crate::grid::{Cell, Cells, Side};
use crate::model::look::{Look, Sprite};
use crate::model::{Arrangement, Boards, CellNames, Ending, Outcome, Parameters, Position, Rules};

/// All that one game of lines on any free cell has to say of its rules.
pub trait FreePlacement: Look {
    const CODE: &'static str;
    const BOARDS: &'static Boards;
    const CELL_NAMES: CellNames;
}

impl<G: FreePlacement> Rules for G {
    fn code(&self) -> &'static str {
        G::CODE
    }

    fn sides(&self) -> &'static [Side] {
        &Side::BOTH
    }

    fn boards(&self) -> &'static Boards {
        G::BOARDS
    }

    fn cell_names(&self) -> CellNames {
        G::CELL_NAMES
    }

    fn playable(&self, position: Position) -> Cells {
        position.size().cells() - position.pieces(Side::First) - position.pieces(Side::Second)
    }

    fn refusal(&self) -> &'static str {
        "that cell is taken"
    }

    fn after(&self, position: Position, cell: Cell) -> Arrangement {
        after(position, cell)
    }

    fn ending(&self, parameters: Parameters, arrangement: Arrangement) -> Option<Ending> {
        ending(parameters, arrangement)
    }

    fn is_dead(&self, position: Position) -> bool {
        is_dead(position)
    }

    fn turn(&self, parameters: Parameters, pieces: [Cells; 2], stated: Option<Side>) -> Result<Side, String> {
        turn(self.scenery().pieces, parameters, pieces, stated)
    }
}

pub fn after(position: Position, cell: Cell) -> Arrangement {
    let Arrangement { mut pieces, to_move } = position.arrangement();
    pieces[to_move] |= cell;
    Arrangement { pieces, to_move: !to_move }
}

pub fn ending(parameters: Parameters, Arrangement { pieces, to_move }: Arrangement) -> Option<Ending> {
    let cells = Shape::of(parameters).filled_by(pieces[!to_move]);
    let is_full = pieces.into_iter().collect::<Cells>() == parameters.size.cells();
    let outcome = if cells.is_empty() { is_full.then_some(Outcome::Draw)? } else { Outcome::Won(!to_move) };
    Some(Ending { outcome, cells })
}

pub fn is_dead(position: Position) -> bool {
    position.outcome().is_none() && Board::of(position).is_dead()
}

/// The side to move follows from the counts of stones, unless it is stated.
pub fn turn(
    sprites: &[Sprite],
    parameters: Parameters,
    pieces: [Cells; 2],
    stated: Option<Side>,
) -> Result<Side, String> {
    let has_won = pieces.map(|own| !Shape::of(parameters).filled_by(own).is_empty());
    let [first, second] = [&sprites[0], &sprites[1]];
    let to_move = match (stated, pieces.map(Cells::len)) {
        _ if has_won == [true; 2] => return Err("both sides have already won".to_owned()),
        (Some(side), _) => side,
        (None, [firsts, seconds]) if firsts == seconds => Side::First,
        (None, [firsts, seconds]) if firsts == seconds + 1 => Side::Second,
        (None, [firsts, seconds]) => {
            return Err(format!(
                "the counts ({} {firsts}, {} {seconds}) do not show who moves; add a space and {} or {}",
                first.name, second.name, first.letter, second.letter
            ));
        }
    };
    if has_won[to_move] {
        return Err(format!("{} have already won, so it cannot be their move", [first, second][to_move].name));
    }
    Ok(to_move)
}
