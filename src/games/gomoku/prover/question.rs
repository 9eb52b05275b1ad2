//! What the prover can be asked.

/// Up to so many moves, it is quick to try every kind of threat.
pub const SHORT_WIN: u8 = 5;

/// What the attacker may play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    /// The field's VCF.
    Fours,
    /// Fours and open threes: the field's VCT.
    Threes,
    /// Also the quieter moves that threaten a win by fours.
    Threats,
    /// Also threats that are well hidden: a move that makes only a two, and fours that seem to lead nowhere.
    HiddenThreats,
}

/// Whether the attacker wins by these means, within so many of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub means: Means,
    pub most_moves: u8,
}

impl Question {
    const NO_LIMIT: u8 = u8::MAX;
    pub const ANY_WIN: Self = Self::by(Means::Threats);

    pub const fn by(means: Means) -> Self {
        Self { means, most_moves: Self::NO_LIMIT }
    }

    /// What a puzzle means by a win in so many moves.
    pub const fn for_a_puzzle(moves: u8) -> Self {
        Self::by(if moves <= SHORT_WIN { Means::Threats } else { Means::Threes }).within(moves)
    }

    pub const fn within(self, most_moves: u8) -> Self {
        Self { most_moves, ..self }
    }

    pub fn after_a_move(self) -> Self {
        if self.most_moves == Self::NO_LIMIT { self } else { self.within(self.most_moves.saturating_sub(1)) }
    }
}
