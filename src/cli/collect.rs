//! `filetto collect`, which writes the collection of puzzles that is built into the program.

use std::cell::Cell;
use std::io::Write;

use anyhow::Result;

use super::args::Collect;
use super::console::Console;
use super::errors::BadInput;
use crate::model::coaching::Collecting;
use crate::search::Seed;

pub fn run(&Collect { game, games, count, seed }: &Collect, out: &mut Console) -> Result<()> {
    let collection = game.puzzles.and_then(|puzzles| puzzles.collection.as_ref());
    let collection = collection.ok_or_else(|| BadInput(format!("{} finds all its puzzles on request", game.code)))?;
    // After Ctrl-C there are fewer than were asked for.
    let games_played = Cell::new(0);
    let report = |played: usize, found: usize| {
        games_played.set(played);
        out.tell(format!("{found} puzzles in {played} of {games} games"));
        log::info!("{found} puzzles in {played} games");
    };
    let collecting = Collecting { games, most_of_a_kind: count, seed: Seed(seed), stop: &out.stop, report: &report };
    let table = (collection.collect)(game, collecting);
    let games = games_played.get();
    writeln!(out, "# Made by: filetto collect {} --games {games} --count {count} --seed {seed}", game.code)?;
    Ok(write!(out, "{table}")?)
}
