//! The rush: as many puzzles as three minutes allow, each a little harder.

use std::time::Duration;

use super::{Mode, Session, Task, Trial};
use crate::app::{Context, Job, Transition, start};
use crate::coach::puzzle;
use crate::model::Game;
use crate::model::coaching::Puzzle;
use crate::search::Seed;
use crate::store::Change;

const LENGTH: Duration = Duration::from_secs(180);
const PUZZLES_OF_A_KIND: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rush {
    pub solved: u32,
    pub best_before: u32,
    /// The puzzle on the board. There is none while the next is being made.
    pub puzzle: Option<puzzle::Request>,
    seed: Seed,
    ends: Duration,
}

impl Rush {
    /// What a wrong move or a skip costs, so that guessing does not pay.
    pub const PENALTY: Duration = Duration::from_secs(10);

    pub(in crate::app) fn new(game: Game, cx: &mut Context) -> Self {
        Self {
            solved: 0,
            best_before: cx.progress_in(game).best_rush,
            puzzle: None,
            seed: cx.new_seed(),
            ends: cx.now + LENGTH,
        }
    }

    pub fn seconds_left(self, now: Duration) -> u64 {
        self.ends.saturating_sub(now).as_secs_f64().ceil() as u64
    }
}

impl Session {
    /// The rush, while its clock runs.
    pub fn rush(&self) -> Option<Rush> {
        if let Some(Task::Rush(rush)) = self.task() {
            Some(rush).filter(|_| *self.trial() != Trial::TimeUp)
        } else {
            None
        }
    }

    fn set_rush(&mut self, rush: Rush) {
        if let Mode::Challenge(challenge) = &mut self.mode {
            challenge.task = Task::Rush(rush);
        }
    }

    pub(super) fn end_the_rush(&mut self, cx: &mut Context) {
        self.set_trial(Trial::TimeUp);
        self.moved_on(cx);
    }

    /// When the clock next shows another time.
    pub fn next_second(&self, cx: &Context) -> Option<Duration> {
        let rush = self.rush()?;
        Some(rush.ends.saturating_sub(Duration::from_secs(rush.seconds_left(cx.now).saturating_sub(1))))
    }

    pub(super) fn rush_ends(&self) -> Option<Duration> {
        self.rush().map(|rush| rush.ends)
    }

    pub(super) fn rush_job(&self) -> Option<Job> {
        let rush = self.rush().filter(|rush| rush.puzzle.is_none())?;
        let kinds = puzzle::Request::kinds(self.position().opening(), rush.seed);
        Some(Job::Puzzle(kinds[(rush.solved as usize / PUZZLES_OF_A_KIND).min(kinds.len() - 1)]))
    }

    pub(super) fn take_rush_puzzle(&self, request: puzzle::Request, puzzle: Puzzle, cx: &mut Context) -> Transition {
        let rush = self.rush().map(|rush| Rush { puzzle: Some(request), ..rush });
        rush.map_or(Transition::Stay, |rush| start::challenge(cx, puzzle.history, Task::Rush(rush)))
    }

    /// Leaves the puzzle on the board for the next.
    pub(super) fn rush_on(&mut self, is_solved: bool, cx: &mut Context) {
        let Some(rush) = self.rush().filter(|rush| rush.puzzle.is_some()) else { return };
        let solved = rush.solved + u32::from(is_solved);
        self.set_rush(Rush { solved, puzzle: None, seed: cx.new_seed(), ..rush });
        if is_solved {
            cx.say(format!("Solved! That makes {solved}."));
            // Each new best is stored at once, so that nothing is lost by leaving.
            if solved > rush.best_before {
                cx.advance(Change::Rush(self.record().game(), solved));
            }
        } else {
            self.lose_time(cx);
        }
    }

    pub(super) fn lose_time(&mut self, cx: &mut Context) {
        if let Some(rush) = self.rush() {
            self.set_rush(Rush { ends: rush.ends.saturating_sub(Rush::PENALTY), ..rush });
            cx.refuse(format!("That costs {} seconds.", Rush::PENALTY.as_secs()));
        }
    }
}
