use std::fs;

use super::*;

#[test]
fn two_windows_keep_each_others_games() {
    let home = home();
    let mut windows = [open(home.path(), TRIS), open(home.path(), TRIS)];
    for (window, key) in windows.iter_mut().zip(["4", "8"]) {
        window.expect("Your move").send(key);
    }
    for (window, turn) in windows.iter_mut().zip(["1. 4 0", "1. 8 4"]) {
        window.expect_turn(turn).send("q").expect_clean_exit();
    }
    let games = history(home.path());
    assert!(games.contains(r#"["4","0"]"#) && games.contains(r#"["8","4"]"#) && games.lines().count() == 2, "{games}");
}

#[test]
fn data_cut_to_half_is_reported_and_set_aside() {
    let home = home();
    let whole = include_bytes!("../data/filetto-v1.db");
    fs::write(home.path().join("filetto.db"), &whole[..whole.len() / 2]).unwrap();
    open(home.path(), &[]).expect("damaged").send("\r").expect("Your move").send("q").expect_clean_exit();
    assert_eq!(fs::read(home.path().join("filetto.db.damaged-1")).unwrap(), whole[..whole.len() / 2]);
}

/// A limit of no bytes on file size fails writes as a full disk does.
#[test]
fn a_full_disk_is_reported_and_destroys_nothing() {
    let home = home();
    let files = [("filetto.db", include_bytes!("../data/filetto-v1.db").as_slice()), ("config.toml", b"# mine\n")];
    for (name, contents) in &files {
        fs::write(home.path().join(name), contents).unwrap();
    }
    let mut pty = shell(home.path(), r#"ulimit -f 0; exec "$0" play tris --second script"#);
    pty.expect("Your move").send("4").expect("cannot be saved").expect_turn("1. 4 0").send("8").expect_turn("2. 8 1");
    pty.send("2")
        .expect_turn("3. 2 5")
        .send("6")
        .expect("Play Abacus")
        .send("\r")
        .expect("Your move")
        .send("q")
        .expect_clean_exit();
    for (name, contents) in &files {
        assert_eq!(fs::read(home.path().join(name)).unwrap(), *contents);
    }
}

/// A folder below a file cannot be written even by root, whom permissions do not stop.
#[test]
fn a_folder_that_cannot_be_written_warns_once() {
    let home = home();
    let log = home.path().join("log");
    let mut pty = open(&log.join("below"), &["--log-file", log.to_str().unwrap()]);
    pty.expect("Spacca").send("h\r").expect("cannot be saved").send("4").expect("Chose").send("xy").expect("1 win");
    pty.send("q").expect_clean_exit();
    assert_eq!(fs::read_to_string(log).unwrap().matches("cannot be saved").count(), 1);
}

#[test]
fn a_mistake_in_the_settings_is_shown_and_the_file_left_alone() {
    let home = home();
    let settings = "# mine\ntheme = \"\\u001b[31mpink\"\n";
    fs::write(home.path().join("config.toml"), settings).unwrap();
    open(home.path(), &[]).expect("line 2, \"theme\"").send("h\r").expect("Your move").send("q").expect_clean_exit();
    assert_eq!(fs::read_to_string(home.path().join("config.toml")).unwrap(), settings);
}

#[test]
fn every_failed_save_is_told_and_what_is_left_is_printed_as_a_game_file() {
    let home = home();
    let mut pty = open(home.path(), &["play", "tris", "--second", "human", "--moves", "4"]);
    eventually(|| history(home.path()).contains("playing"));
    let other = rusqlite::Connection::open(home.path().join("filetto.db")).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    pty.expect("to move").send("0").expect("cannot be saved");
    other.execute_batch("COMMIT").unwrap();
    pty.send("8").expect("Saving works again");
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    pty.send("2").expect("cannot be saved").send("q").expect_clean_exit();
    pty.expect("could not be saved").expect("game: tris").expect("moves: 4 0 8 2");
}

#[test]
fn the_ratings_of_two_windows_survive_kill_9() {
    let home = home();
    let mut windows = [open(home.path(), TRIS), open(home.path(), TRIS)];
    for window in &mut windows {
        let _ = window.expect("Your move").send("4").expect_turn("1. 4 0");
    }
    // Both have read the ratings by then, so the second has not seen the first one's result.
    eventually(|| history(home.path()).matches(r#"["4","0"]"#).count() == 2);
    for window in &mut windows {
        window.send("xy").expect("Rating").signal(libc::SIGKILL);
    }
    shell(home.path(), r#""$0" progress --json | tr , '\n' | grep results"#).expect(r#""results":2"#);
}
