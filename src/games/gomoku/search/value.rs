//! The scale of the search's values.

/// For the side to move: a lead, or `WIN` less the plies to a five.
pub type Value = i32;
pub const WIN: Value = 30_000;
/// From here on a value is a win that the search has seen.
pub const DECIDED: Value = WIN - 500;
/// The lead at which the odds are e to one.
pub const LOG_ODD: f32 = 200.0;
