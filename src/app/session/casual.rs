//! A single game, in which moves can be taken back and played again.

use super::{Mode, Session};
use crate::app::{Command, Context, OnYes, Popup, Transition, start};
use crate::keys::Action;
use crate::model::{Matchup, Position, Seat, Seats};
use crate::referee::Act;
use crate::store::Slot;

#[derive(Clone, Copy, Debug)]
pub struct Casual {
    pub slot: Slot,
    /// The players as they were chosen: a `rival` among them is picked anew for each game.
    pub chosen_seats: Seats,
    /// The same start has just been played from the other side.
    pub is_return_game: bool,
}

impl Session {
    pub fn chosen_seats(&self) -> Seats {
        if let Mode::Casual(casual) = self.mode { casual.chosen_seats } else { self.record().seats }
    }

    pub(super) fn casual_commands(&self) -> Vec<Command> {
        let mut commands = self.coached_commands();
        commands.extend(Command::list([(Action::NewGame, "new game"), (Action::Redo, "redo")]));
        commands.extend(Command::facts(self.record().game()));
        if !self.record().seats.is_watched() {
            commands.push(Command { action: Action::Resign, label: "resign" });
        }
        commands
    }

    /// The first press of a key that gives up the game.
    pub(super) fn give_up(&mut self, action: Action, cx: &mut Context) -> Transition {
        let record = self.record();
        let has_moved = record.history.before_the_last_move_of(record.seats.own_side()).is_some();
        let would_dodge_a_result =
            has_moved && matches!(record.seats.matchup(), Matchup::Played(Some(Seat::Computer(_))));
        if action == Action::Resign {
            return Popup::confirm("Resign this game?", OnYes::Command(action));
        }
        if would_dodge_a_result {
            return Popup::confirm("Resign this game, and start another?", OnYes::Command(action));
        }
        if !record.history.played().is_empty() {
            cx.say("The unfinished game is kept, under Progress in the menu.");
        }
        start::again(cx, record, self.chosen_seats())
    }

    pub(super) fn resign(&mut self, cx: &mut Context) {
        self.submit(self.side_at_the_keyboard(), Act::Resign, cx);
    }

    /// Takes back a resignation, or else the player's last move with the computer's reply.
    pub(in crate::app) fn undo(&mut self, cx: &mut Context) {
        let mut history = self.record().history.clone();
        if self.record().resigned().is_none() {
            loop {
                if history.undo().is_none() {
                    return cx.refuse("There is nothing to undo.");
                }
                if self.can_rest_at(history.position()) {
                    break;
                }
            }
        }
        log::info!("undo, back to move {}", history.moves().len());
        if !self.record().seats.is_watched() {
            self.referee.mark_assisted();
        }
        self.referee.rewind(history);
        self.rewound(cx);
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        let mut history = self.record().history.clone();
        if history.redo().is_none() {
            return cx.refuse("There is nothing to redo.");
        }
        while !self.can_rest_at(history.position()) && history.redo().is_some() {}
        log::info!("redo, on to move {}", history.moves().len());
        self.referee.rewind(history);
        self.rewound(cx);
    }

    /// Whether undo and redo may stop here without the computer at once moving on.
    fn can_rest_at(&self, position: Position) -> bool {
        self.record().seats.is_watched() || self.record().seats.takes_keys(position.to_move())
    }
}
