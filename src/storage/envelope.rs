//! The RON wrapper around everything stored: `SudokuTeacher(kind: …, version: …, content: …)`.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::error::{DecodeError, MAX_BYTES};
use crate::words::{Message, msg, printable};

const MAX_NESTING: usize = 64;
const SIGNATURE: &str = "SudokuTeacher";
/// The kind and the version stand within this many bytes of the start.
const HEADER_BYTES: usize = 4096;

/// What a document holds, and the version of its layout that this program writes.
///
/// Files of every earlier version are read with the same type, so give each added field a
/// `#[serde(default)]`, and raise the version so that older programs leave the file alone.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub name: &'static str,
    pub version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "SudokuTeacher")]
struct Envelope<T> {
    kind: String,
    version: u32,
    content: T,
}

/// Whether these bytes start like a file that this program wrote, of any kind or version.
pub fn is_document(bytes: &[u8]) -> bool {
    opening(bytes)
        .strip_prefix(SIGNATURE)
        .is_some_and(|rest| rest.trim_start().starts_with('('))
}

pub fn encode<T: Serialize>(kind: Kind, content: &T) -> Result<String, Message> {
    let envelope = Envelope {
        kind: kind.name.to_owned(),
        version: kind.version,
        content,
    };
    let layout = ron::ser::PrettyConfig::new()
        .depth_limit(5)
        .indentor("  ")
        .new_line("\n");
    let body = ron::ser::to_string_pretty(&envelope, layout)
        .map_err(|error| msg!(disk_other_error, error_text = error.to_string()))?;
    let text = format!("{SIGNATURE}{body}\n");
    if text.len() > MAX_BYTES {
        // It could never be opened again, so the file that is there is worth more.
        return Err(DecodeError::TooLarge.message());
    }
    Ok(text)
}

pub fn decode<T: DeserializeOwned>(kind: Kind, bytes: &[u8]) -> Result<T, DecodeError> {
    decode_with_version(kind, bytes).map(|(content, _)| content)
}

pub fn decode_with_version<T: DeserializeOwned>(
    kind: Kind,
    bytes: &[u8],
) -> Result<(T, u32), DecodeError> {
    check_header(kind, bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(DecodeError::TooLarge);
    }
    let text = str::from_utf8(bytes).map_err(|_| DecodeError::damaged(msg!(stored_not_text)))?;
    parse::<T>(text.trim_start_matches('\u{feff}')).map(|it| (it.content, it.version))
}

/// Reads the kind and the version alone: a newer file is known as such whatever follows them.
pub fn check_header(kind: Kind, bytes: &[u8]) -> Result<(), DecodeError> {
    let opening = opening(bytes);
    let Some((header, _)) = opening.split_once("content") else {
        let is_further_on = bytes.len() > HEADER_BYTES
            && is_document(bytes)
            && memchr::memmem::find(bytes, b"content").is_some();
        return Err(match is_further_on {
            true => DecodeError::past_limit(msg!(stored_long_heading, count = HEADER_BYTES)),
            false => DecodeError::damaged(msg!(stored_no_heading)),
        });
    };
    let header = parse::<IgnoredAny>(&format!("{header}content: 0)"))?;
    if header.kind != kind.name {
        return Err(DecodeError::OtherKind {
            found: header.kind,
            expected: kind.name,
        });
    }
    if header.version > kind.version {
        return Err(DecodeError::Newer {
            found: header.version,
            known: kind.version,
        });
    }
    Ok(())
}

/// The start of the text, past what an editor may have put before it.
fn opening(bytes: &[u8]) -> &str {
    let start = &bytes[..bytes.len().min(HEADER_BYTES)];
    let text = start.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    text.trim_start_matches('\u{feff}').trim_start()
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<Envelope<T>, DecodeError> {
    ron::Options::default()
        .with_recursion_limit(MAX_NESTING)
        .from_str(text)
        .map_err(|error| match error.code {
            ron::Error::ExceededRecursionLimit => {
                DecodeError::past_limit(msg!(stored_too_deep, count = MAX_NESTING))
            }
            code => {
                // The cause may quote the file, so keep it short and free of control characters.
                let cause = String::from_iter(code.to_string().chars().take(120));
                let (line_number, cause_text) = (error.span.end.line, &*printable(&cause));
                DecodeError::damaged(msg!(stored_bad_line, line_number, cause_text))
            }
        })
}
