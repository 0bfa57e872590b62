//! The primitive that narrows a few cells by a rule of its own.

use super::between::Between;
use super::narrow::Narrow;
use super::pair::Pair;
use super::parity::Parity;
use super::quadruple::Quadruple;
use super::region_sum::RegionSum;
use super::renban::Renban;
use super::sandwich::Sandwich;
use super::thermometer::Rising;
use super::weighted_sum::WeightedSum;
use super::whisper::Whisper;
use crate::board::{CellSet, Choices, DigitSet};

/// All or a part of what a clue says.
pub struct Relation {
    /// The clue's place among those of the puzzle.
    pub clue: usize,
    pub cells: CellSet,
    pub test: Test,
}

/// Only a narrator needs to tell these apart.
pub enum Test {
    Parity(Parity),
    Pair(Pair),
    Rising(Rising),
    WeightedSum(WeightedSum),
    Whisper(Whisper),
    Renban(Renban),
    Between(Between),
    Quadruple(Quadruple),
    RegionSum(RegionSum),
    Sandwich(Sandwich),
}

impl Relation {
    fn rule(&self) -> &dyn Narrow {
        match &self.test {
            Test::Parity(it) => it,
            Test::Pair(it) => it,
            Test::Rising(it) => it,
            Test::WeightedSum(it) => it,
            Test::Whisper(it) => it,
            Test::Renban(it) => it,
            Test::Between(it) => it,
            Test::Quadruple(it) => it,
            Test::RegionSum(it) => it,
            Test::Sandwich(it) => it,
        }
    }

    /// Removes what its rule excludes. None if it cannot be met.
    pub fn narrow(&self, choices: &mut Choices) -> Option<()> {
        self.rule().narrow(choices)
    }

    pub fn narrowed(&self, mut choices: Choices) -> Option<Choices> {
        self.narrow(&mut choices).map(|()| choices)
    }

    /// Digits that one of its cells must take.
    pub fn required(&self, choices: &Choices) -> DigitSet {
        self.rule().required(choices)
    }

    /// About how many times as long it takes to narrow as a house does.
    pub fn work(&self) -> u64 {
        match self.test {
            Test::Sandwich(_) | Test::WeightedSum(_) | Test::RegionSum(_) => 10,
            _ => 1,
        }
    }
}
