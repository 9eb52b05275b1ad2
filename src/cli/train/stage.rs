//! What the training of the weights and the tuning of the search both need.

use std::path::Path;
use std::{fs, io};

use crate::cli::args::Train;
use crate::cli::console::Console;
use crate::model::{Comparison, Form, TrainingStage};
use crate::search::Seed;

/// The best so far, in the folder.
pub const WEIGHTS: &str = "weights.bin";

pub fn training_stage<'a>(args: &Train, seed: Seed, out: &'a Console) -> TrainingStage<'a> {
    let form = if args.tables { Form::Tables } else { Form::Network };
    TrainingStage {
        game: args.game,
        nodes: args.nodes,
        form,
        threads: args.threads.or_every_core(),
        seed,
        stop: &out.stop,
    }
}

pub fn share(comparison: Comparison) -> String {
    format!("{:.1}% of {} games", 100.0 * comparison.share, comparison.games)
}

/// At every moment the name leads to a whole file.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let fresh = path.with_extension("new");
    fs::write(&fresh, contents)?;
    fs::rename(fresh, path)
}
