//! A game of a match: clocks, offers and no help, at one keyboard or over a link.

mod guest;
mod host;
mod offers;
mod plan;
pub(in crate::app) mod state;
mod venue;

use std::time::Duration;

use guest::Guest;
use host::Host;
use offers::Offers;
pub use plan::MatchPlan;
use venue::{OneTerminal, Venue};

use super::{Card, Choice, Mode};
use crate::app::jobs::Poll;
use crate::app::jobs::starting::Deal;
use crate::app::play::{computer, help};
use crate::app::{Context, Play, Session, Transition, dealing};
use crate::grid::Side;
use crate::keys::{Action, Commands, maps};
use crate::model::{Record, Round, Seat};
use crate::net::{Link, LinkEvent, Role};
use crate::referee::{Act, Offer, Referee};
use crate::search::Limits;
use crate::store::{Question, Slot};
use crate::words::capitalised;

/// A running clock is saved this often, which is the most that a killed program forgets.
const SECONDS_BETWEEN_SAVES: u64 = 5;

struct Match {
    venue: Box<dyn Venue>,
    offers: Offers,
    /// While its start is looked for.
    next_game: Option<Box<Record>>,
}

pub(in crate::app) fn open(record: Record, slot: Slot, cx: &mut Context) -> Transition {
    let link = Link::of(&record);
    let (mut play, mode) = seat(record, slot, link, cx);
    computer::begin(&mut play, cx);
    Session::open(play, mode)
}

/// A stored match, by another way to the friend.
pub(in crate::app) fn resume_over(link: Link, record: Record, slot: Slot, cx: &mut Context) -> Transition {
    cx.store(Question::Statistics);
    let (mut play, mode) = seat(Record { link: Some(link.to_store()), ..record }, slot, Some(link), cx);
    play.keep_time(cx);
    Session::open(play, mode)
}

fn seat(record: Record, slot: Slot, link: Option<Link>, cx: &Context) -> (Play, Match) {
    let is_cut_off = link.is_some() && !cx.connection.is_up;
    let (referee, venue): (Referee, Box<dyn Venue>) = match link {
        None => (Referee::new(record, cx.now), Box::new(OneTerminal)),
        Some(link) if link.role == Role::Host => (Host::referee(record, cx), Box::new(Host { link })),
        Some(link) => (Referee::following(record, None, [false; 2], cx.now), Box::new(Guest::new(link))),
    };
    let play = Play { slot: Some(slot), is_cut_off, ..Play::new(referee, cx) };
    (play, Match { venue, offers: Offers::default(), next_game: None })
}

/// The side at this keyboard that has an offer to answer, and the offer.
pub fn offer_to_answer(play: &Play) -> Option<(Side, Offer)> {
    let (by, offer) = play.referee.offer()?;
    play.record().seats.takes_keys(!by).then_some((!by, offer))
}

fn confirm(question: &str, action: Action, play: &Play) -> Transition {
    if play.record().seats.share_the_keyboard() {
        Transition::confirm(format!("{}: {question}", play.name_of(play.side_at_the_keyboard())), action)
    } else {
        Transition::confirm(capitalised(question), action)
    }
}

impl Match {
    fn answer(&mut self, is_yes: bool, play: &mut Play, cx: &mut Context) {
        let Some((side, offer)) = offer_to_answer(play) else { return };
        if !is_yes {
            self.submit(side, Act::Decline, play, cx);
        } else if play.has_a_friend() && self.offers.is_unread(offer, cx.now) {
            cx.refuse("That is a new offer. Read it, and answer again.");
        } else {
            self.submit(side, Act::Accept(offer), play, cx);
        }
    }

    fn begin_the_next_game(&mut self, play: &Play, cx: &mut Context) -> Transition {
        let next = plan::next_game(play.record(), cx);
        if next.round.as_ref().is_some_and(Round::repeats_the_start) {
            return Transition::Play(Box::new(next));
        }
        match next.history.setup().deal_at_once(&mut next.seed.rng()) {
            Some(history) => Transition::Play(Box::new(Record { history, ..next })),
            None => {
                self.next_game = Some(Box::new(next));
                Transition::Stay
            }
        }
    }
}

/// It is no wait that the player could give up, since a friend may be waiting too.
fn look_for_a_start(next: &Record, cx: &mut Context) -> Transition {
    let history = match cx.jobs.poll(Deal { setup: next.history.setup(), seed: next.seed }) {
        Poll::Pending | Poll::Progress(_) => return Transition::Stay,
        Poll::Done((history, verdict)) => {
            dealing::say_how_fair(verdict, cx);
            history
        }
        Poll::Failed(_) => {
            cx.say("No new start was found, so the last one is played again.");
            next.history.clone()
        }
    };
    Transition::Play(Box::new(Record { history, ..next.clone() }))
}

impl Mode for Match {
    fn commands(&self, play: &Play) -> Commands {
        use Action::{Back, Faster, MoveNow, ShowLine, Slower};
        let commands = if play.record().seats.is_watched() {
            // Its clocks and its score would not survive more than watching.
            maps::WATCHING.commands().only(&[Faster, Slower, Back, ShowLine, MoveNow])
        } else if offer_to_answer(play).is_some() {
            maps::OFFER.commands()
        } else {
            maps::MATCH.commands()
        };
        computer::fit_commands(commands, play)
    }

    fn act(&mut self, action: Action, play: &mut Play, cx: &mut Context) -> Transition {
        let own = play.side_at_the_keyboard();
        match action {
            Action::Resign => return confirm("resign this game?", action, play),
            Action::EndMatch if play.is_over() => {
                self.turn_away(play, cx);
                return Transition::confirm("End the match here, at this score?", action);
            }
            Action::EndMatch => return confirm("resign this game, and end the match with it?", action, play),
            Action::NewGame => self.submit(play.record().seats.own_side(), Act::Ready(true), play, cx),
            Action::Accept | Action::Decline => self.answer(action == Action::Accept, play, cx),
            Action::OfferDraw => self.submit(own, Act::Offer(Offer::Draw), play, cx),
            Action::Undo => {
                let last_to_move = if play.record().seats.share_the_keyboard() { !own } else { own };
                self.submit(last_to_move, Act::Offer(Offer::Takeback), play, cx);
            }
            Action::ShowLine => return help::act(action, play, cx),
            _ => {}
        }
        Transition::Stay
    }

    fn confirmed(&mut self, action: Action, play: &mut Play, cx: &mut Context) -> Transition {
        let act = if action == Action::EndMatch { Act::Leave } else { Act::Resign };
        self.submit(play.side_at_the_keyboard(), act, play, cx);
        Transition::Stay
    }

    fn excuse(&self, action: Action) -> Option<&'static str> {
        use Action::{Analyse, Facts, Hint, Overlay, ShowLine, Why};
        let is_help = matches!(action, Hint | Why | Overlay | Analyse | ShowLine | Facts);
        is_help.then_some("In a match, hints, marks and analysis are off until the game ends.")
    }

    fn submit(&mut self, side: Side, act: Act, play: &mut Play, cx: &mut Context) {
        let needs_an_answer = !matches!(act, Act::Move(_) | Act::TakeSide(_) | Act::Resign | Act::Leave);
        if needs_an_answer && play.is_cut_off {
            cx.refuse("That has to wait until the link is back.");
        } else {
            self.venue.submit(side, act, play, cx);
        }
    }

    fn work(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        if let Some(next) = &self.next_game {
            return look_for_a_start(next, cx);
        }
        offers::let_the_computer_answer(play, cx);
        let mut limits = cx.limits();
        // With a clock a bot shares out its own time.
        if play.computer_to_move().is_some_and(Seat::is_bot) && play.referee.time_control().is_some() {
            limits.time = Limits::MAX_TIME;
        }
        computer::think(play, limits, 1, cx);
        help::measure_sharpness(play, cx);
        Transition::Stay
    }

    fn follow_up(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        self.offers.watch(play.referee.offer(), cx.now);
        if !self.venue.may_begin_the_next_game(play.referee.ready()) {
            self.next_game = None;
        } else if self.next_game.is_none() {
            return self.begin_the_next_game(play, cx);
        }
        Transition::Stay
    }

    /// Whoever turns to something else is no longer waiting for the next game.
    fn turn_away(&mut self, play: &mut Play, cx: &mut Context) {
        let own = play.record().seats.own_side();
        if play.referee.ready()[own] {
            self.submit(own, Act::Ready(false), play, cx);
        }
    }

    fn choices(&self, play: &Play, _cx: &Context) -> Vec<Choice> {
        let goes_on = play.record().is_open();
        let next = Choice::acting(if goes_on { "Next game" } else { "Another match" }, Action::NewGame);
        let mut choices = vec![next.on_key(Action::NewGame, "next")];
        choices.extend(Choice::review(play));
        if goes_on {
            choices.push(Choice::acting("End the match", Action::EndMatch));
        }
        choices
    }

    fn card(&self, _play: &Play, _cx: &Context) -> Option<Card> {
        self.next_game.as_ref()?;
        Some(Card { title: "Next".to_owned(), text: Some("Looking for a start…".to_owned()), note: None })
    }

    fn link(&self) -> Option<&Link> {
        self.venue.link()
    }

    fn hear(&mut self, event: LinkEvent, play: &mut Play, cx: &mut Context) -> Transition {
        play.keep_time(cx);
        if let LinkEvent::Down(_) | LinkEvent::Welcomed = event {
            play.referee.part_the_players();
        }
        let transition = self.venue.hear(event, play, cx);
        play.keep_time(cx);
        transition
    }

    fn alarm(&self, play: &Play) -> Option<Duration> {
        play.referee.next_tick()
    }

    fn wake(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        play.keep_time(cx);
        self.venue.tick(play, cx);
        let seconds_left = play.referee.time_left(play.position().to_move()).as_secs();
        if seconds_left.is_multiple_of(SECONDS_BETWEEN_SAVES) {
            play.save(cx);
        }
        Transition::Stay
    }
}
