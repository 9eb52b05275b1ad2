//! Gomoku: five in a row on a large board, under three rule sets. `docs/gomoku.md` explains the engine.

#[cfg(test)]
mod agreement_tests;
mod board;
mod coach;
mod engine;
mod eye;
mod fair;
mod fours;
mod idea;
mod lesson;
mod levels;
mod look;
mod master;
mod network;
mod notation;
mod novice;
mod opening_names;
mod opening_play;
mod openings;
mod players;
mod profile;
mod prover;
mod puzzles;
mod records;
mod rules;
mod search;
mod searches;
mod solver;
#[cfg(test)]
mod tests;
mod train;

pub use profile::PROFILE;

/// A node takes about as long as so many of the other games', and limits on nodes count it so.
const EFFORT_OF_A_NODE: u64 = 10;

pub struct Gomoku;
