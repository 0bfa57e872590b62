use std::borrow::Cow;
use std::str::FromStr;

use super::{ReadError, read_one};
use crate::board::{CandidateSet, Cell, Digit, DigitSet, Position};

const MAX_TITLE_CHARS: usize = 120;

/// One puzzle or position, as a file holds it.
///
/// Get one from [`read`](crate::read), or by parsing text in any format. It converts to and from a
/// [`Game`](crate::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The givens, the placed digits and the candidates that remain.
    pub(crate) position: Position,
    /// The puzzle's name, or the words that stood beside it.
    pub(crate) title: Option<String>,
    /// Pencil marks that cover only some open cells. They are reminders and remove no candidate.
    pub(crate) notes: CandidateSet,
}

impl Record {
    /// A position with no title and no notes.
    pub(crate) fn new(position: Position) -> Self {
        Self {
            position,
            title: None,
            notes: CandidateSet::EMPTY,
        }
    }

    /// Gives the record this title, cut to one short line, unless it has one or the text is blank.
    #[must_use]
    pub(crate) fn titled(mut self, title: &str) -> Self {
        if self.title.is_none() && !title.trim().is_empty() {
            self.title = Some(shortened(title));
        }
        self
    }

    /// The puzzle's name, or the words that stood beside it.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The digit in the cell, whether given or placed.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.position.grid.digit(cell)
    }

    /// Whether the cell's digit is part of the puzzle.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.position.givens.contains(cell)
    }

    /// The digits that are still possible in an open cell. A cell with a digit has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.position.grid.candidates(cell)
    }

    /// The cell's pencil marks, where the file has marks in only some open cells. Such marks are
    /// reminders, and remove no candidate.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        let is_noted = |&digit: &Digit| self.notes[digit].contains(cell);
        Digit::all().filter(is_noted).collect()
    }

    /// Whether there is more than the givens: a placed digit or a removed candidate.
    pub(crate) fn is_begun(&self) -> bool {
        !self.position.entries().is_empty() || !self.position.grid.removed().is_empty()
    }

    /// Whether every digit here stands in the same cell of `later`.
    pub(super) fn leads_to(&self, later: &Self) -> bool {
        let (mine, theirs) = (&self.position.grid, &later.position.grid);
        (*mine.all_placed() - *theirs.all_placed()).is_empty()
    }

    /// Whether `later` is no puzzle of its own but this one's solution.
    pub(super) fn is_solved_by(&self, later: &Self) -> bool {
        let (mine, theirs) = (&self.position.grid, &later.position.grid);
        theirs.is_full()
            && !mine.is_full()
            && !self.position.givens.is_empty()
            && self.leads_to(later)
            && theirs.clashes().is_empty()
    }
}

/// Reads a text in any format, if it holds exactly one puzzle.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_one(text)
    }
}

/// Users' text as one short line.
pub(super) fn shortened(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(MAX_TITLE_CHARS) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

/// Users' text with nothing that could steer a terminal or turn the writing direction.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return text.into();
    }
    let harmless = |c: char| match c {
        _ if !steers(c) => c,
        _ if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(harmless).collect()
}
