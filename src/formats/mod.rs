//! Puzzles in other programs' formats, and as people type them.
//!
//! [`read`] decides by content. Every reader fills a `Draft`, which keeps givens, placed digits
//! and pencil marks apart, and yields a [`Record`] or a [`ReadError`] for each puzzle.

mod archive;
mod decode;
mod detect;
mod draft;
mod error;
mod explanation;
mod foreign;
mod json;
mod links;
mod record;
mod spreadsheet;
mod text;
mod token;
mod write;
mod xml;

pub(crate) use decode::{read_limited, sample};
pub use detect::{Records, read, read_one, read_text};
pub use error::ReadError;
pub(crate) use explanation::{
    write_board, write_candidates, write_explanation, write_step, write_summary,
};
pub use record::Record;
pub(crate) use record::printable;
pub use write::{Format, LeftOut, Writer, Written, library_line};

/// The most that is held in memory: a whole input, or one line of a streamed collection.
const MAX_BYTES: usize = 64 << 20;

/// The deepest nesting of brackets or XML elements.
const MAX_DEPTH: usize = 64;

/// One puzzle of an input, or why it could not be read.
type Reading = Result<Record, ReadError>;
