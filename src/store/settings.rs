//! The settings, and how each is named and valued in `config.toml`.

use std::ops::RangeInclusive;
use std::time::Duration;

use strum::{Display, EnumString, VariantArray};
use toml_edit::{Array, Value};

use crate::games;
use crate::keys::{Action, BadBinding, Bindings, Key};
use crate::model::{BadBoard, BadSeat, BadStart, Game, Rung, Seats, Setup, Terms};
use crate::search::Limits;
use crate::words::{Unexpected, quoted, yes_or_no};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, strum::IntoStaticStr)]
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

/// How boards are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Graphics {
    /// In pixels, if the terminal says that it can show them.
    #[default]
    Auto,
    Text,
    Kitty,
    Sixel,
    #[strum(to_string = "iterm", serialize = "iterm2")]
    Iterm,
}

const AUTOMATIC: &str = "auto";
const NO_CLOCK: &str = "none";
/// Why a value in the file is not taken.
#[derive(Debug, thiserror::Error)]
pub enum BadSetting {
    #[error(transparent)]
    Unexpected(#[from] Unexpected),
    #[error(transparent)]
    Board(#[from] BadBoard),
    #[error(transparent)]
    Start(#[from] BadStart),
    #[error(transparent)]
    Seat(#[from] BadSeat),
    #[error(transparent)]
    Clock(#[from] crate::model::BadClock),
    #[error(transparent)]
    Games(#[from] crate::model::BadRound),
    #[error(transparent)]
    Binding(#[from] BadBinding),
    #[error(transparent)]
    Bot(#[from] crate::bots::BadBot),
    #[error("a bot is a table [bots.NAME] with a command in quotes, and perhaps a protocol")]
    BotTable,
    #[error("{0} is not a key")]
    Key(String),
    #[error("it is given twice")]
    Twice,
    #[error("there is no such setting{}", .table.as_ref().map(|name| format!(" under {}", quoted(name))).unwrap_or_default())]
    Unknown { table: Option<String> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub graphics: Graphics,
    /// `None` leaves it to the terminal and the locale.
    pub ascii: Option<bool>,
    pub animation: bool,
    /// A quick search is spread over about a second, so that it can be followed.
    pub pace: bool,
    /// The panel shows who the computer thinks is ahead.
    pub opinion: bool,
    pub mouse: bool,
    pub time: Duration,
    /// `None` uses every core.
    pub threads: Option<usize>,
    pub keys: Bindings,
    /// They are never written back.
    pub bots: crate::bots::Roster,
    // The rest is what was last chosen in the menu.
    pub game: Game,
    pub terms: Terms,
    /// For each game.
    pub(super) chosen: Vec<(Setup, Seats)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::default(),
            graphics: Graphics::default(),
            ascii: None,
            animation: true,
            pace: true,
            opinion: true,
            mouse: true,
            time: Limits::USUAL_TIME,
            threads: None,
            keys: Bindings::default(),
            bots: Default::default(),
            game: games::FEATURED,
            terms: Terms::ONE_GAME,
            chosen: games::ALL.iter().map(|&game| first_choice(game)).collect(),
        }
    }
}

/// The foot of the game's ladder.
fn first_choice(game: Game) -> (Setup, Seats) {
    let usual = (Setup::suggested(game, game.boards.usual()), Seats::usual(game));
    game.ladder.first().map_or(usual, |rung| rung.meet(usual.0, usual.1))
}

/// One key of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Graphics,
    Ascii,
    Animation,
    Pace,
    Opinion,
    Mouse,
    Time,
    Threads,
    Key(Action),
    Game,
    Clock,
    Games,
    Board(Game),
    Start(Game),
    Seats(Game),
}

impl Setting {
    pub const GENERAL: [Self; 9] = [
        Self::Theme,
        Self::Graphics,
        Self::Ascii,
        Self::Animation,
        Self::Pace,
        Self::Opinion,
        Self::Mouse,
        Self::Time,
        Self::Threads,
    ];

    /// A board comes before its start, which depends on it.
    pub fn all() -> impl Iterator<Item = Self> {
        let keys = Action::VARIANTS.iter().copied().map(Self::Key);
        let menu = games::ALL.iter().flat_map(|&game| [Self::Board(game), Self::Start(game), Self::Seats(game)]);
        Self::GENERAL.into_iter().chain(keys).chain([Self::Game, Self::Clock, Self::Games]).chain(menu)
    }

    /// Its table, unless it is at the top of the file, and its key.
    pub fn place(self) -> (Option<&'static str>, String) {
        let (table, key) = match self {
            Self::Theme => (None, "theme"),
            Self::Graphics => (None, "graphics"),
            Self::Ascii => (None, "ascii"),
            Self::Animation => (None, "animation"),
            Self::Pace => (None, "pace"),
            Self::Opinion => (None, "opinion"),
            Self::Mouse => (None, "mouse"),
            Self::Time => (None, "time"),
            Self::Threads => (None, "threads"),
            Self::Game => (Some("menu"), "game"),
            Self::Clock => (Some("menu"), "clock"),
            Self::Games => (Some("menu"), "games"),
            Self::Board(game) => return (Some("menu"), own_key(game, "board")),
            Self::Start(game) => return (Some("menu"), own_key(game, "start")),
            Self::Key(action) => return (Some("keys"), action.to_string()),
            Self::Seats(game) => (Some("menu"), game.code),
        };
        (table, key.to_owned())
    }
}

fn own_key(game: Game, key: &str) -> String {
    format!("{}_{key}", game.code)
}

impl Settings {
    fn place_of(&self, game: Game) -> usize {
        self.chosen.iter().position(|(setup, _)| setup.game() == game).expect("every game has its choices")
    }

    pub fn setup(&self, game: Game) -> Setup {
        self.chosen[self.place_of(game)].0
    }

    pub fn seats(&self, game: Game) -> Seats {
        self.chosen[self.place_of(game)].1
    }

    /// Gives the usual players to each game in which a bot was chosen that is no longer there.
    pub fn drop_missing_bots(&mut self) {
        for (setup, seats) in &mut self.chosen {
            if self.bots.missing(setup.game(), *seats).is_some() {
                *seats = Seats::usual(setup.game());
            }
        }
    }

    pub fn set_setup(&mut self, setup: Setup) {
        let place = self.place_of(setup.game());
        self.chosen[place].0 = setup;
    }

    pub fn set_seats(&mut self, game: Game, seats: Seats) {
        let place = self.place_of(game);
        self.chosen[place].1 = seats;
    }

    /// The place on the ladder of the game as it is set up.
    pub fn place_on_the_ladder(&self, game: Game) -> Option<usize> {
        let setup = self.setup(game);
        game.place_on_the_ladder(setup.parameters(), setup.start, self.seats(game))
    }

    pub fn choose_a_rung(&mut self, game: Game, rung: &Rung) {
        let place = self.place_of(game);
        self.chosen[place] = rung.meet(self.setup(game), self.seats(game));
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
            Setting::Graphics => self.graphics.to_string().into(),
            Setting::Ascii => self.ascii.map_or(AUTOMATIC.into(), Value::from),
            Setting::Animation => self.animation.into(),
            Setting::Pace => self.pace.into(),
            Setting::Opinion => self.opinion.into(),
            Setting::Mouse => self.mouse.into(),
            Setting::Time => (self.time.as_millis() as i64).into(),
            Setting::Threads => (self.threads.unwrap_or(0) as i64).into(),
            Setting::Key(action) => list(self.keys.own_keys(action).iter().map(Key::to_string).collect()),
            Setting::Game => self.game.code.into(),
            Setting::Clock => self.terms.clock.map_or(NO_CLOCK.to_owned(), |clock| clock.to_string()).into(),
            Setting::Games => i64::from(self.terms.games).into(),
            Setting::Board(game) => self.setup(game).parameters().to_string().into(),
            Setting::Start(game) => self.setup(game).start_text().into(),
            Setting::Seats(game) => Value::Array(Array::from_iter(self.seats(game).codes())),
        }
    }

    /// Takes a value from the file, or says what is wrong with it.
    pub(super) fn set(&mut self, setting: Setting, value: &Value) -> Result<(), BadSetting> {
        let text = words(value).join(" ");
        let switch = || yes_or_no(&text).ok_or_else(|| Unexpected::new("true or false", &text));
        let number = |range: RangeInclusive<u64>| {
            let wanted = || Unexpected::new(format!("a number from {} to {}", range.start(), range.end()), &text);
            text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(wanted)
        };
        match setting {
            Setting::Theme => self.theme = one_of(&text)?,
            Setting::Graphics => self.graphics = one_of(&text)?,
            Setting::Ascii if text.trim().eq_ignore_ascii_case(AUTOMATIC) => self.ascii = None,
            Setting::Ascii => self.ascii = Some(switch()?),
            Setting::Animation => self.animation = switch()?,
            Setting::Pace => self.pace = switch()?,
            Setting::Opinion => self.opinion = switch()?,
            Setting::Mouse => self.mouse = switch()?,
            Setting::Time => self.time = Duration::from_millis(number(1..=Limits::MAX_TIME.as_millis() as u64)?),
            Setting::Threads => {
                self.threads = Some(number(0..=Limits::MAX_THREADS as u64)? as usize).filter(|&n| n > 0);
            }
            Setting::Game => self.game = games::from_code(&text)?,
            Setting::Clock if text.trim().eq_ignore_ascii_case(NO_CLOCK) => self.terms.clock = None,
            Setting::Clock => self.terms.clock = Some(text.parse()?),
            Setting::Games => self.terms.games = Terms::read_games(&text)?,
            Setting::Board(game) => self.set_setup(self.setup(game).on_board(game.boards.read(&text)?)),
            Setting::Start(game) => self.set_setup(self.setup(game).read_start(&text)?),
            Setting::Key(action) => {
                let key = |name: &String| name.parse().map_err(|()| BadSetting::Key(quoted(name)));
                self.keys.bind(action, &words(value).iter().map(key).collect::<Result<Vec<_>, _>>()?)?;
            }
            Setting::Seats(game) => self.set_seats(game, Seats::from_codes(game, &words(value))?),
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

pub fn one_of<T: VariantArray + std::str::FromStr + ToString>(text: &str) -> Result<T, Unexpected> {
    let names = || T::VARIANTS.iter().map(T::to_string).collect::<Vec<_>>().join(", ");
    text.trim().parse().map_err(|_| Unexpected::new(format!("one of {}", names()), text))
}
