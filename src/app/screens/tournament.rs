//! A tournament as a show: one game at a time, beside the table.
//!
//! The games are those of `crate::tournament`. This screen only watches them, and decides when each move is let through.

use std::time::Duration;

use super::Reviewing;
use crate::app::jobs::Poll;
use crate::app::jobs::playing::Think;
use crate::app::jobs::starting::DealFixture;
use crate::app::play::computer;
use crate::app::{Context, Play, Screen, Target, Transition};
use crate::keys::{Action, Commands, maps};
use crate::model::{Decision, History, Position, Record};
use crate::store::Change;
use crate::tournament::{Duel, Fixture, Plan, Played, Row, Standings};
use crate::words::sentence;

/// A finished game stays on the board for as long as so many moves take.
const MOVES_TO_LINGER: u32 = 3;

pub struct Tournament {
    pub plan: Plan,
    pub standings: Standings,
    /// The table, which is too slow to work out for each frame.
    pub rows: Vec<Row>,
    /// What is on the board: a copy of the game in play, or of the last.
    pub play: Play,
    pub fixture: Fixture,
    pub finished: Vec<Record>,
    /// A place among the finished games. `None` follows the latest.
    chosen: Option<usize>,
    stage: Stage,
    saves: bool,
}

enum Stage {
    Dealing,
    Playing(Box<Duel>),
    Ended(Duration),
    /// No start was found for the next game.
    Abandoned,
}

impl Tournament {
    pub fn open(plan: Plan, saves: bool, cx: &mut Context) -> Transition {
        let standings = Standings::new(&plan.players);
        let fixture = plan.fixture(0);
        let empty_board = plan.duel(fixture, History::new(plan.setup), cx.timestamp());
        let mut tournament = Self {
            rows: standings.rows(),
            plan,
            standings,
            play: Play::new(empty_board.referee().clone(), cx),
            fixture,
            finished: Vec::new(),
            chosen: None,
            stage: Stage::Dealing,
            saves,
        };
        tournament.call_the_next_game(cx);
        Transition::open(tournament)
    }

    pub fn is_over(&self) -> bool {
        self.finished.len() == self.plan.length() || matches!(self.stage, Stage::Abandoned)
    }

    /// The finished game that would open in review.
    pub fn selected(&self) -> Option<usize> {
        self.chosen.or(self.finished.len().checked_sub(1))
    }

    fn call_the_next_game(&mut self, cx: &mut Context) {
        self.fixture = self.plan.fixture(self.finished.len());
        self.stage = Stage::Dealing;
        if let Some(start) = self.plan.start_at_once(self.fixture) {
            self.begin(start, cx);
        }
    }

    fn begin(&mut self, start: History, cx: &mut Context) {
        let duel = self.plan.duel(self.fixture, start, cx.timestamp());
        self.play = Play { pace: self.play.pace.clone(), ..Play::new(duel.referee().clone(), cx) };
        self.show(Box::new(duel), cx);
    }

    /// Puts a game on the board as it now stands, and into the table if it is over.
    fn show(&mut self, duel: Box<Duel>, cx: &mut Context) {
        self.play.referee = duel.referee().clone();
        self.play.failure = duel.failure.clone();
        self.play.pace.restart(cx.now);
        if !duel.referee().is_over() {
            self.stage = Stage::Playing(duel);
            return;
        }
        let record = duel.record().clone();
        self.standings.add(&Played { fixture: self.fixture, duel: *duel });
        self.rows = self.standings.rows();
        cx.last_table = Some(self.standings.clone());
        if self.saves {
            let slot = cx.new_slot();
            cx.store(Change::Save(slot, Box::new(record.clone())));
        }
        self.finished.push(record);
        self.stage = Stage::Ended(cx.now);
    }

    fn let_the_move_through(&mut self, mut duel: Box<Duel>, cx: &mut Context) {
        if let Some(reply) = self.play.pace.held.take() {
            let before = duel.referee().position();
            duel.take(&reply);
            if let Ok((Decision::Move(mv), _)) = reply
                && duel.referee().position() != before
            {
                self.play.motion.add(mv, before, true, cx);
            }
        }
        self.show(duel, cx);
    }
}

impl Screen for Tournament {
    fn commands(&self, _: &Context) -> Commands {
        use Action::{Choose, Down, Faster, MoveNow, Pause, Slower, Step, Up};
        computer::fit_commands(maps::TOURNAMENT.commands(), &self.play)
            .when(!self.finished.is_empty(), &[Choose, Up, Down])
            .when(!self.is_over(), &[Pause, Faster, Slower, Step, MoveNow])
    }

    fn position_on_show(&self) -> Option<Position> {
        Some(self.play.position())
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let selected = self.selected().unwrap_or_default();
        let is_playing = matches!(self.stage, Stage::Playing(_));
        match action {
            Action::Back if self.is_over() => return Transition::Back,
            Action::Back => return Transition::confirm("End the tournament here?", action),
            Action::Choose => return Reviewing::open(self.finished[selected].clone()),
            Action::Down => self.chosen = Some(selected.saturating_sub(1)),
            Action::Up => self.chosen = Some(selected + 1).filter(|next| next + 1 < self.finished.len()),
            Action::Step | Action::MoveNow if !is_playing => self.call_the_next_game(cx),
            Action::MoveNow => computer::hurry(&mut self.play, cx),
            _ => self.play.pace.act(action),
        }
        Transition::Stay
    }

    fn confirmed(&mut self, _back: Action, _cx: &mut Context) -> Transition {
        Transition::Back
    }

    fn point(&mut self, target: Target, click: bool, _cx: &mut Context) -> bool {
        let (Target::Item(n), true) = (target, click) else { return false };
        self.chosen = Some(n).filter(|&n| n < self.finished.len());
        self.chosen.is_some()
    }

    fn work(&mut self, cx: &mut Context) -> Transition {
        match &self.stage {
            Stage::Dealing => match cx.jobs.poll(DealFixture { plan: self.plan.clone(), fixture: self.fixture }) {
                Poll::Pending | Poll::Progress(()) => {}
                Poll::Done(start) => self.begin(start, cx),
                Poll::Failed(cause) => {
                    cx.warn(&sentence(cause));
                    self.stage = Stage::Abandoned;
                }
            },
            Stage::Playing(duel) => {
                if let Some((player, turn)) = duel.next_turn() {
                    let seat = self.plan.seat(self.fixture, player);
                    computer::follow(Think { seat, instance: self.fixture.instance(player), turn }, &mut self.play, cx);
                }
            }
            Stage::Ended(_) | Stage::Abandoned => {}
        }
        Transition::Stay
    }

    fn next_frame(&self, cx: &Context) -> Option<Duration> {
        self.play.next_frame(cx)
    }

    fn alarm(&self, _cx: &Context) -> Option<Duration> {
        match self.stage {
            Stage::Playing(_) => computer::reply_is_due(&self.play),
            Stage::Ended(at) if !self.is_over() && !self.play.pace.paused => {
                Some(at + self.play.pace.interval() * MOVES_TO_LINGER)
            }
            _ => None,
        }
    }

    fn wake(&mut self, cx: &mut Context) -> Transition {
        match std::mem::replace(&mut self.stage, Stage::Dealing) {
            Stage::Playing(duel) => self.let_the_move_through(duel, cx),
            _ => self.call_the_next_game(cx),
        }
        Transition::Stay
    }
}
