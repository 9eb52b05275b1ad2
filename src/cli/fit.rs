//! `filetto fit`, which writes the solver's weights that are built into the program.

use std::io::Write;

use anyhow::Result;

use super::BadInput;
use super::args::Fit;
use super::console::Console;
use crate::model::Fitting;
use crate::search::Seed;

pub fn run(args: &Fit, out: &mut Console) -> Result<()> {
    let fit = args.game.fitter.ok_or_else(|| BadInput(format!("{} has no weights to fit", args.game.code)))?;
    let fitting = Fitting {
        win_length: args.line.into(),
        rounds: args.rounds.into(),
        positions: args.positions.into(),
        seed: Seed(args.seed),
        threads: args.threads.or_every_core(),
    };
    let text = fit(fitting, &|news| {
        log::info!("{news}");
        out.tell(news);
    });
    Ok(write!(out, "{text}")?)
}
