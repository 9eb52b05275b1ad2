//! Files of a network's weights.

use std::path::Path;

use super::errors::BadInput;
use super::import;
use crate::model::{Game, Trainer};

/// Its errors name the file.
pub fn read(path: &Path, trainer: &dyn Trainer) -> Result<Vec<u8>, BadInput> {
    let bad = |cause: String| BadInput(format!("{}: {cause}", path.display()));
    if path == Path::new("-") {
        return Err(BadInput::new("weights cannot come from standard input"));
    }
    let weights = import::read(path).map_err(|cause| bad(cause.to_string()))?;
    trainer.check(&weights).map_err(|cause| bad(cause.to_string()))?;
    Ok(weights)
}

/// Does `--weights`.
pub fn put_in_play(path: Option<&Path>, game: Game) -> Result<(), BadInput> {
    let Some(path) = path else { return Ok(()) };
    let trainer =
        game.trainer.ok_or_else(|| BadInput(format!("{} has no network, so it takes no --weights", game.code)))?;
    trainer.put_in_play(&read(path, trainer)?).map_err(BadInput::new)
}
