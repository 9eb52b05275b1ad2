//! The rush: as many puzzles as three minutes and three lives allow, each a little harder.

use std::time::Duration;

use super::challenge::{self, Judge};
use super::{Card, Choice, Mode, mistake, puzzle};
use crate::app::jobs::Poll;
use crate::app::jobs::starting::MakePuzzle;
use crate::app::play::computer;
use crate::app::{Context, Play, Session, Transition};
use crate::coach::puzzle::Request;
use crate::grid::Side;
use crate::keys::{Action, Commands, maps};
use crate::model::{Game, History, Position, Setup};
use crate::referee::Act;
use crate::search::Seed;
use crate::store::{Change, MistakeFate};
use crate::words::listed;

const COUNTDOWN: Duration = Duration::from_secs(3);
const LENGTH: Duration = Duration::from_secs(180);
const TIME_TO_SEE_A_MISS: Duration = Duration::from_millis(1500);
const LIVES: usize = 3;
const PUZZLES_OF_A_KIND: usize = 2;

#[derive(Clone)]
struct Rush {
    stage: Stage,
    solved: u32,
    /// Each has cost a life.
    missed: Vec<Miss>,
    best_before: u32,
    ends_at: Duration,
}

#[derive(Clone)]
struct Miss {
    /// Its place in the rush, from 1.
    number: usize,
    position: Position,
    /// The name of a move that solves it.
    answer: String,
}

#[derive(Clone)]
enum Stage {
    CountingDown,
    Making(Seed),
    /// With what would be noted if it were missed.
    Solving(Judge, Box<Miss>),
    /// A wrong move and its refutation are on show until then.
    Missed(Duration),
    Over,
}

pub fn open(game: Game, cx: &mut Context) -> Transition {
    let best_before = cx.progress_in(game).best_rush;
    let rush = Rush {
        stage: Stage::CountingDown,
        solved: 0,
        missed: Vec::new(),
        best_before,
        ends_at: cx.now + COUNTDOWN + LENGTH,
    };
    Session::open(challenge::pose(History::new(Setup::given(game.usual_opening())), cx), rush)
}

impl Rush {
    fn is_running(&self) -> bool {
        !matches!(self.stage, Stage::Over)
    }

    fn seconds_left(&self, now: Duration) -> u64 {
        self.ends_at.saturating_sub(now).as_secs_f64().ceil() as u64
    }

    fn lose_a_life(&mut self, on_show: Duration, cx: &mut Context) {
        if let Stage::Solving(_, miss) = std::mem::replace(&mut self.stage, Stage::Missed(cx.now + on_show)) {
            cx.advance(Change::Mistake(miss.position, MistakeFate::Made));
            cx.refuse("That costs a life.");
            self.missed.push(*miss);
        }
    }

    fn make_a_puzzle(&self, seed: Seed, play: &mut Play, cx: &mut Context) -> Transition {
        let kinds = Request::kinds(play.position().opening(), seed);
        let request = kinds[(self.solved as usize / PUZZLES_OF_A_KIND).min(kinds.len() - 1)];
        match cx.jobs.poll(MakePuzzle { request }) {
            Poll::Pending | Poll::Progress(()) => {}
            Poll::Done(made) => {
                let position = made.history.position();
                let answer = made.solutions.first().map(|mv| position.move_in_words(mv)).unwrap_or_default();
                let miss = Miss { number: self.solved as usize + self.missed.len() + 1, position, answer };
                let rush = Self { stage: Stage::Solving(Judge::new(request.aim()), Box::new(miss)), ..self.clone() };
                return Session::open(challenge::pose(made.history, cx), rush);
            }
            Poll::Failed(cause) => computer::failed(&cause, play, cx),
        }
        Transition::Stay
    }

    fn summary(&self) -> Card {
        let best = self.best_before.max(self.solved);
        let misses: Vec<String> =
            self.missed.iter().map(|miss| format!("puzzle {} ({} was right)", miss.number, miss.answer)).collect();
        let note = if misses.is_empty() {
            "You missed none.".to_owned()
        } else {
            format!("You missed {}.", listed(&misses.iter().map(String::as_str).collect::<Vec<_>>(), "and"))
        };
        Card { title: "Rush".to_owned(), text: Some(format!("Your best is {best}.")), note: Some(note) }
    }
}

impl Mode for Rush {
    fn commands(&self, _play: &Play) -> Commands {
        maps::RUSH.commands()
    }

    fn act(&mut self, _skip: Action, _play: &mut Play, cx: &mut Context) -> Transition {
        if self.takes_moves() {
            self.lose_a_life(Duration::ZERO, cx);
        }
        Transition::Stay
    }

    fn takes_moves(&self) -> bool {
        matches!(self.stage, Stage::Solving(..))
    }

    fn submit(&mut self, _side: Side, act: Act, play: &mut Play, _cx: &mut Context) {
        Judge::put_on_trial(act, play);
    }

    fn work(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        match &mut self.stage {
            &mut Stage::Making(seed) => return self.make_a_puzzle(seed, play, cx),
            Stage::Solving(judge, _) => {
                judge.work(play, cx);
                if judge.slips > 0 {
                    self.lose_a_life(TIME_TO_SEE_A_MISS, cx);
                }
            }
            Stage::CountingDown | Stage::Missed(_) | Stage::Over => {}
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

    fn offers_another_try(&self) -> bool {
        false
    }

    /// When the clock next shows another time.
    fn next_frame(&self, cx: &Context) -> Option<Duration> {
        let next_shown = Duration::from_secs(self.seconds_left(cx.now).saturating_sub(1));
        self.is_running().then(|| self.ends_at.saturating_sub(next_shown))
    }

    fn alarm(&self, _play: &Play) -> Option<Duration> {
        match self.stage {
            Stage::CountingDown => Some(self.ends_at - LENGTH),
            Stage::Missed(until) => Some(until.min(self.ends_at)),
            Stage::Making(_) | Stage::Solving(..) => Some(self.ends_at),
            Stage::Over => None,
        }
    }

    fn wake(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        if cx.now < self.ends_at && self.missed.len() < LIVES {
            self.stage = Stage::Making(cx.new_seed());
        } else {
            self.stage = Stage::Over;
            play.is_called_off = true;
            play.rewound(cx);
            cx.notice = None;
        }
        Transition::Stay
    }

    fn large_figure(&self, cx: &Context) -> Option<String> {
        let left = self.seconds_left(cx.now);
        match self.stage {
            Stage::CountingDown => Some(left.saturating_sub(LENGTH.as_secs()).to_string()),
            Stage::Over => None,
            _ => Some(format!("{}:{:02}", left / 60, left % 60)),
        }
    }

    fn card(&self, play: &Play, _cx: &Context) -> Option<Card> {
        let text = match &self.stage {
            Stage::Over => return Some(self.summary()),
            Stage::CountingDown => Some("Get ready. A wrong move or a skip costs a life.".to_owned()),
            Stage::Solving(judge, _) => judge.goal(play),
            Stage::Making(_) | Stage::Missed(_) => None,
        };
        let lives = "♥".repeat(LIVES - self.missed.len()) + &"♡".repeat(self.missed.len());
        let note = format!("Solved {}, best {}", self.solved, self.best_before.max(self.solved));
        Some(Card { title: format!("Rush · {lives}"), text, note: Some(note) })
    }

    fn banner(&self) -> Option<&'static str> {
        Some(if self.solved > self.best_before {
            "new best"
        } else if self.missed.len() < LIVES {
            "time up"
        } else {
            "game over"
        })
    }

    fn headline(&self, _play: &Play) -> Option<String> {
        let ending = if self.missed.len() < LIVES { "Time!" } else { "No lives are left." };
        Some(format!("{ending} You solved {}.", self.solved))
    }

    fn choices(&self, _play: &Play, _cx: &Context) -> Vec<Choice> {
        let mut choices = vec![Choice::new("Rush again", |play, cx| open(play.record().game(), cx))];
        if let Some(&Miss { position, .. }) = self.missed.first() {
            choices.push(Choice::new("Try the ones you missed", move |_, cx| mistake::pose(position, cx)));
        }
        choices.push(puzzle::choice("A puzzle"));
        choices
    }
}
