//! The games. Each owns its folder, and the rest of the program finds it through [`ALL`].

mod best_first;
pub mod bitboard;
mod book;
mod cast;
mod fair;
mod forza;
mod gomoku;
pub mod lines;
mod mining;
mod skills;
mod spacca;
mod stars;
mod tris;

use crate::model::Game;
use crate::words::{Unexpected, listed};

pub const STARS: Game = Game::new(&stars::PROFILE);
pub const TRIS: Game = Game::new(&tris::PROFILE);
pub const SPACCA: Game = Game::new(&spacca::PROFILE);
pub const FORZA: Game = Game::new(&forza::PROFILE);
pub const GOMOKU: Game = Game::new(&gomoku::PROFILE);

/// In the menu's order.
pub const ALL: &[Game] = &[
    STARS,
    TRIS,
    SPACCA,
    FORZA,
    GOMOKU,
    #[cfg(test)]
    crate::testing::TOY,
];
/// The game that the menu opens on.
pub const FEATURED: Game = SPACCA;

pub fn from_code(code: &str) -> Result<Game, Unexpected> {
    let game = ALL.iter().copied().find(|game| game.code.eq_ignore_ascii_case(code.trim()));
    game.ok_or_else(|| Unexpected::new(listed(&codes(|_| true), "or"), code))
}

/// The names of the games of which something is true.
pub fn codes(is_wanted: impl Fn(Game) -> bool) -> Vec<&'static str> {
    ALL.iter().filter(|&&game| is_wanted(game)).map(|game| game.code).collect()
}
