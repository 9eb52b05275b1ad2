//! A second try at a move, from a review.

use super::challenge::{Judge, Task};
use super::{Card, Choice};
use crate::app::{Context, Play, Transition};
use crate::model::coaching::Aim;
use crate::model::{History, Record};

struct Retry;

pub fn open(history: History, cx: &mut Context) -> Transition {
    Retry.open(history, Aim::KeepResult, cx)
}

fn play_on(play: &Play, _cx: &mut Context) -> Transition {
    let history = play.record().history.clone().with_preset(0);
    Transition::Play(Box::new(Record { history, assisted: true, ..play.record().clone() }))
}

impl Task for Retry {
    fn card(&self, judge: Judge, play: &Play, _cx: &Context) -> Card {
        Card { title: "Try again".to_owned(), text: judge.goal(play), note: None }
    }

    fn headline(&self, judge: Judge, _play: &Play) -> String {
        judge.praise()
    }

    fn choices(&self, play: &Play, _cx: &Context) -> Vec<Choice> {
        let mut choices = vec![Choice::new("Back to the review", |_, _| Transition::Back)];
        if play.record().outcome().is_none() {
            choices.push(Choice::new("Play on from here", play_on));
        }
        choices
    }
}
