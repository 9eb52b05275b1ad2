//! The jobs of a computer player.

use std::ops::ControlFlow;

use super::{Job, Worker};
use crate::bots::{Computers, Roster};
use crate::coach::survey;
use crate::model::{Position, Reply, Seat, Turn};
use crate::search::{Allowance, Analysis, Evaluation, Limits};
use crate::tournament::{self, Duel, Fixture, Happening, Instance, Lineup, Plan, Played};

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

/// Plays a tournament's games on every core, from one of them on.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayTournament {
    pub plan: Plan,
    pub first: usize,
    pub bots: Roster,
}

pub enum Dispatch {
    Began(Fixture, Box<Duel>),
    Replied(Fixture, Box<Reply>),
    /// These come in the order of the games.
    Ended(Box<Played>),
}

impl Job for PlayTournament {
    type Progress = Dispatch;
    type Output = ();

    fn run(&self, worker: Worker, report: &(dyn Fn(Dispatch) + Sync)) -> Result<(), String> {
        let watch = |fixture, happening: Happening| match happening {
            Happening::Began(duel) => report(Dispatch::Began(fixture, Box::new(duel.clone()))),
            Happening::Replied(reply) => report(Dispatch::Replied(fixture, Box::new(reply.clone()))),
        };
        let take = |played| {
            report(Dispatch::Ended(Box::new(played)));
            ControlFlow::Continue(())
        };
        let lineup = || Computers::new(self.bots.clone());
        let concurrency = (Limits::every_core() / self.plan.limits.threads).max(1);
        let stop = worker.free_the_engine();
        tournament::run_watched(&self.plan, self.first, lineup, concurrency, stop, &watch, take)
            .map_err(|cause| cause.to_string())
    }
}
