//! Seeded positions for Forza's tests.

use rand::seq::IteratorRandom;

use super::threats::Threats;
use crate::model::Position;
use crate::search::Rng;

/// A game in progress after so many random moves, none of which lets the other side win at once if that can be helped.
pub fn random_position(opening: Position, stones: usize, rng: &mut Rng) -> Position {
    let mut step = |position: Position, _| {
        let next =
            position.legal_moves().iter().map(|cell| position.after(cell)).filter(|next| next.outcome().is_none());
        let is_quiet = |next: &Position| Threats::of(*next).open_threats(next.to_move()).is_empty();
        next.clone().filter(is_quiet).choose(rng).or_else(|| next.choose(rng))
    };
    std::iter::repeat_with(|| (0..stones).try_fold(opening, &mut step)).flatten().next().unwrap()
}

/// The same, by the cells that are left.
pub fn quiet_position(opening: Position, room: usize, rng: &mut Rng) -> Position {
    random_position(opening, opening.size().area() - room, rng)
}
