//! A board at one moment, as plain data: all that a painter needs, and nothing about how to paint it.

use super::BoardView;
use crate::grid::{Cell, Cells, Move};
use crate::model::look::{Animation, Label, Scenery, Sprite};
use crate::model::notation::Axes;

pub struct Scene {
    pub scenery: &'static Scenery,
    pub axes: Option<Axes>,
    /// One for each cell, in their order.
    pub spots: Vec<Spot>,
    pub burst: Option<Burst>,
    /// How much of the winning line has played out, from 0 to 1.
    pub celebration: f32,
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

impl Burst {
    /// The share of it that the sparks spend in flight. The cells change in the rest.
    pub const FLIGHT: f32 = 0.5;
}

impl Spot {
    /// Its piece, unless that is still in the air or yet to come.
    pub fn resting_piece(&self) -> Option<Piece> {
        self.piece.filter(|piece| piece.fallen.is_none() && piece.growth > 0.0)
    }
}

impl Scene {
    /// What a cell shows just now, and at what share of its size.
    pub fn contents(&self, spot: &Spot) -> Option<(&'static Sprite, f32)> {
        let Scenery { pieces, vacancy, .. } = self.scenery;
        let now = spot
            .resting_piece()
            .map(|piece| (piece.sprite, piece.growth))
            .or(vacancy.as_ref().map(|vacancy| (vacancy, 1.0)));
        let Some(burst) = self.burst.filter(|burst| burst.changed.contains(spot.cell)) else { return now };
        if burst.done >= Burst::FLIGHT {
            return Some((now?.0, 0.3 + 0.7 * (burst.done - Burst::FLIGHT) / (1.0 - Burst::FLIGHT)));
        }
        let before = if spot.piece.is_some() { vacancy.as_ref() } else { pieces.first() };
        Some((before?, if spot.cell == burst.from { 1.0 - burst.done / Burst::FLIGHT } else { 1.0 }))
    }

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
                heat: view.heat_of(cell),
            });
        }
        Self { scenery: game.scenery, axes, spots, burst: burst(view), celebration: celebration(view) }
    }
}

fn celebration(view: &BoardView) -> f32 {
    let Some((motion, now)) = view.motion else { return 1.0 };
    if motion.latest(now).is_some() { 0.0 } else { motion.celebration(now).unwrap_or(1.0) }
}

fn is_on(mv: Move, cell: Cell, view: &BoardView) -> bool {
    view.sketch.game.notation.cell_of(mv) == Some(cell)
}

fn piece_on(cell: Cell, view: &BoardView, shows_numbers: bool) -> Option<Piece> {
    let game = view.sketch.game;
    let side = view.sketch.arrangement.owner(cell)?;
    let mut piece = Piece { sprite: game.piece(side), number: None, growth: 1.0, fallen: None };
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
    Some(Ghost { sprite: game.piece(side), number: place + 1 })
}

/// A pulse of light runs along the winning line, twice.
fn winning_glow(cell: Cell, view: &BoardView) -> Option<f32> {
    let place = view.winning.iter().position(|other| other == cell).filter(|_| celebration(view) > 0.0)?;
    let Some(done) = view.motion.and_then(|(motion, now)| motion.celebration(now)) else { return Some(0.0) };
    let pulse = (done * 2.0).fract() * (view.winning.len() + 3) as f32 - 2.0;
    Some((1.0 - (pulse - place as f32).abs() / 1.5).max(0.0))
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
