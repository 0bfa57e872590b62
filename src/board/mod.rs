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
mod parse_error;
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
pub use parse_error::{Expected, ParseError};
pub use peers::Unit;
pub use position::Position;
pub use rules::Rules;
pub use set::{CellSet, DigitSet, Digits};
pub use sum::{CellOptions, Equation, Fit, Sum};
pub use total::Total;

#[cfg(test)]
mod tests;
