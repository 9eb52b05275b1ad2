//! Every rating after a result, every score of a rush, and how far each lesson has got.

use jiff::Timestamp;
use rusqlite::{Connection, params};
use skillratings::Outcomes;
use skillratings::glicko2::Glicko2Rating;

use super::error::Error;
use crate::coach::rating::{self, Rating};
use crate::model::{Game, Record, Status};

/// The most bars that a graph has.
const RATINGS_KEPT_IN_VIEW: u32 = 120;
const MICROSECONDS: i64 = 1_000_000;

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Games,
    /// A rating that comes from the player's word, and is no result.
    Start,
    Puzzles,
    Rush,
    Lesson,
}

impl Subject {
    /// Its name in the database.
    fn code(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Start => "start",
            Self::Puzzles => "puzzles",
            Self::Rush => "rush",
            Self::Lesson => "lesson",
        }
    }
}

/// A rating, and how it came about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve {
    pub results: u32,
    /// After each of the latest results, the oldest first.
    pub recent: Vec<Rating>,
}

impl Curve {
    pub fn rating(&self) -> Rating {
        self.recent.last().copied().unwrap_or_default()
    }

    /// What the last result added.
    pub fn last_change(&self) -> i32 {
        self.rating().points() - self.recent.iter().rev().nth(1).copied().unwrap_or_default().points()
    }
}

/// The latest value of a subject that is no rating, and the highest.
pub(super) fn latest_and_best(connection: &Connection, game: Game, subject: Subject) -> rusqlite::Result<(u32, u32)> {
    let sql = "WITH own AS (SELECT id, CAST(value AS INTEGER) AS value FROM ratings WHERE game = ?1 AND subject = ?2)
        SELECT (SELECT value FROM own ORDER BY id DESC LIMIT 1), (SELECT max(value) FROM own)";
    connection.query_row(sql, [game.code, subject.code()], |row| Ok((row.get(0).unwrap_or(0), row.get(1).unwrap_or(0))))
}

/// A row that is out of all reason is passed over, since Glicko-2 might never converge on it.
pub(super) fn curve(connection: &Connection, game: Game, subject: Subject) -> rusqlite::Result<Curve> {
    let subject = subject.code();
    // The player's word is about their games. It starts the puzzles' rating too, until that has results.
    let is_a_result = "subject = ?2";
    let is_their_word = "subject = ?4 AND (?2 = 'games' OR NOT EXISTS
        (SELECT 1 FROM ratings AS result WHERE result.game = ?1 AND result.subject = ?2 AND result.id < ratings.id))";
    let count = "SELECT count(*) FROM ratings WHERE game = ?1 AND subject = ?2";
    let mut query = connection.prepare(&format!(
        "SELECT value, deviation, volatility, moment FROM ratings WHERE game = ?1 AND ({is_a_result} OR {is_their_word})
           AND value BETWEEN -5000 AND 9000 AND deviation BETWEEN 1 AND 1000 AND volatility BETWEEN 0.001 AND 1
         ORDER BY id DESC LIMIT ?3",
    ))?;
    let rows = query.query_map(params![game.code, subject, RATINGS_KEPT_IN_VIEW, Subject::Start.code()], |row| {
        let rating = Rating(Glicko2Rating { rating: row.get(0)?, deviation: row.get(1)?, volatility: row.get(2)? });
        Ok((rating, row.get(3).ok().and_then(|second| Timestamp::from_second(second).ok())))
    })?;
    let (mut recent, moments): (Vec<Rating>, Vec<Option<Timestamp>>) = rows.collect::<Result<_, _>>()?;
    if let (Some(latest), Some(&Some(moment))) = (recent.first_mut(), moments.first()) {
        *latest = latest.after_idling(Timestamp::now().duration_since(moment));
    }
    recent.reverse();
    Ok(Curve { results: connection.query_row(count, [game.code, subject], |row| row.get(0))?, recent })
}

/// Rates a game if it is over, and counts. The rating bears the time at which the game was `written`.
pub(super) fn rate_game(connection: &Connection, record: &Record, written: i64) -> Result<(), Error> {
    let outcome = match record.status() {
        Status::Playing => return Ok(()),
        Status::Won => Outcomes::WIN,
        Status::Drawn => Outcomes::DRAW,
        Status::Lost | Status::Resigned => Outcomes::LOSS,
    };
    let Some(opponent) = rating::opponent_in(record) else { return Ok(()) };
    rate(connection, record.game(), Subject::Games, opponent, outcome, written)
}

/// Takes back what [`rate_game`] did, since the result has been.
pub(super) fn unrate_game(connection: &Connection, record: &Record, written: i64) -> Result<(), Error> {
    let sql =
        "DELETE FROM ratings WHERE id = (SELECT max(id) FROM ratings WHERE game = ?1 AND subject = ?2 AND moment = ?3)";
    if rating::opponent_in(record).is_some() {
        connection.execute(sql, params![record.game().code, Subject::Games.code(), written / MICROSECONDS])?;
    }
    Ok(())
}

/// The rating is read in the transaction that writes the next, so two windows both count.
pub(super) fn rate(
    connection: &Connection,
    game: Game,
    subject: Subject,
    opponent: i32,
    outcome: Outcomes,
    written: i64,
) -> Result<(), Error> {
    let Rating(next) = curve(connection, game, subject)?.rating().after(opponent, outcome);
    append(connection, game, subject, next.rating, Some(next), written)
}

pub(super) fn append(
    connection: &Connection,
    game: Game,
    subject: Subject,
    value: f64,
    rating: Option<Glicko2Rating>,
    written: i64,
) -> Result<(), Error> {
    let sql = "INSERT INTO ratings (game, subject, moment, value, deviation, volatility) VALUES (?, ?, ?, ?, ?, ?)";
    let (deviation, volatility) = rating.map(|rating| (rating.deviation, rating.volatility)).unzip();
    let values = params![game.code, subject.code(), written / MICROSECONDS, value, deviation, volatility];
    Ok(connection.execute(sql, values).map(drop)?)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::coach::puzzle;
    use crate::store::{Attempt, Database, MistakeFate};
    use crate::testing::{GOMOKU, SPACCA, TRIS, on_board, position};

    fn two_windows() -> (tempfile::TempDir, [Database; 2]) {
        let folder = tempfile::tempdir().unwrap();
        let windows = [(); 2].map(|()| Database::new(folder.path().join("filetto.db")));
        (folder, windows)
    }

    #[test]
    fn a_game_is_rated_once_in_either_window_unless_it_was_assisted_or_imported() {
        let (_folder, [mut one, mut other]) = two_windows();
        let won = Record::example(TRIS, "0 3 1 4 2", ["human", "script"]);
        let begun = one.save(&Record::example(TRIS, "0 3", ["human", "script"]), None).unwrap();
        let ended = one.save(&won, Some(begun)).unwrap();
        one.save(&won, Some(ended)).unwrap();
        one.save(&Record { assisted: true, ..won.clone() }, None).unwrap();
        one.add_examples([won.clone()]);
        let first = one.progress().unwrap().of(TRIS).games;
        assert!(first.results == 1 && first.last_change() > 0);
        other.save(&Record { seats: won.seats.swapped().unwrap(), ..won }, None).unwrap();
        let second = one.progress().unwrap().of(TRIS).games;
        assert!(second.results == 2 && second.recent[0] == first.rating() && second.last_change() < 0);
    }

    #[test]
    fn a_strong_player_starts_high_and_is_rated_under_every_rule() {
        let (_folder, [mut database, _]) = two_windows();
        database.note_experience(GOMOKU, rating::Experience::Strong).unwrap();
        assert_eq!(database.progress().unwrap().of(GOMOKU).puzzles.rating().points(), 1900);
        let renju = on_board(GOMOKU, "15x15 renju");
        let history = crate::model::notation::parse(renju, "h8 a1 i8 a3 j8 a5 k8 a7 l8").unwrap();
        database.save(&Record { history, ..Record::example(GOMOKU, "", ["human", "casual"]) }, None).unwrap();
        let puzzle = puzzle::Request::new(renju.position, crate::search::Seed(1));
        let position = renju.position;
        database
            .note_attempt(Attempt { puzzle, position, motif: GOMOKU.motifs()[0], solved: true, assisted: false })
            .unwrap();
        let progress = database.progress().unwrap().of(GOMOKU);
        assert_eq!((progress.games.results, progress.puzzles.results), (1, 1));
    }

    #[test]
    fn streaks_break_on_a_miss_on_help_and_on_a_missed_day() {
        let (_folder, [mut database, _]) = two_windows();
        let solved = (true, false);
        let missed = (false, false);
        let helped = (false, true);
        let tries =
            [(1, solved), (2, solved), (2, solved), (3, missed), (3, solved), (4, helped), (4, solved), (5, solved)];
        for (day, (solved, assisted)) in tries {
            let puzzle = puzzle::Request::daily(SPACCA.usual_opening(), date(2027, 1, day));
            let position = position(SPACCA, &format!("a{day}"));
            let motif = SPACCA.motifs()[0];
            database.note_attempt(Attempt { puzzle, position, motif, solved, assisted }).unwrap();
        }
        let progress = database.progress().unwrap();
        let streaks = progress.streaks;
        assert_eq!((streaks.solved, streaks.run, streaks.best_run, streaks.best_days), (5, 1, 2, 3));
        assert_eq!([5, 6, 7].map(|day| streaks.days(date(2027, 1, day))), [1, 1, 0]);
        assert_eq!(progress.of(SPACCA).puzzles.results, 4);
    }

    #[test]
    fn a_mistake_waits_until_it_is_solved() {
        let (_folder, [mut database, _]) = two_windows();
        let [a, b] = ["4", "0"].map(|moves| position(TRIS, moves));
        let mut note = |position, mistake| {
            database.note_mistake(position, mistake).unwrap();
            database.progress().unwrap().of(TRIS).next_mistakes
        };
        note(a, MistakeFate::Made);
        assert_eq!(note(b, MistakeFate::Made), [a, b]);
        assert_eq!(note(a, MistakeFate::Missed), [b, a]);
        assert_eq!(note(b, MistakeFate::Solved), [a]);
        assert_eq!(note(b, MistakeFate::Made), [a]);
    }
}
