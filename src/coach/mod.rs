//! The teaching that is the same for every game: hints, rulings, reviews, puzzles and lessons.

pub mod calibration;
pub mod challenge;
pub mod decider;
pub mod drill;
pub mod hint;
pub mod judgement;
pub mod ladder;
pub mod lesson;
pub mod puzzle;
pub mod rating;
pub mod reasons;
pub mod remark;
pub mod review;
pub mod sharpness;
pub mod survey;
pub mod why;
