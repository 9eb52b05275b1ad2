//! The points that an analyst has ruled out.

use std::error::Error;

use crate::grid::{Cell, Cells, Moves};

#[derive(Default)]
pub struct Blocks {
    pub everywhere: Cells,
    /// The last point of each is ruled out after those before it.
    pub paths: Vec<Vec<Cell>>,
}

impl Blocks {
    const MOST_PATHS: usize = 10_000;

    pub fn after(&self, played: &[Cell]) -> Moves {
        let paths = self.paths.iter().filter_map(|path| path.split_last());
        let here: Cells = paths.filter(|(_, before)| *before == played).map(|(&last, _)| last).collect();
        (self.everywhere | here).into()
    }

    pub fn add_path(&mut self, path: Vec<Cell>) -> Result<(), Box<dyn Error>> {
        if self.paths.len() == Self::MOST_PATHS {
            return Err(format!("at most {} paths can be blocked", Self::MOST_PATHS).into());
        }
        self.paths.push(path);
        Ok(())
    }
}
