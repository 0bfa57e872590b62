//! Digits that rise: along a thermometer, or across a greater-than sign.

use super::narrow::Narrow;
use crate::board::{Cell, Choices, DigitSet};

/// The lowest cell is first.
pub struct Rising(pub Vec<Cell>);

impl Narrow for Rising {
    fn narrow(&self, choices: &mut Choices) -> Option<()> {
        for pair in self.0.windows(2) {
            choices.keep(pair[1], DigitSet::from_to(choices.least(pair[0]) + 1, 9))?;
        }
        for pair in self.0.windows(2).rev() {
            choices.keep(pair[0], DigitSet::from_to(1, choices.most(pair[1]) - 1))?;
        }
        Some(())
    }
}
