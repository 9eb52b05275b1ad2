//! How far up a game's ladder the player has come.

use std::collections::BTreeSet;

use super::rating::{Rating, calibrated};
use crate::model::{Game, Hurdle, Kind, Matchup, Parameters, Record, Rung, Seat, Seats, Start, Status};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Climb {
    /// Places on the ladder.
    pub beaten: BTreeSet<usize>,
    /// Some game has been played to its end.
    pub has_played: bool,
}

impl Climb {
    /// The rung above the highest that is beaten. It is the one recommendation that the arcade makes.
    pub fn next(&self, game: Game) -> Option<&'static Rung> {
        game.ladder.get(self.beaten.last().map_or(0, |highest| highest + 1))
    }

    /// What a game with no help counts for. A level that is no rung counts for the highest rung that is no stronger.
    pub fn rung_beaten(game: Game, board: Parameters, start: Start, seats: Seats, status: Status) -> Option<usize> {
        let place = game.place_on_the_ladder(board, start, seats);
        let Matchup::Played(Some(Seat::Computer(level))) = seats.matchup() else {
            return place.filter(|_| status == Status::Won);
        };
        let is_held =
            status == Status::Drawn && game.rung_of(level).is_some_and(|rung| rung.hurdle == Hurdle::Hold(level));
        if !game.opening(board).is_on_a_rated_board() || !(status == Status::Won || is_held) {
            return None;
        }
        let strength = calibrated(game, level.name)?;
        place.or_else(|| {
            game.ladder.iter().rposition(|rung| rating_of(game, rung).is_some_and(|rating| rating <= strength))
        })
    }

    pub fn rung_beaten_in(record: &Record) -> Option<usize> {
        let setup = record.history.setup();
        let counts = record.kind == Kind::Game && !record.assisted;
        Self::rung_beaten(record.game(), setup.parameters(), setup.start, record.seats, record.status())
            .filter(|_| counts)
    }
}

pub fn rating_of(game: Game, rung: &Rung) -> Option<i32> {
    calibrated(game, rung.level()?.name)
}

/// The rung against whom a rating scores nearest to half.
pub fn nearest_to(rating: Rating, game: Game) -> Option<&'static Rung> {
    game.ladder.iter().min_by_key(|rung| rating_of(game, rung).map_or(u32::MAX, |own| own.abs_diff(rating.points())))
}
