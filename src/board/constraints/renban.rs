//! A renban line: consecutive digits, in any order.

use super::narrow::Narrow;
use crate::board::{CellSet, Choices, DigitSet};

pub struct Renban {
    pub cells: CellSet,
    /// Those of the grid.
    pub digits: DigitSet,
}

impl Renban {
    /// Each run of as many digits as it has cells.
    pub fn runs(&self) -> impl Iterator<Item = DigitSet> + Clone {
        let count = self.cells.len() as i32;
        let lows = 1..=self.digits.len() as i32 + 1 - count;
        lows.map(move |low| DigitSet::from_to(low, low + count - 1))
    }

    /// Those that have something for each cell, and a cell for each digit.
    pub fn open_runs(&self, choices: &Choices) -> impl Iterator<Item = DigitSet> + Clone {
        let present = choices.among(self.cells);
        self.runs().filter(move |&run| {
            run.is_subset(present) && self.cells.iter().all(|it| choices[it].intersects(run))
        })
    }
}

impl Narrow for Renban {
    fn narrow(&self, choices: &mut Choices) -> Option<()> {
        for cell in self.cells {
            if choices[cell].len() == 1 {
                choices.keep_in(self.cells.without(cell), !choices[cell])?;
            }
        }
        let (usable, required) = (self.open_runs(choices).collect(), self.required(choices));
        choices.keep_in(self.cells, usable)?;
        for digit in required.iter().map(DigitSet::of) {
            let places = choices.places(digit, self.cells);
            if places.len() <= 1 {
                choices.keep(places.first()?, digit)?;
            }
        }
        Some(())
    }

    fn required(&self, choices: &Choices) -> DigitSet {
        let runs = self.open_runs(choices);
        runs.reduce(|all, run| all & run).unwrap_or_default()
    }
}
