//! The puzzles that are too rare to find on request.
//!
//! A line of `collection.txt` has the motif, the distance, the rules under which it holds, the solutions, and the moves.

use rand::seq::{IndexedRandom, IteratorRandom};

use super::motifs::{FOURS, ONLY_MOVE, THREES};
use crate::games::gomoku::prover::SHORT_WIN;
use crate::grid::Move;
use crate::model::coaching::{Motif, Puzzle, PuzzleSpec};
use crate::model::{History, Position, Setup};
use crate::search::Rng;

const TABLE: &str = include_str!("collection.txt");
const MOTIFS: [Motif; 3] = [FOURS, THREES, ONLY_MOVE];

pub fn holds(distance: u8, motif: Option<Motif>) -> bool {
    distance > SHORT_WIN || motif == Some(ONLY_MOVE)
}

struct Line {
    motif: Motif,
    distance: u8,
    rules: &'static str,
    solutions: &'static str,
    moves: &'static str,
}

fn lines() -> impl Iterator<Item = Line> {
    TABLE.lines().filter_map(|line| {
        let [motif, distance, rules, solutions, moves] = line.splitn(5, ' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let motif = MOTIFS.into_iter().find(|known| known.name == motif)?;
        Some(Line { motif, distance: distance.parse().ok()?, rules, solutions, moves })
    })
}

/// One of the kind, in any mirror.
pub fn pick(opening: Position, spec: PuzzleSpec, rng: &mut Rng) -> Option<Puzzle> {
    if !opening.is_on_a_rated_board() {
        return None;
    }
    let fits = |line: &Line| line.distance == spec.distance && spec.motif.is_none_or(|motif| motif == line.motif);
    let rule = opening.parameters().rule?.name;
    let lines: Vec<Line> = lines().filter(fits).filter(|line| line.rules.contains(rule)).collect();
    let line = lines.choose(rng)?;
    let mirror = opening.mirrors().choose(rng)?;
    let image = |name: &str| Some(Move::from(mirror.cell(opening.parse_move(name).ok()?.cell())));
    let moves: Vec<Move> = line.moves.split(' ').map(image).collect::<Option<_>>()?;
    Some(Puzzle {
        history: History::from_moves(Setup::given(opening), &moves).ok()?,
        solutions: line.solutions.split(',').map(image).collect::<Option<_>>()?,
        motif: line.motif,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::gomoku::rules::RULE_SETS;
    use crate::model::coaching::{Aim, Collecting};
    use crate::search::{Budget, Seed};
    use crate::testing::GOMOKU;

    #[test]
    fn every_kind_is_in_the_table_and_a_sample_is_proved_again() {
        let kinds = MOTIFS.into_iter().flat_map(|motif| motif.distances().map(move |distance| (motif, distance)));
        for (n, (motif, distance)) in kinds.filter(|&(motif, distance)| holds(distance, Some(motif))).enumerate() {
            let spec = PuzzleSpec { distance, motif: Some(motif), is_lasting: false };
            let under = |rule| GOMOKU.opening(GOMOKU.boards.usual().with_rule(Some(rule)));
            let puzzles = RULE_SETS.each_ref().map(|rule| pick(under(rule), spec, &mut Seed(1).rng()).unwrap());
            let puzzle = &puzzles[n % puzzles.len()];
            let position = puzzle.history.position();
            let mut engine = GOMOKU.engine(16);
            let budget = Budget::unlimited();
            let aim = if motif.is_defence { Aim::Hold } else { Aim::WinIn(distance) };
            for mv in puzzle.solutions {
                assert_eq!(engine.refute(position, mv, aim, &budget), Ok(None), "{} in {distance}", motif.name);
            }
            if motif.is_defence {
                let holds = |&mv: &Move| engine.refute(position, mv, aim, &budget) == Ok(None);
                assert_eq!(position.legal_moves().iter().filter(holds).count(), 1);
            } else {
                let solver = engine.solver().unwrap();
                assert!(puzzle.solutions.contains(solver.win_within(position, distance, &budget).unwrap()));
                assert_eq!(solver.win_within(position, distance - 1, &budget), None);
            }
        }
    }

    #[test]
    fn the_command_makes_the_table_again() {
        let stop = crate::search::Stop::default();
        let collecting = Collecting { games: 7, most_of_a_kind: 10, seed: Seed(0), stop: &stop, report: &|_, _| {} };
        let start = super::super::collector::collect(GOMOKU, collecting);
        assert!(!start.is_empty() && start.lines().all(|line| TABLE.contains(line)), "{start}");
    }
}
