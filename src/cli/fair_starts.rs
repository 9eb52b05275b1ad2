//! `filetto fair-starts`, which writes the list that is built into the program.

use std::collections::HashSet;
use std::io::Write;

use anyhow::{Result, ensure};

use super::BadInput;
use super::args::FairStarts;
use super::console::Console;
use crate::model::{Setup, Start};
use crate::search::{Budget, Seed, Verdict};

/// A small board may not have as many as were asked for.
const MOST_REPEATS: usize = 1_000;
/// A list is made once, so each of its starts gets some fifteen seconds.
const NODES_FOR_A_START: u64 = 200_000_000;

pub fn run(args: &FairStarts, out: &mut Console) -> Result<()> {
    let board = args.board.parameters(args.game)?;
    let setup = Setup::usual(args.game, board).starting(Start::Fair).map_err(BadInput::new)?;
    let line = board
        .win_length
        .map(|line| format!(" --line {line}"))
        .or(board.rule.map(|rule| format!(" --rule {}", rule.name)))
        .unwrap_or_default();
    writeln!(
        out,
        "# Made by: filetto fair-starts {} --board {}{line} --count {} --seed {}",
        args.game.code, board.size, args.count, args.seed
    )?;

    let mut rng = Seed(args.seed).rng();
    let mut found = HashSet::new();
    let mut repeats = 0;
    while found.len() < args.count {
        out.tell(format!("{} of {} found; Ctrl-C stops", found.len(), args.count));
        let (start, verdict) =
            args.game.search_start(setup, NODES_FOR_A_START, &mut rng, &Budget::counting(u64::MAX, &out.stop))?;
        if !found.insert(start.position().up_to_mirrors()) {
            repeats += 1;
            ensure!(repeats < MOST_REPEATS, "only {} fair starts were found", found.len());
            continue;
        }
        repeats = 0;
        writeln!(
            out,
            "{:<17} # {}",
            start.move_names().join(" "),
            if verdict == Verdict::Draw { "a draw, proved" } else { args.game.words.unproved_start }
        )?;
    }
    Ok(())
}
