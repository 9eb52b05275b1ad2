//! Reads a Windows console, which sends events and not bytes.

use std::sync::mpsc::Sender;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::Input;
use crate::app::Event;
use crate::keys::{Action, Key};
use crate::runtime::Message;

/// The thread is never joined: on a closed console `read` may never return.
pub fn spawn(sender: Sender<Message>) {
    std::thread::spawn(move || {
        while let Ok(event) = event::read() {
            let _ = sender.send(translate(event).map_or(Message::App(Event::Tick), Message::Input));
        }
        let _ = sender.send(Message::Quit);
    });
}

fn translate(event: event::Event) -> Option<Input> {
    match event {
        event::Event::Key(press) if press.kind == KeyEventKind::Release => None,
        // With Ctrl as well, it is AltGr, which types a character.
        event::Event::Key(press)
            if press.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT && press.code.as_char().is_some() =>
        {
            Some(Input::AltKey)
        }
        event::Event::Key(press) => key(press).map(Input::Key),
        event::Event::FocusGained => Some(Input::Focus(true)),
        event::Event::FocusLost => Some(Input::Focus(false)),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(Position::new(mouse.column, mouse.row))),
            MouseEventKind::Moved => Some(Input::Hover(Position::new(mouse.column, mouse.row))),
            MouseEventKind::ScrollUp => Some(Input::Wheel(Action::Up)),
            MouseEventKind::ScrollDown => Some(Input::Wheel(Action::Down)),
            _ => None,
        },
        _ => None,
    }
}

fn key(press: KeyEvent) -> Option<Key> {
    let control = press.modifiers.contains(KeyModifiers::CONTROL) && !press.modifiers.contains(KeyModifiers::ALT);
    Some(match press.code {
        // Some terminals send these for Backspace and Enter.
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char(letter) if control => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(letter) if crate::words::is_harmless(letter) => Key::Char(letter),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_with_alt_is_not_that_key() {
        let press = KeyEvent::new(KeyCode::Char('q'), KeyModifiers::ALT);
        assert_eq!(translate(event::Event::Key(press)), Some(Input::AltKey));
    }

    #[test]
    fn a_release_is_not_a_press() {
        let input =
            |kind| translate(event::Event::Key(KeyEvent::new_with_kind(KeyCode::Char('u'), KeyModifiers::NONE, kind)));
        assert_eq!([KeyEventKind::Press, KeyEventKind::Release].map(input), [Some(Input::Key(Key::Char('u'))), None]);
    }
}
