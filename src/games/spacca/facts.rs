//! The value of every opening move.

use std::time::Duration;

use serde::Serialize;

use crate::coach::survey;
use crate::games::lines::Shape;
use crate::games::lines::openings::{self, Opening};
use crate::grid::Size;
use crate::model::Position;
use crate::model::coaching::Facts;
use crate::search::memory::OutOfMemory;
use crate::search::{Allowance, Evaluation, Standing, Stop};

#[derive(Serialize)]
struct Fields {
    board: String,
    line: usize,
    series: usize,
    straight: usize,
    diagonal: usize,
    /// For the first player.
    result: Standing,
    openings: Vec<Opening>,
    #[serde(skip)]
    width: usize,
}

pub fn find(
    opening: Position,
    allowance: Option<Allowance>,
    threads: usize,
    stop: &Stop,
) -> Result<Facts, OutOfMemory> {
    // Time enough for every result on the usual board, and for most on the others.
    let time = Duration::from_millis(if opening.is_on_the_usual_board() { 800 } else { 5_000 });
    let fields = Fields::compute(opening, allowance.unwrap_or(Allowance::shared(time, threads)), stop);
    Ok(Facts::new(fields.text(), &fields))
}

impl Fields {
    fn compute(start: Position, allowance: Allowance, stop: &Stop) -> Self {
        let openings = openings::survey(start, allowance, stop);
        let shape = Shape::of(start.parameters());
        let series = shape.series();
        let diagonal = series.iter().filter(|serie| serie.direction.is_diagonal()).count();
        Self {
            board: start.size().to_string(),
            line: shape.win_length(),
            series: series.len(),
            straight: series.len() - diagonal,
            diagonal,
            result: openings::result(&openings),
            openings,
            width: start.size().width(),
        }
    }

    fn text(&self) -> String {
        let Self { board, line, series, straight, diagonal, .. } = self;
        let columns: String = (0..self.width).map(|column| format!("{:>5}", Size::column_letter(column))).collect();
        let mut text =
            format!("{board}, {line} in a row: {series} series ({straight} straight, {diagonal} diagonal).\n");
        text += &format!("What each first move is worth to balls:\n\n  {columns}\n");
        for (row, openings) in self.openings.chunks(self.width).enumerate() {
            let labels: String = openings
                .iter()
                .map(|opening| format!("{:>5}", survey::label(Evaluation::new(opening.value, None))))
                .collect();
            text += &format!("{:>2}{labels}\n", row + 1);
        }
        text + "\n" + &openings::summary(&self.openings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Budget, Distance, Verdict};
    use crate::testing::{SPACCA, position};

    #[test]
    fn the_inner_cells_win_and_the_border_loses() {
        let mut engine = SPACCA.usual_engine();
        let empty = SPACCA.usual_opening();
        let budget = Budget::unlimited();
        for cell in empty.free().iter().filter(|&cell| empty.representative(cell.into()) == cell.into()) {
            let reply = engine.solve_weakly(empty.after(cell), &budget).verdict;
            assert_eq!(
                reply.standing(),
                if empty.size().distance(cell, empty.size().centre()) == 3 { Standing::Win } else { Standing::Loss }
            );
        }
        for (opening, moves) in [("d4", 6), ("c4", 6), ("b4", 6), ("c3", 6), ("b3", 7), ("b2", 7)] {
            let value = engine.solve(position(SPACCA, opening), &budget).verdict.reversed().before_own_move();
            assert_eq!(value, Verdict::Win(Distance::exactly(moves)), "{opening}");
        }
        assert_eq!(engine.solve(position(SPACCA, "a1"), &budget).verdict, Verdict::Win(Distance::exactly(7)));
    }
}
