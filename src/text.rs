//! Between the bytes of a file and its text.

use std::cmp::Ordering;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};

pub struct Text {
    /// With U+FFFD for each byte that makes no sense.
    pub text: String,
    /// The encoding in which some did not.
    pub garbled_as: Option<&'static Encoding>,
}

/// By the byte-order mark, or else in the encoding that is given, or else as UTF-8.
pub fn decode(bytes: &[u8], encoding: Option<&'static Encoding>) -> Text {
    let (text, used, is_garbled) = encoding.unwrap_or(UTF_8).decode(bytes);
    Text { text: text.into_owned(), garbled_as: is_garbled.then_some(used) }
}

/// Reads as [`decode`] does, but passes on each part as it arrives.
struct Decoded<R>(R, Option<Decoder>);

impl<R: BufRead> Decoded<R> {
    fn new(source: R) -> Self {
        Self(source, Some(UTF_8.new_decoder()))
    }
}

impl<R: BufRead> Read for Decoded<R> {
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.1 {
            let bytes = self.0.fill_buf()?;
            let is_last = bytes.is_empty();
            let (_, read, written, _) = decoder.decode_to_utf8(bytes, text, is_last);
            self.0.consume(read);
            self.1.take_if(|_| is_last);
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}

/// Passes on each line of a stream with its number, as soon as it has come, whichever way it ends.
/// A line of more than `limit` bytes is passed on as `None`. If it goes on for `patience` bytes, the reading ends.
pub fn for_each_line(
    source: impl BufRead,
    limit: usize,
    patience: usize,
    mut take: impl FnMut(usize, Option<&str>) -> io::Result<()>,
) -> io::Result<()> {
    let mut line = Vec::new();
    let mut length = 0;
    let mut number = 1;
    let mut previous = 0;
    for byte in BufReader::new(Decoded::new(source)).bytes().chain([Ok(b'\n')]) {
        let byte = byte?;
        match (std::mem::replace(&mut previous, byte), byte) {
            (b'\r', b'\n') => {}
            (_, b'\r' | b'\n') => {
                if length <= limit {
                    take(number, Some(&String::from_utf8_lossy(&line)))?;
                }
                line.clear();
                length = 0;
                number += 1;
            }
            _ if length == patience => break,
            _ => {
                match length.cmp(&limit) {
                    Ordering::Less => line.push(byte),
                    Ordering::Equal => take(number, None)?,
                    Ordering::Greater => {}
                }
                length += 1;
            }
        }
    }
    Ok(())
}

/// The lines of a text, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}
