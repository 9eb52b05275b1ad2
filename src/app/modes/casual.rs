//! A single game, with undo and every kind of help.

use super::{Choice, Mode};
use crate::app::play::{computer, help};
use crate::app::{Context, Play, Session, Transition, dealing};
use crate::coach::ladder::Climb;
use crate::keys::{Action, Commands, maps};
use crate::model::{Matchup, Record, Rung, Seat, Seats, Start, Status};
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
        let has_facts = play.record().game().facts.is_some();
        computer::offer_to_hurry(maps::GAME.commands().when(has_facts, &[Action::Facts]), play)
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
        help::think_and_coach(play, cx);
        Transition::Stay
    }

    /// A win moves the menu's choice up the ladder.
    fn follow_up(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        let game = play.record().game();
        if play.is_over()
            && let Some(place) = Climb::rung_beaten_in(play.record())
            && cx.settings.place_on_the_ladder(game) == Some(place)
            && let Some(next) = game.ladder.get(place + 1)
        {
            cx.settings.choose_a_rung(game, next);
            cx.save_settings();
        }
        Transition::Stay
    }

    fn choices(&self, play: &Play, _cx: &Context) -> Vec<Choice> {
        let record = play.record();
        let game = record.game();
        let setup = record.history.setup();
        let seats = self.chosen_seats;
        let place = game.place_on_the_ladder(setup.parameters(), setup.start, seats);
        let is_passed = record.status() == Status::Won || Climb::rung_beaten_in(record).is_some();
        let neighbour = |step| game.ladder.get(place?.checked_add_signed(step)?);
        let meet = |rung: &'static Rung, action, word| {
            let choice = Choice::new(format!("Play {}", rung.name()), move |play, cx| meet(rung, seats, play, cx));
            Choice { rung: Some(rung), ..choice.on_key(action, word) }
        };

        let mut choices = Vec::new();
        if is_passed && let Some(above) = neighbour(1) {
            choices.push(meet(above, Action::Harder, "harder"));
        }
        if setup.start.par().is_some() {
            choices.push(Choice::new("Try it again", move |play, cx| return_game(seats, play, cx)));
        }
        choices.push(
            Choice::new(game.words.again, move |play, cx| again(seats, play, cx)).on_key(Action::NewGame, "rematch"),
        );
        choices.extend(Choice::review(play));
        if !is_passed && let Some(below) = neighbour(-1) {
            choices.push(meet(below, Action::Easier, "easier"));
        }
        if let Some(swapped) = seats.swapped() {
            let swap = if setup.start == Start::Fair && !self.is_return_game {
                Choice::new("Same start, other side", move |play, cx| return_game(seats, play, cx))
            } else {
                Choice::new("Swap sides", move |play, cx| again(swapped, play, cx))
            };
            choices.push(swap.on_key(Action::SwapSides, "swap sides"));
        }
        choices
    }
}

/// Another game like this one, with these players.
fn again(seats: Seats, play: &Play, cx: &mut Context) -> Transition {
    dealing::game(cx, play.record().history.setup(), seats)
}

fn meet(rung: &Rung, seats: Seats, play: &Play, cx: &mut Context) -> Transition {
    let (setup, seats) = rung.meet(play.record().history.setup(), seats);
    cx.settings.choose_a_rung(setup.game(), rung);
    cx.save_settings();
    dealing::game(cx, setup, seats)
}

/// The same start, with the colours reversed if there are two.
fn return_game(chosen_seats: Seats, play: &Play, cx: &mut Context) -> Transition {
    let last = play.record();
    let start = last.history.truncated(last.history.preset());
    let record = Record::new(start, last.seats.swapped().unwrap_or(last.seats), cx.new_seed(), cx.timestamp());
    Casual { chosen_seats, is_return_game: true }.open(record, cx.new_slot(), cx)
}
