//! `filetto train --tune`. Each step is kept in the folder, so a run that is stopped goes on from there.

use std::fs;
use std::io::{ErrorKind, Write};

use anyhow::{Context, Result};

use super::stage::{WEIGHTS, replace, share, training_stage};
use crate::cli::args::Train;
use crate::cli::console::Console;
use crate::cli::errors::BadInput;
use crate::cli::weights;
use crate::model::{BadTraining, Entrant, Trainer};
use crate::search::Seed;

/// Its first line counts the games that are done, and the rest are the numbers.
const TUNING: &str = "tuning.txt";

pub fn run(args: &Train, trainer: &dyn Trainer, out: &mut Console) -> Result<()> {
    let trained = args.folder.join(WEIGHTS);
    let weights = if trained.exists() { weights::read(&trained, trainer)? } else { trainer.built_in() };
    fs::create_dir_all(&args.folder).with_context(|| args.folder.display().to_string())?;
    let path = args.folder.join(TUNING);
    let bad = |cause: String| BadInput(format!("{}: {cause}", path.display()));
    let explained = |error: BadTraining| match error {
        BadTraining::Tuning(_) => anyhow::Error::from(bad(error.to_string())),
        _ => error.into(),
    };
    let (done, mut tuning) = match fs::read_to_string(&path) {
        Ok(text) => progress_in(&text).ok_or_else(|| bad("its first line does not count the games".to_owned()))?,
        Err(error) if error.kind() == ErrorKind::NotFound => (0, None),
        Err(error) => return Err(bad(error.to_string()).into()),
    };

    let games_in_a_step = trainer.games_in_a_step_of_tuning();
    let steps = args.games.div_ceil(games_in_a_step);
    for step in done / games_in_a_step..steps {
        out.tell(format!(
            "tuning: {} of {} games; Ctrl-C stops, and the same command goes on",
            step * games_in_a_step,
            args.games
        ));
        let stage = training_stage(args, Seed(args.seed).branch(1 + step), out);
        let tuned = trainer
            .tune(Entrant { weights: &weights, tuning: tuning.as_deref() }, step, steps, stage)
            .map_err(explained)?;
        replace(&path, format!("{} games\n{tuned}\n", (step + 1) * games_in_a_step).as_bytes())?;
        tuning = Some(tuned);
    }
    let Some(tuning) = tuning else { return Err(BadInput::new("--games is 0, so there is nothing to tune by").into()) };

    if args.tests > 0 {
        let progress = |count| out.tell(format!("{count} of {} test games", 2 * args.tests));
        let entrants = [Entrant { weights: &weights, tuning: Some(&tuning) }, Entrant::with(&weights)];
        let stage = training_stage(args, Seed(args.seed).branch(0), out);
        let comparison = trainer.compare(entrants, args.tests, true, stage, &progress).map_err(explained)?;
        let verdict = if comparison.is_stronger == Some(true) { "stronger" } else { "not shown to be stronger" };
        writeln!(out, "{} against the built-in numbers: {verdict}", share(comparison))?;
    }
    Ok(writeln!(out, "The tuned numbers are in {}.", path.display())?)
}

fn progress_in(text: &str) -> Option<(usize, Option<String>)> {
    let (games, numbers) = text.split_once(" games")?;
    Some((games.trim().parse().ok()?, Some(numbers.to_owned())))
}
