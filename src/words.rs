//! Small helpers for writing English.

/// "1 shot", "2 shots".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Makes a sentence's first letter a capital.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A phrase as a sentence: a capital first, and a full stop last.
pub fn sentence(phrase: &str) -> String {
    capitalised(phrase) + "."
}

/// A count with its thousands set apart, such as "255,168".
pub fn grouped(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}
