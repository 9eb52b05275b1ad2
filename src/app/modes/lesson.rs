//! One exercise of a game's lesson.

use super::challenge::{Judge, Task};
use super::{Card, Choice};
use crate::app::{Context, Play, Transition, dealing};
use crate::coach::lesson::Lesson;
use crate::model::{Seats, Setup};
use crate::store::Change;

pub fn open(lesson: Lesson, cx: &mut Context) -> Transition {
    lesson.open(lesson.history(), lesson.exercise().aim, cx)
}

impl Task for Lesson {
    fn note_the_solution(&self, _judge: Judge, _play: &Play, cx: &mut Context) {
        cx.advance(Change::Lesson(self.next().unwrap_or(Self::first(self.game))));
    }

    fn card(&self, _judge: Judge, _play: &Play, _cx: &Context) -> Card {
        Card {
            title: format!("{} of {}: {}", self.index + 1, self.game.lesson.len(), self.exercise().title),
            text: Some(self.exercise().text.to_owned()),
            note: None,
        }
    }

    fn choices(&self, _play: &Play, _cx: &Context) -> Vec<Choice> {
        let game = self.game;
        vec![match self.next() {
            Some(next) => Choice::new(format!("Next: {}", next.exercise().title), move |_, cx| open(next, cx)),
            None => Choice::new("Play a game", move |_, cx| {
                dealing::game(cx, Setup::given(game.usual_opening()), Seats::usual(game))
            }),
        }]
    }
}
