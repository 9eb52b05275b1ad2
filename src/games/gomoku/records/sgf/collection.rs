//! From the bytes of a file to the text of each game, in that game's own encoding.

use encoding_rs::{DecoderResult, Encoding, UTF_8};

use super::error::BadSgf;
use super::syntax::{can_follow_a_value, starts_a_tree};
use crate::model::Source;

/// Each with the line on which it starts. Words between games are passed over.
pub fn games(source: Source) -> impl Iterator<Item = (usize, Result<String, BadSgf>)> {
    // A byte-order mark has the last word, and UTF-16 cannot be searched byte by byte.
    let marked = Encoding::for_bom(source.bytes).map(|(encoding, _)| encoding);
    let of_the_file = marked.or(source.encoding.filter(|encoding| encoding.output_encoding() != *encoding));
    let is_recoded = of_the_file.is_some_and(|encoding| encoding != UTF_8);
    let mut rest = if is_recoded { source.text.as_bytes() } else { source.bytes };
    let mut line = 1;
    std::iter::from_fn(move || {
        let start = next_tree(rest);
        if let Some(stray) =
            rest[..start.unwrap_or(rest.len())].windows(3).position(|signs| matches!(signs, b";B[" | b";W["))
        {
            line += line_ends(&std::mem::take(&mut rest)[..stray]);
            return Some((line, Err(BadSgf::Syntax("a move stands outside the brackets of any game".to_owned()))));
        }
        let start = start?;
        line += line_ends(&rest[..start]);
        let first_line = line;
        let bytes = &rest[start..];
        let named = if of_the_file.is_some() { Some(UTF_8) } else { named_encoding(bytes) };
        let given = source.encoding.filter(|_| !is_recoded);
        // Editors do write the wrong name, and then only the user can put it right.
        let decoded =
            decode(bytes, named.or(given).unwrap_or(UTF_8)).or_else(|error| decode(bytes, given.ok_or(error)?));
        let length = decoded.as_ref().map_or(bytes.len(), |&(_, length)| length);
        line += line_ends(&bytes[..length]);
        rest = &bytes[length..];
        Some((first_line, decoded.map(|(text, _)| text)))
    })
}

fn next_tree(bytes: &[u8]) -> Option<usize> {
    (0..bytes.len()).find(|&place| starts_a_tree(&bytes[place..]))
}

fn line_ends(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

/// The `CA` of the game that the bytes start with.
fn named_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let trunk = &bytes[..next_tree(&bytes[1..]).map_or(bytes.len(), |next| next + 1)];
    let is_the_property =
        |signs: &[u8]| &signs[1..] == b"CA[" && (b";]".contains(&signs[0]) || signs[0].is_ascii_whitespace());
    let value = &trunk[trunk.windows(4).position(is_the_property)? + 4..];
    Encoding::for_label_no_replacement(value.split(|&byte| byte == b']').next()?).filter(|encoding| {
        // Had the file been in UTF-16, its name could not have been read this way.
        encoding.output_encoding() == *encoding
    })
}

/// The game that the bytes start with, and how many of them it takes.
///
/// In Shift-JIS or GBK half a character can look like `]` or `\`, so only the decoded text shows where it ends.
fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<(String, usize), BadSgf> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut text = String::new();
    let mut length = 0;
    let mut nesting = Nesting::default();
    for part in bytes.split_inclusive(|&byte| byte == b')') {
        let known = text.len();
        text.reserve(decoder.max_utf8_buffer_length_without_replacement(part.len()).unwrap_or_default());
        if decoder.decode_to_string_without_replacement(part, &mut text, false).0 != DecoderResult::InputEmpty {
            return Err(BadSgf::Encoding(encoding.name()));
        }
        length += part.len();
        nesting.follow(&text[known..]);
        if nesting.depth == 0 {
            break;
        }
    }
    Ok((text, length))
}

/// It ends each value where the reader of the properties will.
#[derive(Default)]
struct Nesting {
    depth: usize,
    /// The value's own `[`, and any within it.
    open_brackets: usize,
    is_escaped: bool,
}

impl Nesting {
    fn follow(&mut self, text: &str) {
        for (place, byte) in text.bytes().enumerate() {
            match (byte, self.open_brackets) {
                _ if self.is_escaped => self.is_escaped = false,
                (b'\\', 1..) => self.is_escaped = true,
                (b'[', _) => self.open_brackets += 1,
                (b']', 2..) if !can_follow_a_value(&text[place + 1..]) => self.open_brackets -= 1,
                (b']', _) => self.open_brackets = 0,
                (b'(', 0) => self.depth += 1,
                (b')', 0) => self.depth -= 1,
                _ => {}
            }
        }
    }
}
