//! The stored games, in an SQLite file.
//!
//! The file is opened for each request and closed after it. That costs little, and means that a full disk,
//! or a file that another window has set aside, is no lasting fault.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, ErrorCode, Row, TransactionBehavior, params};

use super::{Record, schema};
use crate::engines::Seed;
use crate::games::{GameKind, Shape, notation};

/// How long to wait for another window to finish writing.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it is from a newer version of Filetto, and is left untouched")]
    Newer,
    #[error("it is not a Filetto database")]
    Foreign,
    #[error(transparent)]
    Sql(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Error {
    fn is_damage(&self) -> bool {
        let is_corrupt = |code| matches!(code, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase));
        matches!(self, Self::Foreign) || matches!(self, Self::Sql(error) if is_corrupt(error.sqlite_error_code()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub i64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One state of one stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Revision {
    pub id: GameId,
    written: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub revision: Revision,
    pub record: Record,
}

pub struct Database {
    path: PathBuf,
    /// What the user should be told, although the request went through.
    warnings: Vec<String>,
}

impl Database {
    pub fn new(path: PathBuf) -> Self {
        Self { path, warnings: Vec::new() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Writes a game over the revision that it was read as. If another window has changed or deleted that,
    /// it becomes a new game, so that neither window's moves are lost.
    pub fn save(&mut self, record: &Record, over: Option<Revision>) -> Result<Revision, Error> {
        self.write(|connection| put(connection, record, over))
    }

    /// Stores all of the games, or none.
    pub fn add_all(&mut self, records: impl Iterator<Item = Record> + Clone) -> Result<Vec<GameId>, Error> {
        self.write(|connection| records.clone().map(|record| Ok(put(connection, &record, None)?.id)).collect())
    }

    pub fn get(&mut self, id: GameId) -> Result<Option<Stored>, Error> {
        Ok(self.select("WHERE id = ?1", [id.0])?.pop())
    }

    /// The unfinished game that a person played last.
    pub fn unfinished(&mut self) -> Result<Option<Stored>, Error> {
        // More than one is read, in case the last is unreadable.
        Ok(self
            .select("WHERE status = 'playing' AND NOT watched ORDER BY written DESC LIMIT ?1", [3])?
            .into_iter()
            .next())
    }

    /// Up to `count` games, the oldest first.
    pub fn page_after(&mut self, id: Option<GameId>, count: u32) -> Result<Vec<Stored>, Error> {
        self.select("WHERE id > ?1 ORDER BY id LIMIT ?2", [id.map_or(0, |id| id.0), count.into()])
    }

    /// Up to `count` games, the newest first.
    pub fn page_before(&mut self, id: Option<GameId>, count: u32) -> Result<Vec<Stored>, Error> {
        self.select("WHERE id < ?1 ORDER BY id DESC LIMIT ?2", [id.map_or(i64::MAX, |id| id.0), count.into()])
    }

    pub fn delete(&mut self, id: GameId) -> Result<(), Error> {
        self.write(|connection| connection.execute("DELETE FROM games WHERE id = ?1", [id.0]).map(drop))
    }

    pub fn reset(&mut self) -> Result<(), Error> {
        self.write(|connection| connection.execute_batch("DELETE FROM games; DELETE FROM puzzles;"))
    }

    /// A row that makes no sense is skipped with a warning, and stays in the file.
    fn select<const N: usize>(&mut self, clause: &'static str, values: [i64; N]) -> Result<Vec<Stored>, Error> {
        let rows: Vec<(i64, Option<Stored>)> = self.read(|connection| {
            let mut query = connection.prepare(&format!("SELECT * FROM games {clause}"))?;
            query.query_map(rusqlite::params_from_iter(values), |row| Ok((row.get("id")?, stored(row))))?.collect()
        })?;
        let unreadable = rows.iter().filter(|(_, stored)| stored.is_none());
        self.warnings.extend(unreadable.map(|(id, _)| format!("Stored game {id} cannot be read, and is skipped.")));
        Ok(rows.into_iter().filter_map(|(_, stored)| stored).collect())
    }

    /// Reading never creates the file.
    pub(super) fn read<T: Default>(&mut self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Error> {
        self.recovering(|path| if path.try_exists()? { Ok(query(&open(path)?)?) } else { Ok(T::default()) })
    }

    pub(super) fn write<T>(&mut self, change: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Error> {
        self.recovering(|path| {
            path.parent().map(std::fs::create_dir_all).transpose()?;
            let mut connection = open(path)?;
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let result = change(&transaction)?;
            transaction.commit()?;
            Ok(result)
        })
    }

    /// If the file turns out damaged, sets it aside under a new name and starts afresh.
    fn recovering<T>(&mut self, attempt: impl Fn(&Path) -> Result<T, Error>) -> Result<T, Error> {
        match attempt(&self.path) {
            Err(error) if error.is_damage() => {
                // A link stays where it is, and leads to the new file.
                let file = self.path.canonicalize()?;
                let names = (1..).map(|n| file.with_extension(format!("db.damaged-{n}")));
                let aside = names.into_iter().find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
                std::fs::rename(&file, &aside)?;
                let name = aside.file_name().unwrap_or_default().display();
                self.warnings.push(format!("The stored games were damaged, and are set aside as {name}."));
                attempt(&self.path)
            }
            result => result,
        }
    }
}

fn open(path: &Path) -> Result<Connection, Error> {
    // An absolute path is never mistaken for an SQLite URI.
    let mut connection = Connection::open(std::path::absolute(path)?)?;
    connection.busy_timeout(PATIENCE)?;
    schema::migrate(&mut connection)?;
    Ok(connection)
}

fn put(connection: &Connection, record: &Record, over: Option<Revision>) -> rusqlite::Result<Revision> {
    let mut is_current = connection.prepare_cached("SELECT 1 FROM games WHERE id = ?1 AND written = ?2")?;
    let over = match over {
        Some(revision) if is_current.exists([revision.id.0, revision.written])? => Some(revision),
        _ => None,
    };
    let written = Timestamp::now().as_microsecond().max(over.map_or(0, |revision| revision.written + 1));
    let history = &record.history;
    connection
        .prepare_cached(
            "REPLACE INTO games (id, game, board, first, second, moves, preset, seed, assisted, resigned, started,
                                 written, status, opponent, watched, length)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )?
        .execute(params![
            over.map(|revision| revision.id.0),
            record.game().to_string(),
            record.shape().map(|shape| shape.to_string()),
            record.players[0].to_string(),
            record.players[1].to_string(),
            history.move_names().join(" "),
            history.preset() as i64,
            record.seed.0.cast_signed(),
            record.assisted,
            record.resigned.map(|side| side.to_string()),
            record.started.as_second(),
            written,
            record.status().to_string(),
            record.opponent(),
            !record.has_human(),
            history.moves().len() as i64,
        ])?;
    Ok(Revision { id: GameId(connection.last_insert_rowid()), written })
}

fn stored(row: &Row) -> Option<Stored> {
    let text = |column| row.get::<_, Option<String>>(column).ok().flatten();
    let number = |column| row.get::<_, i64>(column).ok();
    let game: GameKind = text("game")?.parse().ok()?;
    let shape = text("board").map_or(Ok(Shape::SPACCA), |shape| shape.parse()).ok()?;
    let record = Record {
        history: notation::parse(game.start(shape), &text("moves")?)
            .ok()?
            .with_preset(number("preset")?.try_into().ok()?),
        players: [text("first")?.parse().ok()?, text("second")?.parse().ok()?],
        seed: Seed(number("seed")?.cast_unsigned()),
        assisted: number("assisted")? != 0,
        resigned: text("resigned").map(|side| side.parse()).transpose().ok()?,
        started: Timestamp::from_second(number("started")?).ok()?,
    };
    Some(Stored { revision: Revision { id: GameId(number("id")?), written: number("written")? }, record })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn tris(moves: &str) -> Record {
        Record::example(GameKind::Tris, moves, ["human", "rules"])
    }

    fn scratch() -> (tempfile::TempDir, Database) {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::new(folder.path().join("filetto.db"));
        (folder, database)
    }

    fn records(database: &mut Database) -> Vec<Record> {
        database.page_after(None, 1000).unwrap().into_iter().map(|stored| stored.record).collect()
    }

    #[test]
    fn a_game_is_kept_move_by_move_and_offered_until_it_ends() {
        let (_folder, mut database) = scratch();
        assert_eq!(database.unfinished().unwrap(), None);
        assert!(!database.path().exists());
        let revision = database.save(&tris("0"), None).unwrap();
        let revision = database.save(&tris("0 3"), Some(revision)).unwrap();
        assert_eq!(database.unfinished().unwrap(), Some(Stored { revision, record: tris("0 3") }));
        database.save(&tris("0 3 1 4 2"), Some(revision)).unwrap();
        assert_eq!((database.unfinished().unwrap(), records(&mut database).len()), (None, 1));
    }

    #[test]
    fn two_windows_that_continue_one_game_keep_both_lines() {
        let (_folder, mut database) = scratch();
        let shared = database.save(&tris("0"), None).unwrap();
        database.save(&tris("0 4"), Some(shared)).unwrap();
        database.save(&tris("0 8"), Some(shared)).unwrap();
        assert_eq!(records(&mut database), [tris("0 4"), tris("0 8")]);
    }

    #[test]
    fn windows_that_start_together_lose_nothing() {
        let (_folder, mut database) = scratch();
        std::thread::scope(|scope| {
            for _ in 0..3 {
                let mut own = Database::new(database.path().to_owned());
                scope.spawn(move || (0..5).for_each(|_| assert!(own.save(&tris("4"), None).is_ok())));
            }
        });
        assert_eq!(records(&mut database).len(), 15);
    }

    #[test]
    fn a_newer_file_is_refused_and_untouched() {
        let (_folder, mut database) = scratch();
        database.save(&tris("4"), None).unwrap();
        Connection::open(database.path()).unwrap().pragma_update(None, "user_version", 99).unwrap();
        let before = fs::read(database.path()).unwrap();
        assert!(matches!(database.save(&tris("0"), None), Err(Error::Newer)));
        assert_eq!(fs::read(database.path()).unwrap(), before);
    }

    #[test]
    fn damaged_files_are_set_aside_whole_and_never_over_each_other() {
        let (folder, mut database) = scratch();
        database.save(&tris("4"), None).unwrap();
        let whole = fs::read(database.path()).unwrap();
        for (n, damaged) in [&whole[..whole.len() / 2], b"not a database at all".as_slice()].into_iter().enumerate() {
            fs::write(database.path(), damaged).unwrap();
            database.save(&tris("0"), None).unwrap();
            assert_eq!(fs::read(folder.path().join(format!("filetto.db.damaged-{}", n + 1))).unwrap(), damaged);
            assert_eq!((records(&mut database), database.take_warnings().len()), (vec![tris("0")], 1));
        }
    }

    #[test]
    fn a_senseless_row_is_skipped_with_a_warning() {
        let (_folder, mut database) = scratch();
        database.add_all([tris("4"), tris("0")].into_iter()).unwrap();
        database.write(|connection| connection.execute("UPDATE games SET moves = '4 4' WHERE id = 1", [])).unwrap();
        assert_eq!((records(&mut database), database.take_warnings().len()), (vec![tris("0")], 1));
    }
}
