//! The state of a game in play, and what follows from each of the referee's rulings.

use std::time::Duration;

use super::coaching::Coaching;
use super::motion::Motion;
use super::pace::Pace;
use super::thinking::Thinking;
use crate::app::Context;
use crate::coach::rating;
use crate::grid::{Cell, Move, Side};
use crate::model::{Failure, History, OpeningStep, Position, Record, Seat};
use crate::referee::{Act, Referee, Refusal, Ruling};
use crate::search::Analysis;
use crate::store::{Change, Question, Slot};
use crate::words::sentence;

#[derive(Debug)]
pub struct Play {
    pub referee: Referee,
    /// Where the game is stored, if it is.
    pub slot: Option<Slot>,
    pub cursor: Cell,
    pub trial: Trial,
    pub thinking: Thinking,
    pub pace: Pace,
    pub coaching: Coaching,
    pub motion: Motion,
    /// The move list leaves out so many moves, which only set the position up.
    pub unlisted_moves: usize,
    /// The mode has ended the game, though the rules would let it go on.
    pub is_called_off: bool,
    /// The link to a friend is down.
    pub is_cut_off: bool,
    /// The bots have yet to show that they start.
    pub awaits_bots: bool,
    /// Why a bot has forfeited.
    pub failure: Option<Failure>,
}

/// A move that is on the board, but not yet part of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trial {
    None,
    Checking(Move),
    /// The move and its refutation are on show, until the player tries again.
    Refuted {
        mv: Move,
        reply: Option<Move>,
        why: String,
    },
}

impl Play {
    pub fn new(referee: Referee, cx: &Context) -> Self {
        Self {
            cursor: referee.position().first_cursor(),
            thinking: Thinking::new(referee.record().seats.is_watched()),
            referee,
            slot: None,
            trial: Trial::None,
            pace: Pace::new(cx.now),
            coaching: Coaching::default(),
            motion: Motion::default(),
            unlisted_moves: 0,
            is_called_off: false,
            is_cut_off: false,
            awaits_bots: false,
            failure: None,
        }
    }

    pub fn record(&self) -> &Record {
        self.referee.record()
    }

    pub fn position(&self) -> Position {
        self.referee.position()
    }

    /// The position from which the players began.
    pub fn posed(&self) -> Position {
        let history = &self.record().history;
        history.position_after(history.preset())
    }

    /// The move that the cursor stands for.
    pub fn aimed_at(&self) -> Move {
        self.position().move_at(self.cursor)
    }

    pub fn point_to(&mut self, mv: Move) {
        self.cursor = self.position().cell_of(mv).unwrap_or(self.cursor);
    }

    /// The game with the move that is on trial, and its refutation.
    pub fn shown(&self) -> History {
        let mut history = self.record().history.clone();
        let tried = match self.trial {
            Trial::None => [None, None],
            Trial::Checking(mv) => [Some(mv), None],
            Trial::Refuted { mv, reply, .. } => [Some(mv), reply],
        };
        for mv in tried.into_iter().flatten() {
            let _ = history.play(mv);
        }
        history
    }

    pub fn is_over(&self) -> bool {
        self.referee.is_over() || self.is_called_off
    }

    pub fn opening_step(&self) -> Option<OpeningStep> {
        if self.is_over() { None } else { self.record().history.opening_step() }
    }

    pub fn is_keyboards_turn(&self) -> bool {
        self.record().seats.takes_keys(self.position().to_move())
    }

    pub fn may_choose_a_side(&self) -> bool {
        self.is_keyboards_turn() && self.opening_step().is_some_and(|step| step.may_choose)
    }

    /// The side whose move it is, if that is at this keyboard, and otherwise the other.
    pub fn side_at_the_keyboard(&self) -> Side {
        let to_move = self.position().to_move();
        if self.is_keyboards_turn() { to_move } else { !to_move }
    }

    /// Whether the player may move now. If not, says why.
    pub fn check_the_turn(&self, cx: &mut Context) -> bool {
        if !self.is_keyboards_turn() {
            cx.refuse(format!("Wait: it is {}'s turn.", self.name_of(self.position().to_move())));
        }
        self.is_keyboards_turn()
    }

    pub fn has_a_friend(&self) -> bool {
        self.record().seats.iter().any(|(_, seat)| seat == Seat::Friend)
    }

    pub fn name_of(&self, side: Side) -> String {
        let record = self.record();
        if let Some(seat) = record.seats.computer(side) {
            return record.game().name_of(seat);
        }
        if let Some(name) = record.given_name(side) {
            return name;
        }
        if !record.seats.share_the_keyboard() {
            return "you".to_owned();
        }
        let is_player_one = match self.opening_step() {
            Some(step) => step.is_the_openers == (side == self.position().to_move()),
            None => side == Side::First,
        };
        (if is_player_one { "Player 1" } else { "Player 2" }).to_owned()
    }

    /// The opponent's rating, if the game is played for the player's.
    pub fn rated_opponent(&self) -> Option<i32> {
        self.slot.and(rating::at_stake_in(self.record()))
    }

    pub fn computer_to_move(&self) -> Option<Seat> {
        if self.is_over() { None } else { self.record().seats.computer(self.position().to_move()) }
    }

    pub fn is_thinking(&self) -> bool {
        self.computer_to_move().is_some() && self.pace.held.is_none() && !self.pace.is_stalled
    }

    /// Whether moves beyond the computer's own may be shown. A person who saw them could copy them.
    pub fn shows_plans(&self) -> bool {
        self.is_over() || self.thinking.shows_plans
    }

    /// Whether the computer's view of who is ahead may be shown. On a clock it would be a help.
    pub fn shows_opinion(&self, cx: &Context) -> bool {
        self.record().seats.is_watched() || (cx.settings.opinion && self.referee.time_control().is_none())
    }

    /// Takes in the figures of the computer that is to move.
    pub fn take_thought(&mut self, analysis: Analysis, cx: &Context) {
        if let Some(seat) = self.computer_to_move() {
            self.thinking.take(self.referee.record(), seat, analysis, cx.now);
        }
    }

    /// While a search that is over is being replayed: how many of its stages are on show, and when the next will be.
    pub fn replay(&self, cx: &Context) -> Option<(usize, Duration)> {
        if !cx.settings.animation {
            return None;
        }
        self.thinking.latest()?.replay(self.pace.due(self.record().seats.is_watched())?, cx.now)
    }

    pub fn next_frame(&self, cx: &Context) -> Option<Duration> {
        let replay = self.replay(cx).map(|(_, next)| next);
        self.motion.next_frame(cx).into_iter().chain(replay).min()
    }

    /// Does what a player at this terminal asks, or says why not.
    pub fn submit(&mut self, side: Side, act: Act, cx: &mut Context) {
        if let Err(refusal) = self.apply(side, act, cx) {
            cx.refuse(sentence(refusal));
        }
    }

    /// Puts an act to the referee, and follows up its ruling.
    pub fn apply(&mut self, side: Side, act: Act, cx: &mut Context) -> Result<(), Refusal> {
        let before = self.position();
        match self.referee.rule(side, act, cx.now)? {
            Ruling::Moved(mv) => {
                let record = self.referee.record();
                let seat = record.seats.get(side);
                let number = record.history.moves().len();
                log::info!("{number}. {} by {}", before.move_name(mv), seat.as_ref().map_or("", Seat::code));
                self.motion.add(mv, before, !record.seats.takes_keys(side), cx);
                self.moved_on(cx);
            }
            Ruling::SideTaken => {
                self.moved_on(cx);
                self.announce_the_colours(cx);
            }
            Ruling::TookBack => self.rewound(cx),
            Ruling::Ended => {
                cx.unsay();
                self.moved_on(cx);
            }
            Ruling::Declined => cx.say(format!("{} says no.", self.name_of(side))),
            Ruling::Offered => self.keep_time(cx),
            Ruling::Readied => {}
        }
        Ok(())
    }

    pub fn announce_the_colours(&self, cx: &mut Context) {
        let [first, second] =
            Side::BOTH.map(|side| format!("{}: {}", self.record().game().piece(side).name, self.name_of(side)));
        cx.say(format!("The colours are chosen. {first}. {second}."));
    }

    /// After moves have been taken back, or played again.
    pub fn rewound(&mut self, cx: &mut Context) {
        self.thinking.rewind_to(self.record().history.moves().len());
        self.motion = Motion::default();
        self.failure = None;
        self.trial = Trial::None;
        self.pace.paused = self.record().seats.is_watched();
        self.moved_on(cx);
    }

    /// After any change to the game: forgets what was about the old position, saves, and sees whether it is over.
    pub fn moved_on(&mut self, cx: &mut Context) {
        self.coaching.forget_position();
        self.pace.restart(cx.now);
        self.referee.halt_the_clocks(self.clocks_stand());
        self.save(cx);
        if self.is_over() {
            log::info!("game over: {}", self.record().status().code());
            cx.store(Question::Statistics);
            cx.store(Question::Progress);
        }
    }

    pub fn save(&self, cx: &mut Context) {
        let Some(slot) = self.slot else { return };
        let record = self.record();
        cx.store(Change::Save(slot, Box::new(record.clone())));
        if !record.seats.is_watched() {
            cx.unfinished = record.is_open().then(|| (slot, record.clone()));
        }
    }

    /// Whether there is anything in the game to keep. One that is only opened is not, unless a match hangs on it.
    pub(super) fn is_worth_saving(&self) -> bool {
        let Record { history, round, .. } = self.record();
        round.is_some() || !history.moves().is_empty() || history.setup().stated_diagram().is_some()
    }

    /// Charges the time that has passed, and starts or stops the clocks as things now stand.
    pub fn keep_time(&mut self, cx: &mut Context) {
        if self.referee.call_time(cx.now) {
            self.moved_on(cx);
        }
        self.referee.halt_the_clocks(self.clocks_stand());
    }

    /// Nobody is charged for a broken link, nor a computer for starting, for an offer, or for a watcher's pause.
    fn clocks_stand(&self) -> bool {
        let Some(computer) = self.computer_to_move() else { return self.is_cut_off };
        // A bot's time begins with its first report.
        let has_reported = self.thinking.latest().is_some_and(|thought| thought.position == self.position());
        let has_an_offer = self.referee.offer_by(!self.position().to_move()).is_some();
        self.pace.held.is_some() || has_an_offer || (computer.is_bot() && !has_reported)
    }
}
