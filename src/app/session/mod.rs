//! A game in play: whose turn it is, and what a move, an undo or a resignation does.

mod challenge;
mod coaching;
mod controls;
mod motion;
mod pace;

use std::time::Duration;

pub use challenge::Trial;
pub use coaching::{Coaching, HintState, Overlay};
pub use motion::Motion;
pub use pace::Pace;

use super::{Context, Job, Results, Screen, Step};
use crate::coach::puzzle;
use crate::engines::{Analysis, Level, Limits, Player};
use crate::games::{Cell, History, Position, notation};
use crate::store::{Record, Request, Slot};
use crate::words::sentence;

/// The least thinking time for a puzzle's defence or a hint, whatever the opponent is allowed.
const TEACHING_TIME: Duration = Duration::from_secs(2);
const DEMO_TIME: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Game(Slot),
    Demo,
    Puzzle(puzzle::Request),
    Lesson(usize),
    /// A second try at a move, from a review.
    Retry,
}

/// A computer player's search: the one that is running, or the last.
#[derive(Clone, Debug)]
pub struct Thought {
    pub position: Position,
    pub level: Level,
    pub analysis: Analysis,
}

#[derive(Clone, Debug)]
pub struct Session {
    pub record: Record,
    pub purpose: Purpose,
    pub cursor: Cell,
    pub thought: Option<Thought>,
    pub coaching: Coaching,
    pub trial: Trial,
    pub pace: Pace,
    pub motion: Motion,
    /// The computer's thread failed on this position. It tries again when asked to.
    pub stalled: bool,
}

impl Session {
    pub(super) fn new(record: Record, purpose: Purpose, cx: &Context) -> Self {
        Self {
            cursor: record.history.position().size().centre(),
            record,
            purpose,
            thought: None,
            coaching: Coaching::default(),
            trial: Trial::Open,
            pace: Pace::new(cx.now),
            motion: Motion::default(),
            stalled: false,
        }
    }

    pub(super) fn open(self) -> Step {
        Step::Open(Screen::Game(Box::new(self)))
    }

    pub fn position(&self) -> Position {
        self.record.history.position()
    }

    pub fn is_over(&self) -> bool {
        self.record.outcome().is_some() || matches!(self.trial, Trial::Passed { .. })
    }

    /// The computer whose turn it is.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.record.players[self.position().to_move()].level().filter(|_| !self.is_over())
    }

    pub fn is_thinking(&self) -> bool {
        self.computer_to_move().is_some() && self.pace.held.is_none() && !self.stalled
    }

    fn move_job(&self, cx: &Context) -> Option<Job> {
        let limits = match self.purpose {
            Purpose::Game(_) => cx.limits(),
            Purpose::Demo => Limits { time: DEMO_TIME, ..cx.limits() },
            _ => teaching_limits(cx),
        };
        let (level, seed) = (self.computer_to_move()?, self.record.seed.branch(self.record.history.moves().len()));
        self.is_thinking().then_some(Job::Move { position: self.position(), level, seed, limits })
    }

    /// Takes in a computer's figures, and logs the stages that are new.
    fn think(&mut self, analysis: Analysis) {
        let (position, Some(level)) = (self.position(), self.computer_to_move()) else { return };
        let earlier = self.thought.as_ref().filter(|thought| thought.position == position);
        let logged = earlier.map_or(0, |thought| thought.analysis.stages.len());
        // A puzzle's answer must not leak through the log.
        for stage in analysis.stages.iter().skip(logged).filter(|_| self.aim().is_none()) {
            log::debug!(
                "depth {} {:+} {} ({} nodes)",
                stage.depth,
                stage.score.value(),
                position.move_list(&stage.line),
                stage.nodes
            );
        }
        self.thought = Some(Thought { position, level, analysis });
    }

    /// Whether the player may move now. If not, says why.
    fn is_players_turn(&self, cx: &mut Context) -> bool {
        if let Some(level) = self.computer_to_move() {
            cx.refuse(format!("Wait: it is {level}'s turn."));
        }
        self.computer_to_move().is_none() && self.trial == Trial::Open
    }

    pub(super) fn play_typed(&mut self, text: &str, cx: &mut Context) -> Step {
        self.try_again();
        if !self.is_players_turn(cx) {
            return Step::Stay;
        }
        match notation::parse(self.position(), text).as_ref().map(|typed| typed.moves()) {
            Ok(&[cell]) => return self.play_as_human(cell, cx),
            Ok([]) => {}
            Ok(_) => cx.refuse("Type one move at a time."),
            Err(notation::BadMoves::Move { text, reason, .. }) => cx.refuse(format!("Cannot play {text}: {reason}.")),
            Err(error) => cx.refuse(sentence(&error.to_string())),
        }
        Step::Stay
    }

    fn play_as_human(&mut self, cell: Cell, cx: &mut Context) -> Step {
        self.cursor = cell;
        if !self.is_players_turn(cx) {
            return Step::Stay;
        }
        if self.aim().is_some() && self.position().play(cell).is_ok() {
            self.trial = Trial::Checking(cell);
            return Step::Stay;
        }
        self.play(cell, cx)
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) -> Step {
        let (before, name) = (self.position(), self.position().cell_name(cell));
        if let Err(reason) = self.record.history.play(cell) {
            cx.refuse(format!("Cannot play {name}: {reason}."));
            return Step::Stay;
        }
        log::info!("{}. {name} by {}", self.record.history.moves().len(), self.record.players[before.to_move()]);
        self.motion.add(cell, before, self.record.players[before.to_move()] != Player::Human, cx);
        self.moved_on(cx)
    }

    /// After any change to the game: forgets what was about the old position, saves, and sees whether it is over.
    pub(super) fn moved_on(&mut self, cx: &mut Context) -> Step {
        self.coaching.forget_position();
        self.pace.restart(cx.now);
        self.stalled = false;
        self.save(cx);
        if !self.is_over() {
            return Step::Stay;
        }
        log::info!("game over: {}", self.record.status());
        match self.purpose {
            Purpose::Game(_) => cx.count(&self.record),
            _ => self.note_attempt(true, cx),
        }
        cx.store(Request::Statistics);
        Step::Open(Screen::Results(Results::new(self.clone(), cx)))
    }

    fn save(&self, cx: &mut Context) {
        if let Purpose::Game(slot) = self.purpose {
            cx.store(Request::Save(slot, self.record.clone()));
            if self.record.has_human() {
                cx.unfinished = (!self.is_over()).then(|| (slot, self.record.clone()));
            }
        }
    }

    /// Marks the game as played with help.
    fn assist(&mut self, cx: &mut Context) {
        if self.record.assisted || !self.record.has_human() {
            return;
        }
        self.record.assisted = true;
        self.note_attempt(false, cx);
        if !self.record.history.moves().is_empty() {
            self.save(cx);
        }
    }

    /// Takes back a resignation, or else the player's last move with the computer's reply.
    pub(super) fn undo(&mut self, cx: &mut Context) -> Step {
        let mut history = self.record.history.clone();
        if self.record.resigned.take().is_none() {
            loop {
                if history.undo().is_none() {
                    cx.refuse("There is nothing to undo.");
                    return Step::Stay;
                }
                if self.can_rest_at(history.position()) {
                    break;
                }
            }
        }
        log::info!("undo, back to move {}", history.moves().len());
        self.record.assisted |= self.record.has_human();
        self.rewound(history, cx)
    }

    fn redo(&mut self, cx: &mut Context) -> Step {
        let mut history = self.record.history.clone();
        if history.redo().is_none() {
            cx.refuse("There is nothing to redo.");
            return Step::Stay;
        }
        while !self.can_rest_at(history.position()) && history.redo().is_some() {}
        log::info!("redo, on to move {}", history.moves().len());
        self.rewound(history, cx)
    }

    /// Whether undo and redo may stop here without the computer at once moving on.
    fn can_rest_at(&self, position: Position) -> bool {
        !self.record.has_human() || self.record.players[position.to_move()] == Player::Human
    }

    fn rewound(&mut self, history: History, cx: &mut Context) -> Step {
        (self.record.history, self.thought, self.motion, self.trial) = (history, None, Motion::default(), Trial::Open);
        self.pace.paused = !self.record.has_human();
        self.moved_on(cx)
    }

    fn resign(&mut self, cx: &mut Context) -> Step {
        let to_move = self.position().to_move();
        self.record.resigned = Some(if self.record.players[to_move] == Player::Human { to_move } else { !to_move });
        self.moved_on(cx)
    }
}

fn teaching_limits(cx: &Context) -> Limits {
    Limits { time: cx.limits().time.max(TEACHING_TIME), ..cx.limits() }
}
