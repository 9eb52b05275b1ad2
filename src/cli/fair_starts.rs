//! `filetto fair-starts`, which writes the list that is built into the program.

use std::collections::HashSet;
use std::io::Write;

use anyhow::{Result, bail};

use super::args::FairStarts;
use crate::engines::spacca::fair;
use crate::engines::spacca::solver::Solver;
use crate::engines::{Seed, Stop, Verdict};

/// A small board may not have as many as were asked for.
const MOST_TRIES_IN_VAIN: usize = 50_000;

pub fn run(args: &FairStarts, out: &mut impl Write) -> Result<()> {
    let (shape, mut solver, dice) = (args.board.shape()?, Solver::default(), &mut Seed(args.seed).dice());
    let mut found = HashSet::new();
    writeln!(
        out,
        "# Made by: filetto fair-starts --board {} --line {} --count {} --seed {}",
        shape.size(),
        shape.line(),
        args.count,
        args.seed
    )?;
    while found.len() < args.count {
        let mut tries =
            (0..MOST_TRIES_IN_VAIN).filter_map(|_| fair::try_one(&mut solver, shape, dice, &Stop::default()));
        let Some((start, verdict)) =
            tries.find(|(start, _)| found.insert(start.position().board().map(|board| board.up_to_mirrors())))
        else {
            bail!("only {} fair starts were found", found.len());
        };
        writeln!(
            out,
            "{:<18}# {}",
            start.move_names().join(" "),
            if verdict == Verdict::Draw { "a draw, proved" } else { "no win found" }
        )?;
    }
    Ok(())
}
