//! Puzzles in other programs' formats, and as people type them.
//!
//! [`read`] decides by content. Every reader fills a `RecordDraft`, which keeps givens, placed digits
//! and pencil marks apart, and yields a [`Record`] or a [`ReadError`] for each puzzle.

mod answer_files;
mod archive;
mod decode;
mod detect;
mod draft;
mod error;
mod explanation;
mod foreign;
mod json;
mod limits;
mod links;
mod record;
mod spreadsheet;
mod text;
mod token;
mod variant_codes;
mod variants;
mod wording;
mod write;
mod xml;

pub use decode::{read_limited, sample};
pub use detect::{read, read_one, read_text, read_until, read_with_variants};
pub use error::ReadError;
pub use explanation::{
    write_board, write_candidates, write_explanation, write_path, write_step, write_summary,
};
pub use links::link_to;
pub use record::{Record, Records};
pub use wording::{counted, printable};
pub use write::{CollectionWriter, Format, LeftOut, Written, identity, library_line, rules_json};

use draft::{CellContent, RecordDraft};
use error::ReadFault;
use limits::{MAX_BYTES, MAX_DEPTH, MAX_RULE_SETS};
use record::ReadResult;
use wording::{shortened, with_article};
