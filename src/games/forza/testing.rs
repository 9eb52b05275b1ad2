//! Seeded positions for Forza's tests.

use rand::seq::IteratorRandom;

use super::sight::Sight;
use crate::model::Position;
use crate::search::Dice;

/// A game in progress after so many random moves, none of which lets the other side win at once if that can be helped.
pub fn random_position(opening: Position, stones: usize, dice: &mut Dice) -> Position {
    let mut step = |position: Position, _| {
        let next =
            position.legal_moves().iter().map(|cell| position.after(cell)).filter(|next| next.outcome().is_none());
        let is_quiet = |next: &Position| Sight::of(*next).open_threats(next.to_move()).is_empty();
        next.clone().filter(is_quiet).choose(dice).or_else(|| next.choose(dice))
    };
    std::iter::repeat_with(|| (0..stones).try_fold(opening, &mut step)).flatten().next().unwrap()
}

/// The same, by the cells that are left.
pub fn quiet_position(opening: Position, room: usize, dice: &mut Dice) -> Position {
    random_position(opening, opening.size().area() - room, dice)
}
