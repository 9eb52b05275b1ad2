//! How the arcade feels, measured on a pseudo-terminal: `cargo bench --bench feel`.
//!
//! `gomoku`, from Debian's bsdgames, is measured beside it if it is installed. The figures come from Linux's /proc.

#[path = "../support/pty.rs"]
#[expect(dead_code, reason = "shared with the terminal tests, which use more of it")]
mod pty;
#[path = "../support/timing.rs"]
mod timing;

use std::path::Path;
use std::time::{Duration, Instant};

use pty::{FILETTO, Pty, command};
use timing::{report, timed};

const GOMOKU: &str = "/usr/games/gomoku";
const RUNS: usize = 41;
const KEYS: usize = 300;

fn main() {
    let homes = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let [empty, few, full] = homes.each_ref().map(|home| home.path());
    store_games(few, 4);
    store_games(full, 100_000);

    // The programs take turns, so that a noisy moment falls on all alike.
    let starts = [
        ("filetto, no games", FILETTO, empty, "quit"),
        ("filetto, 4 games", FILETTO, few, "quit"),
        ("filetto, 100,000 games", FILETTO, full, "quit"),
        ("gomoku", GOMOKU, empty, "black or white"),
    ];
    let starts: Vec<_> = starts.into_iter().filter(|(_, program, ..)| Path::new(program).exists()).collect();
    let mut times = vec![Vec::new(); starts.len()];
    for _ in 0..RUNS {
        for ((_, program, home, text), times) in starts.iter().zip(&mut times) {
            let started = Instant::now();
            let mut pty = Pty::spawn(command(program, home, &[]), 80, 24);
            pty.expect(text);
            times.push(started.elapsed());
        }
    }
    for ((name, ..), times) in starts.iter().zip(times) {
        report(&format!("first frame, {name}"), times);
    }

    let records = (0..RUNS).map(|_| {
        let mut pty = Pty::spawn(command(FILETTO, full, &[]), 80, 24);
        pty.expect("Continue").send("6").expect("Past games");
        timed(|| {
            pty.send("2").expect("100000").expect("25000");
        })
    });
    report("records screen, 100,000 games", records.collect());

    let endless = [
        "play", "spacca", "--board", "8x8", "--line", "5", "--second", "perfect", "--time", "3600000", "--moves",
        "a1 h8 e5",
    ];
    report(
        "key to frame at 200x60, idle",
        key_to_frame(empty, &["play", "spacca", "--moves", "d4 c3 e5 f6 a1 g7", "--second", "human"], "to move"),
    );
    report("key to frame at 200x60, engine on every core", key_to_frame(empty, &endless, "Nodes"));

    let analysis = ["explore", "spacca", "--board", "8x8", "--line", "5", "--time", "3600000"];
    report("key to frame at 200x60, analysis on every core", key_to_frame(empty, &analysis, "Nodes"));

    let gomoku = ["play", "gomoku", "--second", "master", "--time", "3600000", "--moves", "g10 e7 d6"];
    report("help to frame at 200x60, Gomoku on every core", help_to_frame(empty, &gomoku));
    let hurry = |_| {
        let mut pty = Pty::spawn(command(FILETTO, empty, &gomoku), 80, 24);
        pty.expect("Nodes");
        std::thread::sleep(Duration::from_millis(300));
        timed(|| _ = pty.send("m").expect("Your move"))
    };
    report("m to Gomoku's move", (0..RUNS).map(hurry).collect());
    report("a move to the other screen, over loopback", move_to_the_other_screen());

    let mut pty = Pty::spawn(command(FILETTO, full, &[]), 80, 24);
    let process = format!("/proc/{}", pty.expect("quit").child.process_id().unwrap());
    std::thread::sleep(Duration::from_millis(500));
    let before = switches(&process);
    std::thread::sleep(Duration::from_secs(5));
    println!("{:<48}{}", "wake-ups in 5 s at the menu", switches(&process) - before);
    println!("{:<48}{:.1} MB", "resident at the menu", status(Path::new(&process), "VmRSS") as f64 / 1024.0);
}

fn store_games(home: &Path, count: usize) {
    let games = [
        "game: tris\nsecond: script\n4 0 8 1 2 5 6\n",
        "game: stars\n4 1 0 2 7 6 4 1 8 7 4\n",
        "game: spacca\nsecond: classic\nd4 c3 e5 f6 a1 g7 b2 c4 c5 d5 e6 b3 a2 d3 e3 a3\n",
        "game: spacca\nsecond: expert\nd4 c3\n",
    ];
    std::fs::write(home.join("games.txt"), games.concat().repeat(count / games.len())).unwrap();
    let import = std::process::Command::new(FILETTO)
        .env("FILETTO_HOME", home)
        .arg("import")
        .arg(home.join("games.txt"))
        .output();
    assert!(import.unwrap().status.success());
}

/// From a cursor key being written until the cursor has moved on the screen.
fn key_to_frame(home: &Path, arguments: &[&str], ready: &str) -> Vec<Duration> {
    let mut command = command(FILETTO, home, arguments);
    command.env("COLORTERM", "truecolor");
    let mut pty = Pty::spawn(command, 200, 60);
    pty.expect(ready).expect("quit");
    let press = |key| {
        std::thread::sleep(Duration::from_millis(7));
        let seen = pty.sent.len();
        // The lower right corner is the last part of the cursor to be drawn.
        let end = "┛";
        let has_moved = |pty: &Pty| pty.sent[seen..].windows(end.len()).any(|bytes| bytes == end.as_bytes());
        timed(|| assert!(pty.send(key).read_until(has_moved)))
    };
    ["h", "l"].into_iter().cycle().take(KEYS).map(press).collect()
}

/// The same for the key that opens the help, since a large Gomoku board's cursor is only a colour.
fn help_to_frame(home: &Path, arguments: &[&str]) -> Vec<Duration> {
    let mut pty = Pty::spawn(command(FILETTO, home, arguments), 200, 60);
    pty.expect("Nodes");
    let open_and_close = |_| {
        std::thread::sleep(Duration::from_millis(7));
        let time = timed(|| _ = pty.send("?").expect("Rules and keys"));
        assert!(pty.send("?").read_until(|pty| !pty.parser.screen().contents().contains("Rules and keys")));
        time
    };
    (0..KEYS).map(open_and_close).collect()
}

/// From the key on one terminal until the other says that it is to move.
fn move_to_the_other_screen() -> Vec<Duration> {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let open = |n: usize, arguments: &[&str]| Pty::spawn(command(FILETTO, homes[n].path(), arguments), 80, 24);
    let mut host = open(0, &["host", "tris", "--listen", "127.0.0.1:0", "--games", "100", "--clock", "3+2"]);
    let guest = open(1, &["join", &host.invitation()]);
    let mut players = [host, guest];
    let mut times = Vec::new();
    for _ in 0..25 {
        for key in ["0", "3", "1", "4"] {
            let [mover, other] = &mut players;
            mover.expect("Your move");
            std::thread::sleep(Duration::from_millis(30));
            times.push(timed(|| _ = (mover.send(key), other.expect("Your move"))));
            mover.expect("to move");
            players.reverse();
        }
        players[0].send("2");
        for player in &mut players {
            let _ = player.expect("Next game").send("n");
        }
        players.reverse();
    }
    times
}

fn status(task: &Path, field: &str) -> u64 {
    let text = std::fs::read_to_string(task.join("status")).unwrap();
    text.lines()
        .filter(|line| line.contains(field))
        .map(|line| line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap())
        .sum()
}

fn switches(process: &str) -> u64 {
    std::fs::read_dir(format!("{process}/task"))
        .unwrap()
        .map(|task| status(&task.unwrap().path(), "ctxt_switches"))
        .sum()
}
