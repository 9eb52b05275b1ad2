//! What a screen offers just now. One such list decides which keys work, and makes the footer and the help.

use super::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    pub action: Action,
    pub label: &'static str,
}

/// The most useful come first, since the footer may not have room for all.
#[derive(Clone, Debug, Default)]
pub struct Commands(Vec<Command>);

impl Commands {
    pub fn of(entries: &[(Action, &'static str)]) -> Self {
        Self(entries.iter().map(|&(action, label)| Command { action, label }).collect())
    }

    pub fn offers(&self, action: Action) -> bool {
        self.iter().any(|command| command.action == action)
    }

    pub fn without(mut self, actions: &[Action]) -> Self {
        self.0.retain(|command| !actions.contains(&command.action));
        self
    }

    pub fn only(mut self, actions: &[Action]) -> Self {
        self.0.retain(|command| actions.contains(&command.action));
        self
    }

    /// Keeps some actions only if a condition holds.
    pub fn when(self, condition: bool, actions: &[Action]) -> Self {
        if condition { self } else { self.without(actions) }
    }

    /// Gives an action a label that says what it does just now.
    pub fn labelled(mut self, action: Action, label: &'static str) -> Self {
        for command in &mut self.0 {
            if command.action == action {
                command.label = label;
            }
        }
        self
    }

    pub fn leading_with(mut self, action: Action) -> Self {
        self.0.sort_by_key(|command| command.action != action);
        self
    }

    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }
}

impl std::ops::Deref for Commands {
    type Target = [Command];

    fn deref(&self) -> &[Command] {
        &self.0
    }
}

impl FromIterator<Command> for Commands {
    fn from_iter<I: IntoIterator<Item = Command>>(commands: I) -> Self {
        Self(commands.into_iter().collect())
    }
}
