//! A cell that is odd, or one that is even.

use super::narrow::Narrow;
use crate::board::{Cell, Choices, DigitSet};

pub struct Parity {
    pub cell: Cell,
    pub digits: DigitSet,
}

impl Parity {
    pub fn new(cell: Cell, is_odd: bool) -> Self {
        let odd = DigitSet::from_bits(0b1_0101_0101);
        let digits = if is_odd { odd } else { !odd };
        Self { cell, digits }
    }
}

impl Narrow for Parity {
    fn narrow(&self, choices: &mut Choices) -> Option<()> {
        choices.keep(self.cell, self.digits)
    }
}
