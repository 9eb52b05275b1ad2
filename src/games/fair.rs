//! Fair starts: a few stones already placed, after which neither side is known to force a win.

use rand::seq::{IndexedRandom, IteratorRandom};

use crate::grid::Mirror;
use crate::model::{History, NoStart, Position, Setup, notation};
use crate::search::{Budget, Rng, Verdict};

/// One of these move lists, in one of these mirrors.
pub fn listed(setup: Setup, starts: &[&str], mirrors: impl Iterator<Item = Mirror>, rng: &mut Rng) -> Option<History> {
    let start = notation::parse(setup, starts.choose(rng)?).expect("a test reads the lists");
    start.mirrored_start(mirrors.choose(rng)?)
}

/// The move lists of a file that `filetto fair-starts` made.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.starts_with('#'))
}

/// How a game judges whether random stones make a fair start.
pub trait FairnessTest {
    /// A board that has no fair start must not be searched for ever.
    const MOST_TRIES: u64;

    fn stones(&self, rng: &mut Rng) -> usize;

    /// What is proved of a position, if it is fair.
    fn verdict_if_fair(&mut self, position: Position, rng: &mut Rng, budget: &Budget) -> Option<Verdict>;
}

/// Scatters stones until they are fair, with so many nodes for each try.
pub fn search<T: FairnessTest>(
    mut test: T,
    setup: Setup,
    nodes: u64,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<(History, Verdict), NoStart> {
    let mut tried = 0;
    while tried < T::MOST_TRIES && budget.spend(1).is_ok() {
        tried += 1;
        let Some(start) = scatter(setup, test.stones(rng), rng) else { continue };
        let verdict = test.verdict_if_fair(start.position(), rng, &Budget::counting(nodes, &budget.stop));
        // A search that was cut short has not looked hard enough for a win.
        if let Some(verdict) = verdict
            && !budget.stop.is_raised()
        {
            return Ok((start.frozen(), verdict));
        }
    }
    Err(NoStart::NotFound { start: setup.start, board: setup.parameters(), tried })
}

fn scatter(setup: Setup, stones: usize, rng: &mut Rng) -> Option<History> {
    let mut start = History::new(setup);
    for _ in 0..stones {
        start.play(start.position().legal_moves().iter().choose(rng)?).ok()?;
    }
    start.position().outcome().is_none().then_some(start)
}
