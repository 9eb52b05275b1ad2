//! The computer's part in a game: its moves, and its answers to offers.

use std::time::Duration;

use super::{Mode, Session};
use crate::app::{Context, Effect, Job, Transition};
use crate::bots::Stall;
use crate::grid::Side;
use crate::keys::Action;
use crate::model::{Level, Seat, Turn};
use crate::referee::{Act, Offer};
use crate::search::Scope;
use crate::search::{Allowance, Evaluation, Limits, Standing};
use crate::words::sentence;

/// The least thinking time for a puzzle's defence or a hint, whatever the opponent is allowed.
const TEACHING_TIME: Duration = Duration::from_secs(2);
const DEMO_TIME: Duration = Duration::from_millis(900);
/// Each costs some strength, which matters less than the show.
const LINES_TO_WATCH: usize = 3;
const TIME_FOR_AN_OFFER: Duration = Duration::from_millis(500);
/// With no proof, it takes a draw if it expects less than this.
const CHANCE_TO_PLAY_ON: f64 = 0.45;

impl Session {
    /// Gives a plain `rival` its step, as soon as the player's rating is known.
    pub(in crate::app) fn meet_the_rival(&mut self, cx: &Context) {
        let (game, seats) = (self.record().game(), self.record().seats);
        if let Some(step) = cx.progress.as_ref().and_then(|progress| progress.of(game).games.rating().rival(game)) {
            let unpicked = seats.iter().filter(|&(_, seat)| seat == Seat::Computer(Level::RIVAL));
            self.referee.set_seats(unpicked.fold(seats, |seats, (side, _)| seats.with(side, Seat::Computer(step))));
        }
    }

    /// The computer whose turn it is.
    pub fn computer_to_move(&self) -> Option<Seat> {
        self.record().seats.computer(self.position().to_move()).filter(|_| !self.is_over())
    }

    pub fn is_thinking(&self) -> bool {
        self.computer_to_move().is_some() && self.pace.held.is_none() && !self.pace.is_stalled
    }

    pub(super) fn summoning_job(&self, cx: &Context) -> Option<Job> {
        let seats = self.record().seats.iter().map(|(_, seat)| seat).collect();
        self.awaits_bots.then(|| Job::Summon {
            seats,
            opening: self.position().opening(),
            threads: cx.limits().threads,
        })
    }

    pub(super) fn give_up_on_the_bots(cause: String, cx: &mut Context) -> Transition {
        cx.refuse(sentence(&cause));
        if cx.needs_its_bots {
            cx.fatal = Some(cause);
            cx.effects.push(Effect::Quit);
        }
        Transition::Back
    }

    pub(super) fn move_job(&self, cx: &Context) -> Option<Job> {
        let seat =
            self.computer_to_move().filter(|&seat| seat != Seat::Computer(Level::RIVAL) && self.is_thinking())?;
        let limits = match self.mode {
            Mode::Show(limits) => limits,
            // With a clock a bot shares out its own time.
            Mode::Match(_) if seat.is_bot() && self.referee.time_control().is_some() => {
                Limits { time: Limits::MAX_TIME, ..cx.limits() }
            }
            Mode::Casual(_) | Mode::Match(_) => cx.limits(),
            Mode::Demo => Limits { time: DEMO_TIME, ..cx.limits() },
            Mode::Challenge(_) => teaching_limits(cx),
        };
        let is_a_contest = matches!(self.mode, Mode::Match(_) | Mode::Show(_));
        let lines = if self.record().seats.is_watched() && !is_a_contest { LINES_TO_WATCH } else { 1 };
        Some(Job::Move {
            seat,
            stall: self.stall_of(seat),
            turn: Box::new(Turn { scope: Scope::of_lines(lines), ..self.referee.turn(limits) }),
        })
    }

    /// Levels share the coach's table, except in a tournament. A player keeps its stall when the sides change.
    fn stall_of(&self, seat: Seat) -> Stall {
        let side = self.position().to_move();
        let is_apart = seat.is_bot() || matches!(self.mode, Mode::Show(_));
        let other = self.record().seats.computer(!side).filter(|other| is_apart && other.is_bot() == seat.is_bot());
        if other.is_some_and(|other| (other.code(), !side as usize) > (seat.code(), side as usize)) {
            Stall::Other
        } else {
            Stall::One
        }
    }

    /// A bot's time begins with its first report.
    pub(super) fn is_starting_a_bot(&self) -> bool {
        let has_reported = self.thinking.latest().is_some_and(|thought| thought.position == self.position());
        self.computer_to_move().is_some_and(Seat::is_bot) && !has_reported
    }

    pub(super) fn hurry(&mut self, cx: &mut Context) {
        match self.computer_to_move() {
            None => cx.refuse("The computer is not thinking: it is your move."),
            Some(_) if self.pace.is_stalled => self.pace.is_stalled = false,
            Some(_) => {
                self.pace.hurry();
                cx.effects.extend(self.is_thinking().then_some(Effect::Hurry));
            }
        }
    }

    /// After its thread has failed. It tries again when asked to.
    pub(super) fn stall(&mut self, cause: &str, cx: &mut Context) {
        self.answer_the_draw(Evaluation::Pending, cx);
        self.pace.is_stalled = self.is_thinking();
        let retry = format!(" Press {} to try again.", cx.settings.keys.name(Action::MoveNow));
        cx.warn(&format!("The computer failed: {cause}.{}", if self.pace.is_stalled { &retry } else { "" }));
    }

    /// The computer's side, if it has an offer to answer.
    pub(super) fn computer_to_answer(&self) -> Option<Side> {
        self.referee.offer().map(|(by, _)| !by).filter(|&side| self.record().seats.computer(side).is_some())
    }

    /// It grants a take-back at once. A draw takes a look at the board.
    pub(super) fn offer_to_the_computer(&mut self, cx: &mut Context) {
        if let (Some(side), Some((_, Offer::Takeback))) = (self.computer_to_answer(), self.referee.offer()) {
            self.submit(side, Act::Accept(Offer::Takeback), cx);
        }
        self.keep_time(cx);
    }

    pub(super) fn offer_job(&self, cx: &Context) -> Option<Job> {
        let allowance = Allowance::shared(TIME_FOR_AN_OFFER, cx.limits().threads);
        self.computer_to_answer().map(|_| Job::Evaluate { position: self.position(), allowance })
    }

    /// `evaluation` is of the position on the board.
    pub(super) fn answer_the_draw(&mut self, evaluation: Evaluation, cx: &mut Context) {
        let Some(side) = self.computer_to_answer() else { return };
        let chance = evaluation
            .chance()
            .map(|chance| if side == self.position().to_move() { chance } else { chance.reversed() });
        if evaluation.verdict().standing() == Standing::Draw
            || chance.is_some_and(|chance| chance.value() < CHANCE_TO_PLAY_ON)
        {
            self.submit(side, Act::Accept(Offer::Draw), cx);
        } else {
            self.submit(side, Act::Decline, cx);
            cx.say(format!("{} plays on: it thinks that it can win.", self.name_of(side)));
        }
        self.keep_time(cx);
    }
}

pub(super) fn teaching_limits(cx: &Context) -> Limits {
    Limits { time: cx.limits().time.max(TEACHING_TIME), ..cx.limits() }
}
