//! The board and its parts: digits, cells, houses, sets of them, and the grid.

mod candidate;
mod cell;
mod digit;
mod grid;
mod house;
mod peers;
mod position;
mod set;

pub use candidate::{Candidate, CandidateSet};
pub use cell::Cell;
pub use digit::Digit;
pub use grid::Grid;
pub use house::{House, HouseKind, HouseSet};
pub use position::Position;
pub use set::{CellSet, DigitSet, Digits};

/// Text that does not name the part of a board that it should.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct ParseError {
    text: String,
    expected: &'static str,
}

impl ParseError {
    fn new(text: &str, expected: &'static str) -> Self {
        let text = text.chars().take(100).collect();
        Self { text, expected }
    }
}
