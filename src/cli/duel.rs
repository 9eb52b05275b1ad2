//! `filetto match`.

use std::io::Write;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::args::{Match, seed_or_random};
use super::{BadInput, level_named};
use crate::engines::spacca::fair;
use crate::engines::{Engine, Limits, Stop, duel};
use crate::games::{History, Outcome, Side};
use crate::store::Start;
use crate::words::counted;

pub fn run(args: &Match, ascii: bool, out: &mut impl Write) -> Result<()> {
    let (game, start) = (args.game.kind, args.game.start()?);
    if game.is_solitaire() {
        return Err(BadInput::from("stars has only one player, so there can be no match").into());
    }
    args.opening.check(game)?;
    let levels = [level_named(&args.first, game)?, level_named(&args.second, game)?];
    let (seed, limits) =
        (seed_or_random(args.opening.seed), Limits { repeatable: args.opening.seed.is_some(), ..args.effort.limits() });
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?;
    let progress =
        ProgressBar::new(args.games.into()).with_style(if ascii { style.progress_chars("#-") } else { style });
    let (mut engine, mut wins, mut draws) = (Engine::default(), [0; 2], 0);
    progress.tick();
    for number in 0..args.games as usize {
        let is_swapped = args.swap && number % 2 == 1;
        let opening = match args.opening.start {
            Start::Empty => History::new(start),
            Start::Fair => {
                let dice = &mut seed.branch(number - usize::from(is_swapped)).dice();
                fair::pick(&mut engine.solver, args.game.shape()?, dice, &Stop::default())?
            }
        };
        let seat = |side: Side| if is_swapped { !side } else { side };
        let [first, second] = Side::BOTH.map(|side| levels[seat(side)]);
        let played = duel::play(&mut engine, opening, [first, second], limits, seed.branch(number));
        let outcome = played.position().outcome().unwrap_or(Outcome::Draw);
        match outcome {
            Outcome::Won(side) => wins[seat(side)] += 1,
            Outcome::Draw => draws += 1,
        }
        let (moves, winner) = (played.move_names(), outcome.winner_name());
        log::info!("{first} v {second}: {winner}: {}", moves.join(" "));
        let line = if args.output.json {
            json!({ "moves": moves, "winner": winner, "first": first.to_string(), "second": second.to_string() })
                .to_string()
        } else {
            format!("{:>4}. {first} v {second}: {winner:<7}{}", number + 1, moves.join(" "))
        };
        progress.suspend(|| writeln!(out, "{line}"))?;
        progress.set_message(format!("{} {}, {} {}, drawn {draws}", levels[0], wins[0], levels[1], wins[1]));
        progress.inc(1);
    }
    progress.finish_and_clear();
    if !args.output.json {
        writeln!(
            out,
            "\n{}: {}. {}: {}. {}.",
            levels[0],
            counted(wins[0], "win"),
            levels[1],
            counted(wins[1], "win"),
            counted(draws, "draw")
        )?;
    }
    Ok(())
}
