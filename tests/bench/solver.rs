//! The Spacca solver on 600 solved positions, beside Debian's `fairy-stockfish` if that is installed:
//! `cargo bench --bench solver`. Each program gets one thread, and starts every position with an empty table.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use serde_json::Value;

const OUR_MILLISECONDS: &str = "100";
const PEERS_MILLISECONDS: u32 = 1_000;
/// A shorter time of the peer's is mostly that of talking to it, and one of ours is below what `analyze` can tell.
const PEERS_SHORTEST: f64 = 10.0;
const OUR_SHORTEST: f64 = 0.01;

struct Row {
    moves: &'static str,
    result: &'static str,
    distance: Option<u64>,
}

fn main() {
    let row = |line: &'static str| {
        let fields: Vec<_> = line.split('\t').collect();
        Row { moves: fields[0], result: fields[1], distance: fields[2].parse().ok() }
    };
    let rows: Vec<Row> =
        include_str!("../data/solved.tsv").lines().filter(|line| !line.starts_with('#')).map(row).collect();
    let answers = ask_filetto(&rows);
    let count =
        |test: fn(&Row, &Value) -> bool| rows.iter().zip(&answers).filter(|(row, answer)| test(row, answer)).count();
    let wrong = count(|row, answer| {
        let is_another = |distance| answer["exact"] == true && answer["distance"] != distance;
        answer["result"] != "unknown" && (answer["result"] != row.result || row.distance.is_some_and(is_another))
    });
    let mut times: Vec<f64> = answers.iter().filter_map(|answer| answer["proved_ms"].as_f64()).collect();
    times.sort_by(f64::total_cmp);
    println!("{} positions, {wrong} wrong", rows.len());
    println!("{} proved: median {} ms, slowest {} ms", times.len(), times[times.len() / 2], times[times.len() - 1]);
    let exact = count(|row, answer| row.distance.is_some() && answer["exact"] == true);
    println!("{exact} of {} known distances exact in {OUR_MILLISECONDS} ms", count(|row, _| row.distance.is_some()));

    let Some(mut peer) = Peer::start() else { return println!("To compare, install Debian's fairy-stockfish.") };
    // It searches for a mate, and has no way to announce a draw.
    let decided = rows.iter().zip(&answers).filter(|(row, _)| row.result != "draw");
    let both: Vec<[f64; 2]> =
        decided.filter_map(|(row, answer)| Some([peer.time_to_prove(row)?, answer["proved_ms"].as_f64()?])).collect();
    let timed = both.iter().filter(|[peers, _]| *peers >= PEERS_SHORTEST);
    let logarithms: Vec<f64> = timed.map(|[peers, ours]| (peers / ours.max(OUR_SHORTEST)).ln()).collect();
    let ratio = (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp();
    println!("Fairy-Stockfish proves {} in {PEERS_MILLISECONDS} ms", both.len());
    println!(
        "On the {} that take it {PEERS_SHORTEST} ms or more, Filetto is {ratio:.0} times as fast",
        logarithms.len()
    );
    peer.say("quit");
    peer.process.wait().unwrap();
}

fn ask_filetto(rows: &[Row]) -> Vec<Value> {
    let mut input = tempfile::NamedTempFile::new().unwrap();
    for row in rows {
        writeln!(input, "{}", row.moves).unwrap();
    }
    let output = Command::new(env!("CARGO_BIN_EXE_filetto"))
        .args(["analyze", "spacca", "-", "--json", "--threads", "1", "--time", OUR_MILLISECONDS])
        .stdin(input.reopen().unwrap())
        .output()
        .unwrap();
    assert!(output.status.success());
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

struct Peer {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Peer {
    fn start() -> Option<Self> {
        let spawn = |path| Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok();
        let mut process = ["fairy-stockfish", "/usr/games/fairy-stockfish"].into_iter().find_map(spawn)?;
        let mut peer = Self { output: BufReader::new(process.stdout.take()?).lines(), process };
        // Spacca, told as a kind of chess: pieces that cannot move are dropped from the hand.
        let mut rules = tempfile::NamedTempFile::new().unwrap();
        let hands = "P".repeat(25) + &"p".repeat(24);
        writeln!(rules, "[spacca]\nmaxFile = 7\nmaxRank = 7\nconnectN = 4\nimmobile = p\npieceDrops = true").unwrap();
        writeln!(rules, "startFen = 7/7/7/7/7/7/7[{hands}] w - - 0 1\nstalemateValue = draw\nnMoveRule = 0").unwrap();
        writeln!(rules, "castling = false\ndoubleStep = false\nimmobilityIllegal = false").unwrap();
        peer.say("uci");
        for (name, value) in [("VariantPath", rules.path().to_str()?), ("UCI_Variant", "spacca"), ("Hash", "64")] {
            peer.say(&format!("setoption name {name} value {value}"));
        }
        peer.wait_until_ready();
        Some(peer)
    }

    fn say(&mut self, line: &str) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    fn wait_until_ready(&mut self) {
        self.say("isready");
        self.output.find(|line| line.as_ref().unwrap() == "readyok").unwrap().unwrap();
    }

    /// The milliseconds until it first announces a mate for the right side.
    fn time_to_prove(&mut self, row: &Row) -> Option<f64> {
        let drops: String = row.moves.split(' ').map(|cell| format!(" P@{cell}")).collect();
        self.say(&format!("ucinewgame\nposition startpos moves{drops}"));
        self.wait_until_ready();
        let started = Instant::now();
        let mut time = None;
        self.say(&format!("go movetime {PEERS_MILLISECONDS}"));
        while let Some(line) = self.output.next().map(Result::unwrap).filter(|line| !line.starts_with("bestmove")) {
            let mate =
                line.split_once("score mate ").map(|(_, moves)| if moves.starts_with('-') { "loss" } else { "win" });
            if time.is_none() && mate == Some(row.result) {
                time = Some(started.elapsed().as_secs_f64() * 1e3);
                self.say("stop");
            }
        }
        time
    }
}
