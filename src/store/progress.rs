//! How the player is getting on: ratings, streaks, best scores, and the mistakes that wait.

use jiff::Timestamp;
use rusqlite::{Connection, params};
use skillratings::Outcomes;
use skillratings::glicko2::Glicko2Rating;

use super::error::Error;
use super::puzzles_table::{self, Streaks};
use super::{Database, Record, Status};
use crate::coach::rating::Rating;
use crate::games;
use crate::model::{Game, Position};

/// The most bars that a graph has.
const RATINGS_KEPT_IN_VIEW: u32 = 120;

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Games,
    Puzzles,
    Rush,
}

impl Subject {
    /// Its name in the database.
    fn code(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Puzzles => "puzzles",
            Self::Rush => "rush",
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

/// The player's progress in one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameProgress {
    pub games: Curve,
    pub puzzles: Curve,
    pub best_rush: u32,
    pub mistakes: u32,
    pub next_mistakes: Vec<Position>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub streaks: Streaks,
    by_game: Vec<(Game, GameProgress)>,
}

impl Progress {
    pub fn of(&self, game: Game) -> GameProgress {
        self.by_game
            .iter()
            .find(|(other, _)| *other == game)
            .map(|(_, of_the_game)| of_the_game.clone())
            .unwrap_or_default()
    }
}

impl Database {
    pub fn progress(&mut self) -> Result<Progress, Error> {
        self.read(|connection| {
            let by_game = games::ALL.iter().map(|&game| Ok((game, of_the_game(connection, game)?)));
            Ok(Progress {
                streaks: puzzles_table::streaks(connection)?,
                by_game: by_game.collect::<Result<_, Error>>()?,
            })
        })
    }

    pub fn note_rush(&mut self, game: Game, score: u32) -> Result<(), Error> {
        self.write(|connection| append(connection, game, Subject::Rush, score.into(), None))
    }
}

fn of_the_game(connection: &Connection, game: Game) -> Result<GameProgress, Error> {
    let best = "SELECT CAST(max(value) AS INTEGER) FROM ratings WHERE game = ?1 AND subject = ?2";
    let (mistakes, next_mistakes) = puzzles_table::mistakes(connection, game)?;
    Ok(GameProgress {
        games: curve(connection, game, Subject::Games)?,
        puzzles: curve(connection, game, Subject::Puzzles)?,
        best_rush: connection
            .query_row(best, [game.code(), Subject::Rush.code()], |row| Ok(row.get(0).unwrap_or(0)))?,
        mistakes,
        next_mistakes,
    })
}

/// A row that is out of all reason is passed over, since Glicko-2 might never converge on it.
fn curve(connection: &Connection, game: Game, subject: Subject) -> rusqlite::Result<Curve> {
    let subject = subject.code();
    let count = "SELECT count(*) FROM ratings WHERE game = ?1 AND subject = ?2";
    let mut query = connection.prepare(
        "SELECT value, deviation, volatility FROM ratings WHERE game = ?1 AND subject = ?2
         AND value BETWEEN -5000 AND 9000 AND deviation BETWEEN 1 AND 1000 AND volatility BETWEEN 0.001 AND 1
         ORDER BY id DESC LIMIT ?3",
    )?;
    let rows = query.query_map(params![game.code(), subject, RATINGS_KEPT_IN_VIEW], |row| {
        Ok(Rating(Glicko2Rating { rating: row.get(0)?, deviation: row.get(1)?, volatility: row.get(2)? }))
    })?;
    let mut recent = rows.collect::<Result<Vec<_>, _>>()?;
    recent.reverse();
    Ok(Curve { results: connection.query_row(count, [game.code(), subject], |row| row.get(0))?, recent })
}

/// Rates a game if it is over, and counts.
pub(super) fn rate_game(connection: &Connection, record: &Record) -> Result<(), Error> {
    let outcome = match record.status() {
        Status::Playing => return Ok(()),
        Status::Won => Outcomes::WIN,
        Status::Drawn => Outcomes::DRAW,
        Status::Lost | Status::Resigned => Outcomes::LOSS,
    };
    record.rated_against().map_or(Ok(()), |opponent| rate(connection, record.game(), Subject::Games, opponent, outcome))
}

/// The rating is read in the transaction that writes the next, so two windows both count.
pub(super) fn rate(
    connection: &Connection,
    game: Game,
    subject: Subject,
    opponent: i32,
    outcome: Outcomes,
) -> Result<(), Error> {
    let Rating(next) = curve(connection, game, subject)?.rating().after(opponent, outcome);
    append(connection, game, subject, next.rating, Some(next))
}

fn append(
    connection: &Connection,
    game: Game,
    subject: Subject,
    value: f64,
    rating: Option<Glicko2Rating>,
) -> Result<(), Error> {
    let sql = "INSERT INTO ratings (game, subject, moment, value, deviation, volatility) VALUES (?, ?, ?, ?, ?, ?)";
    let (deviation, volatility) = rating.map(|rating| (rating.deviation, rating.volatility)).unzip();
    let values = params![game.code(), subject.code(), Timestamp::now().as_second(), value, deviation, volatility];
    Ok(connection.execute(sql, values).map(drop)?)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::coach::puzzle;
    use crate::store::game_file::Imported;
    use crate::store::{Attempt, MistakeFate};
    use crate::testing::{SPACCA, TRIS, position};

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
        one.add_all([Imported::undated(won.clone())].into_iter()).unwrap();
        let first = one.progress().unwrap().of(TRIS).games;
        assert!(first.results == 1 && first.last_change() > 0);
        other.save(&Record { seats: won.seats.swapped().unwrap(), ..won }, None).unwrap();
        let second = one.progress().unwrap().of(TRIS).games;
        assert!(second.results == 2 && second.recent[0] == first.rating() && second.last_change() < 0);
    }

    #[test]
    fn streaks_break_on_a_miss_on_help_and_on_a_missed_day() {
        let (_folder, [mut database, _]) = two_windows();
        let (solved, missed, helped) = ((true, false), (false, false), (false, true));
        let tries =
            [(1, solved), (2, solved), (2, solved), (3, missed), (3, solved), (4, helped), (4, solved), (5, solved)];
        for (day, (solved, assisted)) in tries {
            let puzzle = puzzle::Request::daily(SPACCA.usual_opening(), date(2027, 1, day));
            let (position, motif) = (position(SPACCA, &format!("a{day}")), SPACCA.motifs()[0]);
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
