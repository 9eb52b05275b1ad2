//! What a record says about its game: who played it, where, and in what event.

use std::collections::BTreeMap;

use crate::grid::Side;
use crate::words::is_harmless;

/// The names are those of the game file and of the database, and never change.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Detail {
    Title,
    FirstName,
    SecondName,
    FirstRank,
    SecondRank,
    FirstTeam,
    SecondTeam,
    Event,
    EventRound,
    Place,
    Opening,
    TimeLimit,
    Overtime,
    Source,
    Annotator,
    Recorder,
    Copyright,
    // A file's own words, where they say more than the record's other fields can.
    WrittenRules,
    WrittenDate,
    WrittenResult,
    WrittenCause,
}

impl Detail {
    pub fn name_of(side: Side) -> Self {
        [Self::FirstName, Self::SecondName][side]
    }
}

/// Each is one line of text, with nothing that a terminal would obey.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details(BTreeMap<Detail, String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name or another detail is longer than the limit of 10,000 bytes")]
pub struct LongDetail;

impl Details {
    const LONGEST: usize = 10_000;

    pub fn get(&self, detail: Detail) -> Option<&str> {
        self.0.get(&detail).map(String::as_str)
    }

    /// A blank text sets nothing.
    pub fn set(&mut self, detail: Detail, text: &str) -> Result<(), LongDetail> {
        if text.len() > Self::LONGEST {
            return Err(LongDetail);
        }
        let line = text.replace(['\n', '\r', '\t'], " ").replace(|sign| !is_harmless(sign), "");
        if !line.trim().is_empty() {
            self.0.insert(detail, line.trim().to_owned());
        }
        Ok(())
    }

    /// A blank one takes away the title that there is. One that is too long changes nothing.
    pub fn set_title(&mut self, title: &str) -> Result<(), LongDetail> {
        if title.len() <= Self::LONGEST {
            self.0.remove(&Detail::Title);
        }
        self.set(Detail::Title, title)
    }

    /// Its title, event and place, as far as they are known.
    pub fn occasion(&self) -> String {
        let details = [Detail::Title, Detail::Event, Detail::EventRound, Detail::Place];
        details.into_iter().filter_map(|detail| self.get(detail)).collect::<Vec<_>>().join(" · ")
    }

    pub fn iter(&self) -> impl Iterator<Item = (Detail, &str)> {
        self.0.iter().map(|(&detail, text)| (detail, text.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
