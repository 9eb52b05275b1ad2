//! A position in which the player once blundered. It comes back until it is solved with no help.

use super::challenge::{self, Judge, Task};
use super::{Card, Choice, puzzle};
use crate::app::{Context, Play, Transition};
use crate::keys::Action;
use crate::model::coaching::Aim;
use crate::model::{Game, History, Position, Setup};
use crate::store::{Change, MistakeFate};

struct Mistake;

pub fn open(game: Game, cx: &mut Context) -> Transition {
    match cx.progress_in(game).next_mistakes.first() {
        Some(&position) => pose(position, cx),
        None => {
            cx.say("No mistake is waiting. The moves that cost you a game come back here.");
            Transition::Stay
        }
    }
}

pub fn pose(position: Position, cx: &mut Context) -> Transition {
    Mistake.open(History::new(Setup::given(position)), Aim::KeepResult, cx)
}

/// The one that has waited longest, other than the one on the board.
fn next_after(play: &Play, cx: &Context) -> Option<Position> {
    cx.progress_in(play.record().game()).next_mistakes.into_iter().find(|&position| position != play.posed())
}

fn is_clean(judge: Judge, play: &Play) -> bool {
    judge.slips == 0 && !play.record().assisted
}

impl Task for Mistake {
    const ACTIONS: &[Action] = &[Action::Skip];

    fn act(&self, _skip: Action, play: &Play, cx: &mut Context) -> Transition {
        self.note_a_miss(play, cx);
        match next_after(play, cx) {
            Some(position) => pose(position, cx),
            None => {
                cx.say("No other mistake is waiting.");
                Transition::Stay
            }
        }
    }

    fn note_a_miss(&self, play: &Play, cx: &mut Context) {
        cx.advance(Change::Mistake(play.posed(), MistakeFate::Missed));
    }

    fn note_the_solution(&self, judge: Judge, play: &Play, cx: &mut Context) {
        let fate = if is_clean(judge, play) { MistakeFate::Solved } else { MistakeFate::Missed };
        cx.advance(Change::Mistake(play.posed(), fate));
    }

    fn card(&self, judge: Judge, play: &Play, cx: &Context) -> Card {
        Card {
            title: format!("Your mistakes · {} left", cx.progress_in(play.record().game()).mistakes),
            text: judge.goal(play).map(|goal| format!("You went wrong here. {goal}")),
            note: None,
        }
    }

    fn headline(&self, judge: Judge, play: &Play) -> String {
        if is_clean(judge, play) {
            judge.praise()
        } else {
            "Right. It comes back until you find it unaided.".to_owned()
        }
    }

    fn choices(&self, play: &Play, cx: &Context) -> Vec<Choice> {
        let next = match next_after(play, cx) {
            Some(position) => Choice::new("Next mistake", move |_, cx| pose(position, cx)),
            None => puzzle::choice("A puzzle"),
        };
        vec![next, challenge::see_why()]
    }
}
