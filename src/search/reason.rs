//! Why a player chose its move. `coach::reasons` puts these in words.

use std::borrow::Cow;

use super::Chance;
use crate::grid::Move;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Reason {
    /// It is still thinking.
    #[default]
    Pending,
    GameOver,

    // With a proof of the analysis's verdict.
    Proved,
    ProvedAtDepth(usize),
    /// Every game from the position was searched.
    Exhaustive,
    /// A solver's move. With no verdict, it is proved not to lose.
    Optimal,
    FromTheBook,

    // With none.
    BestScore {
        depth: usize,
    },
    BestTextbookValue {
        plies: usize,
    },
    LooksGood {
        depth: usize,
    },
    /// It does not lose within so many moves.
    Survives {
        moves: u8,
    },
    MostPromising,
    /// A search that overlooks things chose it, and the coach can say what it does.
    Noticed,
    /// A search chose it, and the coach can say what it does.
    Estimated,
    /// The time ended before the first depth did.
    BestSoFar,
    /// The time ended before a proof did.
    NotRefuted,
    BestGuess,

    // With no search.
    Random,
    CoinToss,
    /// A rule that a player follows, in the words of that player's own list.
    Rule(Cow<'static, str>),
    /// A bot gives only a score, if that.
    Claimed,

    // In an opening procedure.
    Balances,
    CanBeBalanced,
    TooEvenToChoose,
    BetterSide(Chance),
}

impl From<&'static str> for Reason {
    fn from(rule: &'static str) -> Self {
        Self::Rule(rule.into())
    }
}

/// The last turn in a search that is worth a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// `refutation` is the reply that put it off the old move, if that is known.
    NewBestMove {
        depth: usize,
        old: Move,
        new: Move,
        refutation: Option<Move>,
    },
    ForcedWin(Move),
    ForcedLoss,
}
