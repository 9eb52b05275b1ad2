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
    gomoku();
    let home = tempfile::tempdir().unwrap();
    for (game, motifs) in [("spacca", "occhiello angoletto ics"), ("forza", "fork stack zugzwang tempo")] {
        for start in ["empty", "fair"] {
            for (name, key, answer) in [("hint", "t", "again shows"), ("explanation", "y", "Best play")] {
                let ask = |moves: String| {
                    let arguments = ["play", game, "--second", "human", "--moves", &moves];
                    let mut pty = Pty::spawn(command(FILETTO, home.path(), &arguments), 100, 40);
                    pty.expect("quit");
                    timed(|| _ = pty.send(key).expect(answer))
                };
                report(&format!("{game} {name}, {start} start"), positions(game, start).into_iter().map(ask).collect());
            }
        }
        let wins = [2, 4, 7].map(|distance| format!("--distance {distance}"));
        let motifs = motifs.split(' ').chain(["chain", "quiet", "defend"]).map(|motif| format!("--motif {motif}"));
        for kind in wins.into_iter().chain(motifs) {
            let make = |seed| timed(|| drop(output(&format!("puzzle {game} {kind} --seed {seed} --json"))));
            report(&format!("{game} puzzle {kind}"), (0..60).map(make).collect());
        }
    }
}

fn gomoku() {
    for kind in ["fours --distance 5", "threes --distance 3", "threes --distance 5", "defend"] {
        let make = |seed| timed(|| drop(output(&format!("puzzle gomoku --motif {kind} --seed {seed} --json"))));
        report(&format!("gomoku puzzle --motif {kind}"), (0..60).map(make).collect());
    }
}

fn output(line: &str) -> String {
    let output = Command::new(FILETTO).args(line.split(' ')).output().unwrap();
    assert!(output.status.success(), "{line}");
    String::from_utf8(output.stdout).unwrap()
}

/// Twelve early positions of ten games between `casual` players.
fn positions(game: &str, start: &str) -> Vec<String> {
    let games = output(&format!("match {game} --first casual --second casual --start {start} --seed 1 --json"));
    // Forza's first ten stones can take longer to prove than a hint has.
    let first = if game == "forza" { 10 } else { 0 };
    let of_game = |line: &str| {
        let game: serde_json::Value = serde_json::from_str(line).unwrap();
        let moves: Vec<_> = game["moves"].as_array().unwrap().iter().filter_map(|name| name.as_str()).collect();
        let counts = (first.max(game["preset"].as_u64().unwrap() as usize)..moves.len()).take(12);
        counts.map(|count| format!("start {}", moves[..count].join(" "))).collect::<Vec<_>>()
    };
    games.lines().flat_map(of_game).collect()
}
