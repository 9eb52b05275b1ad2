//! From a terminal's bytes to keys, clicks and pastes.
//!
//! crossterm's reader takes an escape that ends a read for the Esc key, and the rest of the sequence for more keys.
//! Here those would be moves, so this waits for a sequence to end, and drops whole any that it does not know.

use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::Input;
use crate::keys::{Action, Key};
use crate::runtime::graphics::Report;

const ESC: u8 = 0x1b;
const INTERRUPT: u8 = 0x03;
const BELL: u8 = 0x07;
const PASTE_END: &[u8] = b"\x1b[201~";
/// An escape that nothing follows for this long is the Esc key.
const ESC_PATIENCE: Duration = Duration::from_millis(100);
/// A sequence or a paste that stalls for this long is given up.
const PATIENCE: Duration = Duration::from_millis(1500);
/// No hand types the start of a terminal's reply, so its end is worth waiting for.
const REPLY_PATIENCE: Duration = Duration::from_secs(5);
/// More than a prompt takes, so that it can refuse. The rest of a longer sequence or paste is dropped.
const MOST_KEPT: usize = crate::model::notation::LINE_LIMIT + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Text,
    Escape,
    /// Some terminals send a second escape for Alt.
    TwoEscapes,
    /// An escape has been taken for the key, but the rest of a sequence may yet come.
    AfterEsc,
    /// `ESC [`, then parameters up to a final byte.
    Control {
        after_an_escape: bool,
    },
    /// `ESC O`, then a final byte.
    Shifted,
    /// The Linux console's `ESC [ [`, then one byte.
    FunctionKey,
    /// `ESC [ M`, then three bytes.
    OldMouse,
    /// A terminal's reply, up to a bell or `ESC \`.
    String,
    Paste,
}

#[derive(Default)]
pub struct Decoder {
    state: State,
    /// The character, the parameters or the paste so far.
    kept: Vec<u8>,
    /// How much of [`PASTE_END`] has come.
    paste_ending: usize,
    inputs: Vec<Input>,
    /// The byte in hand came together with the one before it.
    is_mid_read: bool,
    /// And with the one after it.
    is_followed: bool,
    /// Only the first two bytes of a sequence have come, as they do for a key such as Alt-`[`.
    is_bare: bool,
    /// And nothing has followed them for a while.
    is_in_doubt: bool,
    merges_escapes: bool,
}

impl Decoder {
    pub fn new(merges_escapes: bool) -> Self {
        Self { merges_escapes, ..Self::default() }
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        // The rest of a sequence comes in a burst or is one capital, and a key comes alone.
        let is_a_key =
            str::from_utf8(bytes).is_ok_and(|text| text.parse().is_ok_and(|key: char| !key.is_ascii_uppercase()));
        if std::mem::take(&mut self.is_in_doubt) && is_a_key {
            self.enter(State::Text);
        }
        for (place, &byte) in bytes.iter().enumerate() {
            let was_escape = matches!(self.state, State::Escape | State::TwoEscapes | State::AfterEsc);
            self.is_mid_read = place > 0;
            self.is_followed = place + 1 < bytes.len();
            self.take(byte);
            self.is_bare = was_escape && matches!(self.state, State::Control { .. } | State::Shifted | State::String);
        }
        std::mem::take(&mut self.inputs)
    }

    /// How long to wait for more before calling [`Self::time_out`].
    pub fn patience(&self) -> Option<Duration> {
        match self.state {
            State::Text => None,
            State::Escape | State::TwoEscapes => Some(ESC_PATIENCE),
            _ if self.is_bare => Some(ESC_PATIENCE),
            State::String if !self.is_in_doubt => Some(REPLY_PATIENCE),
            _ => Some(PATIENCE),
        }
    }

    pub fn time_out(&mut self) -> Vec<Input> {
        match self.state {
            State::Escape | State::TwoEscapes => {
                self.emit_escapes();
                self.enter(State::AfterEsc);
            }
            State::Paste => self.end_paste(),
            _ if std::mem::take(&mut self.is_bare) => self.is_in_doubt = true,
            _ => self.enter(State::Text),
        }
        std::mem::take(&mut self.inputs)
    }

    fn enter(&mut self, state: State) {
        self.state = state;
        self.kept.clear();
    }

    fn keep(&mut self, byte: u8) {
        self.kept.extend((self.kept.len() < MOST_KEPT).then_some(byte));
    }

    fn emit_escapes(&mut self) {
        let count = usize::from(self.state == State::Escape) + 2 * usize::from(self.state == State::TwoEscapes);
        self.inputs.extend(std::iter::repeat_n(Input::Key(Key::Esc), count));
    }

    fn take(&mut self, byte: u8) {
        match (self.state, byte) {
            (_, INTERRUPT) => {
                self.enter(State::Text);
                self.inputs.push(Input::Key(Key::INTERRUPT));
            }
            (State::Paste, _) => self.take_pasted(byte),
            (State::Escape, ESC) => self.enter(State::TwoEscapes),
            (State::TwoEscapes, ESC) => self.inputs.push(Input::Key(Key::Esc)),
            // However long the string, its end is recognised.
            (State::String, ESC) => {
                self.kept.truncate(MOST_KEPT - 2);
                self.kept.push(ESC);
            }
            (_, ESC) => self.enter(State::Escape),
            (State::Escape | State::TwoEscapes | State::AfterEsc, b'[') => {
                self.enter(State::Control { after_an_escape: self.state == State::TwoEscapes });
            }
            (State::Escape | State::TwoEscapes | State::AfterEsc, b'O') => self.enter(State::Shifted),
            (State::Escape | State::TwoEscapes | State::AfterEsc, b']') | (State::Escape, b'P' | b'_' | b'X') => {
                self.enter(State::String);
            }
            // The Esc key was pressed just before a reply came.
            (State::TwoEscapes, b'P' | b'_') => {
                self.inputs.push(Input::Key(Key::Esc));
                self.enter(State::String);
            }
            (State::AfterEsc, b'P' | b'_') if self.is_followed => self.enter(State::String),
            // No hand is quick enough to send Esc and another key in one piece, so that is Alt.
            (State::Escape, _) if self.is_mid_read && !self.merges_escapes => {
                self.enter(State::Text);
                self.inputs.push(Input::AltKey);
            }
            (State::Escape | State::TwoEscapes | State::AfterEsc, _) => {
                self.emit_escapes();
                self.enter(State::Text);
                self.take_text(byte);
            }
            (State::Control { .. }, b'[') if self.kept.is_empty() => self.enter(State::FunctionKey),
            (State::FunctionKey, _) => self.enter(State::Text),
            (State::Control { after_an_escape }, b'@'..=b'~') => self.end_control(byte, after_an_escape),
            // rxvt ends some keys with a dollar sign.
            (State::Control { .. }, b'$') if !self.kept.starts_with(b"?") => self.enter(State::Text),
            (State::Shifted, b'@'..=b'~') => {
                self.inputs.extend(cursor_key(byte).or((byte == b'M').then_some(Key::Enter)).map(Input::Key));
                self.enter(State::Text);
            }
            (State::OldMouse, _) if self.kept.len() == 2 => {
                let [buttons, x, y] =
                    [self.kept[0], self.kept[1], byte].map(|value| u16::from(value.saturating_sub(32)));
                self.inputs.extend(mouse(buttons, x, y));
                self.enter(State::Text);
            }
            (State::String, _) if byte == BELL || (byte == b'\\' && self.kept.last() == Some(&ESC)) => {
                self.end_string();
            }
            (State::String | State::Control { .. } | State::Shifted | State::OldMouse, _) => self.keep(byte),
            (State::Text, _) => self.take_text(byte),
        }
    }

    fn take_text(&mut self, byte: u8) {
        // Any byte but a continuation begins a character, and ends one that was cut short.
        if byte & 0xc0 != 0x80 || self.kept.len() == 4 {
            self.kept.clear();
        }
        self.kept.push(byte);
        let Some(letter) = str::from_utf8(&self.kept).ok().and_then(|text| text.chars().next()) else { return };
        self.kept.clear();
        self.inputs.push(Input::Key(match letter {
            '\r' | '\n' => Key::Enter,
            '\t' => Key::Tab,
            '\x08' | '\x7f' => Key::Backspace,
            '\x01'..='\x1a' => Key::Ctrl(char::from(byte - 1 + b'a')),
            '\x1c'..='\x1f' => Key::Ctrl(char::from(byte - 0x1c + b'4')),
            _ if !crate::words::is_harmless(letter) => return,
            _ => Key::Char(letter),
        }));
    }

    fn end_string(&mut self) {
        let text = String::from_utf8_lossy(&self.kept).trim_end_matches('\x1b').to_owned();
        if text.starts_with('G') && text.ends_with(";OK") {
            self.inputs.push(Input::Report(Report::KnowsKitty));
        } else if let Some(name) = text.strip_prefix(">|") {
            self.inputs.push(Input::Report(Report::Name(name.to_owned())));
        }
        self.enter(State::Text);
    }

    fn end_control(&mut self, last: u8, after_an_escape: bool) {
        let parameters = String::from_utf8_lossy(&self.kept).into_owned();
        let numbers: Vec<u16> =
            parameters.trim_start_matches(['<', '?']).split(';').map_while(|number| number.parse().ok()).collect();
        self.enter(State::Text);
        // Alt makes no difference to a key. Before anything else, the first escape was the Esc key.
        if after_an_escape && matches!(last, b'M' | b'm' | b'c' | b't' | b'S' | b'I' | b'O') {
            self.inputs.push(Input::Key(Key::Esc));
        }
        let report = match (last, &numbers[..]) {
            (b'c', [_, abilities @ ..]) => Some(Report::Attributes { has_sixel: abilities.contains(&4) }),
            (b't', &[6, height, width]) => Some(Report::CharacterSize(Size::new(width, height))),
            (b'S', &[1, 0, count]) => Some(Report::SixelColours(count)),
            _ => None,
        };
        self.inputs.extend(report.map(Input::Report));
        let key = match (last, &numbers[..]) {
            (b'M', &[buttons, x, y]) => {
                let buttons = if parameters.starts_with('<') { buttons } else { buttons.saturating_sub(32) };
                return self.inputs.extend(mouse(buttons, x, y));
            }
            (b'I' | b'O', []) => return self.inputs.push(Input::Focus(last == b'I')),
            (b'M', []) => return self.enter(State::OldMouse),
            (b'~', [200]) => return self.enter(State::Paste),
            (b'~', [1 | 7, ..]) => Some(Key::Home),
            (b'~', [3, ..]) => Some(Key::Delete),
            (b'~', [4 | 8, ..]) => Some(Key::End),
            (b'~', [5, ..]) => Some(Key::PageUp),
            (b'~', [6, ..]) => Some(Key::PageDown),
            _ => cursor_key(last),
        };
        self.inputs.extend(key.map(Input::Key));
    }

    fn take_pasted(&mut self, byte: u8) {
        if byte != PASTE_END[self.paste_ending] {
            for &held in &PASTE_END[..std::mem::take(&mut self.paste_ending)] {
                self.keep(held);
            }
        }
        if byte == PASTE_END[self.paste_ending] {
            self.paste_ending += 1;
        } else {
            self.keep(byte);
        }
        if self.paste_ending == PASTE_END.len() {
            self.end_paste();
        }
    }

    fn end_paste(&mut self) {
        self.inputs.push(Input::Paste(String::from_utf8_lossy(&self.kept).into_owned()));
        self.paste_ending = 0;
        self.enter(State::Text);
    }
}

fn cursor_key(last: u8) -> Option<Key> {
    let keys = [
        (b'A', Key::Up),
        (b'B', Key::Down),
        (b'C', Key::Right),
        (b'D', Key::Left),
        (b'H', Key::Home),
        (b'F', Key::End),
    ];
    keys.into_iter().find(|&(byte, _)| byte == last).map(|(_, key)| key)
}

fn mouse(buttons: u16, x: u16, y: u16) -> Option<Input> {
    const SHIFT_ALT_CTRL: u16 = 4 | 8 | 16;
    let at = Position::new(x.checked_sub(1)?, y.checked_sub(1)?);
    match buttons & !SHIFT_ALT_CTRL {
        0 => Some(Input::Click(at)),
        35 => Some(Input::Hover(at)),
        64 => Some(Input::Wheel(Action::Up)),
        65 => Some(Input::Wheel(Action::Down)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(names: &str) -> Vec<Input> {
        names.split_whitespace().map(|name| Input::Key(name.parse().unwrap())).collect()
    }

    fn sequences() -> Vec<(&'static str, Vec<Input>)> {
        let unknown = [
            "\x1b[E",
            "\x1b[15;2~",
            "\x1bOP",
            "\x1b[[A",
            "\x1b[<0;5;6m",
            "\x1b[3$",
            "\x1b]11;rgb:0/4/8\x07",
            "\x1b]0;48\x1b\\",
        ];
        let known = [
            ("\x1b[1;3D", keys("Left")),
            ("\x1bOA", keys("Up")),
            ("\x1b[?62;4c", vec![Input::Report(Report::Attributes { has_sixel: true })]),
            ("\x1b[6;17;8t", vec![Input::Report(Report::CharacterSize(Size::new(8, 17)))]),
            ("\x1b_Gi=31;OK\x1b\\", vec![Input::Report(Report::KnowsKitty)]),
            ("\x1bP>|foot(1.13)\x1b\\", vec![Input::Report(Report::Name("foot(1.13)".to_owned()))]),
            ("\x1b[6~", keys("PageDown")),
            ("\x1b[<35;48;12M", vec![Input::Hover(Position::new(47, 11))]),
            ("\x1b[M 48", vec![Input::Click(Position::new(19, 23))]),
            ("\x1b[200~4\x1b[2q\x1b[201~", vec![Input::Paste("4\x1b[2q".to_owned())]),
        ];
        unknown.into_iter().map(|bytes| (bytes, Vec::new())).chain(known).collect()
    }

    #[test]
    fn a_sequence_is_read_whole_wherever_it_is_split() {
        for (bytes, expected) in sequences().into_iter().chain([("г\r", keys("г Enter")), ("\x1b\x1b[D", keys("Left"))])
        {
            let mut decoder = Decoder::default();
            let inputs: Vec<_> = bytes.bytes().flat_map(|byte| decoder.feed(&[byte])).collect();
            assert_eq!((inputs, decoder.feed(b"4")), (expected, keys("4")), "{bytes:?}");
        }
    }

    #[test]
    fn a_tail_that_comes_after_the_wait_is_still_no_keys() {
        for (bytes, expected) in sequences() {
            let mut decoder = Decoder::default();
            assert_eq!(
                [decoder.feed(b"\x1b"), decoder.time_out(), decoder.feed(&bytes.as_bytes()[1..])],
                [Vec::new(), keys("Esc"), expected]
            );
        }
    }

    #[test]
    fn a_key_or_a_mouse_report_right_after_esc_loses_neither_and_alt_is_no_esc() {
        let mut decoder = Decoder::default();
        assert_eq!(
            [decoder.feed(b"\x1b"), decoder.feed(b"u"), decoder.feed("\x1bb\x1bг".as_bytes())],
            [Vec::new(), keys("Esc u"), vec![Input::AltKey; 2]]
        );
        assert_eq!(
            Decoder::default().feed(b"\x1b\x1b[<35;4;8M"),
            [Input::Key(Key::Esc), Input::Hover(Position::new(3, 7))]
        );
    }

    #[test]
    fn a_reply_is_no_keys_wherever_it_pauses() {
        let reply = b"\x1b]11;rgb:1212/3434/5656\x1b\\";
        for split in 1..reply.len() {
            let mut decoder = Decoder::default();
            let mut inputs = decoder.feed(&reply[..split]);
            if decoder.patience().is_some_and(|patience| patience < Duration::from_secs(1)) {
                decoder.time_out();
            }
            inputs.extend([decoder.feed(&reply[split..]), decoder.feed(b"q")].concat());
            assert_eq!(inputs, keys("q"), "{split}");
        }
    }

    #[test]
    fn alt_with_a_bracket_swallows_no_later_key() {
        for alt in ["\x1b[", "\x1b]", "\x1bO", "\x1bP"] {
            let mut decoder = Decoder::default();
            decoder.feed(alt.as_bytes());
            assert_eq!(
                (decoder.patience(), decoder.time_out(), decoder.feed(b"4")),
                (Some(ESC_PATIENCE), Vec::new(), keys("4"))
            );
        }
    }

    #[test]
    fn under_a_multiplexer_esc_and_the_next_key_both_count() {
        assert_eq!(Decoder::new(true).feed(b"\x1bq\x1b4"), keys("Esc q Esc 4"));
    }

    #[test]
    fn nothing_that_is_left_open_swallows_ctrl_c_or_lasts() {
        for open in ["\x1b[200~abc", "\x1b[1;", "\x1b]0;", "\x1b[M"] {
            assert_eq!(Decoder::default().feed(format!("{open}\x03").as_bytes()), keys("Ctrl-C"));
            let mut decoder = Decoder::default();
            decoder.feed(open.as_bytes());
            decoder.time_out();
            assert_eq!(decoder.feed(b"q"), keys("q"));
        }
    }
}
