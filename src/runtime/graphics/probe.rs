//! Finds out whether the terminal shows pictures. The questions go out with the first frame, and nothing waits for them.

use ratatui::layout::Size;

use super::protocol::Protocol;
use crate::store::Graphics;

/// Kitty's protocol, the terminal's name, the pixels of a character, sixel's colours, and the device attributes.
/// Every terminal that answers anything answers the last, so that ends the answers.
pub const QUESTIONS: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[>q\x1b[16t\x1b[?1;1;0S\x1b[c";
/// These do best with iTerm2's protocol, whatever else they answer to.
const SPEAK_ITERM: [&str; 3] = ["iTerm2", "WezTerm", "mintty"];
const COLOURS_FOR_SIXEL: u16 = 256;
/// For a protocol that the user has chosen, in a terminal that does not tell. It is that of a VT340.
const ASSUMED_CHARACTER: Size = Size::new(10, 20);

/// An answer from the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "a Windows console passes on no answers"))]
pub enum Report {
    KnowsKitty,
    Name(String),
    CharacterSize(Size),
    SixelColours(u16),
    Attributes { has_sixel: bool },
}

#[derive(Default)]
pub struct Probe {
    knows_kitty: bool,
    speaks_iterm: bool,
    has_few_colours: bool,
    character: Option<Size>,
    /// What the answers come to, once they are all in.
    found: Option<Protocol>,
    pub is_answered: bool,
}

impl Probe {
    pub fn hear(&mut self, report: Report) {
        match report {
            Report::KnowsKitty => self.knows_kitty = true,
            Report::Name(name) => self.speaks_iterm = SPEAK_ITERM.iter().any(|known| name.starts_with(known)),
            Report::CharacterSize(size) => self.character = Some(size),
            Report::SixelColours(count) => self.has_few_colours = count < COLOURS_FOR_SIXEL,
            Report::Attributes { has_sixel } => {
                self.is_answered = true;
                self.found = if self.speaks_iterm {
                    Some(Protocol::Iterm)
                } else if self.knows_kitty {
                    Some(Protocol::Kitty)
                } else {
                    (has_sixel && !self.has_few_colours).then_some(Protocol::Sixel)
                };
            }
        }
    }

    /// The protocol to draw with, and the pixels of a character. `measured` is what the system says of those.
    pub fn choose(&self, setting: Graphics, measured: Option<Size>) -> Option<(Protocol, Size)> {
        let is_plausible = |size: &Size| (4..=64).contains(&size.width) && (8..=128).contains(&size.height);
        let character = self.character.filter(is_plausible).or(measured.filter(is_plausible));
        let protocol = match setting {
            Graphics::Text => return None,
            Graphics::Auto => return self.found.zip(character),
            Graphics::Kitty => Protocol::Kitty,
            Graphics::Sixel => Protocol::Sixel,
            Graphics::Iterm => Protocol::Iterm,
        };
        Some((protocol, character.unwrap_or(ASSUMED_CHARACTER)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_protocol_follows_from_the_answers_and_silence_means_text() {
        let found = |reports: &[Report]| {
            let mut probe = Probe::default();
            for report in reports {
                probe.hear(report.clone());
            }
            probe.choose(Graphics::Auto, Some(Size::new(8, 17))).map(|(protocol, _)| protocol)
        };
        let sixel = || Report::Attributes { has_sixel: true };
        assert_eq!(found(&[]), None);
        assert_eq!(found(&[Report::Attributes { has_sixel: false }]), None);
        assert_eq!(found(&[sixel()]), Some(Protocol::Sixel));
        assert_eq!(found(&[Report::SixelColours(16), sixel()]), None);
        assert_eq!(found(&[Report::KnowsKitty, sixel()]), Some(Protocol::Kitty));
        assert_eq!(found(&[Report::KnowsKitty, Report::Name("WezTerm 2024".into()), sixel()]), Some(Protocol::Iterm));
    }
}
