//! Puzzles, lessons and second tries: games in which each of the player's moves is ruled on.

use super::{Mode, Rush, Session};
use crate::app::{Command, Context, Explaining, Job, Transition, start};
use crate::coach::challenge::Ruling;
use crate::coach::lesson::Lesson;
use crate::coach::puzzle;
use crate::grid::Move;
use crate::keys::Action;
use crate::model::coaching::{Aim, Motif};
use crate::model::{History, Position, Voice};
use crate::referee::Act;
use crate::store::{Attempt, Change, MistakeFate};

#[derive(Debug)]
pub struct Challenge {
    pub task: Task,
    pub(super) trial: Trial,
    /// A wrong move has been tried.
    has_slipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Puzzle(puzzle::Request, Motif),
    Rush(Rush),
    /// A position in which the player once blundered.
    Mistake,
    Lesson(Lesson),
    /// A second try at a move, from a review.
    Retry,
}

impl Challenge {
    pub(in crate::app) fn new(task: Task) -> Self {
        Self { task, trial: Trial::Open, has_slipped: false }
    }
}

/// Where the player's latest move stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trial {
    Open,
    Checking(Move),
    /// The move and its refutation are on show, until the player tries again.
    Refuted {
        mv: Move,
        reply: Option<Move>,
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
    pub fn task(&self) -> Option<Task> {
        if let Mode::Challenge(challenge) = &self.mode { Some(challenge.task) } else { None }
    }

    pub fn trial(&self) -> &Trial {
        if let Mode::Challenge(challenge) = &self.mode { &challenge.trial } else { &Trial::Open }
    }

    pub(super) fn set_trial(&mut self, trial: Trial) {
        if let Mode::Challenge(challenge) = &mut self.mode {
            challenge.has_slipped |= matches!(trial, Trial::Refuted { .. });
            challenge.trial = trial;
        }
    }

    pub(super) fn challenge_commands(&self, task: Task) -> Vec<Command> {
        use Action::*;
        let own = match task {
            Task::Rush(_) => {
                let others = [(Choose, self.verb()), (Skip, "skip"), (TypeMove, "type a move"), (Back, "give up")];
                return [Command::arrows("move"), Command::list(others)].concat();
            }
            Task::Puzzle(..) => Command::list([(Skip, "skip"), (Harder, "harder"), (Easier, "easier")]),
            Task::Mistake => Command::list([(Skip, "skip")]),
            Task::Lesson(_) | Task::Retry => Vec::new(),
        };
        [self.coached_commands(), own].concat()
    }
    /// What the player's next move has to achieve, if this is a challenge.
    pub fn aim(&self) -> Option<Aim> {
        let aim = match self.task()? {
            Task::Puzzle(request, _) => request.aim(),
            Task::Rush(rush) => rush.puzzle.map_or(Aim::Hold, |request| request.aim()),
            Task::Lesson(lesson) => lesson.exercise().aim,
            Task::Retry | Task::Mistake => Aim::KeepResult,
        };
        let own_moves = self.record().history.played().len().div_ceil(self.record().game().sides.len());
        Some(if let Aim::WinIn(moves) = aim { Aim::WinIn(moves.saturating_sub(own_moves as u8)) } else { aim })
    }

    /// The game with the move that is on trial, and its refutation.
    pub fn shown(&self) -> History {
        let mut history = self.record().history.clone();
        let tried = match *self.trial() {
            Trial::Checking(mv) => [Some(mv), None],
            Trial::Refuted { mv, reply, .. } => [Some(mv), reply],
            Trial::Open | Trial::Passed { .. } | Trial::TimeUp => [None, None],
        };
        for mv in tried.into_iter().flatten() {
            let _ = history.play(mv);
        }
        history
    }

    pub(super) fn ruling_job(&self) -> Option<Job> {
        let Trial::Checking(mv) = *self.trial() else { return None };
        Some(Job::Rule { position: self.position(), mv, aim: self.aim()? })
    }

    pub(super) fn accept_ruling(&mut self, ruling: Ruling, cx: &mut Context) {
        let Trial::Checking(mv) = *self.trial() else { return };
        self.try_again();
        match ruling {
            Ruling::Right { is_slower } => {
                if matches!(self.aim(), Some(Aim::KeepResult | Aim::Hold)) {
                    self.set_trial(Trial::Passed { is_slower });
                }
                self.submit(self.position().to_move(), Act::Move(mv), cx);
            }
            Ruling::Wrong { reply, why } => {
                self.set_trial(Trial::Refuted { mv, reply, why });
                self.note_attempt(false, cx);
                self.lose_time(cx);
            }
            Ruling::Undecided => cx.say("That move could be neither proved nor refuted in time. Try another."),
        }
    }

    /// Takes a tried move off the board.
    pub(super) fn try_again(&mut self) {
        self.set_trial(Trial::Open);
    }

    /// Leaves a puzzle for another, which is so many moves longer. With no change it follows the rating.
    pub(super) fn another_puzzle(&mut self, longer: i8, cx: &mut Context) -> Transition {
        let (game, opening) = (self.record().game(), self.position().opening());
        match self.task() {
            Some(Task::Puzzle(..)) if longer == 0 => start::rated_puzzle(cx, opening),
            Some(Task::Puzzle(last, _)) => {
                let (least, most) = game.puzzle_distances().into_inner();
                start::puzzle_of_distance(cx, opening, last.distance.saturating_add_signed(longer).clamp(least, most))
            }
            Some(Task::Mistake) => {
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
        self.record().history.position_after(self.record().history.preset())
    }

    /// Whether it has gone with no help and no wrong move.
    pub fn is_clean(&self) -> bool {
        !self.record().assisted && !matches!(self.mode, Mode::Challenge(Challenge { has_slipped: true, .. }))
    }

    pub(super) fn note_attempt(&self, solved: bool, cx: &mut Context) {
        let (position, assisted) = (self.posed(), self.record().assisted);
        match self.task() {
            Some(Task::Puzzle(puzzle, motif)) => {
                cx.advance(Change::Attempt(Box::new(Attempt { puzzle, position, motif, solved, assisted })))
            }
            Some(Task::Mistake) => {
                let fate = if solved && self.is_clean() { MistakeFate::Solved } else { MistakeFate::Missed };
                cx.advance(Change::Mistake(position, fate));
            }
            Some(Task::Lesson(lesson)) if solved => {
                cx.advance(Change::Lesson(lesson.next().unwrap_or(Lesson::first(lesson.game))))
            }
            _ => {}
        }
    }

    /// Explains the position, or the wrong move that is on show.
    pub(super) fn explain(&mut self, cx: &mut Context) -> Transition {
        self.assist(cx);
        match *self.trial() {
            Trial::Refuted { mv, .. } => {
                Explaining::open(self.position().after(mv), Some(mv), Voice::of(self.record()))
            }
            _ => Explaining::open(
                self.position(),
                self.record().history.played().last().copied(),
                Voice::of(self.record()),
            ),
        }
    }
}
