//! Puzzles, lessons and second tries: games in which each of the player's moves is ruled on.

use super::{Purpose, Session};
use crate::app::{Context, Job, Transition, start};
use crate::coach::challenge::Ruling;
use crate::grid::Cell;
use crate::model::History;
use crate::model::coaching::Aim;
use crate::store::{Attempt, Request};

/// Where the player's latest move stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trial {
    Open,
    Checking(Cell),
    /// The move and its refutation are on show, until the player tries again.
    Refuted {
        cell: Cell,
        reply: Option<Cell>,
        why: String,
    },
    /// The one move that was asked for has been found.
    Passed {
        is_slower: bool,
    },
}

impl Session {
    /// What the player's next move has to achieve, if this is a challenge.
    pub fn aim(&self) -> Option<Aim> {
        let aim = match self.purpose {
            Purpose::Game(_) | Purpose::Demo => return None,
            Purpose::Puzzle(request) => Aim::WinIn(request.distance),
            Purpose::Lesson(lesson) => lesson.exercise().aim,
            Purpose::Retry => Aim::KeepResult,
        };
        let own_moves = self.record.history.played().len().div_ceil(self.record.game().sides().len());
        Some(if let Aim::WinIn(moves) = aim { Aim::WinIn(moves.saturating_sub(own_moves as u8)) } else { aim })
    }

    /// The game with the move that is on trial, and its refutation.
    pub fn shown(&self) -> History {
        let mut history = self.record.history.clone();
        let tried = match self.trial {
            Trial::Checking(cell) => [Some(cell), None],
            Trial::Refuted { cell, reply, .. } => [Some(cell), reply],
            Trial::Open | Trial::Passed { .. } => [None, None],
        };
        for cell in tried.into_iter().flatten() {
            let _ = history.play(cell);
        }
        history
    }

    pub(super) fn ruling_job(&self) -> Option<Job> {
        let Trial::Checking(cell) = self.trial else { return None };
        Some(Job::Rule { position: self.position(), cell, aim: self.aim()? })
    }

    pub(super) fn accept_ruling(&mut self, ruling: Ruling, cx: &mut Context) -> Transition {
        let Trial::Checking(cell) = std::mem::replace(&mut self.trial, Trial::Open) else { return Transition::Stay };
        match ruling {
            Ruling::Right { is_slower } => {
                if self.aim() == Some(Aim::KeepResult) {
                    self.trial = Trial::Passed { is_slower };
                }
                return self.play(cell, cx);
            }
            Ruling::Wrong { reply, why } => {
                self.trial = Trial::Refuted { cell, reply, why };
                self.note_attempt(false, cx);
            }
            Ruling::Undecided => cx.say("That move could be neither proved nor refuted in time. Try another."),
        }
        Transition::Stay
    }

    /// Takes a tried move off the board.
    pub(super) fn try_again(&mut self) {
        self.trial = Trial::Open;
    }

    /// Leaves a puzzle for another, which is so many moves longer.
    pub(super) fn another_puzzle(&self, longer: i8, cx: &mut Context) -> Transition {
        let Purpose::Puzzle(last) = self.purpose else { return Transition::Stay };
        let distances = last.game().puzzle_distances();
        start::next_puzzle(
            cx,
            last,
            last.distance.saturating_add_signed(longer).clamp(*distances.start(), *distances.end()),
        )
    }

    pub(super) fn note_attempt(&self, solved: bool, cx: &mut Context) {
        if let Purpose::Puzzle(puzzle) = self.purpose {
            cx.store(Request::Attempt(Attempt { puzzle, solved, assisted: self.record.assisted }));
            cx.store(Request::Statistics);
        }
    }
}
