//! Plays a plan's games, several at a time.

use std::ops::ControlFlow;

use jiff::Timestamp;

use super::schedule::Schedule;
use super::{Duel, Fixture, Lineup, Plan};
use crate::grid::Side;
use crate::model::{NoStart, Outcome, Reply, Turn};
use crate::search::Stop;

pub struct Played {
    pub fixture: Fixture,
    pub duel: Duel,
}

impl Played {
    /// Places among the plan's players, by the side on which each ended.
    pub fn players(&self) -> [usize; 2] {
        Side::BOTH.map(|side| self.fixture.players[self.duel.player_on(side)])
    }

    /// A place among the plan's players.
    pub fn winner(&self) -> Option<usize> {
        match self.duel.record().outcome() {
            Some(Outcome::Won(side)) => Some(self.players()[side]),
            _ => None,
        }
    }
}

/// `take` gets the games in their order, and can end the run. So does a start that cannot be found.
pub fn run<L: Lineup>(
    plan: &Plan,
    lineup: impl Fn() -> L + Sync,
    concurrency: usize,
    stop: &Stop,
    take: impl FnMut(Played) -> ControlFlow<()> + Send,
) -> Result<(), NoStart> {
    run_watched(plan, 0, lineup, concurrency, stop, &|_, _| {}, take)
}

/// What happens in a game before it ends.
pub enum Happening<'a> {
    Began(&'a Duel),
    Replied(&'a Reply),
}

type Watcher<'a> = &'a (dyn Fn(Fixture, Happening) + Sync);

/// The same from the game with the number `first` on, with someone who is told of each move.
pub fn run_watched<L: Lineup>(
    plan: &Plan,
    first: usize,
    lineup: impl Fn() -> L + Sync,
    concurrency: usize,
    stop: &Stop,
    watch: Watcher,
    mut take: impl FnMut(Played) -> ControlFlow<()> + Send,
) -> Result<(), NoStart> {
    let threads = concurrency.min(plan.length());
    // A thread plays both games of a start if there are enough, which saves starting the bots again.
    let batch = if plan.length() >= threads * plan.legs() { plan.legs() } else { 1 };
    let schedule = Schedule { numbers: first..plan.length(), threads, batch, stop };
    let mut result = Ok(());
    let take_or_fail = |played| match played {
        Ok(played) => take(played),
        Err(cause) => {
            result = Err(cause);
            ControlFlow::Break(())
        }
    };
    schedule.run(lineup, |number, lineup| play(plan, plan.fixture(number), lineup, stop, watch), take_or_fail);
    result
}

fn play(
    plan: &Plan,
    fixture: Fixture,
    lineup: &mut impl Lineup,
    stop: &Stop,
    watch: Watcher,
) -> Result<Played, NoStart> {
    let mut duel = plan.duel(fixture, plan.deal(fixture, stop)?, Timestamp::now());
    lineup.new_game();
    watch(fixture, Happening::Began(&duel));
    duel.play_out(&mut |player: Side, turn: &Turn| {
        let reply = lineup.play(plan.seat(fixture, player), fixture.instance(player), turn, stop, &|_| {});
        watch(fixture, Happening::Replied(&reply));
        reply
    });
    Ok(Played { fixture, duel })
}
