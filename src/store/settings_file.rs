//! Reads `config.toml`, and changes single values in it without disturbing anything else.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::settings_migration::{VERSION, VERSION_KEY};
use super::{Setting, Settings, settings_migration};
use crate::bots::{Bot, Protocol};
use crate::keys::Action;
use crate::store::settings::BadSetting;
use crate::text::{self, Text};
use crate::words::quoted;

const BOTS: &str = "bots";
const SIZE_LIMIT: u64 = 1024 * 1024;

const NOT_TOML: &str =
    "Words go in straight quotes, but for true and false in small letters. No setting in the file is used";

pub struct SettingsFile {
    path: PathBuf,
    /// The settings that it gave when it was loaded.
    stated: Vec<Setting>,
}

impl SettingsFile {
    /// The settings, and a message for each mistake in the file. A setting with a mistake keeps its default.
    pub fn load(path: PathBuf) -> (Self, Settings, Vec<String>) {
        let Parsed { settings, stated, mistakes, .. } = match read(&path) {
            Ok(bytes) => parse(&text::decode(&bytes, None).text),
            Err(error) => {
                Parsed { mistakes: vec![format!("config.toml cannot be read: {error}")], ..Parsed::default() }
            }
        };
        (Self { path, stated }, settings, mistakes)
    }

    pub fn states_a_theme(&self) -> bool {
        self.stated.contains(&Setting::Theme)
    }

    /// A file with a mistake in it is never rewritten.
    pub fn save(&self, settings: &Settings, changed: &[Setting]) -> io::Result<()> {
        // Read again, since the user or another window may have changed it.
        let Text { text: old, garbled_as } = text::decode(&read(&self.path)?, None);
        if garbled_as.is_some() {
            return Err(io::Error::other("config.toml has to be saved as UTF-8 first"));
        }
        let stored = parse(&old);
        if !stored.mistakes.is_empty() {
            return Err(io::Error::other("config.toml has a mistake in it"));
        }
        let mut document: DocumentMut = as_toml(&old).parse().map_err(io::Error::other)?;
        settings_migration::rename_keys(&mut document);
        // Comments at the end belong to the last table, so a new table has to come after them.
        let closing_comments = document.trailing().as_str().unwrap_or_default().to_owned();
        let tables = document.iter().filter(|(_, item)| item.is_table()).count();
        // The version matters only to what the keys mean.
        if !stored.implied.is_empty() || changed.iter().any(|setting| matches!(setting, Setting::Key(_))) {
            document[VERSION_KEY] = toml_edit::value(VERSION);
        }
        for &action in &stored.implied {
            put(&mut document, Setting::Key(action), stored.settings.value(Setting::Key(action)));
        }
        for &setting in changed {
            put(&mut document, setting, settings.value(setting));
        }
        let first_new = document.iter_mut().filter_map(|(_, item)| item.as_table_mut()).nth(tables);
        if let Some(table) = first_new {
            table.decor_mut().set_prefix(closing_comments + if old.is_empty() { "" } else { "\n" });
            document.set_trailing("");
        }
        let line_end = ["\r\n", "\r"].into_iter().find(|end| old.contains(end)).unwrap_or("\n");
        overwrite(&self.path, document.to_string().replace('\n', line_end).as_bytes())
    }
}

/// TOML knows only some of the ways in which lines end, and not the no-break space that text copied from the web has.
fn as_toml(text: &str) -> String {
    let line = |line: &str| {
        let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        code.replace('\u{a0}', " ") + comment
    };
    text.replace("\r\n", "\n").replace('\r', "\n").split_inclusive('\n').map(line).collect()
}

/// A file that is not there is an empty one.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => 0,
        file => file?.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)?,
    };
    if bytes.len() as u64 > SIZE_LIMIT {
        Err(io::Error::other("it is larger than the limit of 1 MiB"))
    } else {
        Ok(bytes)
    }
}

#[derive(Default)]
struct Parsed {
    settings: Settings,
    stated: Vec<Setting>,
    /// The actions that are bound only because the file is of version 1.
    implied: Vec<Action>,
    mistakes: Vec<String>,
}

fn parse(text: &str) -> Parsed {
    let text = &as_toml(text);
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset + 1).collect();
    let line_of = |span: Option<std::ops::Range<usize>>| {
        line_starts.partition_point(|&start| Some(start) <= span.as_ref().map(|span| span.start)) + 1
    };
    let mistake = |line: usize, key: &str, cause: &str| format!("config.toml line {line}, {}: {cause}", quoted(key));
    let document = match Document::parse(text) {
        Ok(document) => document,
        Err(error) => {
            let line = line_of(error.span());
            let key = text.lines().nth(line - 1).and_then(|line| line.split('=').next()).unwrap_or_default();
            let cause = format!("{}. {NOT_TOML}", error.message().replace('\n', "; "));
            return Parsed { mistakes: vec![mistake(line, key.trim(), &cause)], ..Parsed::default() };
        }
    };
    let mut entries = Vec::new();
    let Parsed { mut settings, mut stated, mut mistakes, .. } = Parsed::default();
    for (name, item) in document.iter() {
        match item.as_table_like() {
            Some(bots) if name.eq_ignore_ascii_case(BOTS) => {
                for (name, item) in bots.iter() {
                    match bot(name, item) {
                        Ok(bot) => settings.bots.add(bot),
                        Err(cause) => mistakes.push(mistake(
                            line_of(bots.key(name).and_then(|key| key.span())),
                            name,
                            &cause.to_string(),
                        )),
                    }
                }
            }
            Some(table) => entries.extend(table.iter().map(|(key, item)| (Some(name), table, key, item))),
            None if name == VERSION_KEY => {}
            None => entries.push((None, document.as_table() as &dyn TableLike, name, item)),
        }
    }
    let known: Vec<_> = Setting::all().map(|setting| (setting, setting.place())).collect();
    let rank = |table: Option<&str>, key: &str| {
        let key = settings_migration::current_name(table, key);
        let table = table.map(str::to_lowercase);
        known
            .iter()
            .position(|(_, (its_table, its_key))| *its_table == table.as_deref() && its_key.eq_ignore_ascii_case(key))
    };
    // Some settings depend on others, so they are taken in their own order and not in the file's.
    entries.sort_by_cached_key(|&(table, _, key, _)| rank(table, key));
    let mut last = None;
    for (table, within, key, item) in entries {
        let setting = rank(table, key).map(|rank| known[rank].0);
        let result = match (setting, item.as_value()) {
            (Some(_), _) if setting == last => Err(BadSetting::Twice),
            (Some(setting), Some(value)) => settings.set(setting, value),
            _ => Err(BadSetting::Unknown { table: table.map(str::to_owned) }),
        };
        last = setting;
        stated.extend(setting.filter(|_| result.is_ok()));
        mistakes.extend(
            result
                .err()
                .map(|cause| mistake(line_of(within.key(key).and_then(|key| key.span())), key, &cause.to_string())),
        );
    }
    let implied = if document.contains_key(VERSION_KEY) {
        Vec::new()
    } else {
        settings_migration::bind_the_implied(&mut settings.keys)
    };
    Parsed { settings, stated, implied, mistakes }
}

fn bot(name: &str, item: &Item) -> Result<Bot, BadSetting> {
    let mut command = None;
    let mut protocol = None;
    for (key, value) in item.as_table_like().into_iter().flat_map(TableLike::iter) {
        match (key.to_lowercase().as_str(), value.as_str()) {
            ("command", Some(text)) => command = Some(text),
            ("protocol", Some(text)) => protocol = Some(super::settings::one_of::<Protocol>(text)?),
            _ => return Err(BadSetting::BotTable),
        }
    }
    Ok(Bot::new(name, command.ok_or(BadSetting::BotTable)?, protocol)?)
}

/// Sets a value under the user's own spelling of its key, and keeps the comment beside it.
fn put(document: &mut DocumentMut, setting: Setting, mut value: toml_edit::Value) {
    fn entry<'a>(table: &'a mut dyn TableLike, name: &str, default: Item) -> &'a mut Item {
        let spelt =
            table.iter().map(|(key, _)| key).find(|key| key.eq_ignore_ascii_case(name)).unwrap_or(name).to_owned();
        table.entry(&spelt).or_insert(default)
    }
    let (table, key) = setting.place();
    let table = match table {
        Some(name) => entry(document.as_table_mut(), name, toml_edit::table()).as_table_like_mut(),
        None => Some(document.as_table_mut() as &mut dyn TableLike),
    };
    if let Some(old) = table.and_then(|table| entry(table, &key, Item::Value(value.clone())).as_value_mut()) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    }
}

/// Writes in place, which keeps links, owner and permissions. The space is claimed first, with blank lines,
/// so that a full disk stops the write before it has changed anything.
fn overwrite(path: &Path, contents: &[u8]) -> io::Result<()> {
    path.parent().map(super::make_private_folder).transpose()?;
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    let old_length = file.seek(io::SeekFrom::End(0))?;
    let padding = vec![b'\n'; contents.len().saturating_sub(old_length as usize)];
    file.write_all(&padding).inspect_err(|_| drop(file.set_len(old_length)))?;
    file.rewind()?;
    file.write_all(contents)?;
    file.set_len(contents.len() as u64)
}

#[cfg(test)]
mod tests {
    fn parse(text: &str) -> (Settings, Vec<String>) {
        let Parsed { settings, mistakes, .. } = super::parse(text);
        (settings, mistakes)
    }
    use std::fs;
    use std::time::Duration;

    use super::*;
    use crate::keys::{Action, Key};
    use crate::store::ThemeName;
    use crate::testing::TRIS;

    const VERSION_1: &str = include_str!("../../tests/data/config-v1.toml");

    fn saved(folder: &Path, change: impl FnOnce(&mut Settings)) -> io::Result<()> {
        let (file, before, _) = SettingsFile::load(folder.join("config.toml"));
        let mut after = before.clone();
        change(&mut after);
        file.save(&after, &after.changes_from(&before))
    }

    #[test]
    fn a_version_1_file_sets_everything() {
        let (settings, mistakes) = parse(VERSION_1);
        assert_eq!(mistakes, Vec::<String>::new());
        assert_eq!(settings.changes_from(&Settings::default()).len(), 16);
        assert_eq!(
            (settings.theme, settings.time, settings.threads),
            (ThemeName::Light, Duration::from_millis(250), Some(1))
        );
        assert_eq!(settings.keys.keys(Action::Undo), [Key::Char('z'), Key::Ctrl('u')]);
        assert_eq!(settings.seats(TRIS).codes(), ["rules", "human"]);
    }

    #[test]
    fn files_as_people_save_them_read_like_a_clean_one() {
        let shouted = VERSION_1
            .replace("theme = \"light\"", "  THEME=\" Light \"  ")
            .replace("[menu]", "[ Menu ]")
            .replace("250", "'250'");
        for text in [
            VERSION_1.replace('\n', "\r\n"),
            format!("\u{feff}{VERSION_1}"),
            shouted,
            VERSION_1.replace(" = ", "\u{a0}=\u{a0}"),
        ] {
            assert_eq!(parse(&text::decode(text.as_bytes(), None).text), parse(VERSION_1), "{text}");
        }
    }

    #[test]
    fn a_mistake_names_its_key_and_line_and_the_file_stays() {
        for (text, message) in [
            ("# mine\ntheme = \"pink\"", "line 2, \"theme\": expected one of dark, light"),
            ("\n\ntheme = light", "line 3, \"theme\": "),
            ("ascii = True", "true and false in small letters. No setting in the file is used"),
            ("[keys]\nundo = \"Ctrl-H\"", "line 2, \"undo\": Ctrl-H cannot be bound: terminals send it as Backspace"),
            ("time = -5", "line 1, \"time\": expected a number from 1"),
            ("colour = 1", "line 1, \"colour\": there is no such setting"),
            ("[keys]\r\nundo = \"banana\"", "line 2, \"undo\": \"banana\" is not a key"),
            ("[menu]\ntheme = \"light\"", "line 2, \"theme\": there is no such setting under \"menu\""),
            ("[menu]\ntris = []", "line 2, \"tris\": expected one player for each side"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("config.toml"), text).unwrap();
            let (settings, mistakes) = parse(text);
            assert!(mistakes[0].contains(message) && settings == Settings::default(), "{mistakes:?}");
            assert!(saved(folder.path(), |settings| settings.ascii = Some(true)).is_err());
            assert_eq!(fs::read_to_string(folder.path().join("config.toml")).unwrap(), text);
        }
    }

    #[test]
    fn the_keys_of_version_1_are_renamed_in_place_on_saving() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        let text = "mouse = true\n[menu]\n# wide\nboard = \"9x4/4\" # mine\ngame = \"tris\"\n";
        fs::write(&path, text).unwrap();
        saved(folder.path(), |settings| settings.mouse = false).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), text.replace("true", "false").replace("board", "spacca_board"));
    }

    #[test]
    fn saving_changes_only_the_value() {
        let folder = tempfile::tempdir().unwrap();
        let text = "# mine\r\nTheme = \"light\"  # easy on the eyes\r\n\r\n[keys] # vi\r\nresign = \"z\"\r\n";
        fs::write(folder.path().join("config.toml"), text).unwrap();
        saved(folder.path(), |settings| settings.theme = ThemeName::Mono).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join("config.toml")).unwrap(), text.replace("light", "mono"));
    }

    #[test]
    fn utf_16_is_saved_as_utf_8_and_a_file_with_stray_bytes_is_read_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let text = "# così\r\ntheme = \"light\" # è più\r\n";
        let path = folder.path().join("config.toml");
        let save = |bytes: &[u8]| {
            fs::write(&path, bytes).unwrap();
            assert_eq!(SettingsFile::load(path.clone()).1.theme, ThemeName::Light);
            saved(folder.path(), |settings| settings.theme = ThemeName::Mono)
        };
        save(&format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), text.replace("light", "mono"));
        let latin_1: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
        assert!(save(&latin_1).unwrap_err().to_string().contains("UTF-8"));
        assert_eq!(fs::read(&path).unwrap(), latin_1);
    }

    #[test]
    fn a_closing_comment_stays_in_its_table() {
        for (text, comment) in
            [("mouse = false\n", "theme = \"light\""), ("", "theme = \"light\"\n"), ("[keys]\n", "undo = \"z\"\n")]
        {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("config.toml"), format!("{text}# {comment}")).unwrap();
            saved(folder.path(), |settings| settings.game = TRIS).unwrap();
            let uncommented = fs::read_to_string(folder.path().join("config.toml")).unwrap().replace("# ", "");
            assert_eq!(
                parse(&uncommented),
                (Settings { game: TRIS, ..parse(&format!("{text}{comment}")).0 }, Vec::new())
            );
        }
    }

    #[test]
    fn everything_saved_reads_back() {
        let folder = tempfile::tempdir().unwrap();
        saved(&folder.path().join("new"), |settings| *settings = parse(VERSION_1).0).unwrap();
        assert_eq!(SettingsFile::load(folder.path().join("new/config.toml")).1, parse(VERSION_1).0);
    }

    #[cfg(unix)]
    #[test]
    fn saving_keeps_symbolic_and_hard_links() {
        let folder = tempfile::tempdir().unwrap();
        let [config, target, twin] = ["config.toml", "dotfile", "twin"].map(|name| folder.path().join(name));
        fs::write(&target, "# mine\n").unwrap();
        fs::hard_link(&target, &twin).unwrap();
        std::os::unix::fs::symlink("dotfile", &config).unwrap();
        saved(folder.path(), |settings| settings.mouse = false).unwrap();
        let text = fs::read_to_string(twin).unwrap();
        assert!(config.is_symlink() && text.contains("# mine") && text.contains("mouse = false"));
    }

    #[test]
    fn a_file_of_version_one_keeps_the_keys_that_it_implied() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        let bound = |action| SettingsFile::load(path.clone()).1.keys.name(action);
        std::fs::write(&path, "[keys]\nredo = \"g\"\n").unwrap();
        assert_eq!(bound(Action::StepForward), "g");
        saved(folder.path(), |settings| settings.keys.bind(Action::Redo, &["R".parse().unwrap()]).unwrap()).unwrap();
        assert_eq!([Action::Redo, Action::StepForward].map(bound), ["R", "g"]);
    }
}
