//! Storage as the arcade uses it: requests in, replies out, and trouble told but never fatal.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::error::Error;
use super::exports::Exports;
use super::rows::{GameId, Revision};
use super::{
    Change, Database, Hurry, Progress, Question, Reply, Request, Setting, Settings, SettingsFile, Slot, Statistics,
    game_file,
};
use crate::model::{Kind, Record};

/// How long to wait for another window's lock. What is not written is kept and tried again, and quitting stays quick.
const PATIENCE: Duration = Duration::from_millis(500);

/// What the user must still be told once the screen is closed.
#[derive(Debug, Default)]
pub struct Leftovers {
    pub warnings: Vec<String>,
    /// The games that could not be saved, as a game file.
    pub games: String,
}

pub struct Archive {
    database: Database,
    hurry: Hurry,
    /// Those that are still to be answered, the oldest first.
    questions: Vec<Question>,
    has_written: bool,
    settings: SettingsFile,
    revisions: HashMap<Slot, Revision>,
    /// Changes to the database that are still to be made, the oldest first.
    backlog: Vec<Change>,
    /// The database's last count, for when it cannot be read.
    statistics: Statistics,
    progress: Progress,
    /// Whether the player has been told that the backlog is stuck, and not yet that it has cleared.
    is_failing: bool,
    warned: HashSet<String>,
}

impl Archive {
    pub fn new(database: Database, settings: SettingsFile) -> Self {
        let hurry = Hurry::default();
        Self {
            database: database.for_the_arcade(PATIENCE, hurry.clone()),
            hurry,
            questions: Vec::new(),
            has_written: false,
            settings,
            revisions: HashMap::new(),
            backlog: Vec::new(),
            statistics: Statistics::default(),
            progress: Progress::default(),
            is_failing: false,
            warned: HashSet::new(),
        }
    }

    /// Whether something could not be written, so that serving no requests at all would try it again.
    pub fn has_backlog(&self) -> bool {
        !self.backlog.is_empty()
    }

    pub fn exports(&self) -> Exports {
        Exports::beside(self.database.path())
    }

    pub fn hurry(&self) -> Hurry {
        self.hurry.clone()
    }

    /// Whether some reading has given way to a write, so that serving no requests at all would take it up again.
    pub fn has_reading_to_do(&self) -> bool {
        !self.questions.is_empty() || (self.has_written && !self.database.is_verified)
    }

    /// Makes the changes, and then answers the questions for as long as anyone `is_listening` and nothing is in a hurry.
    pub fn serve(&mut self, requests: Vec<Request>, is_listening: impl Fn() -> bool) -> Vec<Reply> {
        let mut replies = Vec::new();
        for request in requests {
            match request {
                Request::Ask(question) if self.questions.contains(&question) => {}
                Request::Ask(question) => {
                    self.questions.retain(|earlier| !question.outdates(earlier));
                    self.questions.push(question);
                }
                Request::Settings(settings, changed) => replies.extend(self.save_settings(&settings, &changed)),
                Request::Export(record) => {
                    replies.push(self.exports().write(record.game(), "txt", game_file::write(&record).as_bytes()));
                }
                Request::Change(change) => self.queue(change),
            }
        }
        if self.has_backlog() {
            let news = self.write_backlog(&mut replies);
            replies.extend(news);
        }
        while let Some(question) = self.questions.first().filter(|_| is_listening()).cloned() {
            match self.answer(question, &mut replies) {
                Err(Error::GaveWay) => break,
                Err(error) if !self.is_failing => {
                    replies.extend(self.warn_once(format!("Stored games cannot be read: {error}.")));
                }
                _ => {}
            }
            self.questions.remove(0);
        }
        let warnings = self.database.take_warnings();
        replies.extend(warnings.into_iter().filter_map(|warning| self.warn_once(warning)));
        replies
    }

    /// Finishes the check of a large file, which a write has cut short.
    pub fn verify(&mut self) -> Vec<Reply> {
        if self.questions.is_empty() && self.has_written {
            // Any other failure is told by the next write.
            self.has_written = matches!(self.database.verify(), Err(Error::GaveWay));
        }
        let warnings = self.database.take_warnings();
        warnings.into_iter().filter_map(|warning| self.warn_once(warning)).collect()
    }

    pub fn close(self) -> Leftovers {
        let games: Vec<String> = self.unsaved().map(game_file::write).collect();
        let warnings = [
            (games.len() < self.backlog.len(), "Some changes to the records could not be saved."),
            (!games.is_empty(), "This could not be saved. Put it in a file, and `filetto import` will store it:"),
        ];
        let warnings = warnings.into_iter().filter(|&(applies, _)| applies).map(|(_, text)| text.to_owned()).collect();
        Leftovers { warnings, games: games.join("\n") }
    }

    fn unsaved(&self) -> impl Iterator<Item = &Record> {
        self.backlog
            .iter()
            .filter_map(|change| if let Change::Save(_, record) = change { Some(record.as_ref()) } else { None })
    }

    /// When moves come faster than the disk takes them, only the latest state of a game needs writing.
    fn queue(&mut self, change: Change) {
        self.backlog
            .retain(|earlier| !matches!((earlier, &change), (Change::Save(a, _), Change::Save(b, _)) if a == b));
        self.backlog.push(change);
    }

    /// Tells the player each time that writing starts to fail, and each time that it works again.
    fn write_backlog(&mut self, replies: &mut Vec<Reply>) -> Option<Reply> {
        while let Some(change) = self.backlog.first().cloned() {
            if let Err(error) = self.write(change, replies) {
                let is_news = !std::mem::replace(&mut self.is_failing, true);
                return is_news.then(|| Reply::Warning(format!("Games cannot be saved in filetto.db: {error}.")));
            }
            self.backlog.remove(0);
            self.has_written = true;
        }
        std::mem::take(&mut self.is_failing)
            .then(|| Reply::Done("Saving works again, and nothing was lost.".to_owned()))
    }

    fn write(&mut self, change: Change, replies: &mut Vec<Reply>) -> Result<(), Error> {
        match change {
            Change::Save(slot, record) => {
                let revision = self.database.save(&record, self.revision_in(slot))?;
                self.revisions.insert(slot, revision);
                if record.kind == Kind::Analysis {
                    replies.push(Reply::Done(format!("Saved in Past games, as number {}.", revision.id)));
                }
                Ok(())
            }
            Change::Attempt(attempt) => self.database.note_attempt(*attempt),
            Change::Mistake(position, mistake) => self.database.note_mistake(position, mistake),
            Change::Rush(game, score) => self.database.note_rush(game, score),
            Change::Experience(game, said) => self.database.note_experience(game, said),
            Change::Lesson(next) => self.database.note_lesson(next),
            Change::Assist(id) => self.database.mark_assisted(id),
            Change::Title(slot, title) => self.with_the_game(slot, |database, id| database.set_title(id, &title)),
            Change::Review(slot, review) => self.with_the_game(slot, |database, id| database.keep_review(id, &review)),
            Change::MissedLine(slot, line) => {
                self.with_the_game(slot, |database, id| database.note_a_missed_line(id, &line))
            }
            Change::KnownLine(slot, line) => {
                self.with_the_game(slot, |database, id| database.note_a_known_line(id, &line))
            }
            Change::Delete(id) => self.database.delete(id),
            Change::Reset => self.database.reset(),
        }
    }

    fn revision_in(&self, slot: Slot) -> Option<Revision> {
        let loaded = if let Slot::Loaded(revision) = slot { Some(revision) } else { None };
        self.revisions.get(&slot).copied().or(loaded)
    }

    /// Does nothing if the game has never been stored.
    fn with_the_game<T: Default>(
        &mut self,
        slot: Slot,
        work: impl FnOnce(&mut Database, GameId) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self.revision_in(slot) {
            Some(revision) => work(&mut self.database, revision.id),
            None => Ok(T::default()),
        }
    }

    fn answer(&mut self, question: Question, replies: &mut Vec<Reply>) -> Result<(), Error> {
        match question {
            // What the arcade remembers is then truer than the file.
            Question::Unfinished if self.has_backlog() => {}
            Question::Unfinished => replies.push(Reply::Unfinished(self.database.unfinished()?.map(Box::new))),
            Question::Games { selection, before, count } => {
                replies.push(Reply::Games(self.database.page_of(selection, before, count)?));
            }
            Question::Played(position) => {
                let played = self.database.played(*position)?;
                replies.push(Reply::Played(position, played));
            }
            Question::Review(slot) => {
                replies.extend(self.with_the_game(slot, Database::review)?.map(|review| Reply::Review(slot, review)));
            }
            Question::MissedLines(slot) => {
                let read = finished(self.with_the_game(slot, Database::missed_lines))?;
                replies.push(Reply::MissedLines(slot, read.as_ref().cloned().unwrap_or_default()));
                read?;
            }
            Question::LinkedMatches => {
                let read = finished(self.database.linked_matches())?;
                replies.push(Reply::LinkedMatches(read.as_ref().cloned().unwrap_or_default()));
                read?;
            }
            Question::Progress => {
                let read = finished(self.database.progress())?.map(|progress| self.progress = progress);
                replies.push(Reply::Progress(self.progress.clone()));
                read?;
            }
            Question::Statistics => {
                let counted = finished(self.database.statistics())?.map(|statistics| self.statistics = statistics);
                let mut statistics = self.statistics.clone();
                for record in self.unsaved() {
                    statistics.count_unsaved(record);
                }
                replies.push(Reply::Statistics(statistics));
                counted?;
            }
        }
        Ok(())
    }

    fn save_settings(&mut self, settings: &Settings, changed: &[Setting]) -> Option<Reply> {
        let error = self.settings.save(settings, changed).err()?;
        // A full disk or a read-only folder fails both files, and that is one piece of news.
        let shares_the_cause =
            error.raw_os_error().is_some() && (self.is_failing || self.database.write(|_| Ok(())).is_err());
        if !shares_the_cause {
            return Some(Reply::Warning(format!("Settings cannot be saved: {error}.")));
        }
        let is_news = !std::mem::replace(&mut self.is_failing, true);
        is_news.then(|| Reply::Warning(format!("Games and settings cannot be saved: {error}.")))
    }

    fn warn_once(&mut self, warning: String) -> Option<Reply> {
        self.warned.insert(warning.clone()).then_some(Reply::Warning(warning))
    }
}

/// A reading that has failed still gets a reply. One that has given way gets none yet.
fn finished<T>(read: Result<T, Error>) -> Result<Result<T, Error>, Error> {
    if let Err(Error::GaveWay) = read { Err(Error::GaveWay) } else { Ok(read) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::TRIS;

    impl Archive {
        fn serve_one(&mut self, request: impl Into<Request>) -> Vec<Reply> {
            self.serve(vec![request.into()], || true)
        }
    }

    #[test]
    fn a_game_that_could_not_be_saved_is_written_when_it_can_be() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().join("home");
        let game = |moves| Record::example(TRIS, moves, ["human"; 2]);
        let mut archive =
            Archive::new(Database::new(home.join("filetto.db")), SettingsFile::load(home.join("config.toml")).0);
        std::fs::write(&home, "in the way").unwrap();
        assert_eq!(archive.serve_one(Change::Save(Slot::New(1), game("0 3 1 4 2").into())).len(), 1);
        std::fs::remove_file(&home).unwrap();
        archive.serve_one(Change::Save(Slot::New(2), game("4").into()));
        let stored = archive.database.page_after(None, 9).unwrap();
        assert_eq!(stored.into_iter().map(|stored| stored.record).collect::<Vec<_>>(), [game("0 3 1 4 2"), game("4")]);
    }

    #[test]
    fn a_long_reading_gives_way_to_a_write() {
        let folder = tempfile::tempdir().unwrap();
        let settings = SettingsFile::load(folder.path().join("config.toml")).0;
        let mut archive = Archive::new(Database::new(folder.path().join("filetto.db")), settings);
        archive.serve_one(Change::Save(Slot::New(1), Record::example(TRIS, "4", ["human"; 2]).into()));
        archive.hurry().set(true);
        let endless = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n";
        let read =
            archive.database.read(|connection| Ok(connection.query_row(endless, [], |row| row.get::<_, i64>(0))?));
        assert!(matches!(read, Err(Error::GaveWay)));
    }

    #[test]
    fn a_folder_that_cannot_be_written_gives_one_warning() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (settings_file, settings, _) = SettingsFile::load(file.path().join("config.toml"));
        let mut archive = Archive::new(Database::new(file.path().join("filetto.db")), settings_file);
        let save = Request::Change(Change::Save(Slot::New(1), Record::example(TRIS, "4", ["human"; 2]).into()));
        let requests = [
            save.clone(),
            Request::Settings(Box::new(settings), vec![Setting::Theme]),
            save,
            Question::Statistics.into(),
        ];
        let replies: Vec<Reply> = requests.into_iter().flat_map(|request| archive.serve_one(request)).collect();
        let replies: Vec<_> = replies.into_iter().filter(|reply| matches!(reply, Reply::Warning(_))).collect();
        assert!(matches!(&replies[..], [Reply::Warning(text)] if text.contains("cannot be saved")), "{replies:?}");
    }
}
