//! The SQLite file that holds the games.
//!
//! The file is opened for each request and closed after it. That costs little, and means that a full disk,
//! or a file that another window has set aside, is no lasting fault.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use super::error::Error;
use super::{recovery, schema};

/// How long a command waits for another window to finish writing.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Database {
    path: PathBuf,
    patience: Duration,
    /// Whether the whole file has been found sound. Nothing is written to it before that.
    is_verified: bool,
    /// What the user should be told, although the request went through.
    pub(super) warnings: Vec<String>,
    /// The unreadable rows that have had their warning. Those that end one page are met again on the next.
    pub(super) skipped: HashSet<i64>,
}

impl Database {
    pub fn new(path: PathBuf) -> Self {
        Self { path, patience: PATIENCE, is_verified: false, warnings: Vec::new(), skipped: HashSet::new() }
    }

    pub(super) fn with_patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Looks for damage all through the file, once.
    pub fn verify(&mut self) -> Result<(), Error> {
        if !self.is_verified {
            self.read(schema::verify)?;
            self.is_verified = true;
        }
        Ok(())
    }

    /// Reading never creates a file, nor changes a sound one.
    pub(super) fn read<T: Default>(&mut self, query: impl Fn(&Connection) -> Result<T, Error>) -> Result<T, Error> {
        self.recovering(|database| {
            if !database.path.try_exists()? {
                return Ok(T::default());
            }
            let connection = open(&database.path, database.patience)?;
            // One transaction, so that no other window migrates the file between two statements.
            connection.execute_batch("PRAGMA temp_store = memory; BEGIN")?;
            if schema::view(&connection)? { query(&connection) } else { Ok(T::default()) }
        })
    }

    pub(super) fn write<T>(&mut self, change: impl Fn(&Connection) -> Result<T, Error>) -> Result<T, Error> {
        self.verify()?;
        self.recovering(|database| {
            database.path.parent().map(std::fs::create_dir_all).transpose()?;
            let mut connection = open(&database.path, database.patience)?;
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            schema::migrate(&transaction)?;
            let result = change(&transaction)?;
            transaction.commit()?;
            Ok(result)
        })
    }

    /// If the file turns out damaged, sets it aside and goes on with what can be saved from it.
    fn recovering<T>(&mut self, attempt: impl Fn(&Self) -> Result<T, Error>) -> Result<T, Error> {
        let first = attempt(self);
        if !matches!(first, Err(Error::Damaged(_))) {
            return first;
        }
        // Another window may have met the same damage, and mended it while this one waited.
        let _alone = recovery::lock(&self.path)?;
        if let Err(Error::Damaged(cause)) = self.inspect() {
            self.warnings.push(recovery::replace(&self.path, &cause)?);
        }
        attempt(self)
    }

    /// Only a file that fails this is ever set aside.
    fn inspect(&self) -> Result<(), Error> {
        schema::verify(&open(&self.path, self.patience)?)
    }
}

fn open(path: &Path, patience: Duration) -> Result<Connection, Error> {
    // An absolute path is never mistaken for an SQLite URI.
    let connection = Connection::open(std::path::absolute(path)?)?;
    connection.busy_timeout(patience)?;
    Ok(connection)
}

/// The time of a write, in microseconds.
pub(super) fn now() -> i64 {
    jiff::Timestamp::now().as_microsecond()
}

/// The first column of a query that takes a limit. A value of the wrong type is left out.
pub(super) fn column<T: rusqlite::types::FromSql>(
    connection: &Connection,
    sql: &str,
    limit: u32,
) -> rusqlite::Result<Vec<T>> {
    connection.prepare(sql)?.query_map([limit], |row| Ok(row.get(0).ok()))?.filter_map(Result::transpose).collect()
}
