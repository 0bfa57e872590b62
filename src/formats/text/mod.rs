//! Plain text: a puzzle a line, grids in any layout, and the words around them.
//!
//! Each line is tidied and classified. The rows of a grid gather in a `GridLines` until it ends; a
//! layout then cuts them into cells, and the `Assembler` joins grids that are one puzzle.

mod assembler;
mod block;
mod caption;
mod cut;
mod delimited;
mod grid;
mod line;
mod notation;
mod one_line;
mod other_puzzles;
mod placement;
mod reader;
mod row;
mod side_by_side;
mod simple_sudoku;
mod small_grids;
mod source;
mod spaced;
mod tidy;
mod triples;
mod variant_layouts;
mod wrapped;

pub use caption::NEXT_PUZZLE;
pub use one_line::MIN_RUN;
pub use reader::read_embedded;

use self::line::LineContent;
use self::reader::TextReader;
use super::decode::Lines;
use super::error::{ReadError, ReadFault};
use super::json;
use super::limits::MAX_BYTES;
use super::record::{ReadResult, Records};
use crate::cancel::Cancel;

/// After this many broken records and no whole one, a text is examined as a whole.
const ERRORS_BEFORE_DIAGNOSIS: usize = 50;

/// Whether this line holds a whole puzzle.
pub fn is_puzzle_line(line: &str) -> bool {
    matches!(classify(&tidy::tidy(line)), LineContent::Puzzles(read) if read.iter().any(Result::is_ok))
}

/// A line of a file may also be JSON, which a line inside JSON may not.
fn classify(line: &str) -> LineContent<'_> {
    // A row's candidates in nested brackets are well-formed JSON too.
    let readings = json::read_line(line.trim()).filter(|_| notation::from_brackets(line).is_none());
    readings.map_or_else(|| LineContent::of(line), LineContent::Puzzles)
}

/// Reads a text that is wholly in memory.
pub fn read(mut text: String, cancel: &Cancel) -> Result<Records, ReadError> {
    let rare_endings = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    if text.contains(rare_endings) {
        text = text.replace(rare_endings, "\n");
    }
    if let Some(record) = triples::read(&text).or_else(|| wrapped::read(&text)) {
        return Ok(Records::new([Ok(record)]));
    }
    if let Some(reading) = variant_layouts::read(&text) {
        return Ok(Records::new([Ok(reading?)]));
    }
    if let Some(records) = small_grids::read(&text) {
        return Ok(Records::new(records.into_iter().map(Ok)));
    }
    let opening = text[..text.floor_char_boundary(1 << 14)].to_owned();
    let mut stream = Stream {
        reader: TextReader::new(one_line::solutions_alternate(&opening)),
        lines: Some(Lines::of_text(text, cancel)),
    };
    let mut first = Vec::new();
    for reading in stream.by_ref().take(ERRORS_BEFORE_DIAGNOSIS) {
        first.push(reading);
        if first.last().is_some_and(Result::is_ok) {
            break;
        }
    }
    let whole = first.last().and_then(|reading| reading.as_ref().ok());
    // A line that states its own rules needs no guess at them.
    let states_rules = |line: &str| line.trim_start().starts_with('{') || line.contains("3x3:");
    let is_stated = whole.is_some_and(|it| it.variant().is_some())
        || opening.lines().any(states_rules) && !first.is_empty();
    match other_puzzles::diagnose(&opening, whole).filter(|_| !is_stated) {
        Some(cause) => Err(cause.into()),
        None if first.is_empty() => Err(other_puzzles::why_none(&opening).into()),
        None => Ok(Records::new(first.into_iter().chain(stream))),
    }
}

/// The puzzles of a text, read as they are asked for.
pub struct Stream {
    reader: TextReader,
    /// Gone once the input has ended or failed.
    lines: Option<Lines>,
}

impl Stream {
    /// Reads `opening`, and then the lines that follow it.
    pub fn new(opening: &str, lines: Lines) -> Self {
        let mut reader = TextReader::new(one_line::solutions_alternate(opening));
        opening.lines().for_each(|line| reader.push(line, classify));
        let lines = Some(lines);
        Self { reader, lines }
    }
}

impl Iterator for Stream {
    type Item = ReadResult;

    fn next(&mut self) -> Option<ReadResult> {
        let mut bytes = 0;
        loop {
            if let Some(reading) = self.reader.pop() {
                return Some(reading);
            }
            match self.lines.as_mut()?.next() {
                Ok(Some(_)) if bytes > MAX_BYTES => self.reader.fail(ReadFault::TooLarge),
                Ok(Some(line)) => {
                    bytes += line.len() + 1;
                    self.reader.push(&line, classify);
                    continue;
                }
                Ok(None) => self.reader.finish(),
                Err(cause) => self.reader.fail(cause),
            }
            self.lines = None;
        }
    }
}
