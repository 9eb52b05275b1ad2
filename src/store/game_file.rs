//! The plain-text game format of `export` and `import`.

use std::fmt::Write;
use std::iter::Peekable;

use jiff::Timestamp;
use strum::{Display, EnumString};

use super::Record;
use crate::engines::{Player, Seed};
use crate::games::notation::{self, quoted};
use crate::games::{GameKind, History, Shape, Side};

pub const FILE_LIMIT: u64 = 16 * 1024 * 1024;
const FORMAT: u32 = 1;
const MOVES_A_LINE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Mistake {
    line: usize,
    cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Field {
    Game,
    Format,
    Board,
    First,
    Second,
    Date,
    Seed,
    Preset,
    Assisted,
    Resigned,
    Moves,
}

pub fn write(record: &Record) -> String {
    let history = &record.history;
    let moves: Vec<String> = history.move_names().chunks(MOVES_A_LINE).map(|names| names.join(" ")).collect();
    let fields = [
        (Field::Game, Some(record.game().to_string())),
        (Field::Format, Some(FORMAT.to_string())),
        (Field::Board, record.shape().map(|shape| shape.to_string())),
        (Field::First, Some(record.players[Side::First].to_string())),
        (Field::Second, (!record.game().is_solitaire()).then(|| record.players[Side::Second].to_string())),
        (Field::Date, Some(record.started.to_string())),
        (Field::Seed, Some(record.seed.0.to_string())),
        (Field::Preset, (history.preset() > 0).then(|| history.preset().to_string())),
        (Field::Assisted, record.assisted.then(|| "yes".to_owned())),
        (Field::Resigned, record.resigned.map(|side| side.to_string())),
        (Field::Moves, Some(if moves.is_empty() { "start".to_owned() } else { moves.join("\n  ") })),
    ];
    fields.into_iter().fold(String::new(), |mut text, (field, value)| {
        let _ = value.map(|value| writeln!(text, "{field}: {value}"));
        text
    })
}

/// The games of a file, one at a time. A game with no date is dated `now`.
pub fn read(text: &str, now: Timestamp) -> impl Iterator<Item = Result<Record, Mistake>> + Clone {
    let lines = text.lines().zip(1..).filter(|(line, _)| notation::line_content(line) != Ok(""));
    let mut entries = lines.map(|(text, line)| Entry::read(text, line)).peekable();
    std::iter::from_fn(move || Some(entries.next()?.and_then(|first| gather(first, &mut entries)?.record(now))))
}

/// One line of the file. A line that names no field holds moves.
#[derive(Clone, Copy)]
struct Entry<'a> {
    line: usize,
    field: Field,
    value: &'a str,
}

impl<'a> Entry<'a> {
    fn read(text: &'a str, line: usize) -> Result<Self, Mistake> {
        let content = notation::line_content(text).map_err(|error| Mistake { line, cause: error.to_string() })?;
        let (name, value) = content.split_once([':', '=']).unwrap_or(("moves", content));
        let unknown = |_| Mistake { line, cause: format!("{} is not a field of a game", quoted(name.trim())) };
        Ok(Self { line, field: name.trim().parse().map_err(unknown)?, value: value.trim() })
    }

    fn mistake(self, cause: impl ToString) -> Mistake {
        Mistake { line: self.line, cause: cause.to_string() }
    }
}

/// The lines of one game.
struct Entries<'a>(Vec<Entry<'a>>);

fn gather<'a>(
    first: Entry<'a>,
    rest: &mut Peekable<impl Iterator<Item = Result<Entry<'a>, Mistake>>>,
) -> Result<Entries<'a>, Mistake> {
    if first.field != Field::Game {
        return Err(first.mistake("a game starts with a line such as \"game: spacca\""));
    }
    let mut entries = vec![first];
    while let Some(entry) = rest.next_if(|entry| !entry.as_ref().is_ok_and(|entry| entry.field == Field::Game)) {
        let entry = entry?;
        if entry.field != Field::Moves && entries.iter().any(|earlier| earlier.field == entry.field) {
            return Err(entry.mistake(format!("{} is given twice in one game", entry.field)));
        }
        entries.push(entry);
    }
    Ok(Entries(entries))
}

impl Entries<'_> {
    /// A field's value, if the game has that field. `parse` may give the cause of a mistake.
    fn value<T>(&self, field: Field, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<Option<T>, Mistake> {
        let entry = self.0.iter().find(|entry| entry.field == field);
        entry
            .map(|entry| {
                parse(entry.value.trim_matches('"')).map_err(|cause| entry.mistake(format!("{field}: {cause}")))
            })
            .transpose()
    }

    fn record(&self, now: Timestamp) -> Result<Record, Mistake> {
        self.value(Field::Format, |text| match plain::<u32>(text, "a number")? {
            FORMAT => Ok(()),
            other => Err(format!("this version of Filetto reads format {FORMAT}, not {other}")),
        })?;
        let game = self.value(Field::Game, |text| plain(text, "stars, tris or spacca"))?.unwrap_or(GameKind::Spacca);
        let shape = self.value(Field::Board, |text| match game {
            GameKind::Spacca => text.parse::<Shape>().map_err(|error| error.to_string()),
            _ => Err(format!("{game} has only one board")),
        })?;
        let mut history = History::new(game.start(shape.unwrap_or(Shape::SPACCA)));
        for entry in self.0.iter().filter(|entry| entry.field == Field::Moves) {
            notation::extend(&mut history, entry.value).map_err(|error| entry.mistake(error))?;
        }
        let player = |field| Ok(self.value(field, |name| Player::named(name, game))?.unwrap_or(Player::Human));
        let preset = self.value(Field::Preset, |text| match plain(text, "a number")? {
            count if count <= history.moves().len() => Ok(count),
            _ => Err("there are not that many moves".to_owned()),
        })?;
        let resigned = self.value(Field::Resigned, |text| match plain(text, "first or second")? {
            _ if history.position().outcome().is_some() => Err("the game is already over".to_owned()),
            side if game.sides().contains(&side) => Ok(side),
            _ => Err(format!("{game} has no second player")),
        })?;
        Ok(Record {
            players: [player(Field::First)?, if game.is_solitaire() { Player::Human } else { player(Field::Second)? }],
            seed: Seed(self.value(Field::Seed, |text| plain(text, "a whole number"))?.unwrap_or_default()),
            assisted: self
                .value(Field::Assisted, |text| yes_or_no(text).ok_or_else(|| expected(text, "yes or no")))?
                .unwrap_or_default(),
            started: self.value(Field::Date, date)?.unwrap_or(now),
            history: history.with_preset(preset.unwrap_or_default()),
            resigned,
        })
    }
}

fn plain<T: std::str::FromStr>(text: &str, wanted: &str) -> Result<T, String> {
    text.parse().map_err(|_| expected(text, wanted))
}

fn expected(text: &str, wanted: &str) -> String {
    format!("expected {wanted}, not {}", quoted(text))
}

pub(super) fn yes_or_no(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "yes" | "true" | "on" => Some(true),
        "no" | "false" | "off" => Some(false),
        _ => None,
    }
}

/// A moment with its offset, or a date with or without a time, which is then local.
fn date(text: &str) -> Result<Timestamp, String> {
    let local = || jiff::tz::TimeZone::system().to_timestamp(text.parse()?);
    text.parse().or_else(|_: jiff::Error| local()).map_err(|_| expected(text, "a date such as 2026-12-31"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_game, seeded_cases};

    const CLEAN: &str = "game: spacca\nboard: 6x5/4\nsecond: classic\nassisted: yes\nmoves: d4 c3\n  e5\n";

    fn games(text: &str) -> Result<Vec<Record>, Mistake> {
        read(text, Timestamp::UNIX_EPOCH).collect()
    }

    #[test]
    fn files_as_people_save_them_read_like_a_clean_one() {
        let loose = "# my game\n\n  Game = Spacca \nmoves:\n1. D4, C3 # the middle\n2. e5\n\tASSISTED : True\nboard: 6X5\nsecond: \"classic\"";
        for text in
            [&CLEAN.replace('\n', "\r\n"), &format!("\u{feff}{CLEAN}"), &CLEAN.to_uppercase(), CLEAN.trim_end(), loose]
        {
            assert_eq!(games(text), games(CLEAN), "{text}");
        }
        assert_eq!(games(CLEAN).unwrap()[0].history.move_names(), ["d4", "c3", "e5"]);
        assert_eq!(games(&CLEAN.repeat(3)).unwrap().len(), 3);
    }

    #[test]
    fn a_mistake_names_its_line_and_cause() {
        for (text, message) in [
            ("# old Mac\rgame: tris\r4\r", "line 1: its lines end in CR alone"),
            ("d4 c3", "line 1: a game starts with"),
            ("game: chess", "line 1: game: expected stars, tris or spacca, not \"chess\""),
            ("game: tris\n\n4 0\n4", "line 4: move 3 (\"4\"): that cell is taken"),
            ("game: tris\nfirst: classic", "line 2: first: \"classic\" does not play tris"),
            ("game: tris\nwinner: me", "line 2: \"winner\" is not a field"),
            ("game: tris\nformat: 2", "line 2: format: this version of Filetto reads format 1, not 2"),
            ("game: tris\nseed: 1\nseed: 2", "line 3: seed is given twice"),
            ("game: tris\ndate: 01/02/2026", "line 2: date: expected a date such as"),
            ("game: tris\n0 3 1 4 2\nresigned: first", "line 3: resigned: the game is already over"),
            ("game: spacca\nboard: 20x20/5", "line 2: board: a board is WxH"),
            (&format!("game: tris\n#{}", "x".repeat(notation::LINE_LIMIT)), "line 2: it is longer than the limit"),
        ] {
            let error = games(text).unwrap_err().to_string();
            assert!(error.starts_with(message), "{error}");
        }
    }

    proptest! {
        #![proptest_config(seeded_cases(256))]

        #[test]
        fn export_then_import_gives_the_same_game(
            history in any_game(), seed: u64, assisted: bool, resigns: bool, preset in 0..4usize, player: usize, second in 0..2_000_000_000i64,
        ) {
            let players = Player::all(history.position().kind());
            let record = Record {
                players: [players[player % players.len()], Player::Human],
                resigned: (resigns && history.position().outcome().is_none()).then_some(Side::First),
                history: history.with_preset(preset),
                seed: Seed(seed),
                assisted,
                started: Timestamp::from_second(second).unwrap(),
            };
            prop_assert_eq!(games(&write(&record)), Ok(vec![record]));
        }

        #[test]
        fn any_text_gives_games_or_a_printable_error(
            text in "(game: (tris|stars|spacca)\n)?(((game|board|first|date|seed|preset|resigned|moves)[:=])?([0-9a-e x/\x1b]|.){0,8}\r?\n){0,5}",
        ) {
            match games(&text) {
                Ok(records) => prop_assert_eq!(games(&records.iter().map(write).collect::<String>()), Ok(records)),
                Err(mistake) => prop_assert!(!mistake.to_string().contains(char::is_control)),
            }
        }
    }
}
