//! Puzzles, made from a seed. The search is limited by nodes, not time, so a seed gives everyone the same puzzle.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rand::seq::IteratorRandom;

use crate::engines::spacca::plausible_move;
use crate::engines::spacca::solver::{Root, Solver};
use crate::engines::stars::{self, Routes};
use crate::engines::{Dice, Distance, Seed, Stop, Stopped, Verdict, Watch};
use crate::games::{Board, Cell, Cells, Game, GameKind, History, Position, Shape, Sky};

const MOST_SOLUTIONS: usize = 3;
const FEWEST_STONES: usize = 6;
/// A position that takes more work than this is passed over.
const NODES_TO_PROVE: u64 = 10_000;
const NODES_FOR_A_POSITION: u64 = 600_000;
/// Some boards have no such puzzle, so the search must end.
const NODES_IN_ALL: u64 = 30_000_000;
const MOST_GAMES: usize = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub game: GameKind,
    pub shape: Shape,
    pub distance: u8,
    pub seed: Seed,
    /// The day whose daily puzzle this is.
    pub day: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub history: History,
    /// Every first move that wins in the distance asked for.
    pub solutions: Cells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no win in {} was found on the {} board", .0.distance, .0.shape)]
pub struct NoPuzzle(Request);

pub fn distances(game: GameKind) -> RangeInclusive<u8> {
    match game {
        GameKind::Stars => 3..=11,
        GameKind::Tris => 2..=3,
        GameKind::Spacca => 2..=7,
    }
}

/// The date in UTC, so that the daily puzzle changes for everyone at once.
pub fn day_of(moment: Timestamp) -> Date {
    TimeZone::UTC.to_datetime(moment).date()
}

impl Request {
    /// The easiest kind of puzzle.
    pub fn new(game: GameKind, shape: Shape, seed: Seed) -> Self {
        Self { game, shape, distance: *distances(game).start(), seed, day: None }
    }

    /// The puzzle of a day. They get harder from Monday to Sunday.
    pub fn daily(game: GameKind, shape: Shape, day: Date) -> Self {
        let seed = Seed(day.year() as u64 * 10_000 + day.month() as u64 * 100 + day.day() as u64);
        let distance =
            (distances(game).start() + day.weekday().to_monday_one_offset() as u8 / 2).min(*distances(game).end());
        Self { game, shape, distance, seed, day: Some(day) }
    }

    pub fn generate(self, solver: &mut Solver, stop: &Stop) -> Result<Puzzle, NoPuzzle> {
        let (start, dice) = (self.game.start(self.shape), &mut self.seed.branch(self.distance.into()).dice());
        let found =
            if self.game.is_solitaire() { self.sky(dice) } else { self.search_games(start, solver, dice, stop) };
        let (moves, solutions) = found.ok_or(NoPuzzle(self))?;
        Ok(Puzzle {
            history: History::from_moves(start, &moves).expect("the moves were just played").frozen(),
            solutions,
        })
    }

    fn sky(self, dice: &mut Dice) -> Option<(Vec<Cell>, Cells)> {
        let routes = Routes::from(Sky::START);
        let fits = |&sky: &Sky| sky != Sky::START && stars::par(sky) == Some(self.distance) && routes.to(sky).is_some();
        let sky = Sky::all().filter(fits).choose(dice)?;
        Some((routes.shots_to(sky), stars::best_shots(sky)))
    }

    /// Plays casual games until one passes through a position that fits.
    fn search_games(
        self,
        start: Position,
        solver: &mut Solver,
        dice: &mut Dice,
        stop: &Stop,
    ) -> Option<(Vec<Cell>, Cells)> {
        solver.forget();
        let mut nodes = 0;
        for _ in 0..MOST_GAMES {
            let (mut board, mut moves) = (start.board()?, Vec::new());
            while board.outcome().is_none() {
                if nodes > NODES_IN_ALL || stop.is_raised() {
                    return None;
                }
                if moves.len() >= FEWEST_STONES.min(board.size().area() / 4) && is_open(board) {
                    let watch = Watch::counting(NODES_FOR_A_POSITION, stop);
                    if let Ok(Some(solutions)) = solutions(&mut solver.at(board, &watch), self.distance) {
                        return Some((moves, solutions));
                    }
                    nodes += watch.nodes() + 100;
                }
                moves.push(plausible_move(board, dice));
                board = board.with(moves[moves.len() - 1]);
            }
        }
        None
    }
}

/// A first move that is forced would be no puzzle.
fn is_open(board: Board) -> bool {
    board.threats(!board.to_move()).is_empty()
}

/// The winning first moves, if the fastest win takes exactly `distance` and few moves achieve it.
fn solutions(root: &mut Root, distance: u8) -> Result<Option<Cells>, Stopped> {
    let could_fit = matches!(root.prove_within(NODES_TO_PROVE)?, Verdict::Win(bound) if bound.moves >= distance);
    if !could_fit || root.shorten_up_to(distance)?.distance() != Some(Distance::exactly(distance)) {
        return Ok(None);
    }
    let mut solutions = Cells::NONE;
    for cell in root.board().free() {
        // Most moves do not win at all, which is quicker to show than that they do not win in time.
        if root.after(cell).can_hold(100)? != Some(true) && root.move_wins_within(cell, distance)? {
            solutions |= cell;
        }
        if solutions.len() > MOST_SOLUTIONS {
            return Ok(None);
        }
    }
    Ok(Some(solutions))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::engines::Engine;

    fn generate(request: Request) -> Result<Puzzle, NoPuzzle> {
        request.generate(&mut Solver::default(), &Stop::default())
    }

    #[test]
    fn puzzles_have_their_distance_and_list_every_solution() {
        for (&game, distance) in GameKind::VARIANTS.iter().flat_map(|game| distances(*game).map(move |n| (game, n))) {
            let puzzle = generate(Request { distance, ..Request::new(game, Shape::SPACCA, Seed(7)) }).unwrap();
            let (position, mut engine) = (puzzle.history.position(), Engine::default());
            let watch = Watch::counting(u64::MAX, &Stop::default());
            assert_eq!(engine.judge(position, &watch).verdict, Verdict::Win(Distance::exactly(distance)), "{game}");
            if let Some(board) = position.board() {
                let mut root = engine.solver.at(board, &watch);
                let solving: Cells =
                    board.free().iter().filter(|&cell| root.move_wins_within(cell, distance).unwrap()).collect();
                assert_eq!(puzzle.solutions, solving);
                assert!((1..=3).contains(&solving.len()));
            }
        }
    }

    #[test]
    fn the_daily_puzzle_changes_daily_and_ignores_what_the_solver_knew() {
        let daily = |day| Request::daily(GameKind::Spacca, Shape::SPACCA, jiff::civil::date(2027, 1, day));
        let mut used = Solver::default();
        let earlier = daily(4).generate(&mut used, &Stop::default());
        assert_eq!(daily(5).generate(&mut used, &Stop::default()), generate(daily(5)));
        assert_ne!(earlier, generate(daily(5)));
    }

    #[test]
    fn a_board_without_puzzles_says_so() {
        let error = generate(Request::new(GameKind::Spacca, "3x3/4".parse().unwrap(), Seed(1))).unwrap_err();
        assert_eq!(error.to_string(), "no win in 2 was found on the 3x3/4 board");
    }
}
