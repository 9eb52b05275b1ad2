//! The colour of each thing on a board, for both painters. Wood has its own, and other grounds have the theme's.

use ratatui::style::Color;

use super::scene::Spot;
use crate::model::look::{Ground, Sprite, Tint};
use crate::ui::theme::{Theme, mix};
use crate::ui::wood::Wood;

/// How much of its colour an expected move has.
pub const GHOST_STRENGTH: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Palette {
    pub theme: Theme,
    pub wood: Option<Wood>,
}

impl Palette {
    pub fn new(theme: &Theme, ground: Ground) -> Self {
        Self { theme: *theme, wood: theme.wood.filter(|_| ground == Ground::Points) }
    }

    pub fn piece(&self, sprite: &Sprite) -> Color {
        match (self.wood, sprite.tint) {
            (Some(wood), Tint::Black) => wood.stones[0],
            (Some(wood), Tint::White) => wood.stones[1],
            _ => self.theme.color(sprite.tint),
        }
    }

    pub fn ghost_on_wood(&self, sprite: &Sprite) -> Color {
        let stone = self.piece(sprite);
        self.wood.and_then(|wood| mix(wood.ground, stone, GHOST_STRENGTH)).unwrap_or(stone)
    }

    /// What can be read on a piece.
    pub fn on_a_piece(&self, sprite: &Sprite) -> Color {
        match (self.wood, sprite.tint) {
            (Some(wood), Tint::Black) => wood.stones[1],
            (Some(wood), _) => wood.stones[0],
            (None, _) => self.theme.paper,
        }
    }

    /// The mark on the piece that was played last.
    pub fn last(&self, sprite: &Sprite) -> Color {
        self.wood.map_or(self.on_a_piece(sprite), |wood| wood.last)
    }

    /// The cursor's brackets, and other signs beside a piece.
    pub fn sign(&self) -> Color {
        self.wood.map_or(self.theme.accent, |wood| wood.ink)
    }

    pub fn label(&self, tint: Tint) -> Color {
        match (self.wood, tint) {
            (None, _) => self.theme.color(tint),
            (Some(wood), Tint::Good) => wood.good,
            (Some(wood), Tint::Bad) => wood.bad,
            (Some(wood), _) => wood.ink,
        }
    }

    pub fn cursor(&self) -> Color {
        self.wood.map_or(self.theme.cursor, |wood| wood.cursor)
    }

    pub fn lit(&self) -> Color {
        self.wood.map_or(self.theme.lit, |wood| wood.lit)
    }

    pub fn heat(&self, level: usize) -> Color {
        self.wood.map_or(self.theme.heat, |wood| wood.heat)[level]
    }

    /// Behind the winning line. Where colours can be mixed, it is a shade of the winner's.
    pub fn won(&self, spot: &Spot, glow: f32) -> Color {
        if let Some(wood) = self.wood {
            return mix(wood.won, wood.stones[1], 0.6 * glow).unwrap_or(wood.won);
        }
        let winners = spot.piece.map_or(self.theme.ink, |piece| self.piece(piece.sprite));
        mix(self.theme.tiles[0], winners, 0.28 + 0.3 * glow).unwrap_or(self.theme.won)
    }
}
