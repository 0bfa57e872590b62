//! A puzzle as it was read.

use std::fmt;

use super::{ReadError, RuleText, shortened};
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Position, Rules};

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
    /// The rules in the setter's own words.
    pub(crate) rule_text: Option<RuleText>,
    /// Pencil marks that cover only some open cells. They are reminders and remove no candidate.
    pub(crate) notes: CandidateSet,
    /// If it was read from a picture, the cells that a person should check.
    pub(crate) doubts: Option<CellSet>,
    /// And the pencil marks just as they stand there.
    pub(crate) pictured_marks: CandidateSet,
}

impl Record {
    /// A position with no title and no notes.
    pub(crate) fn new(position: Position) -> Self {
        Self {
            position,
            title: None,
            rule_text: None,
            notes: CandidateSet::EMPTY,
            doubts: None,
            pictured_marks: CandidateSet::EMPTY,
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

    /// The rules in the setter's own words, with a line for each paragraph, if the file has any.
    pub fn rule_text(&self) -> Option<&str> {
        self.rule_text.as_ref().map(RuleText::as_str)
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

    /// The variant's name, such as `6x6 Killer`, or `None` for a classic puzzle.
    pub fn variant(&self) -> Option<String> {
        let rules = self.position.rules();
        (!rules.is_classic()).then(|| rules.clone().name())
    }

    /// How many rows the grid has: 9, or as few as 4 in a variant. Cells beyond them are empty.
    pub fn size(&self) -> usize {
        self.position.rules().size().get()
    }

    /// The houses and cages of the puzzle.
    pub fn rules(&self) -> &Rules {
        self.position.rules()
    }

    /// Whether there is more than the givens: a placed digit or a removed candidate.
    pub(crate) fn is_begun(&self) -> bool {
        !self.position.entries().is_empty() || !self.position.grid.removed().is_empty()
    }
}

/// The puzzles of an input, in order, with an error in the place of each that is broken.
pub struct Records(Box<dyn Iterator<Item = Result<Record, ReadError>> + Send>);

impl Records {
    pub(crate) fn new(
        readings: impl IntoIterator<Item = Result<Record, ReadError>, IntoIter: Send + 'static>,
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
