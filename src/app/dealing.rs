//! Finding the start of a game, which can take a search.

use super::jobs::Poll;
use super::jobs::starting::Deal;
use super::screen::Waiting;
use super::{Context, Transition};
use crate::model::{Date, History, Record, Seats, Setup};
use crate::search::Verdict;
use crate::words::sentence;

pub fn game(cx: &mut Context, setup: Setup, seats: Seats) -> Transition {
    deal(Record::new(History::new(setup), seats, cx.new_seed(), cx.timestamp()))
}

/// Opens a game that lacks only its start.
pub fn deal(record: Record) -> Transition {
    let job = Deal { setup: record.history.setup(), seed: record.seed };
    if let Some(history) = job.setup.deal_at_once(&mut job.seed.rng()) {
        return Transition::Play(Box::new(Record { history, ..record }));
    }
    let wait = move |cx: &mut Context| match cx.jobs.poll(job.clone()) {
        Poll::Pending => Waiting::Still,
        Poll::Progress(tried) => Waiting::Tried(tried),
        Poll::Done((history, verdict)) => {
            say_how_fair(verdict, cx);
            let date = Date::Moment(cx.timestamp());
            Waiting::Over(Transition::Play(Box::new(Record { history, date, ..record.clone() })))
        }
        Poll::Failed(cause) => {
            cx.refuse(sentence(cause));
            Waiting::Over(Transition::Stay)
        }
    };
    Transition::Wait("Looking for a start", Box::new(wait))
}

/// `verdict` is on a start that has been searched for.
pub(super) fn say_how_fair(verdict: Verdict, cx: &mut Context) {
    match verdict {
        Verdict::Draw => cx.say("This start is proved to be a draw."),
        Verdict::Unknown => cx.say("No win was found from this start, but it is not proved to be a draw."),
        Verdict::Win(_) | Verdict::Loss(_) => {}
    }
}
