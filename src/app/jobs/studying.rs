//! The jobs of the analysis board, slow motion and the facts.

use std::time::Duration;

use super::coaching::BACKGROUND_TIME;
use super::{Job, Worker};
use crate::coach::survey::{self, MoveValues};
use crate::model::Position;
use crate::search::textbook::{Method, Report};
use crate::search::trace::{Recorder, Trace};
use crate::search::{Allowance, Analysis, Budget, Limits, Scope, Seed};

/// For each method that is compared, and for one that is traced.
const METHOD_TIME: Duration = Duration::from_secs(3);

pub enum Explored {
    /// The moves that will each get a value. With none, the search ranks the best few.
    ToSolve(MoveValues),
    Search(Box<Analysis>),
    Values(MoveValues),
}

/// The best line, and then the value of every move.
#[derive(Clone, Debug, PartialEq)]
pub struct Explore {
    pub position: Position,
    pub limits: Limits,
}

impl Job for Explore {
    type Progress = Explored;
    type Output = MoveValues;

    fn run(&self, worker: Worker, report: &(dyn Fn(Explored) + Sync)) -> Result<MoveValues, String> {
        let Self { position, mut limits } = *self;
        let (engine, stop) = worker.engine(position.game());
        let to_solve = engine.moves_to_solve(position);
        report(Explored::ToSolve(survey::pending(to_solve)));
        // With nothing to do afterwards, the search goes on for as long as the player looks.
        if to_solve.is_empty() && !limits.repeatable {
            limits.time = Limits::MAX_TIME;
        }
        limits.repeatable = false;

        let report_search = |analysis: &Analysis| report(Explored::Search(Box::new(analysis.clone())));
        let budget = Budget::new(limits, stop).within(Scope::of_lines(survey::LINES)).reporting_to(&report_search);
        let analysis = engine.analyse(position, position.game().best_level(), Seed(0), &budget);
        report_search(&analysis);
        if to_solve.is_empty() {
            return Ok(survey::of_the_leaders(&analysis));
        }
        let allowance = Allowance::shared(BACKGROUND_TIME, limits.threads);
        Ok(survey::moves(engine, position, allowance, stop, |values| report(Explored::Values(values))))
    }
}

/// Runs every method of search, for its counts.
#[derive(Clone, Debug, PartialEq)]
pub struct CompareMethods {
    pub position: Position,
    pub depth: usize,
}

impl Job for CompareMethods {
    type Progress = (Method, Report);
    type Output = ();

    fn run(&self, worker: Worker, report: &(dyn Fn((Method, Report)) + Sync)) -> Result<(), String> {
        let (engine, stop) = worker.engine(self.position.game());
        // The quickest come first.
        for &method in self.position.game().methods().iter().rev() {
            let budget = Budget::new(Limits::one_thread(METHOD_TIME), stop);
            report((method, engine.search_by(method, self.position, self.depth, &budget)));
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TraceSearch {
    pub position: Position,
    pub method: Method,
    pub depth: usize,
}

impl Job for TraceSearch {
    type Progress = ();
    type Output = (Trace, Report);

    fn run(&self, worker: Worker, _: &(dyn Fn(()) + Sync)) -> Result<(Trace, Report), String> {
        let (engine, stop) = worker.engine(self.position.game());
        let recorder = Recorder::default();
        let budget = Budget::new(Limits::one_thread(METHOD_TIME), stop).traced_by(&recorder);
        let found = engine.search_by(self.method, self.position, self.depth, &budget);
        Ok((recorder.finish(), found))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct FindFacts {
    pub opening: Position,
    pub threads: usize,
    pub with_solutions: bool,
}

impl Job for FindFacts {
    type Progress = ();
    type Output = String;

    fn run(&self, worker: Worker, _: &(dyn Fn(()) + Sync)) -> Result<String, String> {
        let find = self.opening.game().facts.ok_or("nothing is known of this game")?;
        let facts =
            find(self.opening, None, self.threads, worker.free_the_engine()).map_err(|cause| cause.to_string())?;
        Ok(if self.with_solutions { facts.text } else { facts.unspoilt })
    }
}
