//! The tables of `filetto.db`, and the way from each version of them to the next.

use rusqlite::{Connection, TransactionBehavior};

use super::database::Error;

/// Step `n` takes a file from version `n` to `n + 1`. A released step never changes: add another, and a fixture.
const MIGRATIONS: [&str; 1] = ["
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
"];

fn version(connection: &Connection) -> Result<usize, Error> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match usize::try_from(version) {
        Ok(version) if version <= MIGRATIONS.len() => Ok(version),
        Ok(_) => Err(Error::Newer),
        Err(_) => Err(Error::Foreign),
    }
}

/// Brings a file up to date. One from a newer version is only read, and refused.
pub fn migrate(connection: &mut Connection) -> Result<(), Error> {
    if version(connection)? == MIGRATIONS.len() {
        return Ok(());
    }
    // Another window may be doing the same, so the version is read again under the lock.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let from = version(&transaction)?;
    if from == 0 && transaction.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? {
        return Err(Error::Foreign);
    }
    for step in &MIGRATIONS[from..] {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    Ok(transaction.commit()?)
}
