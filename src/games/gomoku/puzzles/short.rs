//! The puzzles that are quick enough to find on request.

use super::motifs::{FOURS, THREES};
use crate::games::gomoku::board::Threat;
use crate::games::gomoku::novice::Attention;
use crate::games::gomoku::prover::{Means, Prover, Question};
use crate::games::gomoku::rules::{board_of, move_of, point_of};
use crate::games::gomoku::solver::{HORIZON, wins_with};
use crate::games::mining::{self, Miner, QUICK_WIN, Solution};
use crate::grid::{Move, Moves};
use crate::model::coaching::{Puzzle, PuzzleSpec};
use crate::model::{History, Position};
use crate::search::{Budget, Rng, Stop, Stopped};

pub const PLAYER: Attention = Attention(0.8);
const STONES: std::ops::RangeInclusive<usize> = 10..=70;
const MOST_SOLUTIONS: usize = 3;
pub const TABLE_BYTES: usize = 16 << 20;
/// For each question that a position has to pass, and then for listing its solutions.
const NODES_TO_SCREEN: u64 = 1_500;
const NODES_TO_LIST: u64 = 60_000;

struct Finder {
    prover: Prover,
    spec: PuzzleSpec,
}

pub fn find(opening: Position, spec: PuzzleSpec, rng: &mut Rng, stop: &Stop) -> Option<Puzzle> {
    mining::mine(Finder { prover: Prover::new(TABLE_BYTES), spec }, opening, spec, rng, stop)
}

/// The moves that pass a test, unless there are none, or too many for a puzzle.
pub fn few(
    position: Position,
    mut passes: impl FnMut(Move) -> Result<bool, Stopped>,
) -> Result<Option<Moves>, Stopped> {
    let mut moves = Moves::NONE;
    for mv in position.legal_moves() {
        if passes(mv)? {
            moves |= mv;
        }
        if moves.len() > MOST_SOLUTIONS {
            return Ok(None);
        }
    }
    Ok((!moves.is_empty()).then_some(moves))
}

impl Miner for Finder {
    const MOST_GAMES: usize = 20_000;
    const NODES_IN_ALL: u64 = 100_000_000;

    fn goes_on(&self, history: &History) -> bool {
        history.position().outcome().is_none() && history.moves().len() <= *STONES.end()
    }

    fn allowance(&self, history: &History) -> Option<u64> {
        STONES.contains(&history.moves().len()).then_some(u64::MAX)
    }

    fn win(&mut self, position: Position, budget: &Budget) -> Solution {
        let board = board_of(&position);
        let distance = self.spec.distance;
        // A first move that is forced is no puzzle.
        if board.can_make(!board.to_move(), Threat::Five) {
            return Ok(None);
        }
        self.prover.forget();
        let mut proving = self.prover.at(&board, 0, budget);
        let mut wins = |question: Question| proving.with_nodes(NODES_TO_SCREEN).win(question).map(|win| win.is_some());
        let by_fours = Question::by(Means::Fours);
        let motif = match self.spec.motif {
            _ if wins(by_fours.within(distance - 1))? => return Ok(None),
            None | Some(FOURS) if wins(by_fours.within(distance))? => FOURS,
            None | Some(THREES) if !wins(by_fours)? && wins(Question::by(Means::Threes).within(distance))? => THREES,
            _ => return Ok(None),
        };
        if wins(Question::ANY_WIN.within(distance - 1))? {
            return Ok(None);
        }
        proving.with_nodes(NODES_TO_LIST);
        let solves = |mv| wins_with(&mut proving, point_of(&position, mv), Question::ANY_WIN.within(distance));
        Ok(few(position, solves)?.map(|solutions| (solutions, motif)))
    }

    fn defence(&mut self, position: Position, budget: &Budget) -> Result<Option<Moves>, Stopped> {
        defences(&mut self.prover, position, self.spec.distance, MOST_SOLUTIONS, budget)
    }

    fn plausible_move(&self, position: Position, rng: &mut Rng) -> Move {
        move_of(&position, PLAYER.pick(&mut board_of(&position), rng))
    }
}

/// The moves that do not lose, if a win in just so many moves is threatened, and there are few of them.
pub fn defences(
    prover: &mut Prover,
    position: Position,
    distance: u8,
    most_solutions: usize,
    budget: &Budget,
) -> Result<Option<Moves>, Stopped> {
    let board = board_of(&position);
    // A four of one's own only puts the question off.
    if board.can_make_at_least(board.to_move(), Threat::Four) {
        return Ok(None);
    }
    prover.forget();
    let mut proving = prover.at(&board, NODES_TO_SCREEN, budget);
    let threat = Question::ANY_WIN.within(distance);
    let Some(danger) = proving.threat(threat)? else { return Ok(None) };
    if proving.threat(threat.after_a_move())?.is_some() || proving.win(Question::ANY_WIN.within(QUICK_WIN))?.is_some() {
        return Ok(None);
    }
    proving.with_nodes(NODES_TO_LIST / 3);
    let mut solutions = Moves::NONE;
    // The likeliest defences come first, since they are what rules a position out.
    for point in proving.legal_moves_from(danger.best) {
        if proving.refutation(point, HORIZON)?.is_none() {
            solutions |= move_of(&position, point);
            // A move that only loses beyond the horizon would pass, and the coach would then prove it lost.
            if solutions.len() > most_solutions || proving.refutation(point, Question::ANY_WIN)?.is_some() {
                return Ok(None);
            }
        }
    }
    Ok((!solutions.is_empty()).then_some(solutions))
}
