//! A tournament as a show: one game at a pace that a room can follow, while the others run behind it.
//!
//! The games are played by `crate::tournament`. This screen only collects their moves, and plays one game of them back.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use super::Reviewing;
use crate::app::jobs::Poll;
use crate::app::jobs::playing::{Dispatch, PlayTournament};
use crate::app::play::computer;
use crate::app::{Context, Play, Screen, Target, Transition};
use crate::keys::{Action, Commands, maps};
use crate::model::{Decision, History, Position, Record, Reply};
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
    /// What is on the board.
    pub play: Play,
    pub fixture: Fixture,
    pub finished: Vec<Record>,
    /// A place among the finished games. `None` follows the latest.
    chosen: Option<usize>,
    stage: Stage,
    /// The games that could be shown, by their numbers: those in play, and the last that ended.
    reels: BTreeMap<usize, Reel>,
    /// The result of the game on show is kept out of the table until the room has seen it.
    withheld: Option<Box<Played>>,
    /// How many games have ended, and how many had when the job began.
    ended: usize,
    ended_before_the_job: usize,
    /// No start was found for some game.
    is_abandoned: bool,
    saves: bool,
}

/// A game as far as it has been shown, and its moves beyond that.
struct Reel {
    fixture: Fixture,
    duel: Box<Duel>,
    replies: VecDeque<Box<Reply>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Waiting,
    Showing,
    Lingering(Duration),
    Podium,
}

impl Tournament {
    pub fn open(plan: Plan, saves: bool, cx: &mut Context) -> Transition {
        let standings = Standings::new(&plan.players);
        let fixture = plan.fixture(0);
        let empty_board = plan.duel(fixture, History::new(plan.setup), cx.timestamp());
        Transition::open(Self {
            rows: standings.rows(),
            plan,
            standings,
            play: Play::new(empty_board.referee().clone(), cx),
            fixture,
            finished: Vec::new(),
            chosen: None,
            stage: Stage::Waiting,
            reels: BTreeMap::new(),
            withheld: None,
            ended: 0,
            ended_before_the_job: 0,
            is_abandoned: false,
            saves,
        })
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Podium
    }

    fn is_played(&self) -> bool {
        self.ended == self.plan.length() || self.is_abandoned
    }

    /// The finished game that would open in review.
    pub fn selected(&self) -> Option<usize> {
        self.chosen.or(self.finished.len().checked_sub(1))
    }

    fn receive(&mut self, dispatch: Dispatch, cx: &mut Context) {
        match dispatch {
            Dispatch::Began(fixture, duel) => {
                // A game that a review cut short is played afresh.
                if self.stage == Stage::Showing && fixture.number == self.fixture.number {
                    self.stage = Stage::Waiting;
                }
                self.reels.insert(fixture.number, Reel { fixture, duel, replies: VecDeque::new() });
            }
            Dispatch::Replied(fixture, reply) => {
                if let Some(reel) = self.reels.get_mut(&fixture.number) {
                    reel.replies.push_back(reply);
                }
            }
            Dispatch::Ended(played) => {
                self.ended += 1;
                let number = played.fixture.number;
                let on_show = (self.stage == Stage::Showing).then_some(self.fixture.number);
                self.reels.retain(|&other, _| other >= number || Some(other) == on_show);
                if self.saves {
                    let slot = cx.new_slot();
                    cx.store(Change::Save(slot, Box::new(played.duel.record().clone())));
                }
                // What is printed on quitting has every result.
                cx.last_table.get_or_insert_with(|| Standings::new(&self.plan.players)).add(&played);
                if on_show == Some(number) { self.withheld = Some(played) } else { self.enter_in_the_table(&played) }
            }
        }
    }

    fn enter_in_the_table(&mut self, played: &Played) {
        self.standings.add(played);
        self.rows = self.standings.rows();
        self.finished.push(played.duel.record().clone());
    }

    /// Brings the board up to the next game or the next move, if that has come in.
    fn catch_up(&mut self, cx: &mut Context) {
        if self.stage == Stage::Waiting {
            if self.is_played() {
                self.stage = Stage::Podium;
            } else if let Some((_, reel)) = self.reels.range(self.ended..).next() {
                self.fixture = reel.fixture;
                self.play = Play { pace: self.play.pace.clone(), ..Play::new(reel.duel.referee().clone(), cx) };
                self.play.pace.restart(cx.now);
                self.stage = Stage::Showing;
            }
        }
        if self.stage != Stage::Showing || self.play.pace.held.is_some() {
            return;
        }
        match self.reels.get_mut(&self.fixture.number).and_then(|reel| reel.replies.pop_front()) {
            Some(reply) => {
                if let Ok((_, analysis)) = &*reply {
                    self.play.take_thought(analysis.clone(), cx);
                }
                self.play.pace.held = Some(*reply);
            }
            None if self.is_played() => self.leave_the_game(Stage::Podium),
            None => {}
        }
    }

    fn show_the_move(&mut self, cx: &mut Context) {
        let (Some(reel), Some(reply)) = (self.reels.get_mut(&self.fixture.number), self.play.pace.held.take()) else {
            return;
        };
        let before = reel.duel.referee().position();
        reel.duel.take(&reply);
        if let Ok((Decision::Move(mv), _)) = reply
            && reel.duel.referee().position() != before
        {
            self.play.motion.add(mv, before, true, cx);
        }
        self.play.referee = reel.duel.referee().clone();
        self.play.failure = reel.duel.failure.clone();
        self.play.pace.restart(cx.now);
        if self.play.is_over() {
            self.leave_the_game(Stage::Lingering(cx.now));
        }
    }

    fn leave_the_game(&mut self, next: Stage) {
        self.reels.remove(&self.fixture.number);
        self.play.pace.held = None;
        if let Some(played) = self.withheld.take() {
            self.enter_in_the_table(&played);
        }
        self.stage = next;
    }
}

impl Screen for Tournament {
    fn commands(&self, _: &Context) -> Commands {
        use Action::{Choose, Down, Faster, MoveNow, Pause, Skip, Slower, Step, Up};
        computer::fit_commands(maps::TOURNAMENT.commands(), &self.play)
            .when(!self.finished.is_empty(), &[Choose, Up, Down])
            .when(!self.is_over(), &[Pause, Faster, Slower, Step, MoveNow, Skip])
    }

    fn position_on_show(&self) -> Option<Position> {
        (!self.is_over()).then(|| self.play.position())
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let selected = self.selected().unwrap_or_default();
        match action {
            Action::Back if self.is_over() => return Transition::Back,
            Action::Back => return Transition::confirm("End the tournament here?", action),
            Action::Choose => return Transition::open(Reviewing::new(self.finished[selected].clone(), None)),
            Action::Down => self.chosen = Some(selected.saturating_sub(1)),
            Action::Up => self.chosen = Some(selected + 1).filter(|next| next + 1 < self.finished.len()),
            Action::Skip if self.stage == Stage::Showing => self.leave_the_game(Stage::Waiting),
            Action::Skip | Action::Step | Action::MoveNow if self.stage != Stage::Showing => {
                self.stage = Stage::Waiting;
            }
            Action::MoveNow => self.play.pace.hurry(),
            _ => self.play.pace.act(action),
        }
        self.catch_up(cx);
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

    /// A review has taken the worker, so the job begins again with the games that had not ended.
    fn enter(&mut self, cx: &mut Context) {
        self.ended_before_the_job = self.ended;
        if self.ended == 0 {
            cx.last_table = None;
        }
    }

    fn work(&mut self, cx: &mut Context) -> Transition {
        if !self.is_played() {
            let job = PlayTournament {
                plan: self.plan.clone(),
                first: self.ended_before_the_job,
                bots: cx.settings.bots.clone(),
            };
            match cx.jobs.poll(job) {
                Poll::Pending | Poll::Done(()) => {}
                Poll::Progress(dispatch) => self.receive(dispatch, cx),
                Poll::Failed(cause) => {
                    cx.warn(&sentence(cause));
                    self.is_abandoned = true;
                }
            }
        }
        self.catch_up(cx);
        Transition::Stay
    }

    fn next_frame(&self, cx: &Context) -> Option<Duration> {
        self.play.next_frame(cx)
    }

    fn alarm(&self, _cx: &Context) -> Option<Duration> {
        match self.stage {
            Stage::Showing => computer::reply_is_due(&self.play),
            Stage::Lingering(since) if !self.play.pace.paused => {
                Some(since + self.play.pace.interval() * MOVES_TO_LINGER)
            }
            _ => None,
        }
    }

    fn wake(&mut self, cx: &mut Context) -> Transition {
        if self.stage == Stage::Showing {
            self.show_the_move(cx);
        } else {
            self.stage = Stage::Waiting;
        }
        Transition::Stay
    }
}
