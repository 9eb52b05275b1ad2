//! The line that a host sends to a friend, and the secrets that let the friend in.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::words::quoted;

/// Nine digits, which can be read aloud in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code(u32);

impl Code {
    const DIGITS: u32 = 9;

    /// It never comes from a game's seed, which others may know.
    pub fn random() -> Self {
        Self(rand::random_range(0..10_u32.pow(Self::DIGITS)))
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadInvitation {
    #[error("{0} is a wrong code: a code has nine digits, such as 482-109-375")]
    Code(String),
    #[error("expected ADDRESS:PORT/CODE, as the host's screen shows it, not {0}")]
    Shape(String),
}

impl FromStr for Code {
    type Err = BadInvitation;

    fn from_str(text: &str) -> Result<Self, BadInvitation> {
        let digits = text.replace(['-', '–', ' ', '.'], "");
        let is_whole = digits.len() == Self::DIGITS as usize && digits.bytes().all(|byte| byte.is_ascii_digit());
        let code = digits.parse().ok().filter(|_| is_whole).map(Self);
        code.ok_or_else(|| BadInvitation::Code(quoted(text)))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:03}-{:03}-{:03}", self.0 / 1_000_000, self.0 / 1000 % 1000, self.0 % 1000)
    }
}

/// What tells the guest who is coming back from a third player who has the code too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(String);

impl Token {
    pub fn random() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// A name or a number, and a port.
    pub address: String,
    pub code: Code,
}

impl FromStr for Invitation {
    type Err = BadInvitation;

    /// Takes the whole line too, as it is pasted from a chat.
    fn from_str(text: &str) -> Result<Self, BadInvitation> {
        let shape = || BadInvitation::Shape(quoted(text));
        let line = text.trim_matches(|sign: char| sign.is_whitespace() || "\"'`“”<>./".contains(sign));
        let (start, code) = line.rsplit_once('/').ok_or_else(shape)?;
        let address = start.split_whitespace().last().ok_or_else(shape)?.trim_start_matches(['"', '\'']);
        let (host, port) = address.rsplit_once(':').ok_or_else(shape)?;
        let is_host =
            !host.is_empty() && host.chars().all(|sign| sign.is_ascii_alphanumeric() || ".-_:[]%".contains(sign));
        if !is_host || !port.parse::<u16>().is_ok_and(|port| port > 0) {
            return Err(shape());
        }
        Ok(Self { address: address.to_owned(), code: code.parse()? })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A shell would take the brackets of an IPv6 address for a pattern.
        let quote = if self.address.contains('[') { "\"" } else { "" };
        write!(f, "filetto join {quote}{}/{}{quote}", self.address, self.code)
    }
}
