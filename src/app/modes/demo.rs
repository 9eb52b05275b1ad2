//! Left alone, the arcade plays itself: one game after another, between two rungs whose searches are small.

use std::time::Duration;

use super::{Choice, Mode};
use crate::app::play::computer;
use crate::app::screen::cycled;
use crate::app::{Context, Play, Session, Transition};
use crate::games;
use crate::keys::{Action, Commands};
use crate::model::{Game, Position, Record, Seat, Seats, Setup, Start};
use crate::referee::Referee;
use crate::search::Limits;

const LIMITS: Limits = Limits { time: Duration::from_millis(50), threads: 1, repeatable: false };
const TIME_FOR_THE_RESULT: Duration = Duration::from_secs(5);
const LENGTH: Duration = Duration::from_secs(180);
/// Their places on the ladder.
const PLAYERS: [usize; 2] = [4, 3];

struct Demo {
    stops_at: Duration,
    ended_at: Option<Duration>,
}

pub fn open(cx: &mut Context) -> Transition {
    begin(cx.settings.game, cx.now + LENGTH, cx)
}

/// With the first game from this one on that has something to show.
fn begin(first: Game, stops_at: Duration, cx: &mut Context) -> Transition {
    let mut in_turn = games::ALL.iter().cycle().skip_while(|&&game| game != first).take(games::ALL.len());
    let Some(record) = in_turn.find_map(|game| exhibition(game.usual_opening(), cx)) else { return Transition::Stay };
    let game = record.game();
    let seats = Seats::new(game, |side| Seat::Computer(game.ladder[PLAYERS[side]].level().unwrap_or(game.levels[0])));
    Session::open(Play::new(Referee::new(Record { seats, ..record }, cx.now), cx), Demo { stops_at, ended_at: None })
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
        computer::think(play, LIMITS, 1, cx);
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
        Some(self.ended_at.map_or(self.stops_at, |ended_at| ended_at + TIME_FOR_THE_RESULT))
    }

    fn wake(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        if cx.now >= self.stops_at {
            return Transition::Menu;
        }
        begin(cycled(games::ALL, play.record().game(), Action::Right), self.stops_at, cx)
    }
}
