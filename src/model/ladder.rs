//! A game's ladder: the opponents to beat, or the puzzles to solve, the easiest first.

use super::look::Tint;
use super::{Game, Level, Matchup, Parameters, Seat, Seats, Setup, Start};

/// A creature or a machine.
#[derive(Debug)]
pub struct Character {
    pub name: &'static str,
    /// Eight rows of twelve pixels: `#` in its first colour, `+` in its second, and a space for none.
    pub portrait: [&'static str; 8],
    pub colors: [Tint; 2],
}

#[derive(Debug)]
pub struct Rung {
    pub character: &'static Character,
    /// How it plays, in a few words.
    pub about: &'static str,
    pub hurdle: Hurdle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hurdle {
    Beat(Level),
    /// It never loses, so a draw counts as beating it.
    Hold(Level),
    Solve(Parameters, Start),
}

impl Rung {
    pub const fn beat(character: &'static Character, level: Level, about: &'static str) -> Self {
        Self { character, about, hurdle: Hurdle::Beat(level) }
    }

    pub fn name(&self) -> &'static str {
        self.character.name
    }

    pub fn level(&self) -> Option<Level> {
        match self.hurdle {
            Hurdle::Beat(level) | Hurdle::Hold(level) => Some(level),
            Hurdle::Solve(..) => None,
        }
    }

    /// A game as it is set up, changed so as to meet this rung. The player keeps their side.
    pub fn meet(&self, setup: Setup, seats: Seats) -> (Setup, Seats) {
        let game = setup.game();
        match self.hurdle {
            Hurdle::Beat(level) | Hurdle::Hold(level) => (setup, Seats::person_against(game, seats.own_side(), level)),
            Hurdle::Solve(board, start) => (Setup { start, ..Setup::usual(game, board) }, Seats::usual(game)),
        }
    }
}

impl Game {
    pub fn rung_of(self, level: Level) -> Option<&'static Rung> {
        self.ladder.iter().find(|rung| rung.level() == Some(level))
    }

    /// The place of the rung that a game is played against.
    pub fn place_on_the_ladder(self, board: Parameters, start: Start, seats: Seats) -> Option<usize> {
        let Matchup::Played(opponent) = seats.matchup() else { return None };
        self.ladder.iter().position(|rung| match rung.level() {
            Some(level) => opponent == Some(Seat::Computer(level)),
            None => rung.hurdle == Hurdle::Solve(board, start),
        })
    }

    /// A seat's name on the screen. A rung goes by that of its character.
    pub fn name_of(self, seat: Seat) -> String {
        seat.level().and_then(|level| self.rung_of(level)).map_or(seat.name(), |rung| rung.name()).to_owned()
    }

    pub fn about_seat(self, seat: Seat) -> &'static str {
        seat.level().and_then(|level| self.rung_of(level)).map_or(seat.about(), |rung| rung.about)
    }
}
