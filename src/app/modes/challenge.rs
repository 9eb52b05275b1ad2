//! What puzzles, lessons and second tries share: each of the player's moves is checked before it counts.

use super::{Card, Choice, Mode};
use crate::app::jobs::Poll;
use crate::app::jobs::coaching::CheckMove;
use crate::app::play::{computer, help};
use crate::app::{Context, Explaining, Play, Session, Transition, Trial};
use crate::coach::challenge::Ruling;
use crate::grid::{Move, Side};
use crate::keys::{Action, Commands, maps};
use crate::model::coaching::Aim;
use crate::model::{History, Record, Seats, Voice};
use crate::referee::{Act, Referee};
use crate::words::counted;

/// Checks the player's moves against an aim, and answers them with the best defence.
#[derive(Clone, Copy)]
pub struct Judge {
    aim: Aim,
    /// How many wrong moves have been tried.
    pub slips: u32,
    /// What is said of the move that was accepted.
    praise: &'static str,
}

impl Judge {
    pub fn new(aim: Aim) -> Self {
        Self { aim, slips: 0, praise: "" }
    }

    /// What the player's next move has to achieve.
    fn next_aim(self, play: &Play) -> Aim {
        let Aim::WinIn(moves) = self.aim else { return self.aim };
        let record = play.record();
        let own_moves = record.history.played().len().div_ceil(record.game().sides.len());
        Aim::WinIn(moves.saturating_sub(own_moves as u8))
    }

    /// The same in words, until it is achieved.
    pub fn goal(self, play: &Play) -> Option<String> {
        if play.is_over() {
            return None;
        }
        let game = play.record().game();
        let more = if play.record().history.played().is_empty() { "" } else { "more " };
        Some(match self.next_aim(play) {
            Aim::WinIn(moves) => {
                game.task(play.posed(), moves, &counted(moves.into(), &format!("{more}{}", game.words.turn)))
            }
            Aim::KeepResult => "Find the best move, or one that is as good.".to_owned(),
            Aim::Hold => "Defend: you are about to lose. Find a move that does not.".to_owned(),
        })
    }

    /// For a move that has kept the result.
    pub fn praise(self) -> String {
        self.praise.to_owned()
    }

    pub fn put_on_trial(act: Act, play: &mut Play) {
        if let Act::Move(mv) = act {
            play.trial = Trial::Checking(mv);
        }
    }

    pub fn work(&mut self, play: &mut Play, cx: &mut Context) {
        help::find_par(play, cx);
        self.check_the_move(play, cx);
        computer::think(play, computer::teaching_limits(cx), 1, cx);
        play.coaching.win_in = if let Aim::WinIn(moves) = self.next_aim(play) { Some(moves) } else { None };
    }

    fn accept(&mut self, mv: Move, praise: &'static str, play: &mut Play, cx: &mut Context) {
        self.praise = praise;
        play.trial = Trial::None;
        // A win is played out, but for any other aim one move is all that is asked.
        play.is_called_off = !matches!(self.aim, Aim::WinIn(_));
        play.submit(play.position().to_move(), Act::Move(mv), cx);
    }

    fn check_the_move(&mut self, play: &mut Play, cx: &mut Context) {
        let Trial::Checking(mv) = play.trial else { return };
        match cx.jobs.poll(CheckMove { position: play.position(), mv, aim: self.next_aim(play) }) {
            Poll::Pending | Poll::Progress(()) => {}
            Poll::Done(Ruling::Right { is_slower: false }) => {
                self.accept(mv, "Right: that keeps the result.", play, cx);
            }
            Poll::Done(Ruling::Right { is_slower: true }) => {
                self.accept(mv, "Right: that still wins, though there is a faster way.", play, cx);
            }
            Poll::Done(Ruling::LooksRight) => self.accept(mv, "Right: by estimate, that is as good as any.", play, cx),
            Poll::Done(Ruling::Wrong { reply, why }) => {
                self.slips += 1;
                play.trial = Trial::Refuted { mv, reply, why };
            }
            Poll::Done(Ruling::Undecided) => {
                play.trial = Trial::None;
                cx.say("That move could be neither proved nor refuted in time. Try another.");
            }
            Poll::Failed(cause) => computer::failed(&cause, play, cx),
        }
    }
}

/// The player takes the side to move, against the best level, whose thinking would give the answer away.
pub fn pose(history: History, cx: &mut Context) -> Play {
    let game = history.game();
    let seats = Seats::person_against(game, history.position().to_move(), game.best_level());
    let record = Record { assisted: false, ..Record::new(history.frozen(), seats, cx.new_seed(), cx.timestamp()) };
    let mut play = Play::new(Referee::playing_to_the_end(record, cx.now), cx);
    play.unlisted_moves = play.record().history.preset();
    play.thinking.is_shown = false;
    play
}

pub fn see_why() -> Choice {
    let open = |play: &Play, _: &mut Context| Explaining::open(play.posed(), None, Voice::of(play.record()));
    Choice::new("See why", open).on_key(Action::Why, "why")
}

/// One position to solve, with help at hand. Each kind of task is a mode.
pub trait Task: Sized + 'static {
    /// Those of skip, harder and easier that it offers.
    const ACTIONS: &[Action] = &[];

    fn card(&self, judge: Judge, play: &Play, cx: &Context) -> Card;

    fn choices(&self, play: &Play, cx: &Context) -> Vec<Choice>;

    fn headline(&self, _judge: Judge, _play: &Play) -> String {
        "Solved!".to_owned()
    }

    /// Does one of its [`Self::ACTIONS`].
    fn act(&self, _action: Action, _play: &Play, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// After a wrong move, or the first help.
    fn note_a_miss(&self, _play: &Play, _cx: &mut Context) {}

    fn note_the_solution(&self, _judge: Judge, _play: &Play, _cx: &mut Context) {}

    fn open(self, history: History, aim: Aim, cx: &mut Context) -> Transition {
        let challenge = Challenge { task: self, judge: Judge::new(aim), noted_misses: 0, has_noted_the_end: false };
        Session::open(pose(history, cx), challenge)
    }
}

struct Challenge<T> {
    task: T,
    judge: Judge,
    noted_misses: u32,
    has_noted_the_end: bool,
}

impl<T: Task> Mode for Challenge<T> {
    fn commands(&self, play: &Play) -> Commands {
        let mut commands = maps::PUZZLE.commands();
        for action in [Action::Skip, Action::Harder, Action::Easier] {
            commands = commands.when(T::ACTIONS.contains(&action), &[action]);
        }
        computer::offer_to_hurry(commands, play)
    }

    fn act(&mut self, action: Action, play: &mut Play, cx: &mut Context) -> Transition {
        if T::ACTIONS.contains(&action) { self.task.act(action, play, cx) } else { help::act(action, play, cx) }
    }

    fn submit(&mut self, _side: Side, act: Act, play: &mut Play, _cx: &mut Context) {
        Judge::put_on_trial(act, play);
    }

    fn work(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        self.judge.work(play, cx);
        help::work(play, cx);
        Transition::Stay
    }

    fn follow_up(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        let misses = self.judge.slips + u32::from(play.record().assisted);
        if misses > self.noted_misses {
            self.noted_misses = misses;
            self.task.note_a_miss(play, cx);
        }
        if play.is_over() && !self.has_noted_the_end {
            self.has_noted_the_end = true;
            self.task.note_the_solution(self.judge, play, cx);
        }
        Transition::Stay
    }

    fn card(&self, play: &Play, cx: &Context) -> Option<Card> {
        Some(self.task.card(self.judge, play, cx))
    }

    fn banner(&self) -> Option<&'static str> {
        Some("solved")
    }

    fn headline(&self, play: &Play) -> Option<String> {
        Some(self.task.headline(self.judge, play))
    }

    fn choices(&self, play: &Play, cx: &Context) -> Vec<Choice> {
        self.task.choices(play, cx)
    }
}
