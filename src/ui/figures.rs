//! Figures in the few columns that a panel has for them.

use std::time::Duration;

/// `912`, `41 k`, `4.2 M`.
pub fn count(count: u64) -> String {
    let scaled = [(1e9, "G"), (1e6, "M"), (1e3, "k")].into_iter().find(|&(unit, _)| count as f64 >= unit * 0.9995);
    scaled.map_or_else(|| count.to_string(), |(unit, prefix)| format!("{} {prefix}", short(count as f64 / unit)))
}

pub fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds < 0.1 => format!("{} ms", short((seconds * 1e3).max(0.1))),
        seconds => format!("{} s", short(seconds)),
    }
}

fn short(number: f64) -> String {
    format!("{number:.*}", usize::from(number < 9.95))
}

/// What a clock shows: "2:59". Only a clock with no time at all shows nought.
pub fn clock(left: Duration) -> String {
    let seconds = left.as_secs_f64().ceil() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_round_without_growing() {
        assert_eq!([912, 9_960, 41_400, 999_900, 4_210_000].map(count), ["912", "10 k", "41 k", "1.0 M", "4.2 M"]);
        assert_eq!(
            [300, 42_000, 800_000].map(|micros| time(Duration::from_micros(micros))),
            ["0.3 ms", "42 ms", "0.8 s"]
        );
    }
}
