//! The player who always takes a shortest way, and the starts and puzzles that par makes possible.

use rand::seq::IteratorRandom;

use super::Stars;
use super::par::{self, Pars};
use super::routes::{self, Routes};
use super::rules::{blast, ring, sky};
use crate::games::bitboard::Bitboard;
use crate::grid::{Cells, Move, Side, Size};
use crate::model::coaching::{Aim, Puzzle, PuzzleSpec};
use crate::model::{self, Engine, History, Level, NoStart, Parameters, Players, Position, Refutation, Setup, Start};
use crate::search::{Budget, Distance, Finding, Reason, Rng, Score, Stop, Stopped, Verdict};

/// Its search counts skies 64 at a time.
pub const PERFECT: Level = Level { nodes_per_ms: 50_000, ..Level::new("perfect", "always takes a shortest way") };

/// Long enough to be a puzzle, and short enough to be solved by thinking.
const SUGGESTED_PAR: u8 = 6;

impl Players for Stars {
    fn score_of(&self, position: &Position) -> Score {
        // Each cell that is as the ring has it counts for, and each other against.
        let wrong = (sky(*position) ^ ring(position.size())).len() as i32;
        Score::estimate(position.size().area() as i32 - 2 * wrong, Side::First)
    }

    fn engine(&self, _megabytes: usize) -> Box<dyn Engine> {
        Box::new(StarsEngine(Pars::new(routes::SIZE)))
    }

    fn starts(&self, Parameters { size, .. }: Parameters) -> Vec<Start> {
        if par::has_a_middle(size) {
            std::iter::once(Start::Usual).chain((1..=par::longest(size)).map(Start::Par)).collect()
        } else {
            (SUGGESTED_PAR..=par::longest(size)).chain(1..SUGGESTED_PAR).map(Start::Par).collect()
        }
    }

    fn search_start(
        &self,
        setup: Setup,
        _nodes: u64,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<(History, Verdict), NoStart> {
        let Start::Par(par) = setup.start else { return Ok((History::new(setup), Verdict::Unknown)) };
        let position =
            random_position(&mut Pars::within_memory(setup.position.size())?, setup.position, par, rng, &budget.stop);
        let position = position.ok_or(NoStart::NotFound { start: setup.start, board: setup.parameters(), tried: 1 })?;
        Ok((History::new(Setup { position, ..setup }), Verdict::Win(Distance::exactly(par))))
    }
}

fn random_position(pars: &mut Pars, opening: Position, par: u8, rng: &mut Rng, stop: &Stop) -> Option<Position> {
    let sky = pars.random_sky(par, rng, &Budget::counting(u64::MAX, stop)).ok()??;
    Position::arranged(opening.game(), opening.parameters(), [sky.into(), Cells::NONE], None).ok()
}

pub fn puzzle(
    opening: Position,
    PuzzleSpec { distance, .. }: PuzzleSpec,
    rng: &mut Rng,
    stop: &Stop,
) -> Option<Puzzle> {
    let mut pars = Pars::within_memory(opening.size()).ok()?;
    let history = if opening.size() == routes::SIZE {
        // Here a puzzle can be given as the shots that lead to it from the 1976 start.
        let routes = Routes::from(sky(opening));
        pars.search_until(&Budget::counting(u64::MAX, stop), |_| false).ok()?;
        let fits = |&stars: &Bitboard| {
            stars != sky(opening) && pars.known(stars) == Some(distance) && routes.to(stars).is_some()
        };
        History::from_moves(Setup::given(opening), &routes.shots_to(routes::every_sky().filter(fits).choose(rng)?))
            .ok()?
    } else {
        History::new(Setup::given(random_position(&mut pars, opening, distance, rng, stop)?))
    };
    Some(Puzzle { solutions: pars.best_shots(sky(history.position())).into(), history, motif: super::coach::RING })
}

struct StarsEngine(Pars);

impl StarsEngine {
    /// A search that memory has no room for is stopped before it starts.
    fn pars(&mut self, size: Size) -> Result<&mut Pars, Stopped> {
        if self.0.size() != size {
            self.forget();
            self.0 = Pars::within_memory(size).map_err(|_| Stopped)?;
        }
        Ok(&mut self.0)
    }

    fn verdict(&mut self, position: Position, budget: &Budget) -> Result<Verdict, Stopped> {
        let par = self.pars(position.size())?.of(sky(position), budget)?;
        Ok(par.map_or(Verdict::Loss(Distance::exactly(0)), |shots| Verdict::Win(Distance::exactly(shots))))
    }
}

impl Engine for StarsEngine {
    fn choose(&mut self, position: Position, _level: Level, budget: &Budget, rng: &mut Rng) {
        let verdict = self.verdict(position, budget).unwrap_or_default();
        let was_known = budget.spent.nodes() == 0;
        let mut stars = sky(position);
        let mut line = Vec::new();
        while verdict.is_proved()
            && let Some(cell) = self.0.best_shots(stars).iter().choose(rng)
        {
            if was_known {
                let _ = budget.spend(stars.len() as u64);
            }
            line.push(Move::from(cell));
            stars = stars ^ blast(position.size(), cell);
        }
        let first_shots = sky(position)
            .iter()
            .filter(|&cell| verdict.is_proved() && self.0.known(sky(position.after(cell))).is_some());
        for cell in first_shots {
            budget.spent.credit(cell, 1);
        }
        budget.note(|analysis| {
            analysis.conclude(verdict, position.to_move());
            if let Some(&mv) = line.first() {
                let flipped = position.move_names(blast(position.size(), mv.cell())).join(" ");
                analysis.reason = Reason::Rule(format!("flips {flipped}, on a shortest way to the ring").into());
                analysis.depth = line.len();
                analysis.pv = line;
            } else {
                let cell = stars.iter().choose(rng).expect("the game is not over");
                let cause =
                    if verdict.is_proved() { "no way leads to the ring" } else { "not proved in the time given" };
                analysis.choose(cell, Reason::Rule(format!("any star: {cause}").into()));
            }
        });
    }

    fn solver(&mut self) -> Option<&mut dyn model::Solver> {
        Some(self)
    }

    fn forget(&mut self) {
        self.0 = Pars::new(routes::SIZE);
    }
}

impl model::Solver for StarsEngine {
    fn solve(&mut self, position: Position, budget: &Budget) -> Finding {
        let verdict = self.verdict(position, budget);
        verdict
            .map(|verdict| Finding { verdict, best: self.0.best_shots(sky(position)).first().map(Move::from) })
            .unwrap_or_default()
    }

    fn refute(
        &mut self,
        position: Position,
        mv: Move,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped> {
        let best = self.verdict(position, budget)?;
        let verdict = self.verdict(position.after(mv), budget)?;
        let is_right = match aim {
            Aim::KeepResult | Aim::Hold => verdict.standing() == best.standing(),
            Aim::WinIn(_) => verdict.before_own_move() == best,
        };
        Ok((!is_right).then_some(Refutation { reply: None, verdict }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Seed;
    use crate::testing::{STARS, on_board};

    #[test]
    fn every_sky_but_the_empty_one_is_won_in_par() {
        let mut pars = Pars::new(routes::SIZE);
        let won = ring(routes::SIZE);
        for stars in routes::every_sky() {
            let position = Position::arranged(STARS, STARS.boards.usual(), [stars.into(), Cells::NONE], None).unwrap();
            let line = STARS.usual_engine().analyse(position, PERFECT, Seed(1), &Budget::unlimited()).pv;
            let end = History::from_moves(Setup::given(position), &line).unwrap().position();
            let par = pars.of(stars, &Budget::unlimited()).unwrap();
            assert_eq!(sky(end) == won, !stars.is_empty());
            assert_eq!(par, Routes::from(stars).to(won).map(|reached| reached.shots));
            assert_eq!(line.len(), usize::from(par.unwrap_or(0)));
        }
    }

    #[test]
    fn a_random_start_is_won_in_its_par_and_the_search_is_counted() {
        for (board, par) in [("3x3", 9), ("4x4", 12), ("4x5", 15), ("5x5", 4)] {
            let setup = on_board(STARS, board).starting(Start::Par(par)).unwrap();
            let mut engine = STARS.usual_engine();
            let start = setup.deal(&mut Seed(5).rng(), &Budget::unlimited()).unwrap().setup();
            engine.forget();
            let analysis = engine.analyse(start.position, PERFECT, Seed(1), &Budget::unlimited());
            assert_eq!((analysis.depth, analysis.stages.len()), (par.into(), par.into()));
            assert_eq!(sky(History::from_moves(start, &analysis.pv).unwrap().position()), ring(start.position.size()));
            assert!(board != "4x4" || analysis.counts.nodes == 4_095);
        }
    }
}
