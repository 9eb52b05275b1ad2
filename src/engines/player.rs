//! Who can play each game.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString};

use crate::games::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    Beginner,
    Script,
    Casual,
    Rules,
    Classic,
    Expert,
    Perfect,
}

impl Level {
    /// A game's computer players, the weakest first.
    pub fn ladder(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::Stars => &[Self::Perfect],
            GameKind::Tris => &[Self::Beginner, Self::Script, Self::Rules, Self::Perfect],
            GameKind::Spacca => &[Self::Beginner, Self::Casual, Self::Classic, Self::Expert, Self::Perfect],
        }
    }

    pub fn next(self, game: GameKind) -> Option<Self> {
        Self::ladder(game).iter().copied().find(|&level| level > self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    Human,
    Computer(Level),
}

impl Player {
    /// Everyone who can play a game.
    pub fn all(game: GameKind) -> Vec<Self> {
        std::iter::once(Self::Human).chain(Level::ladder(game).iter().copied().map(Self::Computer)).collect()
    }

    /// Who plays until the user chooses: they start, against the gentlest level.
    pub fn defaults(game: GameKind) -> [Self; 2] {
        [Self::Human, if game.is_solitaire() { Self::Human } else { Self::Computer(Level::ladder(game)[0]) }]
    }

    /// Reads a name, and checks that it plays this game.
    pub fn named(name: &str, game: GameKind) -> Result<Self, String> {
        let players = Self::all(game);
        name.trim().parse().ok().filter(|player| players.contains(player)).ok_or_else(|| {
            let names: Vec<_> = players.iter().map(Self::to_string).collect();
            format!("{} does not play {game} (choose from {})", crate::games::notation::quoted(name), names.join(", "))
        })
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }

    pub fn description(self, game: GameKind) -> &'static str {
        match (self.level(), game) {
            (None, _) => "a person at this keyboard",
            (Some(Level::Beginner), GameKind::Tris) => "often forgets to block",
            (Some(Level::Beginner), _) => "short-sighted; misses diagonals",
            (Some(Level::Script), _) => "a fixed plan, with a hole in it",
            (Some(Level::Casual), _) => "blocks and forks, but never plans",
            (Some(Level::Rules), _) => "eight rules of thumb; never loses",
            (Some(Level::Classic), _) => "the 1998 design: alpha-beta search",
            (Some(Level::Expert), _) => "sees every win seven moves ahead",
            (Some(Level::Perfect), GameKind::Stars) => "always takes a shortest way",
            (Some(Level::Perfect), _) => "proves the result, then plays it",
        }
    }
}

impl FromStr for Player {
    type Err = strum::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        if name.eq_ignore_ascii_case("human") { Ok(Self::Human) } else { name.parse().map(Self::Computer) }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}
