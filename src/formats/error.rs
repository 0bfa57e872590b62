//! Why an input cannot be read, and where.

use std::io;

use super::rule_names::RuleName;
use super::{MAX_BYTES, MAX_DEPTH, RuleText};
use crate::board::{Cell, RuleFault, Size};
use crate::words::{Message, error_in_english, escaped, msg, printable};

/// Why an input, or one puzzle in it, could not be read. It displays as the place and the cause:
/// `Line 6: Row 4 has 8 cells, not 9.`
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// From the inside out.
    places: Vec<Place>,
    cause: ReadFault,
}

/// A part of an input. Each is numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Line(usize),
    Item(usize),
    Game(usize),
    /// A key, a sheet, or a file in an archive.
    Named(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReadFault {
    Empty,
    NoPuzzle,
    NotAPuzzle(String),
    OnlySolution,
    OnlyMarks,
    CountsFromZero,
    Several,
    /// A file of another kind, and what to do with it.
    Foreign(Message),
    OtherSize(usize),
    Variant(RuleName),
    /// A kind of puzzle that has no name here, in the input's own words.
    UnknownKind(String),
    /// What may be a rule, in the input's own words.
    UnknownRule(String),
    /// The same, as a sentence of ours that describes it.
    PossibleRule(Message),
    /// A rule that is plainly stated and that we lack, as a sentence that describes it.
    Lacking(Message),
    /// A cause, and the setter's words that may explain it.
    Quoting(Box<ReadFault>, String),
    UnsoundByMarks,
    /// Even the rule that it names gives it no single solution.
    UnsoundUnder(RuleName),
    OtherSolution(Cell),
    UnsoundWithSolution,
    SolutionsUnknown,
    UnclearBoxes(Size),
    Letters,
    Uncaged(Cell),
    UnclearNumbering,
    MapSize(usize, Size),
    BadList(String, Size),
    UnmatchedMap,
    UnreadSums,
    UnclosedJson,
    NotJson(String),
    Rules(RuleFault),
    CellCountOf(usize, Size),
    HighDigit(Cell, Size),
    TooLarge,
    LineTooLong,
    TooDeep,
    RowLength {
        row: usize,
        cells: usize,
    },
    RowCount(usize),
    CellCount(usize),
    BadCell {
        cell: Cell,
        text: String,
    },
    UnclearRows,
    UnclearColumns,
    Rounded(String),
    NeedsSite(String),
    /// A fault that only one format can have, as its reader puts it.
    Damaged(Message),
    Cancelled,
    Io(String),
}

error_in_english!(ReadError, ReadFault);

impl ReadFault {
    fn message(&self) -> Message {
        match *self {
            Self::Empty => msg!(read_empty),
            Self::NoPuzzle => msg!(read_no_puzzle),
            Self::NotAPuzzle(ref text) => msg!(read_not_a_puzzle, text = escaped(text)),
            Self::OnlySolution => msg!(read_only_solution),
            Self::OnlyMarks => msg!(read_only_marks),
            Self::CountsFromZero => msg!(read_counts_from_zero),
            Self::Several => msg!(read_several),
            Self::Foreign(ref message) | Self::Damaged(ref message) => message.clone(),
            Self::OtherSize(size_number) => match Size::new(size_number) {
                Ok(_) => msg!(read_small_size, size_number).then(msg!(read_type_it_in)),
                Err(fault) => fault.message(),
            },
            Self::Variant(name) => name.message().then(match name.rules() {
                [] => msg!(read_rule_not_supported),
                _ if name.has_marks() => msg!(read_marks_missing),
                _ => msg!(read_type_it_in),
            }),
            Self::Lacking(ref seen) => seen.clone().then(msg!(read_rule_not_supported)),
            Self::Quoting(ref cause, ref text) => cause.message().then(msg!(read_rule_text, text)),
            Self::UnsoundByMarks => msg!(read_unsound_by_marks),
            Self::UnsoundUnder(name) => name.message().then(msg!(read_unsound_under_rule)),
            Self::UnknownKind(ref text) => msg!(read_unknown_kind, text = escaped(text)),
            Self::UnknownRule(ref text) => {
                msg!(read_comes_with, text = escaped(text)).then(msg!(read_may_be_rule))
            }
            Self::PossibleRule(ref seen) => seen.clone().then(msg!(read_may_be_rule)),
            Self::OtherSolution(cell) => msg!(read_other_solution, cell),
            Self::UnsoundWithSolution => msg!(read_unsound_with_solution),
            Self::SolutionsUnknown => msg!(read_solutions_unknown),
            Self::UnclearBoxes(size_number) => msg!(read_unclear_boxes, size_number),
            Self::Letters => msg!(read_letters),
            Self::Uncaged(cell) => msg!(read_uncaged, cell),
            Self::UnclearNumbering => msg!(read_unclear_numbering),
            Self::MapSize(count, size) => {
                msg!(read_map_size, count, cell_count = size.cells().len())
            }
            Self::BadList(ref text, size_number) => {
                msg!(read_bad_list, text = escaped(text), size_number)
            }
            Self::UnmatchedMap => msg!(read_unmatched_map),
            Self::UnreadSums => msg!(read_unread_sums),
            Self::UnclosedJson => msg!(read_json_unclosed),
            Self::NotJson(ref text) => msg!(read_json_misplaced, text = escaped(text)),
            Self::Rules(fault) => fault.message(),
            Self::CellCountOf(count, size) => msg!(
                read_cell_count_of_size,
                count,
                size_number = size,
                full_count = size.cells().len()
            ),
            Self::HighDigit(cell, size_number) => msg!(read_high_digit, cell, size_number),
            Self::TooLarge => msg!(read_too_large, count = MAX_BYTES >> 20),
            Self::LineTooLong => msg!(read_line_too_long, count = MAX_BYTES >> 20),
            Self::TooDeep => msg!(read_too_deep, count = MAX_DEPTH),
            Self::RowLength { row, cells } => {
                msg!(read_row_length, row_number = row, count = cells)
            }
            Self::RowCount(count) => msg!(read_row_count, count),
            Self::CellCount(count) => msg!(read_cell_count, count),
            Self::BadCell { cell, ref text } => msg!(
                read_bad_cell,
                row_house = cell.row(),
                column_house = cell.column(),
                text = escaped(text)
            ),
            Self::UnclearRows => msg!(read_unclear_rows),
            Self::UnclearColumns => msg!(read_unclear_columns),
            Self::Rounded(ref text) => msg!(read_rounded, text),
            Self::NeedsSite(ref site_text) => msg!(read_needs_site, site_text),
            Self::Cancelled => msg!(read_stopped),
            Self::Io(ref error) => msg!(read_failed, error_text = &*printable(error)),
        }
    }

    pub(super) fn quoting(self, text: Option<&RuleText>) -> Self {
        match text {
            Some(text) => Self::Quoting(Box::new(self), text.quoted()),
            None => self,
        }
    }

    pub(super) fn bad_cell(cell: Cell, text: &str) -> Self {
        let text = text.chars().take(20).collect();
        Self::BadCell { cell, text }
    }

    /// A count of cells other than 81, which may be a whole puzzle of another size.
    pub(super) fn cell_count(cells: usize) -> Self {
        match cells.isqrt() {
            side @ (4 | 6 | 12 | 16 | 25) if side * side == cells => Self::OtherSize(side),
            _ => Self::CellCount(cells),
        }
    }

    pub(super) fn is_not_json(&self) -> bool {
        matches!(self, Self::NotJson(_))
    }

    /// Whether it says no more than that some text is not the shape of a classic grid.
    pub(super) fn is_of_shape(&self) -> bool {
        use ReadFault::{BadCell, CellCount, NoPuzzle, RowCount, RowLength};
        matches!(self, BadCell { .. } | RowLength { .. })
            || matches!(self, CellCount(_) | RowCount(_) | NoPuzzle)
    }

    pub(super) fn at_line(self, number: usize) -> ReadError {
        ReadError::from(self).within(Place::Line(number))
    }
}

impl From<&Place> for Message {
    fn from(place: &Place) -> Self {
        match *place {
            Place::Line(number) => msg!(name_read_line, number),
            Place::Item(number) => msg!(name_read_item, number),
            Place::Game(number) => msg!(name_read_game, number),
            Place::Named(ref text) => msg!(name_read_part, text),
        }
    }
}

impl ReadError {
    pub(crate) fn message(&self) -> Message {
        let within = |inner_name: Message, outer_name: Message| {
            msg!(name_read_within, inner_name, outer_name)
        };
        let cause_message = self.cause.message();
        match self.places.iter().map(Message::from).reduce(within) {
            Some(place_name) => msg!(read_at_place, place_name, cause_message),
            None => cause_message,
        }
    }

    /// Names the larger thing that the place lies in, such as a line or a file in an archive.
    pub(super) fn within(mut self, outer: Place) -> Self {
        self.places.push(outer);
        self
    }

    pub(super) fn cause(&self) -> &ReadFault {
        &self.cause
    }
}

impl From<ReadFault> for ReadError {
    fn from(cause: ReadFault) -> Self {
        let places = Vec::new();
        Self { places, cause }
    }
}

impl From<RuleFault> for ReadFault {
    fn from(fault: RuleFault) -> Self {
        Self::Rules(fault)
    }
}

impl From<io::Error> for ReadFault {
    fn from(error: io::Error) -> Self {
        error
            .downcast()
            .unwrap_or_else(|other| Self::Io(other.to_string()))
    }
}
