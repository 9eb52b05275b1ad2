//! A game between computers that is worth watching. The menu shows one when it is left alone.

use std::time::Duration;

use super::{Choice, Mode};
use crate::app::play::computer;
use crate::app::{Context, Play, Session, Transition};
use crate::games;
use crate::keys::{Action, Commands};
use crate::model::{Position, Record, Seat, Seats, Setup, Start};
use crate::referee::Referee;
use crate::search::Limits;

const TIME_FOR_A_MOVE: Duration = Duration::from_millis(900);
const TIME_FOR_THE_RESULT: Duration = Duration::from_secs(5);

struct Demo {
    ended_at: Option<Duration>,
}

pub fn open(cx: &mut Context) -> Transition {
    match exhibition(games::DEMONSTRATED.usual_opening(), cx) {
        Some(record) => Session::open(Play::new(Referee::new(record, cx.now), cx), Demo { ended_at: None }),
        None => Transition::Stay,
    }
}

/// A fair start, and two levels that are worth watching from it, if the board has such.
pub fn exhibition(opening: Position, cx: &mut Context) -> Option<Record> {
    let seed = cx.new_seed();
    let levels = opening.game().demo_levels?;
    let history = Setup::given(opening).starting(Start::Fair).ok()?.deal_at_once(&mut seed.rng())?;
    let seats = Seats::new(opening.game(), |side| Seat::Computer(levels[side]));
    Some(Record::new(history, seats, seed, cx.timestamp()))
}

impl Mode for Demo {
    fn is_unattended(&self) -> bool {
        true
    }

    fn commands(&self, _play: &Play) -> Commands {
        Commands::default()
    }

    fn act(&mut self, _action: Action, _play: &mut Play, _cx: &mut Context) -> Transition {
        Transition::Menu
    }

    fn work(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        computer::think(play, Limits { time: TIME_FOR_A_MOVE, ..cx.limits() }, computer::lines_to_show(play), cx);
        Transition::Stay
    }

    fn choices(&self, _play: &Play, _cx: &Context) -> Vec<Choice> {
        Vec::new()
    }

    fn follow_up(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        if play.is_over() {
            self.ended_at.get_or_insert(cx.now);
        }
        Transition::Stay
    }

    fn alarm(&self, _play: &Play) -> Option<Duration> {
        Some(self.ended_at? + TIME_FOR_THE_RESULT)
    }

    fn wake(&mut self, _play: &mut Play, _cx: &mut Context) -> Transition {
        Transition::Menu
    }
}
