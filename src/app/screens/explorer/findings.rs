//! What the engine has found of the position on the analysis board.

use crate::app::Context;
use crate::app::jobs::Poll;
use crate::app::jobs::playing::Think;
use crate::app::jobs::studying::{Explore, Explored};
use crate::coach::survey::{self, MoveValues};
use crate::model::{Position, Record, Seat, Turn};
use crate::search::Analysis;
use crate::tournament::Instance;

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub analysis: Option<Analysis>,
    pub values: MoveValues,
    pub finished: bool,
    /// The engine ranks its best few moves, and does not value each. That holds from one position to the next.
    pub has_leaders: bool,
}

impl Findings {
    pub(super) fn forget(&mut self) {
        *self = Self { has_leaders: self.has_leaders, ..Self::default() };
    }

    pub(super) fn ask_the_coach(&mut self, position: Position, cx: &mut Context) {
        let job = Explore { position, limits: cx.limits() };
        match cx.jobs.poll(job) {
            Poll::Pending => {}
            Poll::Progress(Explored::ToSolve(pending)) => {
                if position.outcome().is_none() {
                    self.has_leaders = pending.is_empty();
                }
                self.values = pending;
            }
            Poll::Progress(Explored::Search(analysis)) => self.take(*analysis),
            Poll::Progress(Explored::Values(values)) => self.values = values,
            Poll::Done(values) => {
                self.values = values;
                self.finished = true;
            }
            Poll::Failed(cause) => self.fail(&cause, cx),
        }
    }

    pub(super) fn ask_a_player(&mut self, seat: Seat, record: &Record, cx: &mut Context) {
        let history = record.history.truncated(record.history.moves().len());
        let job = Think { seat, instance: Instance::First, turn: Turn::new(history, cx.limits(), record.seed) };
        match cx.jobs.poll(job) {
            Poll::Pending => {}
            Poll::Progress(analysis) => self.take(analysis),
            Poll::Done(Ok((_, analysis))) => {
                self.analysis = Some(analysis);
                self.values.clear();
                self.finished = true;
            }
            Poll::Done(Err(failure)) => self.fail(&format!("the bot {}", failure.what), cx),
            Poll::Failed(cause) => self.fail(&cause, cx),
        }
    }

    fn take(&mut self, analysis: Analysis) {
        if !analysis.leaders.is_empty() {
            self.values = survey::of_the_leaders(&analysis);
        }
        self.analysis = Some(analysis);
    }

    fn fail(&mut self, cause: &str, cx: &mut Context) {
        self.finished = true;
        cx.warn(&format!("The analysis failed: {cause}."));
    }
}
