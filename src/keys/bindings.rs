//! The user's own keys.

use strum::VariantArray;

use super::{Action, Key, maps};

/// The user's own bindings, over the defaults. A bound key loses its default meaning wherever the two would meet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bindings(Vec<(Key, Action)>);

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadBinding {
    #[error("{0} cannot be bound: {1}")]
    Unusable(Key, &'static str),
    #[error("{0} is already bound to {1}")]
    Taken(Key, Action),
}

impl Bindings {
    /// Gives an action these keys in place of its own. With none, it has its defaults again.
    pub fn bind(&mut self, action: Action, keys: &[Key]) -> Result<(), BadBinding> {
        if let Some((&key, objection)) = keys.iter().find_map(|key| Some((key, key.objection()?))) {
            return Err(BadBinding::Unusable(key, objection));
        }
        for &(key, other) in &self.0 {
            if keys.contains(&key) && other != action && maps::meet(action, other) {
                return Err(BadBinding::Taken(key, other));
            }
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
        if !own.is_empty() {
            return own;
        }
        let is_taken = |key: &Key| self.0.iter().any(|&(bound, other)| bound == *key && maps::meet(action, other));
        action.default_keys().iter().copied().filter(|key| !is_taken(key)).collect()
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
    fn one_key_can_serve_actions_that_are_never_on_one_screen() {
        let mut keys = Bindings::default();
        keys.bind(Action::Why, &[Key::Char('a')]).unwrap();
        assert_eq!(keys.keys(Action::Accept), [Key::Char('y')]);
        keys.bind(Action::Accept, &[Key::Char('a')]).unwrap();
        assert_eq!(keys.actions(Key::Char('a')), [Action::Why, Action::Accept]);
        assert_eq!(keys.bind(Action::Hint, &[Key::Char('a')]), Err(BadBinding::Taken(Key::Char('a'), Action::Why)));
    }

    #[test]
    fn every_default_key_has_a_name_that_reads_back() {
        for &key in Action::VARIANTS.iter().flat_map(|action| action.default_keys()) {
            assert_eq!(key.to_string().parse(), Ok(key));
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
            let mut keys = Bindings::default();
            assert!(keys.bind(Action::Undo, &[name.parse().unwrap()]).unwrap_err().to_string().contains(reason));
            assert_eq!(keys.action(Key::Char('u')), Some(Action::Undo));
        }
    }

    #[test]
    fn a_bound_key_leaves_its_old_action() {
        let mut keys = Bindings::default();
        keys.bind(Action::Hint, &[Key::Char('h')]).unwrap();
        assert_eq!(
            (keys.action(Key::Char('h')), keys.action(Key::Char('t'))),
            (Some(Action::Hint), Some(Action::GoToBest))
        );
        assert_eq!(keys.keys(Action::Left), [Key::Left]);
        assert!(
            keys.bind(Action::Undo, &[Key::Char('h')]).is_err() && keys.bind(Action::Undo, &[Key::INTERRUPT]).is_err()
        );
    }
}
