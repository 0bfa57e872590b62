//! From bytes to records: unpacks and decodes an input, and hands what is read to the arbiter.

use std::io::{Cursor, Read};
use std::str::FromStr;

use flate2::read::MultiGzDecoder;

use super::archive::{self, ArchivedFile};
use super::decode::{self, Bytes, Lines, Stoppable};
use super::reading::{Readings, within};
use super::stream::{self, Stream};
use super::{
    Draft, Place, ReadError, ReadFault, ReadResult, Record, Records, arbiter, foreign, json_text,
    readers, shortened, spreadsheet, xml,
};
use crate::cancel::Cancel;

/// An input is streamed once its opening has shown this many lines with a puzzle each. It is
/// more than nine, because nine such lines may be one sukaku.
const LINES_TO_STREAM: usize = 10;

/// How far to look for those lines.
const OPENING_BYTES: usize = 1 << 20;
const OPENING_LINES: usize = 20_000;

/// Reads puzzles in any supported format. A collection with one puzzle a line is streamed, so it
/// may be of any size.
///
/// There is always at least one item: an input that cannot be read at all yields one error.
pub fn read(input: impl Read + Send + 'static) -> Records {
    read_until(Box::new(input), &Cancel::default())
}

/// As [`read`], but the records end soon after `cancel` is set, even in a long document.
pub fn read_until(input: Bytes, cancel: &Cancel) -> Records {
    let readings = or_error(read_packed(input, cancel));
    let cancel = cancel.clone();
    let wanted = readings.take_while(move |_| !cancel.is_cancelled());
    Records::new(wanted.map(|it| arbiter::decide(it?)))
}

fn or_error(result: Result<Readings, ReadError>) -> Readings {
    result.unwrap_or_else(|error| Box::new([Err(error)].into_iter()))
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
    let first = records.next().ok_or(ReadFault::NoPuzzle)??;
    match records.next() {
        None => Ok(first),
        Some(second) => second.and(Err(ReadFault::Several.into())),
    }
}

/// Reads a text in any format, if it holds exactly one puzzle.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_one(text)
    }
}

fn read_packed(input: Bytes, cancel: &Cancel) -> Result<Readings, ReadError> {
    let (sample, input) = decode::sample(input)?;
    if sample.starts_with(b"PK\x03\x04") {
        read_archive(decode::read_limited(input)?, cancel)
    } else if sample.starts_with(b"\x1f\x8b") {
        read_unpacked(Box::new(MultiGzDecoder::new(input)), cancel)
    } else {
        read_unpacked(input, cancel)
    }
}

fn read_unpacked(input: Bytes, cancel: &Cancel) -> Result<Readings, ReadError> {
    let input = Box::new(Stoppable(input, cancel.clone()));
    let (sample, input) = decode::sample(decode::unmarked(input))?;
    if let Some(cause) = foreign::by_signature(&sample).or_else(|| foreign::unless_text(&sample)) {
        return Err(cause.into());
    }

    let mut lines = Lines::new(input);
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
            is_document =
                puzzles == 0 && (json_text::opens_document(line) || xml::opens_document(line));
            match stream::puzzle_on(line) {
                Some(Ok(_)) => puzzles += 1,
                // A map belongs to the line above it, or to the sums below.
                Some(Err(error)) => is_document |= *error.cause() == ReadFault::UnmatchedMap,
                None => {}
            }
        }
        opening.extend([line, "\n"]);
        if puzzles == LINES_TO_STREAM {
            return Ok(Box::new(Stream::after(&opening, lines)));
        }
    }
    lines.append_rest(&mut opening)?;
    Ok(readers::read(opening, cancel)?)
}

fn read_archive(bytes: Vec<u8>, cancel: &Cancel) -> Result<Readings, ReadError> {
    let mut members = archive::unpack(bytes, cancel)?;
    if let Some(sheets) = spreadsheet::sheets(&members, cancel)? {
        members = sheets;
    } else if members.iter().any(|member| is_office_part(&member.name)) {
        return Err(foreign::DOCUMENT.into());
    }
    let (mut found, mut first_refusal, is_alone) = (Vec::new(), None, members.len() == 1);
    for ArchivedFile { name, bytes } in members {
        let name = shortened(&name);
        let mut readings = or_error(read_unpacked(Box::new(Cursor::new(bytes)), cancel)).peekable();
        match readings.peek() {
            // Notes and pictures lie beside the puzzles in many archives.
            Some(Err(error)) if is_no_puzzle(error) => {
                first_refusal.get_or_insert(error.clone().within(Place::Named(name)));
            }
            Some(Ok(_)) if is_alone => return Ok(Box::new(readings)),
            _ => found.push((name, readings)),
        }
    }
    if found.is_empty() {
        return Err(first_refusal.unwrap_or(ReadFault::Empty.into()));
    }
    // A file that begins with the solution to another's first puzzle holds solutions.
    let firsts = found.iter_mut().map(|it| it.1.peek()?.clone().ok());
    let firsts = Vec::from_iter(firsts.map(|it| it.unwrap_or_default().draft));
    let solves = |it: &Draft| it.is_solution() && firsts.iter().any(|other| other.is_solved_by(it));
    let are_solutions = Vec::from_iter(firsts.iter().map(solves));
    let files = found.into_iter().zip(are_solutions);
    Ok(Box::new(files.flat_map(
        |((name, readings), are_solutions)| {
            let is_full = |it: &ReadResult| it.as_ref().is_ok_and(|it| it.draft.is_full());
            let puzzles = readings.filter(move |it| !(are_solutions && is_full(it)));
            let title = name.clone();
            within(
                puzzles.map(move |it| Ok(it?.titled(&title))),
                Place::Named(name),
            )
        },
    )))
}

fn is_no_puzzle(error: &ReadError) -> bool {
    use ReadFault::{Empty, Foreign, NeedsSite, NoPuzzle};
    let is_whole = *error == error.cause().clone().into();
    is_whole && matches!(error.cause(), Empty | NoPuzzle | Foreign(_) | NeedsSite(_))
}

fn is_office_part(name: &str) -> bool {
    name == "[Content_Types].xml" || name == "content.xml"
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        ".1..95..4.7.1..8....9...2....13....6.839.614.9....73....6...4....8..9.1.1..24..8.";

    #[test]
    fn a_document_in_memory_is_given_up_when_cancelled() {
        let cancel = Cancel::default();
        let count = |document: &String| {
            let records = readers::read(document.clone(), &cancel)
                .into_iter()
                .flatten();
            records.flatten().count()
        };
        let documents = [
            PUZZLE.to_owned() + "\n" + PUZZLE,
            format!("{:?}", [PUZZLE; 2]),
            format!("<a><grid>{PUZZLE}</grid><grid>{PUZZLE}</grid></a>"),
        ];
        assert_eq!(documents.each_ref().map(count), [2; 3]);
        cancel.cancel();
        assert_eq!(documents.each_ref().map(count), [0; 3]);
    }

    #[test]
    fn a_stream_ends_when_cancelled() {
        let cancel = Cancel::default();
        let list = Cursor::new(format!("{PUZZLE}\n").repeat(100));
        let records = read_until(Box::new(list), &cancel);
        assert_eq!(records.inspect(|_| cancel.cancel()).count(), 1);
    }
}
