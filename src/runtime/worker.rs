//! The thread on which the computer thinks.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, Sender};

use super::{Message, platform};
use crate::app::Event;
use crate::app::jobs::{Answer, AnyJob, Order, Ticket};
use crate::bots::{Computers, Roster, TIME_TO_END};
use crate::search::Stop;

/// The thread is never joined, so quitting does not wait for a search.
pub struct Worker {
    jobs: Sender<(Ticket, AnyJob, Stop)>,
    stop: Stop,
    has_bots: Arc<AtomicBool>,
    /// Nothing is sent on it. It closes once the bots have ended.
    ending: Receiver<()>,
}

impl Worker {
    pub fn spawn(answers: Sender<Message>, roster: Roster) -> Self {
        let (jobs, queue) = mpsc::channel::<(Ticket, AnyJob, Stop)>();
        let has_bots = Arc::<AtomicBool>::default();
        let (ended, ending) = mpsc::channel();
        let tells_of_bots = Arc::clone(&has_bots);
        std::thread::spawn(move || {
            platform::lower_priority();
            let mut computers = Computers::new(roster);
            while let Ok(oldest) = queue.recv() {
                // Each job takes the place of those before it.
                let (ticket, job, stop) = queue.try_iter().last().unwrap_or(oldest);
                let report = |answer| drop(answers.send(Message::App(Event::Answer(ticket, answer))));
                report(guarded(&mut computers, |computers| {
                    fail_if_a_test_asks();
                    job.run(computers, &stop, &report)
                }));
                tells_of_bots.store(computers.has_bots(), Relaxed);
            }
            computers.dismiss_the_bots();
            drop(ended);
        });
        Self { jobs, stop: Stop::default(), has_bots, ending }
    }

    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Start(ticket, job) => {
                self.stop.raise();
                self.stop = Stop::default();
                let _ = self.jobs.send((ticket, job, self.stop.clone()));
            }
            Order::Stop => self.stop.raise(),
            Order::Hurry => self.stop.hurry(),
        }
    }

    /// Gives any bots their time to end.
    pub fn close(self) {
        drop(self.jobs);
        if self.has_bots.load(Relaxed) {
            let _ = self.ending.recv_timeout(TIME_TO_END);
        }
    }
}

/// In a debug build, lets a test see the first job fail on a real terminal.
fn fail_if_a_test_asks() {
    static HAS_FAILED: AtomicBool = AtomicBool::new(false);
    if cfg!(debug_assertions) && std::env::var_os("FILETTO_TEST_PANIC").is_some() && !HAS_FAILED.swap(true, Relaxed) {
        panic!("a fault that a test asked for");
    }
}

/// A fault in a player becomes an answer. Its table may be half written, so the next job gets a new one.
fn guarded(computers: &mut Computers, work: impl FnOnce(&mut Computers) -> Answer) -> Answer {
    catch_unwind(AssertUnwindSafe(|| work(computers))).unwrap_or_else(|_| {
        computers.reset();
        Answer::Failed("an internal error, which the log describes".to_owned())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_answer() {
        assert!(matches!(guarded(&mut Computers::default(), |_| panic!("a fault in a player")), Answer::Failed(_)));
    }
}
