//! `filetto train`. Everything that a round has done is in its folder, so a run that is stopped goes on from there.

mod stage;
mod tune;

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use stage::{WEIGHTS, replace, share, training_stage};

use crate::cli::args::Train;
use crate::cli::console::Console;
use crate::cli::{BadInput, weights};
use crate::model::{BadTraining, Entrant, Trainer, TrainingStage};
use crate::search::Seed;

/// A line for each round that is done.
const ROUNDS: &str = "rounds.log";
const GAMES: &str = "games";

pub fn run(args: &Train, out: &mut Console) -> Result<()> {
    let trainer = args.game.trainer.ok_or_else(|| BadInput(format!("{} has nothing to train", args.game.code)))?;
    let folder = &args.folder;
    if args.tune {
        return tune::run(args, trainer, out);
    }
    let rivals = args.against.iter().map(|path| weights::read(path, trainer)).collect::<Result<Vec<_>, _>>()?;
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    if !folder.join(WEIGHTS).exists() {
        replace(
            &folder.join(WEIGHTS),
            &if args.untrained { trainer.untrained(Seed(args.seed)) } else { trainer.built_in() },
        )?;
    }
    let mut log = File::options().append(true).create(true).open(folder.join(ROUNDS))?;
    let done = fs::read_to_string(folder.join(ROUNDS))?;
    for round in 1..=args.rounds {
        let name = format!("seed {} round {round}:", args.seed);
        if done.lines().any(|line| line.starts_with(&name)) {
            if round == args.rounds {
                writeln!(out, "{name} it is already done; for more, raise --rounds or change --seed")?;
            }
        } else {
            let result = play_fit_and_test(args, trainer, round, out)?;
            writeln!(log, "{name} {result}")?;
            writeln!(out, "{name} {result}")?;
        }
    }
    for (rival, path) in rivals.iter().zip(&args.against).filter(|_| args.tests > 0) {
        let progress = |count| out.tell(format!("{count} of {} test games", 2 * args.tests));
        let best = weights::read(&folder.join(WEIGHTS), trainer)?;
        let comparison = trainer.compare(
            [Entrant::with(&best), Entrant::with(rival)],
            args.tests,
            false,
            training_stage(args, Seed(args.seed), out),
            &progress,
        )?;
        writeln!(out, "{} against {}", share(comparison), path.display())?;
    }
    Ok(writeln!(out, "The best weights are in {}.", folder.join(WEIGHTS).display())?)
}

fn play_fit_and_test(args: &Train, trainer: &dyn Trainer, round: usize, out: &Console) -> Result<String> {
    let old = weights::read(&args.folder.join(WEIGHTS), trainer)?;
    let stage = |stage: usize| training_stage(args, Seed(args.seed).branch(round).branch(stage), out);
    play(args, trainer, &old, round, stage(0), out)?;
    if args.passes == 0 {
        return Ok(format!("played {} games", args.games));
    }

    let pool = latest_games(&args.folder, args.window)?;
    let games: Vec<&str> = pool.iter().flat_map(|text| whole_lines(text).lines().rev()).take(args.window).collect();
    ensure!(!games.is_empty(), BadInput("there is no game to learn from".to_owned()));
    let report = |news: &str| {
        log::info!("{news}");
        out.tell(format!("round {round}: {news}"));
    };
    let new = trainer.fit(&old, &games, args.passes.into(), stage(1), &report)?;

    let progress = |count| out.tell(format!("round {round}: {count} of {} test games", 2 * args.tests));
    let comparison =
        trainer.compare([Entrant::with(&new), Entrant::with(&old)], args.tests, true, stage(2), &progress)?;
    let is_kept = args.tests == 0 || comparison.is_stronger == Some(true);
    if is_kept {
        replace(&args.folder.join(WEIGHTS), &new)?;
    }
    let tested = if args.tests > 0 { share(comparison) } else { "untested".to_owned() };
    Ok(format!("fitted to {} games, {tested}, {}", games.len(), if is_kept { "kept" } else { "dropped" }))
}

/// Adds the games that the round's file lacks.
fn play(
    args: &Train,
    trainer: &dyn Trainer,
    weights: &[u8],
    round: usize,
    stage: TrainingStage,
    out: &Console,
) -> Result<()> {
    let path = args.folder.join(format!("{}-{round}.{GAMES}", args.seed));
    let mut file = File::options().write(true).create(true).truncate(false).open(&path)?;
    let text = fs::read_to_string(&path)?;
    let begun = whole_lines(&text);
    file.set_len(begun.len() as u64)?;
    file.seek(SeekFrom::End(0))?;
    let begun = begun.lines().count();
    let state = Mutex::new((file, begun, Ok(())));
    trainer.play_itself(weights, begun..args.games, stage, &|game| {
        let (file, count, written) = &mut *state.lock().expect("no thread panics");
        *count += 1;
        *written = std::mem::replace(written, Ok(())).and_then(|()| file.write_all(format!("{game}\n").as_bytes()));
        if written.is_err() {
            out.stop.raise();
        }
        out.tell(format!("round {round}: {count} of {} games; Ctrl-C stops, and loses none", args.games));
    })?;
    state.into_inner().expect("no thread panics").2?;
    ensure!(!out.stop.is_raised(), BadTraining::Stopped);
    Ok(())
}

/// A run that was killed can leave half a line.
fn whole_lines(text: &str) -> &str {
    &text[..text.rfind('\n').map_or(0, |end| end + 1)]
}

/// The texts of the newest files of games, the newest first, with at least so many games if there are that many.
fn latest_games(folder: &Path, wanted: usize) -> Result<Vec<String>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<PathBuf>>>()?;
    let mut paths: Vec<_> =
        paths.into_iter().filter(|path| path.extension().is_some_and(|kind| kind == GAMES)).collect();
    paths.sort_by_cached_key(|path| {
        std::cmp::Reverse((path.metadata().and_then(|file| file.modified()).ok(), path.clone()))
    });
    let mut texts = Vec::new();
    let mut count = 0;
    for path in paths {
        if count < wanted {
            texts.push(fs::read_to_string(&path).with_context(|| path.display().to_string())?);
            count += texts.last().map_or(0, |text| text.lines().count());
        }
    }
    Ok(texts)
}
