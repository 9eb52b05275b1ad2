//! `filetto calibrate`, which writes the ratings that are built into the program.

use std::io::Write;

use anyhow::Result;

use super::args::Calibrate;
use super::console::Console;
use crate::coach::{calibration, rating};
use crate::model::Engines;

pub fn run(&Calibrate { game, count }: &Calibrate, out: &mut Console) -> Result<()> {
    writeln!(out, "# Made by: filetto calibrate {} --count {count}", game.code)?;
    let mut engines = Engines::default();
    out.tell("playing the levels against each other, which takes minutes");
    let levels = calibration::levels(game, count.into());
    for (level, rating) in levels.iter().filter(|(level, _)| !rating::is_the_best_level_again(game, level.name)) {
        writeln!(out, "{:<13}{rating:.0}", level.name)?;
    }
    for (name, kind) in calibration::puzzle_kinds(game) {
        out.tell(format!("rating the puzzles of {name}"));
        writeln!(out, "{name:<13}{:.0}", calibration::puzzles(engines.of(game), kind, count.into(), &levels))?;
    }
    Ok(())
}
