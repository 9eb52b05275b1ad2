//! One game between two computer players.

use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::{Act, Referee};
use crate::grid::{Move, Side};
use crate::model::{Engines, Forfeit, History, Level, Player, Record, Seat, Seats, Turn};
use crate::search::{Analysis, Limits, Seed, Stop};

pub struct Duel {
    pub record: Record,
    /// What each side has searched.
    pub nodes: [u64; 2],
    /// The players have ended on each other's sides, in a swap2.
    pub has_exchanged: bool,
}

/// Plays a game on to its end. `ask` passes a turn to the player who began on a side.
pub fn play(
    record: Record,
    limits: Limits,
    mut ask: impl FnMut(Side, &Turn) -> Result<(Move, Analysis), Forfeit>,
) -> Duel {
    let (mut referee, mut nodes) = (Referee::playing_to_the_end(record, Duration::ZERO), [0; 2]);
    let started = Instant::now();
    while !referee.is_over() {
        let side = referee.position().to_move();
        let player = if referee.has_exchanged { !side } else { side };
        let act = ask(player, &referee.turn(limits)).map_or_else(Act::Forfeit, |(mv, analysis)| {
            nodes[player] += analysis.counts.nodes;
            Act::Move(mv)
        });
        if referee.rule(side, act, started.elapsed()).is_err() {
            let _ = referee.rule(side, Act::Forfeit(Forfeit::IllegalMove), started.elapsed());
        }
    }
    nodes.rotate_left(referee.has_exchanged.into());
    Duel { record: referee.record, nodes, has_exchanged: referee.has_exchanged }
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
