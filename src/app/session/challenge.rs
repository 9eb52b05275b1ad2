//! Puzzles, lessons and second tries: games in which each of the player's moves is ruled on.

use super::{Purpose, Session};
use crate::app::{Context, Explaining, Job, Transition, start};
use crate::coach::challenge::Ruling;
use crate::grid::Cell;
use crate::model::coaching::Aim;
use crate::model::{History, Position};
use crate::store::{Attempt, Change, MistakeFate};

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
    /// A rush is over.
    TimeUp,
}

impl Session {
    /// What the player's next move has to achieve, if this is a challenge.
    pub fn aim(&self) -> Option<Aim> {
        let aim = match self.purpose {
            Purpose::Game(_) | Purpose::Demo => return None,
            Purpose::Puzzle(request, _) => request.aim(),
            Purpose::Rush(rush) => rush.puzzle.map_or(Aim::Hold, |request| request.aim()),
            Purpose::Lesson(lesson) => lesson.exercise().aim,
            Purpose::Retry | Purpose::Mistake => Aim::KeepResult,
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
            Trial::Open | Trial::Passed { .. } | Trial::TimeUp => [None, None],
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
                if matches!(self.aim(), Some(Aim::KeepResult | Aim::Hold)) {
                    self.trial = Trial::Passed { is_slower };
                }
                return self.play(cell, cx);
            }
            Ruling::Wrong { reply, why } => {
                self.trial = Trial::Refuted { cell, reply, why };
                self.has_slipped = true;
                self.note_attempt(false, cx);
                self.lose_time(cx);
            }
            Ruling::Undecided => cx.say("That move could be neither proved nor refuted in time. Try another."),
        }
        Transition::Stay
    }

    /// Takes a tried move off the board.
    pub(super) fn try_again(&mut self) {
        self.trial = Trial::Open;
    }

    /// Leaves a puzzle for another, which is so many moves longer. With no change it follows the rating.
    pub(super) fn another_puzzle(&mut self, longer: i8, cx: &mut Context) -> Transition {
        let (game, opening) = (self.record.game(), self.position().opening());
        match self.purpose {
            Purpose::Puzzle(..) if longer == 0 => start::rated_puzzle(cx, opening),
            Purpose::Puzzle(last, _) => {
                let (least, most) = game.puzzle_distances().into_inner();
                start::puzzle_of_distance(cx, opening, last.distance.saturating_add_signed(longer).clamp(least, most))
            }
            Purpose::Mistake => {
                self.note_attempt(false, cx);
                start::mistake(cx, game, Some(self.posed()))
            }
            _ => {
                self.rush_on(false, cx);
                Transition::Stay
            }
        }
    }

    /// The position in which the challenge was set.
    pub fn posed(&self) -> Position {
        self.record.history.position_after(self.record.history.preset())
    }

    /// Whether it has gone with no help and no wrong move.
    pub fn is_clean(&self) -> bool {
        !self.record.assisted && !self.has_slipped
    }

    pub(super) fn note_attempt(&self, solved: bool, cx: &mut Context) {
        let (position, assisted) = (self.posed(), self.record.assisted);
        match self.purpose {
            Purpose::Puzzle(puzzle, motif) => {
                cx.advance(Change::Attempt(Attempt { puzzle, position, motif, solved, assisted }))
            }
            Purpose::Mistake => {
                let fate = if solved && self.is_clean() { MistakeFate::Solved } else { MistakeFate::Missed };
                cx.advance(Change::Mistake(position, fate));
            }
            _ => {}
        }
    }

    /// Explains the position, or the wrong move that is on show.
    pub(super) fn explain(&mut self, cx: &mut Context) -> Transition {
        self.assist(cx);
        match self.trial {
            Trial::Refuted { cell, .. } => Explaining::open(self.position().after(cell), Some(cell)),
            _ => Explaining::open(self.position(), self.record.history.played().last().copied()),
        }
    }
}
