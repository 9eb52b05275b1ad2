//! The brackets, nodes and properties of one game, read one at a time.

use super::error::BadSgf;
use crate::words::quoted;

/// A mark on every point of the largest board is far fewer.
const MOST_VALUES: usize = 10_000;
const MOST_TOKENS: usize = 1_000_000;

pub enum Token<'a> {
    Open,
    Close,
    Node(Vec<Property<'a>>),
}

/// One with several values comes once for each.
#[derive(Clone, Copy)]
pub struct Property<'a> {
    /// As it is written.
    name: &'a str,
    /// With its escapes.
    pub value: &'a str,
}

impl Property<'_> {
    /// FF[3] allows small letters, which do not count: `AddBlack` is `AB`.
    pub fn is(&self, name: &str) -> bool {
        self.name.bytes().filter(u8::is_ascii_uppercase).eq(name.bytes())
    }

    /// The value as the specification's Text.
    pub fn text(&self) -> String {
        let value = self.value.replace("\r\n", "\n").replace("\n\r", "\n").replace('\r', "\n");
        let mut text = String::new();
        let mut signs = value.chars();
        while let Some(sign) = signs.next() {
            // An escaped line break is only there to keep the file's lines short.
            text.extend(if sign == '\\' { signs.next().filter(|&next| next != '\n') } else { Some(sign) });
        }
        text
    }

    pub fn quoted(&self) -> String {
        quoted(&format!("{}[{}]", self.name, self.value))
    }
}

pub fn starts_a_tree(bytes: &[u8]) -> bool {
    bytes.strip_prefix(b"(").is_some_and(|rest| rest.trim_ascii_start().starts_with(b";"))
}

pub struct Tokens<'a> {
    rest: &'a str,
    depth: usize,
    count: usize,
    last: Option<Property<'a>>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, depth: 0, count: 0, last: None }
    }

    pub fn next(&mut self) -> Result<Option<Token<'a>>, BadSgf> {
        self.count += 1;
        if self.count > MOST_TOKENS {
            return Err(BadSgf::TooLarge(MOST_TOKENS, "nodes and brackets"));
        }
        if self.take('(') {
            self.depth += 1;
            Ok(Some(Token::Open))
        } else if self.depth == 0 {
            Ok(None)
        } else if self.take(')') {
            self.depth -= 1;
            Ok(Some(Token::Close))
        } else if self.take(';') {
            self.node().map(|node| Some(Token::Node(node)))
        } else {
            Err(self.mistake())
        }
    }

    fn take(&mut self, sign: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn node(&mut self) -> Result<Vec<Property<'a>>, BadSgf> {
        let mut node = Vec::new();
        loop {
            let (name, rest) = split_name(self.rest);
            if name.is_empty() || !rest.trim_start().starts_with('[') {
                return Ok(node);
            }
            self.rest = rest;
            while self.take('[') {
                self.last = Some(Property { name, value: self.value(name)? });
                node.extend(self.last);
                if node.len() > MOST_VALUES {
                    return Err(BadSgf::TooLarge(MOST_VALUES, "values in one node"));
                }
            }
        }
    }

    /// Some programs do not escape the bracket in a name such as `[Club]Ada`. Such a value goes on past a `]` that
    /// closes a `[` of its own, if nothing that can follow a value follows it.
    fn value(&mut self, name: &str) -> Result<&'a str, BadSgf> {
        let mut open = 0;
        let mut bytes = self.rest.bytes().enumerate();
        while let Some((place, byte)) = bytes.next() {
            match byte {
                b'\\' => _ = bytes.next(),
                b'[' => open += 1,
                b']' if open > 0 && !can_follow_a_value(&self.rest[place + 1..]) => open -= 1,
                b']' => {
                    let value = &self.rest[..place];
                    self.rest = &self.rest[place + 1..];
                    return Ok(value);
                }
                _ => {}
            }
        }
        Err(BadSgf::Syntax(format!("the value of {} is never closed", quoted(name))))
    }

    fn mistake(&self) -> BadSgf {
        let after = self.last.map(|last| format!(" after {}", last.quoted())).unwrap_or_default();
        BadSgf::Syntax(match self.rest {
            "" => format!("it breaks off{after}"),
            rest => format!("{} makes no sense{after}", quoted(rest)),
        })
    }
}

fn split_name(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(|sign: char| !sign.is_ascii_alphanumeric()).unwrap_or(text.len()))
}

pub fn can_follow_a_value(text: &str) -> bool {
    match split_name(text) {
        ("", rest) => rest.starts_with(['[', ';', ')']) || starts_a_tree(rest.as_bytes()),
        (_, rest) => rest.trim_start().starts_with('['),
    }
}
