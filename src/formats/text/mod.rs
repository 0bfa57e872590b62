//! Plain text: a puzzle a line, grids in any layout, and the words around them.
//!
//! Each line is tidied and classified. The rows of a grid gather in a `Block` until it ends; a
//! layout then cuts them into cells, and the `Assembler` joins grids that are one puzzle.

mod assembler;
mod block;
mod caption;
mod delimited;
mod grid;
mod line;
mod one_line;
mod other_puzzles;
mod reader;
mod row;
mod simple_sudoku;
mod source;
mod spaced;
mod tidy;
mod wrapped;

pub(super) use caption::NEXT_PUZZLE;
pub(super) use other_puzzles::variant_named_in;

use self::line::Line;
use self::reader::TextReader;
use super::decode::Lines;
use super::detect::Records;
use super::error::{Cause, ReadError};
use super::{MAX_BYTES, Reading};

/// After this many broken records and no whole one, a text is examined as a whole.
const ERRORS_BEFORE_DIAGNOSIS: usize = 50;

/// Whether this line holds a whole puzzle.
pub(super) fn is_puzzle_line(line: &str) -> bool {
    matches!(Line::of(&tidy::tidy(line)), Line::Puzzles(read) if read.iter().any(Result::is_ok))
}

/// Reads a text that is wholly in memory.
pub(super) fn read(mut text: String) -> Result<Records, ReadError> {
    let rare_endings = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    if text.contains(rare_endings) {
        text = text.replace(rare_endings, "\n");
    }
    if let Some(record) = wrapped::read(&text) {
        return Ok(Records::new([Ok(record)]));
    }
    let opening = text[..text.floor_char_boundary(1 << 14)].to_owned();
    let mut stream = Stream {
        reader: TextReader::new(one_line::solutions_alternate(&opening)),
        lines: Some(Lines::of_text(text)),
    };
    let mut first = Vec::new();
    for reading in stream.by_ref().take(ERRORS_BEFORE_DIAGNOSIS) {
        first.push(reading);
        if first.last().is_some_and(Result::is_ok) {
            break;
        }
    }
    let whole = first.last().and_then(|reading| reading.as_ref().ok());
    match other_puzzles::diagnose(&opening, whole) {
        Some(cause) => Err(cause.into()),
        None if first.is_empty() => Err(other_puzzles::why_none(&opening).into()),
        None => Ok(Records::new(first.into_iter().chain(stream))),
    }
}

/// The puzzles in a string inside another format, where most strings are just words.
pub(super) fn read_embedded(text: &str) -> Vec<Reading> {
    // JSON inside a string could nest without bound.
    if text.len() < one_line::MIN_RUN || text.contains(['{', '[']) {
        return Vec::new();
    }
    if !text.trim().contains('\n') {
        let readings = one_line::read(&tidy::tidy(text))
            .unwrap_or_default()
            .into_iter();
        return readings
            .map(|reading| reading.map_err(ReadError::from))
            .collect();
    }
    let mut reader = TextReader::new(false);
    text.lines().for_each(|line| reader.push(line));
    reader.finish();
    std::iter::from_fn(|| reader.pop()).collect()
}

/// The puzzles of a text, read as they are asked for.
pub(super) struct Stream {
    reader: TextReader,
    /// Gone once the input has ended or failed.
    lines: Option<Lines>,
}

impl Stream {
    /// Reads `opening`, and then the lines that follow it.
    pub fn new(opening: &str, lines: Lines) -> Self {
        let mut reader = TextReader::new(one_line::solutions_alternate(opening));
        opening.lines().for_each(|line| reader.push(line));
        let lines = Some(lines);
        Self { reader, lines }
    }
}

impl Iterator for Stream {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        let mut bytes = 0;
        loop {
            if let Some(reading) = self.reader.pop() {
                return Some(reading);
            }
            match self.lines.as_mut()?.next() {
                Ok(Some(_)) if bytes > MAX_BYTES => self.reader.fail(Cause::TooLarge),
                Ok(Some(line)) => {
                    bytes += line.len() + 1;
                    self.reader.push(&line);
                    continue;
                }
                Ok(None) => self.reader.finish(),
                Err(cause) => self.reader.fail(cause),
            }
            self.lines = None;
        }
    }
}
