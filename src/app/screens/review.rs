//! The review screen: a finished game, stepped through while its moves are judged.

use super::{Explaining, Explorer};
use crate::app::jobs::Poll;
use crate::app::jobs::coaching::{BACKGROUND_TIME, ReviewGame, ValueMoves};
use crate::app::modes::retry;
use crate::app::screen::cycled;
use crate::app::{Context, Overlay, Screen, Target, Transition};
use crate::coach::review::{self, Review};
use crate::coach::survey::MoveValues;
use crate::grid::Move;
use crate::keys::{Action, Commands, maps};
use crate::model::{Matchup, Position, Record, Seat, Voice};
use crate::search::{Evaluation, Standing};
use crate::store::{Change, MistakeFate};

pub struct Reviewing {
    pub record: Record,
    pub review: Review,
    pub finished: bool,
    pub overlay: Overlay,
    /// The values of a position's moves, and whether they are all in.
    values: Option<(Position, MoveValues, bool)>,
    mistakes: Vec<Position>,
    /// How many moves are on the board. `None` follows the move that mattered most, until the player takes over.
    chosen: Option<usize>,
}

/// Stores the player's blunders as they are proved, to come back as puzzles. `kept` are those stored so far.
pub(super) fn keep_mistakes(record: &Record, review: &Review, kept: &mut Vec<Position>, cx: &mut Context) {
    // Between two people there is no telling whose blunder it was.
    if !matches!(record.seats.matchup(), Matchup::Played(None | Some(Seat::Computer(_) | Seat::Bot(_)))) {
        return;
    }
    for position in review.mistakes(&record.history, record.seats.own_side()) {
        if !kept.contains(&position) {
            kept.push(position);
            cx.advance(Change::Mistake(position, MistakeFate::Made));
        }
    }
}

impl Reviewing {
    pub(in crate::app) fn open(record: Record) -> Transition {
        let reviewing = Self {
            review: Review::blank(&record.history),
            record,
            finished: false,
            chosen: None,
            overlay: Overlay::Off,
            values: None,
            mistakes: Vec::new(),
        };
        Transition::open(reviewing)
    }

    /// How many moves are on the board. The last of them is the one that is judged.
    pub fn shown(&self) -> usize {
        self.chosen.or_else(|| self.key_moments().first().map(|ply| ply + 1)).unwrap_or(self.length())
    }

    /// Against a computer, the player's own come first.
    pub fn key_moments(&self) -> Vec<usize> {
        let seats = self.record.seats;
        self.review.key_moments(&self.record.history, |side| seats.takes_keys(side))
    }

    pub fn position(&self) -> Position {
        self.record.history.position_after(self.shown())
    }

    /// What is known so far of the moves from the position on the board.
    pub fn values(&self) -> &[(Move, Evaluation)] {
        self.values.as_ref().filter(|(valued, ..)| *valued == self.position()).map_or(&[], |(_, values, _)| values)
    }

    fn length(&self) -> usize {
        self.record.history.moves().len()
    }

    /// The analysis board, after so many moves of the game.
    fn analyse(&self, count: usize, cx: &mut Context) -> Transition {
        let mut history = self.record.history.clone().with_preset(0);
        for _ in count..self.length() {
            history.undo();
        }
        Explorer::open(history, cx)
    }

    fn value_the_moves(&mut self, cx: &mut Context) {
        let position = self.position();
        let has_values = matches!(self.values, Some((valued, _, true)) if valued == position);
        if self.overlay != Overlay::Values || has_values {
            return;
        }
        let job = ValueMoves { position, threads: cx.limits().threads };
        match cx.jobs.poll(job) {
            Poll::Pending => {}
            Poll::Progress(values) => self.values = Some((position, values, false)),
            Poll::Done(values) => self.values = Some((position, values, true)),
            Poll::Failed(cause) => {
                self.overlay = Overlay::Off;
                cx.warn(&format!("The review failed: {cause}."));
            }
        }
    }

    fn judge_the_game(&mut self, cx: &mut Context) {
        if self.finished {
            return;
        }
        let game = self.record.game();
        let allowance = review::allowance(game, game.time_to_review.unwrap_or(BACKGROUND_TIME));
        match cx.jobs.poll(ReviewGame { history: self.record.history.clone(), allowance }) {
            Poll::Pending => return,
            Poll::Progress(review) => self.review = review,
            Poll::Done(review) => {
                self.review = review;
                self.finished = true;
            }
            Poll::Failed(cause) => {
                self.finished = true;
                cx.warn(&format!("The review failed: {cause}."));
            }
        }
        keep_mistakes(&self.record, &self.review, &mut self.mistakes, cx);
    }

    fn try_again(&mut self, cx: &mut Context) -> Transition {
        self.chosen = Some(self.shown());
        let before = self.shown().saturating_sub(1);
        let standing = self.review.appraisals[before].proof.verdict.standing();
        // With no proof, no move could be ruled right or wrong.
        if standing == Standing::Unknown {
            cx.say("Before that move there is only an estimate, so try moves on the analysis board.");
            return self.analyse(before, cx);
        }
        if standing == Standing::Loss {
            cx.refuse("The game was already lost here, so no move is better. Step back to where it was not.");
            return Transition::Stay;
        }
        retry::open(self.record.history.truncated(before), cx)
    }
}

impl Screen for Reviewing {
    fn commands(&self, _: &Context) -> Commands {
        maps::REVIEW.commands()
    }

    fn position_on_show(&self) -> Option<Position> {
        Some(self.record.history.position())
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Left | Action::Up => self.chosen = Some(self.shown().saturating_sub(1)),
            Action::Right | Action::Down => self.chosen = Some((self.shown() + 1).min(self.length())),
            Action::First => self.chosen = Some(0),
            Action::Last => self.chosen = Some(self.length()),
            Action::TurningPoint if self.key_moments().is_empty() => {
                cx.say("No move has been found to change the result.");
            }
            Action::TurningPoint => {
                // From one of the moves that mattered it goes on to the next.
                let moments = self.key_moments();
                let here = self.shown().checked_sub(1).filter(|ply| moments.contains(ply));
                self.chosen = here.map(|here| cycled(&moments, here, Action::Right) + 1);
            }
            Action::Choose => return self.try_again(cx),
            Action::Overlay => self.overlay = self.overlay.next(self.record.game()),
            Action::Why => {
                return Explaining::open(
                    self.position(),
                    self.record.history.moves()[..self.shown()].last().copied(),
                    Voice::of(&self.record),
                );
            }
            Action::Analyse => return self.analyse(self.shown(), cx),
            Action::Picture | Action::Film => cx.share(&self.record, action),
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

    fn work(&mut self, cx: &mut Context) -> Transition {
        self.value_the_moves(cx);
        self.judge_the_game(cx);
        Transition::Stay
    }
}
