//! The value of every opening move.

use serde::Serialize;

use crate::coach::survey;
use crate::games::lines::Shape;
use crate::games::lines::openings::{self, Opening};
use crate::grid::Size;
use crate::model::{Engine, Position};
use crate::search::{Allowance, Standing, Stop};

#[derive(Serialize)]
pub struct Facts {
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

impl Facts {
    pub fn compute(engine: &mut dyn Engine, start: Position, allowance: Allowance, stop: &Stop) -> Self {
        let openings = openings::survey(engine, start, allowance, stop);
        let shape = Shape::of(start.parameters());
        let series = shape.series();
        let diagonal = series.iter().filter(|serie| serie.direction.is_diagonal()).count();
        Self {
            board: start.size().to_string(),
            line: shape.line(),
            series: series.len(),
            straight: series.len() - diagonal,
            diagonal,
            result: openings::result(&openings),
            openings,
            width: start.size().width(),
        }
    }

    pub fn text(&self) -> String {
        let Self { board, line, series, straight, diagonal, .. } = self;
        let columns: String = (0..self.width).map(|column| format!("{:>5}", Size::column_letter(column))).collect();
        let mut text =
            format!("{board}, {line} in a row: {series} series ({straight} straight, {diagonal} diagonal).\n");
        text += &format!("What each first move is worth to balls:\n\n  {columns}\n");
        for (row, openings) in self.openings.chunks(self.width).enumerate() {
            let labels: String =
                openings.iter().map(|opening| format!("{:>5}", survey::label(opening.value))).collect();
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
        let (mut engine, empty) = (SPACCA.usual_engine(), SPACCA.usual_opening());
        let budget = Budget::unlimited();
        for cell in empty.legal_moves().iter().filter(|&cell| empty.representative(cell) == cell) {
            let reply = engine.prove(empty.after(cell), &budget).verdict;
            assert_eq!(
                reply.standing(),
                if empty.size().distance(cell, empty.size().centre()) == 3 { Standing::Win } else { Standing::Loss }
            );
        }
        for (opening, moves) in [("d4", 6), ("c4", 6), ("b4", 6), ("c3", 6), ("b3", 7), ("b2", 7)] {
            let value = engine.judge(position(SPACCA, opening), &budget).verdict.reversed().before_own_move();
            assert_eq!(value, Verdict::Win(Distance::exactly(moves)), "{opening}");
        }
        assert_eq!(engine.judge(position(SPACCA, "a1"), &budget).verdict, Verdict::Win(Distance::exactly(7)));
    }
}
