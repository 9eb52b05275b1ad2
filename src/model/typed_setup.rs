//! A setup as a player types it.

use super::{BadStart, Setup, Start, diagram, notation};
use crate::words::Unexpected;

impl Setup {
    /// Reads a start for this game: one that it offers, or a diagram.
    pub fn read_start(self, text: &str) -> Result<Self, BadStart> {
        match Start::from_code(self.game(), text) {
            Some(start) => self.starting(start),
            None if text.trim().contains(['/', '\n']) || diagram::find(self.game(), &[text.trim()]).is_some() => {
                Ok(Self::given(diagram::read(self.game(), self.parameters(), text)?))
            }
            None => match notation::parse(Self::given(self.position.opening()), text) {
                Ok(history) if !history.moves().is_empty() => Ok(Self::given(history.position())),
                _ => Err(Unexpected::new("empty, fair, a par such as \"par 7\" or a diagram", text).into()),
            },
        }
    }

    /// Reads a board, a par, or else a start, to be played next.
    pub fn read_change(self, text: &str) -> Result<Self, BadStart> {
        let has_pars = self.game().starts(self.parameters()).iter().any(|start| matches!(start, Start::Par(_)));
        let setup = match text.trim().parse() {
            Ok(par) if has_pars => self.starting(Start::Par(par))?,
            _ if text.trim_start().starts_with(|sign: char| sign.is_ascii_digit()) && !text.trim().contains('\n') => {
                let board = self.game().boards.read(text)?;
                self.on_board(if text.trim().contains(' ') { board } else { board.with_rule(self.parameters().rule) })
            }
            _ => match self.game().boards.rule(text) {
                Ok(rule) => self.on_board(self.parameters().with_rule(Some(rule))),
                Err(_) => self.read_start(text)?,
            },
        };
        if setup.position.outcome().is_some() { Err(BadStart::GameOver) } else { Ok(setup) }
    }
}
