//! A puzzle that is made on request, and counts for the puzzle rating.

use super::challenge::{self, Judge, Task};
use super::{Card, Choice};
use crate::app::jobs::starting::MakePuzzle;
use crate::app::{Context, Play, Transition};
use crate::coach::puzzle::Request;
use crate::keys::Action;
use crate::model::Position;
use crate::model::coaching::Motif;
use crate::store::{Attempt, Change};
use crate::words::{capitalised, counted};

struct Puzzle {
    request: Request,
    motif: Motif,
}

pub fn open(request: Request) -> Transition {
    Transition::after("Making a puzzle", MakePuzzle { request }, move |made, cx| {
        Puzzle { request, motif: made.motif }.open(made.history, request.aim(), cx)
    })
}

/// One that follows the player's rating.
pub(in crate::app) fn open_rated(opening: Position, cx: &mut Context) -> Transition {
    let rating = cx.progress_in(opening.game()).puzzles.rating();
    open(Request::suiting(opening, rating, cx.new_seed()).with_a_short_seed())
}

fn open_of_distance(distance: u8, play: &Play, cx: &mut Context) -> Transition {
    let request = Request { distance, ..Request::new(play.position().opening(), cx.new_seed()) };
    open(request.with_a_short_seed())
}

pub(super) fn choice(label: &str) -> Choice {
    Choice::new(label, |play, cx| open_rated(play.position().opening(), cx))
}

impl Puzzle {
    fn note(&self, solved: bool, play: &Play, cx: &mut Context) {
        let assisted = play.record().assisted;
        let attempt = Attempt { puzzle: self.request, position: play.posed(), motif: self.motif, solved, assisted };
        cx.advance(Change::Attempt(Box::new(attempt)));
    }
}

impl Task for Puzzle {
    const ACTIONS: &[Action] = &[Action::Skip, Action::Harder, Action::Easier];

    fn act(&self, action: Action, play: &Play, cx: &mut Context) -> Transition {
        let distance = match action {
            Action::Harder => self.request.distance + 1,
            Action::Easier => self.request.distance - 1,
            _ => return open_rated(play.position().opening(), cx),
        };
        let (least, most) = self.request.game().puzzle_distances().into_inner();
        open_of_distance(distance.clamp(least, most), play, cx)
    }

    fn note_a_miss(&self, play: &Play, cx: &mut Context) {
        self.note(false, play, cx);
    }

    fn note_the_solution(&self, _judge: Judge, play: &Play, cx: &mut Context) {
        self.note(true, play, cx);
    }

    fn card(&self, judge: Judge, play: &Play, cx: &Context) -> Card {
        let Self { request, motif } = *self;
        let (title, streak) = match request.day {
            Some(day) => (format!("Daily {day}"), counted(cx.streaks().days(cx.today()) as usize, "day")),
            None => (format!("Puzzle number {}", request.number()), cx.streaks().run.to_string()),
        };
        // The motif would be a hint, so it is named afterwards.
        let kind =
            if play.is_over() { format!("{} ({}). ", capitalised(motif.about), motif.name) } else { String::new() };
        let own_rating = cx.progress_in(request.game()).puzzles.rating();
        let note =
            format!("{kind}Its rating is {}, yours {own_rating}.\nStreak {streak}.", request.rating(Some(motif)));
        Card { title, text: judge.goal(play), note: Some(note) }
    }

    fn choices(&self, _play: &Play, _cx: &Context) -> Vec<Choice> {
        let mut choices = vec![choice("Next puzzle"), challenge::see_why()];
        let harder = (Action::Harder, "harder", self.request.distance + 1);
        let easier = (Action::Easier, "easier", self.request.distance - 1);
        for (action, word, distance) in [harder, easier] {
            if self.request.game().puzzle_distances().contains(&distance) {
                let label = format!("{}: win in {distance}", capitalised(word));
                choices.push(
                    Choice::new(label, move |play, cx| open_of_distance(distance, play, cx)).on_key(action, word),
                );
            }
        }
        choices
    }
}
