//! The programs in a folder, as a class hands them in.

use std::io;
use std::path::{Path, PathBuf};

use super::protocol::Protocol;
use super::roster::Bot;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// On some disks every file counts as a program.
const DOCUMENTS: [&str; 7] = ["txt", "md", "pdf", "csv", "json", "toml", "zip"];
/// In bytes. It leaves room for a number.
const LONGEST_NAME: usize = 40;

/// In the order of their files' names. Two files that would have one name are told apart by a number.
pub fn in_a_folder(folder: &Path) -> io::Result<Vec<Bot>> {
    let mut paths: Vec<PathBuf> =
        std::path::absolute(folder)?.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    let mut bots: Vec<Bot> = Vec::new();
    for path in paths {
        let Some(command) = command_for(&path) else { continue };
        let stem = name_of(&path);
        let is_free = |name: &String| !bots.iter().any(|bot| bot.seat.name().eq_ignore_ascii_case(name));
        let name = std::iter::once(stem.clone())
            .chain((2..).map(|n| format!("{stem}-{n}")))
            .find(is_free)
            .unwrap_or(stem.clone());
        let command = shlex::try_join(command.iter().map(String::as_str)).map_err(io::Error::other)?;
        bots.push(Bot::new(&name, &command, Some(Protocol::of_program(&path))).map_err(io::Error::other)?);
    }
    if bots.is_empty() { Err(io::Error::other("it holds no program and no Python file")) } else { Ok(bots) }
}

fn command_for(path: &Path) -> Option<Vec<String>> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let file = path.to_string_lossy().into_owned();
    let is_hidden = path.file_name()?.to_string_lossy().starts_with('.');
    if is_hidden || !path.is_file() || DOCUMENTS.contains(&extension.as_str()) {
        None
    } else if extension == "py" {
        Some(vec![PYTHON.to_owned(), file])
    } else {
        is_executable::is_executable(path).then(|| vec![file])
    }
}

/// The file's name, with `_` for each sign that a bot's name cannot have.
fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut name: String =
        stem.chars().map(|sign| if sign.is_alphanumeric() || "-.+".contains(sign) { sign } else { '_' }).collect();
    while name.len() > LONGEST_NAME {
        name.pop();
    }
    name
}
