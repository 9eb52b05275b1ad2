//! The folder for what the arcade exports. No file there is ever overwritten.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Reply, make_private_folder};
use crate::model::Game;
use crate::words::is_harmless;

/// Its name is the file's extension too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum PictureFormat {
    Png,
    Gif,
}

#[derive(Clone)]
pub struct Exports(PathBuf);

impl Exports {
    pub(super) fn beside(database: &Path) -> Self {
        Self(database.with_file_name("exports"))
    }

    /// The reply tells the player where the file is.
    pub fn write(&self, game: Game, extension: &str, bytes: &[u8]) -> Reply {
        match self.create(game, extension, bytes) {
            Ok(path) => Reply::Done(format!("Exported to {}", path.display()).replace(|sign| !is_harmless(sign), " ")),
            Err(error) => Reply::Warning(format!("It cannot be exported: {error}.")),
        }
    }

    fn create(&self, game: Game, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        make_private_folder(&self.0)?;
        let mut names = (1..).map(|n| self.0.join(format!("{}-{n}.{extension}", game.code)));
        let path = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        File::create_new(&path)?.write_all(bytes)?;
        Ok(path)
    }
}
