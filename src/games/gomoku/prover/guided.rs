//! Proves wins that take quiet moves. A guide names those, and is never trusted: every defence is still answered.

use super::super::board::{Board, ForcedMove, Point, stone_key};
use super::{Proving, Question, Win};
use crate::search::Stopped;

/// What the threats get by themselves at each step, before the guide is asked.
const NODES_UNGUIDED: u64 = 2_500;
const MOST_GUIDED_MOVES: usize = 8;

/// Gives the side to move's winning move, if it believes that there is one.
pub type Guide<'a> = &'a mut dyn FnMut(&Board) -> Result<Option<Point>, Stopped>;

impl Proving<'_> {
    /// A win for the side to move, or with `is_the_movers` false for the other. The guide ends the search by failing.
    pub fn guided(&mut self, is_the_movers: bool, guide: Guide) -> Result<Option<Win>, Stopped> {
        if is_the_movers {
            self.guided_win(MOST_GUIDED_MOVES, guide)
        } else {
            self.guided_loss(MOST_GUIDED_MOVES, guide)
        }
    }

    fn guided_win(&mut self, moves_left: usize, guide: Guide) -> Result<Option<Win>, Stopped> {
        if let Ok(Some(win)) = self.with_nodes(NODES_UNGUIDED).win(Question::ANY_WIN) {
            return Ok(Some(win));
        }
        let side = self.0.board.to_move();
        let Some(best) = (if moves_left > 0 && !self.0.board.is_full() { guide(&self.0.board)? } else { None }) else {
            return Ok(None);
        };
        if !self.0.board.allows(best, side) {
            return Ok(None);
        }
        let loss = self.after(best, |proving| proving.guided_loss(moves_left - 1, guide))?;
        Ok(loss.map(|loss| self.keep(Win { moves: loss.moves + 1, best }, side)))
    }

    fn guided_loss(&mut self, moves_left: usize, guide: Guide) -> Result<Option<Win>, Stopped> {
        if let Ok(Some(loss)) = self.with_nodes(NODES_UNGUIDED).loss_to_a_threat(Question::ANY_WIN) {
            return Ok(Some(loss));
        }
        let side = self.0.board.to_move();
        let (moves, otherwise, is_quiet) = match self.0.urgent_defences() {
            Some((moves, otherwise)) => (moves, otherwise, false),
            None if self.0.board.forced_move() != ForcedMove::None => return Ok(None),
            None => {
                self.0.board.pass();
                let threat = self.guided_win(moves_left, guide);
                self.0.board.pass();
                let Some(threat) = threat? else { return Ok(None) };
                (self.legal_moves_from(threat.best), None, true)
            }
        };
        let outer_likeness = self.0.likeness;
        let mut longest = None::<Win>;
        for point in moves {
            self.0.likeness = if is_quiet { Some(stone_key(point, side)) } else { outer_likeness };
            let win = self.after(point, |proving| proving.guided_win(moves_left, guide));
            self.0.likeness = outer_likeness;
            let Some(win) = win? else { return Ok(None) };
            longest = longest.filter(|longest| longest.moves >= win.moves).or(Some(Win { best: point, ..win }));
        }
        let at_least = otherwise.map_or(0, |win| win.moves);
        Ok(longest.map(|win| self.keep(Win { moves: win.moves.max(at_least), ..win }, !side)))
    }
}
