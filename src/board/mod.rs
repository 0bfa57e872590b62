//! The board and its parts: digits, cells, houses, sets of them, the rules and the grid.

mod areas;
mod bundle;
mod candidate;
mod cell;
mod choices;
mod clue_kind;
mod combination;
mod constraints;
mod declaration;
mod digit;
mod disguise;
mod distinct;
mod grid;
mod grid_sums;
mod group;
mod house;
mod house_kind;
mod loose;
mod normal_form;
mod parse_error;
mod peers;
mod position;
mod primitives;
mod relation_effects;
mod rule;
mod rule_fault;
mod rules;
mod set;
mod size;
mod sum;
mod total;

pub use areas::{Addend, Area};
pub use bundle::Bundle;
pub use candidate::{Candidate, CandidateSet};
pub use cell::Cell;
pub use choices::Choices;
pub use clue_kind::{ClueKind, Form};
pub use combination::Combination;
pub use constraints::{
    Between, Cage, Clue, Constraint, Pair, Quadruple, RegionSum, Relation, Renban, Rising,
    Sandwich, Slope, Stretch, Test, WeightedSum, Whisper,
};
pub use declaration::Declaration;
pub use digit::Digit;
pub use disguise::Disguise;
pub use grid::Grid;
pub use group::{Amounts, Group};
pub use house::{House, HouseSet};
pub use house_kind::HouseKind;
pub use parse_error::{Expected, ParseError};
pub use peers::Unit;
pub use position::Position;
pub use primitives::{Equation, Primitives};
pub use rule::Rule;
pub use rule_fault::RuleFault;
pub use rules::Rules;
pub use set::{CellSet, DigitSet, Digits};
pub use size::Size;
pub use sum::{CellOptions, Fit, Sum};
pub use total::Total;

#[cfg(test)]
mod tests;
#[cfg(test)]
pub use constraints::samples::Trial;
