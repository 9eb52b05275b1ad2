//! Reads the terminal, and turns its events into the app's.

use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};

use super::Message;
use crate::app::Event;
use crate::keys::{Action, Key};
use crate::ui::Hotspots;

/// One failed read can be a window of no size. This many in a row are a terminal that is gone.
const MOST_FAILURES: usize = 20;

/// The thread is never joined: on a closed terminal `read` may never return.
pub fn spawn(sender: Sender<Message>) {
    std::thread::spawn(move || {
        let mut failures = 0;
        while failures < MOST_FAILURES {
            match event::read().map(|event| sender.send(Message::Terminal(event)).is_ok()) {
                Ok(true) => failures = 0,
                Ok(false) => return,
                Err(_) => {
                    failures += 1;
                    let _ = sender.send(Message::App(Event::Tick));
                    std::thread::sleep(Duration::from_millis(5));
                }
            }
        }
        let _ = sender.send(Message::Quit);
    });
}

pub fn translate(event: event::Event, hotspots: &Hotspots) -> Vec<Event> {
    match event {
        // Windows sends releases too.
        event::Event::Key(press) if press.kind != KeyEventKind::Release => {
            // A terminal cannot tell Alt and a key from Esc quickly followed by that key. With Ctrl it is AltGr.
            let esc = press.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::ALT;
            esc.then_some(Key::Esc).into_iter().chain(key(press)).map(Event::Key).collect()
        }
        event::Event::Mouse(mouse) => {
            let target = hotspots.at(mouse.column, mouse.row);
            Vec::from_iter(match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => target.map(Event::Click),
                MouseEventKind::Moved => target.map(Event::Hover),
                MouseEventKind::ScrollUp => Some(Event::Wheel(Action::Up)),
                MouseEventKind::ScrollDown => Some(Event::Wheel(Action::Down)),
                _ => None,
            })
        }
        event::Event::Paste(text) => vec![Event::Paste(text)],
        _ => vec![Event::Tick],
    }
}

fn key(press: KeyEvent) -> Option<Key> {
    let control = press.modifiers.contains(KeyModifiers::CONTROL) && !press.modifiers.contains(KeyModifiers::ALT);
    Some(match press.code {
        // Some terminals send these for Backspace and Enter.
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char(letter) if control => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(letter) if !letter.is_control() => Key::Char(letter),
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

    fn keys(modifiers: KeyModifiers, kind: KeyEventKind) -> Vec<Key> {
        let events = translate(
            event::Event::Key(KeyEvent::new_with_kind(KeyCode::Char('u'), modifiers, kind)),
            &Hotspots::default(),
        );
        events.into_iter().filter_map(|event| if let Event::Key(key) = event { Some(key) } else { None }).collect()
    }

    #[test]
    fn a_release_is_not_a_press() {
        assert_eq!(keys(KeyModifiers::NONE, KeyEventKind::Press), [Key::Char('u')]);
        assert_eq!(keys(KeyModifiers::NONE, KeyEventKind::Release), []);
    }

    #[test]
    fn a_key_right_after_esc_loses_neither() {
        assert_eq!(keys(KeyModifiers::ALT, KeyEventKind::Press), [Key::Esc, Key::Char('u')]);
    }
}
