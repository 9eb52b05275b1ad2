//! Shares numbered games among threads, and passes their results on in order.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::search::Stop;
use crate::search::cpu::on_threads;

pub struct Schedule<'a> {
    pub numbers: Range<usize>,
    pub threads: usize,
    /// How many games in a row go to one thread.
    pub batch: usize,
    /// A game that it cuts short does not count.
    pub stop: &'a Stop,
}

/// The results that wait until all before them are in.
struct Queue<T, Take> {
    next: usize,
    waiting: BTreeMap<usize, T>,
    take: Take,
    is_closed: bool,
}

impl<T, Take: FnMut(T) -> ControlFlow<()>> Queue<T, Take> {
    fn pass_on(&mut self, skips_gaps: bool) {
        while !self.is_closed
            && let Some(first) = self.waiting.first_entry()
            && (skips_gaps || *first.key() == self.next)
        {
            self.is_closed = (self.take)(first.remove()).is_break();
            self.next += 1;
        }
    }
}

impl Schedule<'_> {
    /// Each thread makes its own `players` once, and then plays with them. `take` can end the run.
    pub fn run<Players, T: Send>(
        &self,
        players: impl Fn() -> Players + Sync,
        play: impl Fn(usize, &mut Players) -> T + Sync,
        take: impl FnMut(T) -> ControlFlow<()> + Send,
    ) {
        let next_batch = AtomicUsize::new(self.numbers.start);
        let queue = Mutex::new(Queue { next: self.numbers.start, waiting: BTreeMap::new(), take, is_closed: false });
        on_threads(self.threads, |_| {
            let mut players = players();
            loop {
                let first = next_batch.fetch_add(self.batch, Relaxed);
                for number in first..first + self.batch {
                    if number >= self.numbers.end {
                        return;
                    }
                    let result = play(number, &mut players);
                    if self.stop.is_raised() {
                        return;
                    }
                    let mut queue = queue.lock().expect("no thread panics");
                    queue.waiting.insert(number, result);
                    queue.pass_on(false);
                    if queue.is_closed {
                        return;
                    }
                }
            }
        });
        // After a stop, the games that were finished still count.
        queue.into_inner().expect("no thread panics").pass_on(true);
    }
}
