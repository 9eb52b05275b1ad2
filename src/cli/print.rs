//! The forms in which several commands print a time, a search's first moves and a board.

use std::time::Duration;

use serde_json::json;

use crate::grid::Size;
use crate::model::{CellNames, Position};
use crate::search::Counts;

pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros().max(1) as f64 / 1000.0
}

pub fn candidates(position: Position, counts: &Counts) -> Vec<serde_json::Value> {
    counts.candidates.iter().map(|&(cell, nodes)| json!({ "move": position.cell_name(cell), "nodes": nodes })).collect()
}

pub fn picture(position: Position) -> String {
    let (game, size) = (position.game(), position.size());
    let has_letters = game.cell_names() == CellNames::Coordinates;
    let sign =
        |cell| format!(" {}", position.owner(cell).map_or('.', |side| game.piece(side).letter.to_ascii_uppercase()));
    let letters = (0..size.width()).map(|column| format!(" {}", Size::column_letter(column))).collect::<String>();
    let rows = (0..size.height()).map(|row| {
        let cells: String = (0..size.width()).filter_map(|column| size.at(column, row)).map(sign).collect();
        if has_letters { format!("{:>2}{cells}\n", row + 1) } else { format!("{cells}\n") }
    });
    let digits = (1..=size.width()).map(|column| format!(" {}", column % 10)).collect::<String>();
    let heading = match game.cell_names() {
        CellNames::Coordinates => Some(format!("  {letters}\n")),
        CellNames::Columns => Some(digits + "\n"),
        CellNames::Numbers => None,
    };
    heading.into_iter().chain(rows).collect()
}
