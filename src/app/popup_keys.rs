//! What a key does while a popup is open.

use strum::VariantArray;

use super::{App, Context, Popup, Prompt, Transition};
use crate::keys::{Action, Key, maps};
use crate::model::{Details, LongDetail};
use crate::words::sentence;

impl App {
    pub(super) fn popup_key(&mut self, key: Key) {
        let Some(mut popup) = self.popup.take() else { return };
        if key == Key::Esc {
            if let Popup::Prompt(Prompt::Search(_)) = popup {
                self.follow_the_search(&Prompt::Search(String::new()));
            }
            return;
        }
        let action = self.cx.settings.keys.action(key);
        let stays_open = match &mut popup {
            Popup::Prompt(prompt) => self.prompt_key(prompt, key),
            Popup::Binding(bound) => {
                rebind(*bound, key, &mut self.cx);
                false
            }
            Popup::Confirm { action, .. } => {
                if let Key::Char('y' | 'Y') = key {
                    self.on_screen(|screen, cx| screen.confirmed(*action, cx));
                }
                false
            }
            Popup::Help(_) | Popup::Facts(..) => match action {
                Some(action @ (Action::Up | Action::Down | Action::PageUp | Action::PageDown)) => {
                    popup.scroll(action);
                    true
                }
                _ => false,
            },
            Popup::Copied { .. } => false,
            Popup::Working { .. } => action != Some(Action::Back),
        };
        if stays_open {
            self.popup = Some(popup);
        }
    }

    /// Says whether the prompt stays open.
    fn prompt_key(&mut self, prompt: &mut Prompt, key: Key) -> bool {
        match key {
            Key::Enter => return !self.take_the_line(prompt),
            Key::Backspace => _ = prompt.text_mut().pop(),
            Key::Char(letter) => prompt.append(&letter.to_string(), &mut self.cx),
            Key::Up | Key::Down if matches!(prompt, Prompt::Search(_)) => {
                self.on_screen(|screen, cx| screen.act(if key == Key::Up { Action::Up } else { Action::Down }, cx));
            }
            _ => {}
        }
        self.follow_the_search(prompt);
        true
    }

    pub(super) fn follow_the_search(&mut self, prompt: &Prompt) {
        if let Prompt::Search(_) = prompt {
            self.hand_over(prompt);
        }
    }

    fn hand_over(&mut self, prompt: &Prompt) {
        self.on_screen(|screen, cx| {
            screen.written(prompt, cx);
            Transition::Stay
        });
    }

    /// A setup with a mistake in it is not taken, so that it can be corrected.
    fn take_the_line(&mut self, prompt: &Prompt) -> bool {
        match prompt {
            Prompt::Move(text) | Prompt::Text(_, text) => self.on_screen(|screen, cx| screen.typed(text, cx)),
            Prompt::Title(text) if Details::default().set_title(text).is_err() => {
                self.cx.refuse(sentence(LongDetail));
                return false;
            }
            Prompt::Comment(_) | Prompt::Title(_) | Prompt::Search(_) => self.hand_over(prompt),
            Prompt::Setup(text) => {
                let cx = &mut self.cx;
                match cx.settings.setup(cx.settings.game).read_change(text) {
                    Ok(setup) => cx.settings.set_setup(setup),
                    Err(cause) => {
                        cx.refuse(sentence(&cause));
                        return false;
                    }
                }
                cx.save_settings();
            }
        }
        true
    }
}

/// Says so if that takes a key from another action, whose row may be out of view.
fn rebind(action: Action, key: Key, cx: &mut Context) {
    // Backspace brings back the default.
    let keys: &[Key] = if key == Key::Backspace { &[] } else { &[key] };
    let map = &mut cx.settings.keys;
    let had_it = |other: &Action| {
        *other != action && maps::meet(action, *other) && map.keys(*other).iter().any(|key| keys.contains(key))
    };
    let loser = Action::VARIANTS.iter().copied().find(had_it);
    if let Err(cause) = map.bind(action, keys) {
        return cx.refuse(format!("{cause}."));
    }
    if let Some(loser) = loser {
        let left = map.keys(loser).first().map_or("no key".to_owned(), |key| format!("only {key}"));
        cx.say(format!("That key was for \"{}\", which now has {left}.", loser.words()));
    }
    cx.save_settings();
}
