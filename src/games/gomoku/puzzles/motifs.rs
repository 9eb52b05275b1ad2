//! The kinds of puzzle.

use crate::model::coaching::Motif;

pub const FOURS: Motif = Motif::new("fours", "every move but the last makes a four", 2, 15);
pub const THREES: Motif = Motif::new("threes", "fours alone are not enough: it takes open threes", 3, 15);
pub const ONLY_MOVE: Motif = Motif::defence("only-move", "a win is threatened, and every move but one loses", 3, 4);
