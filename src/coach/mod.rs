//! Everything that turns proofs into teaching: hints, explanations, reviews, puzzles, lessons and facts.

pub mod challenge;
pub mod facts;
pub mod hint;
pub mod lesson;
mod patterns;
pub mod puzzle;
pub mod review;
pub mod survey;
