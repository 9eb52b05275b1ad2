//! `filetto played`.

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::args::Played;
use super::stored::with_unchecked_database;
use crate::grid::Side;
use crate::store::Continuation;
use crate::words::capitalised;

pub fn run(args: &Played, out: &mut impl Write) -> Result<()> {
    let position = args.game.history(&args.moves.join(" "))?.position();
    let continuations = with_unchecked_database(|database| Ok(database.played(position)?))?;
    let game = position.game();
    if args.output.json {
        for Continuation { mv, games, wins, draws } in continuations {
            let object = json!({
                "move": position.move_name(mv), "games": games.len(),
                "first": wins[Side::First], "second": wins[Side::Second], "draws": draws,
            });
            writeln!(out, "{object}")?;
        }
        return Ok(());
    }
    if continuations.is_empty() {
        let board = position.parameters();
        return Ok(writeln!(out, "No stored game on the {board} board went on from this position.")?);
    }
    let heading = |&side: &Side| format!("{:>13}", capitalised(game.piece(side).name) + " won");
    writeln!(out, "Move  Games{}  Draws", game.sides.iter().map(heading).collect::<String>())?;
    for Continuation { mv, games, wins, draws } in continuations {
        let wins: String = game.sides.iter().map(|&side| format!("{:>13}", wins[side])).collect();
        writeln!(out, "{:<4}{:>7}{wins}{draws:>7}", position.move_name(mv), games.len())?;
    }
    Ok(())
}
