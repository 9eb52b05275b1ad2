//! The tables of `filetto.db`, and the way from each version of them to the next.

use std::collections::BTreeSet;

use rusqlite::Connection;
use rusqlite::backup::Backup;

use super::error::Error;

/// Step `n` takes a file from version `n` to `n + 1`. A released step never changes: add another, and a fixture.
///
/// The tables' definitions fit in the file's first page, so that a file that is cut short still has them.
#[rustfmt::skip]
const MIGRATIONS: [&str; 3] = ["
    CREATE TABLE games (
        id       INTEGER PRIMARY KEY AUTOINCREMENT,
        game     TEXT NOT NULL,
        board    TEXT,
        first    TEXT NOT NULL,
        second   TEXT NOT NULL,
        moves    TEXT NOT NULL,
        preset   INTEGER NOT NULL,
        seed     INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        resigned TEXT,
        started  INTEGER NOT NULL,
        -- Rises with every write. It orders the games by last move, and shows when another window has written.
        written  INTEGER NOT NULL,
        -- The rest follows from the above, and lets the records be counted from an index.
        status   TEXT NOT NULL,
        opponent TEXT NOT NULL,
        watched  INTEGER NOT NULL,
        length   INTEGER NOT NULL
    );
    CREATE INDEX games_by_result ON games (game, opponent, watched, assisted, status, length);
    CREATE INDEX games_unfinished ON games (written) WHERE status = 'playing';
    CREATE TABLE puzzles (
        id     INTEGER PRIMARY KEY AUTOINCREMENT,
        puzzle TEXT NOT NULL UNIQUE,
        day    TEXT,
        solved INTEGER NOT NULL,
        clean  INTEGER NOT NULL
    );
", "
    -- 'game', or 'analysis' for a position saved with its variations. Those are in `moves`, in brackets.
    ALTER TABLE games ADD kind TEXT NOT NULL DEFAULT 'game';
    -- The starting position as a diagram, and how it was chosen. Both are null if they go without saying.
    ALTER TABLE games ADD position TEXT;
    ALTER TABLE games ADD start TEXT;
    -- How a game ended with moves left: 'dead', 'agreed' or 'time'.
    ALTER TABLE games ADD termination TEXT;
    -- A game's place in a match. The points are those before it, and the clocks the milliseconds that are left.
    ALTER TABLE games ADD match_id INTEGER;
    ALTER TABLE games ADD match_game INTEGER;
    ALTER TABLE games ADD match_games INTEGER;
    ALTER TABLE games ADD clock TEXT;
    ALTER TABLE games ADD first_name TEXT;
    ALTER TABLE games ADD second_name TEXT;
    ALTER TABLE games ADD first_points REAL;
    ALTER TABLE games ADD second_points REAL;
    ALTER TABLE games ADD first_clock INTEGER;
    ALTER TABLE games ADD second_clock INTEGER;
    -- The way to a friend at another terminal, as JSON.
    ALTER TABLE games ADD link TEXT;
    CREATE INDEX games_by_match ON games (match_id, match_game) WHERE match_id IS NOT NULL;
    -- A side that the game does not have is empty.
    UPDATE games SET second = '' WHERE game = 'stars';
    DROP INDEX IF EXISTS games_by_result;
    ALTER TABLE games DROP opponent;
    CREATE INDEX games_by_result ON games (kind, game, board, first, second, assisted, status, start, length);
    CREATE INDEX games_by_date ON games (started, seed, moves);
    -- A puzzle's position, its kind, and whether help came before its solution.
    ALTER TABLE puzzles ADD game TEXT;
    ALTER TABLE puzzles ADD board TEXT;
    ALTER TABLE puzzles ADD position TEXT;
    ALTER TABLE puzzles ADD motif TEXT;
    ALTER TABLE puzzles ADD rating REAL;
    ALTER TABLE puzzles ADD helped INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX puzzles_by_position ON puzzles (position);
    -- Positions in which the player blundered. `due` orders those that are not yet solved, and is null after that.
    CREATE TABLE mistakes (
        id       INTEGER PRIMARY KEY AUTOINCREMENT,
        game     TEXT NOT NULL,
        board    TEXT NOT NULL,
        position TEXT NOT NULL,
        due      INTEGER,
        UNIQUE (game, board, position)
    );
    -- Every rating after a result, for the subjects 'games' and 'puzzles', and every score of a 'rush'.
    CREATE TABLE ratings (
        id         INTEGER PRIMARY KEY AUTOINCREMENT,
        game       TEXT NOT NULL,
        subject    TEXT NOT NULL,
        moment     INTEGER NOT NULL,
        value      REAL NOT NULL,
        deviation  REAL,
        volatility REAL
    );
    CREATE INDEX ratings_by_subject ON ratings (game, subject);
", "
    -- 'first', 'second' or 'draw', where the result follows from nothing else.
    ALTER TABLE games ADD declared TEXT;
    -- A date with no time, such as '1996-05', or 'unknown'. If it is null, `started` has the date.
    ALTER TABLE games ADD rough_date TEXT;
    -- The title, the names, the event and so on, as a JSON object.
    ALTER TABLE games ADD details TEXT;
    DROP INDEX IF EXISTS games_by_date;
    -- The rungs of each game's ladder that have been beaten, and when.
    CREATE TABLE ladder_rungs (id INTEGER PRIMARY KEY, game TEXT NOT NULL, rung TEXT NOT NULL, beaten INTEGER NOT NULL,
        UNIQUE (game, rung));
    -- The lines of a stored tree that were missed in a drill. `due` orders them.
    CREATE TABLE drill_lines (id INTEGER PRIMARY KEY, game_id INTEGER NOT NULL, side TEXT NOT NULL,
        line TEXT NOT NULL, misses INTEGER NOT NULL, due INTEGER NOT NULL, UNIQUE (game_id, side, line));
    -- The rest follows from the games, and can be worked out again. A review holds while `moves` are the game's.
    CREATE TABLE game_reviews (game_id INTEGER PRIMARY KEY, moves TEXT NOT NULL, nodes INTEGER NOT NULL,
        appraisals TEXT NOT NULL);
    -- The index of 256 games at a time. A block with no row of words is not indexed, or has changed since.
    CREATE TABLE game_words (block INTEGER PRIMARY KEY, words TEXT NOT NULL);
    CREATE TABLE game_positions (id INTEGER PRIMARY KEY, moves BLOB NOT NULL);
"];

/// Each column as `table.column`.
type Columns = BTreeSet<String>;

fn columns(connection: &Connection) -> rusqlite::Result<Columns> {
    let sql = "SELECT tables.name || '.' || columns.name FROM main.sqlite_schema AS tables, pragma_table_info(tables.name, 'main') AS columns
               WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%' AND tables.rootpage > 0";
    connection.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}

/// The tables of each version from 1 on, each with its columns.
const TABLES: [&[&str]; 3] = [
    &[
        "games id game board first second moves preset seed assisted resigned started written status opponent watched length",
        "puzzles id puzzle day solved clean",
    ],
    &[
        "games id game board first second moves preset seed assisted resigned started written status watched length \
         kind position start termination match_id match_game match_games clock \
         first_name second_name first_points second_points first_clock second_clock link",
        "puzzles id puzzle day solved clean game board position motif rating helped",
        "mistakes id game board position due",
        "ratings id game subject moment value deviation volatility",
    ],
    &[
        "games id game board first second moves preset seed assisted resigned started written status watched length \
         kind position start termination match_id match_game match_games clock \
         first_name second_name first_points second_points first_clock second_clock link declared rough_date details",
        "puzzles id puzzle day solved clean game board position motif rating helped",
        "mistakes id game board position due",
        "ratings id game subject moment value deviation volatility",
        "ladder_rungs id game rung beaten",
        "drill_lines id game_id side line misses due",
        "game_reviews game_id moves nodes appraisals",
        "game_words block words",
        "game_positions id moves",
    ],
];

/// The tables of the latest version.
pub fn tables() -> impl Iterator<Item = &'static str> {
    TABLES[TABLES.len() - 1].iter().filter_map(|table| table.split(' ').next())
}

/// The columns of `games` in the latest version.
pub fn columns_of_a_game() -> impl Iterator<Item = &'static str> {
    TABLES[TABLES.len() - 1][0].split(' ').skip(1)
}

fn expected(tables: &[&str]) -> Columns {
    let tables = tables.iter().filter_map(|table| table.split_once(' '));
    tables.flat_map(|(table, columns)| columns.split(' ').map(move |column| format!("{table}.{column}"))).collect()
}

/// A statement that reads a table by the places of its columns, so that a spoilt name costs nothing.
pub fn select_by_place(connection: &Connection, table: &str) -> Option<String> {
    let count = connection.prepare(&format!("SELECT * FROM {table}")).ok()?.column_count();
    let layouts = TABLES.iter().flat_map(|tables| tables.iter().filter_map(|columns| columns.strip_prefix(table)));
    let names =
        layouts.map(|columns| columns.split_whitespace().collect::<Vec<_>>()).find(|names| names.len() == count)?;
    Some(format!("WITH named ({}) AS (SELECT * FROM {table}) SELECT * FROM named", names.join(", ")))
}

fn stated_version(connection: &Connection) -> Result<i64, Error> {
    let stated = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if stated > MIGRATIONS.len() as i64 { Err(Error::Newer) } else { Ok(stated) }
}

/// The version that the tables show. The stated one may be missing, as in a backup that was restored from SQL.
fn version(connection: &Connection) -> Result<usize, Error> {
    let stated = stated_version(connection)?;
    let found = columns(connection)?;
    match TABLES.iter().rposition(|tables| expected(tables).is_subset(&found)) {
        // A later version's own column is spoilt, and migrating again would fail on the others.
        Some(index) if stated > index as i64 + 1 => Err(Error::Damaged("a column is missing".to_owned())),
        Some(index) => Ok(index + 1),
        None if stated == 0 && found.is_empty() => Ok(0),
        // Other programs have a `games` table too, but not with most of these columns.
        None if stated != 0 && 2 * found.intersection(&expected(TABLES[0])).count() > expected(TABLES[0]).len() => {
            Err(Error::Damaged("a column is missing".to_owned()))
        }
        None => Err(Error::Foreign),
    }
}

/// Runs a query on a file of any version. Looking never changes a file, so an early one is migrated in memory.
pub fn read<T: Default>(file: &Connection, query: impl Fn(&Connection) -> Result<T, Error>) -> Result<T, Error> {
    match version(file)? {
        0 => Ok(T::default()),
        1 => {
            let mut copy = Connection::open_in_memory()?;
            Backup::new(file, &mut copy)?.step(-1)?;
            migrate(&copy)?;
            query(&copy)
        }
        // Version 3 only adds to version 2, so empty tables can stand in for the new ones.
        2 => {
            for (table, columns) in TABLES[2][TABLES[1].len()..].iter().filter_map(|table| table.split_once(' ')) {
                file.execute_batch(&format!("CREATE TEMP TABLE {table} ({})", columns.replace(' ', ", ")))?;
            }
            query(file)
        }
        _ => query(file),
    }
}

/// Version 2 drops this column. For a user who has built on it, it is worked out from the others.
const OPPONENT_AGAIN: &str = "ALTER TABLE games ADD opponent AS (CASE
    WHEN watched THEN first || iif(second = '', '', ' v ' || second)
    WHEN first != 'human' THEN first ELSE iif(second = '', 'solo', second) END)";

/// Views, indexes and triggers that a user has added to version 1 would stop a column from being dropped.
/// Returns the statements that make them again.
fn drop_the_users_own(transaction: &Connection) -> rusqlite::Result<Vec<String>> {
    let sql = "SELECT printf('DROP %s IF EXISTS main.\"%w\"', type, name), sql FROM main.sqlite_schema
        WHERE type != 'table' AND sql IS NOT NULL AND name NOT IN ('games_by_result', 'games_unfinished') ORDER BY rowid";
    let own: Vec<(String, String)> =
        transaction.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    own.into_iter().map(|(drop, create)| transaction.execute_batch(&drop).map(|()| create)).collect()
}

/// Brings a file up to date. It runs in the transaction of a write, so it happens whole or not at all.
pub fn migrate(transaction: &Connection) -> Result<(), Error> {
    let from = version(transaction)?;
    let set_aside = if from == 1 { drop_the_users_own(transaction)? } else { Vec::new() };
    for step in &MIGRATIONS[from..] {
        transaction.execute_batch(step)?;
    }
    if set_aside.iter().any(|sql| sql.to_lowercase().contains("opponent")) {
        transaction.execute_batch(OPPONENT_AGAIN)?;
    }
    for sql in &set_aside {
        transaction.execute_batch(sql)?;
    }
    if stated_version(transaction)? != MIGRATIONS.len() as i64 {
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    }
    Ok(())
}

/// Reads the whole file, and fails if any of it is damaged.
pub fn verify(connection: &Connection) -> Result<(), Error> {
    version(connection)?;
    let report: String = connection.query_row("PRAGMA main.integrity_check(1)", [], |row| row.get(0))?;
    if report == "ok" { Ok(()) } else { Err(Error::Damaged(report.lines().last().unwrap_or_default().to_owned())) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_step_makes_the_tables_that_its_version_is_known_by() {
        let connection = Connection::open_in_memory().unwrap();
        for (step, tables) in MIGRATIONS.iter().zip(TABLES) {
            connection.execute_batch(step).unwrap();
            assert_eq!(columns(&connection).unwrap(), expected(tables));
        }
        let sql = "SELECT count(*) FROM dbstat WHERE name = 'sqlite_schema'";
        assert_eq!(connection.query_row(sql, [], |row| row.get(0)), Ok(1), "the definitions fit in one page");
    }
}
