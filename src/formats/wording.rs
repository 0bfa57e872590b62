//! Counts and users' text, made fit to stand in a message.

use crate::words::printable;

const MAX_TITLE_CHARS: usize = 120;

/// `1 cell`, `8 cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a killer`, `an arrow`, `an 8x8`, `an xsudoku`.
pub fn with_article(kind: &str) -> String {
    let vowel_sounds = ["a", "e", "i", "o", "x", "8", "11x", "18x"];
    let spelling = kind.to_lowercase();
    let is_vowel = vowel_sounds.iter().any(|start| spelling.starts_with(start));
    format!("{} {kind}", if is_vowel { "an" } else { "a" })
}

/// Users' text as one short line.
pub fn shortened(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(MAX_TITLE_CHARS) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}
