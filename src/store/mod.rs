//! What is kept between runs: the settings and the games. `docs/files.md` describes the formats.

mod archive;
mod batch;
mod database;
mod error;
mod exports;
pub mod game_file;
mod games_table;
mod ladder_table;
mod library;
mod match_columns;
mod progress;
mod puzzles_table;
mod ratings_table;
mod recovery;
mod requests;
mod rows;
mod schema;
mod settings;
mod settings_file;
mod settings_migration;
mod statistics;
mod study_tables;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

pub use archive::{Archive, Leftovers};
pub use batch::{Added, Batch};
pub use database::{Database, Hurry};
use etcetera::BaseStrategy;
pub use exports::{Exports, PictureFormat};
pub use library::{Continuation, Selection};
pub use progress::{GameProgress, Progress};
pub use puzzles_table::{Attempt, MistakeFate, Streaks};
pub use ratings_table::Curve;
pub use requests::{Change, Page, Question, Reply, Request, Slot};
pub use rows::{GameId, Stored};
pub use settings::{Graphics, Setting, Settings, ThemeName, one_of};
pub use settings_file::SettingsFile;
pub use statistics::{Statistics, Tally};
pub use study_tables::{DrillLine, KeptReview};

pub struct Paths {
    pub settings: PathBuf,
    pub games: PathBuf,
}

impl Paths {
    /// `FILETTO_HOME`, or else the platform's usual folders.
    pub fn find() -> Result<Self, etcetera::HomeDirError> {
        let (settings, games) = match std::env::var_os("FILETTO_HOME").filter(|home| !home.is_empty()) {
            Some(home) => (PathBuf::from(&home), PathBuf::from(home)),
            None => {
                let base = etcetera::choose_base_strategy()?;
                (base.config_dir().join("filetto"), base.data_dir().join("filetto"))
            }
        };
        Ok(Self { settings: settings.join("config.toml"), games: games.join("filetto.db") })
    }
}

/// Only its owner can look into a folder that this makes: the games hold the codes of matches with friends.
fn make_private_folder(path: &Path) -> std::io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
