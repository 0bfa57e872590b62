//! The words for the errors of `board`, which lies below the words.

use super::message::Message;
use super::quoting::escaped;
use super::{error_in_english, msg};
use crate::board::{Expected, Form, HouseKind, ParseError, RuleFault};

error_in_english!(ParseError, RuleFault);

impl ParseError {
    pub(crate) fn message(&self) -> Message {
        let text = escaped(&self.text);
        match self.expected {
            Expected::Cell => msg!(parse_not_a_cell, text),
            Expected::Digit => msg!(parse_not_a_digit, text),
            Expected::House => msg!(parse_not_a_house, text),
            Expected::Line(count) => msg!(parse_not_a_line, text, count),
            Expected::Puzzle => Message::verbatim(&self.text),
        }
    }
}

impl RuleFault {
    pub fn message(self) -> Message {
        match self {
            Self::Size(size_number) => msg!(rules_other_size, size_number),
            Self::NoRegions(size_number) => msg!(rules_no_pieces, size_number),
            Self::RegionCount(count, size_number) => msg!(rules_piece_count, count, size_number),
            Self::RegionSize { at, cells, size } => msg!(
                rules_piece_size,
                cell = at,
                count = cells,
                size_number = size
            ),
            Self::Uncovered(cell) => msg!(rules_cell_in_no_piece, cell),
            Self::ExtraSize(count, size_number) => msg!(rules_area_size, count, size_number),
            Self::TooManyExtra => msg!(rules_too_many_areas, count = HouseKind::Extra.most()),
            Self::Outside(cell, size_number) => msg!(rules_cell_outside, cell, size_number),
            Self::Overlap(cell) => msg!(rules_cell_in_two_cages, cell),
            Self::EmptyCage => msg!(rules_empty_cage),
            Self::CageSize(cell, count) => msg!(rules_cage_too_large, cell, count),
            Self::TooManyClues(count) => msg!(rules_too_many_clues, count),
            Self::Clue(kind_name, start) => {
                let faulty = match start {
                    Some(cell) => msg!(rules_bad_clue_at, kind_name, cell),
                    None => msg!(rules_bad_clue, kind_name),
                };
                faulty.then(match kind_name.form() {
                    Form::Line => msg!(rules_needs_line),
                    Form::Arrow => msg!(rules_needs_arrow),
                    Form::Diagonal => msg!(rules_needs_diagonal),
                    Form::WholeLine => msg!(rules_needs_whole_line),
                    Form::TwoCells => msg!(rules_needs_two_cells),
                    Form::OneCell => msg!(rules_needs_one_cell),
                    Form::Corner => msg!(rules_needs_corner),
                    Form::Everywhere => msg!(rules_needs_nothing),
                })
            }
        }
    }
}
