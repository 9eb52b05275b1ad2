//! The rush: as many puzzles as three minutes allow, each a little harder.

use std::time::Duration;

use super::challenge::{self, Judge};
use super::{Card, Choice, Mode, puzzle};
use crate::app::jobs::Poll;
use crate::app::jobs::starting::MakePuzzle;
use crate::app::play::computer;
use crate::app::{Context, Play, Session, Transition};
use crate::coach::puzzle::Request;
use crate::grid::Side;
use crate::keys::{Action, Commands, maps};
use crate::model::{Game, History, Setup};
use crate::referee::Act;
use crate::search::Seed;
use crate::store::Change;

const LENGTH: Duration = Duration::from_secs(180);
/// What a wrong move or a skip costs, so that guessing does not pay.
const PENALTY: Duration = Duration::from_secs(10);
const PUZZLES_OF_A_KIND: usize = 2;

#[derive(Clone, Copy)]
struct Rush {
    stage: Stage,
    solved: u32,
    best_before: u32,
    ends_at: Duration,
}

#[derive(Clone, Copy)]
enum Stage {
    Making(Seed),
    Solving(Judge),
    TimeUp,
}

pub fn open(game: Game, cx: &mut Context) -> Transition {
    let best_before = cx.progress_in(game).best_rush;
    let rush = Rush { stage: Stage::Making(cx.new_seed()), solved: 0, best_before, ends_at: cx.now + LENGTH };
    Session::open(challenge::pose(History::new(Setup::given(game.usual_opening())), cx), rush)
}

impl Rush {
    fn is_running(&self) -> bool {
        !matches!(self.stage, Stage::TimeUp)
    }

    fn seconds_left(&self, now: Duration) -> u64 {
        self.ends_at.saturating_sub(now).as_secs_f64().ceil() as u64
    }

    fn lose_time(&mut self, cx: &mut Context) {
        self.ends_at = self.ends_at.saturating_sub(PENALTY);
        cx.refuse(format!("That costs {} seconds.", PENALTY.as_secs()));
    }

    fn make_a_puzzle(&self, seed: Seed, play: &mut Play, cx: &mut Context) -> Transition {
        let kinds = Request::kinds(play.position().opening(), seed);
        let request = kinds[(self.solved as usize / PUZZLES_OF_A_KIND).min(kinds.len() - 1)];
        match cx.jobs.poll(MakePuzzle { request }) {
            Poll::Pending | Poll::Progress(()) => {}
            Poll::Done(made) => {
                let rush = Self { stage: Stage::Solving(Judge::new(request.aim())), ..*self };
                return Session::open(challenge::pose(made.history, cx), rush);
            }
            Poll::Failed(cause) => computer::failed(&cause, play, cx),
        }
        Transition::Stay
    }
}

impl Mode for Rush {
    fn commands(&self, _play: &Play) -> Commands {
        maps::RUSH.commands()
    }

    fn act(&mut self, _skip: Action, _play: &mut Play, cx: &mut Context) -> Transition {
        if let Stage::Solving(_) = self.stage {
            self.stage = Stage::Making(cx.new_seed());
            self.lose_time(cx);
        }
        Transition::Stay
    }

    fn takes_moves(&self) -> bool {
        matches!(self.stage, Stage::Solving(_))
    }

    fn submit(&mut self, _side: Side, act: Act, play: &mut Play, _cx: &mut Context) {
        Judge::put_on_trial(act, play);
    }

    fn work(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        match &mut self.stage {
            &mut Stage::Making(seed) => return self.make_a_puzzle(seed, play, cx),
            Stage::Solving(judge) => {
                let slips_before = judge.slips;
                judge.work(play, cx);
                if judge.slips > slips_before {
                    self.lose_time(cx);
                }
            }
            Stage::TimeUp => {}
        }
        Transition::Stay
    }

    fn follow_up(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        if self.takes_moves() && play.is_over() {
            self.solved += 1;
            self.stage = Stage::Making(cx.new_seed());
            cx.say(format!("Solved! That makes {}.", self.solved));
            // Each new best is stored at once, so that nothing is lost by leaving.
            if self.solved > self.best_before {
                cx.advance(Change::Rush(play.record().game(), self.solved));
            }
        }
        Transition::Stay
    }

    fn is_finished(&self, _play: &Play) -> bool {
        !self.is_running()
    }

    /// When the clock next shows another time.
    fn next_frame(&self, cx: &Context) -> Option<Duration> {
        let next_shown = Duration::from_secs(self.seconds_left(cx.now).saturating_sub(1));
        self.is_running().then(|| self.ends_at.saturating_sub(next_shown))
    }

    fn alarm(&self, _play: &Play) -> Option<Duration> {
        self.is_running().then_some(self.ends_at)
    }

    fn wake(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        self.stage = Stage::TimeUp;
        play.is_called_off = true;
        play.rewound(cx);
        Transition::Stay
    }

    fn card(&self, play: &Play, cx: &Context) -> Option<Card> {
        let left = self.seconds_left(cx.now);
        let text = match self.stage {
            Stage::Solving(judge) => judge.goal(play),
            Stage::Making(_) | Stage::TimeUp => (!play.is_over()).then(|| "…".to_owned()),
        };
        let best = self.best_before.max(self.solved);
        let note = format!("Solved {}, best {best}. A miss costs {} s.", self.solved, PENALTY.as_secs());
        Some(Card { title: format!("Rush · {}:{:02}", left / 60, left % 60), text, note: Some(note) })
    }

    fn headline(&self, _play: &Play) -> Option<String> {
        let best = if self.solved > self.best_before { " A new best!" } else { "" };
        Some(format!("Time! You solved {}.{best}", self.solved))
    }

    fn choices(&self, _play: &Play, _cx: &Context) -> Vec<Choice> {
        vec![Choice::new("Rush again", |play, cx| open(play.record().game(), cx)), puzzle::choice("A puzzle")]
    }
}
