//! Tries at puzzles and at one's own mistakes, and the streaks that follow from them.

use jiff::civil::Date;
use rusqlite::{Connection, named_params, params};
use skillratings::Outcomes;

use super::Database;
use super::database::{column, now};
use super::error::Error;
use super::ratings_table::{self, Subject};
use crate::coach::puzzle;
use crate::model::coaching::Motif;
use crate::model::{Game, Position, diagram};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub solved: u32,
    /// Puzzles in a row solved at the first try, without help.
    pub run: u32,
    pub best_run: u32,
    /// Days in a row with a daily puzzle solved without help, ending on `last_day`.
    days: u32,
    pub last_day: Option<Date>,
    pub best_days: u32,
}

impl Streaks {
    /// The daily streak lives on until a whole day has been missed.
    pub fn days(&self, today: Date) -> u32 {
        if self.last_day.is_some_and(|last| last >= today.yesterday().unwrap_or(today)) { self.days } else { 0 }
    }
}

/// A wrong move in a puzzle, a call for help, or its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: puzzle::Request,
    pub position: Position,
    pub motif: Motif,
    pub solved: bool,
    pub assisted: bool,
}

/// What has become of a position in which the player blundered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeFate {
    Made,
    /// It goes behind the others.
    Missed,
    Solved,
}

/// The game, the board and the diagram.
fn key(position: Position) -> (&'static str, String, String) {
    (position.game().code, position.parameters().to_string(), diagram::write(position))
}

impl Database {
    /// Only the first attempt at a position is rated or adds to the run, so playing it again gains nothing.
    pub fn note_attempt(
        &mut self,
        Attempt { puzzle, position, motif, solved, assisted }: Attempt,
    ) -> Result<(), Error> {
        let (game, board, diagram) = key(position);
        let day = puzzle.day.map(|day| day.to_string());
        // A small game's daily puzzle comes round again, and then counts for its new day.
        let name = format!("{game} {board} {diagram} {}", day.as_deref().unwrap_or_default());
        let rating = puzzle.rating(Some(motif));
        self.write(|connection| {
            let seen = "SELECT 1 FROM puzzles WHERE game = ?1 AND board = ?2 AND position = ?3";
            let is_new = !connection.prepare(seen)?.exists(params![game, board, diagram])?;
            if is_new && !assisted && position.is_on_a_rated_board() {
                let outcome = if solved { Outcomes::WIN } else { Outcomes::LOSS };
                ratings_table::rate(connection, position.game(), Subject::Puzzles, rating, outcome, now())?;
            }
            let sql = "INSERT INTO puzzles (puzzle, day, solved, clean, helped, game, board, position, motif, rating)
                       VALUES (:name, :day, :solved, :solved AND NOT :helped, :helped, :game, :board, :position, :motif, :rating)
                       ON CONFLICT (puzzle) DO UPDATE SET solved = solved OR :solved, helped = helped OR (:helped AND NOT solved)";
            let values = named_params! {
                ":name": name.trim_end(), ":day": day, ":solved": solved, ":helped": assisted, ":game": game,
                ":board": board, ":position": diagram, ":motif": motif.name, ":rating": rating,
            };
            Ok(connection.execute(sql, values).map(drop)?)
        })
    }

    /// A mistake that was solved stays so, however often its game is reviewed.
    pub fn note_mistake(&mut self, position: Position, mistake: MistakeFate) -> Result<(), Error> {
        let (game, board, diagram) = key(position);
        let sql = match mistake {
            MistakeFate::Made => "INSERT OR IGNORE INTO mistakes (game, board, position, due) VALUES (?1, ?2, ?3, ?4)",
            _ => "UPDATE mistakes SET due = ?4 WHERE game = ?1 AND board = ?2 AND position = ?3 AND due IS NOT NULL",
        };
        let due = (mistake != MistakeFate::Solved).then(now);
        self.write(|connection| Ok(connection.execute(sql, params![game, board, diagram, due]).map(drop)?))
    }
}

/// How many of a game's mistakes wait to be solved, and the first few of them.
pub(super) fn mistakes(connection: &Connection, game: Game) -> rusqlite::Result<(u32, Vec<Position>)> {
    let mut query = connection.prepare(
        "SELECT board, position, count(*) OVER () FROM mistakes WHERE game = ?1 AND due IS NOT NULL ORDER BY due LIMIT 8",
    )?;
    let mut rows = query.query([game.code])?;
    let mut count = 0;
    let mut positions = Vec::new();
    while let Some(row) = rows.next()? {
        let text = |column| row.get::<_, String>(column).unwrap_or_default();
        let position = game.boards.read(&text(0)).ok().and_then(|board| diagram::read(game, board, &text(1)).ok());
        positions.extend(position.filter(|position| position.outcome().is_none()));
        count = row.get(2)?;
    }
    Ok((if positions.is_empty() { 0 } else { count }, positions))
}

pub(super) fn streaks(connection: &Connection) -> rusqlite::Result<Streaks> {
    let mut streaks = Streaks::default();
    let mut attempts = connection.prepare("SELECT solved, clean FROM puzzles ORDER BY id")?;
    for attempt in attempts.query_map([], |row| Ok([0, 1].map(|column| row.get(column).unwrap_or(false))))? {
        let [solved, clean] = attempt?;
        streaks.solved += u32::from(solved);
        streaks.run = if clean { streaks.run + 1 } else { 0 };
        streaks.best_run = streaks.best_run.max(streaks.run);
    }
    let days = "SELECT DISTINCT day FROM puzzles WHERE solved AND NOT helped AND day IS NOT NULL ORDER BY day LIMIT ?1";
    for day in column::<String>(connection, days, u32::MAX)?.iter().filter_map(|day| day.parse().ok()) {
        streaks.days = streaks.days(day) + 1;
        streaks.last_day = Some(day);
        streaks.best_days = streaks.best_days.max(streaks.days);
    }
    Ok(streaks)
}
