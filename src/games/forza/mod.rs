//! Forza: four in a row, with stones that fall to the foot of their column.

mod book;
mod coach;
mod facts;
mod fair;
mod idea;
mod lesson;
mod look;
mod novice;
mod perfect;
mod planner;
mod players;
mod puzzle;
mod rival;
mod rules;
mod sight;
mod solver;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

use crate::model::Parameters;

const USUAL: Parameters = Parameters::sized(7, 6);

pub struct Forza;
