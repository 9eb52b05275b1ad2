//! The value of every opening move.

use serde::Serialize;

use crate::coach::survey;
use crate::games::lines::Shape;
use crate::grid::Size;
use crate::model::{Engine, Position};
use crate::search::{Allowance, Standing, Stop, Verdict};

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

/// For the player who makes it. A win's distance counts the opening move.
#[derive(Serialize)]
struct Opening {
    r#move: String,
    result: Standing,
    distance: Option<u8>,
    exact: bool,
    #[serde(skip)]
    value: Verdict,
}

impl Facts {
    pub fn compute(engine: &mut dyn Engine, start: Position, allowance: Allowance, stop: &Stop) -> Self {
        let values = survey::moves(engine, start, allowance, stop, |_| {});
        let any = |result| values.iter().any(|(_, value)| value.standing() == result);
        let opening = |&(cell, value): &(_, Verdict)| Opening {
            r#move: start.cell_name(cell),
            result: value.standing(),
            distance: value.distance().map(|distance| distance.moves),
            exact: value.distance().is_some_and(|distance| distance.exact),
            value,
        };
        let shape = Shape::of(start.parameters());
        let series = shape.series();
        let diagonal = series.iter().filter(|serie| serie.direction.is_diagonal()).count();
        Self {
            board: start.size().to_string(),
            line: shape.line(),
            series: series.len(),
            straight: series.len() - diagonal,
            diagonal,
            result: [Standing::Win, Standing::Unknown, Standing::Draw]
                .into_iter()
                .find(|&result| any(result))
                .unwrap_or(Standing::Loss),
            openings: values.iter().map(opening).collect(),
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
        let [wins, draws, losses, unknown] = [Standing::Win, Standing::Draw, Standing::Loss, Standing::Unknown]
            .map(|result| self.openings.iter().filter(|opening| opening.result == result).count());
        text + &format!(
            "\n{wins} win, {draws} draw, {losses} lose, {unknown} not proved.\n\
             W6 wins in 6, this move included. L7 loses in 7.\nL<10 loses in fewer than 10. = draws. ? is not proved."
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Budget, Distance};
    use crate::testing::{SPACCA, position};

    #[test]
    fn the_inner_cells_win_and_the_border_loses() {
        let (mut engine, empty) = (SPACCA.usual_engine(), SPACCA.usual_opening());
        let budget = Budget::counting(u64::MAX, &Stop::default());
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
