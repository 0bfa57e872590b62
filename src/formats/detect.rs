//! Decides by content which reader an input needs.

use std::fmt;
use std::io::{Cursor, Read};

use flate2::read::MultiGzDecoder;

use super::decode::{self, Bytes, Lines};
use super::error::{Cause, ReadError};
use super::{Reading, Record, archive, foreign, json, text, xml};

/// An input is streamed once its opening has shown this many lines with a puzzle each. It is
/// more than nine, because nine such lines may be one sukaku.
const LINES_TO_STREAM: usize = 10;

/// How far to look for those lines.
const OPENING_BYTES: usize = 1 << 20;
const OPENING_LINES: usize = 20_000;

/// The puzzles of an input, in order, with an error in the place of each that is broken.
pub struct Records(Box<dyn Iterator<Item = Reading> + Send>);

impl Records {
    pub(crate) fn new(
        readings: impl IntoIterator<Item = Reading, IntoIter: Send + 'static>,
    ) -> Self {
        Self(Box::new(readings.into_iter()))
    }
}

impl fmt::Debug for Records {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Records").finish_non_exhaustive()
    }
}

impl Iterator for Records {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

/// Reads puzzles in any supported format. A collection with one puzzle a line is streamed, so it
/// may be of any size.
///
/// There is always at least one item: an input that cannot be read at all yields one error.
pub fn read(input: impl Read + Send + 'static) -> Records {
    read_packed(Box::new(input)).unwrap_or_else(|error| Records::new([Err(error)]))
}

/// Reads the puzzles in a text, as [`read`] does.
pub fn read_text(text: &str) -> Records {
    read(Cursor::new(text.to_owned()))
}

/// Reads a text that holds exactly one puzzle.
///
/// # Errors
/// If the text holds no puzzle, a broken one, or several.
pub fn read_one(text: &str) -> Result<Record, ReadError> {
    let mut records = read_text(text);
    let first = records.next().ok_or(Cause::NoPuzzle)??;
    match records.next() {
        None => Ok(first),
        Some(second) => second.and(Err(Cause::Several.into())),
    }
}

fn read_packed(input: Bytes) -> Result<Records, ReadError> {
    let (sample, input) = decode::sample(input)?;
    if sample.starts_with(b"PK\x03\x04") {
        archive::read(decode::read_limited(input)?)
    } else if sample.starts_with(b"\x1f\x8b") {
        read_unpacked(Box::new(MultiGzDecoder::new(input)))
    } else {
        read_unpacked(input)
    }
}

pub(super) fn read_unpacked(input: Bytes) -> Result<Records, ReadError> {
    let (sample, input) = decode::sample(input)?;
    let utf16 = decode::utf16_of(&sample);
    let not_text = || foreign::unless_text(&sample).filter(|_| utf16.is_none());
    if let Some(cause) = foreign::by_signature(&sample).or_else(not_text) {
        return Err(cause.into());
    }

    let mut lines = Lines::new(input, utf16);
    let mut opening = String::new();
    let (mut number, mut puzzles) = (0, 0);
    // The lines of a JSON or XML document mean nothing by themselves.
    let mut is_document = false;
    while opening.len() < OPENING_BYTES && number < OPENING_LINES && !is_document {
        number += 1;
        let Some(line) = lines.next().map_err(|cause| cause.at_line(number))? else {
            break;
        };
        let line = line.trim_start_matches('\u{feff}');
        // A longer line is not looked into before the whole is known to be within the limit.
        if line.len() < OPENING_BYTES {
            is_document = puzzles == 0 && (json::opens_document(line) || xml::opens_document(line));
            puzzles += usize::from(text::is_puzzle_line(line));
        }
        opening.extend([line, "\n"]);
        if puzzles == LINES_TO_STREAM {
            return Ok(Records::new(text::Stream::new(&opening, lines)));
        }
    }
    lines.append_rest(&mut opening)?;
    read_document(opening)
}

fn read_document(document: String) -> Result<Records, ReadError> {
    let content = document.trim();
    if content.is_empty() {
        return Err(Cause::Empty.into());
    }
    if xml::opens_document(content) {
        return xml::read(content).map(Records::new);
    }
    if !content.starts_with(['[', '{', '(']) {
        return text::read(document);
    }
    match json::read(&document) {
        Ok(readings) => Ok(Records::new(readings)),
        Err(json::Refusal::Broken(error)) => Err(error),
        // Brackets also begin `[Puzzle]`, rows from program source, and one object a line.
        Err(json::Refusal::NotJson(syntax)) => text::read(document).map_err(|error| {
            let found_nothing = *error.cause() == Cause::NoPuzzle;
            if found_nothing { syntax } else { error }
        }),
    }
}
