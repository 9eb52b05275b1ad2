//! What the arcade asks of its storage, and what comes back.

use super::library::{Continuation, Selection};
use super::rows::Revision;
use super::study_tables::{DrillLine, KeptReview};
use super::{Attempt, GameId, MistakeFate, Progress, Setting, Settings, Statistics, Stored};
use crate::coach::lesson::Lesson;
use crate::model::{Game, Position, Record};

/// Names a game in play, before the database has had time to give it an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    New(u64),
    Loaded(Revision),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Change(Change),
    Ask(Question),
    /// Writes these settings, and leaves the rest of the file as it is.
    Settings(Box<Settings>, Vec<Setting>),
    /// Writes a game file beside the database.
    Export(Box<Record>),
}

/// A change to the database. It is kept until it can be made.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Save(Slot, Box<Record>),
    Attempt(Box<Attempt>),
    Mistake(Position, MistakeFate),
    /// The score of a rush.
    Rush(Game, u32),
    /// Where a lesson goes on.
    Lesson(Lesson),
    Experience(Game, crate::coach::rating::Experience),
    /// A game that can still be continued has been studied.
    Assist(GameId),
    Title(Slot, String),
    Review(Slot, KeptReview),
    /// In a drill.
    MissedLine(Slot, DrillLine),
    KnownLine(Slot, DrillLine),
    Delete(GameId),
    Reset,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Unfinished,
    /// The latest game of each match with a friend elsewhere.
    LinkedMatches,
    Statistics,
    Progress,
    /// So many of the games that are older than one.
    Games {
        selection: Selection,
        before: Option<GameId>,
        count: usize,
    },
    Played(Box<Position>),
    Review(Slot),
    MissedLines(Slot),
}

impl Question {
    /// Whether this one makes the answer to an earlier one useless.
    pub(super) fn outdates(&self, earlier: &Self) -> bool {
        matches!(
            (self, earlier),
            (Self::Games { before: None, .. }, Self::Games { .. }) | (Self::Played(_), Self::Played(_))
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub selection: Selection,
    pub before: Option<GameId>,
    /// The newest first.
    pub games: Vec<Stored>,
    /// How many there are on all pages, unless every game is selected.
    pub found: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Unfinished(Option<Box<Stored>>),
    LinkedMatches(Vec<Stored>),
    Statistics(Statistics),
    Progress(Progress),
    Games(Page),
    Played(Box<Position>, Vec<Continuation>),
    Review(Slot, KeptReview),
    MissedLines(Slot, Vec<DrillLine>),
    Warning(String),
    Done(String),
}

impl From<Change> for Request {
    fn from(change: Change) -> Self {
        Self::Change(change)
    }
}

impl From<Question> for Request {
    fn from(question: Question) -> Self {
        Self::Ask(question)
    }
}
