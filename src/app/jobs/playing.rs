//! The jobs of a computer player.

use super::{Job, Worker};
use crate::coach::survey;
use crate::model::{Position, Reply, Seat, Turn};
use crate::search::{Allowance, Analysis, Evaluation};
use crate::tournament::{Instance, Lineup};

/// Starts the bots among some seats, to see that they can.
#[derive(Clone, Debug, PartialEq)]
pub struct StartBots {
    pub seats: Vec<Seat>,
    pub opening: Position,
    pub threads: usize,
}

impl Job for StartBots {
    type Progress = ();
    type Output = ();

    fn run(&self, worker: Worker, _: &(dyn Fn(()) + Sync)) -> Result<(), String> {
        worker
            .computers
            .start_bots(&self.seats, self.opening, self.threads, worker.stop)
            .map_err(|cause| cause.to_string())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Think {
    pub seat: Seat,
    pub instance: Instance,
    pub turn: Turn,
}

impl Job for Think {
    type Progress = Analysis;
    type Output = Reply;

    fn run(&self, worker: Worker, report: &(dyn Fn(Analysis) + Sync)) -> Result<Reply, String> {
        let report = |analysis: &Analysis| report(analysis.clone());
        Ok(worker.computers.play(self.seat, self.instance, &self.turn, worker.stop, &report))
    }
}

/// Who stands better, for the answer to a draw offer.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluate {
    pub position: Position,
    pub allowance: Allowance,
}

impl Job for Evaluate {
    type Progress = ();
    type Output = Evaluation;

    fn run(&self, worker: Worker, _: &(dyn Fn(()) + Sync)) -> Result<Evaluation, String> {
        let (engine, stop) = worker.engine(self.position.game());
        let appraisals = survey::positions(engine, &[self.position], self.allowance, stop, |_| {});
        Ok(appraisals[0].evaluation())
    }
}
