//! How soon the coach answers, from the key or the launch to the words on a pseudo-terminal:
//! `cargo bench --bench coach`.

#[path = "../support/pty.rs"]
#[expect(dead_code, reason = "shared with the terminal tests, which use more of it")]
mod pty;
#[path = "../support/timing.rs"]
mod timing;

use std::process::Command;

use pty::{FILETTO, Pty, command};
use timing::{report, timed};

fn main() {
    let home = tempfile::tempdir().unwrap();
    for start in ["empty", "fair"] {
        for (name, key, answer) in [("hint", "t", "again shows"), ("explanation", "y", "Best play")] {
            let ask = |moves: String| {
                let arguments = ["play", "spacca", "--second", "human", "--moves", &moves];
                let mut pty = Pty::spawn(command(FILETTO, home.path(), &arguments), 100, 40);
                pty.expect("quit");
                timed(|| _ = pty.send(key).expect(answer))
            };
            report(&format!("{name}, {start} start"), positions(start).into_iter().map(ask).collect());
        }
    }
    let wins = ["--distance 2", "--distance 4", "--distance 7"];
    let motifs = ["occhiello", "angoletto", "ics", "chain", "quiet", "defend"].map(|motif| format!("--motif {motif}"));
    for kind in wins.into_iter().chain(motifs.iter().map(String::as_str)) {
        let make = |seed| timed(|| drop(output(&format!("puzzle spacca {kind} --seed {seed} --json"))));
        report(&format!("puzzle {kind}"), (0..60).map(make).collect());
    }
}

fn output(line: &str) -> String {
    let output = Command::new(FILETTO).args(line.split(' ')).output().unwrap();
    assert!(output.status.success(), "{line}");
    String::from_utf8(output.stdout).unwrap()
}

/// The first twelve positions of ten games between `casual` players.
fn positions(start: &str) -> Vec<String> {
    let games = output(&format!("match spacca --first casual --second casual --start {start} --seed 1 --json"));
    let of_game = |line: &str| {
        let game: serde_json::Value = serde_json::from_str(line).unwrap();
        let moves: Vec<_> = game["moves"].as_array().unwrap().iter().filter_map(|name| name.as_str()).collect();
        let counts = (game["preset"].as_u64().unwrap() as usize..moves.len()).take(12);
        counts.map(|count| format!("start {}", moves[..count].join(" "))).collect::<Vec<_>>()
    };
    games.lines().flat_map(of_game).collect()
}
