//! Keeps a held key, or the second half of a double click, from acting on a screen that it was not meant for.
//!
//! A terminal does not say when a key is let go. But a held key comes again and again at short intervals, and a key
//! that is pressed anew comes alone. So a press that might be a repeat is kept back for a moment, to see which it is.

use std::time::Duration;

use ratatui::layout::Position;

use super::Input;
use crate::keys::Key;

/// The longest that keyboards wait before they start to repeat, and then between repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(1100);
const REPEAT_INTERVAL: Duration = Duration::from_millis(130);
/// A key that was repeating has been let go after this long without it.
const RELEASE: Duration = Duration::from_millis(250);
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// What the app makes of an input, as far as it matters here.
#[derive(Clone, Copy)]
pub struct Situation {
    pub now: Duration,
    /// See `App::scene`.
    pub scene: u64,
    /// The input would make a move or leave a screen.
    pub is_decisive: bool,
    /// A result is on show, which even a quick second press must not dismiss.
    pub is_result: bool,
}

#[derive(Clone, Copy)]
struct Press {
    key: Key,
    at: Duration,
    /// The scene in which the key went down.
    scene: u64,
    state: KeyState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum KeyState {
    Acted,
    KeptBack,
    Repeating,
}

#[derive(Default)]
pub struct Debouncer {
    press: Option<Press>,
    click: Option<(Position, Duration, u64)>,
}

impl Debouncer {
    /// The inputs to act on now.
    pub fn admit(&mut self, input: Input, situation: Situation) -> Vec<Input> {
        let Situation { now, scene, is_decisive, is_result } = situation;
        let admitted = match (&input, &mut self.press) {
            (Input::Hover(_) | Input::Focus(_), _) => return vec![input],
            (&Input::Key(key), Some(press))
                if is_decisive && key == press.key && scene != press.scene && press.is_held_at(now) =>
            {
                let is_bounce = is_result && now < press.at + RELEASE;
                press.state =
                    if press.state == KeyState::Acted && !is_bounce { KeyState::KeptBack } else { KeyState::Repeating };
                press.at = now;
                return Vec::new();
            }
            (&Input::Click(at), _) => !self.is_second_click(at, situation),
            _ => true,
        };
        let kept_back =
            self.press.take().filter(|press| press.state == KeyState::KeptBack).map(|press| Input::Key(press.key));
        if let Input::Key(key) = input {
            self.press = Some(Press { key, at: now, scene, state: KeyState::Acted });
        }
        kept_back.into_iter().chain(admitted.then_some(input)).collect()
    }

    fn is_second_click(&mut self, at: Position, Situation { now, scene, is_decisive, .. }: Situation) -> bool {
        let is_near = |first: Position| first.x.abs_diff(at.x) <= 1 && first.y.abs_diff(at.y) <= 1;
        let first = self.click.filter(|&(first, time, _)| now < time + DOUBLE_CLICK && is_near(first));
        let is_second =
            first.is_some_and(|(first, _, first_scene)| first_scene != scene || (is_decisive && first == at));
        self.click = Some((at, now, first.filter(|_| is_second).map_or(scene, |(.., first_scene)| first_scene)));
        is_second
    }

    /// When a key that is kept back will have shown itself to be a new press.
    pub fn alarm(&self) -> Option<Duration> {
        self.press.filter(|press| press.state == KeyState::KeptBack).map(|press| press.at + REPEAT_INTERVAL)
    }

    pub fn release(&mut self, now: Duration, scene: u64) -> Option<Input> {
        self.alarm().filter(|&alarm| alarm <= now)?;
        let press = self.press.as_mut()?;
        *press = Press { scene, state: KeyState::Acted, ..*press };
        Some(Input::Key(press.key))
    }
}

impl Press {
    fn is_held_at(&self, now: Duration) -> bool {
        now < self.at + if self.state == KeyState::Repeating { RELEASE } else { REPEAT_DELAY }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of the inputs, made at these milliseconds, are acted on, if each that is changes the scene.
    fn acted(input: &Input, times: impl IntoIterator<Item = u64>, is_result: bool) -> u64 {
        let mut debouncer = Debouncer::default();
        let mut scene = 0;
        for now in times.into_iter().map(Duration::from_millis) {
            scene += u64::from(debouncer.release(now, scene).is_some());
            scene +=
                debouncer.admit(input.clone(), Situation { now, scene, is_decisive: true, is_result }).len() as u64;
        }
        scene + u64::from(debouncer.release(Duration::MAX, scene).is_some())
    }

    #[test]
    fn a_held_key_acts_once_and_again_when_it_is_pressed_anew() {
        let enter = Input::Key(Key::Enter);
        for (delay, interval) in [(30, 30), (250, 33), (660, 40), (1000, 100)] {
            let held = || std::iter::once(0).chain((0..30).map(|n| delay + n * interval));
            assert_eq!([acted(&enter, held(), false), acted(&enter, held(), true)], [1, 1]);
            assert_eq!(acted(&enter, held().chain([delay + 29 * interval + 300]), true), 2);
        }
        assert_eq!(acted(&enter, [0, 300, 600], true), 3);
        assert_eq!([acted(&enter, [0, 100], false), acted(&enter, [0, 100], true)], [2, 1]);
    }

    #[test]
    fn a_click_that_opened_a_screen_does_nothing_more() {
        let click = Input::Click(Position::new(30, 20));
        assert_eq!([acted(&click, [0, 150, 300], false), acted(&click, [0, 700], false)], [1, 2]);
    }
}
