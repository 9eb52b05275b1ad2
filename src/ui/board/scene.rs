//! A board at one moment, as plain data: all that a painter needs, and nothing about how to paint it.

use super::BoardView;
use crate::grid::{Cell, Cells, Move, Side};
use crate::model::look::{Animation, Label, Scenery, Sprite};
use crate::model::notation::Axes;

pub struct Scene {
    pub scenery: &'static Scenery,
    pub axes: Option<Axes>,
    /// One for each cell, in their order.
    pub spots: Vec<Spot>,
    pub burst: Option<Burst>,
    /// It is only a picture, with nothing to point at.
    pub is_preview: bool,
}

pub struct Spot {
    pub cell: Cell,
    pub piece: Option<Piece>,
    pub ghost: Option<Ghost>,
    pub label: Option<Label>,
    /// Its label stands out.
    pub is_picked: bool,
    /// On a board with no axes, what the cell is called.
    pub name: Option<String>,
    pub has_the_cursor: bool,
    pub is_last_move: bool,
    pub is_lit: bool,
    pub is_forbidden: bool,
    /// It is part of the winning line, and glows this brightly, from 0 to 1.
    pub winning_glow: Option<f32>,
    /// How much of a search has gone to it, from 0 to 2.
    pub heat: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub side: Side,
    pub sprite: &'static Sprite,
    /// The number of its move, if numbers are on show.
    pub number: Option<usize>,
    /// Its size, from 0 to 1, which is less than 1 while it lands.
    pub growth: f32,
    /// While it is in the air, the share of its way that it has fallen.
    pub fallen: Option<f32>,
}

/// A move that is expected.
#[derive(Clone, Copy)]
pub struct Ghost {
    pub side: Side,
    pub sprite: &'static Sprite,
    pub number: usize,
}

/// Sparks fly from a cell, and the cells that they reach change.
#[derive(Clone, Copy)]
pub struct Burst {
    pub from: Cell,
    pub changed: Cells,
    /// From 0 to 1.
    pub done: f32,
}

impl Scene {
    pub fn of(view: &BoardView, shows_numbers: bool) -> Self {
        let game = view.sketch.game;
        let size = view.sketch.parameters.size;
        let axes = view.axes();
        let has_names = axes.is_none() && !view.is_preview;
        let mut spots = Vec::with_capacity(size.area());
        for cell in size.cells() {
            let piece = piece_on(cell, view, shows_numbers);
            // A piece that stays for good has no more need of its cell's name.
            let is_named = has_names && (piece.is_none() || game.scenery.vacancy.is_some());
            spots.push(Spot {
                cell,
                piece,
                ghost: ghost_on(cell, view),
                label: view.labels.iter().rfind(|label| label.cell == cell).cloned(),
                is_picked: view.picked.contains(cell),
                name: is_named.then(|| game.notation.write(size, cell.into())),
                has_the_cursor: view.cursor == Some(cell),
                is_last_move: view.last.is_some_and(|last| is_on(last, cell, view)),
                is_lit: view.lit.contains(cell),
                is_forbidden: view.forbidden.contains(cell),
                winning_glow: winning_glow(cell, view),
                heat: heat(cell, view),
            });
        }
        Self { scenery: game.scenery, axes, spots, burst: burst(view), is_preview: view.is_preview }
    }
}

fn is_on(mv: Move, cell: Cell, view: &BoardView) -> bool {
    view.sketch.game.notation.cell_of(mv) == Some(cell)
}

fn piece_on(cell: Cell, view: &BoardView, shows_numbers: bool) -> Option<Piece> {
    let game = view.sketch.game;
    let side = view.sketch.arrangement.owner(cell)?;
    let mut piece = Piece { side, sprite: game.piece(side), number: None, growth: 1.0, fallen: None };
    if shows_numbers {
        piece.number = view.played.iter().position(|&mv| is_on(mv, cell, view)).map(|ply| ply + 1);
    }
    if let Some(done) = view.motion.and_then(|(motion, now)| motion.progress(cell, now)) {
        match game.scenery.animation {
            Animation::Landing if done <= 0.0 => piece.growth = 0.0,
            // It lands fast, and settles.
            Animation::Landing => piece.growth = 1.0 - 0.6 * (1.0 - done).powi(2),
            Animation::Falling => piece.fallen = Some(done * done),
            Animation::Burst => {}
        }
    }
    Some(piece)
}

fn ghost_on(cell: Cell, view: &BoardView) -> Option<Ghost> {
    let game = view.sketch.game;
    let place = view.ghosts.iter().position(|&mv| is_on(mv, cell, view))?;
    let side = game.sides[(view.sketch.arrangement.to_move as usize + place) % game.sides.len()];
    Some(Ghost { side, sprite: game.piece(side), number: place + 1 })
}

/// A pulse of light runs along the winning line, twice.
fn winning_glow(cell: Cell, view: &BoardView) -> Option<f32> {
    let place = view.winning.iter().position(|other| other == cell)?;
    let Some(done) = view.motion.and_then(|(motion, now)| motion.celebration(now)) else { return Some(0.0) };
    let pulse = (done * 2.0).fract() * (view.winning.len() + 3) as f32 - 2.0;
    Some((1.0 - (pulse - place as f32).abs() / 1.5).max(0.0))
}

/// It goes by a cell's share against the greatest. Only what a cell has over the median counts, so a search that has
/// looked at every move alike leaves the board cold.
fn heat(cell: Cell, view: &BoardView) -> Option<usize> {
    let &(_, share) = view.heat.iter().find(|&&(mv, _)| is_on(mv, cell, view))?;
    let (_, greatest) = view.heat[0];
    let median = view.heat.get(view.choices / 2).map_or(0.0, |&(_, median)| median);
    [0.06, 0.3, 0.7].iter().rposition(|&step| share - median >= step * greatest)
}

fn burst(view: &BoardView) -> Option<Burst> {
    let (motion, now) = view.motion?;
    let (from, changed, done) = motion.latest(now)?;
    (view.sketch.game.scenery.animation == Animation::Burst).then_some(Burst { from, changed, done })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{self, TRIS};

    #[test]
    fn only_moves_that_took_more_than_the_others_are_shaded() {
        let position = testing::usual(TRIS).position;
        let shaded = |shares: [f32; 9]| {
            let heat = position.legal_moves().iter().zip(shares).collect();
            let view = BoardView { heat, ..BoardView::of(position) };
            Scene::of(&view, false).spots.iter().filter(|spot| spot.heat.is_some()).count()
        };
        assert_eq!(shaded([1.0 / 9.0; 9]), 0);
        assert_eq!(shaded([0.4, 0.25, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05]), 2);
        assert_eq!(shaded([0.23, 0.11, 0.11, 0.11, 0.11, 0.11, 0.11, 0.11, 0.0]), 1);
    }
}
