//! The teaching that is the same for every game: hints, rulings, reviews, puzzles and lessons.

pub mod challenge;
pub mod hint;
pub mod lesson;
pub mod puzzle;
pub mod review;
pub mod survey;
