//! The play that a proof expects.

use super::Root;
use crate::games::lines::solver::bounded::Width;
use crate::games::lines::solver::proof::Goal;
use crate::grid::Cell;
use crate::search::{Distance, Verdict};

impl Root<'_> {
    /// The play that follows a move: the best of both sides if the distance is exact, else the proof's own moves.
    pub fn line_from(&mut self, first: Cell) -> Vec<Cell> {
        let verdict = match self.verdict {
            Verdict::Win(distance) => Verdict::Loss(Distance { moves: distance.moves - 1, ..distance }),
            Verdict::Loss(distance) => Verdict::Win(distance),
            other => other,
        };
        let mut next = self.after(first);
        let mut line = vec![first];
        if next.board.outcome().is_none() {
            next.verdict = verdict;
            line.extend(next.reply().map(|reply| next.line_from(reply)).unwrap_or_default());
        }
        line
    }

    /// A move that fits a verdict known from the position before.
    fn reply(&mut self) -> Option<Cell> {
        if let Some(cell) = self.urgent_move() {
            return Some(cell);
        }
        let goals: &[Goal] = match self.verdict {
            Verdict::Win(Distance { moves, exact: true }) => {
                let found =
                    self.ends_within(moves, Width::Narrow).ok()? || self.ends_within(moves, Width::Full).ok()?;
                return self.choice.filter(|_| found);
            }
            Verdict::Loss(Distance { moves, exact: true }) => {
                self.ends_within(moves - 1, Width::Full).ok()?;
                return self.choice;
            }
            Verdict::Win(_) => &[Goal::Win],
            Verdict::Loss(_) | Verdict::Draw => &[Goal::Hold],
            Verdict::Unknown => &[Goal::Hold, Goal::Win],
        };
        let proof = goals.iter().find_map(|&goal| self.rounds.known(self.node, goal))?;
        proof.best.filter(|_| proof.answer().is_some() || !self.verdict.is_proved())
    }
}
