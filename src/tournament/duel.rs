//! One game between two computer players.

use std::time::Duration;

use crate::grid::Side;
use crate::model::{Failure, Forfeit, Record, Reply, Turn};
use crate::referee::{Act, Referee};
use crate::search::Limits;

/// Here a player goes by the side on which it began, since an opening procedure can swap the sides.
#[derive(Clone)]
pub struct Duel {
    referee: Referee,
    limits: Limits,
    work: [Work; 2],
    /// Why a player has forfeited.
    pub failure: Option<Failure>,
}

pub trait Duellists {
    fn decide(&mut self, player: Side, turn: &Turn) -> Reply;

    /// Whether the game is to end where it stands, because playing on would tell nothing.
    fn is_adjudicated(&mut self) -> bool {
        false
    }
}

impl<F: FnMut(Side, &Turn) -> Reply> Duellists for F {
    fn decide(&mut self, player: Side, turn: &Turn) -> Reply {
        self(player, turn)
    }
}

/// What one player has spent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub moves: u32,
    pub nodes: u64,
    pub time: Duration,
}

impl std::ops::AddAssign for Work {
    fn add_assign(&mut self, more: Self) {
        self.moves += more.moves;
        self.nodes = self.nodes.saturating_add(more.nodes);
        self.time += more.time;
    }
}

impl Duel {
    pub fn new(record: Record, limits: Limits) -> Self {
        let referee = if record.game().plays_out_dead_draws {
            Referee::playing_to_the_end(record, Duration::ZERO)
        } else {
            Referee::new(record, Duration::ZERO)
        };
        Self { referee, limits, work: Default::default(), failure: None }
    }

    pub fn play_out(&mut self, players: &mut impl Duellists) {
        while let Some((player, turn)) = self.next_turn()
            && !players.is_adjudicated()
        {
            self.take(&players.decide(player, &turn));
        }
    }

    /// Whose turn it is, and what they are told. There is none once the game is over.
    pub fn next_turn(&self) -> Option<(Side, Turn)> {
        if self.referee.is_over() {
            return None;
        }
        Some((self.player_on(self.referee.position().to_move()), self.referee.turn(self.limits)))
    }

    /// Only the time that a player took over its moves is charged to its clock.
    pub fn take(&mut self, reply: &Reply) {
        let side = self.referee.position().to_move();
        let act = match reply {
            Ok((decision, analysis)) => {
                let player = self.player_on(side);
                self.work[player] += Work { moves: 1, nodes: analysis.counts.nodes, time: analysis.counts.elapsed };
                Act::from(*decision)
            }
            Err(failure) => {
                self.failure = Some(failure.clone());
                Act::Forfeit(failure.cause)
            }
        };
        let now = self.work[0].time + self.work[1].time;
        if self.referee.rule(side, act, now).is_err() {
            let _ = self.referee.rule(side, Act::Forfeit(Forfeit::IllegalMove), now);
        }
    }

    pub fn player_on(&self, side: Side) -> Side {
        if self.referee.has_swapped_sides() { !side } else { side }
    }

    /// By the player who is now on a side.
    pub fn work(&self, side: Side) -> Work {
        self.work[self.player_on(side)]
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn record(&self) -> &Record {
        self.referee.record()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Move;
    use crate::model::{Cause, Decision, Outcome};
    use crate::search::Analysis;
    use crate::testing::TRIS;

    #[test]
    fn a_player_who_fails_forfeits_with_the_cause() {
        let taken_cell = Ok((Decision::Move(Move::new(4)), Analysis::default()));
        let crash = Err(Failure::new(Forfeit::Crash, ""));
        for (reply, cause) in [(taken_cell, "illegal"), (crash, "crash")] {
            let mut duel = Duel::new(Record::example(TRIS, "4", ["random"; 2]), Limits::one_thread(Limits::USUAL_TIME));
            duel.play_out(&mut |_, _: &Turn| reply.clone());
            assert_eq!(duel.record().outcome(), Some(Outcome::Won(Side::First)));
            assert_eq!(duel.record().cause().map(Cause::code), Some(cause));
        }
    }
}
