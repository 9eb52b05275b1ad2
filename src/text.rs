//! Between the bytes of a file and its text.

use std::cmp::Ordering;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE};

/// UTF-8, unless a byte-order mark says UTF-16. A stray byte becomes U+FFFD, which does no harm in a comment.
pub fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

/// The same for a file that may name its encoding.
pub fn decode_as(label: Option<&str>, bytes: &[u8]) -> String {
    let encoding =
        label.and_then(|label| Encoding::for_label(label.as_bytes())).map_or(UTF_8, Encoding::output_encoding);
    encoding.decode(bytes).0.into_owned()
}

/// An edited text, in the encoding of the file that it was decoded from, and with that file's stray bytes.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(original).unwrap_or((UTF_8, 0));
    let mut bytes = original[..mark].to_vec();
    if encoding != UTF_8 {
        bytes.extend(text.encode_utf16().flat_map(if encoding == UTF_16BE {
            u16::to_be_bytes
        } else {
            u16::to_le_bytes
        }));
        return bytes;
    }
    let mut strays = original.utf8_chunks().flat_map(|chunk| {
        let written_so = chunk.valid().matches(char::REPLACEMENT_CHARACTER).map(str::as_bytes);
        written_so.chain([chunk.invalid()])
    });
    for part in text.split(char::REPLACEMENT_CHARACTER) {
        bytes.extend(part.as_bytes().iter().chain(strays.next().unwrap_or_default()));
    }
    bytes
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
    let (mut line, mut length, mut number, mut previous) = (Vec::new(), 0, 1, 0);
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
