//! Who plays a game.

use arrayvec::ArrayString;

use super::{Game, Level};
use crate::grid::Side;
use crate::words::{is_harmless, quoted};

const PERSON: &str = "human";
const FRIEND: &str = "friend";
const STRANGER: &str = "stranger";
const BOT: &str = "bot:";
const LONGEST_CODE: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Someone at this keyboard.
    Person,
    /// Someone at another terminal.
    Friend,
    Computer(Level),
    /// Another program, by its code. Only the user's own list of bots says what that runs.
    Bot(ArrayString<LONGEST_CODE>),
    /// A player in another program's record, which may give their name.
    Stranger,
    /// A player in a stored game that this program does not have, by its name there.
    Unknown(ArrayString<LONGEST_CODE>),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSeat {
    #[error("{name} does not play {game:?} (choose from {})", choices.join(", "))]
    Unknown { name: String, game: Game, choices: Vec<String> },
    #[error("expected one player for each side")]
    Count,
}

impl Seat {
    /// Everyone whom the menu offers for a game.
    pub fn all(game: Game) -> Vec<Self> {
        let mut levels: Vec<Level> = game.ladder.iter().filter_map(|rung| rung.level()).collect();
        if levels.is_empty() {
            levels = game.levels.to_vec();
        }
        std::iter::once(Self::Person).chain(levels.into_iter().map(Self::Computer)).collect()
    }

    /// The seats that commands know by a plain word.
    pub fn named(game: Game) -> Vec<Self> {
        let levels = game.levels.iter().copied().chain(game.rivals.first().map(|_| Level::RIVAL));
        std::iter::once(Self::Person).chain(levels.map(Self::Computer)).collect()
    }

    /// Its name in commands and in files.
    pub fn code(&self) -> &str {
        match self {
            Self::Person => PERSON,
            Self::Friend => FRIEND,
            Self::Stranger => STRANGER,
            Self::Computer(level) => level.name,
            Self::Bot(code) | Self::Unknown(code) => code,
        }
    }

    /// Its name on the screen.
    pub fn name(&self) -> &str {
        self.code().strip_prefix(BOT).unwrap_or(self.code())
    }

    /// A name has letters, digits and a few signs, so that it can stand anywhere without quotes.
    pub fn bot(name: &str) -> Option<Self> {
        let is_plain = |sign: char| sign.is_alphanumeric() || "-_.+".contains(sign);
        let code = ArrayString::from(&format!("{BOT}{name}")).ok();
        code.filter(|_| !name.is_empty() && name.chars().all(is_plain)).map(Self::Bot)
    }

    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_) | Self::Bot(_))
    }

    pub fn is_bot(self) -> bool {
        matches!(self, Self::Bot(_))
    }

    /// Reads a name, and checks that it plays this game.
    pub fn from_code(game: Game, code: &str) -> Result<Self, BadSeat> {
        Self::one_of(&Self::named(game), game, code)
    }

    /// Among these seats, and those that no menu lists.
    fn find(seats: &[Self], game: Game, code: &str) -> Option<Self> {
        if let Some(rung) = game.ladder.iter().find(|rung| rung.name().eq_ignore_ascii_case(code.trim())) {
            return rung.level().map(Self::Computer);
        }
        let unlisted = game.rivals.iter().copied().chain(game.textbook_levels()).map(Self::Computer);
        let prefixed = code.trim().split_at_checked(BOT.len()).filter(|(start, _)| start.eq_ignore_ascii_case(BOT));
        let bot = prefixed.filter(|_| game.sides.len() == 2).and_then(|(_, name)| Self::bot(name));
        seats.iter().copied().chain(unlisted).chain(bot).find(|seat| seat.code().eq_ignore_ascii_case(code.trim()))
    }

    /// Reads a name where only these seats will do, and those that no menu lists.
    pub fn one_of(seats: &[Self], game: Game, code: &str) -> Result<Self, BadSeat> {
        Self::find(seats, game, code).ok_or_else(|| {
            let mut choices: Vec<_> = seats.iter().map(|seat| seat.code().to_owned()).collect();
            if let [first, .., last] = game.rivals {
                choices.push(format!("{} to {}", first.name, last.name));
            }
            choices.extend(game.textbook_levels().next().map(|random| random.name.to_owned()));
            choices.extend(game.textbook_levels().nth(1).map(|_| "minimax:N or alphabeta:N up to 20".to_owned()));
            choices.extend((game.sides.len() == 2).then(|| format!("{BOT}NAME")));
            BadSeat::Unknown { name: quoted(code), game, choices }
        })
    }

    /// The seat of a game that was played. Only there can it be a friend's, a stranger's, or one that is not known here.
    pub fn from_stored_code(game: Game, code: &str) -> Self {
        if code.trim().eq_ignore_ascii_case(FRIEND) && game.sides.len() == 2 {
            return Self::Friend;
        }
        if code.trim() == STRANGER {
            return Self::Stranger;
        }
        Self::find(&Self::named(game), game, code).unwrap_or_else(|| {
            // These signs would end the name in a game file.
            let kept: String =
                code.trim().chars().filter(|&sign| is_harmless(sign) && !"#{}\"',;".contains(sign)).collect();
            let mut name = ArrayString::new();
            for sign in kept.trim().chars() {
                if name.try_push(sign).is_err() {
                    break;
                }
            }
            Self::Unknown(name)
        })
    }

    /// The level that makes this seat's moves.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Person | Self::Friend | Self::Stranger | Self::Bot(_) | Self::Unknown(_) => None,
            Self::Computer(level) => Some(level),
        }
    }

    /// Whether its moves come from this keyboard.
    pub fn takes_keys(self) -> bool {
        self == Self::Person
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Person => "a person at this keyboard",
            Self::Friend => "a person at another terminal",
            Self::Computer(level) => level.about,
            Self::Bot(_) => "one of your own bots",
            Self::Stranger | Self::Unknown(_) => "a player that this Filetto does not have",
        }
    }
}

/// A seat for each side that a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats([Option<Seat>; 2]);

/// Who a score is between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matchup {
    /// A person, with either colour, against another seat or against none.
    Played(Option<Seat>),
    Watched(Seats),
}

impl Seats {
    pub fn new(game: Game, mut seat: impl FnMut(Side) -> Seat) -> Self {
        Self(Side::BOTH.map(|side| game.sides.contains(&side).then(|| seat(side))))
    }

    /// A person on one side, and a computer on any other.
    pub fn person_against(game: Game, own_side: Side, level: Level) -> Self {
        Self::new(game, |side| if side == own_side { Seat::Person } else { Seat::Computer(level) })
    }

    /// Who plays until the user chooses: they start, against the gentlest level.
    pub fn usual(game: Game) -> Self {
        Self::person_against(game, Side::First, game.levels[0])
    }

    pub fn from_codes(game: Game, codes: &[impl AsRef<str>]) -> Result<Self, BadSeat> {
        let seats = codes.iter().map(|code| Seat::from_code(game, code.as_ref())).collect::<Result<Vec<_>, _>>()?;
        if seats.len() != game.sides.len() {
            return Err(BadSeat::Count);
        }
        Ok(Self::new(game, |side| seats[side as usize]))
    }

    pub fn codes(&self) -> Vec<&str> {
        self.0.iter().flatten().map(Seat::code).collect()
    }

    /// A seat that nobody here can take, so that the game cannot go on.
    pub fn unknown(self) -> Option<Seat> {
        self.iter().map(|(_, seat)| seat).find(|seat| matches!(seat, Seat::Stranger | Seat::Unknown(_)))
    }

    pub fn get(self, side: Side) -> Option<Seat> {
        self.0[side]
    }

    pub fn iter(self) -> impl Iterator<Item = (Side, Seat)> {
        Side::BOTH.into_iter().filter_map(move |side| Some((side, self.get(side)?)))
    }

    pub fn with(mut self, side: Side, seat: Seat) -> Self {
        self.0[side] = self.0[side].map(|_| seat);
        self
    }

    /// The same players with their sides changed, if that makes a difference.
    pub fn swapped(self) -> Option<Self> {
        let [first, second] = self.0;
        (second.is_some() && first != second).then_some(Self([second, first]))
    }

    pub fn computer(self, side: Side) -> Option<Seat> {
        self.get(side).filter(|seat| seat.is_computer())
    }

    pub fn takes_keys(self, side: Side) -> bool {
        self.get(side).is_some_and(Seat::takes_keys)
    }

    /// Neither the user nor a friend plays.
    pub fn is_watched(self) -> bool {
        self.iter().all(|(_, seat)| !matches!(seat, Seat::Person | Seat::Friend))
    }

    /// Two people take turns at this keyboard.
    pub fn share_the_keyboard(self) -> bool {
        Side::BOTH.into_iter().all(|side| self.takes_keys(side))
    }

    /// The side that results are told from: that of the one person at this keyboard, and otherwise the first.
    pub fn own_side(self) -> Side {
        Side::BOTH.into_iter().find(|&side| self.takes_keys(side)).unwrap_or(Side::First)
    }

    pub fn matchup(self) -> Matchup {
        if self.is_watched() { Matchup::Watched(self) } else { Matchup::Played(self.get(!self.own_side())) }
    }
}

impl Matchup {
    pub fn label(self) -> String {
        match self {
            Self::Played(opponent) => opponent.as_ref().map_or("solo", Seat::code).to_owned(),
            Self::Watched(seats) => seats.codes().join(" v "),
        }
    }
}
