use std::fs;

use rusqlite::Connection;

use super::error::Error;
use super::*;
use crate::model::{Record, Source};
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
            scope.spawn(move || {
                for _ in 0..5 {
                    assert!(own.save(&tris("4"), None).is_ok());
                }
            });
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
    for (n, damaged) in [&whole[..whole.len() - 4096], b"not a database at all".as_slice()].into_iter().enumerate() {
        fs::write(database.path(), damaged).unwrap();
        database.save(&tris("0"), None).unwrap();
        assert_eq!(fs::read(folder.path().join(format!("filetto.db.damaged-{}", n + 1))).unwrap(), damaged);
        // The game lies in the part of the file that is left.
        let kept = [&[tris("4"), tris("0")][..], &[tris("0")]][n].to_vec();
        assert_eq!((records(&mut database), database.take_warnings().len()), (kept, 1));
    }
}

#[test]
fn a_senseless_row_is_skipped_with_a_warning() {
    let (_folder, mut database) = scratch();
    database.add_examples([tris("4"), tris("0")]);
    database.write(|connection| Ok(connection.execute("UPDATE games SET moves = '4 4' WHERE id = 1", [])?)).unwrap();
    assert_eq!((records(&mut database), database.take_warnings().len()), (vec![tris("0")], 1));
}

#[test]
fn senseless_rows_at_the_end_of_a_page_get_one_warning_each() {
    let (_folder, mut database) = scratch();
    database.add_examples(["4", "0", "1"].map(tris));
    database.write(|connection| Ok(connection.execute("UPDATE games SET moves = '4 4' WHERE id > 1", [])?)).unwrap();
    let last = database.page_after(None, 9).unwrap().pop().map(|stored| stored.revision.id);
    assert_eq!((database.page_after(last, 9).unwrap().len(), database.take_warnings().len()), (0, 2));
}

fn exported(database: &mut Database) -> Vec<String> {
    records(database).iter().map(game_file::write).collect()
}

#[test]
fn a_backup_with_no_version_opens_whole() {
    for backup in
        [include_bytes!("../../tests/data/filetto-v1.db").as_slice(), include_bytes!("../../tests/data/filetto-v2.db")]
    {
        let (folder, mut database) = scratch();
        fs::write(database.path(), backup).unwrap();
        let games = exported(&mut database);
        Connection::open(database.path()).unwrap().pragma_update(None, "user_version", 0).unwrap();
        database.save(&tris("4"), None).unwrap();
        assert_eq!((&exported(&mut database)[..games.len()], database.take_warnings()), (&games[..], Vec::new()));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn another_programs_database_is_left_where_it_is() {
    let (_folder, mut database) = scratch();
    Connection::open(database.path()).unwrap().execute_batch("CREATE TABLE notes (text)").unwrap();
    let before = fs::read(database.path()).unwrap();
    assert!(matches!(database.save(&tris("4"), None), Err(Error::Foreign)));
    assert_eq!(fs::read(database.path()).unwrap(), before);
}

#[test]
fn a_misspelt_column_is_damage_and_of_two_windows_one_sets_it_aside() {
    let (folder, mut database) = scratch();
    database.save(&tris("4"), None).unwrap();
    let mut bytes = fs::read(database.path()).unwrap();
    let column = bytes.windows(13).position(|name| name == b"moves    TEXT").unwrap();
    bytes[column] = b'd';
    fs::write(database.path(), &bytes).unwrap();
    let warnings: usize = std::thread::scope(|scope| {
        let window = || {
            let mut own = Database::new(database.path().to_owned());
            own.save(&tris("0"), None).unwrap();
            own.take_warnings().len()
        };
        [scope.spawn(window), scope.spawn(window), scope.spawn(window)]
            .map(|window| window.join().unwrap())
            .iter()
            .sum()
    });
    assert_eq!((warnings, records(&mut database)), (1, vec![tris("4"), tris("0"), tris("0"), tris("0")]));
    assert_eq!(fs::read(folder.path().join("filetto.db.damaged-1")).unwrap(), bytes);
    assert!(!folder.path().join("filetto.db.damaged-2").exists());
}

#[test]
fn games_that_are_out_of_order_end_the_listing_and_are_kept() {
    let (_folder, mut database) = scratch();
    database.add_examples(["0", "1", "2", "3"].map(tris));
    let mut bytes = fs::read(database.path()).unwrap();
    // The second page holds the games. Its fourth pointer leads to a row's length, and then its id.
    let last_row = 4096 + usize::from(u16::from_be_bytes([bytes[4096 + 14], bytes[4096 + 15]]));
    assert_eq!(std::mem::replace(&mut bytes[last_row + 1], 2), 4);
    fs::write(database.path(), bytes).unwrap();
    assert_eq!(records(&mut database), ["0", "1", "2", "3"].map(tris));
    assert!(database.take_warnings()[0].contains("damaged"));
}

#[test]
fn studying_a_game_that_another_window_went_on_with_stores_no_copy() {
    let (_folder, mut database) = scratch();
    let seen = database.save(&tris("0"), None).unwrap();
    let continued = database.save(&tris("0 4"), Some(seen)).unwrap();
    database.mark_assisted(seen.id).unwrap();
    database.save(&tris("0 4 8"), Some(continued)).unwrap();
    assert_eq!(records(&mut database), [Record { assisted: true, ..tris("0 4 8") }]);
}

#[test]
fn what_a_user_has_built_on_version_1_still_works_after_the_migration() {
    let (_folder, mut database) = scratch();
    fs::write(database.path(), include_bytes!("../../tests/data/filetto-v1.db")).unwrap();
    let user = Connection::open(database.path()).unwrap();
    user.execute_batch("CREATE VIEW foes AS SELECT id, opponent FROM games; CREATE INDEX mine ON games (opponent)")
        .unwrap();
    let foes = || {
        user.query_row("SELECT group_concat(opponent ORDER BY id) FROM foes", [], |row| row.get::<_, String>(0))
            .unwrap()
    };
    let before = foes();
    let games = records(&mut database).len();
    database.save(&tris("4"), None).unwrap();
    assert_eq!(
        (foes(), records(&mut database).len(), database.take_warnings().len()),
        (before + ",rules", games + 1, 0)
    );
}

#[test]
fn another_programs_table_of_games_is_no_damage() {
    let (folder, mut database) = scratch();
    Connection::open(database.path())
        .unwrap()
        .execute_batch("CREATE TABLE games (id, moves, title); PRAGMA user_version = 1")
        .unwrap();
    assert!(matches!(database.save(&tris("4"), None), Err(Error::Foreign)));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn what_a_failed_recovery_has_left_does_not_block_the_next() {
    let (folder, mut database) = scratch();
    fs::write(database.path(), "not a database at all").unwrap();
    let leftover = folder.path().join("filetto.db.new");
    fs::write(&leftover, "nor is this").unwrap();
    let mut permissions = leftover.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&leftover, permissions).unwrap();
    database.save(&tris("4"), None).unwrap();
    assert_eq!((records(&mut database), leftover.exists()), (vec![tris("4")], false));
}

#[test]
fn marks_and_comments_of_any_length_outlive_the_database_and_an_export() {
    let (_folder, mut database) = scratch();
    let long = "'); DROP TABLE games; -- # \\u007d game: stars\n".repeat(2_000);
    let text = format!(
        "{{mine}}\ngame: spacca\nmoves: 1. d4! {{centre\x1b[2J first}} c3? (1... c4 {{safer}})\n{{{long}}}\n2. e4 # last"
    );
    let import = |text: &str| {
        game_file::read(Source::of_text(text), jiff::Timestamp::UNIX_EPOCH).collect::<Result<Vec<_>, _>>().unwrap()
    };
    database.add_examples([import(&text).remove(0).record]);
    let export = exported(&mut database).concat();
    assert!(
        export.contains("moves: {mine} d4! {centre [2J first} c3? {'); DROP") && export.contains("(c4 {safer})"),
        "{export:.400}"
    );
    assert!(export.ends_with("{last}\n"));
    assert_eq!(import(&export)[0].record, import(&text)[0].record);
}
