//! Other programs as players, sound and faulty.

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use super::*;

impl Filetto {
    fn script(&self, name: &str, text: &str) -> &Self {
        let path = self.0.path().join(name);
        // Written by another process, so that no thread of this one holds it open while it is run.
        Command::new("sh")
            .args(["-c", "printf '#!/bin/sh\\n%s\\n' \"$1\" > \"$0\""])
            .arg(&path)
            .arg(text)
            .status()
            .unwrap();
        std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
        self
    }

    /// A UGI bot that does something when it is to move.
    fn bot(&self, name: &str, on_go: &str) -> &Self {
        let answers = format!("ugi) echo ugiok;; isready) echo readyok;; go) {on_go};;");
        self.script(name, &format!("while read word rest; do case $word in {answers} esac; done"))
    }
}

#[test]
fn each_kind_of_fault_forfeits_only_its_game_and_says_why() {
    for (on_go, ended, cause) in [
        ("printf 'Key\\033[2JError\\377\\n' >&2; exit 3", "crash", "Key [2JError"),
        ("sleep 60", "time", "gave no move within 260 ms"),
        ("yes chatter", "time", "chatter"),
        ("tr '\\0' x < /dev/zero", "time", "gave no move"),
        ("echo bestmove z9", "illegal", "z9"),
        ("exec >&-; sleep 60", "crash", "closed its output"),
    ] {
        let filetto = Filetto::new();
        let line = "match tris --bot b=./b --first bot:b --second random --games 2 --time 10 --json";
        let run = filetto.bot("b", &format!("echo >> turns; {on_go}")).feed(line, b"");
        let games: Vec<_> = objects(&run.out).iter().map(|game| fields(game, "winner ended")).collect();
        assert_eq!((run.status, games), (0, vec![json!(["second", ended]); 2]), "{on_go}");
        assert!(run.err.contains(cause) && !run.err.contains('\x1b'), "{}", run.err);
    }
}

#[test]
fn a_bot_that_cannot_start_is_an_error_before_any_game() {
    let filetto = Filetto::new();
    filetto.script("b", "echo SyntaxError >&2; exit 1").script("pbrain-b", "");
    for (bot, cause) in [
        ("b=./none", "could not be run"),
        ("b=./b", "SyntaxError"),
        ("c=./b", "no bot called b"),
        ("b=./pbrain-b", "has no tris"),
    ] {
        let run = filetto.feed(&format!("match tris --first random --second bot:b --json --bot {bot}"), b"");
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_slow_start_is_charged_to_no_move_and_a_claim_is_no_proof() {
    let filetto = Filetto::new();
    filetto
        .bot("quick", "echo info depth 3 nodes 42 score mate 1 pv 4 0; echo bestmove 4")
        .script("slow", "sleep 0.4; exec ./quick");
    let answer = filetto.json("analyze tris --bot b=./slow --player bot:b --time 100");
    assert_eq!(fields(&answer[0], "move line depth nodes result"), json!(["4", ["4", "0"], 3, 42, "unknown"]));
}

#[test]
fn filetto_plays_itself_over_both_protocols() {
    let filetto = Filetto::new();
    let program = env!("CARGO_BIN_EXE_filetto");
    let settings = format!(
        "[bots.u]\ncommand = \"'{program}' ugi tris --player random\"\n\
         [bots.g]\ncommand = \"'{program}' gomocup --player beginner\"\nprotocol = 'gomocup'"
    );
    std::fs::write(filetto.0.path().join("config.toml"), settings).unwrap();
    for game in [
        "forza --second random",
        "spacca --board 5x6 --line 3 --second random --clock 1+1",
        "gomoku --second bot:g --rule renju --start swap2 --board 9x9",
        "gomoku --second bot:g --board 9x12 --position ........./........./........./...xo..../....x..../........./........./........./........./........./........./.........",
    ] {
        let games = filetto.json(&format!("match {game} --first bot:u --games 2 --swap --time 2000"));
        assert!(games.len() == 2 && games.iter().all(|game| game["ended"].is_null()), "{game}: {games:?}");
    }
}

#[test]
fn a_stored_game_keeps_a_bots_name_and_starts_nothing() {
    let filetto = Filetto::new();
    filetto.script("b", "touch started").feed("import -", b"game: tris\nfirst: bot:b\nsecond: bot:./b\nmoves: 4");
    assert_eq!(fields(&filetto.json("history --bot b=./b")[0], "first second"), json!(["bot:b", "bot:./b"]));
    assert!(!filetto.0.path().join("started").exists());
}

#[test]
fn nothing_that_a_bot_started_outlives_a_killed_filetto() {
    // `timeout` makes a process group of its own.
    for start in ["exec ./inner", if cfg!(target_os = "linux") { "exec timeout 600 ./inner" } else { "./inner" }] {
        let filetto = Filetto::new();
        let pipe = filetto.0.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let mut child = filetto
            .bot("inner", "sleep 600 > pipe & wait")
            .script("b", start)
            .spawn("match tris --bot b=./b --first bot:b --second random --time 600000");
        // The pipe opens once the grandchild runs, and ends once that has gone.
        let mut held = std::fs::File::open(pipe).unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();
        let (ended, end) = std::sync::mpsc::channel();
        std::thread::spawn(move || ended.send(std::io::copy(&mut held, &mut std::io::sink()).unwrap()));
        assert_eq!(end.recv_timeout(Duration::from_secs(30)), Ok(0), "{start}");
    }
}

#[test]
fn an_engine_that_ignores_swap2_is_not_waited_for_to_the_end_of_its_clock() {
    let filetto = Filetto::new();
    let engine = format!(
        "while read l; do case $l in SWAP2*) read l;; *) echo $l;; esac; done | '{}' gomocup --player beginner",
        env!("CARGO_BIN_EXE_filetto")
    );
    let line = "match gomoku --bot b=./pbrain-b --first bot:b --second random --start swap2 --clock 5+0 --games 1";
    // Had it been waited for, its clock would have run out.
    assert!(filetto.script("pbrain-b", &engine).json(line)[0]["ended"].is_null());
}

#[test]
fn in_a_tournament_a_bot_that_cannot_start_costs_only_its_own_games() {
    let filetto = Filetto::new();
    let run = filetto
        .script("b", "echo SyntaxError >&2; exit 1")
        .feed("tournament tris random rules bot:b --games 2 --json --bot b=./b", b"");
    let lines = objects(&run.out);
    assert!(run.status == 0 && run.err.contains("SyntaxError"), "{}", run.err);
    assert_eq!(lines.iter().filter(|game| game["ended"] == "crash").count(), 4);
    assert_eq!((lines.len(), fields(&lines[6]["standings"][2], "player points")), (7, json!(["bot:b", 0.0])));
}

#[test]
fn a_bot_that_would_play_another_game_is_an_error() {
    let filetto = Filetto::new();
    filetto.bot("b", ":").script("c", "echo option name Rule type combo default freestyle var freestyle; exec ./b");
    for (game, bot, cause) in [
        ("gomoku --rule renju", "b", "no option Rule"),
        ("spacca --line 5", "b", "no option Line"),
        ("gomoku --rule renju", "c", "no Rule renju"),
    ] {
        let run = filetto.feed(&format!("match {game} --first random --second bot:b --bot b=./{bot}"), b"");
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_gomocup_engine_can_refuse_or_suggest_and_has_time_to_end() {
    let filetto = Filetto::new();
    let engine = |on_a_turn: &str| {
        let answers = format!(
            "START) echo OK;; BEGIN|TURN) {on_a_turn};; PLAY) echo $rest;; END) sleep 0.3; touch ended; exit;;"
        );
        filetto.script("pbrain-b", &format!("echo >> starts; cr=$(printf '\\r'); n=0; while read word rest; do case ${{word%$cr}} in {answers} esac; done"));
        filetto.feed(
            "match gomoku --bot b=./pbrain-b --first bot:b --second random --games 1 --seed 1 --time 60000 --json",
            b"",
        )
    };
    let suggesting = engine("echo SUGGEST $n,0; n=$((n + 1))");
    assert_eq!(fields(&objects(&suggesting.out)[0], "winner ended"), json!(["first", null]));
    assert_eq!(std::fs::read_to_string(filetto.0.path().join("starts")).unwrap(), "\n\n", "to try it, and to play");
    assert!(filetto.0.path().join("ended").exists());
    let refusing = engine("echo ERROR out of memory");
    assert!(
        objects(&refusing.out)[0]["ended"] == "crash" && refusing.err.contains("out of memory"),
        "{}",
        refusing.err
    );
}

#[test]
fn a_gomocup_engine_gets_no_command_just_after_its_own_move() {
    let engine = "column=0; moved_at=0
        while read command; do case $command in
            START*) echo OK;;
            BEGIN*|TURN*)
                [ $(($(date +%s%3N) - moved_at)) -lt 15 ] && echo ERROR still searching
                moved_at=$(date +%s%3N); echo $column,0; column=$((column + 1));;
        esac; done";
    let line = "match gomoku --bot b=./pbrain-b --first bot:b --second random --games 1 --seed 1 --time 60000";
    let games = Filetto::new().script("pbrain-b", engine).json(line);
    assert_eq!(fields(&games[0], "winner ended"), json!(["first", null]));
}
