//! The settings screen. Every change applies, and is saved, at once.

use std::time::Duration;

use strum::VariantArray;

use crate::app::screen::cycled;
use crate::app::{Context, Popup, Screen, Target, Transition};
use crate::keys::{Action, Commands, maps};
use crate::search::Limits;
use crate::store::{Graphics, Setting, ThemeName};

const TIMES_MS: [u64; 8] = [100, 250, 500, 1_000, 2_000, 5_000, 10_000, 30_000];

pub struct Options {
    pub selected: Setting,
}

impl Default for Options {
    fn default() -> Self {
        Self { selected: Setting::Theme }
    }
}

impl Options {
    /// [`Target::Item`] counts in this list.
    pub fn rows() -> Vec<Setting> {
        Setting::GENERAL.into_iter().chain(Action::VARIANTS.iter().copied().map(Setting::Key)).collect()
    }
}

impl Screen for Options {
    fn commands(&self, _: &Context) -> Commands {
        maps::SETTINGS.commands()
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let settings = &mut cx.settings;
        match (action, self.selected) {
            (Action::Back, _) => return Transition::Back,
            (Action::Up | Action::Down, _) => self.selected = cycled(&Self::rows(), self.selected, action),
            (Action::Choose, Setting::Key(bound)) => return Transition::Popup(Popup::Binding(bound)),
            (_, Setting::Theme) => settings.theme = cycled(ThemeName::VARIANTS, settings.theme, action),
            (_, Setting::Graphics) => {
                settings.graphics = cycled(&[Graphics::Auto, Graphics::Text], settings.graphics, action);
            }
            (_, Setting::Ascii) => settings.ascii = cycled(&[None, Some(true), Some(false)], settings.ascii, action),
            (_, Setting::Animation) => settings.animation ^= true,
            (_, Setting::Pace) => settings.pace ^= true,
            (_, Setting::Opinion) => settings.opinion ^= true,
            (_, Setting::Mouse) => settings.mouse ^= true,
            (_, Setting::Time) => settings.time = cycled(&TIMES_MS.map(Duration::from_millis), settings.time, action),
            (_, Setting::Threads) => {
                let choices: Vec<_> = std::iter::once(None).chain((1..=Limits::every_core()).map(Some)).collect();
                settings.threads = cycled(&choices, settings.threads, action);
            }
            _ => {}
        }
        cx.save_settings();
        Transition::Stay
    }

    fn point(&mut self, target: Target, click: bool, _cx: &mut Context) -> bool {
        let (Target::Item(n), true) = (target, click) else { return false };
        Self::rows().get(n).map(|&setting| self.selected = setting).is_some()
    }
}
