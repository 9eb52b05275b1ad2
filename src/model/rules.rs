//! What a game says about its moves.

use super::{Arrangement, Ending, Impossible, Parameters, Position};
use crate::grid::{Cells, Mirror, Move, Moves, Side};

/// Unless a game says otherwise, two sides take turns to put a piece on any free cell.
pub trait Rules {
    /// How the game has ended, if it has.
    fn ending(&self, parameters: Parameters, arrangement: &Arrangement) -> Option<Ending>;

    /// The Gomocup protocol's number for these rules, if its engines play this game.
    fn gomocup_rule(&self, _parameters: Parameters) -> Option<u8> {
        None
    }

    /// The first side's pieces, before any move.
    fn opening_pieces(&self, _parameters: Parameters) -> Cells {
        Cells::NONE
    }

    /// The moves that could be played, were the game not over.
    fn playable(&self, position: &Position) -> Moves {
        position.free().into()
    }

    /// Whether one move is among them.
    fn allows(&self, position: &Position, mv: Move) -> bool {
        self.playable(position).contains(mv)
    }

    /// The free cells that a rule forbids to the side to move.
    fn forbidden(&self, _position: &Position) -> Cells {
        Cells::NONE
    }

    /// The pieces that make a move forbidden, if it is.
    fn forbidding(&self, _position: &Position, _mv: Move) -> Cells {
        Cells::NONE
    }

    /// Why another move cannot be.
    fn refusal(&self, _position: &Position, _mv: Move) -> &'static str {
        "that cell is taken"
    }

    /// The board after a move that is known to be legal.
    fn after(&self, position: &Position, mv: Move) -> Arrangement {
        position.arrangement().with(mv.cell())
    }

    fn is_same_in(&self, _mirror: Mirror) -> bool {
        true
    }

    /// Whether a side could still win an unfinished game, if the other helped.
    fn can_win(&self, _position: &Position, _side: Side) -> bool {
        true
    }

    /// Whether two sides who took turns could have left the pieces so, as far as can be told.
    fn is_reachable(&self, _position: &Position) -> bool {
        true
    }

    /// Refuses pieces that were placed by hand, if no game could leave them so.
    fn check(&self, _parameters: Parameters, _pieces: [Cells; 2]) -> Result<(), Impossible> {
        Ok(())
    }
}
