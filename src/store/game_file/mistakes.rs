//! What can be wrong with a game file.

use crate::grid::Size;
use crate::model::diagram::BadDiagram;
use crate::model::{BadBoard, BadClock, BadDate, BadRound, BadSeat, BadStart, Contradiction, LongDetail};
use crate::words::Unexpected;

pub const LATEST_FORMAT: u32 = 4;

/// In the value of one field.
#[derive(Debug, thiserror::Error)]
pub enum BadValue {
    #[error(transparent)]
    Unexpected(#[from] Unexpected),
    #[error(transparent)]
    Board(#[from] BadBoard),
    #[error(transparent)]
    Diagram(#[from] BadDiagram),
    #[error(transparent)]
    Start(#[from] BadStart),
    #[error(transparent)]
    Seat(#[from] BadSeat),
    #[error(transparent)]
    Round(#[from] BadRound),
    #[error(transparent)]
    Clock(#[from] BadClock),
    #[error(transparent)]
    Ending(#[from] Contradiction),
    #[error(transparent)]
    Date(#[from] BadDate),
    #[error(transparent)]
    Detail(#[from] LongDetail),
    #[error("this version of Filetto reads formats 1 to {LATEST_FORMAT}, not {0}")]
    Format(u32),
    #[error("the diagram is {diagram}, but the board is {board}")]
    Size { diagram: Size, board: Size },
    #[error("the moves start with a diagram that differs")]
    AnotherDiagram,
    #[error("there are not that many moves")]
    Preset,
    #[error("the match is not that long")]
    Place,
}

pub fn expected(text: &str, wanted: &str) -> BadValue {
    Unexpected::new(wanted, text).into()
}

pub fn number<T: std::str::FromStr>(text: &str) -> Result<T, BadValue> {
    text.parse().map_err(|_| expected(text, "a whole number"))
}
