//! `filetto facts`.

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::args;
use super::console::Console;

pub fn run(args: &args::Facts, out: &mut Console) -> Result<()> {
    let opening = args.game.setup()?.position;
    let threads = args.spending.threads.or_every_core();
    out.tell("working out the facts; Ctrl-C prints what is proved so far");
    let find = opening
        .game()
        .facts
        .ok_or_else(|| super::BadInput(format!("there are no facts to work out for {}", opening.game().code)))?;
    let facts = find(opening, args.spending.allowance(), threads, &out.stop)?;
    let mut object = serde_json::Map::from_iter([("game".to_owned(), opening.game().code.into())]);
    object.extend(facts.json.as_object().cloned().unwrap_or_default());
    Ok(writeln!(out, "{}", if args.output.json { json!(object).to_string() } else { facts.text })?)
}
