use std::fs;

use rusqlite::Connection;

use super::error::Error;
use super::*;
use crate::testing::TRIS;

fn tris(moves: &str) -> Record {
    Record::example(TRIS, moves, ["human", "rules"])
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
        // The game lies in the half of the file that is left.
        let kept = [&[tris("4"), tris("0")][..], &[tris("0")]][n].to_vec();
        assert_eq!((records(&mut database), database.take_warnings().len()), (kept, 1));
    }
}

#[test]
fn a_senseless_row_is_skipped_with_a_warning() {
    let (_folder, mut database) = scratch();
    database.add_all([(tris("4"), false), (tris("0"), false)].into_iter()).unwrap();
    database.write(|connection| Ok(connection.execute("UPDATE games SET moves = '4 4' WHERE id = 1", [])?)).unwrap();
    assert_eq!((records(&mut database), database.take_warnings().len()), (vec![tris("0")], 1));
}
