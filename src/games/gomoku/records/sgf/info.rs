//! What a game's properties say about it as a whole.

use super::super::super::rules::{BOARDS, RULE_SETS};
use super::super::common::assumed_board;
use super::error::BadSgf;
use super::syntax::{Property, Token, Tokens};
use crate::model::{Date, Detail, Details, Parameters, RuleSet, Source};

/// The properties that are kept as they are written.
pub const DETAILS: [(&str, Detail); 18] = [
    ("GN", Detail::Title),
    ("PB", Detail::FirstName),
    ("PW", Detail::SecondName),
    ("BR", Detail::FirstRank),
    ("WR", Detail::SecondRank),
    ("BT", Detail::FirstTeam),
    ("WT", Detail::SecondTeam),
    ("EV", Detail::Event),
    ("RO", Detail::EventRound),
    ("PC", Detail::Place),
    ("ON", Detail::Opening),
    ("TM", Detail::TimeLimit),
    ("OT", Detail::Overtime),
    ("SO", Detail::Source),
    ("AN", Detail::Annotator),
    ("US", Detail::Recorder),
    ("CP", Detail::Copyright),
    ("XWHY", Detail::WrittenCause),
];
/// Filetto's own properties, for what `RU` and `RE` cannot say.
pub const OWN_RULE: &str = "XRU";
pub const OWN_CAUSE: &str = "XEND";

/// The words in `RU` that name each of our rule sets. The digits are the Gomocup's, and Renju is often named by the
/// rule for its opening.
const RULE_WORDS: [&[&str]; 3] = [
    &["0", "freestyle", "free", "无禁", "无禁手"],
    &["1", "standard"],
    &[
        "4",
        "renju",
        "rif",
        "sakata",
        "soosyrv",
        "soosorv",
        "taraguchi",
        "tarannikov",
        "yamaguchi",
        "连珠",
        "連珠",
        "有禁",
        "有禁手",
    ],
];

const ABOUT_THE_GAME: [&str; 8] = ["GM", "SZ", "AP", "RU", "DT", "RE", OWN_RULE, OWN_CAUSE];

/// The properties that describe a game. They may be in any node of its main line.
pub struct Info<'a> {
    properties: Vec<Property<'a>>,
    /// c-gomoku-cli writes how the game ended in the root's `TE`, which elsewhere marks a good move.
    pub termination: String,
}

impl<'a> Info<'a> {
    pub fn read(text: &'a str) -> Result<Self, BadSgf> {
        let mut info = Self { properties: Vec::new(), termination: String::new() };
        let mut tokens = Tokens::new(text);
        let mut is_the_root = true;
        while let Some(token @ (Token::Open | Token::Node(_))) = tokens.next()? {
            let Token::Node(node) = token else { continue };
            for property in node
                .into_iter()
                .filter(|property| !property.is("B") && !property.is("W") && !property.value.trim().is_empty())
            {
                let mut names = ABOUT_THE_GAME.into_iter().chain(DETAILS.map(|(name, _)| name));
                if names.any(|name| property.is(name) && info.find(name).is_none()) {
                    info.properties.push(property);
                } else if is_the_root && property.is("TE") && property.value.contains(char::is_alphabetic) {
                    info.termination = property.text();
                }
            }
            is_the_root = false;
        }
        Ok(info)
    }

    fn find(&self, name: &str) -> Option<&Property<'a>> {
        self.properties.iter().find(|property| property.is(name))
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.find(name).map(|property| property.text().trim().to_owned())
    }

    pub fn board(&self, source: Source) -> Result<Parameters, BadSgf> {
        let game = self.text("GM");
        let size = self.find("SZ");
        // Some editors write Go's number, or none. ZJRenju writes 5.
        let is_marked_as_go = matches!(game.as_deref(), None | Some("1"));
        let is_zjrenjus =
            game.as_deref() == Some("5") && self.text("AP").is_some_and(|app| app.to_lowercase().contains("renju"));
        let is_gos_size = size.map_or(source.size.is_none(), |size| ["9", "13", "19"].contains(&size.value.trim()));
        if is_marked_as_go && is_gos_size {
            return Err(BadSgf::OtherGame("Go".to_owned()));
        }
        if let Some(other) = self.find("GM").filter(|game| game.value.trim() != "4" && !is_marked_as_go && !is_zjrenjus)
        {
            return Err(BadSgf::OtherGame(format!("the game {}", other.quoted())));
        }
        let Some(size) = size else { return Ok(assumed_board(source)?) };
        let (width, height) = size.value.split_once(':').unwrap_or((size.value, size.value));
        let side = |text: &str| text.trim().parse().map_err(|_| BadSgf::Invalid(size.quoted()));
        Ok(BOARDS.choose(side(width)?, side(height)?, None)?)
    }

    /// The one that the file names, or else the one that is given.
    pub fn rule(&self, given: Option<&'static RuleSet>) -> Result<Option<&'static RuleSet>, BadSgf> {
        let Some(written) = self.text(OWN_RULE).or(self.text("RU")) else { return Ok(given) };
        // Other words, such as the `Japanese` of an editor for Go, say nothing of the rule.
        let is_not_ours = written.parse::<u32>().is_ok() || written.to_lowercase().contains("caro");
        match rule_named(&written).or(given) {
            None if is_not_ours => Ok(Some(BOARDS.rule(&written)?)),
            rule => Ok(rule),
        }
    }

    pub fn date_and_details(&self) -> Result<(Date, Details), BadSgf> {
        let mut details = Details::default();
        for (name, detail) in DETAILS {
            details.set(detail, &self.text(name).unwrap_or_default())?;
        }
        let rules = self.text("RU").unwrap_or_default();
        if BOARDS.rule(&rules).is_err() && !["0", "1", "4"].contains(&rules.as_str()) {
            details.set(Detail::WrittenRules, &rules)?;
        }
        let written = self.text("DT").unwrap_or_default();
        let (start, rest) = Date::at_the_start_of(&written);
        if rest.is_empty() {
            return Ok((start, details));
        }
        details.set(Detail::WrittenDate, &written)?;
        // `2019-08,09` is two months, and no day.
        let is_a_list = start != Date::Unknown && rest.starts_with(',');
        Ok((Date::read(&written).ok().filter(|_| !is_a_list).unwrap_or(start), details))
    }
}

pub fn rule_named(text: &str) -> Option<&'static RuleSet> {
    let text = text.to_lowercase();
    let words: Vec<&str> = text.split(|sign: char| !sign.is_alphabetic()).chain([text.as_str()]).collect();
    // "Standard Renju" is Renju.
    let place = RULE_WORDS.iter().rposition(|names| names.iter().any(|name| words.contains(name)))?;
    Some(&RULE_SETS[place])
}
