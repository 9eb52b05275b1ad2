//! The value of every column, and how fast the positions multiply.

use std::collections::HashSet;
use std::time::Duration;

use serde::Serialize;

use super::solver::{Geometry, Node, each};
use crate::coach::survey;
use crate::games::lines::Shape;
use crate::games::lines::openings::{self, Opening};
use crate::model::Position;
use crate::model::coaching::Facts;
use crate::search::memory::OutOfMemory;
use crate::search::{Allowance, Evaluation, Standing, Stop};
use crate::words::grouped;

/// Enough for the boards that are smaller than the usual one, which has its book.
const USUAL_TIME: Duration = Duration::from_secs(5);
const STONES_COUNTED: usize = 8;
/// A wide board stops sooner, as the stone after so many positions would take seconds.
const MOST_TO_GO_ON_FROM: usize = 100_000;

#[derive(Serialize)]
struct Fields {
    board: String,
    series: usize,
    /// For the first player.
    result: Standing,
    openings: Vec<Opening>,
    /// How many there are with no stone, with one, and so on.
    positions: Vec<usize>,
}

pub fn find(start: Position, allowance: Option<Allowance>, threads: usize, stop: &Stop) -> Result<Facts, OutOfMemory> {
    let openings = openings::survey(start, allowance.unwrap_or(Allowance::shared(USUAL_TIME, threads)), stop);
    let fields = Fields {
        board: start.size().to_string(),
        series: Shape::of(start.parameters()).series().len(),
        result: openings::result(&openings),
        openings,
        positions: count_positions(Geometry::of(start.size())),
    };
    Ok(Facts::new(text(&fields), &fields))
}

fn count_positions(geometry: &Geometry) -> Vec<usize> {
    let mut nodes = vec![Node::empty(geometry)];
    let mut counts = vec![1];
    while counts.len() <= STONES_COUNTED && nodes.len() <= MOST_TO_GO_ON_FROM {
        let is_open = |node: &&Node| !geometry.holds_a_line(node.opponent);
        let after = nodes
            .iter()
            .filter(is_open)
            .flat_map(|node| each(node.playable(geometry)).map(|stone| node.after(stone, geometry)));
        let mut seen = HashSet::new();
        nodes = after.filter(|node| seen.insert(node.key(geometry))).collect();
        counts.push(nodes.len());
    }
    counts
}

fn text(Fields { board, series, openings, positions, .. }: &Fields) -> String {
    let row = |text: fn(&Opening) -> String| {
        openings.iter().map(|opening| format!("{:>5}", text(opening))).collect::<String>()
    };
    let counts: Vec<String> = positions.iter().map(|&count| grouped(count as u64)).collect();
    format!(
        "{board}, 4 in a row: {series} lines.\nWhat each column is worth to Red:\n\n{}\n{}\n\n{}\n\nPositions of 0 to {} stones:\n{}",
        row(|opening| opening.r#move.clone()),
        row(|opening| survey::label(Evaluation::new(opening.value, None))),
        openings::summary(openings),
        positions.len() - 1,
        counts.join("  ")
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    #[test]
    fn the_count_of_positions_stops_sooner_on_a_wide_board() {
        let layers = |width, height| count_positions(Geometry::of(Size::new(width, height))).len();
        assert_eq!([layers(7, 6), layers(12, 4)], [9, 7]);
    }
}
