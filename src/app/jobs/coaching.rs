//! The coach's jobs.

use std::time::Duration;

use super::{Job, Worker};
use crate::coach::challenge::{self, Ruling};
use crate::coach::hint::{self, Hint};
use crate::coach::review::Review;
use crate::coach::sharpness::Sharpness;
use crate::coach::survey::{self, MoveValues};
use crate::coach::why::Why;
use crate::grid::Move;
use crate::model::coaching::Aim;
use crate::model::{History, Illegal, Position};
use crate::search::{Allowance, Analysis, Budget, Limits, Seed};

/// Overlays and reviews fill in while the player reads, so they can take their time.
pub const BACKGROUND_TIME: Duration = Duration::from_secs(20);

#[derive(Clone, Debug, PartialEq)]
pub struct FindHint {
    pub position: Position,
    /// The moves that are left to win in, if that is the task.
    pub win_in: Option<u8>,
    pub seed: Seed,
    pub limits: Limits,
}

impl Job for FindHint {
    type Progress = ();
    type Output = Hint;

    fn run(&self, worker: Worker, _: &(dyn Fn(()) + Sync)) -> Result<Hint, String> {
        let (engine, stop) = worker.engine(self.position.game());
        let on_time = self
            .win_in
            .and_then(|moves| hint::for_a_win_in(engine, self.position, moves, &Budget::counting(u64::MAX, stop)));
        on_time
            .or_else(|| hint::find(engine, self.position, self.seed, &Budget::new(self.limits, stop)))
            .ok_or_else(|| Illegal::GameOver.to_string())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ValueMoves {
    pub position: Position,
    pub threads: usize,
}

impl Job for ValueMoves {
    type Progress = MoveValues;
    type Output = MoveValues;

    fn run(&self, worker: Worker, report: &(dyn Fn(MoveValues) + Sync)) -> Result<MoveValues, String> {
        let (engine, stop) = worker.engine(self.position.game());
        let allowance = Allowance::shared(BACKGROUND_TIME, self.threads);
        Ok(survey::moves(engine, self.position, allowance, stop, report))
    }
}

/// Whether a move in a puzzle is right.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckMove {
    pub position: Position,
    pub mv: Move,
    pub aim: Aim,
}

impl Job for CheckMove {
    type Progress = ();
    type Output = Ruling;

    fn run(&self, worker: Worker, _: &(dyn Fn(()) + Sync)) -> Result<Ruling, String> {
        let (engine, stop) = worker.engine(self.position.game());
        Ok(challenge::rule(engine, self.position, self.mv, self.aim, stop))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewGame {
    pub history: History,
    pub allowance: Allowance,
}

impl Job for ReviewGame {
    type Progress = Review;
    type Output = Review;

    fn run(&self, worker: Worker, report: &(dyn Fn(Review) + Sync)) -> Result<Review, String> {
        Ok(Review::work(&self.history, self.allowance, worker.free_the_engine(), report))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explain {
    pub position: Position,
    pub threads: usize,
}

impl Job for Explain {
    type Progress = Why;
    type Output = Why;

    fn run(&self, worker: Worker, report: &(dyn Fn(Why) + Sync)) -> Result<Why, String> {
        let (engine, stop) = worker.engine(self.position.game());
        let limits = Limits { time: BACKGROUND_TIME, threads: self.threads, repeatable: false };
        Ok(Why::work(engine, self.position, &Budget::new(limits, stop), |why: &Why| report(why.clone())))
    }
}

/// There is no answer from an engine that does not solve single moves.
#[derive(Clone, Debug, PartialEq)]
pub struct MeasureSharpness {
    pub position: Position,
}

impl Job for MeasureSharpness {
    type Progress = ();
    type Output = Option<Sharpness>;

    fn run(&self, worker: Worker, _: &(dyn Fn(()) + Sync)) -> Result<Option<Sharpness>, String> {
        let (engine, stop) = worker.engine(self.position.game());
        let can_tell = !engine.moves_to_solve(self.position).is_empty();
        Ok(can_tell.then(|| Sharpness::of(engine, self.position, stop)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct FindPar {
    pub position: Position,
}

impl Job for FindPar {
    type Progress = ();
    type Output = Analysis;

    fn run(&self, worker: Worker, _: &(dyn Fn(()) + Sync)) -> Result<Analysis, String> {
        let (engine, stop) = worker.engine(self.position.game());
        // The panel shows what this search costs, so it starts from nothing.
        engine.forget();
        let level = self.position.game().best_level();
        Ok(engine.analyse(self.position, level, Seed(0), &Budget::counting(u64::MAX, stop)))
    }
}
