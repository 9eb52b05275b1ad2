//! The review screen: a finished game, stepped through while its moves are judged.

use super::screen::Behaviour;
use super::{Answer, Command, Context, Job, Purpose, Step, Target, start};
use crate::coach::review::Review;
use crate::engines::Standing;
use crate::store::{Action, Record};

pub struct Reviewing {
    pub record: Record,
    pub review: Review,
    pub finished: bool,
    /// How many moves are on the board. `None` follows the turning point, until the player takes over.
    chosen: Option<usize>,
}

impl Reviewing {
    pub(super) fn new(record: Record) -> Self {
        Self { review: Review::new(record.history.clone()), record, finished: false, chosen: None }
    }

    /// How many moves are on the board. The last of them is the one that is judged.
    pub fn shown(&self) -> usize {
        self.chosen.or_else(|| self.review.turning_point().map(|index| index + 1)).unwrap_or(self.length())
    }

    fn length(&self) -> usize {
        self.record.history.moves().len()
    }

    fn try_again(&mut self, cx: &mut Context) -> Step {
        self.chosen = Some(self.shown());
        let before = self.shown().saturating_sub(1);
        if self.review.findings[before].verdict.standing() == Standing::Loss {
            cx.refuse("The game was already lost here, so no move is better. Step back to where it was not.");
            return Step::Stay;
        }
        start::challenge(cx, self.record.history.truncated(before), Purpose::Retry)
    }
}

impl Behaviour for Reviewing {
    fn commands(&self) -> Vec<Command> {
        let others =
            [(Action::Choose, "try again here"), (Action::TurningPoint, "turning point"), (Action::Back, "back")];
        [Command::arrows("step"), Command::list(others)].concat()
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Step {
        match action {
            Action::Left | Action::Up => self.chosen = Some(self.shown().saturating_sub(1)),
            Action::Right | Action::Down => self.chosen = Some((self.shown() + 1).min(self.length())),
            Action::TurningPoint if self.review.turning_point().is_none() => {
                cx.say("No move has been proved to change the result.")
            }
            Action::TurningPoint => self.chosen = None,
            Action::Choose => return self.try_again(cx),
            Action::Back => return Step::Back,
            _ => {}
        }
        Step::Stay
    }

    fn point(&mut self, target: Target, click: bool, _cx: &mut Context) -> bool {
        if let (Target::Item(count), true) = (target, click) {
            self.chosen = Some(count.min(self.length()));
        }
        false
    }

    fn job(&self, cx: &Context) -> Option<Job> {
        (!self.finished).then(|| Job::Review { history: self.record.history.clone(), threads: cx.limits().threads })
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Step {
        match answer {
            Answer::Findings { findings, finished } => (self.review.findings, self.finished) = (findings, finished),
            Answer::Failed(cause) => {
                self.finished = true;
                cx.warn(&format!("The review failed: {cause}."));
            }
            _ => {}
        }
        Step::Stay
    }
}
