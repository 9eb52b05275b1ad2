//! Keeps the worker on the job that is wanted, and hands its answers to whoever wants it.

use super::{Answer, AnyJob, Job, Poll};

/// Numbers the jobs, so that an answer to a question that is no longer asked can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

/// What the worker is told.
#[derive(Clone, Debug)]
pub enum Order {
    /// Takes the place of any job that is running.
    Start(Ticket, AnyJob),
    Stop,
    /// The running job is to answer now.
    Hurry,
}

#[derive(Default)]
pub struct Scheduler {
    running: Option<AnyJob>,
    ticket: Ticket,
    wanted: Wanted,
    answer: Option<Answer>,
}

/// What has been polled in this round.
#[derive(Default)]
enum Wanted {
    #[default]
    Nothing,
    Running,
    Another(AnyJob),
}

impl Scheduler {
    /// Only one job runs at a time: the first that is polled in a round. So poll the most urgent first.
    pub fn poll<J: Job>(&mut self, job: J) -> Poll<J> {
        if !matches!(self.wanted, Wanted::Nothing) {
            return Poll::Pending;
        }
        if self.running.as_ref().and_then(AnyJob::downcast) != Some(&job) {
            self.wanted = Wanted::Another(AnyJob::new(job));
            return Poll::Pending;
        }
        self.wanted = Wanted::Running;
        self.answer.take().map_or(Poll::Pending, Answer::of)
    }

    /// An answer with an old ticket is dropped.
    pub fn begin_a_round(&mut self, answer: Option<(Ticket, Answer)>) {
        self.wanted = Wanted::Nothing;
        self.answer = answer.filter(|(ticket, _)| *ticket == self.ticket).map(|(_, answer)| answer);
    }

    /// What the worker has to be told, after a round.
    pub fn order(&mut self) -> Option<Order> {
        match std::mem::take(&mut self.wanted) {
            Wanted::Running => None,
            Wanted::Nothing => self.running.take().map(|_| Order::Stop),
            Wanted::Another(job) => {
                self.ticket.0 += 1;
                self.running = Some(job.clone());
                Some(Order::Start(self.ticket, job))
            }
        }
    }
}
