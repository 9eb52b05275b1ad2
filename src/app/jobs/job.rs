//! A job with the types of its answers, and the same with those types hidden, to pass between threads.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use crate::bots::Computers;
use crate::model::{Engine, Game};
use crate::search::Stop;

/// Two jobs that are equal are the same question, so the one that is running goes on.
pub trait Job: Debug + PartialEq + Send + Sync + 'static {
    type Progress: Send + 'static;
    type Output: Send + 'static;

    /// An error is a cause that can be shown to the player.
    fn run(&self, worker: Worker, report: &(dyn Fn(Self::Progress) + Sync)) -> Result<Self::Output, String>;
}

/// What is new of a job.
pub enum Poll<J: Job> {
    Pending,
    Progress(J::Progress),
    Done(J::Output),
    Failed(String),
}

/// What a job has to work with.
pub struct Worker<'a> {
    pub computers: &'a mut Computers,
    pub stop: &'a Stop,
}

impl<'a> Worker<'a> {
    pub fn engine(self, game: Game) -> (&'a mut dyn Engine, &'a Stop) {
        (self.computers.engines().of(game), self.stop)
    }

    /// For a job that brings tables of its own.
    pub fn free_the_engine(self) -> &'a Stop {
        self.computers.engines().release();
        self.stop
    }
}

#[derive(Clone, Debug)]
pub struct AnyJob(Arc<dyn Erased>);

#[derive(Debug)]
pub enum Answer {
    Progress(Box<dyn Any + Send>),
    Done(Box<dyn Any + Send>),
    Failed(String),
}

trait Erased: Any + Debug + Send + Sync {
    fn answer(&self, worker: Worker, report: &(dyn Fn(Answer) + Sync)) -> Answer;
}

impl<J: Job> Erased for J {
    fn answer(&self, worker: Worker, report: &(dyn Fn(Answer) + Sync)) -> Answer {
        match self.run(worker, &|progress| report(Answer::Progress(Box::new(progress)))) {
            Ok(output) => Answer::Done(Box::new(output)),
            Err(cause) => Answer::Failed(cause),
        }
    }
}

impl AnyJob {
    pub(super) fn new(job: impl Job) -> Self {
        Self(Arc::new(job))
    }

    pub fn downcast<J: Job>(&self) -> Option<&J> {
        (self.0.as_ref() as &dyn Any).downcast_ref()
    }

    /// Passes what it has so far to `report`, and returns the last answer.
    pub fn run(&self, computers: &mut Computers, stop: &Stop, report: &(dyn Fn(Answer) + Sync)) -> Answer {
        self.0.answer(Worker { computers, stop }, report)
    }
}

impl Answer {
    pub(super) fn of<J: Job>(self) -> Poll<J> {
        const MATCHED: &str = "an answer has the ticket of its own job";
        match self {
            Self::Progress(progress) => Poll::Progress(*progress.downcast().expect(MATCHED)),
            Self::Done(output) => Poll::Done(*output.downcast().expect(MATCHED)),
            Self::Failed(cause) => Poll::Failed(cause),
        }
    }
}
