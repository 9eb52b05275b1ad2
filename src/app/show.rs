//! A tournament as a show: one game at a time, beside the table.

use std::time::Duration;

use super::screen::Behaviour;
use super::{Answer, Command, Context, Job, Mode, OnYes, Popup, Reviewing, Screen, Session, Target, Transition};
use crate::keys::Action;
use crate::model::{History, Record};
use crate::store::Change;
use crate::tournament::{self, Fixture, Plan, Row, Standings};

/// A finished game stays on the board for as long as so many moves take.
const MOVES_TO_LINGER: u32 = 3;

pub struct Show {
    pub plan: Plan,
    pub standings: Standings,
    /// The table, which is too slow to work out for each frame.
    pub rows: Vec<Row>,
    /// The game in play, or the last.
    pub session: Session,
    pub fixture: Fixture,
    pub finished: Vec<Record>,
    /// A place among the finished games. `None` follows the latest.
    chosen: Option<usize>,
    stage: Stage,
    saves: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Dealing,
    Playing,
    Ended(Duration),
}

impl Show {
    pub fn open(plan: Plan, saves: bool, cx: &mut Context) -> Transition {
        let (standings, fixture) = (Standings::new(&plan.players), plan.fixture(0));
        let session =
            Session::new(plan.record(fixture, History::new(plan.setup), cx.timestamp()), Mode::Show(plan.limits), cx);
        let mut show = Self {
            rows: standings.rows(),
            plan,
            standings,
            session,
            fixture,
            finished: Vec::new(),
            chosen: None,
            stage: Stage::Dealing,
            saves,
        };
        show.call(0, cx);
        Transition::Open(Screen::Show(Box::new(show)))
    }

    pub fn is_over(&self) -> bool {
        self.finished.len() == self.plan.length()
    }

    /// The finished game that would open in review.
    pub fn selected(&self) -> Option<usize> {
        self.chosen.or(self.finished.len().checked_sub(1))
    }

    fn call(&mut self, number: usize, cx: &Context) {
        (self.fixture, self.stage) = (self.plan.fixture(number), Stage::Dealing);
        self.plan.start_at_once(self.fixture).into_iter().for_each(|start| self.begin(start, cx));
    }

    fn begin(&mut self, start: History, cx: &Context) {
        let next =
            Session::new(self.plan.record(self.fixture, start, cx.timestamp()), Mode::Show(self.plan.limits), cx);
        let last = std::mem::replace(&mut self.session, next);
        self.session.pace = last.pace;
        self.session.pace.restart(cx.now);
        self.stage = Stage::Playing;
    }

    /// Enters the game in the table, if it has just ended.
    fn keep_score(&mut self, cx: &mut Context) {
        if self.stage != Stage::Playing || !self.session.is_over() {
            return;
        }
        let (record, mut players) = (self.session.record().clone(), self.fixture.players);
        players.rotate_left(self.session.referee().has_exchanged().into());
        self.standings.add(players, record.outcome(), tournament::digest(&record));
        self.rows = self.standings.rows();
        cx.last_table = Some(self.standings.clone());
        if self.saves {
            let slot = cx.new_slot();
            cx.store(Change::Save(slot, Box::new(record.clone())));
        }
        self.finished.push(record);
        self.stage = Stage::Ended(cx.now);
    }

    fn next_game_is_due(&self) -> Option<Duration> {
        let Stage::Ended(at) = self.stage else { return None };
        (!self.is_over() && !self.session.pace.paused).then(|| at + self.session.pace.interval() * MOVES_TO_LINGER)
    }
}

impl Behaviour for Show {
    fn commands(&self, _: &Context) -> Vec<Command> {
        use Action::{Back, Choose, Down, Faster, MoveNow, Pause, Slower, Step, Up};
        let pause = if self.session.pace.paused { "resume" } else { "pause" };
        let pacing = Command::list([
            (Pause, pause),
            (Faster, "speed"),
            (Slower, "speed"),
            (Step, "step"),
            (MoveNow, "move now"),
        ]);
        let reviewing = Command::list([(Choose, "review"), (Up, "which game"), (Down, "which game")]);
        let reviewing = reviewing.into_iter().filter(|_| !self.finished.is_empty());
        reviewing.chain(pacing.into_iter().filter(|_| !self.is_over())).chain(Command::list([(Back, "back")])).collect()
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let selected = self.selected().unwrap_or_default();
        match action {
            Action::Back if self.is_over() => return Transition::Back,
            Action::Back => return Popup::confirm("End the tournament here?", OnYes::Command(action)),
            Action::Choose => return Reviewing::open(self.finished[selected].clone()),
            Action::Down => self.chosen = Some(selected.saturating_sub(1)),
            Action::Up => self.chosen = Some(selected + 1).filter(|next| next + 1 < self.finished.len()),
            Action::Step | Action::MoveNow if self.stage != Stage::Playing => self.call(self.finished.len(), cx),
            _ => return self.session.act(action, cx),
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

    fn job(&self, cx: &Context) -> Option<Job> {
        match self.stage {
            Stage::Dealing => {
                let (start, seed) = (History::new(self.plan.setup), self.plan.start_seed(self.fixture));
                Some(Job::Deal(Box::new(Record::new(
                    start,
                    self.session.record().seats,
                    seed,
                    jiff::Timestamp::UNIX_EPOCH,
                ))))
            }
            Stage::Playing => self.session.job(cx),
            Stage::Ended(_) => None,
        }
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        match answer {
            Answer::Dealt(record, _) => self.begin(record.history, cx),
            Answer::Failed(_) if self.stage == Stage::Dealing => {
                cx.say("No start was found, so this game is played from the empty board.");
                self.begin(History::new(crate::model::Setup::given(self.plan.setup.position)), cx);
            }
            answer if self.stage == Stage::Playing => drop(self.session.answer(answer, cx)),
            _ => {}
        }
        self.keep_score(cx);
        Transition::Stay
    }

    fn alarm(&self, cx: &Context) -> Option<Duration> {
        match self.stage {
            Stage::Playing if self.session.is_over() => Some(Duration::ZERO),
            Stage::Playing => self.session.alarm(cx),
            Stage::Dealing | Stage::Ended(_) => self.next_game_is_due(),
        }
    }

    fn wake(&mut self, cx: &mut Context) -> Transition {
        if self.stage == Stage::Playing {
            self.session.wake(cx);
        } else {
            self.call(self.finished.len(), cx);
        }
        self.keep_score(cx);
        Transition::Stay
    }

    /// A review interrupts the search, so the turn begins again.
    fn enter(&mut self, cx: &mut Context) {
        self.session.restart_the_turn(cx);
    }
}
