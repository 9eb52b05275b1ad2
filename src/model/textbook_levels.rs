//! The players that a course starts from: `random`, `minimax:N` and `alphabeta:N`.

use rand::seq::IteratorRandom;

use super::{Game, Level, Position};
use crate::grid::Side;
use crate::search::textbook::{self, Method};
use crate::search::{Budget, Reason, Rng, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Textbook {
    Random,
    Search { method: Method, plies: usize },
}

macro_rules! searching {
    ($($plies:literal)*) => {
        [
            $(Level::new(concat!("minimax:", $plies), "the textbook search, to a fixed depth"),)*
            $(Level::new(concat!("alphabeta:", $plies), "the textbook search with cuts, to a fixed depth"),)*
        ]
    };
}

const SEARCHING: [Level; 40] = searching!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);

impl Level {
    pub const RANDOM: Self = Self::new("random", "plays any legal move");

    pub fn textbook(self) -> Option<Textbook> {
        let Some((name, plies)) = self.name.split_once(':') else {
            return (self == Self::RANDOM).then_some(Textbook::Random);
        };
        let method = Method::ALL.into_iter().find(|method| method.code() == name)?;
        Some(Textbook::Search { method, plies: plies.parse().ok()? })
    }
}

impl Game {
    pub fn textbook_levels(self) -> impl Iterator<Item = Level> {
        let is_offered = move |level: &Level| matches!(level.textbook(), Some(Textbook::Search { plies, .. }) if plies <= self.deepest_textbook_player);
        let searching = SEARCHING.into_iter().filter(is_offered);
        std::iter::once(Level::RANDOM).chain(searching).filter(move |_| self.sides.len() == 2)
    }
}

impl Textbook {
    pub fn choose(self, position: Position, budget: &Budget, rng: &mut Rng) {
        let any = position.legal_moves().iter().choose(rng).expect("the game is not over");
        let Self::Search { method, plies } = self else {
            return budget.note(|analysis| analysis.choose(any, Reason::Random));
        };
        let report = textbook::search(position, method, plies, budget);
        let reason = match report.value {
            Some(_) => Reason::BestTextbookValue { plies },
            None => Reason::BestSoFar,
        };
        budget.note(|analysis| {
            analysis.choose(report.best.unwrap_or(any), reason);
            analysis.depth = plies;
            analysis.score = report.value.map(|value| Score::estimate(value.into(), Side::First));
        });
    }
}
