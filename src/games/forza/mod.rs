//! Forza: four in a row, with stones that fall to the foot of their column.

mod book;
mod coach;
mod facts;
mod fair;
mod gravity;
mod idea;
mod lesson;
mod levels;
mod look;
mod notation;
mod novice;
mod perfect;
mod planner;
mod players;
mod profile;
mod puzzle;
mod rules;
mod solver;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod threats;

pub use profile::PROFILE;

use crate::model::Parameters;

const USUAL: Parameters = Parameters::sized(7, 6);

pub struct Forza;
