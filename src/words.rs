//! Small helpers for writing and reading English.

/// "1 shot", "2 shots".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Makes a sentence's first letter a capital.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A phrase as a sentence: a capital first, and a full stop last.
pub fn sentence(phrase: impl std::fmt::Display) -> String {
    capitalised(&phrase.to_string()) + "."
}

/// A count with its thousands set apart, such as "255,168".
pub fn grouped(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}

/// A user's word, made short and safe to show: no control character reaches the terminal.
pub fn quoted(word: &str) -> String {
    const SHOWN: usize = 24;
    let shown: String = word.chars().take(SHOWN).collect();
    format!("\"{}{}\"", shown.escape_debug(), if shown.len() < word.len() { "..." } else { "" })
}

/// "a", "a and b", "a, b and c". `last` is the word before the last of them.
pub fn listed(items: &[impl AsRef<str>], last: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn yes_or_no(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "yes" | "y" | "true" | "on" | "1" => Some(true),
        "no" | "n" | "false" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// Text from a user that is not what was wanted there.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {wanted}, not {found}")]
pub struct Unexpected {
    wanted: String,
    found: String,
}

impl Unexpected {
    pub fn new(wanted: impl Into<String>, found: &str) -> Self {
        Self { wanted: wanted.into(), found: quoted(found) }
    }
}

/// Neither a control character, nor one that breaks the line or turns the direction of writing.
pub fn is_harmless(sign: char) -> bool {
    !sign.is_control()
        && !matches!(sign, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}
