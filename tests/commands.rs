//! The commands that scripts rely on: their output, their JSON and their exit status.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// The program, with a folder of its own.
struct Filetto(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Filetto {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn spawn(&self, line: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_filetto"));
        command.args(line.split(' ')).env("FILETTO_HOME", self.0.path()).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn feed(&self, line: &str, input: &[u8]) -> Run {
        let mut child = self.spawn(line);
        child.stdin.take().unwrap().write_all(input).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    fn text(&self, line: &str) -> String {
        let run = self.feed(line, b"");
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{line}");
        run.out
    }

    #[track_caller]
    fn json(&self, line: &str) -> Vec<Value> {
        objects(&self.text(&format!("{line} --json")))
    }
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The values of some fields, as an array.
fn fields(object: &Value, names: &str) -> Value {
    names.split(' ').map(|name| object.get(name).unwrap_or_else(|| panic!("no {name} in {object}")).clone()).collect()
}

#[test]
fn analyze_gives_results_distances_and_scores() {
    for (position, expected) in [
        ("spacca start --no-book --time 60000", json!(["win", 6, true, 120])),
        ("spacca d4 --time 60000", json!(["loss", 5, true, 120])),
        ("spacca --board 4x4 --line 4", json!(["draw", null, false, 0])),
        ("spacca --board 8x8 --line 5 --time 1", json!(["unknown", null, false, 0])),
        ("tris 0 3 1 4 2", json!(["loss", 0, true, 120])),
        ("tris 0 1 3 4 8 --player perfect", json!(["win", 1, true, -120])),
        ("tris 4 --player rules", json!(["unknown", null, false, 0])),
        ("tris --position x../.o./... 1", json!(["draw", null, false, 0])),
        ("tris xx./oo./... o", json!(["win", 1, true, -120])),
        ("spacca --position ...../.oo../x...x --line 4", json!(["win", 2, true, 120])),
        ("stars --board 4x4", json!(["loss", null, false, -120])),
        ("stars --board 5x5 --time 60000", json!(["win", 29, true, 120])),
        ("stars", json!(["win", 11, true, 120])),
        ("stars 4 1 3 5 7", json!(["loss", null, false, -120])),
    ] {
        let answer = &Filetto::new().json(&format!("analyze {position}"))[0];
        assert_eq!(fields(answer, "result distance exact score"), expected, "{position}");
        assert_eq!(answer["proved_ms"].is_null(), answer["result"] == "unknown");
        assert_eq!(fields(answer, "move moves line reason depth nodes ms")[0], answer["line"][0]);
    }
    assert!(Filetto::new().text("analyze spacca c4 a1 d4 g1").contains("Balls win in 2, proved"));
}

#[test]
fn a_batch_answers_every_line_and_marks_the_bad_ones() {
    let input = [b"\xef\xbb\xbf# mine\r\n\r\n1. 4, 0\r\n4 4\n\xff\n".as_slice(), &[b'4'; 70_000], b"\nstart"].concat();
    let run = Filetto::new().feed("analyze tris - --json", &input);
    let answers = objects(&run.out);
    assert_eq!((run.status, answers.len()), (2, 5));
    assert_eq!([&answers[0]["moves"], &answers[4]["moves"]], [&json!(["4", "0"]), &json!([])]);
    assert_eq!(answers[1], json!({ "error": "line 4: move 2 (\"4\"): that cell is taken" }));
    assert!(answers[3]["error"].as_str().unwrap().contains("64 KiB"));
}

#[test]
fn a_long_batch_is_read_whichever_way_its_lines_end() {
    for end in ["\n", "\r\n", "\r"] {
        let input = format!("# a comment{end}").repeat(8_000) + "4 0" + end + "9";
        let answers = objects(&Filetto::new().feed("analyze tris - --json", input.as_bytes()).out);
        assert_eq!((answers.len(), &answers[0]["result"]), (2, &json!("draw")));
        assert!(answers[1]["error"].as_str().unwrap().starts_with("line 8002:"), "{answers:?}");
    }
}

#[test]
fn a_batch_answers_line_by_line_and_ends_quietly_on_a_closed_pipe() {
    let filetto = Filetto::new();
    let mut child = filetto.spawn("analyze tris - --json");
    let (mut input, mut answer) = (child.stdin.take().unwrap(), String::new());
    writeln!(input, "4").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    while writeln!(input, "4").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(answer.contains("draw") && output.status.success() && output.stderr.is_empty());
}

#[test]
fn bad_arguments_are_named_on_standard_error_with_status_2() {
    for (line, message) in [
        ("analyze spacca d4 d4", "move 2 (\"d4\"): that cell is taken"),
        ("play tris --moves 9", "off the board"),
        ("review stars 0", "no star there"),
        ("analyze spacca --board 9x9", "at most 64 cells"),
        ("facts spacca --line 7", "a line of 3 to 6"),
        ("analyze tris --board 4x4", "--board is only for stars, spacca and forza"),
        ("analyze tris --player classic", "does not play tris"),
        ("match spacca --first human --second casual", "needs a computer player"),
        ("puzzle spacca --distance 8 --json", "from 2 to 7"),
        ("analyze tris --position xxx/ooo/...", "both sides have already won"),
        ("review spacca --position ..../.../....", "ragged"),
        ("play stars --position .../.o./...", "not a sign"),
        ("analyze stars --board 4x4 --position .../.*./...", "the diagram is 3x3"),
        ("play stars --board 4x4 --par 13", "from 1 to 12"),
        ("play tris --par 3", "only for stars"),
        ("match tris --position xxx/oo./... --first rules --second rules", "already over"),
        ("analyze tris --position x../.o./... xx./oo./...", "differs from --position"),
        ("fair-starts tris", "no start called"),
        ("export 1", "no stored game 1"),
        ("import \x1b[2Jgone", "gone"),
        ("analyze \x1b]0;title\x07", "invalid value"),
    ] {
        let run = Filetto::new().feed(line, b"");
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(message), "{line}: {}", run.err);
        assert!(!run.err.contains(['\x1b', '\x07']));
    }
}

#[test]
fn facts_come_as_text_and_as_json() {
    let filetto = Filetto::new();
    assert!(
        filetto.text("facts stars").contains("11 shots, in 960 ways") && filetto.text("facts tris").contains("255,168")
    );
    assert_eq!(fields(&filetto.json("facts tris")[0], "positions games"), json!([5478, 255_168]));
    let small = &filetto.json("facts spacca --board 4x3 --line 3")[0];
    assert_eq!((&small["result"], small["openings"].as_array().unwrap().len()), (&json!("win"), 12));
}

#[test]
fn a_seed_repeats_a_match_whose_games_differ() {
    let play = || Filetto::new().json("match spacca --first casual --second beginner --games 4 --start fair --seed 7");
    let games = play();
    assert_eq!((games.len(), &games), (4, &play()));
    assert_ne!(games[0]["moves"], games[1]["moves"]);
    assert_eq!(Filetto::new().json("match tris --first rules --second perfect --games 1")[0]["winner"], "draw");
}

#[test]
fn a_puzzle_is_what_analyze_says_it_is() {
    let filetto = Filetto::new();
    let puzzle = &filetto.json("puzzle spacca --distance 4 --seed 1")[0];
    let moves: Vec<_> = puzzle["moves"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();
    let answer = &filetto.json(&format!("analyze spacca --time 60000 {}", moves.join(" ")))[0];
    assert_eq!(fields(answer, "result distance"), json!(["win", puzzle["distance"]]));
    assert!(puzzle["solutions"].as_array().unwrap().contains(&answer["move"]));
}

#[test]
fn review_judges_each_move() {
    let moves = Filetto::new().json("review tris 4 0 8 1 2 5 6");
    assert_eq!(fields(&moves[0], "move verdict better"), json!(["4", "best", null]));
    assert_eq!(fields(&moves[3], "move verdict better"), json!(["1", "blunder", "2"]));
}

#[test]
fn a_version_1_database_opens_whole_and_survives_export_and_import() {
    let (old, new) = (Filetto::new(), Filetto::new());
    std::fs::write(old.0.path().join("filetto.db"), include_bytes!("data/filetto-v1.db")).unwrap();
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
    assert_eq!(exported, include_str!("data/games-v1.txt"));
    assert_eq!(new.feed("import -", exported.as_bytes()).status, 0);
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
fn shell_support_is_printed() {
    let filetto = Filetto::new();
    assert!(filetto.text("--version").starts_with("filetto 0.") && filetto.text("--help").contains("Examples:"));
    assert!(filetto.text("completions bash").contains("analyze") && filetto.text("man").contains(".TH filetto 1"));
}

#[test]
fn a_batch_line_may_start_with_a_diagram_of_any_size() {
    let answers = objects(&Filetto::new().feed("analyze stars - --json", b"*.**/.*.*/*..*\n.*./.*./*.* 1\n").out);
    assert_eq!(fields(&answers[1], "position moves distance"), json!([".*./.*./*.*", ["1"], 1]));
    assert_eq!(answers[0]["position"], "*.**/.*.*/*..*");
}

#[test]
fn version_2_files_open_whole_and_a_diagram_is_never_an_unassisted_win() {
    let (old, new) = (Filetto::new(), Filetto::new());
    std::fs::write(old.0.path().join("filetto.db"), include_bytes!("data/filetto-v2.db")).unwrap();
    let exported = ["1", "2", "3", "4", "5"].map(|id| old.text(&format!("export {id}"))).join("\n");
    assert_eq!(exported, include_str!("data/games-v2.txt"));
    assert_eq!(new.feed("import -", exported.replace("assisted: yes\n", "").as_bytes()).status, 0);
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
    std::fs::write(&path, include_bytes!("data/filetto-v1.db")).unwrap();
    let copies = "INSERT INTO games SELECT NULL, game, board, first, second, moves, preset, seed, assisted, resigned,
                  started, written, status, opponent, watched, length FROM games;";
    rusqlite::Connection::open(&path).unwrap().execute_batch(&copies.repeat(9)).unwrap();
    let (old_file, old_games) = (std::fs::read(&path).unwrap(), filetto.text("history --json"));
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
fn trace_gives_the_textbook_counts_and_says_when_it_did_not_finish() {
    let filetto = Filetto::new();
    let run = |line: &str| filetto.json(&format!("trace {line}")).remove(0);
    let names = "method value move nodes leaves finished";
    assert_eq!(
        fields(&run("tris --method minimax --time 60000"), names),
        json!(["minimax", 0, "0", 549_946, 255_168, true])
    );
    assert_eq!(fields(&run("tris --method alphabeta"), names), json!(["alphabeta", 0, "0", 18_297, 7_330, true]));
    assert_eq!(
        fields(&run("spacca --method minimax --depth 2"), "nodes leaves cutoffs"),
        json!([1 + 49 + 2_352, 2_352, 0])
    );
    assert_eq!(fields(&run("spacca c4 a1 d4 --method prover"), "value leaves")[1], json!(null));
    assert_eq!(fields(&run("spacca --method minimax --depth 9 --time 20"), "value finished"), json!([null, false]));
    assert!(filetto.feed("trace spacca --depth 20 --time 20", b"").err.contains("did not finish"));
}

#[test]
fn analyze_and_match_count_their_nodes() {
    let filetto = Filetto::new();
    let answer = &filetto.json("analyze spacca d4 --player casual")[0];
    assert_eq!((fields(answer, "depth nodes"), answer["candidates"].as_array().unwrap().len()), (json!([1, 49]), 48));
    let game = &filetto.json("match spacca --first casual --second beginner --games 1 --start fair --seed 7")[0];
    assert!(
        fields(game, "preset first_nodes second_nodes")
            .as_array()
            .unwrap()
            .iter()
            .all(|count| count.as_u64() >= Some(2))
    );
}

#[test]
fn utf_16_and_stray_bytes_are_read_and_a_dated_game_is_stored_once() {
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let (filetto, game) = (Filetto::new(), "# così\r\ngame: tris\r\ndate: 25 Dec 2026\r\nmoves: 4 0\r\n");
    assert_eq!(filetto.feed("import -", &utf16(game)).out, "Stored as game 1.\n");
    let windows_1252: Vec<u8> = format!("{game}game: tris\n4 0").chars().map(|letter| letter as u8).collect();
    assert_eq!(filetto.feed("import -", &windows_1252).out, "Stored as game 2.\nSkipped 1 game, already stored.\n");
    let answers = objects(&filetto.feed("analyze tris - --json", &utf16("4 0\r\n8\r\n")).out);
    assert_eq!([&answers[0]["moves"], &answers[1]["moves"]], [&json!(["4", "0"]), &json!(["8"])]);
}

#[test]
fn a_doubtful_list_is_read_with_a_warning_and_a_board_without_fair_starts_says_so() {
    let run = Filetto::new().feed("analyze spacca 4,5 3,2 --json --time 1", b"");
    assert!(run.status == 0 && run.err.contains("read as two moves, d1 and e1"), "{}", run.err);
    assert!(Filetto::new().feed("fair-starts --board 7x7 --line 3", b"").err.contains("there can be none"));
}

#[test]
fn the_daily_puzzle_is_that_of_the_players_own_day() {
    let seed = |zone| {
        let output = Command::new(env!("CARGO_BIN_EXE_filetto"))
            .args(["puzzle", "tris", "--daily", "--json"])
            .env("TZ", zone)
            .output();
        objects(&String::from_utf8(output.unwrap().stdout).unwrap())[0]["seed"].as_u64()
    };
    // These two are always at least a day apart.
    assert!(seed("WEST12") < seed("EAST-14"));
}

#[test]
fn whichever_byte_is_damaged_every_command_ends_and_the_original_is_kept() {
    use rand::{RngExt, SeedableRng};

    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1976);
    let mut set_aside = 0;
    for whole in [include_bytes!("data/filetto-v1.db").as_slice(), include_bytes!("data/filetto-v2.db")] {
        // Most of a small file is empty room, in which damage does nothing.
        let used: Vec<usize> = (0..whole.len()).filter(|&place| whole[place] != 0).collect();
        for _ in 0..60 {
            let (filetto, mut damaged) = (Filetto::new(), whole.to_vec());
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
fn why_gives_the_line_and_every_defence_once() {
    let why = &Filetto::new().json("why spacca c2 d2 e1 d3 d1 f1 c4 c3 b3")[0];
    assert_eq!(fields(&why["line"][0], "move forced"), json!(["a4", true]));
    assert_eq!(why["result"], "loss");
    let groups = why["defences"].as_array().unwrap();
    assert_eq!(groups[0]["distance"], why["distance"]);
    assert_eq!(fields(&groups[1], "answer distance"), json!(["a4", 1]));
    assert_eq!(groups.iter().map(|group| group["moves"].as_array().unwrap().len()).sum::<usize>(), 40);
}

#[test]
fn a_puzzle_has_the_motif_that_was_asked_for_and_a_rating() {
    let filetto = Filetto::new();
    for motif in ["occhiello", "angoletto", "ics", "chain", "quiet", "defend"] {
        let puzzle = &filetto.json(&format!("puzzle spacca --motif {motif} --seed 3"))[0];
        assert!(puzzle["motif"] == motif && puzzle["rating"].as_i64() > Some(900), "{puzzle}");
    }
    assert!(filetto.feed("puzzle tris --motif ics --json", b"").err.contains("choose from fork"));
}

#[test]
fn the_puzzles_of_a_version_1_database_count_in_progress() {
    let filetto = Filetto::new();
    assert_eq!(filetto.json("progress")[0]["puzzles_solved"], 0);
    let path = filetto.0.path().join("filetto.db");
    std::fs::write(&path, include_bytes!("data/filetto-v1.db")).unwrap();
    let sql = "DELETE FROM puzzles; INSERT INTO puzzles (puzzle, day, solved, clean) VALUES ('a', '2026-01-01', 1, 1)";
    rusqlite::Connection::open(path).unwrap().execute_batch(sql).unwrap();
    let figures = || fields(&filetto.json("progress")[0], "puzzles_solved puzzle_streak best_daily_streak");
    assert_eq!(figures(), json!([1, 1, 1]));
    filetto.feed("import -", b"game: tris\n4");
    assert_eq!(figures(), json!([1, 1, 1]));
}

#[test]
fn forza_takes_columns_either_way_and_says_when_it_used_its_book() {
    let filetto = Filetto::new();
    let answer = |line: &str| fields(&filetto.json(&format!("analyze forza {line}"))[0], "result distance move book");
    assert_eq!(answer("start"), json!(["win", 21, "4", true]));
    assert_eq!(answer("4453"), answer("4 4 5 3"));
    assert_eq!(answer("start --no-book --time 20")[0], "unknown");
    assert_eq!(answer("444444323333"), json!(["win", 2, "6", false]));
    let positions = &filetto.json("facts forza")[0]["positions"];
    assert_eq!(positions, &json!([1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]));

    assert_eq!(filetto.feed("import -", b"game: forza\nmoves: 4455 667\n").status, 0);
    assert_eq!(fields(&filetto.json("history")[0], "game winner"), json!(["forza", "first"]));
    assert_eq!(filetto.feed("import -", b"4455\ngame: forza\nmoves: 4\n").status, 2);
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_search_with_what_it_has() {
    use std::os::unix::process::ExitStatusExt;
    let filetto = Filetto::new();
    let mut child = filetto.spawn("analyze spacca - --board 8x8 --line 5 --time 600000 --threads 1 --json");
    // The answer to the first line shows that it is ready for the signal, and the second is long.
    writeln!(child.stdin.as_mut().unwrap(), "a1 a8 b1 b8 c1 c8 d1 h4\nstart").unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(answers.next().unwrap().contains("\"win\""));
    std::thread::sleep(std::time::Duration::from_millis(200));
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    assert_eq!(objects(&answers.next().unwrap())[0]["result"], "unknown");
    assert_eq!(child.wait().unwrap().signal(), Some(2));
}

#[test]
fn the_manual_is_one_page_with_every_option_and_bash_knows_the_levels_and_themes() {
    let filetto = Filetto::new();
    let page = filetto.text("man");
    assert!(page.contains("\\-\\-no\\-book") && page.contains(".SS fair\\-starts") && !page.contains("play(1)"));
    let script = filetto.text("completions bash");
    let offer =
        |option: &str| script.split(&format!(" {option})")).nth(1).unwrap().split(";;").next().unwrap().to_owned();
    assert!(offer("--second").contains("classic") && offer("--theme").contains("colorblind"));
    assert!(!offer("--board").contains("compgen -f") && offer("--log-file").contains("compgen -f"));
}
