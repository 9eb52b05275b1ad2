//! Why a game in SGF is refused.

use crate::model::{BadBoard, Illegal, Impossible, LongDetail};

#[derive(Debug, thiserror::Error)]
pub enum BadSgf {
    #[error("its text is not {0}; --encoding names another, such as gbk, shift_jis or windows-1252")]
    Encoding(&'static str),
    #[error("this is not well-formed SGF: {0}")]
    Syntax(String),
    #[error("it has more than {0} {1}")]
    TooLarge(usize, &'static str),
    #[error("it is a record of {0}, not of Gomoku, which is GM[4]")]
    OtherGame(String),
    #[error("{0} cannot be read")]
    Invalid(String),
    #[error(transparent)]
    Board(#[from] BadBoard),
    #[error(transparent)]
    Detail(#[from] LongDetail),
    #[error(transparent)]
    Impossible(#[from] Impossible),
    #[error("move {0} ({1}): {2}")]
    Move(usize, String, Illegal),
    #[error("stones can be set up only before the first move or variation")]
    LateSetup,
    #[error("a node has two moves")]
    TwoMoves,
    #[error("the result is {written}, but on the board {board}")]
    Contradiction { written: String, board: String },
}
