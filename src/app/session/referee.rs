//! What the players of a match can do besides moving. The same rules hold at one keyboard and for a host.

use std::time::Duration;

use super::Session;
use crate::app::screen::Command;
use crate::app::{Context, Deed, Popup, Transition, start};
use crate::grid::Side;
use crate::keys::Action;
use crate::model::History;
use crate::net::protocol::{Act, Offer};
use crate::search::Standing;
use crate::store::Termination;

/// What passes between the players of a match, and is not stored.
#[derive(Clone, Debug, Default)]
pub struct Dealings {
    /// It waits for an answer.
    pub offer: Option<(Side, Offer)>,
    /// For the next game.
    pub ready: [bool; 2],
    pub(super) clock_runs_since: Option<Duration>,
    pub(super) thinking_time: Option<Duration>,
    /// A guest's last move, until the host has shown that it arrived.
    pub(super) has_unconfirmed_move: bool,
    /// A guest has had the host's state since the link came up.
    pub(super) is_in_step: bool,
}

impl Session {
    pub fn is_match(&self) -> bool {
        self.record.round.is_some()
    }

    /// The side whose move it is, if that is at this keyboard, and otherwise the other.
    pub(super) fn side_at_the_keyboard(&self) -> Side {
        let to_move = self.position().to_move();
        if self.record.seats.takes_keys(to_move) { to_move } else { !to_move }
    }

    /// The side at this keyboard that has an offer to answer.
    pub fn side_to_answer(&self) -> Option<Side> {
        self.dealings.offer.map(|(by, _)| !by).filter(|&side| self.record.seats.takes_keys(side))
    }

    pub(super) fn match_commands(&self) -> Vec<Command> {
        use Action::{Back, Choose, MoveNow, NewGame, OfferDraw, Resign, TypeMove, Undo, Why};
        let playing = Command::list([
            (Choose, self.record.game().words().verb),
            (OfferDraw, "offer draw"),
            (Undo, "take back"),
            (Resign, "resign"),
        ]);
        // Yes and no are on the keys of Why and New game.
        let (answers, leaving) = match self.side_to_answer() {
            Some(_) => (Command::list([(Why, "accept"), (NewGame, "decline")]), Vec::new()),
            None => (Vec::new(), Command::list([(NewGame, "end the match")])),
        };
        let mut commands = [
            answers,
            Command::arrows("move"),
            playing,
            Command::list([(Back, "back"), (TypeMove, "type a move")]),
            leaving,
        ]
        .concat();
        commands.extend(self.computer_to_move().map(|_| Command { action: MoveNow, label: "move now" }));
        commands
    }

    /// A key that means something else in a match.
    pub(super) fn match_key(&mut self, action: Action, cx: &mut Context) -> Option<Transition> {
        let own = self.side_at_the_keyboard();
        let last_to_move = if self.record.seats.share_the_keyboard() { !own } else { own };
        let (side, act) = match (action, self.side_to_answer().zip(self.dealings.offer)) {
            (Action::Why, Some((side, (_, offer)))) => (side, Act::Accept(offer)),
            (Action::NewGame, Some((side, _))) => (side, Act::Decline),
            (Action::OfferDraw, _) => (own, Act::Offer(Offer::Draw)),
            (Action::Undo, _) if self.before_the_last_move_of(last_to_move).is_none() => {
                cx.refuse("There is no move to take back.");
                return Some(Transition::Stay);
            }
            (Action::Undo, _) => (last_to_move, Act::Offer(Offer::Takeback)),
            (Action::Resign, _) => {
                return Some(Popup::confirm(
                    format!("{}: resign this game?", self.name_of(own)),
                    Deed::Command(action),
                ));
            }
            (Action::NewGame, _) => {
                let question = format!("{}: resign this game, and end the match with it?", self.name_of(own));
                return Some(Popup::confirm(question, Deed::Command(action)));
            }
            _ => return None,
        };
        Some(self.submit(side, act, cx))
    }

    /// Does what a player at this keyboard asks, or for a guest asks the host to.
    pub(in crate::app) fn submit(&mut self, side: Side, act: Act, cx: &mut Context) -> Transition {
        let is_cut_off = self.record.link.is_some() && !cx.connection.is_up;
        if is_cut_off && act != Act::Leave {
            cx.refuse("That has to wait until the link is back.");
            return Transition::Stay;
        }
        if self.is_guest() && !is_cut_off {
            self.send(act, self.record.history.moves().len(), cx);
            return Transition::Stay;
        }
        self.rule_on(side, act, cx)
    }

    /// Anything that the rules do not allow now changes nothing.
    pub(super) fn rule_on(&mut self, side: Side, act: Act, cx: &mut Context) -> Transition {
        if let Some(too_late) = self.call_time(cx) {
            return too_late;
        }
        let offered = self.dealings.offer.filter(|&(by, _)| by != side).map(|(_, offer)| offer);
        match (act, self.is_over()) {
            (Act::Move(name), false) if side == self.position().to_move() => {
                let cell = self.position().parse_cell(&name).ok().filter(|&cell| self.position().play(cell).is_ok());
                return cell.map_or(Transition::Stay, |cell| self.play(cell, cx));
            }
            (Act::Offer(Offer::Draw), false) if offered == Some(Offer::Draw) => {
                return self.grant(!side, Offer::Draw, cx);
            }
            (Act::Offer(offer), false) => return self.put_offer(side, offer, cx),
            (Act::Accept(offer), false) if offered == Some(offer) => return self.grant(!side, offer, cx),
            (Act::Decline, false) if offered.is_some() => {
                self.dealings.offer = None;
                cx.say(format!("{} says no.", self.name_of(side)));
            }
            (Act::Resign, false) => {
                cx.unsay();
                self.record.resigned = Some(side);
                return self.moved_on(cx);
            }
            (Act::Leave, is_over) => {
                self.record.resigned = self.record.resigned.or((!is_over).then_some(side));
                self.record.round.iter_mut().for_each(|round| round.terms.games = round.number);
                self.dealings.ready = [false; 2];
                return self.moved_on(cx);
            }
            (Act::Ready(is_ready), true) => {
                self.dealings.ready[side] = is_ready;
                if self.record.link.is_none() || self.dealings.ready == [true; 2] {
                    return start::next_round(cx, &self.record);
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    /// A computer answers at once. It takes a draw only if it has proved that it cannot win.
    fn put_offer(&mut self, by: Side, offer: Offer, cx: &mut Context) -> Transition {
        let cannot_win = self
            .thinking
            .latest()
            .is_some_and(|thought| matches!(thought.analysis.verdict.standing(), Standing::Draw | Standing::Loss));
        match self.record.seats.level(!by) {
            None => self.dealings.offer = Some((by, offer)),
            Some(_) if offer == Offer::Takeback || cannot_win => return self.grant(by, offer, cx),
            Some(_) => cx.say(format!("{} plays on: it has not proved that it cannot win.", self.name_of(!by))),
        }
        Transition::Stay
    }

    fn grant(&mut self, to: Side, offer: Offer, cx: &mut Context) -> Transition {
        self.dealings.offer = None;
        if offer == Offer::Draw {
            self.record.termination = Some(Termination::Agreed);
            return self.moved_on(cx);
        }
        let Some(history) = self.before_the_last_move_of(to) else { return Transition::Stay };
        self.record.assisted = true;
        self.rewound(history, cx)
    }

    fn before_the_last_move_of(&self, side: Side) -> Option<History> {
        let history = &self.record.history;
        let ply =
            (history.preset()..history.moves().len()).rfind(|&ply| history.position_after(ply).to_move() == side)?;
        Some(history.truncated(ply))
    }

    pub fn name_of(&self, side: Side) -> String {
        match (&self.record.round, self.record.seats.level(side)) {
            (Some(round), _) => round.names[side].to_string(),
            (None, Some(level)) => level.name.to_owned(),
            (None, None) if self.record.seats.share_the_keyboard() => self.record.game().piece(side).name.to_owned(),
            (None, None) => "you".to_owned(),
        }
    }
}
