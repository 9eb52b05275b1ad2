//! How fast a proved win is.

use super::Root;
use crate::games::lines::solver::bounded::Width;
use crate::grid::Cell;
use crate::search::{Distance, Stopped, Verdict};

/// The narrow search is so much cheaper that it can run this many moves ahead of the full one.
const NARROW_LEAD: u8 = 2;
const NARROW_ROOT_MOVES: usize = 8;

impl Root<'_> {
    /// Whether the mover can force a win within so many moves.
    pub fn wins_within(&mut self, moves: u8) -> Result<bool, Stopped> {
        Ok(self.board.outcome().is_none() && self.rounds.wins_within(self.node, moves, Width::Full)?)
    }

    /// Whether a move wins within so many moves, itself included.
    pub fn move_wins_within(&mut self, cell: Cell, moves: u8) -> Result<bool, Stopped> {
        let at_once = self.board.threats(self.board.to_move()).contains(cell);
        Ok(moves >= 1 && (at_once || self.rounds.first_winning(self.node, &[cell], moves, Width::Full)?.is_some()))
    }

    /// Makes the distance of a proved win or loss exact. `on_depth` is told each number of moves that was searched.
    pub fn shorten(&mut self, on_depth: impl FnMut(&Self, u8)) -> Result<Verdict, Stopped> {
        self.deepen(u8::MAX, on_depth)
    }

    /// Makes the distance exact if it is at most so many moves.
    pub fn shorten_up_to(&mut self, moves: u8) -> Result<Verdict, Stopped> {
        self.deepen(moves, |_, _| {})
    }

    fn deepen(&mut self, most_moves: u8, mut on_depth: impl FnMut(&Self, u8)) -> Result<Verdict, Stopped> {
        let mut moves = if matches!(self.verdict, Verdict::Win(_)) { 2 } else { 1 };
        // The move that is proved to win is the likeliest to win soonest.
        if let (Verdict::Win(Distance { exact: false, .. }), Some(proved)) = (self.verdict, self.choice) {
            self.contenders();
            self.order.sort_by_key(|&cell| cell != proved);
        }
        while let Some(bound) = self.verdict.distance().filter(|distance| !distance.exact && moves <= most_moves) {
            if moves >= bound.moves || self.ends_within(moves, Width::Full)? {
                self.set_distance(Distance::exactly(moves.min(bound.moves)));
            } else if moves + NARROW_LEAD < bound.moves.min(most_moves.saturating_add(1))
                && self.ends_within(moves + NARROW_LEAD, Width::Narrow)?
            {
                self.set_distance(Distance::at_most(moves + NARROW_LEAD));
            }
            on_depth(self, moves);
            moves += 1;
        }
        Ok(self.verdict)
    }

    fn set_distance(&mut self, distance: Distance) {
        self.verdict =
            if matches!(self.verdict, Verdict::Win(_)) { Verdict::Win(distance) } else { Verdict::Loss(distance) };
    }

    /// Whether the winner is found to need no more than so many moves. Keeps the choice in step.
    pub(super) fn ends_within(&mut self, moves: u8, width: Width) -> Result<bool, Stopped> {
        let count = self.contenders().len();
        if let Verdict::Win(_) = self.verdict {
            let tried = if width == Width::Narrow { count.min(NARROW_ROOT_MOVES) } else { count };
            let found = self.rounds.first_winning(self.node, &self.order[..tried], moves, width)?;
            self.choice = found.map(|place| self.order[place]).or(self.choice);
            return Ok(found.is_some());
        }
        let survivor = self.rounds.first_surviving(self.node, &self.order, moves, width)?;
        if let (Some(place), Width::Full) = (survivor, width) {
            self.order.drain(..place);
            self.choice = Some(self.order[0]);
        }
        Ok(survivor.is_none())
    }

    /// Changes the choice to the first preferred move that is easily seen to win as fast.
    pub fn vary_the_win(&mut self) -> Result<(), Stopped> {
        if let Verdict::Win(Distance { moves: moves @ 2.., .. }) = self.verdict {
            self.ends_within(moves, Width::Narrow)?;
        }
        Ok(())
    }
}
