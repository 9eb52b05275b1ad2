//! Where a key, a click or a paste goes: to the popup, the log or the screen.

use super::{App, Effect, Explorer, LogPane, Popup, Scroll, Target, Transition};
use crate::keys::{Action, Key};
use crate::model::notation;

impl App {
    pub(super) fn key(&mut self, key: Key) {
        self.cx.player_acted();
        let action = self.meaning_of(key);
        let is_reading = self.popup.is_some();
        match (key, action) {
            (Key::INTERRUPT, _) => self.quit(),
            (Key::SUSPEND, _) => self.suspend(),
            _ if self.popup.as_ref().is_some_and(Popup::takes_every_key) => self.popup_key(key),
            (_, Some(Action::Quit)) => self.act(Action::Quit),
            _ if self.popup.is_some() => self.popup_key(key),
            _ if self.is_demo() => self.go(Transition::Menu),
            _ if self.skips_the_show() => {}
            (_, Some(action)) => self.act(action),
            (_, None) => self.unbound(key),
        }
        self.scene += u64::from(is_reading != self.popup.is_some());
    }

    fn skips_the_show(&mut self) -> bool {
        let skips = self.screens.last_mut().is_some_and(|screen| screen.skip_the_show(&self.cx));
        // The key's repeats must not choose anything.
        self.scene += u64::from(skips);
        skips
    }

    /// Of all that a key can mean, what this screen offers.
    fn meaning_of(&self, key: Key) -> Option<Action> {
        let meanings = self.cx.settings.keys.actions(key);
        meanings.iter().copied().find(|&action| self.offers(action)).or(meanings.first().copied())
    }

    fn offers(&self, action: Action) -> bool {
        self.screen().commands(&self.cx).offers(action)
    }

    fn unbound(&mut self, key: Key) {
        self.on_screen(|screen, cx| {
            if let Key::Char(digit @ '0'..='9') = key
                && let Some(transition) = screen.digit(digit, cx)
            {
                return transition;
            }
            let is_foreign = matches!(key, Key::Char(letter) if !letter.is_ascii());
            let layout = if is_foreign { " The keys are those of a Latin layout." } else { "" };
            let help = cx.settings.keys.name(Action::Help);
            cx.say(format!("{key} is not one of the keys.{layout} {help} lists them."));
            Transition::Stay
        });
    }

    /// Whether a key makes a move or leaves a screen, so that its repeats must not reach the next one.
    pub fn is_decisive(&self, key: Key) -> bool {
        use Action::{Back, Choose, Clear, Decline, EndMatch, NewGame, Resign, Skip, SwapSides};
        let is_typing = self.popup.as_ref().is_some_and(Popup::takes_every_key);
        !is_typing
            && matches!(
                self.meaning_of(key),
                Some(Choose | Back | NewGame | Resign | SwapSides | Decline | EndMatch | Skip | Clear)
            )
    }

    fn act(&mut self, action: Action) {
        let is_offered = self.offers(action);
        let has_points = self.has_points();
        let has_a_board = self.screen().position_on_show().is_some();
        match (action, &mut self.log) {
            (Action::Quit, _) => self.quit(),
            (Action::Help, _) => self.popup = Some(Popup::Help(Scroll::default())),
            (Action::Numbers, _) if has_points => self.cx.shows_numbers ^= true,
            (Action::Copy, _) if has_a_board => self.copy(),
            (Action::Log, None) => self.log = Some(LogPane::default()),
            (Action::Log | Action::Back, Some(_)) => self.log = None,
            (Action::LogLevel | Action::PageUp | Action::PageDown, Some(log)) => log.act(action),
            _ if is_offered => self.on_screen(|screen, cx| screen.act(action, cx)),
            (Action::Up | Action::Down | Action::Left | Action::Right | Action::Back, _) => {}
            _ => {
                let nothing = || format!("The key {} does nothing here.", self.cx.settings.keys.name(action));
                self.cx.say(self.screen().excuse(action).map_or_else(nothing, str::to_owned));
            }
        }
    }

    /// Many terminals ignore the clipboard's sequence, so the text is shown too.
    fn copy(&mut self) {
        if let Some(history) = self.screen().moves_on_show() {
            let parts = notation::to_copy(&history);
            self.cx.effects.push(Effect::Copy(parts.concat()));
            self.popup = Some(Popup::Copied { parts, unusual_board: history.position().unusual_board() });
        }
    }

    /// Pasted text is never taken for commands. In a game it is a typed move.
    pub(super) fn paste(&mut self, text: &str) {
        if self.popup.is_none() && !self.is_demo() {
            self.act(if self.offers(Action::Search) { Action::Search } else { Action::TypeMove });
        }
        if let Some(Popup::Prompt(mut prompt)) = self.popup.take_if(|popup| matches!(popup, Popup::Prompt(_))) {
            prompt.append(text, &mut self.cx);
            self.follow_the_search(&prompt);
            self.popup = Some(Popup::Prompt(prompt));
        }
    }

    pub(super) fn wheel(&mut self, action: Action) {
        let page = if action == Action::Up { Action::PageUp } else { Action::PageDown };
        if let Some(popup) = &mut self.popup {
            popup.scroll(action);
        } else if self.log.is_some() {
            self.act(page);
        } else if self.session().is_none() && !self.screen().is::<Explorer>() {
            self.act(action);
        }
    }

    pub(super) fn point(&mut self, target: Target, click: bool) {
        self.cx.active_at = Some(self.cx.now);
        if click {
            self.cx.player_acted();
        }
        match target {
            Target::Button(action) if click => {
                if let Some(&key) = self.cx.settings.keys.keys(action).first() {
                    self.key(key);
                }
            }
            _ if self.popup.is_some() => {}
            _ if self.is_demo() => self.go(if click { Transition::Menu } else { Transition::Stay }),
            _ if click && self.skips_the_show() => {}
            Target::Arrow(item, action) => self.point_at(Target::Item(item), click.then_some(action)),
            _ => self.point_at(target, click.then_some(Action::Choose)),
        }
    }

    fn point_at(&mut self, target: Target, then: Option<Action>) {
        self.on_screen(|screen, cx| match (screen.point(target, then.is_some(), cx), then) {
            (true, Some(action)) => screen.act(action, cx),
            _ => Transition::Stay,
        });
    }
}
