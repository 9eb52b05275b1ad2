//! Keys, the actions that they stand for, and the map between them that the settings can change.

use std::fmt;
use std::str::FromStr;

use strum::{Display, VariantArray};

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
    fn objection(self) -> Option<&'static str> {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
    Quit,
    Help,
    TypeMove,
    Undo,
    Redo,
    Hint,
    Why,
    Overlay,
    NewGame,
    Resign,
    OfferDraw,
    MoveNow,
    Facts,
    Review,
    SwapSides,
    TurningPoint,
    Pause,
    Step,
    Faster,
    Slower,
    ShowLine,
    Analyse,
    SlowMotion,
    NextCutoff,
    First,
    Last,
    PreviousVariation,
    NextVariation,
    Promote,
    Edit,
    PlayOn,
    Save,
    Export,
    Delete,
    Reset,
    Log,
    LogLevel,
    PageUp,
    PageDown,
    Accept,
    Decline,
    EndMatch,
    Skip,
    Harder,
    Easier,
    StepBack,
    StepForward,
    GoToBest,
    Clear,
    ChangeTurn,
    RemovePiece,
    Comment,
    Numbers,
    TakeBlack,
    TakeWhite,
    Analyst,
}

impl Action {
    /// The action whose keys this one has, until it is given its own. No screen offers both.
    fn lender(self) -> Option<Self> {
        match self {
            Self::Accept => Some(Self::Why),
            Self::Decline | Self::EndMatch | Self::Skip | Self::Clear => Some(Self::NewGame),
            Self::Harder => Some(Self::Faster),
            Self::Easier => Some(Self::Slower),
            Self::StepBack => Some(Self::Undo),
            Self::StepForward => Some(Self::Redo),
            Self::GoToBest => Some(Self::Hint),
            Self::ChangeTurn => Some(Self::SwapSides),
            Self::RemovePiece => Some(Self::Delete),
            Self::Comment => Some(Self::NextCutoff),
            Self::TakeBlack | Self::Analyst => Some(Self::OfferDraw),
            Self::TakeWhite => Some(Self::TurningPoint),
            _ => None,
        }
    }

    /// Whether the two can have one key.
    pub fn shares_keys_with(self, other: Self) -> bool {
        self.lender().unwrap_or(self) == other.lender().unwrap_or(other)
    }
    /// Its name in a sentence.
    pub fn words(self) -> String {
        self.to_string().replace('_', " ")
    }

    fn default_keys(self) -> &'static [Key] {
        use Key::Char;
        match self {
            Self::Up => &[Key::Up, Char('k')],
            Self::Down => &[Key::Down, Char('j')],
            Self::Left => &[Key::Left, Char('h')],
            Self::Right => &[Key::Right, Char('l')],
            Self::Choose => &[Key::Enter, Char(' ')],
            Self::Back => &[Key::Esc],
            Self::Quit => &[Char('q')],
            Self::Help => &[Char('?')],
            Self::TypeMove => &[Char(':')],
            Self::Undo => &[Char('u')],
            Self::Redo => &[Char('r')],
            Self::Hint => &[Char('t')],
            Self::Why => &[Char('y')],
            Self::Overlay => &[Char('o')],
            Self::NewGame => &[Char('n')],
            Self::Resign => &[Char('x')],
            Self::OfferDraw => &[Char('b')],
            Self::MoveNow => &[Char('m')],
            Self::Facts => &[Char('f')],
            Self::Review => &[Char('v')],
            Self::SwapSides => &[Char('s')],
            Self::TurningPoint => &[Char('w')],
            Self::Pause => &[Char('p')],
            Self::Step => &[Char('.')],
            Self::Faster => &[Char('+'), Char('=')],
            Self::Slower => &[Char('-')],
            Self::ShowLine => &[Char('e')],
            Self::Analyse => &[Char('a')],
            Self::SlowMotion => &[Char('z')],
            Self::NextCutoff => &[Char('c')],
            Self::First => &[Key::Home],
            Self::Last => &[Key::End],
            Self::PreviousVariation => &[Char('<')],
            Self::NextVariation => &[Char('>')],
            Self::Promote => &[Char('^')],
            Self::Edit => &[Char('i')],
            Self::PlayOn => &[Char('g')],
            Self::Save => &[Key::Ctrl('s')],
            Self::Export => &[Key::Ctrl('e')],
            Self::Delete => &[Char('d'), Key::Delete],
            Self::Reset => &[Char('D')],
            Self::Numbers => &[Char('#')],
            Self::Log => &[Char('L')],
            Self::LogLevel => &[Key::Tab],
            Self::PageUp => &[Key::PageUp],
            Self::PageDown => &[Key::PageDown],
            // These have their lenders' keys.
            _ => &[],
        }
    }
}

/// The user's own bindings, over the defaults. A key that the user has bound loses its default meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyMap(Vec<(Key, Action)>);

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadBinding {
    #[error("{0} cannot be bound: {1}")]
    Unusable(Key, &'static str),
    #[error("{0} is already bound to {1}")]
    Taken(Key, Action),
}

impl KeyMap {
    /// Gives an action these keys in place of its own. With none, it has its defaults again.
    pub fn bind(&mut self, action: Action, keys: &[Key]) -> Result<(), BadBinding> {
        if let Some((&key, objection)) = keys.iter().find_map(|key| Some((key, key.objection()?))) {
            return Err(BadBinding::Unusable(key, objection));
        }
        if let Some(&(key, other)) =
            self.0.iter().find(|(key, other)| keys.contains(key) && !other.shares_keys_with(action))
        {
            return Err(BadBinding::Taken(key, other));
        }
        self.0.retain(|&(_, other)| other != action);
        self.0.extend(keys.iter().map(|&key| (key, action)));
        Ok(())
    }

    pub fn own_keys(&self, action: Action) -> Vec<Key> {
        self.0.iter().filter(|&&(_, bound)| bound == action).map(|&(key, _)| key).collect()
    }

    pub fn keys(&self, action: Action) -> Vec<Key> {
        let own = self.own_keys(action);
        let is_free = |key: &Key| self.0.iter().all(|(bound, other)| bound != key || other.shares_keys_with(action));
        match action.lender() {
            _ if !own.is_empty() => own,
            Some(lender) => self.keys(lender),
            None => action.default_keys().iter().copied().filter(is_free).collect(),
        }
    }

    /// All that a key can mean. The screen decides which it does.
    /// A capital with no meaning of its own has those of its small letter, so that Caps Lock does no harm.
    pub fn actions(&self, key: Key) -> Vec<Action> {
        let bound = |key| {
            Action::VARIANTS.iter().copied().filter(|&action| self.keys(action).contains(&key)).collect::<Vec<_>>()
        };
        match (bound(key), key) {
            (none, Key::Char(letter)) if none.is_empty() => {
                letter.to_lowercase().take(1).flat_map(|small| bound(Key::Char(small))).collect()
            }
            (actions, _) => actions,
        }
    }

    /// A key's first meaning.
    pub fn action(&self, key: Key) -> Option<Action> {
        self.actions(key).first().copied()
    }

    /// The key to name when telling the player how to do something.
    pub fn name(&self, action: Action) -> String {
        self.keys(action).first().map_or_else(|| "(no key)".to_owned(), Key::to_string)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_action_follows_its_lenders_key_until_it_has_its_own() {
        let mut keys = KeyMap::default();
        keys.bind(Action::Why, &[Key::Char('w')]).unwrap();
        assert_eq!(keys.actions(Key::Char('w')), [Action::Why, Action::Accept]);
        keys.bind(Action::Accept, &[Key::Char('y')]).unwrap();
        assert_eq!(
            (keys.actions(Key::Char('w')), keys.actions(Key::Char('y'))),
            (vec![Action::Why], vec![Action::Accept])
        );
        assert_eq!(keys.bind(Action::Hint, &[Key::Char('y')]), Err(BadBinding::Taken(Key::Char('y'), Action::Accept)));
    }

    #[test]
    fn every_default_key_has_one_meaning_and_a_name_that_reads_back() {
        for &action in Action::VARIANTS {
            for &key in action.default_keys() {
                assert_eq!((KeyMap::default().action(key), key.to_string().parse()), (Some(action), Ok(key)));
            }
        }
        assert_eq!(
            ["ctrl+U", " PAGEUP ", "upp"].map(|text| text.parse().ok()),
            [Some(Key::Ctrl('u')), Some(Key::PageUp), None]
        );
    }

    #[test]
    fn a_key_that_would_never_arrive_is_refused_with_the_reason() {
        for (name, reason) in [
            ("Ctrl-H", "Backspace"),
            ("ctrl+i", "Tab"),
            ("Ctrl-J", "Enter"),
            ("Ctrl-M", "Enter"),
            ("Ctrl-[", "Esc"),
            ("Ctrl-1", "cannot send"),
        ] {
            let mut keys = KeyMap::default();
            assert!(keys.bind(Action::Undo, &[name.parse().unwrap()]).unwrap_err().to_string().contains(reason));
            assert_eq!(keys.action(Key::Char('u')), Some(Action::Undo));
        }
    }

    #[test]
    fn a_bound_key_leaves_its_old_action() {
        let mut keys = KeyMap::default();
        keys.bind(Action::Hint, &[Key::Char('h')]).unwrap();
        assert_eq!((keys.action(Key::Char('h')), keys.action(Key::Char('t'))), (Some(Action::Hint), None));
        assert_eq!(keys.keys(Action::Left), [Key::Left]);
        assert!(
            keys.bind(Action::Undo, &[Key::Char('h')]).is_err() && keys.bind(Action::Undo, &[Key::INTERRUPT]).is_err()
        );
    }
}
