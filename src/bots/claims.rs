//! What a bot says of its search. UGI has words for that, and the Gomocup's engines use nearly the same.

use crate::grid::Move;
use crate::model::Position;
use crate::search::{Analysis, Reason, Score};

/// Scores have no common unit. One of this size fills three quarters of the gauge.
const LARGE_SCORE: f64 = 600.0;
const MOST_MOVES_IN_A_LINE: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Claims {
    depth: usize,
    nodes: u64,
    value: Option<Value>,
    /// The names of the moves that it expects.
    pub line: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Value {
    Points(i32),
    /// Whether the win that it sees is its own.
    Decided(bool),
}

impl Claims {
    /// Takes in a line such as `depth 7 score cp 35 nodes 9000 pv d4 c3`, or `Depth 7-12 | Eval 35 | Node 9K | H8 I9`.
    pub fn read(&mut self, text: &str) {
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split([' ', '|', '=', ':']).filter(|word| !word.is_empty()).collect();
        let is_another_line = words.windows(2).any(|pair| pair[0] == "multipv" && pair[1] != "1");
        if is_another_line || words.first() == Some(&"string") {
            return;
        }
        for pair in words.windows(2) {
            match (pair[0], pair[1]) {
                ("depth" | "dep", word) => {
                    let reached = word.split('-').next().and_then(|depth| depth.parse::<u8>().ok());
                    self.depth = reached.map_or(self.depth, usize::from);
                }
                ("nodes" | "node" | "nd", word) => self.nodes = count(word).unwrap_or(self.nodes),
                ("cp" | "score" | "eval" | "ev", word) => self.value = value(word).or(self.value),
                ("mate", word) => self.value = Some(Value::Decided(!word.starts_with('-'))),
                _ => {}
            }
        }
        let is_a_cell = |word: &&&str| {
            word.starts_with(char::is_alphabetic) && word.get(1..).is_some_and(|row| row.parse::<u8>().is_ok())
        };
        let unlabelled = || words.len() - words.iter().rev().take_while(is_a_cell).count();
        let start = words.iter().position(|&word| word == "pv").map_or_else(unlabelled, |place| place + 1);
        if start < words.len() {
            self.line = words[start..].iter().take(MOST_MOVES_IN_A_LINE).map(|&word| word.to_owned()).collect();
        }
    }

    /// It has as much of the line as is legal. A bot's word is no proof, so there is no verdict.
    pub fn analysis(&self, position: Position, read: impl Fn(&Position, &str) -> Option<Move>) -> Analysis {
        let legal = self.line.iter().scan(position, |position, name| {
            let mv = read(position, name)?;
            *position = position.play(mv).ok()?;
            Some(mv)
        });
        let (share, claim) = self
            .value
            .map(|value| match value {
                Value::Points(points) => ((f64::from(points) / LARGE_SCORE).tanh(), format!("{points:+}")),
                Value::Decided(true) => (1.0, "a win".to_owned()),
                Value::Decided(false) => (-1.0, "a loss".to_owned()),
            })
            .unzip();
        let mut analysis = Analysis {
            pv: legal.collect(),
            reason: Reason::Claimed,
            score: share
                .map(|share| Score::estimate((share * f64::from(Score::BEST_ESTIMATE)) as i32, position.to_move())),
            claim,
            depth: self.depth,
            ..Analysis::default()
        };
        analysis.counts.nodes = self.nodes;
        analysis
    }
}

fn count(word: &str) -> Option<u64> {
    let number = word.trim_end_matches(['k', 'm', 'g']);
    let unit = ["", "k", "m", "g"].iter().position(|&unit| unit == &word[number.len()..])?;
    Some((number.parse::<f64>().ok()? * 1000f64.powi(unit as i32)) as u64)
}

/// A number, or a win such as `+m5` or `-v12`.
fn value(word: &str) -> Option<Value> {
    let decided =
        word.trim_start_matches(['+', '-']).strip_prefix(['m', 'v']).filter(|moves| moves.parse::<u16>().is_ok());
    word.parse().ok().map(Value::Points).or(decided.map(|_| Value::Decided(!word.starts_with('-'))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_engines_way_to_report_is_read() {
        let expected =
            |value| Claims { depth: 7, nodes: 9000, value: Some(value), line: vec!["d4".into(), "c3".into()] };
        for (text, value) in [
            ("depth 7 seldepth 12 score cp -35 nodes 9000 nps 5 pv d4 c3", Value::Points(-35)),
            ("depth 7 score mate -2 nodes 9000 pv d4 c3", Value::Decided(false)),
            ("Depth 7-12 | Eval +M5 | Node 9K | D4 C3", Value::Decided(true)),
            ("dep 7-12 ev 35 tm 20 nd 9k pv D4 C3", Value::Points(35)),
        ] {
            let mut claims = Claims::default();
            for line in &[text, "string depth 99", "multipv 2 depth 99 pv a1", "nodes é depth"] {
                claims.read(line);
            }
            assert_eq!(claims, expected(value), "{text}");
        }
    }
}
