//! The forms in which several commands print a time, a search's first moves and a board.

use std::time::Duration;

use serde_json::json;

use crate::model::Position;
use crate::search::Counts;

pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros().max(1) as f64 / 1000.0
}

pub fn candidates(position: Position, counts: &Counts) -> Vec<serde_json::Value> {
    counts.candidates.iter().map(|&(mv, nodes)| json!({ "move": position.move_name(mv), "nodes": nodes })).collect()
}

pub fn picture(position: Position) -> String {
    let game = position.game();
    let size = position.size();
    let axes = game.notation.axes(size);
    let row_names = axes.as_ref().filter(|axes| axes.why_rows_do_not_count.is_none()).map(|axes| &axes.rows);
    let margin = |row: Option<usize>| {
        row_names.map(|names| format!("{:>2}", row.map_or("", |row| &names[row]))).unwrap_or_default()
    };
    let sign = |cell| {
        format!(
            " {}",
            position.arrangement().owner(cell).map_or('.', |side| game.piece(side).letter.to_ascii_uppercase())
        )
    };
    let rows = (0..size.height()).map(|row| {
        let cells: String = (0..size.width()).filter_map(|column| size.at(column, row)).map(sign).collect();
        format!("{}{cells}\n", margin(Some(row)))
    });
    // A column is one sign wide, so the 10th is headed 0.
    let heading = axes
        .as_ref()
        .map(|axes| axes.columns.iter().flat_map(|name| [' ', name.chars().last().unwrap_or(' ')]).collect::<String>());
    heading.map(|heading| format!("{}{heading}\n", margin(None))).into_iter().chain(rows).collect()
}
