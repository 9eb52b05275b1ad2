//! A key, and its name in the settings.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMES: [(Key, &str); 14] = [
    (Key::Char(' '), "Space"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Enter, "Enter"),
    (Key::Esc, "Esc"),
    (Key::Tab, "Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
];

impl Key {
    pub const INTERRUPT: Self = Self::Ctrl('c');
    pub const SUSPEND: Self = Self::Ctrl('z');

    /// Why no action can have this key, if none can.
    pub(super) fn objection(self) -> Option<&'static str> {
        match self {
            Self::INTERRUPT | Self::SUSPEND => Some("it does what it does in a shell"),
            Self::Ctrl('h') => Some("terminals send it as Backspace"),
            Self::Ctrl('i') => Some("terminals send it as Tab"),
            Self::Ctrl('j' | 'm') => Some("terminals send it as Enter"),
            Self::Ctrl('[') => Some("terminals send it as Esc"),
            Self::Ctrl('a'..='z' | '4'..='7') => None,
            Self::Ctrl(_) => Some("terminals cannot send it"),
            Self::Char(char::REPLACEMENT_CHARACTER) => Some("the file is not saved as UTF-8"),
            _ => None,
        }
    }
}

impl FromStr for Key {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let text = if text.trim().is_empty() { text } else { text.trim() };
        let single = |text: &str| text.parse::<char>().ok().filter(|letter| !letter.is_control());
        let named = || NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text)).map(|&(key, _)| key);
        let control = || single(text.to_lowercase().strip_prefix("ctrl")?.strip_prefix(['-', '+'])?).map(Self::Ctrl);
        single(text).map(Self::Char).or_else(named).or_else(control).ok_or(())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self, NAMES.iter().find(|(key, _)| key == self)) {
            (Self::Char(letter), None) => write!(f, "{letter}"),
            (Self::Ctrl(letter), _) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            (_, named) => f.write_str(named.map_or("", |(_, name)| name)),
        }
    }
}
