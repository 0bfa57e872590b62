//! Two cells in which only some digits go together.

use super::narrow::Narrow;
use crate::board::{Cell, Choices, Digit, DigitSet};

/// It does not matter which cell has which.
pub struct Pair {
    pub cells: [Cell; 2],
    partners: [DigitSet; 9],
}

impl Pair {
    /// Two cells that `differ` never have one digit, even where it would `agree` with itself.
    pub fn new(
        cells: [Cell; 2],
        digits: DigitSet,
        differ: bool,
        agree: impl Fn(Digit, Digit) -> bool,
    ) -> Self {
        let partners = std::array::from_fn(|index| {
            let one = Digit::from_index(index);
            let fits = |&other: &Digit| agree(one, other) && !(differ && one == other);
            let others = digits.iter().filter(|_| digits.contains(one));
            others.filter(fits).collect()
        });
        Self { cells, partners }
    }

    /// What one cell can be if the other is one of these.
    pub fn partners(&self, digits: DigitSet) -> DigitSet {
        digits.iter().map(|it| self.partners[it.index()]).collect()
    }
}

impl Narrow for Pair {
    fn narrow(&self, choices: &mut Choices) -> Option<()> {
        let [one, other] = self.cells;
        choices.keep(other, self.partners(choices[one]))?;
        choices.keep(one, self.partners(choices[other]))
    }

    fn required(&self, choices: &Choices) -> DigitSet {
        let [one, other] = self.cells.map(|it| choices[it]);
        let is_needed = |&it: &Digit| !self.partners(one.without(it)).intersects(other.without(it));
        // With more choices than this there is nearly always a way round a digit.
        let are_few = one.len() + other.len() <= 7;
        let shared = (one & other).iter().filter(|_| are_few);
        shared.filter(is_needed).collect()
    }
}
