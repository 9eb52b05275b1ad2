//! The stored games: import, export, older versions and damage.

use super::*;

fn in_the_latest_format(text: &str) -> String {
    (1..4).fold(text.to_owned(), |text, format| text.replace(&format!("format: {format}"), "format: 4"))
}

#[test]
fn a_version_1_database_opens_whole_and_survives_export_and_import() {
    let old = Filetto::new();
    let new = Filetto::new();
    std::fs::write(old.0.path().join("filetto.db"), include_bytes!("../data/filetto-v1.db")).unwrap();
    let games = old.json("history");
    let summaries: Value = games.iter().map(|game| fields(game, "id game status winner")).collect();
    let expected = json!([
        [1, "tris", "won", "first"],
        [2, "stars", "lost", null],
        [3, "spacca", "resigned", "first"],
        [4, "spacca", "playing", null]
    ]);
    assert_eq!(summaries, expected);
    let exported = ["1", "2", "3", "4"].map(|id| old.text(&format!("export {id}"))).join("\n");
    let released = include_str!("../data/games-v1.txt");
    assert_eq!(exported, in_the_latest_format(released));
    assert_eq!(new.feed("import -", released.as_bytes()).status, 0);
    assert_eq!(new.json("history"), games);
}

#[test]
fn a_bad_or_huge_import_stores_nothing() {
    let filetto = Filetto::new();
    let run = filetto.feed("import -", b"game: tris\nmoves: 4\n\ngame: tris\nmoves: 4 4\n");
    assert!(run.status == 2 && run.err.contains("line 5: move 2"), "{}", run.err);
    std::fs::File::create(filetto.0.path().join("huge")).unwrap().set_len(17 << 20).unwrap();
    assert!(filetto.feed("import huge", b"").err.contains("16 MiB"));
    assert_eq!(filetto.json("history"), Vec::<Value>::new());
}

#[test]
fn version_2_files_open_whole_and_a_diagram_is_never_an_unassisted_win() {
    let old = Filetto::new();
    let new = Filetto::new();
    std::fs::write(old.0.path().join("filetto.db"), include_bytes!("../data/filetto-v2.db")).unwrap();
    let exported = ["1", "2", "3", "4", "5"].map(|id| old.text(&format!("export {id}"))).join("\n");
    let released = include_str!("../data/games-v2.txt");
    assert_eq!(exported, in_the_latest_format(released));
    assert_eq!(new.feed("import -", released.replace("assisted: yes\n", "").as_bytes()).status, 0);
    let summaries: Value = new.json("history").iter().map(|game| fields(game, "kind start status assisted")).collect();
    let expected = json!([
        ["game", "given", "won", true],
        ["game", "par 1", "won", false],
        ["game", "given", "playing", true],
        ["analysis", "empty", "playing", false],
        ["game", "empty", "lost", false]
    ]);
    assert_eq!(summaries, expected);
}

/// Each kill comes a little later in the first write to an old file, which is what migrates it.
#[test]
fn a_migration_that_is_killed_loses_nothing() {
    let filetto = Filetto::new();
    let path = filetto.0.path().join("filetto.db");
    std::fs::write(&path, include_bytes!("../data/filetto-v1.db")).unwrap();
    let copies = "INSERT INTO games SELECT NULL, game, board, first, second, moves, preset, seed, assisted, resigned,
                  started, written, status, opponent, watched, length FROM games;";
    rusqlite::Connection::open(&path).unwrap().execute_batch(&copies.repeat(9)).unwrap();
    let old_file = std::fs::read(&path).unwrap();
    let old_games = filetto.text("history --json");
    assert_eq!(std::fs::read(&path).unwrap(), old_file, "looking changes nothing");
    std::fs::write(filetto.0.path().join("new"), "game: tris\n4").unwrap();
    for delay in [0, 1, 2, 4, 8, 16] {
        std::fs::write(&path, &old_file).unwrap();
        let mut child = filetto.spawn("import new");
        while !path.with_extension("db-journal").exists() && child.try_wait().unwrap().is_none() {}
        std::thread::sleep(std::time::Duration::from_millis(delay));
        child.kill().and_then(|()| child.wait()).unwrap();
        filetto.text("import new");
        assert!(filetto.text("history --json").starts_with(&old_games));
    }
}

#[test]
fn utf_16_and_stray_bytes_are_read_and_a_dated_game_is_stored_once() {
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let filetto = Filetto::new();
    let game = "# così\r\ngame: tris\r\ndate: 25 Dec 2026\r\nmoves: 4 0\r\n";
    assert_eq!(filetto.feed("import -", &utf16(game)).out, "Stored as game 1.\n");
    let windows_1252: Vec<u8> = format!("{game}game: tris\n4 0").chars().map(|letter| letter as u8).collect();
    assert_eq!(filetto.feed("import -", &windows_1252).out, "Stored as game 2.\nSkipped 1 game, already stored.\n");
    let answers = objects(&filetto.feed("analyze tris - --json", &utf16("4 0\r\n8\r\n")).out);
    assert_eq!([&answers[0]["moves"], &answers[1]["moves"]], [&json!(["4", "0"]), &json!(["8"])]);
}

#[test]
fn whichever_byte_is_damaged_every_command_ends_and_the_original_is_kept() {
    use rand::{RngExt, SeedableRng};

    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1976);
    let mut set_aside = 0;
    for whole in [include_bytes!("../data/filetto-v1.db").as_slice(), include_bytes!("../data/filetto-v2.db")] {
        // Most of a small file is empty room, in which damage does nothing.
        let used: Vec<usize> = (0..whole.len()).filter(|&place| whole[place] != 0).collect();
        for _ in 0..60 {
            let filetto = Filetto::new();
            let mut damaged = whole.to_vec();
            let place = used[dice.random_range(0..used.len())];
            damaged[place] ^= dice.random_range(1..=u8::MAX);
            let file = |name| std::fs::read(filetto.0.path().join(name)).ok();
            std::fs::write(filetto.0.path().join("filetto.db"), &damaged).unwrap();
            let looks = ["history", "export 2"].map(|line| filetto.feed(line, b""));
            assert!([file("filetto.db"), file("filetto.db.damaged-1")].contains(&Some(damaged)), "byte {place}");
            let import = filetto.feed("import -", b"game: tris\n8 7 6");
            assert!(looks.iter().all(|run| run.status <= 2 && run.out.lines().count() < 20), "byte {place}");
            assert!(import.status == 0 || import.err.contains("left untouched"), "byte {place}: {}", import.err);
            assert!(
                import.status != 0 || filetto.feed("history --json", b"").out.contains(r#"["8","7","6"]"#),
                "byte {place}"
            );
            set_aside += usize::from(file("filetto.db.damaged-1").is_some());
        }
    }
    assert!(set_aside > 20, "{set_aside}");
}

#[test]
fn the_puzzles_of_a_version_1_database_count_in_progress() {
    let filetto = Filetto::new();
    assert_eq!(filetto.json("progress")[0]["puzzles_solved"], 0);
    let path = filetto.0.path().join("filetto.db");
    std::fs::write(&path, include_bytes!("../data/filetto-v1.db")).unwrap();
    let sql = "DELETE FROM puzzles; INSERT INTO puzzles (puzzle, day, solved, clean) VALUES ('a', '2026-01-01', 1, 1)";
    rusqlite::Connection::open(path).unwrap().execute_batch(sql).unwrap();
    let figures = || fields(&filetto.json("progress")[0], "puzzles_solved puzzle_streak best_daily_streak");
    assert_eq!(figures(), json!([1, 1, 1]));
    filetto.feed("import -", b"game: tris\n4");
    assert_eq!(figures(), json!([1, 1, 1]));
}

/// The fixtures hold a match, a forfeit, players from another program's file and a stalemate.
#[test]
fn what_the_last_release_stored_opens_whole_before_and_after_the_migration() {
    let old = Filetto::new();
    let new = Filetto::new();
    std::fs::write(old.0.path().join("filetto.db"), include_bytes!("../data/filetto-v2-gomoku.db")).unwrap();
    let released = include_str!("../data/games-v3.txt");
    let exported = |filetto: &Filetto| ["1", "2", "3", "4"].map(|id| filetto.text(&format!("export {id}"))).join("\n");
    let before = exported(&old);
    assert_eq!(before.replace("winner: draw\n", ""), in_the_latest_format(released));
    assert_eq!(old.json("history")[0]["winner"], "draw");
    assert_eq!(old.feed("import -", released.as_bytes()).out, "Skipped 4 games, already stored.\n");
    new.feed("import -", released.as_bytes());
    assert_eq!([exported(&old), exported(&new)], [before.clone(), before]);
}

#[test]
fn version_3_of_the_database_and_format_4_open_whole() {
    let old = Filetto::new();
    let new = Filetto::new();
    std::fs::write(old.0.path().join("filetto.db"), include_bytes!("../data/filetto-v3.db")).unwrap();
    let released = include_str!("../data/games-v4.txt");
    assert_eq!(["1", "2"].map(|id| old.text(&format!("export {id}"))).join("\n"), released);
    new.feed("import -", released.as_bytes());
    assert_eq!(new.json("history"), old.json("history"));
}

#[test]
fn each_file_is_imported_on_its_own_and_only_once() {
    let filetto = Filetto::new();
    let psq = b"Piskvorky 15x15, 11:11, 0\n8,8,5\nhomo-1\nNov\xe1k\n-1\n";
    let sgf = b"(;GM[4]SZ[15]RU[RIF]GN[Final]PB[human]PW[Master]DT[1996-05]RE[W+R];B[hh])";
    for (name, bytes) in [("a.psq", &psq[..]), ("bad.sgf", b"(;GM[4];B[hh])(;GM[4];B[zz])"), ("c.sgf", sgf)] {
        std::fs::write(filetto.0.path().join(name), bytes).unwrap();
    }
    let run = filetto.feed("import a.psq bad.sgf c.sgf --encoding windows-1250", b"");
    assert_eq!((run.status, run.out.as_str()), (2, "Stored as games 1 to 2.\n"));
    assert!(
        run.err.contains("1 game named no rule, so it is taken to be freestyle") && run.err.contains("bad.sgf: line 1")
    );
    let games: Value =
        filetto.json("history").iter().map(|game| fields(game, "first names title date winner")).collect();
    let expected = json!([
        ["homo-1", ["homo-1", "Novák"], null, null, null],
        ["other:human", ["human", "Master"], "Final", "1996-05", "second"]
    ]);
    assert_eq!(games, expected);
    assert!(filetto.text("history").contains("White won"));
    assert_eq!(filetto.feed("import a.psq c.sgf --encoding cp1250", b"").out, "Skipped 2 games, already stored.\n");
    let garbled = filetto.feed("import a.psq", b"");
    assert!(garbled.status == 0 && garbled.err.contains("--encoding"));
}

#[cfg(unix)]
#[test]
fn nobody_else_can_read_the_folder_or_the_games() {
    use std::os::unix::fs::PermissionsExt;

    let filetto = Filetto::new();
    std::fs::remove_dir(filetto.0.path()).unwrap();
    let mut import = std::process::Command::new(env!("CARGO_BIN_EXE_filetto"));
    import.args(["import", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/games-v1.txt")]);
    assert!(import.env("FILETTO_HOME", filetto.0.path()).output().unwrap().status.success());
    let mode = |name| filetto.0.path().join(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode(""), mode("filetto.db")], [0o700, 0o600]);
}

#[test]
fn stored_games_are_searched_and_say_what_was_played() {
    let filetto = Filetto::new();
    let games = "(;GM[4]PB[Ada]PW[Bo]RE[B+R];B[hh];W[hg];B[ig])(;GM[4]PB[Cy]PW[Ada]EV[Cup]RE[0];B[hh];W[hi];B[ii])";
    filetto.feed("import -", games.as_bytes());
    let found: Value = filetto.json("history --search ADA cup").iter().map(|game| game["id"].clone()).collect();
    assert_eq!(found, json!([2]));
    assert_eq!(
        filetto.json("played gomoku h8 h9"),
        [json!({ "move": "i9", "games": 2, "first": 1, "second": 0, "draws": 1 })]
    );
    assert!(filetto.json("played gomoku h8 h9 --rule renju").is_empty());
    assert_eq!(filetto.json("analyze gomoku h8 h7 i7 --nodes 100")[0]["opening"], "Kagetsu");
    let mattered: Value =
        filetto.json("review tris 4 0 8 1 2").iter().map(|judged| judged["mattered"].clone()).collect();
    assert_eq!(mattered, json!([false, false, false, true, false]));
}
