//! The jobs that find a position to play from.

use std::time::Duration;

use super::{Job, Worker};
use crate::coach::puzzle;
use crate::model::coaching::Puzzle;
use crate::model::{History, NODES_FOR_A_DEAL, Setup};
use crate::search::{Analysis, Budget, Limits, Seed, Verdict};

/// Nobody is kept waiting longer for a start.
const TIME_TO_DEAL: Duration = Duration::from_secs(4);

/// Searches for a start, and says what is proved of it. Its progress is the number that it has tried.
#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub setup: Setup,
    pub seed: Seed,
}

impl Job for Deal {
    type Progress = u64;
    type Output = (History, Verdict);

    fn run(&self, worker: Worker, report: &(dyn Fn(u64) + Sync)) -> Result<(History, Verdict), String> {
        let report = |analysis: &Analysis| report(analysis.counts.nodes);
        let budget = Budget::new(Limits::one_thread(TIME_TO_DEAL), worker.free_the_engine()).reporting_to(&report);
        let dealt = self.setup.game().search_start(self.setup, NODES_FOR_A_DEAL, &mut self.seed.rng(), &budget);
        dealt.map_err(|cause| cause.to_string())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MakePuzzle {
    pub request: puzzle::Request,
}

impl Job for MakePuzzle {
    type Progress = ();
    type Output = Puzzle;

    fn run(&self, worker: Worker, _: &(dyn Fn(()) + Sync)) -> Result<Puzzle, String> {
        self.request.generate(worker.free_the_engine()).map_err(|cause| cause.to_string())
    }
}
