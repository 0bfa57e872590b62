//! Users' text, made fit to stand in a message.

use crate::words::printable;

const MAX_TITLE_CHARS: usize = 120;

/// Users' text as one short line.
pub fn shortened(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(MAX_TITLE_CHARS) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}
