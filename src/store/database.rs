//! The SQLite file that holds the games.
//!
//! The file is opened for each request and closed after it. That costs little, and means that a full disk,
//! or a file that another window has set aside, is no lasting fault.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};

use super::error::Error;
use super::{recovery, schema};

/// How long a command waits for another window to finish writing.
const PATIENCE: Duration = Duration::from_secs(10);

/// How long a reading may keep a write waiting. It is enough for all but a large file.
const GRACE: Duration = Duration::from_millis(20);
/// SQLite's steps between two looks at [`Hurry`].
const STEPS_BETWEEN_LOOKS: i32 = 1_000;

/// Says that a write is waiting, so that a long reading gives way to it.
#[derive(Clone, Default)]
pub struct Hurry(Arc<AtomicBool>);

impl Hurry {
    pub fn set(&self, is_urgent: bool) {
        self.0.store(is_urgent, Relaxed);
    }

    pub(super) fn is_urgent(&self) -> bool {
        self.0.load(Relaxed)
    }
}

pub struct Database {
    path: PathBuf,
    patience: Duration,
    /// A command has none: it does one thing after another.
    hurry: Option<Hurry>,
    /// Whether the whole file has been found sound.
    pub(super) is_verified: bool,
    /// What the user should be told, although the request went through.
    pub(super) warnings: Vec<String>,
    /// The unreadable rows that have had their warning. Those that end one page are met again on the next.
    pub(super) skipped: HashSet<i64>,
}

impl Database {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            patience: PATIENCE,
            hurry: None,
            is_verified: false,
            warnings: Vec::new(),
            skipped: HashSet::new(),
        }
    }

    pub(super) fn for_the_arcade(self, patience: Duration, hurry: Hurry) -> Self {
        Self { patience, hurry: Some(hurry), ..self }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn hurry(&self) -> Hurry {
        self.hurry.clone().unwrap_or_default()
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Looks for damage all through the file, once.
    pub fn verify(&mut self) -> Result<(), Error> {
        self.verify_unless(self.hurry.clone())
    }

    fn verify_unless(&mut self, hurry: Option<Hurry>) -> Result<(), Error> {
        if !self.is_verified {
            self.read_unless(hurry, schema::verify)?;
            self.is_verified = true;
        }
        Ok(())
    }

    /// Reading never creates a file, nor changes a sound one.
    pub(super) fn read<T: Default>(&mut self, query: impl Fn(&Connection) -> Result<T, Error>) -> Result<T, Error> {
        self.read_unless(self.hurry.clone(), |file| schema::read(file, &query))
    }

    fn read_unless<T: Default>(
        &mut self,
        hurry: Option<Hurry>,
        query: impl Fn(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.recovering(|database| {
            if !database.path.try_exists()? {
                return Ok(T::default());
            }
            let mut connection = open(&database.path, database.patience)?;
            // One transaction, so that no other window migrates the file between two statements.
            connection.execute_batch("PRAGMA temp_store = memory; BEGIN")?;
            if let Some(Hurry(is_urgent)) = hurry.clone() {
                let started = Instant::now();
                let gives_way = move || is_urgent.load(Relaxed) && started.elapsed() > GRACE;
                connection.progress_handler(STEPS_BETWEEN_LOOKS, Some(gives_way))?;
            }
            query(&connection)
        })
    }

    /// The file is checked first. In the arcade, a check that is not quick is left for later.
    pub(super) fn write<T>(&mut self, change: impl Fn(&Connection) -> Result<T, Error>) -> Result<T, Error> {
        let urgent = self.hurry.as_ref().map(|_| Hurry(Arc::new(true.into())));
        match self.verify_unless(urgent) {
            Ok(()) | Err(Error::GaveWay) => {}
            Err(error) => return Err(error),
        }
        self.recovering(|database| {
            create_privately(&database.path)?;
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

/// The folder may be one that others can read.
fn create_privately(path: &Path) -> std::io::Result<()> {
    if path.try_exists()? {
        return Ok(());
    }
    path.parent().map(super::make_private_folder).transpose()?;
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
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
