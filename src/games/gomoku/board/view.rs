//! All that one line through a point shows, looked up at once. This is the innermost step of every search.

use std::sync::LazyLock;

use super::pattern::{self, Rule};
use super::window::Window;
use crate::grid::Side;

/// The five points on one side of the middle, at two bits each.
const HALVES: usize = 1024;

#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct View {
    /// Black's pattern, and sixteen bits above it White's.
    pub patterns: u32,
    pub shape: u16,
}

/// Most halves differ only behind a wall or a block, so there is one view for each pair of kinds of half.
pub struct Views {
    /// For each half, where the views of its kind start.
    rows: [u16; HALVES],
    columns: [u16; HALVES],
    views: Vec<View>,
}

impl Views {
    pub fn under(rule: Rule) -> &'static Self {
        static VIEWS: [LazyLock<Views>; 3] = [
            LazyLock::new(|| Views::new(Rule::Freestyle)),
            LazyLock::new(|| Views::new(Rule::Standard)),
            LazyLock::new(|| Views::new(Rule::Renju)),
        ];
        &VIEWS[rule as usize]
    }

    fn new(rule: Rule) -> Self {
        let (rows, backs) = kinds(|bits| Window::of_halves(bits, 0));
        let (columns, ons) = kinds(|bits| Window::of_halves(0, bits));
        let tables = Side::BOTH.map(|side| pattern::table(rule, side));
        let mut views = Vec::with_capacity(backs.len() * ons.len());
        for &back in &backs {
            for &on in &ons {
                let window = Window::of_halves(back, on);
                let [black, white] = Side::BOTH.map(|side| window.pattern(side, tables[side]) as u32);
                views.push(View { patterns: black | white << 16, shape: window.shape().index() as u16 });
            }
        }
        Self { rows: rows.map(|row| row * ons.len() as u16), columns, views }
    }

    #[inline(always)]
    pub fn of(&self, window: Window) -> View {
        let [back, on] = window.bits_of_halves();
        self.views[usize::from(self.rows[back]) + usize::from(self.columns[on])]
    }
}

/// The number of each half's kind, and the first half of each kind.
fn kinds(window_with: impl Fn(usize) -> Window) -> ([u16; HALVES], Vec<usize>) {
    let mut numbers = std::collections::HashMap::new();
    let mut examples = Vec::new();
    let kinds = std::array::from_fn(|bits| {
        *numbers.entry(window_with(bits).halves()).or_insert_with(|| {
            examples.push(bits);
            examples.len() as u16 - 1
        })
    });
    (kinds, examples)
}
