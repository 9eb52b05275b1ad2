//! What a game is played from. The menu edits it, the commands build it and the store keeps it.

use super::diagram::{self, BadDiagram};
use super::{BadBoard, Game, OpeningRule, Parameters, Position};
use crate::search::memory::OutOfMemory;
use crate::words::{Unexpected, grouped, quoted};

/// How the starting position is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The game's own opening position.
    Usual,
    /// A few moves already made, so that neither side is ahead.
    Fair,
    /// The players make it themselves.
    Procedure(&'static OpeningRule),
    /// Any position that takes exactly so many moves to win.
    Par(u8),
    /// A position that the player gave.
    Given,
}

impl Start {
    /// Its name in commands and in files.
    pub fn code(self) -> String {
        match self {
            Self::Usual => "empty".to_owned(),
            Self::Fair => "fair".to_owned(),
            Self::Procedure(rule) => rule.code.to_owned(),
            Self::Par(par) => format!("par {par}"),
            Self::Given => "given".to_owned(),
        }
    }

    pub fn from_code(game: Game, code: &str) -> Option<Self> {
        let code = code.trim().to_lowercase();
        if let Some(par) = code.strip_prefix("par") {
            return par.trim().parse().ok().map(Self::Par);
        }
        let procedures = game.opening_rules.iter().map(Self::Procedure);
        [Self::Usual, Self::Fair, Self::Given].into_iter().chain(procedures).find(|start| start.code() == code)
    }

    pub fn par(self) -> Option<u8> {
        if let Self::Par(par) = self { Some(par) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadStart {
    #[error("par on {0} is from 1 to {1}")]
    Par(Parameters, u8),
    #[error("{0:?} has no start called {name}", name = quoted(&.1.code()))]
    NotOffered(Game, Start),
    #[error("in that position the game is already over")]
    GameOver,
    #[error(transparent)]
    Unreadable(#[from] Unexpected),
    #[error(transparent)]
    Board(#[from] BadBoard),
    #[error(transparent)]
    Diagram(#[from] BadDiagram),
}

/// Why the search for a start found none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoStart {
    #[error("no {} start was found: of {} random ones on the {board} board, not one would do", start.code(), grouped(*tried))]
    NotFound { start: Start, board: Parameters, tried: u64 },
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
}

/// A game, its parameters and its starting position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// For a start that is left to chance, this is the opening position until the start has been dealt.
    pub position: Position,
    pub start: Start,
}

impl Setup {
    /// The opening position of a board.
    pub fn usual(game: Game, parameters: Parameters) -> Self {
        Self { position: game.opening(parameters), start: Start::Usual }
    }

    /// How a board is best played, if the player has not chosen.
    pub fn suggested(game: Game, parameters: Parameters) -> Self {
        Self { position: game.opening(parameters), start: game.starts(parameters)[0] }
    }

    pub fn given(position: Position) -> Self {
        Self { position, start: if position == position.opening() { Start::Usual } else { Start::Given } }
    }

    pub fn game(self) -> Game {
        self.position.game()
    }

    pub fn parameters(self) -> Parameters {
        self.position.parameters()
    }

    /// The parameters, unless they go without saying.
    pub fn stated_board(self) -> Option<Parameters> {
        (self.parameters() != Parameters::sized(self.position.size().width(), self.position.size().height())
            || !self.position.is_on_the_usual_board())
        .then(|| self.parameters())
    }

    /// The starting position, unless it goes without saying.
    pub fn stated_diagram(self) -> Option<String> {
        (self.position != self.position.opening()).then(|| diagram::write(self.position))
    }

    /// The same kind of start on another board, as far as that board has it.
    pub fn on_board(self, parameters: Parameters) -> Self {
        let suggested = Self::suggested(self.game(), parameters);
        let was_chosen = self.start != Self::suggested(self.game(), self.parameters()).start;
        suggested.starting(self.start).ok().filter(|_| was_chosen).unwrap_or(suggested)
    }

    /// The same board with one of the starts that the game offers on it.
    pub fn starting(self, start: Start) -> Result<Self, BadStart> {
        let offered = self.game().starts(self.parameters());
        let longest = offered.iter().filter_map(|start| start.par()).max();
        match (start, longest) {
            _ if start == Start::Usual || offered.contains(&start) => {
                Ok(Self { position: self.position.opening(), start })
            }
            (Start::Par(_), Some(longest)) => Err(BadStart::Par(self.parameters(), longest)),
            _ => Err(BadStart::NotOffered(self.game(), start)),
        }
    }

    /// What the start is called, and a few words on it.
    pub fn about_start(self) -> (String, &'static str) {
        match self.start {
            Start::Given => ("position".to_owned(), "the one that you typed"),
            Start::Procedure(rule) => (rule.code.to_owned(), rule.about),
            _ => self.game().about_start(self),
        }
    }

    /// The start as a player would type it.
    pub fn start_text(self) -> String {
        if self.start == Start::Given { diagram::write(self.position) } else { self.start.code() }
    }
}
