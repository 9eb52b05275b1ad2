//! The review screen: a finished game, stepped through while its moves are judged.

use super::screen::Behaviour;
use super::{Answer, Command, Context, Job, Purpose, Screen, Target, Transition, start};
use crate::coach::review::Review;
use crate::keys::Action;
use crate::search::Standing;
use crate::store::Record;

pub struct Reviewing {
    pub record: Record,
    pub review: Review,
    pub finished: bool,
    /// How many moves are on the board. `None` follows the turning point, until the player takes over.
    chosen: Option<usize>,
}

impl Reviewing {
    pub(super) fn open(record: Record) -> Transition {
        let reviewing = Self { review: Review::blank(&record.history), record, finished: false, chosen: None };
        Transition::Open(Screen::Review(Box::new(reviewing)))
    }

    /// How many moves are on the board. The last of them is the one that is judged.
    pub fn shown(&self) -> usize {
        self.chosen.or_else(|| self.review.turning_point.map(|index| index + 1)).unwrap_or(self.length())
    }

    fn length(&self) -> usize {
        self.record.history.moves().len()
    }

    fn try_again(&mut self, cx: &mut Context) -> Transition {
        self.chosen = Some(self.shown());
        let before = self.shown().saturating_sub(1);
        if self.review.findings[before].verdict.standing() == Standing::Loss {
            cx.refuse("The game was already lost here, so no move is better. Step back to where it was not.");
            return Transition::Stay;
        }
        start::challenge(cx, self.record.history.truncated(before), Purpose::Retry)
    }
}

impl Behaviour for Reviewing {
    fn commands(&self) -> Vec<Command> {
        let others = [
            (Action::Choose, "try again here"),
            (Action::TurningPoint, "turning point"),
            (Action::Analyse, "analyse"),
            (Action::Back, "back"),
        ];
        [Command::arrows("step"), Command::list(others)].concat()
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Left | Action::Up => self.chosen = Some(self.shown().saturating_sub(1)),
            Action::Right | Action::Down => self.chosen = Some((self.shown() + 1).min(self.length())),
            Action::TurningPoint if self.review.turning_point.is_none() => {
                cx.say("No move has been proved to change the result.")
            }
            Action::TurningPoint => self.chosen = None,
            Action::Choose => return self.try_again(cx),
            Action::Analyse => {
                let mut history = self.record.history.clone().with_preset(0);
                (self.shown()..self.length()).for_each(|_| _ = history.undo());
                return start::analysis(cx, history);
            }
            Action::Back => return Transition::Back,
            _ => {}
        }
        Transition::Stay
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

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        match answer {
            Answer::Reviewed { review, finished } => {
                self.review = review;
                self.finished = finished;
            }
            Answer::Failed(cause) => {
                self.finished = true;
                cx.warn(&format!("The review failed: {cause}."));
            }
            _ => {}
        }
        Transition::Stay
    }
}
