//! Candidates grouped as a person would list them.

use smallvec::SmallVec;

use super::{CandidateSet, CellSet, Digit, DigitSet};

/// Each of these digits in each of these cells.
pub type Bundle = (CellSet, DigitSet);

/// Each digit can go in one bundle, so there are never more than nine.
type Bundles = SmallVec<[Bundle; 9]>;

impl CandidateSet {
    /// The candidates in few bundles: cell by cell or digit by digit, whichever gives fewer.
    pub fn bundles(&self) -> Bundles {
        let mut by_digit = Bundles::new();
        for digit in Digit::all().filter(|&digit| !self[digit].is_empty()) {
            let cells = self[digit];
            match by_digit.iter_mut().find(|bundle| bundle.0 == cells) {
                Some(bundle) => bundle.1.insert(digit),
                None => by_digit.push((cells, DigitSet::of(digit))),
            }
        }
        if by_digit.len() <= 1 {
            return by_digit;
        }
        let mut by_cell = Bundles::new();
        for cell in self.cells() {
            let holding = by_digit.iter().filter(|bundle| bundle.0.contains(cell));
            let digits: DigitSet = holding.map(|bundle| bundle.1).collect();
            match by_cell.iter().position(|bundle| bundle.1 == digits) {
                Some(index) => by_cell[index].0.insert(cell),
                None if by_cell.len() == by_digit.len() => return by_digit,
                None => by_cell.push((CellSet::of(cell), digits)),
            }
        }
        by_cell
    }
}
