//! A game in play: whose turn it is, and what a move or a resignation does.

mod challenge;
mod clock;
mod coaching;
mod controls;
mod friend;
mod jobs;
mod motion;
mod pace;
mod referee;
mod rush;
mod thinking;
mod undo;

pub use challenge::Trial;
pub use coaching::{Coaching, HintState, Overlay};
pub(super) use friend::mirrored;
pub use motion::Motion;
pub use pace::Pace;
pub use referee::Dealings;
pub use rush::Rush;
use thinking::Thinking;
pub use thinking::Thought;

use super::{Context, Results, Screen, Transition, moves};
use crate::coach::lesson::Lesson;
use crate::coach::puzzle;
use crate::coach::sharpness::Sharpness;
use crate::grid::Cell;
use crate::model::coaching::Motif;
use crate::model::{Level, Matchup, Position, Seat, Seats};
use crate::net::protocol::Offer;
use crate::search::Analysis;
use crate::store::{Change, Question, Record, Slot, Termination};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Game(Slot),
    Demo,
    Puzzle(puzzle::Request, Motif),
    Rush(Rush),
    /// A position in which the player once blundered.
    Mistake,
    Lesson(Lesson),
    /// A second try at a move, from a review.
    Retry,
}

#[derive(Clone, Debug)]
pub struct Session {
    pub record: Record,
    pub purpose: Purpose,
    pub cursor: Cell,
    pub thinking: Thinking,
    /// The search for par, in a game that has one.
    pub par: Option<Analysis>,
    /// Of a fair start, once it is worked out.
    pub sharpness: Option<Sharpness>,
    /// The players as they were chosen: a `rival` among them is picked anew for each game.
    pub chosen_seats: Seats,
    /// The same start has just been played from the other side.
    pub is_return_game: bool,
    /// A wrong move has been tried.
    pub has_slipped: bool,
    pub coaching: Coaching,
    pub trial: Trial,
    pub dealings: Dealings,
    pub pace: Pace,
    pub motion: Motion,
    /// The computer's thread failed on this position. It tries again when asked to.
    pub stalled: bool,
}

impl Session {
    pub(super) fn new(record: Record, purpose: Purpose, cx: &Context) -> Self {
        let mut session = Self {
            cursor: record.history.position().first_cursor(),
            chosen_seats: record.seats,
            sharpness: None,
            is_return_game: false,
            has_slipped: false,
            record,
            purpose,
            thinking: Thinking::default(),
            par: None,
            coaching: Coaching::default(),
            trial: Trial::Open,
            dealings: Dealings::default(),
            pace: Pace::new(cx.now),
            motion: Motion::default(),
            stalled: false,
        };
        session.meet_the_rival(cx);
        session.restart_clock(cx);
        session.ration_thinking();
        // The last move that a guest stored may never have reached the host.
        session.dealings.has_unconfirmed_move = session.is_guest();
        session
    }

    /// Gives a plain `rival` its step, as soon as the player's rating is known.
    pub(super) fn meet_the_rival(&mut self, cx: &Context) {
        let (game, seats) = (self.record.game(), self.record.seats);
        if let Some(step) = cx.progress.as_ref().and_then(|progress| progress.of(game).games.rating().rival(game)) {
            let unpicked = seats.iter().filter(|&(_, seat)| seat == Seat::Computer(Level::RIVAL));
            self.record.seats = unpicked.fold(seats, |seats, (side, _)| seats.with(side, Seat::Computer(step)));
        }
    }

    pub(super) fn open(self) -> Transition {
        Transition::Open(Screen::Game(Box::new(self)))
    }

    pub fn position(&self) -> Position {
        self.record.history.position()
    }

    /// The move that the cursor stands for.
    pub fn aimed_at(&self) -> Cell {
        self.position().move_at(self.cursor)
    }

    pub fn is_over(&self) -> bool {
        self.record.outcome().is_some() || matches!(self.trial, Trial::Passed { .. } | Trial::TimeUp)
    }

    /// The computer whose turn it is.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.record.seats.level(self.position().to_move()).filter(|_| !self.is_over())
    }

    pub fn is_thinking(&self) -> bool {
        self.computer_to_move().is_some() && self.pace.held.is_none() && !self.stalled
    }

    /// Whether the player may move now. If not, says why.
    fn is_players_turn(&self, cx: &mut Context) -> bool {
        let to_move = self.position().to_move();
        let is_own = self.record.seats.takes_keys(to_move);
        if !is_own {
            cx.refuse(format!("Wait: it is {}'s turn.", self.name_of(to_move)));
        }
        let is_waiting = self.rush().is_some_and(|rush| rush.puzzle.is_none());
        is_own && self.trial == Trial::Open && !is_waiting
    }

    fn play_typed(&mut self, text: &str, cx: &mut Context) -> Transition {
        self.try_again();
        if !self.is_players_turn(cx) {
            return Transition::Stay;
        }
        let Some(typed) = moves::typed(self.position(), text, cx) else { return Transition::Stay };
        match *typed.moves() {
            _ if typed.setup().position != self.position() => {
                cx.refuse("That is a position. To start from it, type it in the menu.")
            }
            [cell] => return self.play_from_keyboard(cell, cx),
            [] => {}
            _ => cx.refuse("Type one move at a time."),
        }
        Transition::Stay
    }

    fn play_from_keyboard(&mut self, cell: Cell, cx: &mut Context) -> Transition {
        self.cursor = cell;
        if !self.is_players_turn(cx) {
            return Transition::Stay;
        }
        if self.aim().is_some() && self.position().play(cell).is_ok() {
            self.trial = Trial::Checking(cell);
            return Transition::Stay;
        }
        self.play(cell, cx)
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) -> Transition {
        if let Some(too_late) = self.call_time(cx) {
            return too_late;
        }
        let (before, mut history) = (self.position(), self.record.history.clone());
        let name = before.cell_name(cell);
        if let Err(reason) = history.play(cell) {
            cx.refuse(format!("Cannot play {name}: {reason}."));
            return Transition::Stay;
        }
        self.add_increment();
        self.record.history = history;
        // A move declines an offer, but a draw can be offered together with one.
        self.dealings.offer.take_if(|&mut (by, offer)| by != before.to_move() || offer == Offer::Takeback);
        if self.is_guest() {
            self.send_the_last_move(cx);
        }
        log::info!(
            "{}. {name} by {}",
            self.record.history.moves().len(),
            self.record.seats.get(before.to_move()).map_or("", Seat::code)
        );
        self.motion.add(cell, before, !self.record.seats.takes_keys(before.to_move()), cx);
        self.moved_on(cx)
    }

    /// After any change to the game: forgets what was about the old position, saves, and sees whether it is over.
    pub(super) fn moved_on(&mut self, cx: &mut Context) -> Transition {
        self.coaching.forget_position();
        self.pace.restart(cx.now);
        self.stalled = false;
        let is_dead = self.aim().is_none() && self.record.game().is_dead(self.position());
        let declared = self.record.termination.filter(|_| self.is_match());
        self.record.termination = declared.or(is_dead.then_some(Termination::Dead));
        self.restart_clock(cx);
        self.ration_thinking();
        self.save(cx);
        if self.rush().is_some() && self.is_over() {
            self.rush_on(true, cx);
        }
        if !self.is_over() || self.rush().is_some() {
            return Transition::Stay;
        }
        log::info!("game over: {}", self.record.status().code());
        self.note_attempt(true, cx);
        cx.store(Question::Statistics);
        cx.store(Question::Progress);
        self.dealings.offer = None;
        Transition::Open(Screen::Results(Results::new(self.clone(), cx)))
    }

    fn save(&self, cx: &mut Context) {
        if let Purpose::Game(slot) = self.purpose {
            cx.store(Change::Save(slot, Box::new(self.record.clone())));
            if !self.record.seats.is_watched() {
                cx.unfinished = self.record.is_open().then(|| (slot, self.record.clone()));
            }
        }
    }

    /// Marks the game as played with help.
    fn assist(&mut self, cx: &mut Context) {
        if self.record.assisted || self.record.seats.is_watched() {
            return;
        }
        self.record.assisted = true;
        self.note_attempt(false, cx);
        if !self.record.history.moves().is_empty() || self.record.history.setup().stated_diagram().is_some() {
            self.save(cx);
        }
    }

    /// Whether leaving this game for a new one would dodge a result.
    fn is_at_stake(&self) -> bool {
        let (history, own) = (&self.record.history, self.record.seats.own_side());
        let has_moved = (history.preset()..history.moves().len()).any(|n| history.position_after(n).to_move() == own);
        has_moved && matches!(self.record.seats.matchup(), Matchup::Played(Some(Seat::Computer(_))))
    }

    fn resign(&mut self, cx: &mut Context) -> Transition {
        self.record.resigned = Some(self.side_at_the_keyboard());
        self.moved_on(cx)
    }
}
