//! Plays a plan's games, several at a time.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use jiff::Timestamp;

use super::{Fixture, Plan};
use crate::bots::{Roster, Stable, Stall};
use crate::model::NoStart;
use crate::referee::duel::{self, Duel};
use crate::search::cpu::on_threads;
use crate::search::{Budget, Limits, Stop};

const TIME_TO_DEAL: Duration = Duration::from_secs(60);

pub struct Played {
    pub number: usize,
    /// Places among the players, by the side on which each ended.
    pub players: [usize; 2],
    pub duel: Duel,
}

/// The games that are over, until all before them are.
struct Queue<Take> {
    next: usize,
    waiting: BTreeMap<usize, Played>,
    take: Take,
    is_closed: bool,
}

impl<Take: FnMut(Played) -> ControlFlow<()>> Queue<Take> {
    fn pass_on(&mut self, is_last_call: bool) {
        while let Some(first) =
            self.waiting.first_entry().filter(|first| !self.is_closed && (is_last_call || *first.key() == self.next))
        {
            self.is_closed = (self.take)(first.remove()).is_break();
            self.next += 1;
        }
    }
}

/// `take` gets the games in their order, and can end the run. A game that is stopped does not count.
pub fn run(
    plan: &Plan,
    roster: &Roster,
    concurrency: usize,
    stop: &Stop,
    take: impl FnMut(Played) -> ControlFlow<()> + Send,
) -> Result<(), NoStart> {
    let (next, queue) =
        (AtomicUsize::new(0), Mutex::new(Queue { next: 0, waiting: BTreeMap::new(), take, is_closed: false }));
    let threads = concurrency.min(plan.length());
    // A thread plays both games of a start if there are enough, which saves starting the bots again.
    let batch = if plan.length() >= threads * plan.legs() { plan.legs() } else { 1 };
    let work = |_| {
        let mut stable = Stable::new(roster.clone());
        let numbers = std::iter::repeat_with(|| next.fetch_add(batch, Relaxed)).flat_map(|first| first..first + batch);
        for number in numbers.take_while(|&number| number < plan.length()) {
            let played =
                play(plan, plan.fixture(number), &mut stable, stop).inspect_err(|_| next.store(plan.length(), Relaxed));
            if stop.is_raised() {
                break;
            }
            let queue = &mut *queue.lock().expect("no thread panics");
            queue.waiting.insert(number, played?);
            queue.pass_on(false);
            if queue.is_closed {
                break;
            }
        }
        Ok(())
    };
    let results = on_threads(threads, work);
    queue.into_inner().expect("no thread panics").pass_on(true);
    results.into_iter().collect()
}

fn play(plan: &Plan, fixture: Fixture, stable: &mut Stable, stop: &Stop) -> Result<Played, NoStart> {
    let deal =
        || plan.setup.deal(&mut plan.start_seed(fixture).rng(), &Budget::new(Limits::one_thread(TIME_TO_DEAL), stop));
    let record = plan.record(fixture, plan.start_at_once(fixture).map_or_else(deal, Ok)?, Timestamp::now());
    let Fixture { number, mut players, .. } = fixture;
    stable.forget();
    let duel = duel::play(record, plan.limits, |side, turn| {
        let stall = if players[side] < players[!side] { Stall::One } else { Stall::Other };
        stable.play(plan.players[players[side]], stall, turn, stop, &|_| {})
    });
    players.rotate_left(duel.has_exchanged.into());
    Ok(Played { number, players, duel })
}
