//! The opening book of the 9×4 board, whose first draws take seconds to prove.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::LONG;
use crate::coach::survey;
use crate::games::book::{continuations, follow};
use crate::games::lines::solver::Solver;
use crate::model::{Arrangement, Engines, Game, History, Position, Setup, Solver as _, notation};
use crate::search::{Budget, Distance, Evaluation, Finding, Reason, Stop, Verdict};

/// What `filetto book spacca` prints. A line is a value for the side to move, a best move, and the moves before.
const TEXT: &str = include_str!("9x4-4.txt");
/// A result that takes more is hard. It is about a sixth of the usual second.
const NODES_FOR_AN_EASY_PROOF: u64 = 2_000_000;
const MOST_STONES: usize = 8;

/// Every hard position of up to two stones, and those that `perfect` can meet from there.
pub fn write(game: Game, threads: usize, solved: &(dyn Fn(&str) + Sync)) -> String {
    let empty = History::new(Setup::usual(game, LONG));
    let one_stone: Vec<History> = continuations(&empty).collect();
    let two_stones: Vec<History> = one_stone.iter().flat_map(continuations).collect();
    let entry = |solver: &mut Solver, history: &History| {
        let position = history.position();
        let quickly = Budget::counting(NODES_FOR_AN_EASY_PROOF, &Stop::default());
        solver.forget();
        if solver.solve_weakly(position, &quickly).verdict.is_proved() {
            return None;
        }
        let Finding { verdict, best } = solver.solve(position, &Budget::unlimited());
        solved(&history.move_names().join(" "));
        Some((best?, verdict))
    };
    let games = [empty].into_iter().chain(one_stone).chain(two_stones);
    let mut text = "# Made by: filetto book spacca\n".to_owned();
    for (history, best, verdict) in follow(games, MOST_STONES, threads, || Solver::new(Engines::USUAL_MEGABYTES), entry)
    {
        let value = survey::label(Evaluation::Proved(verdict));
        let best = history.position().move_name(best);
        text += &[[value, best].to_vec(), history.move_names()].concat().join(" ");
        text.push('\n');
    }
    text
}

fn entries(game: Game) -> impl Iterator<Item = (Position, Finding)> {
    let read = move |line: &str| {
        let mut words = line.splitn(3, ' ');
        let verdict = match words.next()?.split_at(1) {
            ("W", moves) => Verdict::Win(Distance::exactly(moves.parse().ok()?)),
            ("L", moves) => Verdict::Loss(Distance::exactly(moves.parse().ok()?)),
            _ => Verdict::Draw,
        };
        let best = words.next()?;
        let position = notation::parse(Setup::usual(game, LONG), words.next().unwrap_or_default()).ok()?.position();
        Some((position, Finding { verdict, best: Some(position.parse_move(best).ok()?) }))
    };
    TEXT.lines().skip(1).map(move |line| read(line).expect("a test reads the book"))
}

fn look_up(position: Position) -> Option<Finding> {
    static BOOK: OnceLock<HashMap<Arrangement, Finding>> = OnceLock::new();
    let read = || entries(position.game()).map(|(position, finding)| (*position.arrangement(), finding)).collect();
    let Arrangement { pieces, to_move } = *position.arrangement();
    // On a board that is not square, each mirror undoes itself.
    position.mirrors().filter(|_| position.parameters() == LONG).find_map(|mirror| {
        let finding =
            BOOK.get_or_init(read).get(&Arrangement { pieces: pieces.map(|own| mirror.cells(own)), to_move })?;
        Some(Finding { best: finding.best.map(|mv| mirror.cell(mv.cell()).into()), ..*finding })
    })
}

/// Notes the book's move, and says whether it has one.
pub fn note(position: Position, budget: &Budget) -> bool {
    let Some(Finding { verdict, best: Some(best) }) = look_up(position) else { return false };
    budget.note(|analysis| {
        analysis.choose(best, Reason::FromTheBook);
        analysis.conclude(verdict, position.to_move());
    });
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::SPACCA;

    #[test]
    fn a_sample_of_the_book_is_proved_again_with_its_move() {
        let mut solver = Solver::default();
        let entries: Vec<_> = entries(SPACCA).collect();
        for &(position, Finding { verdict, best }) in entries.iter().rev().step_by(9).take(2) {
            let after = solver.solve_weakly(position.after(best.unwrap()), &Budget::unlimited()).verdict;
            assert_eq!(after.reversed().standing(), verdict.standing());
            assert_eq!(solver.solve_weakly(position, &Budget::unlimited()).verdict.standing(), verdict.standing());
        }
    }

    #[test]
    fn perfect_proves_the_hardest_openings_and_their_mirror_images_with_no_search() {
        for moves in ["a1", "i4", "a2 a3", "i3 i2"] {
            let game = SPACCA;
            let position = notation::parse(Setup::usual(SPACCA, LONG), moves).unwrap().position();
            let budget = Budget::counting(1, &Stop::default());
            let analysis = game.usual_engine().analyse(position, game.best_level(), crate::search::Seed(0), &budget);
            assert!(analysis.verdict.is_final() && position.play(analysis.choice().unwrap()).is_ok(), "{moves}");
        }
    }
}
