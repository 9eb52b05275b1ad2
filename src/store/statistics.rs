//! The records: scores, best solitaires, streaks and recent form, counted by the database.

use jiff::civil::Date;
use rusqlite::{Connection, params};

use super::database::Error;
use super::{Database, Record, Status};
use crate::coach::puzzle;
use crate::games::GameKind;

const BEST_SCORES: u32 = 5;
const RECENT_GAMES: u32 = 40;

/// The finished games against one opponent. Assisted games have a tally of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub game: GameKind,
    pub opponent: String,
    /// Computers played both sides.
    pub watched: bool,
    pub assisted: bool,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    /// An empty tally of the kind that this game counts in.
    pub fn of(record: &Record) -> Self {
        let (game, opponent, watched) = (record.game(), record.opponent(), !record.has_human());
        Self { game, opponent, watched, assisted: record.assisted, wins: 0, losses: 0, draws: 0 }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.game, &self.opponent, self.assisted) == (other.game, &other.opponent, other.assisted)
    }

    pub fn count(&mut self, status: Status) {
        match status {
            Status::Won => self.wins += 1,
            Status::Lost | Status::Resigned => self.losses += 1,
            Status::Drawn => self.draws += 1,
            Status::Playing => {}
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub solved: u32,
    /// Puzzles in a row solved at the first try, without help.
    pub run: u32,
    pub best_run: u32,
    /// Days in a row with a daily puzzle solved, ending on `last_day`.
    days: u32,
    last_day: Option<Date>,
    pub best_days: u32,
}

impl Streaks {
    /// The daily streak lives on until a whole day has been missed.
    pub fn days(&self, today: Date) -> u32 {
        if self.last_day.is_some_and(|last| last >= today.yesterday().unwrap_or(today)) { self.days } else { 0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub tallies: Vec<Tally>,
    /// The fewest shots in unassisted wins of Shooting Stars.
    pub best_shots: Vec<u32>,
    pub streaks: Streaks,
    /// The latest unassisted results against the computer, the oldest first.
    pub form: Vec<Status>,
}

/// A wrong move in a puzzle, or its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: puzzle::Request,
    pub solved: bool,
    pub assisted: bool,
}

impl Database {
    pub fn statistics(&mut self) -> Result<Statistics, Error> {
        self.read(|connection| {
            let best = "SELECT length FROM games WHERE game = 'stars' AND opponent = 'solo' AND watched = 0
                        AND assisted = 0 AND status = 'won' ORDER BY length LIMIT ?1";
            let recent = "SELECT status FROM games WHERE status != 'playing' AND NOT assisted AND NOT watched
                          AND opponent NOT IN ('human', 'solo') ORDER BY id DESC LIMIT ?1";
            let form: Vec<String> = column(connection, recent, RECENT_GAMES)?;
            Ok(Statistics {
                tallies: tallies(connection)?,
                best_shots: column(connection, best, BEST_SCORES)?,
                streaks: streaks(connection)?,
                form: form.iter().rev().filter_map(|status| status.parse().ok()).collect(),
            })
        })
    }

    /// Only the first attempt at a puzzle can add to the run, so playing it again gains nothing.
    pub fn note_attempt(&mut self, Attempt { puzzle, solved, assisted }: Attempt) -> Result<(), Error> {
        let name = format!("{} {} {} {}", puzzle.game, puzzle.shape, puzzle.distance, puzzle.seed.0);
        let sql = "INSERT INTO puzzles (puzzle, day, solved, clean) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT (puzzle) DO UPDATE SET solved = solved OR ?3, day = coalesce(day, ?2)";
        let day = puzzle.day.map(|day| day.to_string());
        self.write(|connection| connection.execute(sql, params![name, day, solved, solved && !assisted]).map(drop))
    }
}

fn column<T: rusqlite::types::FromSql>(connection: &Connection, sql: &str, limit: u32) -> rusqlite::Result<Vec<T>> {
    connection.prepare(sql)?.query_map([limit], |row| row.get(0))?.collect()
}

fn tallies(connection: &Connection) -> rusqlite::Result<Vec<Tally>> {
    let mut query = connection.prepare(
        "SELECT game, opponent, watched, assisted,
                sum(status = 'won'), sum(status IN ('lost', 'resigned')), sum(status = 'drawn')
         FROM games WHERE status != 'playing' GROUP BY game, opponent, watched, assisted",
    )?;
    let tally = |row: &rusqlite::Row| {
        let Ok(game) = row.get::<_, String>(0)?.parse() else { return Ok(None) };
        let (opponent, watched, assisted) = (row.get(1)?, row.get(2)?, row.get(3)?);
        Ok(Some(Tally {
            game,
            opponent,
            watched,
            assisted,
            wins: row.get(4)?,
            losses: row.get(5)?,
            draws: row.get(6)?,
        }))
    };
    query.query_map([], tally)?.filter_map(Result::transpose).collect()
}

fn streaks(connection: &Connection) -> rusqlite::Result<Streaks> {
    let mut streaks = Streaks::default();
    let mut attempts = connection.prepare("SELECT solved, clean FROM puzzles ORDER BY id")?;
    for attempt in attempts.query_map([], |row| <(bool, bool)>::try_from(row))? {
        let (solved, clean) = attempt?;
        streaks.solved += u32::from(solved);
        streaks.run = if clean { streaks.run + 1 } else { 0 };
        streaks.best_run = streaks.best_run.max(streaks.run);
    }
    let days = "SELECT DISTINCT day FROM puzzles WHERE solved AND day IS NOT NULL ORDER BY day LIMIT ?1";
    for day in column::<String>(connection, days, u32::MAX)?.iter().filter_map(|day| day.parse().ok()) {
        (streaks.days, streaks.last_day) = (streaks.days(day) + 1, Some(day));
        streaks.best_days = streaks.best_days.max(streaks.days);
    }
    Ok(streaks)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::games::Shape;

    #[test]
    fn assisted_games_are_counted_apart() {
        let folder = tempfile::tempdir().unwrap();
        let mut database = Database::new(folder.path().join("filetto.db"));
        let tris = |moves| Record::example(GameKind::Tris, moves, ["human", "script"]);
        let stars = Record::example(GameKind::Stars, "4 1 0 2 7 6 4 1 8 7 4", ["human"; 2]);
        let helped = |record: &Record| Record { assisted: true, ..record.clone() };
        let games =
            [tris("0 3 1 4 2"), tris("0 3 1 4 8 5"), tris("4"), helped(&tris("0 3 1 4 2")), helped(&stars), stars];
        database.add_all(games.into_iter()).unwrap();
        let statistics = database.statistics().unwrap();
        let tris_tallies = statistics.tallies.iter().filter(|tally| tally.game == GameKind::Tris);
        let scores: Vec<_> =
            tris_tallies.map(|tally| (tally.assisted, tally.wins, tally.losses, tally.draws)).collect();
        assert_eq!(scores, [(false, 1, 1, 0), (true, 1, 0, 0)]);
        assert_eq!((statistics.best_shots, statistics.form), (vec![11], vec![Status::Won, Status::Lost]));
    }

    #[test]
    fn streaks_break_on_a_miss_and_on_a_missed_day() {
        let folder = tempfile::tempdir().unwrap();
        let mut database = Database::new(folder.path().join("filetto.db"));
        for (day, solved) in [(1, true), (2, true), (2, true), (3, false), (3, true), (5, true)] {
            let puzzle = puzzle::Request::daily(GameKind::Spacca, Shape::SPACCA, date(2027, 1, day));
            database.note_attempt(Attempt { puzzle, solved, assisted: false }).unwrap();
        }
        let streaks = database.statistics().unwrap().streaks;
        assert_eq!((streaks.solved, streaks.run, streaks.best_run, streaks.best_days), (4, 1, 2, 3));
        assert_eq!([5, 6, 7].map(|day| streaks.days(date(2027, 1, day))), [1, 1, 0]);
    }
}
