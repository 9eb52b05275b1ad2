//! A single game, with undo and every kind of help.

use super::{Choice, Mode};
use crate::app::play::{computer, help};
use crate::app::{Context, Play, Session, Transition, dealing};
use crate::keys::{Action, Commands, maps};
use crate::model::{Level, Matchup, Record, Seat, Seats, Start, Status};
use crate::referee::{Act, Referee};
use crate::store::{Question, Slot};

struct Casual {
    /// The players as they were chosen: a `rival` among them is picked anew for each game.
    chosen_seats: Seats,
    /// The same start has just been played from the other side.
    is_return_game: bool,
}

pub fn open(record: Record, slot: Slot, cx: &mut Context) -> Transition {
    Casual { chosen_seats: record.seats, is_return_game: false }.open(record, slot, cx)
}

impl Casual {
    fn open(self, record: Record, slot: Slot, cx: &mut Context) -> Transition {
        let mut play = Play { slot: Some(slot), ..Play::new(Referee::new(record, cx.now), cx) };
        computer::begin(&mut play, cx);
        Session::open(play, self)
    }

    fn ask_for_a_new_game(&self, play: &Play, cx: &mut Context) -> Transition {
        let record = play.record();
        let has_moved = record.history.before_the_last_move_of(record.seats.own_side()).is_some();
        let is_against_a_level = matches!(record.seats.matchup(), Matchup::Played(Some(Seat::Computer(_))));
        // Leaving must not be a way to dodge a result.
        if has_moved && is_against_a_level {
            return Transition::confirm("Resign this game, and start another?", Action::NewGame);
        }
        if !record.history.played().is_empty() {
            cx.say("The unfinished game is kept, under Progress in the menu.");
        }
        again(self.chosen_seats, play, cx)
    }
}

impl Mode for Casual {
    fn commands(&self, play: &Play) -> Commands {
        let map = if play.record().seats.is_watched() { maps::WATCHING } else { maps::GAME };
        let has_facts = play.record().game().facts.is_some();
        computer::offer_to_hurry(map.commands().when(has_facts, &[Action::Facts]), play)
    }

    fn commands_afterwards(&self, play: &Play) -> Commands {
        let has_facts = play.record().game().facts.is_some();
        maps::RESULTS.commands().only(&[Action::Undo, Action::Facts]).when(has_facts, &[Action::Facts])
    }

    fn act(&mut self, action: Action, play: &mut Play, cx: &mut Context) -> Transition {
        match action {
            Action::Resign => Transition::confirm("Resign this game?", action),
            Action::NewGame => self.ask_for_a_new_game(play, cx),
            Action::Undo if play.is_over() => {
                let transition = help::act(action, play, cx);
                // The result no longer counts.
                cx.store(Question::Statistics);
                cx.store(Question::Progress);
                transition
            }
            _ => help::act(action, play, cx),
        }
    }

    fn confirmed(&mut self, action: Action, play: &mut Play, cx: &mut Context) -> Transition {
        play.submit(play.side_at_the_keyboard(), Act::Resign, cx);
        if action == Action::NewGame { again(self.chosen_seats, play, cx) } else { Transition::Stay }
    }

    fn work(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        help::find_par(play, cx);
        computer::think(play, cx.limits(), computer::lines_to_show(play), cx);
        help::work(play, cx);
        help::measure_sharpness(play, cx);
        Transition::Stay
    }

    fn choices(&self, play: &Play, _cx: &Context) -> Vec<Choice> {
        let record = play.record();
        let seats = self.chosen_seats;
        let mut choices = Vec::new();
        if let Matchup::Played(Some(Seat::Computer(level))) = seats.matchup() {
            if record.history.setup().start == Start::Fair && !self.is_return_game {
                choices.push(Choice::new("Same start, other side", move |play, cx| return_game(seats, play, cx)));
            }
            if record.status() == Status::Won
                && let Some(next) = record.game().level_above(level)
            {
                let label = format!("Next level: {}", next.name);
                choices.push(Choice::new(label, move |play, cx| next_level(next, seats, play, cx)));
            }
        }
        let rematch = Choice::new(record.game().words.again, move |play, cx| again(seats, play, cx));
        choices.push(rematch.on_key(Action::NewGame, "rematch"));
        if let Some(swapped) = seats.swapped() {
            let swap = Choice::new("Swap sides", move |play, cx| again(swapped, play, cx));
            choices.push(swap.on_key(Action::SwapSides, "swap sides"));
        }
        choices.extend(Choice::review(play));
        choices
    }
}

/// Another game like this one, with these players.
fn again(seats: Seats, play: &Play, cx: &mut Context) -> Transition {
    dealing::game(cx, play.record().history.setup(), seats)
}

fn next_level(level: Level, seats: Seats, play: &Play, cx: &mut Context) -> Transition {
    let seats = seats.with(!seats.own_side(), Seat::Computer(level));
    cx.settings.set_seats(play.record().game(), seats);
    cx.save_settings();
    again(seats, play, cx)
}

/// The same start, with the colours reversed.
fn return_game(chosen_seats: Seats, play: &Play, cx: &mut Context) -> Transition {
    let last = play.record();
    let start = last.history.truncated(last.history.preset());
    let record = Record::new(start, last.seats.swapped().unwrap_or(last.seats), cx.new_seed(), cx.timestamp());
    Casual { chosen_seats, is_return_game: true }.open(record, cx.new_slot(), cx)
}
