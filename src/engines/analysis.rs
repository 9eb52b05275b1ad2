//! What a computer player has found out about a position.

use std::fmt;
use std::time::Duration;

use crate::games::{Cell, Outcome, Position, Side};
use crate::words::counted;

/// The winner's own moves still to come, the last one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance {
    pub moves: u8,
    /// Proved shortest. Otherwise it is an upper bound.
    pub exact: bool,
}

impl Distance {
    pub fn exactly(moves: u8) -> Self {
        Self { moves, exact: true }
    }

    pub fn at_most(moves: u8) -> Self {
        Self { moves, exact: false }
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.exact { "" } else { "at most " }, self.moves)
    }
}

/// A verdict without its distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, serde::Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Unknown,
    Draw,
    Win,
    Loss,
}

/// The result with best play, for the side to move. Anything but `Unknown` is proved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    Unknown,
    Draw,
    Win(Distance),
    Loss(Distance),
}

impl Verdict {
    /// The verdict on a position in which the game is over.
    pub fn of_finished(position: Position) -> Option<Self> {
        position.outcome().map(|outcome| match outcome {
            Outcome::Draw => Self::Draw,
            Outcome::Won(side) if side == position.to_move() => Self::Win(Distance::exactly(0)),
            Outcome::Won(_) => Self::Loss(Distance::exactly(0)),
        })
    }

    /// What a move is worth to its player, given this verdict on the position that it leads to.
    pub fn before_move(self, solitaire: bool) -> Self {
        let one_more = |distance: Distance| Distance { moves: distance.moves + 1, ..distance };
        match self {
            Self::Win(distance) if solitaire => Self::Win(one_more(distance)),
            Self::Win(distance) => Self::Loss(distance),
            Self::Loss(distance) if !solitaire => Self::Win(one_more(distance)),
            _ => self,
        }
    }

    pub fn is_proved(self) -> bool {
        self != Self::Unknown
    }

    /// Proved, and with nothing left to learn about the distance.
    pub fn is_final(self) -> bool {
        self.is_proved() && self.distance().is_none_or(|distance| distance.exact)
    }

    pub fn distance(self) -> Option<Distance> {
        match self {
            Self::Win(distance) | Self::Loss(distance) => Some(distance),
            Self::Draw | Self::Unknown => None,
        }
    }

    pub fn winner(self, to_move: Side) -> Option<Side> {
        self.distance().map(|_| if matches!(self, Self::Win(_)) { to_move } else { !to_move })
    }

    /// Orders verdicts as a player would: fast wins, slow wins, draws, the unknown, slow losses, fast losses.
    pub fn merit(self) -> i32 {
        match self {
            Self::Win(distance) => 100 - i32::from(distance.moves),
            Self::Draw => 1,
            Self::Unknown => 0,
            Self::Loss(distance) => i32::from(distance.moves) - 100,
        }
    }

    pub fn standing(self) -> Standing {
        match self {
            Self::Unknown => Standing::Unknown,
            Self::Draw => Standing::Draw,
            Self::Win(_) => Standing::Win,
            Self::Loss(_) => Standing::Loss,
        }
    }

    /// In words, such as "balls win in 5".
    pub fn describe(self, position: Position) -> String {
        let game = position.kind();
        match (self, self.winner(position.to_move()).zip(self.distance())) {
            (Self::Win(Distance { moves: 0, .. }), _) if game.is_solitaire() => "the ring is made".to_owned(),
            (Self::Loss(_), _) if game.is_solitaire() => "the sky is empty".to_owned(),
            (Self::Win(distance), _) if game.is_solitaire() => {
                format!("the ring is {} away", counted(distance.moves.into(), "shot"))
            }
            (_, Some((side, distance))) if distance.moves == 0 => format!("{} have won", game.side_name(side)),
            (_, Some((side, distance))) => format!("{} win in {distance}", game.side_name(side)),
            (Self::Draw, _) => "a draw".to_owned(),
            _ => "not proved".to_owned(),
        }
    }
}

/// A verdict, and a move that achieves it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Finding {
    pub verdict: Verdict,
    pub best: Option<Cell>,
}

/// −120 to 120, from the first player's side. Only a proved win reaches either end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score(i32);

impl Score {
    pub const WIN: i32 = 120;
    pub const BEST_ESTIMATE: i32 = 110;

    /// An estimate that is `value` in favour of `side`.
    pub fn estimate(value: i32, side: Side) -> Self {
        Self(value.clamp(-Self::BEST_ESTIMATE, Self::BEST_ESTIMATE) * side.sign())
    }

    pub fn proved(verdict: Verdict, to_move: Side) -> Option<Self> {
        verdict.is_proved().then(|| Self(verdict.winner(to_move).map_or(0, |side| Self::WIN * side.sign())))
    }

    pub fn value(self) -> i32 {
        self.0
    }
}

/// A finished stage of a search: one row of the panel.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub depth: usize,
    pub score: Score,
    pub nodes: u64,
    pub line: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableUse {
    pub used_bytes: usize,
    pub size_bytes: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    pub verdict: Verdict,
    /// The expected play. Its first move is the player's choice.
    pub line: Vec<Cell>,
    pub reason: String,
    pub score: Score,
    pub depth: usize,
    pub nodes: u64,
    pub elapsed: Duration,
    /// When the result was first proved.
    pub proved_at: Option<Duration>,
    pub table: Option<TableUse>,
    pub stages: Vec<Stage>,
}

impl Analysis {
    pub fn choice(&self) -> Option<Cell> {
        self.line.first().copied()
    }

    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }

    /// Records a verdict, with the score and the time that go with a proof.
    pub(super) fn conclude(&mut self, verdict: Verdict, to_move: Side) {
        self.verdict = verdict;
        if let Some(score) = Score::proved(verdict, to_move) {
            self.score = score;
            self.proved_at.get_or_insert(self.elapsed);
        }
    }

    /// Adds the present state to the stages, in place of an earlier one of the same depth.
    pub(super) fn finish_stage(&mut self) {
        self.stages.pop_if(|last| last.depth == self.depth && last.score == self.score);
        self.stages.push(Stage { depth: self.depth, score: self.score, nodes: self.nodes, line: self.line.clone() });
    }
}
