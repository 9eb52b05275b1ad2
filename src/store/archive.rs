//! Storage as the arcade uses it: requests in, replies out, and trouble reported once, never fatal.

use std::collections::{HashMap, HashSet};

use super::database::{Error, Revision};
use super::{Attempt, Database, GameId, Record, Setting, Settings, SettingsFile, Statistics, Stored};

const PAGE: u32 = 200;

/// Names a game in play, before the database has had time to give it an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    New(u64),
    Loaded(Revision),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Save(Slot, Record),
    Attempt(Attempt),
    Delete(GameId),
    Reset,
    /// Writes these settings, and leaves the rest of the file as it is.
    Settings(Box<Settings>, Vec<Setting>),
    Unfinished,
    Statistics,
    /// A page of games older than this one.
    Games(Option<GameId>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Unfinished(Option<Stored>),
    Statistics(Statistics),
    Games { before: Option<GameId>, games: Vec<Stored> },
    Warning(String),
}

impl Request {
    pub fn is_read(&self) -> bool {
        matches!(self, Self::Unfinished | Self::Statistics | Self::Games(_))
    }
}

pub struct Archive {
    database: Database,
    settings: SettingsFile,
    revisions: HashMap<Slot, Revision>,
    /// Games that could not be written yet, the oldest first. They are tried again with every save.
    unsaved: Vec<(Slot, Record)>,
    warned: HashSet<String>,
    games_have_failed: bool,
}

impl Archive {
    pub fn new(database: Database, settings: SettingsFile) -> Self {
        Self {
            database,
            settings,
            revisions: HashMap::new(),
            unsaved: Vec::new(),
            warned: HashSet::new(),
            games_have_failed: false,
        }
    }

    pub fn serve(&mut self, request: Request) -> Vec<Reply> {
        let reply = self
            .attempt(request)
            .unwrap_or_else(|error| self.games_failed(format!("Games cannot be saved in filetto.db: {error}.")));
        let mut replies = Vec::new();
        for reply in self.database.take_warnings().into_iter().map(Reply::Warning).chain(reply) {
            let is_news = if let Reply::Warning(text) = &reply { self.warned.insert(text.clone()) } else { true };
            replies.extend(is_news.then_some(reply));
        }
        replies
    }

    /// A last try at whatever is unsaved. The player has been told if that can fail.
    pub fn close(mut self) {
        let _ = self.write_unsaved();
    }

    fn write_unsaved(&mut self) -> Result<(), Error> {
        while let Some((slot, record)) = self.unsaved.first() {
            let loaded = if let Slot::Loaded(revision) = *slot { Some(revision) } else { None };
            let revision = self.database.save(record, self.revisions.get(slot).copied().or(loaded))?;
            self.revisions.insert(*slot, revision);
            self.unsaved.remove(0);
        }
        Ok(())
    }

    /// Only the first such failure is told, whatever its words.
    fn games_failed(&mut self, warning: String) -> Option<Reply> {
        let is_news = !std::mem::replace(&mut self.games_have_failed, true);
        is_news.then_some(Reply::Warning(warning))
    }

    /// A full disk or a read-only folder fails both files, and that is one piece of news.
    fn settings_failed(&mut self, error: &std::io::Error) -> Option<Reply> {
        if self.database.write(|_| Ok(())).is_ok() {
            return Some(Reply::Warning(format!("Settings cannot be saved: {error}.")));
        }
        self.games_failed(format!("Games and settings cannot be saved: {error}."))
    }

    fn attempt(&mut self, request: Request) -> Result<Option<Reply>, Error> {
        match request {
            Request::Save(slot, record) => {
                self.unsaved.retain(|(other, _)| *other != slot);
                self.unsaved.push((slot, record));
                self.write_unsaved()?;
            }
            Request::Attempt(attempt) => self.database.note_attempt(attempt)?,
            Request::Delete(id) => self.database.delete(id)?,
            Request::Reset => {
                self.database.reset()?;
                self.unsaved.clear();
            }
            Request::Settings(settings, changed) => {
                return Ok(self
                    .settings
                    .save(&settings, &changed)
                    .err()
                    .and_then(|error| self.settings_failed(&error)));
            }
            // What the arcade remembers is then truer than the file.
            Request::Unfinished | Request::Statistics if !self.unsaved.is_empty() => {}
            Request::Unfinished => return Ok(Some(Reply::Unfinished(self.database.unfinished()?))),
            Request::Statistics => return Ok(Some(Reply::Statistics(self.database.statistics()?))),
            Request::Games(before) => {
                return Ok(Some(Reply::Games { before, games: self.database.page_before(before, PAGE)? }));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameKind;

    #[test]
    fn a_game_that_could_not_be_saved_is_written_when_it_can_be() {
        let folder = tempfile::tempdir().unwrap();
        let (home, game) = (folder.path().join("home"), |moves| Record::example(GameKind::Tris, moves, ["human"; 2]));
        let mut archive =
            Archive::new(Database::new(home.join("filetto.db")), SettingsFile::load(home.join("config.toml")).0);
        std::fs::write(&home, "in the way").unwrap();
        assert_eq!(archive.serve(Request::Save(Slot::New(1), game("0 3 1 4 2"))).len(), 1);
        std::fs::remove_file(&home).unwrap();
        archive.serve(Request::Save(Slot::New(2), game("4")));
        let stored = archive.database.page_after(None, 9).unwrap();
        assert_eq!(stored.into_iter().map(|stored| stored.record).collect::<Vec<_>>(), [game("0 3 1 4 2"), game("4")]);
    }

    #[test]
    fn a_folder_that_cannot_be_written_gives_one_warning() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (settings_file, settings, _) = SettingsFile::load(file.path().join("config.toml"));
        let mut archive = Archive::new(Database::new(file.path().join("filetto.db")), settings_file);
        let save = Request::Save(Slot::New(1), Record::example(GameKind::Tris, "4", ["human"; 2]));
        let requests =
            [save.clone(), Request::Settings(Box::new(settings), vec![Setting::Theme]), save, Request::Statistics];
        let replies: Vec<Reply> = requests.into_iter().flat_map(|request| archive.serve(request)).collect();
        assert!(matches!(&replies[..], [Reply::Warning(text)] if text.contains("cannot be saved")), "{replies:?}");
    }
}
