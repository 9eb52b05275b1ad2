//! Puzzles, made from a seed, which gives everyone the same one.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::model::coaching::Puzzle;
use crate::model::{Engine, Game, Position};
use crate::search::{Seed, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// The game and the board.
    pub opening: Position,
    pub distance: u8,
    pub seed: Seed,
    /// The day whose daily puzzle this is.
    pub day: Option<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no win in {} was found on the {} board", .0.distance, .0.opening.parameters())]
pub struct NoPuzzle(Request);

/// The date where the player is, so that a streak counts their own days.
pub fn day_of(moment: Timestamp) -> Date {
    TimeZone::system().to_datetime(moment).date()
}

impl Request {
    /// The easiest kind of puzzle.
    pub fn new(opening: Position, seed: Seed) -> Self {
        Self { opening, distance: *opening.game().puzzle_distances().start(), seed, day: None }
    }

    /// The puzzle of a day. They get harder from Monday to Sunday.
    pub fn daily(opening: Position, day: Date) -> Self {
        let seed = Seed(day.year() as u64 * 10_000 + day.month() as u64 * 100 + day.day() as u64);
        let distances = opening.game().puzzle_distances();
        let distance = (distances.start() + day.weekday().to_monday_one_offset() as u8 / 2).min(*distances.end());
        Self { opening, distance, seed, day: Some(day) }
    }

    pub fn game(self) -> Game {
        self.opening.game()
    }

    pub fn generate(self, engine: &mut dyn Engine, stop: &Stop) -> Result<Puzzle, NoPuzzle> {
        let dice = &mut self.seed.branch(self.distance.into()).dice();
        engine.puzzle(self.opening, self.distance, dice, stop).ok_or(NoPuzzle(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;
    use crate::grid::Cells;
    use crate::model::coaching::Aim;
    use crate::search::{Budget, Distance, Verdict};
    use crate::testing::{SPACCA, STARS, on_board};

    fn generate(request: Request) -> Result<Puzzle, NoPuzzle> {
        request.generate(request.game().usual_engine().as_mut(), &Stop::default())
    }

    #[test]
    fn puzzles_have_their_distance_and_list_every_solution() {
        let skies = ["4x4", "5x4"].map(|board| on_board(STARS, board).position);
        for opening in games::ALL.iter().map(|game| game.usual_opening()).chain(skies) {
            for distance in opening.game().puzzle_distances() {
                let puzzle = generate(Request { distance, ..Request::new(opening, Seed(7)) }).unwrap();
                let (position, mut engine) = (puzzle.history.position(), opening.game().usual_engine());
                let budget = Budget::counting(u64::MAX, &Stop::default());
                assert_eq!(
                    engine.judge(position, &budget).verdict,
                    Verdict::Win(Distance::exactly(distance)),
                    "{opening:?}"
                );
                let solves = |&cell: &_| engine.refute(position, cell, Aim::WinIn(distance), &budget) == Ok(None);
                let solving: Cells = position.legal_moves().iter().filter(solves).collect();
                assert_eq!(puzzle.solutions, solving);
                assert!((1..=3).contains(&solving.len()) || opening.game() == STARS);
            }
        }
    }

    #[test]
    fn the_daily_puzzle_changes_daily_and_ignores_what_the_solver_knew() {
        let daily = |day| Request::daily(SPACCA.usual_opening(), jiff::civil::date(2027, 1, day));
        let mut used = SPACCA.usual_engine();
        let earlier = daily(4).generate(used.as_mut(), &Stop::default());
        assert_eq!(daily(5).generate(used.as_mut(), &Stop::default()), generate(daily(5)));
        assert_ne!(earlier, generate(daily(5)));
    }

    #[test]
    fn a_board_without_puzzles_says_so() {
        let error = generate(Request::new(on_board(SPACCA, "3x3/4").position, Seed(1))).unwrap_err();
        assert_eq!(error.to_string(), "no win in 2 was found on the 3x3/4 board");
    }
}
