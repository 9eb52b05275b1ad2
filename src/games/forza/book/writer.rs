//! Makes the book. Its text does not depend on the threads or the machine.
//!
//! It has every position of a few stones. Beyond those it follows the games of `perfect`, with either colour, against
//! every reply: at first all their positions, so that its moves are known, and at the end only the hard ones.
//! It follows the games from each fair start too, as far as they are hard.

use std::collections::HashMap;

use super::{Entry, MOST_STONES, START, STONES_IN_FULL};
use crate::games::book;
use crate::games::forza::USUAL;
use crate::games::forza::solver::{Root, Solver};
use crate::grid::{Cell, Cells, Move, Side};
use crate::model::{Game, History, Position, Setup};
use crate::search::{Budget, Limits, Stop, Stopped, Verdict};

const TABLE_MEGABYTES: usize = 1024;
/// A result that takes more is hard. It is about a twentieth of the usual second.
const NODES_FOR_AN_EASY_PROOF: u64 = 1_000_000;

/// The same from a fair start, where there are too many games to hold every position.
const NODES_FOR_A_TIMELY_PROOF: u64 = 4_000_000;
const MEGABYTES_FOR_A_THREAD: usize = 256;

type Kept = HashMap<[Cells; 2], (History, Entry)>;

pub fn write(game: Game, threads: usize, solved: &(dyn Fn(&str) + Sync)) -> String {
    let mut kept = from_the_empty_board(game, threads, solved);
    kept.extend(from_the_fair_starts(&kept, threads, solved));
    let line = |(history, Entry { value, best }): (History, Entry)| {
        let moves = history.move_names().concat();
        let text = format!(
            "{} {value} {}\n",
            if moves.is_empty() { START } else { &moves },
            history.position().move_name(best)
        );
        (moves.len(), text)
    };
    let mut lines: Vec<_> = kept.into_values().map(line).collect();
    lines.sort();
    lines.into_iter().fold("# Made by: filetto book forza\n".to_owned(), |text, (_, line)| text + &line)
}

fn from_the_fair_starts(kept: &Kept, threads: usize, solved: &(dyn Fn(&str) + Sync)) -> Kept {
    let is_fair = |(history, entry): &&(History, Entry)| entry.value == 0 && history.moves().len() == STONES_IN_FULL;
    let mut starts: Vec<History> = kept.values().filter(is_fair).map(|(start, _)| start.clone()).collect();
    starts.sort_by_key(History::move_names);
    let answered: Vec<History> = starts.iter().flat_map(continuations).collect();
    let entry = |solver: &mut Solver, history: &History| {
        let position = history.position();
        if let Some((image, entry)) = kept.get(&position.up_to_mirrors()) {
            let mirror = position.mirrors().find(|mirror| {
                mirror.cells(image.position().pieces(Side::First)) == position.pieces(Side::First)
                    && mirror.cells(image.position().pieces(Side::Second)) == position.pieces(Side::Second)
            })?;
            return Some((mirror.cell(entry.best).into(), None));
        }
        solver.forget();
        solver.at(position, &Budget::counting(NODES_FOR_A_TIMELY_PROOF, &Stop::default())).prove().err()?;
        let entry = solve(&mut solver.at(position, &Budget::unlimited()), position).ok()?;
        solved(&history.move_names().concat());
        Some((entry.best.into(), Some(entry)))
    };
    let games = starts.into_iter().chain(answered);
    let found = book::follow(games, MOST_STONES, threads, || Solver::new(MEGABYTES_FOR_A_THREAD), entry);
    found.into_iter().filter_map(|(game, _, entry)| Some((game.position().up_to_mirrors(), (game, entry?)))).collect()
}

fn from_the_empty_board(game: Game, threads: usize, solved: &dyn Fn(&str)) -> Kept {
    let mut writer = Writer {
        solver: Solver::new(TABLE_MEGABYTES),
        fresh_solver: Solver::new(TABLE_MEGABYTES),
        budget: Budget::new(Limits { time: Limits::MAX_TIME, threads, repeatable: false }, &Stop::default()),
        seen: HashMap::new(),
        solved,
    };
    let start = History::new(Setup::usual(game, USUAL));
    writer.solve_all_from(&start);
    for side in Side::BOTH {
        writer.follow(&start, side);
    }

    writer.seen.into_iter().filter_map(|(key, kept)| Some((key, kept?))).collect()
}

struct Writer<'a> {
    solver: Solver,
    /// For measuring how hard a position is when nothing is known.
    fresh_solver: Solver,
    budget: Budget<'a>,
    /// Each position that was met, apart from mirror images, with its entry if it gets one.
    seen: HashMap<[Cells; 2], Option<(History, Entry)>>,
    solved: &'a dyn Fn(&str),
}

/// The games one move longer, the central moves first.
fn continuations(history: &History) -> impl Iterator<Item = History> {
    central_first(history.position()).into_iter().filter_map(|cell| {
        let mut next = history.clone();
        next.play(cell.into()).ok().map(|_| next)
    })
}

fn central_first(position: Position) -> Vec<Cell> {
    let mut moves: Vec<Cell> = position.legal_moves().iter().map(Move::cell).collect();
    let column = |cell| position.size().column_and_row(cell).0;
    moves.sort_by_key(|&cell| (column(cell).abs_diff(position.size().width() / 2), column(cell)));
    moves
}

/// The value, and of the moves that have it the most central.
fn solve(root: &mut Root, position: Position) -> Result<Entry, Stopped> {
    let value = root.solve()?;
    for cell in central_first(position) {
        if cell == root.best() || root.move_reaches(cell, value)? {
            return Ok(Entry { value, best: cell });
        }
    }
    unreachable!("the best move is one of the moves")
}

impl Writer<'_> {
    fn keep(&mut self, history: &History, entry: Option<Entry>) {
        self.seen.insert(history.position().up_to_mirrors(), entry.map(|entry| (history.clone(), entry)));
        (self.solved)(&history.move_names().concat());
    }

    fn solve(&mut self, position: Position) -> Entry {
        solve(&mut self.solver.at(position, &self.budget), position).expect("the budget lasts a day")
    }

    /// Solves the last of the early positions, and the others from those. Returns the value.
    fn solve_all_from(&mut self, history: &History) -> i32 {
        if let Some(Some((_, entry))) = self.seen.get(&history.position().up_to_mirrors()) {
            return entry.value;
        }
        let entry = if history.moves().len() == STONES_IN_FULL {
            self.solve(history.position())
        } else {
            let entries = continuations(history).map(|next| Entry {
                value: -self.solve_all_from(&next),
                best: next.moves()[history.moves().len()].cell(),
            });
            entries.min_by_key(|entry| -entry.value).expect("the game has just begun")
        };
        self.keep(history, Some(entry));
        entry.value
    }

    /// Adds the positions that `side` can meet from here, if it plays the book's moves.
    fn follow(&mut self, history: &History, side: Side) {
        let position = history.position();
        let stones = history.moves().len();
        if position.outcome().is_some() || stones > MOST_STONES {
            return;
        }
        if position.to_move() != side {
            for next in continuations(history) {
                self.follow(&next, side);
            }
            return;
        }
        if !self.seen.contains_key(&position.up_to_mirrors()) {
            let entry = self.needs_an_entry(position, stones).then(|| self.solve(position));
            self.keep(history, entry);
        }
        // The game goes on from the image that was kept, as the other is played as its mirror.
        if let Some((mut kept, entry)) = self.seen[&position.up_to_mirrors()].clone()
            && kept.play(entry.best.into()).is_ok()
        {
            self.follow(&kept, side);
        }
    }

    fn needs_an_entry(&mut self, position: Position, stones: usize) -> bool {
        self.fresh_solver.forget();
        let budget = Budget::counting(NODES_FOR_AN_EASY_PROOF, &Stop::default());
        let mut root = self.fresh_solver.at(position, &budget);
        if stones + 2 > MOST_STONES {
            root.prove().is_err()
        } else {
            // After a short win, every position is easy.
            !matches!(root.seek_short_wins(), Ok(Verdict::Win(_)))
        }
    }
}
