//! Free text as the value of a field. A sign that means something in a game file is written as JSON would escape it.

use super::entries::QUOTES;

pub fn write(text: &str) -> String {
    escaped(text, "#{}\\")
}

/// For one of two values with a comma between.
pub fn write_in_a_pair(text: &str) -> String {
    escaped(text, "#{}\\,")
}

/// Quotes and separators are dropped only at the ends of a value, so `O'Brien` stays as it is.
fn escaped(text: &str, special: &str) -> String {
    let mut written = String::new();
    for (place, sign) in text.char_indices() {
        let is_at_an_end = place == 0 || place + sign.len_utf8() == text.len();
        if special.contains(sign) || (is_at_an_end && (QUOTES.contains(&sign) || ",;".contains(sign))) {
            written += &format!("\\u{:04x}", u32::from(sign));
        } else {
            written.push(sign);
        }
    }
    written
}

/// A backslash that begins no escape is just a backslash.
pub fn read(written: &str) -> String {
    serde_json::from_str(&format!("\"{}\"", written.replace('"', "\\u0022"))).unwrap_or_else(|_| written.to_owned())
}
