//! Why a move is refused.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("that is not a {noun} ({range})")]
    Unreadable { noun: &'static str, range: String },
    #[error("that is off the board ({range})")]
    OffBoard { range: String },
    #[error("{0}")]
    Unplayable(&'static str),
    #[error("the game is already over")]
    GameOver,
    #[error("a game is limited to 10,000 moves, and to 200,000 with its variations")]
    GameTooLong,
}
