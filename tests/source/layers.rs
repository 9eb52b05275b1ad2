//! Which way imports run, and who may name a game.

use std::path::{Path, PathBuf};

/// Each imports only from those before it.
const LAYERS: [&str; 18] = [
    "words",
    "text",
    "grid",
    "search",
    "model",
    "referee",
    "tournament",
    "coach",
    "games",
    "bots",
    "serve",
    "net",
    "keys",
    "store",
    "app",
    "ui",
    "runtime",
    "cli",
];
/// Released migrations never change, and the help's examples have to be of real games.
const MAY_NAME_A_GAME: [&str; 3] = ["store/schema.rs", "store/settings_migration.rs", "cli/args/help.rs"];

pub fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path())
}

/// Each file of a module, with its code. That leaves out tests and comments.
pub fn code_of(module: &Path) -> Vec<(PathBuf, String)> {
    if name_of(module) == "testing" || name_of(module).ends_with("tests") {
        return Vec::new();
    }
    if module.is_dir() {
        return entries(module).flat_map(|entry| code_of(&entry)).collect();
    }
    if module.extension().is_none_or(|extension| extension != "rs") {
        return Vec::new();
    }
    let text = std::fs::read_to_string(module).unwrap();
    let before_the_tests = ["#[cfg(test)]\nmod tests {", "#[cfg(test)]\nimpl"]
        .iter()
        .fold(text.as_str(), |text, tests| text.split(tests).next().unwrap());
    let lines: Vec<_> = before_the_tests.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    vec![(module.to_owned(), lines.join("\n"))]
}

fn name_of(module: &Path) -> &str {
    module.file_stem().unwrap().to_str().unwrap()
}

fn words(code: &str) -> impl Iterator<Item = String> {
    code.split(|sign: char| !sign.is_alphanumeric()).map(str::to_lowercase)
}

#[test]
fn a_module_imports_only_from_the_layers_before_it() {
    let mut imports = 0;
    for module in entries(&source()).filter(|module| !matches!(name_of(module), "lib" | "main" | "testing")) {
        let place = LAYERS.iter().position(|&layer| layer == name_of(&module)).expect("every module is a layer");
        for (file, code) in code_of(&module) {
            for path in code.split("crate::").skip(1) {
                let imported: Vec<String> = match path.strip_prefix('{') {
                    Some(list) => words(list.split('}').next().unwrap()).collect(),
                    None => words(path).take(1).collect(),
                };
                let is_later = |layer: &&String| LAYERS[place + 1..].contains(&layer.as_str());
                assert_eq!(imported.iter().find(is_later), None, "in {}", file.display());
                imports += 1;
            }
        }
    }
    assert!(imports > 100);
}

#[test]
fn shared_code_names_no_game() {
    let is_a_game = |folder: &PathBuf| folder.join("coach.rs").exists() && name_of(folder) != "lines";
    let games: Vec<String> =
        entries(&source().join("games")).filter(is_a_game).map(|game| name_of(&game).into()).collect();
    assert!(games.len() >= 4);
    for (file, code) in
        entries(&source()).filter(|module| name_of(module) != "games").flat_map(|module| code_of(&module))
    {
        if !MAY_NAME_A_GAME.iter().any(|exempt| file.ends_with(exempt)) {
            assert_eq!(words(&code).find(|word| games.contains(word)), None, "in {}", file.display());
        }
    }
}
