//! A game of a match: its clocks and its offers, and who besides the referee has to hear of them.

use std::time::Duration;

use super::guest::Guest;
use super::host::Host;
use super::{Mode, Session};
use crate::app::{Command, Context, OnYes, Popup, Transition};
use crate::grid::Side;
use crate::keys::Action;
use crate::model::Record;
use crate::net::{Link, LinkEvent, Role};
use crate::referee::{Act, Offer, Referee};
use crate::store::Slot;
use crate::words::sentence;

/// A running clock is saved this often, which is the most that a killed program forgets.
const SECONDS_BETWEEN_SAVES: u64 = 5;
/// A yes that comes sooner than this after one offer has given way to another was meant for the first.
const TIME_TO_READ: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Match {
    pub(super) slot: Slot,
    pub(super) venue: Venue,
    /// The last offer that has gone, and when it went.
    withdrawn: Option<(Offer, Duration)>,
}

#[derive(Debug)]
pub(super) enum Venue {
    OneTerminal,
    Host(Host),
    Guest(Guest),
}

impl Match {
    pub(super) fn new(record: &Record, slot: Slot, cx: &Context) -> Self {
        let venue = match Link::of(record) {
            None => Venue::OneTerminal,
            Some(link) if link.role == Role::Host => Venue::Host(Host { link }),
            Some(link) => Venue::Guest(Guest::new(link, cx.connection.is_up)),
        };
        Self { slot, venue, withdrawn: None }
    }

    pub(super) fn referee(&self, record: Record, cx: &Context) -> Referee {
        if let Venue::Guest(_) = self.venue {
            return Referee::following(record, None, [false; 2], cx.now);
        }
        let mut referee = Referee::new(record, cx.now);
        if let Venue::Host(_) = self.venue {
            referee.await_reports_from(!referee.record().seats.own_side());
        }
        referee
    }
}

impl Session {
    pub fn is_match(&self) -> bool {
        matches!(self.mode, Mode::Match(_))
    }

    pub(super) fn venue(&self) -> &Venue {
        if let Mode::Match(contest) = &self.mode { &contest.venue } else { &Venue::OneTerminal }
    }

    pub fn link(&self) -> Option<&Link> {
        match self.venue() {
            Venue::OneTerminal => None,
            Venue::Host(Host { link }) | Venue::Guest(Guest { link, .. }) => Some(link),
        }
    }

    /// Changes the link, and the record's copy of it.
    pub(in crate::app) fn amend_link(&mut self, change: impl FnOnce(&mut Link)) {
        if let Mode::Match(Match { venue: Venue::Host(Host { link }) | Venue::Guest(Guest { link, .. }), .. }) =
            &mut self.mode
        {
            change(link);
            self.referee.set_link(link.to_store());
        }
    }

    /// The side at this keyboard that has an offer to answer, and the offer.
    pub fn offer_to_answer(&self) -> Option<(Side, Offer)> {
        self.referee.offer().map(|(by, offer)| (!by, offer)).filter(|&(side, _)| self.record().seats.takes_keys(side))
    }

    /// Whether this end is to begin the next game.
    pub(in crate::app) fn is_ready_for_the_next_game(&self) -> bool {
        match self.venue() {
            Venue::OneTerminal => self.referee.ready().contains(&true),
            Venue::Host(_) => self.referee.ready() == [true; 2],
            Venue::Guest(_) => false,
        }
    }

    pub(super) fn match_commands(&self) -> Vec<Command> {
        // A match between computers is only watched, since its clocks and its score would not survive more.
        if self.record().seats.is_watched() {
            let mut commands = self.coached_commands();
            commands.retain(|command| {
                matches!(command.action, Action::Faster | Action::Slower | Action::Back | Action::ShowLine)
            });
            return commands;
        }
        let (answers, leaving) = match self.offer_to_answer() {
            Some(_) => (Command::list([(Action::Accept, "accept"), (Action::Decline, "decline")]), Vec::new()),
            None => (Vec::new(), Command::list([(Action::EndMatch, "end the match")])),
        };
        let playing = Command::list([
            (Action::Choose, self.record().game().words.verb),
            (Action::OfferDraw, "offer draw"),
            (Action::Undo, "take back"),
            (Action::Resign, "resign"),
            (Action::Back, "back"),
            (Action::TypeMove, "type a move"),
        ]);
        [answers, Command::arrows("move"), playing, leaving].concat()
    }

    pub(super) fn act_in_a_match(&mut self, action: Action, cx: &mut Context) -> Transition {
        let own = self.side_at_the_keyboard();
        let addressed = |question: &str| {
            if self.record().seats.share_the_keyboard() {
                format!("{}: {question}", self.name_of(own))
            } else {
                crate::words::capitalised(question)
            }
        };
        let confirm = |question| Popup::confirm(addressed(question), OnYes::Command(action));
        match (action, self.offer_to_answer()) {
            (Action::Resign, _) => return confirm("resign this game?"),
            (Action::EndMatch, _) => return confirm("resign this game, and end the match with it?"),
            (Action::Accept, Some((_, offer))) if self.is_unread(offer, cx) => {
                cx.refuse("That is a new offer. Read it, and answer again.")
            }
            (Action::Accept, Some((side, offer))) => self.submit(side, Act::Accept(offer), cx),
            (Action::Decline, Some((side, _))) => self.submit(side, Act::Decline, cx),
            (Action::OfferDraw, _) => self.submit(own, Act::Offer(Offer::Draw), cx),
            (Action::Undo, _) => {
                let last_to_move = if self.record().seats.share_the_keyboard() { !own } else { own };
                self.submit(last_to_move, Act::Offer(Offer::Takeback), cx);
            }
            _ => {}
        }
        Transition::Stay
    }

    /// Does what a player at this terminal asks, or says why not.
    pub(in crate::app) fn submit(&mut self, side: Side, act: Act, cx: &mut Context) {
        let needs_an_answer = !matches!(act, Act::Move(_) | Act::Resign | Act::Leave);
        if needs_an_answer && self.is_cut_off(cx) {
            cx.refuse("That has to wait until the link is back.");
        } else if let Venue::Guest(_) = self.venue() {
            self.ask_the_host(act, cx);
        } else if let Err(refusal) = self.apply(side, act, cx) {
            cx.refuse(sentence(refusal));
        }
    }

    pub(in crate::app) fn take_in(&mut self, event: LinkEvent, cx: &mut Context) -> Transition {
        self.keep_time(cx);
        if let LinkEvent::Down(_) | LinkEvent::Welcomed = event {
            self.referee.part_the_players();
        }
        let transition = match self.venue() {
            Venue::OneTerminal => Transition::Stay,
            Venue::Host(_) => {
                self.hear_the_guest(event, cx);
                Transition::Stay
            }
            Venue::Guest(_) => self.hear_the_host(event, cx),
        };
        self.keep_time(cx);
        transition
    }

    fn is_cut_off(&self, cx: &Context) -> bool {
        match self.venue() {
            Venue::OneTerminal => false,
            Venue::Host(_) => !cx.connection.is_up,
            Venue::Guest(guest) => !guest.is_in_step,
        }
    }

    /// Nobody is charged for a broken link, nor a computer for starting, for an offer, or for a watcher's pause.
    pub(super) fn clocks_stand(&self, cx: &Context) -> bool {
        self.is_cut_off(cx)
            || self.pace.held.is_some()
            || self.is_starting_a_bot()
            || (self.computer_to_move().is_some() && self.computer_to_answer().is_some())
    }

    /// Charges the time that has passed, and starts or stops the clocks as things now stand.
    pub(super) fn keep_time(&mut self, cx: &mut Context) {
        if self.referee.call_time(cx.now) {
            self.moved_on(cx);
        }
        self.referee.halt_the_clocks(self.clocks_stand(cx));
    }

    /// Charges nobody for the time since the clocks were last looked at.
    pub(in crate::app) fn skip_the_wait(&mut self, cx: &mut Context) {
        self.referee.halt_the_clocks(true);
        self.keep_time(cx);
    }

    /// Gives a computer whose search was broken off its time back.
    pub(in crate::app) fn restart_the_turn(&mut self, cx: &mut Context) {
        if self.is_thinking() {
            self.referee.restart_the_turn();
            self.thinking.rewind_to(self.record().history.moves().len());
        }
        self.skip_the_wait(cx);
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        self.keep_time(cx);
        self.report_the_time(cx);
        if self.referee.time_left(self.position().to_move()).as_secs().is_multiple_of(SECONDS_BETWEEN_SAVES) {
            self.save(cx);
        }
    }

    /// Before the game is left, or the program is.
    pub(super) fn save_the_clocks(&mut self, cx: &mut Context) {
        if self.referee.time_control().is_some() && !self.is_over() {
            self.keep_time(cx);
            self.save(cx);
        }
    }

    /// `before` is the offer that stood until now.
    pub(super) fn note_withdrawal(&mut self, before: Option<(Side, Offer)>, cx: &Context) {
        if let (Mode::Match(contest), Some((_, gone))) = (&mut self.mode, before)
            && before != self.referee.offer()
        {
            contest.withdrawn = Some((gone, cx.now));
        }
    }

    fn is_unread(&self, offer: Offer, cx: &Context) -> bool {
        let Mode::Match(Match { withdrawn: Some((gone, at)), .. }) = self.mode else { return false };
        self.link().is_some() && gone != offer && cx.now < at + TIME_TO_READ
    }
}
