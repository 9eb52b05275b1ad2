//! A game in play. The referee rules on it, and its mode says what else the player can do.

mod casual;
mod challenge;
mod coaching;
mod computer;
mod controls;
mod guest;
mod host;
mod matches;
mod motion;
mod opening;
mod pace;
mod rush;
pub(super) mod state;
mod thinking;

pub use casual::Casual;
pub use challenge::{Challenge, Task, Trial};
pub use coaching::{Coaching, HintState, Overlay};
use matches::Match;
pub use motion::Motion;
pub use pace::Pace;
pub use rush::Rush;
use thinking::Thinking;
pub use thinking::Thought;

use super::{Context, Screen, Transition, moves};
use crate::grid::{Cell, Move, Side};
use crate::keys::Action;
use crate::model::{Position, Record, Seat};
use crate::referee::{Act, Referee, Refusal, Ruling};
use crate::store::{Change, Question, Slot};

#[derive(Debug)]
pub enum Mode {
    /// A single game, with undo and every help.
    Casual(Casual),
    /// One game of a match, with clocks and offers.
    Match(Match),
    /// Each of the player's moves is ruled on.
    Challenge(Challenge),
    /// What the menu shows when it is left alone.
    Demo,
    /// A game of a tournament, with what each move may spend.
    Show(crate::search::Limits),
}

#[derive(Debug)]
pub struct Session {
    referee: Referee,
    mode: Mode,
    pub cursor: Cell,
    pub thinking: Thinking,
    pub pace: Pace,
    pub coaching: Coaching,
    pub motion: Motion,
    /// The bots have yet to show that they start.
    pub awaits_bots: bool,
    /// Why a bot has forfeited.
    pub failure: Option<crate::model::Failure>,
    /// The player has been told, since the last move, that help would make the game unrated.
    is_warned: bool,
}

impl Session {
    pub(super) fn new(record: Record, mode: Mode, cx: &Context) -> Self {
        let cursor = record.history.position().first_cursor();
        let referee = match &mode {
            Mode::Challenge(_) => Referee::playing_to_the_end(record, cx.now),
            Mode::Match(contest) => contest.referee(record, cx),
            Mode::Casual(_) | Mode::Demo | Mode::Show(_) => Referee::new(record, cx.now),
        };
        let mut session = Self {
            referee,
            mode,
            cursor,
            thinking: Thinking::default(),
            pace: Pace::new(cx.now),
            coaching: Coaching::default(),
            motion: Motion::default(),
            awaits_bots: false,
            failure: None,
            is_warned: false,
        };
        session.meet_the_rival(cx);
        session.referee.halt_the_clocks(session.clocks_stand(cx));
        session
    }

    /// A game that is stored as it goes.
    pub(super) fn of_game(record: Record, slot: Slot, cx: &Context) -> Self {
        let mode = if record.round.is_some() {
            Mode::Match(Match::new(&record, slot, cx))
        } else {
            Mode::Casual(Casual { slot, chosen_seats: record.seats, is_return_game: false })
        };
        Self::new(record, mode, cx)
    }

    pub(super) fn open(self) -> Transition {
        Transition::Open(Screen::Game(Box::new(self)))
    }

    /// Once every player is there.
    pub(super) fn get_going(&mut self, cx: &mut Context) {
        (self.awaits_bots, cx.needs_its_bots) = (false, false);
        self.skip_the_wait(cx);
        if self.is_worth_saving() && matches!(self.slot(), Some(Slot::New(_))) {
            self.moved_on(cx);
        }
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn record(&self) -> &Record {
        self.referee.record()
    }

    pub fn position(&self) -> Position {
        self.referee.position()
    }

    /// The move that the cursor stands for.
    pub fn aimed_at(&self) -> Move {
        self.position().move_at(self.cursor)
    }

    /// Where the game is stored, if it is.
    pub fn slot(&self) -> Option<Slot> {
        match &self.mode {
            Mode::Casual(casual) => Some(casual.slot),
            Mode::Match(contest) => Some(contest.slot),
            Mode::Challenge(_) | Mode::Demo | Mode::Show(_) => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.referee.is_over() || matches!(self.trial(), Trial::Passed { .. } | Trial::TimeUp)
    }

    /// Whether it is time for the results. A rush goes on from one puzzle to the next.
    pub(super) fn is_finished(&self) -> bool {
        self.is_over() && self.rush().is_none()
    }

    pub fn name_of(&self, side: Side) -> String {
        let record = self.record();
        match (&record.round, record.seats.computer(side)) {
            (Some(round), _) => round.names[side].to_string(),
            (None, Some(seat)) => seat.name().to_owned(),
            (None, None) if record.seats.share_the_keyboard() && self.swap2().is_some() => {
                let is_the_opener = (record.history.moves().len() % 5 < 3) == (side == self.position().to_move());
                (if is_the_opener { "Player 1" } else { "Player 2" }).to_owned()
            }
            (None, None) if record.seats.share_the_keyboard() => (["Player 1", "Player 2"][side]).to_owned(),
            (None, None) => "you".to_owned(),
        }
    }

    /// The side whose move it is, if that is at this keyboard, and otherwise the other.
    fn side_at_the_keyboard(&self) -> Side {
        let to_move = self.position().to_move();
        if self.record().seats.takes_keys(to_move) { to_move } else { !to_move }
    }

    /// Whether the player may move now. If not, says why.
    fn is_players_turn(&self, cx: &mut Context) -> bool {
        let to_move = self.position().to_move();
        let is_own = self.record().seats.takes_keys(to_move);
        if !is_own {
            cx.refuse(format!("Wait: it is {}'s turn.", self.name_of(to_move)));
        }
        is_own && *self.trial() == Trial::Open && self.rush_job().is_none()
    }

    fn play_typed(&mut self, text: &str, cx: &mut Context) {
        self.try_again();
        if !self.is_players_turn(cx) {
            return;
        }
        // The cursor goes to a move that is refused too, where the board can show why.
        let named = self.position().parse_move(text.trim()).ok().and_then(|mv| self.position().cell_of(mv));
        self.cursor = named.unwrap_or(self.cursor);
        let Some(typed) = moves::typed(self.position(), text, cx) else { return };
        match *typed.moves() {
            _ if typed.setup().position != self.position() => {
                cx.refuse("That is a position. To start from it, type it in the menu.")
            }
            _ if !typed.is_bare() => {
                cx.refuse("A game takes one plain move. Variations and comments go on the analysis board.")
            }
            [mv] => self.play_from_keyboard(mv, cx),
            [] => {}
            _ => cx.refuse("Type one move at a time."),
        }
    }

    fn play_from_keyboard(&mut self, mv: Move, cx: &mut Context) {
        let position = self.position();
        self.cursor = position.cell_of(mv).unwrap_or(self.cursor);
        if !self.is_players_turn(cx) {
            return;
        }
        match (position.play(mv), &mut self.mode) {
            (Err(reason), _) => moves::refuse(position, mv, &reason, cx),
            (Ok(_), Mode::Challenge(challenge)) => challenge.trial = Trial::Checking(mv),
            (Ok(_), _) => self.submit(position.to_move(), Act::Move(mv), cx),
        }
    }

    /// Puts an act to this side's referee, and follows up its ruling.
    fn apply(&mut self, side: Side, act: Act, cx: &mut Context) -> Result<(), Refusal> {
        let (before, offer) = (self.position(), self.referee.offer());
        let ruling = self.referee.rule(side, act, cx.now)?;
        self.note_withdrawal(offer, cx);
        match ruling {
            Ruling::Moved(mv) => {
                let (record, name) = (self.record(), before.move_name(mv));
                log::info!(
                    "{}. {name} by {}",
                    record.history.moves().len(),
                    record.seats.get(side).as_ref().map_or("", Seat::code)
                );
                self.motion.add(mv, before, !self.record().seats.takes_keys(side), cx);
                self.moved_on(cx);
                if crate::model::swap2::colour_taken_by(mv).is_some() {
                    self.announce_the_colours(cx);
                }
            }
            Ruling::TookBack => self.rewound(cx),
            Ruling::Ended => {
                cx.unsay();
                self.moved_on(cx);
            }
            Ruling::Declined => cx.say(format!("{} says no.", self.name_of(side))),
            Ruling::Offered => self.offer_to_the_computer(cx),
            Ruling::Readied => {}
        }
        Ok(())
    }

    /// After moves have been taken back, or played again.
    fn rewound(&mut self, cx: &mut Context) {
        self.thinking.rewind_to(self.record().history.moves().len());
        (self.motion, self.failure) = (Motion::default(), None);
        self.try_again();
        self.pace.paused = self.record().seats.is_watched();
        self.moved_on(cx);
    }

    /// After any change to the game: forgets what was about the old position, saves, and sees whether it is over.
    pub(super) fn moved_on(&mut self, cx: &mut Context) {
        self.coaching.forget_position();
        self.is_warned = false;
        self.pace.restart(cx.now);
        self.referee.halt_the_clocks(self.clocks_stand(cx));
        self.save(cx);
        if self.is_finished() {
            log::info!("game over: {}", self.record().status().code());
            self.note_attempt(true, cx);
            cx.store(Question::Statistics);
            cx.store(Question::Progress);
        } else if self.is_over() {
            self.rush_on(true, cx);
        }
    }

    fn save(&self, cx: &mut Context) {
        let (Some(slot), record) = (self.slot(), self.record()) else { return };
        cx.store(Change::Save(slot, Box::new(record.clone())));
        if !record.seats.is_watched() {
            cx.unfinished = record.is_open().then(|| (slot, record.clone()));
        }
    }

    /// Whether there is anything in the game to keep. One that is only opened is not, unless a match hangs on it.
    pub(super) fn is_worth_saving(&self) -> bool {
        let history = &self.record().history;
        self.is_match() || !history.moves().is_empty() || history.setup().stated_diagram().is_some()
    }

    /// The opponent's rating, if the game is played for the player's.
    pub fn rated_opponent(&self) -> Option<i32> {
        self.slot().and(crate::coach::rating::at_stake_in(self.record()))
    }

    /// The first press of a key that would make the game unrated only says so. Says whether this was one.
    pub(super) fn warns_of(&mut self, action: Action, cx: &mut Context) -> bool {
        let is_help = match action {
            Action::Undo => self.swap2().is_none() && !self.record().history.played().is_empty(),
            Action::Hint | Action::Why | Action::Overlay | Action::ShowLine | Action::Facts | Action::Analyse => {
                !self.is_over()
            }
            _ => false,
        };
        let warns = is_help && self.rated_opponent().is_some() && !std::mem::replace(&mut self.is_warned, true);
        if warns {
            cx.refuse(format!("That makes this game unrated. Press {} again to go on.", cx.settings.keys.name(action)));
        }
        warns
    }

    /// Marks the game as played with help.
    fn assist(&mut self, cx: &mut Context) {
        if self.record().assisted || self.record().seats.is_watched() {
            return;
        }
        self.referee.mark_assisted();
        self.note_attempt(false, cx);
        if self.is_worth_saving() {
            self.save(cx);
        }
    }
}
