//! Offers of a draw or a take-back: the computer's answer, and care that a yes goes to the offer that was read.

use std::time::Duration;

use crate::app::jobs::Poll;
use crate::app::jobs::playing::Evaluate;
use crate::app::play::computer;
use crate::app::{Context, Play};
use crate::grid::Side;
use crate::referee::{Act, Offer};
use crate::search::{Allowance, Evaluation, Standing};

/// A yes that comes sooner than this after one offer has given way to another was meant for the first.
const TIME_TO_READ: Duration = Duration::from_secs(1);
const TIME_TO_CONSIDER: Duration = Duration::from_millis(500);
/// With no proof, the computer takes a draw if it expects less than this.
const CHANCE_TO_PLAY_ON: f64 = 0.45;

#[derive(Default)]
pub struct Offers {
    standing: Option<(Side, Offer)>,
    /// The last offer that has gone, and when it went.
    withdrawn: Option<(Offer, Duration)>,
}

impl Offers {
    pub fn watch(&mut self, standing: Option<(Side, Offer)>, now: Duration) {
        if let Some((_, gone)) = self.standing
            && standing != self.standing
        {
            self.withdrawn = Some((gone, now));
        }
        self.standing = standing;
    }

    pub fn is_unread(&self, offer: Offer, now: Duration) -> bool {
        self.withdrawn.is_some_and(|(gone, at)| gone != offer && now < at + TIME_TO_READ)
    }
}

/// It grants a take-back at once. A draw takes a look at the board.
pub fn let_the_computer_answer(play: &mut Play, cx: &mut Context) {
    let Some((by, offer)) = play.referee.offer() else { return };
    let side = !by;
    if play.record().seats.computer(side).is_none() {
        return;
    }
    if offer == Offer::Takeback {
        return play.submit(side, Act::Accept(offer), cx);
    }
    let allowance = Allowance::shared(TIME_TO_CONSIDER, cx.limits().threads);
    match cx.jobs.poll(Evaluate { position: play.position(), allowance }) {
        Poll::Pending | Poll::Progress(()) => return,
        Poll::Done(evaluation) if wants_a_draw(evaluation, side == play.position().to_move()) => {
            play.submit(side, Act::Accept(offer), cx);
        }
        Poll::Done(_) => {
            play.submit(side, Act::Decline, cx);
            cx.say(format!("{} plays on: it thinks that it can win.", play.name_of(side)));
        }
        Poll::Failed(cause) => {
            play.submit(side, Act::Decline, cx);
            computer::failed(&cause, play, cx);
        }
    }
    play.keep_time(cx);
}

/// The evaluation is for the side to move.
fn wants_a_draw(evaluation: Evaluation, is_to_move: bool) -> bool {
    let own_chance = evaluation.chance().map(|chance| if is_to_move { chance } else { chance.reversed() });
    evaluation.verdict().standing() == Standing::Draw
        || own_chance.is_some_and(|chance| chance.value() < CHANCE_TO_PLAY_ON)
}
