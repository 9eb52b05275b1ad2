//! Many games on their way into the database.
//!
//! They wait in a temporary database. So memory holds one game at a time, and other windows are locked out only while
//! finished rows are copied.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, Row, params_from_iter};

use super::database::now;
use super::error::Error;
use super::{Database, GameId, rows, schema};
use crate::model::{Date, Imported};

pub struct Batch {
    waiting: Connection,
    /// One for each waiting game.
    repeats: Vec<Repeats>,
}

/// Which games with the same moves and details are this very game.
#[derive(Clone, Copy)]
enum Repeats {
    None,
    /// With names and no date, two in one batch are two games: the same programs often play the same moves.
    ThoseStoredBefore,
    All,
}

/// What has come of a batch.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub ids: Vec<GameId>,
    /// They were stored already.
    pub skipped: usize,
}

impl Batch {
    pub fn new() -> Result<Self, Error> {
        let waiting = Connection::open("")?;
        schema::migrate(&waiting)?;
        waiting.execute_batch("DROP INDEX games_by_result; BEGIN")?;
        Ok(Self { waiting, repeats: Vec::new() })
    }

    pub fn len(&self) -> usize {
        self.repeats.len()
    }

    pub fn add(&mut self, game: &Imported) -> Result<(), Error> {
        self.repeats.push(match (game.is_identified, game.record.date) {
            (false, _) => Repeats::None,
            (true, Date::Unknown) => Repeats::ThoseStoredBefore,
            (true, _) => Repeats::All,
        });
        rows::put(&self.waiting, &game.record, Some(self.len() as i64), now()).map(drop)
    }

    /// Keeps only the first so many games.
    pub fn truncate(&mut self, count: usize) -> Result<(), Error> {
        self.repeats.truncate(count);
        Ok(self.waiting.execute("DELETE FROM games WHERE id > ?1", [count as i64]).map(drop)?)
    }
}

impl Database {
    /// Stores all of the games that are new, or none.
    pub fn add_all(&mut self, batch: &Batch) -> Result<Added, Error> {
        // Those that do not tell one game from another come last. The result is in `status` too.
        let not_telling = ["written", "link", "declared"];
        let telling: Vec<&str> =
            schema::columns_of_a_game().filter(|column| *column != "id" && !not_telling.contains(column)).collect();
        let columns = [&telling[..], &not_telling].concat();
        let select = format!("SELECT {} FROM games ORDER BY id", columns.join(", "));
        let insert =
            format!("INSERT INTO games ({}) VALUES ({})", columns.join(", "), vec!["?"; columns.len()].join(", "));
        let digest = |row: &Row| digest(row, telling.len());
        self.write(|connection| {
            let mut stored_before = HashSet::new();
            if batch.repeats.iter().any(|repeats| !matches!(repeats, Repeats::None)) {
                stored_before = connection.prepare(&select)?.query_map([], digest)?.collect::<Result<_, _>>()?;
            }
            let mut stored_now = HashSet::new();
            let mut added = Added::default();
            let mut select = batch.waiting.prepare(&select)?;
            let mut insert = connection.prepare(&insert)?;
            let mut waiting = select.query([])?;
            for repeats in &batch.repeats {
                let row = waiting.next()?.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
                let digest = digest(row)?;
                let is_a_repeat = match repeats {
                    Repeats::None => false,
                    Repeats::ThoseStoredBefore => stored_before.contains(&digest),
                    Repeats::All => stored_before.contains(&digest) || !stored_now.insert(digest),
                };
                if is_a_repeat {
                    added.skipped += 1;
                } else {
                    let values = (0..columns.len()).map(|column| row.get(column)).collect::<Result<Vec<Value>, _>>()?;
                    added.ids.push(GameId(insert.insert(params_from_iter(values))?));
                }
            }
            Ok(added)
        })
    }
}

/// Of a row's first so many columns.
fn digest(row: &Row, columns: usize) -> rusqlite::Result<u64> {
    let mut hasher = DefaultHasher::new();
    for column in 0..columns {
        match row.get_ref(column)? {
            ValueRef::Null => {}
            ValueRef::Integer(number) => (column, number).hash(&mut hasher),
            ValueRef::Real(number) => (column, number.to_bits()).hash(&mut hasher),
            ValueRef::Text(bytes) | ValueRef::Blob(bytes) => (column, bytes).hash(&mut hasher),
        }
    }
    Ok(hasher.finish())
}

#[cfg(test)]
impl Database {
    /// As games with no date would be imported.
    pub fn add_examples(&mut self, records: impl IntoIterator<Item = crate::model::Record>) {
        let mut batch = Batch::new().unwrap();
        for record in records {
            batch.add(&Imported { record, is_identified: false, is_rule_assumed: false, doubt: None }).unwrap();
        }
        self.add_all(&batch).unwrap();
    }
}
