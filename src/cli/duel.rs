//! `filetto match`.

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::args::{Match, seed_or_random};
use super::console::Console;
use super::{BadInput, level_named};
use crate::grid::Side;
use crate::model::{Engines, Outcome, Setup};
use crate::referee::duel;
use crate::search::{Budget, Limits};
use crate::words::counted;

const TIME_TO_DEAL: std::time::Duration = std::time::Duration::from_secs(60);

/// Refuses a setup from which there can be no match, between computers or between people.
pub fn check(setup: Setup) -> Result<(), BadInput> {
    if setup.game().is_solitaire() {
        Err(BadInput(format!("{} has only one player, so there can be no match", setup.game().code())))
    } else if setup.position.outcome().is_some() {
        Err(BadInput::new("in that position the game is already over, so there can be no match"))
    } else {
        Ok(())
    }
}

pub fn run(args: &Match, out: &mut Console) -> Result<()> {
    let game = args.game.game();
    let setup = args.game.opened(&args.opening)?;
    check(setup)?;
    let levels = [level_named(&args.first, game)?, level_named(&args.second, game)?];
    let seed = seed_or_random(args.opening.seed);
    let limits = Limits { repeatable: args.opening.seed.is_some(), ..args.spending.limits() };
    let mut engines = Engines::default();
    let (mut wins, mut draws) = ([0; 2], 0);
    for number in 0..args.games as usize {
        let [one, other] = levels.map(|level| level.name);
        out.tell(format!(
            "game {} of {}: {one} {}, {other} {}, drawn {draws}",
            number + 1,
            args.games,
            wins[0],
            wins[1]
        ));
        let is_swapped = args.swap && number % 2 == 1;
        let rng = &mut seed.branch(number - usize::from(is_swapped)).rng();
        let opening = setup.deal(rng, &Budget::new(Limits::one_thread(TIME_TO_DEAL), &out.stop))?;
        let seat = |side: Side| if is_swapped { !side } else { side };
        let [first, second] = Side::BOTH.map(|side| levels[seat(side)]);
        let duel::Duel { record, nodes, has_exchanged } =
            duel::between_levels(&mut engines, opening, [first, second], limits, seed.branch(number), &out.stop);
        // A game that was hurried to its end does not count.
        if out.stop.is_raised() {
            break;
        }
        let seat = |side: Side| seat(if has_exchanged { !side } else { side });
        let [first, second] = Side::BOTH.map(|side| levels[seat(side)]);
        let (played, outcome) = (&record.history, record.outcome().unwrap_or(Outcome::Draw));
        match outcome {
            Outcome::Won(side) => wins[seat(side)] += 1,
            Outcome::Draw | Outcome::Failed => draws += 1,
        }
        let moves = played.move_names();
        let winner = outcome.winner_code().unwrap_or_default();
        let [first, second] = [first.name, second.name];
        log::info!("{first} v {second}: {winner}: {}", moves.join(" "));
        let line = if args.output.json {
            json!({
                "moves": moves, "winner": winner, "first": first, "second": second,
                "preset": played.preset(),
"ended": record.termination.map(crate::model::Termination::code), "first_nodes": nodes[Side::First], "second_nodes": nodes[Side::Second],
            })
            .to_string()
        } else {
            format!("{:>4}. {first} v {second}: {winner:<7}{}", number + 1, moves.join(" "))
        };
        writeln!(out, "{line}")?;
    }
    if !args.output.json {
        writeln!(
            out,
            "\n{}: {}. {}: {}. {}.",
            levels[0].name,
            counted(wins[0], "win"),
            levels[1].name,
            counted(wins[1], "win"),
            counted(draws, "draw")
        )?;
    }
    Ok(())
}
