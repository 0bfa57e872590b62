//! The board and its parts: digits, cells, houses, sets of them, the rules and the grid.

mod bundle;
mod candidate;
mod cell;
mod declaration;
mod digit;
mod disguise;
mod distinct;
mod grid;
mod house;
mod house_kind;
mod normal_form;
mod peers;
mod position;
mod rules;
mod set;
mod sum;
mod total;

pub use bundle::Bundle;
pub use candidate::{Candidate, CandidateSet};
pub use cell::Cell;
pub use declaration::{Cage, Declaration, Rule, RuleFault, Size};
pub use digit::Digit;
pub use disguise::Disguise;
pub use grid::Grid;
pub use house::{House, HouseSet};
pub use house_kind::HouseKind;
pub use peers::Unit;
pub use position::Position;
pub use rules::Rules;
pub use set::{CellSet, DigitSet, Digits};
pub use sum::{CellOptions, Equation, Fit, Sum};
pub use total::Total;

/// Text that is not the cell, the digit or the puzzle that it should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub(crate) text: String,
    pub(crate) expected: Expected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Cell,
    Digit,
    House,
    Line(Size),
    /// In any format. The error's text is then the library's finished refusal.
    Puzzle,
}

impl ParseError {
    fn new(text: &str, expected: Expected) -> Self {
        let text = String::from_iter(text.chars().take(100));
        Self { text, expected }
    }
}

#[cfg(test)]
mod tests;
