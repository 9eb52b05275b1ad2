//! The protocols that a bot can speak.

use std::path::Path;

use strum::{Display, EnumString, VariantArray};

use super::client::Client;
use super::gomocup::Gomocup;
use super::ugi::Ugi;
use crate::model::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Protocol {
    Ugi,
    Gomocup,
}

impl Protocol {
    /// By the Gomocup's convention, the names of its engines begin alike.
    pub fn of_program(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if name.starts_with("pbrain-") { Self::Gomocup } else { Self::Ugi }
    }

    pub(super) fn can_play(self, game: Game) -> bool {
        match self {
            Self::Ugi => game.sides.len() == 2,
            Self::Gomocup => game.gomocup_rule(game.boards.usual()).is_some(),
        }
    }

    pub(super) fn client(self) -> Box<dyn Client> {
        match self {
            Self::Ugi => Box::<Ugi>::default(),
            Self::Gomocup => Box::<Gomocup>::default(),
        }
    }
}
