//! What a bot's move costs Filetto, and whether Filetto is ever late as a bot: `cargo bench --bench bots`.

#[path = "../support/timing.rs"]
mod timing;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use timing::{report, timed};

const FILETTO: &str = env!("CARGO_BIN_EXE_filetto");
const ALLOWANCE: Duration = Duration::from_millis(100);

fn main() {
    for game in ["spacca", "gomoku"] {
        let bots = ["a", "b"].map(|name| format!("--bot={name}='{FILETTO}' ugi {game} --player random"));
        let line = format!("tournament {game} bot:a bot:b --games 500 --concurrency 1 --json");
        let mut output = Vec::new();
        let time = timed(|| output = Command::new(FILETTO).args(line.split(' ')).args(&bots).output().unwrap().stdout);
        let games = serde_json::Deserializer::from_slice(&output).into_iter::<serde_json::Value>();
        let moves: usize = games.map(|game| game.unwrap()["moves"].as_array().map_or(0, Vec::len)).sum();
        println!("{game}: {:.3} ms a move, the bots' own work included", time.as_secs_f64() * 1e3 / moves as f64);
    }
    let times = moves_as_a_bot(1000);
    println!("{} of {} moves were late", times.iter().filter(|&&time| time > ALLOWANCE).count(), times.len());
    report("a move of Gomoku in 100 ms", times);
}

/// It plays both sides.
fn moves_as_a_bot(count: usize) -> Vec<Duration> {
    let mut bot =
        Command::new(FILETTO).args(["ugi", "gomoku"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = bot.stdin.take().unwrap();
    let mut output = BufReader::new(bot.stdout.take().unwrap()).lines();
    let mut ask = |request: String, answer: &str| {
        input.write_all(request.as_bytes()).unwrap();
        output.find_map(|line| Some(line.unwrap().strip_prefix(answer)?.to_owned())).unwrap()
    };
    ask("isready\n".to_owned(), "readyok");
    let mut moves = String::new();
    let mut times = Vec::new();
    while times.len() < count {
        let request = format!("position startpos moves c3 e6 c9{moves}\ngo movetime {}\n", ALLOWANCE.as_millis());
        times.push(timed(|| moves += &ask(request, "bestmove")));
        if moves.ends_with("none") {
            moves.clear();
            times.pop();
        }
    }
    bot.kill().and_then(|()| bot.wait()).unwrap();
    times
}
