//! The settings, and how each is named and valued in `config.toml`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use toml_edit::{Array, Value};

use super::game_file::yes_or_no;
use super::{Action, Key, KeyMap};
use crate::engines::{Limits, Player};
use crate::games::notation::quoted;
use crate::games::{GameKind, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    #[strum(to_string = "colorblind", serialize = "colourblind", serialize = "color-blind", serialize = "colour-blind")]
    Colorblind,
    /// The terminal's own sixteen colours.
    #[strum(to_string = "terminal", serialize = "ansi")]
    Terminal,
    #[strum(to_string = "mono", serialize = "monochrome")]
    Mono,
}

/// How a game of Spacca opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Start {
    #[default]
    Empty,
    Fair,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub ascii: bool,
    pub animation: bool,
    pub mouse: bool,
    pub time: Duration,
    /// `None` uses every core.
    pub threads: Option<usize>,
    pub keys: KeyMap,
    // The rest is what was last chosen in the menu.
    pub game: GameKind,
    pub shape: Shape,
    pub start: Start,
    players: BTreeMap<GameKind, [Player; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::default(),
            ascii: false,
            animation: true,
            mouse: true,
            time: Limits::USUAL_TIME,
            threads: None,
            keys: KeyMap::default(),
            game: GameKind::Spacca,
            shape: Shape::SPACCA,
            start: Start::default(),
            players: GameKind::VARIANTS.iter().map(|&game| (game, Player::defaults(game))).collect(),
        }
    }
}

/// One key of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Ascii,
    Animation,
    Mouse,
    Time,
    Threads,
    Key(Action),
    Game,
    Board,
    Start,
    Players(GameKind),
}

impl Setting {
    pub const GENERAL: [Self; 6] = [Self::Theme, Self::Ascii, Self::Animation, Self::Mouse, Self::Time, Self::Threads];

    pub fn all() -> impl Iterator<Item = Self> {
        let (keys, players) =
            (Action::VARIANTS.iter().copied().map(Self::Key), GameKind::VARIANTS.iter().copied().map(Self::Players));
        Self::GENERAL.into_iter().chain(keys).chain([Self::Game, Self::Board, Self::Start]).chain(players)
    }

    /// Its table, unless it is at the top of the file, and its key.
    pub fn place(self) -> (Option<&'static str>, String) {
        let (table, key) = match self {
            Self::Theme => (None, "theme"),
            Self::Ascii => (None, "ascii"),
            Self::Animation => (None, "animation"),
            Self::Mouse => (None, "mouse"),
            Self::Time => (None, "time"),
            Self::Threads => (None, "threads"),
            Self::Game => (Some("menu"), "game"),
            Self::Board => (Some("menu"), "board"),
            Self::Start => (Some("menu"), "start"),
            Self::Key(action) => return (Some("keys"), action.to_string()),
            Self::Players(game) => return (Some("menu"), game.to_string()),
        };
        (table, key.to_owned())
    }
}

impl Settings {
    pub fn players(&self, game: GameKind) -> [Player; 2] {
        self.players[&game]
    }

    pub fn set_players(&mut self, game: GameKind, players: [Player; 2]) {
        self.players.insert(game, players);
    }

    /// The settings whose values differ from `other`'s.
    pub fn changes_from(&self, other: &Self) -> Vec<Setting> {
        let text = |settings: &Self, setting| settings.value(setting).to_string();
        Setting::all().filter(|&setting| text(self, setting) != text(other, setting)).collect()
    }

    pub(super) fn value(&self, setting: Setting) -> Value {
        let list = |names: Vec<String>| Value::Array(Array::from_iter(names));
        match setting {
            Setting::Theme => self.theme.to_string().into(),
            Setting::Ascii => self.ascii.into(),
            Setting::Animation => self.animation.into(),
            Setting::Mouse => self.mouse.into(),
            Setting::Time => (self.time.as_millis() as i64).into(),
            Setting::Threads => (self.threads.unwrap_or(0) as i64).into(),
            Setting::Key(action) => list(self.keys.own_keys(action).iter().map(Key::to_string).collect()),
            Setting::Game => self.game.to_string().into(),
            Setting::Board => self.shape.to_string().into(),
            Setting::Start => self.start.to_string().into(),
            Setting::Players(game) => {
                list(game.sides().iter().map(|&side| self.players(game)[side].to_string()).collect())
            }
        }
    }

    /// Takes a value from the file, or says what is wrong with it.
    pub(super) fn set(&mut self, setting: Setting, value: &Value) -> Result<(), String> {
        let text = words(value).join(" ");
        let switch = || yes_or_no(&text).ok_or_else(|| format!("expected true or false, not {}", quoted(&text)));
        let number = |range: RangeInclusive<u64>| {
            let wanted =
                || format!("expected a number from {} to {}, not {}", range.start(), range.end(), quoted(&text));
            text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(wanted)
        };
        match setting {
            Setting::Theme => self.theme = one_of(&text)?,
            Setting::Ascii => self.ascii = switch()?,
            Setting::Animation => self.animation = switch()?,
            Setting::Mouse => self.mouse = switch()?,
            Setting::Time => self.time = Duration::from_millis(number(1..=Limits::MAX_TIME.as_millis() as u64)?),
            Setting::Threads => {
                self.threads = Some(number(0..=Limits::MAX_THREADS as u64)? as usize).filter(|&n| n > 0)
            }
            Setting::Game => self.game = one_of(&text)?,
            Setting::Board => self.shape = text.parse::<Shape>().map_err(|error| error.to_string())?,
            Setting::Start => self.start = one_of(&text)?,
            Setting::Key(action) => {
                let key = |name: &String| name.parse().map_err(|()| format!("{} is not a key", quoted(name)));
                self.keys.bind(action, &words(value).iter().map(key).collect::<Result<Vec<_>, _>>()?)?;
            }
            Setting::Players(game) => {
                let named = words(value).iter().map(|name| Player::named(name, game)).collect::<Result<Vec<_>, _>>()?;
                if named.len() != game.sides().len() {
                    return Err("expected one player for each side".to_owned());
                }
                self.set_players(game, [named[0], named.get(1).copied().unwrap_or(Player::Human)]);
            }
        }
        Ok(())
    }
}

/// A value or a list of them, as text, so that `500` and `"500"` mean the same.
fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Array(values) => values.iter().flat_map(words).collect(),
        Value::String(text) => vec![text.value().clone()],
        Value::Integer(number) => vec![number.value().to_string()],
        Value::Boolean(switch) => vec![switch.value().to_string()],
        Value::Float(number) => vec![number.value().to_string()],
        other => vec![other.type_name().to_owned()],
    }
}

fn one_of<T: VariantArray + std::str::FromStr + ToString>(text: &str) -> Result<T, String> {
    let names = || T::VARIANTS.iter().map(T::to_string).collect::<Vec<_>>().join(", ");
    text.trim().parse().map_err(|_| format!("expected one of {}, not {}", names(), quoted(text)))
}
