//! The games. Each owns its folder, and the rest of the program finds it through [`ALL`].

mod forza;
pub mod lines;
mod spacca;
mod stars;
mod tris;

use crate::model::Game;
use crate::words::{listed, quoted};

pub const STARS: Game = Game::new(&stars::Stars);
pub const TRIS: Game = Game::new(&tris::Tris);
pub const SPACCA: Game = Game::new(&spacca::Spacca);
pub const FORZA: Game = Game::new(&forza::Forza);

/// In the menu's order.
pub const ALL: &[Game] = &[STARS, TRIS, SPACCA, FORZA];
/// The game that the menu opens on.
pub const FEATURED: Game = SPACCA;

pub fn from_code(code: &str) -> Result<Game, String> {
    let game = ALL.iter().copied().find(|game| game.code().eq_ignore_ascii_case(code.trim()));
    game.ok_or_else(|| format!("expected {}, not {}", listed(&codes(|_| true), "or"), quoted(code)))
}

/// The names of the games of which something is true.
pub fn codes(is_wanted: impl Fn(Game) -> bool) -> Vec<&'static str> {
    ALL.iter().filter(|&&game| is_wanted(game)).map(|game| game.code()).collect()
}
