//! Puzzles, made from a seed, which gives everyone the same one.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rand::seq::IndexedRandom;

use super::rating::{self, Rating};
use crate::model::coaching::{Aim, Motif, Puzzle, PuzzleSpec};
use crate::model::{Game, Parameters, Position};
use crate::search::{Seed, Stop};

/// A puzzle that follows a rating is of one of so many kinds, the nearest to it.
const KINDS_IN_TURN: usize = 4;
/// A puzzle's number is its seed if it is of the usual kind. Otherwise it starts here, and has the kind in its millions.
const FIRST_NUMBER_WITH_A_KIND: u64 = 5_000_000_000;
const SEEDS_OF_A_KIND: u64 = 1_000_000;
const DISTANCES_OF_A_MOTIF: u64 = 40;
/// Collected puzzles are not measured. Each move more is taken to add so much to the longest kind that is.
const RATING_OF_A_MOVE: i32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// The game and the board.
    pub opening: Position,
    pub distance: u8,
    /// With none, any win will do.
    pub motif: Option<Motif>,
    pub seed: Seed,
    /// The day whose daily puzzle this is.
    pub day: Option<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no {kind} in {distance} was found on the {board} board")]
pub struct NoPuzzle {
    kind: &'static str,
    distance: u8,
    board: Parameters,
}

/// The date where the player is, so that a streak counts their own days.
pub fn day_of(moment: Timestamp) -> Date {
    TimeZone::system().to_datetime(moment).date()
}

impl Request {
    /// The easiest kind of puzzle.
    pub fn new(opening: Position, seed: Seed) -> Self {
        Self { opening, distance: *opening.game().puzzle_distances().start(), motif: None, seed, day: None }
    }

    /// The puzzle that has this [number](Self::number).
    pub fn numbered(opening: Position, number: u64) -> Self {
        let easiest = Self::new(opening, Seed(number));
        let usual = Self { distance: easiest.distance + 1, ..easiest };
        let Some(place) = number.checked_sub(FIRST_NUMBER_WITH_A_KIND) else { return usual };
        let kind = place / SEEDS_OF_A_KIND;
        let seed = Seed(place % SEEDS_OF_A_KIND);
        let distance = (kind % DISTANCES_OF_A_MOTIF) as u8;
        let mut motifs = std::iter::once(None).chain(opening.game().motifs().iter().copied().map(Some));
        match motifs.nth((kind / DISTANCES_OF_A_MOTIF) as usize) {
            Some(motif) if motif.map_or(opening.game().puzzle_distances(), Motif::distances).contains(&distance) => {
                Self { opening, distance, motif, seed, day: None }
            }
            _ => usual,
        }
    }

    /// What the screen shows, and `puzzle --seed` takes. A long seed is the user's own, who knows its kind.
    pub fn number(self) -> u64 {
        if self.seed.0 >= SEEDS_OF_A_KIND || self == Self::numbered(self.opening, self.seed.0) {
            return self.seed.0;
        }
        let motif =
            self.game().motifs().iter().position(|&motif| Some(motif) == self.motif).map_or(0, |place| place + 1);
        let kind = motif as u64 * DISTANCES_OF_A_MOTIF + u64::from(self.distance);
        FIRST_NUMBER_WITH_A_KIND + kind * SEEDS_OF_A_KIND + self.seed.0
    }

    /// For a seed that nobody has chosen, so that the number can hold the kind too.
    pub fn with_a_short_seed(self) -> Self {
        Self { seed: Seed(self.seed.0 % SEEDS_OF_A_KIND), ..self }
    }

    /// Every kind of puzzle that a game has, the easiest first. Only its usual board is sure to have each motif.
    pub fn kinds(opening: Position, seed: Seed) -> Vec<Self> {
        let kind = |motif: Motif, distance| Self { distance, motif: Some(motif), ..Self::new(opening, seed) };
        let motifs = opening.game().motifs().iter();
        let mut kinds: Vec<Self> = motifs.flat_map(|&motif| motif.distances().map(move |n| kind(motif, n))).collect();
        kinds.retain(|kind| opening.is_on_a_rated_board() || !kind.is_collected());
        kinds.sort_by_key(|kind| kind.rating(kind.motif));
        if opening != opening.game().usual_opening() {
            for kind in &mut kinds {
                kind.motif = None;
            }
        }
        kinds
    }

    /// A puzzle that is about as hard as the player is good.
    pub fn suiting(opening: Position, player: Rating, seed: Seed) -> Self {
        let mut kinds = Self::kinds(opening, seed);
        kinds.sort_by_key(|kind| kind.rating(kind.motif).abs_diff(player.points()));
        kinds.truncate(KINDS_IN_TURN.min(kinds.len().div_ceil(2)));
        *kinds.choose(&mut seed.rng()).unwrap_or(&Self::new(opening, seed))
    }

    /// How hard a puzzle of this distance is, if it turns out to have this motif.
    pub fn rating(self, motif: Option<Motif>) -> i32 {
        let rating = |motif| rating::calibrated(self.game(), &rating::puzzle_name(motif, self.distance));
        match rating(motif).or_else(|| rating(None)) {
            Some(measured) => measured,
            None if self.is_collected() => {
                Self { distance: self.distance - 1, ..self }.rating(motif) + RATING_OF_A_MOVE
            }
            None => Rating::default().points(),
        }
    }

    /// Whether it comes from the game's collection, and is not searched for.
    pub fn is_collected(self) -> bool {
        let collection = self.game().puzzles.and_then(|puzzles| puzzles.collection.as_ref());
        collection.is_some_and(|collection| (collection.holds)(self.distance, self.motif))
    }

    pub fn aim(self) -> Aim {
        if self.motif.is_some_and(|motif| motif.is_defence) { Aim::Hold } else { Aim::WinIn(self.distance) }
    }

    /// The puzzle of a day. They get harder from Monday to Sunday.
    pub fn daily(opening: Position, day: Date) -> Self {
        let seed = Seed(day.year() as u64 * 10_000 + day.month() as u64 * 100 + day.day() as u64);
        let distances = opening.game().puzzle_distances();
        let distance = (distances.start() + day.weekday().to_monday_one_offset() as u8 / 2).min(*distances.end());
        Self { opening, distance, motif: None, seed, day: Some(day) }
    }

    pub fn game(self) -> Game {
        self.opening.game()
    }

    pub fn generate(self, stop: &Stop) -> Result<Puzzle, NoPuzzle> {
        let rng = &mut self.seed.branch(self.distance.into()).rng();
        let is_lasting = self.day.is_some() && self.opening == self.game().usual_opening();
        let spec = PuzzleSpec { distance: self.distance, motif: self.motif, is_lasting };
        self.game().puzzles.and_then(|puzzles| (puzzles.find)(self.opening, spec, rng, stop)).ok_or(NoPuzzle {
            kind: self.motif.map_or("win", |motif| motif.name),
            distance: self.distance,
            board: self.opening.parameters(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;
    use crate::grid::Moves;
    use crate::search::{Budget, Distance, Verdict};
    use crate::testing::{SPACCA, STARS, on_board};

    fn generate(request: Request) -> Result<Puzzle, NoPuzzle> {
        request.generate(&Stop::default())
    }

    #[test]
    fn puzzles_have_their_distance_and_list_every_solution() {
        let skies = ["4x4", "5x4"].map(|board| on_board(STARS, board).position);
        for opening in games::ALL.iter().map(|game| game.usual_opening()).chain(skies) {
            for distance in opening.game().puzzle_distances() {
                let request = Request { distance, ..Request::new(opening, Seed(7)) };
                if request.is_collected() {
                    continue;
                }
                let puzzle = generate(request).unwrap();
                let position = puzzle.history.position();
                let mut engine = opening.game().usual_engine();
                let budget = Budget::unlimited();
                assert_eq!(
                    engine.solve(position, &budget).verdict,
                    Verdict::Win(Distance {
                        moves: distance,
                        exact: distance <= 3 || opening.game() != crate::testing::GOMOKU
                    }),
                    "{opening:?}"
                );
                let solves = |&mv: &_| engine.refute(position, mv, Aim::WinIn(distance), &budget) == Ok(None);
                let solving: Moves =
                    (crate::testing::moves_to_try(position) | puzzle.solutions).iter().filter(solves).collect();
                assert_eq!(puzzle.solutions, solving);
                assert!((1..=3).contains(&solving.len()) || opening.game() == STARS);
            }
        }
    }

    #[test]
    fn a_puzzles_number_brings_it_back() {
        for opening in games::ALL.iter().map(|game| game.usual_opening()) {
            let any_win = |distance| Request { distance, ..Request::new(opening, Seed(77)) };
            let kinds = Request::kinds(opening, Seed(u32::MAX.into())).into_iter().map(Request::with_a_short_seed);
            for request in kinds.chain(opening.game().puzzle_distances().map(any_win)) {
                assert_eq!(Request::numbered(opening, request.number()), request);
            }
        }
    }

    #[test]
    fn the_daily_puzzle_changes_daily_and_only_then() {
        let daily = |day| Request::daily(SPACCA.usual_opening(), jiff::civil::date(2027, 1, day));
        assert_eq!(generate(daily(5)), generate(daily(5)));
        assert_ne!(generate(daily(4)), generate(daily(5)));
    }

    #[test]
    fn every_kind_has_its_motif_and_all_its_solutions() {
        for kind in games::ALL.iter().flat_map(|game| Request::kinds(game.usual_opening(), Seed(2))) {
            if kind.is_collected() {
                continue;
            }
            let puzzle = generate(kind).unwrap();
            let position = puzzle.history.position();
            let mut engine = kind.game().usual_engine();
            let budget = Budget::unlimited();
            let solves = |&mv: &_| engine.refute(position, mv, kind.aim(), &budget) == Ok(None);
            let solving: Moves =
                (crate::testing::moves_to_try(position) | puzzle.solutions).iter().filter(solves).collect();
            assert_eq!((Some(puzzle.motif.name), puzzle.solutions), (kind.motif.map(|motif| motif.name), solving));
            assert!(rating::calibrated(kind.game(), &rating::puzzle_name(kind.motif, kind.distance)).is_some());
        }
    }

    #[test]
    fn the_daily_puzzles_are_pinned() {
        let daily = |game: Game, day| {
            let puzzle = generate(Request::daily(game.usual_opening(), jiff::civil::date(2027, 1, day))).unwrap();
            puzzle.history.move_names().join(" ")
        };
        assert_eq!(
            [daily(SPACCA, 4), daily(SPACCA, 7), daily(SPACCA, 10), daily(STARS, 4)],
            ["d3 c3 c4 e2 e3 d2 d4", "d4 e4 e5 d5 b3 c5 f3 c3", "d5 d4 e4 c6 c5 e5 f6 f4", "4 1 0 2 7 6 3 4 8 7"]
        );
    }

    #[test]
    fn a_board_without_puzzles_says_so() {
        let error = generate(Request::new(on_board(SPACCA, "3x3/4").position, Seed(1))).unwrap_err();
        assert_eq!(error.to_string(), "no win in 2 was found on the 3x3/4 board");
    }
}
