//! What happens to a damaged database: it is kept under another name, and what can be read goes into a new one.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use rusqlite::types::Value;
use rusqlite::{Connection, OpenFlags, Row, params_from_iter};

use super::error::Error;
use super::{rows, schema};
use crate::words::counted;

/// No row is smaller, so a scan that finds more rows than fit in the file is going in circles.
const LEAST_ROW_BYTES: u64 = 16;

/// Keeps other windows from mending the same file, until it is dropped.
pub fn lock(path: &Path) -> io::Result<File> {
    let lock = File::create(path.canonicalize()?.with_extension("db.lock"))?;
    lock.lock()?;
    Ok(lock)
}

/// Returns what to tell the user.
pub fn replace(path: &Path, cause: &str) -> Result<String, Error> {
    // A link stays where it is, and leads to the new file.
    let file = path.canonicalize()?;
    let fresh = file.with_extension("db.new");
    // One that an earlier try has left may be read-only.
    let _ = fs::remove_file(&fresh);
    let games = salvage(&file, &fresh)?;
    fs::set_permissions(&fresh, file.metadata()?.permissions())?;
    let names = (1..).map(|n| file.with_extension(format!("db.damaged-{n}")));
    let aside = names.into_iter().find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    // The copy is on the disk before the old name leads to the new file, so a power cut loses neither.
    let mut copy = File::create_new(&aside)?;
    copy.set_permissions(file.metadata()?.permissions())?;
    io::copy(&mut File::open(&file)?, &mut copy)?;
    copy.sync_all()?;
    fs::rename(&fresh, &file)?;
    let name = aside.file_name().unwrap_or_default().display();
    let cause = cause.replace(|sign| !crate::words::is_harmless(sign), " ");
    Ok(format!(
        "The stored games were damaged ({cause}). The file is set aside as {name}; {} could be kept.",
        counted(games, "game")
    ))
}

/// Copies the rows that make sense, and counts the games among them.
fn salvage(damaged: &Path, fresh: &Path) -> Result<usize, Error> {
    let most_rows = (damaged.metadata()?.len() / LEAST_ROW_BYTES) as usize;
    let old = Connection::open_with_flags(damaged, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // This lets SQLite read a file that is cut short, or one with a spoilt index.
    let _ = old.execute_batch("PRAGMA writable_schema = on");
    let mut new = Connection::open(fresh)?;
    let transaction = new.transaction()?;
    schema::migrate(&transaction)?;

    let (games, strays) = readable(&old, "games", most_rows, rows::record);
    for (id, record) in
        games.iter().map(|(&id, record)| (Some(id), record)).chain(strays.iter().map(|record| (None, record)))
    {
        rows::put(&transaction, record, id, id.unwrap_or_default())?;
    }
    for table in ["puzzles", "mistakes", "ratings", "ladder_rungs", "drill_lines"] {
        copy_rows(&old, &transaction, table, most_rows)?;
    }
    transaction.commit()?;
    Ok(games.len() + strays.len())
}

/// Copies the rows that can be read and that fit the table. Columns have only ever been added at the end.
fn copy_rows(old: &Connection, new: &Connection, table: &str, most_rows: usize) -> Result<(), Error> {
    let all = new.prepare(&format!("SELECT * FROM {table}"))?;
    let columns: Vec<&str> = all.column_names().skip(1).collect();
    let values = |row: &Row| Some((1..=columns.len()).map_while(|n| row.get::<_, Value>(n).ok()).collect::<Vec<_>>());
    for row in readable(old, table, most_rows, values).0.into_values().filter(|row| !row.is_empty()) {
        let names = columns[..row.len()].join(", ");
        let places = vec!["?"; row.len()].join(", ");
        new.execute(&format!("INSERT OR IGNORE INTO {table} ({names}) VALUES ({places})"), params_from_iter(row))?;
    }
    Ok(())
}

/// The rows of a table by their ids, and those whose ids are spoilt. A scan stops at a bad page, so there is one from
/// each end, and then the ids that are still missing are asked for one by one.
fn readable<T: PartialEq>(
    connection: &Connection,
    table: &str,
    most_rows: usize,
    read: impl Fn(&Row) -> Option<T>,
) -> (BTreeMap<i64, T>, Vec<T>) {
    let select = schema::select_by_place(connection, table).unwrap_or_else(|| format!("SELECT * FROM {table}"));
    let mut found = BTreeMap::new();
    let mut strays = Vec::new();
    let mut scan = |found: &mut BTreeMap<i64, T>, clause: &str| {
        let Ok(mut query) = connection.prepare(&format!("{select} {clause}")) else { return };
        let Ok(rows) = query.query_map([], |row| Ok((row.get::<_, i64>(0)?, read(row)))) else { return };
        for (id, value) in rows.take(most_rows).map_while(Result::ok).filter_map(|(id, value)| Some((id, value?))) {
            // A damaged id must not use up the ids of later games, nor hide another row.
            match found.get(&id) {
                None if (1..i64::from(u32::MAX)).contains(&id) => drop(found.insert(id, value)),
                other if other == Some(&value) || strays.contains(&value) => {}
                _ => strays.push(value),
            }
        }
    };
    scan(&mut found, "ORDER BY id");
    scan(&mut found, "ORDER BY id DESC");
    let last = found.last_key_value().map_or(0, |(&id, _)| id).min(most_rows as i64);
    for id in 1..last {
        if !found.contains_key(&id) {
            scan(&mut found, &format!("WHERE id = {id}"));
        }
    }
    (found, strays)
}
