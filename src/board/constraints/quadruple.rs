//! A circle on a corner, with digits that the four cells around it must hold.

use super::narrow::Narrow;
use crate::board::{CellSet, Choices, Digit, DigitSet};

pub struct Quadruple {
    pub cells: CellSet,
    pub digits: Vec<Digit>,
}

impl Quadruple {
    /// Each choice among its digits, with how many cells those take.
    pub fn demands(&self) -> impl Iterator<Item = (DigitSet, usize)> {
        let all = DigitSet::from_iter(self.digits.iter().copied()).bits();
        let smaller = move |&bits: &u16| Some((bits - 1) & all).filter(|&it| it != 0);
        let sets = std::iter::successors(Some(all), smaller).map(DigitSet::from_bits);
        sets.map(|set| {
            let wanted = self.digits.iter().filter(|&&it| set.contains(it));
            (set, wanted.count())
        })
    }
}

impl Narrow for Quadruple {
    fn narrow(&self, choices: &mut Choices) -> Option<()> {
        for (digits, count) in self.demands() {
            let places = choices.places(digits, self.cells);
            if places.len().checked_sub(count)? == 0 {
                choices.keep_in(places, digits)?;
            }
        }
        Some(())
    }

    fn required(&self, _: &Choices) -> DigitSet {
        self.digits.iter().copied().collect()
    }
}
