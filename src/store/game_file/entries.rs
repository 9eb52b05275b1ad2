//! The lines of a game file, sorted into games and fields.

use std::fmt;
use std::iter::Peekable;

use strum::{EnumString, IntoStaticStr};

use super::BadLine;
use super::mistakes::BadValue;
use crate::model::Detail;
use crate::model::notation::{self, Comments, Fault, LINE_LIMIT};
use crate::words::quoted;

/// In lines.
const LONGEST_TITLE: usize = 10;
/// In bytes, without comments. It holds the longest game with room to spare, and bounds the memory of reading one.
const GAME_LIMIT: usize = 2 * 1024 * 1024;
pub const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// The names are those of the format, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Field {
    Game,
    Format,
    Kind,
    Board,
    Rule,
    Position,
    Start,
    First,
    Second,
    Date,
    Seed,
    Preset,
    Assisted,
    Resigned,
    Ended,
    Match,
    Round,
    Names,
    Score,
    Clock,
    Left,
    Winner,
    Moves,
    #[strum(disabled)]
    Detail(Detail),
}

impl Field {
    /// It could as well head a page of games, as "Round: 3" does.
    fn is_also_a_heading(self) -> bool {
        use Field::{Clock, Detail, Left, Match, Names, Round, Rule, Score, Winner};
        matches!(self, Rule | Match | Round | Names | Score | Clock | Left | Winner | Detail(_))
    }

    fn named(name: &str) -> Option<Self> {
        name.parse().or_else(|_| name.parse().map(Self::Detail)).ok()
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Detail(detail) => detail.fmt(f),
            other => f.write_str(other.into()),
        }
    }
}

/// One line of the file that says something.
#[derive(Clone)]
struct FileLine {
    content: notation::Line,
    /// The field that it names, and where its value starts.
    field: Option<(Field, usize)>,
    /// A blank line or a rule comes before it, and not only a comment.
    follows_a_gap: bool,
}

impl FileLine {
    fn new(content: notation::Line, follows_a_gap: bool) -> Self {
        let named = |(name, _): (&str, &str)| Some((Field::named(name.trim().trim_matches(QUOTES))?, name.len() + 1));
        Self { field: content.text.split_once([':', '=']).and_then(named), content, follows_a_gap }
    }

    fn is_a_comment(&self) -> bool {
        self.content.text.is_empty()
    }

    fn starts_a_game(&self) -> bool {
        matches!(self.field, Some((Field::Game, _)))
    }

    /// Before a game, a line is its title unless it has moves in it, or the form of a field: `name: value`.
    fn could_be_a_title(&self) -> bool {
        let text = &self.content.text;
        let is_a_misspelt_field = |(name, value): (&str, &str)| {
            let is_one_word = name.trim().chars().all(char::is_alphabetic);
            is_one_word && (value.split_whitespace().count() == 1 || notation::looks_like_moves(value))
        };
        let has_the_form_of_a_field = match self.field {
            Some((field, _)) => !field.is_also_a_heading(),
            None => text.split_once([':', '=']).is_some_and(is_a_misspelt_field),
        };
        !has_the_form_of_a_field && !notation::looks_like_moves(text)
    }

    fn mistake(&self, cause: impl ToString) -> BadLine {
        BadLine::new(self.content.number, cause.to_string())
    }
}

/// The lines of one game.
pub struct Entries(Vec<FileLine>);

pub fn games(text: &str) -> impl Iterator<Item = Result<Entries, BadLine>> + Clone {
    let mut lines = meaningful_lines(text).peekable();
    std::iter::from_fn(move || {
        lines.peek()?;
        Some(gather(&mut lines))
    })
}

fn meaningful_lines(text: &str) -> impl Iterator<Item = Result<FileLine, BadLine>> + Clone {
    // Rules such as "-----", and the empty rows of a spreadsheet, say nothing.
    let is_blank = |text: &str| text.chars().all(|sign| sign.is_whitespace() || "-=_~*,;\"\u{1a}".contains(sign));
    let mut numbered = (1..).zip(crate::text::lines(text));
    let mut comments = Comments::default();
    let mut follows_a_gap = false;
    std::iter::from_fn(move || {
        for (number, line) in numbered.by_ref() {
            if line.contains('\0') {
                return Some(Err(BadLine::new(
                    number,
                    "it is not text, or is UTF-16 with no byte-order mark".to_owned(),
                )));
            }
            if line.len() > LINE_LIMIT {
                return Some(Err(BadLine::new(number, Fault::TooLong.to_string())));
            }
            let content = comments.strip(number, line);
            if !is_blank(&content.text) {
                return Some(Ok(FileLine::new(content, std::mem::take(&mut follows_a_gap))));
            }
            if !content.comments.is_empty() {
                return Some(Ok(FileLine::new(content.from(content.text.len()), false)));
            }
            follows_a_gap |= is_blank(line);
        }
        std::mem::take(&mut comments).finish().err().map(|bad| Err(BadLine::new(bad.line, bad.to_string())))
    })
}

fn gather(lines: &mut Peekable<impl Iterator<Item = Result<FileLine, BadLine>> + Clone>) -> Result<Entries, BadLine> {
    let mut first = lines.next().expect("the caller has seen it")?;
    let mut preamble = notation::Line::default();
    while (first.could_be_a_title() || first.is_a_comment())
        && let Some(next) = lines.next()
    {
        preamble.absorb(std::mem::replace(&mut first, next?).content);
    }
    first.content.comments.splice(0..0, preamble.comments);
    if !first.starts_a_game() {
        return Err(
            first.mistake(format!("a game starts with a line such as \"game: {}\"", crate::games::FEATURED.code))
        );
    }
    let mut length = first.content.text.len();
    let mut entries = vec![first];
    while let Some(line) = lines.next_if(|line| !line.as_ref().is_ok_and(FileLine::starts_a_game)) {
        let line = line?;
        if let Some(last) = entries.last_mut().filter(|_| line.is_a_comment()) {
            last.content.absorb(line.content);
            continue;
        }
        length += line.content.text.len() + 1;
        if length > GAME_LIMIT {
            return Err(line.mistake("the game is longer than the limit of 2 MiB"));
        }
        if line.follows_a_gap && line.could_be_a_title() {
            let mut rest = lines.clone().map_while(Result::ok).take(LONGEST_TITLE);
            if rest
                .find(|next| !next.could_be_a_title() && !next.is_a_comment())
                .is_some_and(|next| next.starts_a_game())
            {
                break;
            }
        }
        match (line.field, line.content.text.split_once([':', '='])) {
            (None, Some((name, _))) => {
                return Err(line.mistake(format!("{} is not a field of a game", quoted(name.trim()))));
            }
            (Some((field, _)), _) if field != Field::Moves && find(&entries, field).is_some() => {
                return Err(line.mistake(format!("{field} is given twice in one game")));
            }
            _ => entries.push(line),
        }
    }
    Ok(Entries(entries))
}

fn find(lines: &[FileLine], wanted: Field) -> Option<(&FileLine, &str)> {
    lines.iter().find_map(|line| {
        line.field.filter(|&(field, _)| field == wanted).map(|(_, value)| (line, &line.content.text[value..]))
    })
}

impl Entries {
    /// A field's value, unless the game lacks it or leaves it empty. `parse` may give the cause of a mistake.
    pub fn value<T>(
        &self,
        field: Field,
        parse: impl FnOnce(&str) -> Result<T, BadValue>,
    ) -> Result<Option<T>, BadLine> {
        let Some((line, value)) = find(&self.0, field) else { return Ok(None) };
        let value = value.trim_end_matches([',', ';']).trim().trim_matches(QUOTES).trim();
        if value.is_empty() && field != Field::Game {
            return Ok(None);
        }
        parse(value).map(Some).map_err(|cause| line.mistake(format!("{field}: {cause}")))
    }

    /// The lines that hold moves: those of that field, and those that name none. Others give only their comments.
    pub fn moves(&self) -> impl Iterator<Item = notation::Line> {
        self.0.iter().map(|FileLine { content, field, .. }| {
            content.from(match *field {
                Some((Field::Moves, value)) => content.text.len() - content.text[value..].trim_start().len(),
                Some(_) => content.text.len(),
                None => 0,
            })
        })
    }
}
