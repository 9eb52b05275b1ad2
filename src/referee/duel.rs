//! One game between two computer players.

use std::time::Duration;

use jiff::Timestamp;

use super::{Act, Referee};
use crate::grid::{Move, Side};
use crate::model::{Engines, Failure, Forfeit, History, Level, Player, Record, Seat, Seats, Turn};
use crate::search::{Analysis, Limits, Seed, Stop};

pub struct Duel {
    pub record: Record,
    pub work: [Work; 2],
    /// The players have ended on each other's sides, in a swap2.
    pub has_exchanged: bool,
    pub failure: Option<Failure>,
}

/// What one side has spent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub moves: u32,
    pub nodes: u64,
    pub time: Duration,
}

impl std::ops::AddAssign for Work {
    fn add_assign(&mut self, more: Self) {
        *self = Self {
            moves: self.moves + more.moves,
            nodes: self.nodes.saturating_add(more.nodes),
            time: self.time + more.time,
        };
    }
}

/// Plays a game on to its end. `ask` passes a turn to the player who began on a side.
/// Only the time that a player took over its moves is charged to its clock.
pub fn play(
    record: Record,
    limits: Limits,
    mut ask: impl FnMut(Side, &Turn) -> Result<(Move, Analysis), Failure>,
) -> Duel {
    let appoint = if record.game().plays_out_dead_draws { Referee::playing_to_the_end } else { Referee::new };
    let (mut referee, mut work, mut failure) = (appoint(record, Duration::ZERO), [Work::default(); 2], None);
    while !referee.is_over() {
        let side = referee.position().to_move();
        let player = if referee.has_exchanged { !side } else { side };
        let act = match ask(player, &referee.turn(limits)) {
            Ok((mv, Analysis { counts, .. })) => {
                work[player] += Work { moves: 1, nodes: counts.nodes, time: counts.elapsed };
                Act::Move(mv)
            }
            Err(failed) => Act::Forfeit(failure.insert(failed).cause),
        };
        let now = work[0].time + work[1].time;
        if referee.rule(side, act, now).is_err() {
            let _ = referee.rule(side, Act::Forfeit(Forfeit::IllegalMove), now);
        }
    }
    work.rotate_left(referee.has_exchanged.into());
    Duel { record: referee.record, work, has_exchanged: referee.has_exchanged, failure }
}

pub fn between_levels(
    engines: &mut Engines,
    start: History,
    levels: [Level; 2],
    limits: Limits,
    seed: Seed,
    stop: &Stop,
) -> Duel {
    let game = start.game();
    let seats = Seats::new(game, |side| Seat::Computer(levels[side]));
    play(Record::new(start, seats, seed, Timestamp::UNIX_EPOCH), limits, |side, turn| {
        // Neither player may profit from what the other proved.
        engines.of(game).forget();
        engines.player(levels[side]).play(turn, stop, &|_| {})
    })
}
