//! What the games of lines share: two sides place stones in turn, and enough of them in a row win.
//!
//! Forza takes the board, the look and the words. The solver, the patterns, the puzzles and minimax are for the games in
//! which any free cell can be played.

mod board;
pub mod eye;
pub mod idea;
mod lanes;
pub mod look;
mod minimax;
pub mod motif;
pub mod novice;
pub mod openings;
pub mod patterns;
pub mod puzzle;
pub mod rules;
mod shape;
pub mod solver;

pub use board::Board;
pub use lanes::Lanes;
pub use minimax::Minimax;
pub use shape::{Direction, LINES, Serie, Shape};
