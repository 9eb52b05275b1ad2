//! The opening rules, which make up for Black's advantage.

use crate::model::{OpeningRule, OpeningState, OpeningStep};

pub const RULES: &[OpeningRule] =
    &[OpeningRule { code: "swap2", about: "one places, the other picks a colour", step: swap2 }];

/// The opener places three stones. The other takes a colour, or places two more and lets the opener take one.
fn swap2(state: OpeningState) -> Option<OpeningStep> {
    if state.pieces_at_last_choice > 0 {
        return None;
    }
    let placed = state.pieces_placed;
    let cells = state.size.cells();
    match placed {
        0..=2 => Some(OpeningStep { is_the_openers: true, to_place: 3 - placed, cells, may_choose: false }),
        3..=4 => Some(OpeningStep { is_the_openers: false, to_place: 5 - placed, cells, may_choose: placed == 3 }),
        5 => Some(OpeningStep { is_the_openers: true, to_place: 0, cells, may_choose: true }),
        _ => None,
    }
}
