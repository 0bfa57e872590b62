//! Where to guess: where rules fail most, and there are few options.

use super::{Network, Options};
use crate::board::{Candidate, Cell, CellSet, Rules};

/// What a primitive on one cell would start with. One on more cells says much less about each.
const HEAD_START: u64 = 100;
/// By the number of a cell's options: in inverse proportion to the wrong ones.
const ODDS: [u64; 10] = [0, 0, 840, 420, 280, 210, 168, 140, 120, 105];

/// For each cell, how often it has had a part in a failure.
pub struct Blame([u64; 81]);

impl Blame {
    pub fn new(network: &Network) -> Self {
        let mut blame = [1; 81];
        for cells in network.primitives.iter().map(|it| it.cells) {
            for cell in cells {
                blame[cell.index()] += HEAD_START / (cells.len() as u64).pow(2);
            }
        }
        Self(blame)
    }

    pub fn add(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.0[cell.index()] += 1);
    }

    /// None if every cell has its digit.
    #[inline(always)]
    pub fn best_guess(&self, now: &Options) -> Option<Candidate> {
        let urgency = |cell: &Cell| self.0[cell.index()] * ODDS[now.digits(*cell).len()];
        let cell = now.unsettled.iter().max_by_key(urgency)?;
        Some(Candidate::new(cell, now.digits(cell).first()?))
    }

    /// A place of a digit that has few in some house, if that is more urgent than the guess in a cell. Short
    /// thermometers leave each cell many digits, and yet leave the 1s and 9s hardly any room.
    pub fn in_a_house(&self, guess: Candidate, now: &Options, rules: &Rules) -> Candidate {
        const MOST_PLACES: usize = 5;
        let blame = |cell: Cell| self.0[cell.index()];
        let mut best = (
            blame(guess.cell) * ODDS[now.digits(guess.cell).len()],
            guess,
        );
        for house in rules.houses() {
            for digit in rules.digits() {
                let places = now.places(digit) & house.cells(rules) & now.unsettled;
                let count @ 2..=MOST_PLACES = places.len() else {
                    continue;
                };
                let urgency = places.iter().map(blame).sum::<u64>() / count as u64 * ODDS[count];
                if urgency > best.0
                    && let Some(cell) = places.iter().max_by_key(|&it| blame(it))
                {
                    best = (urgency, Candidate { cell, digit });
                }
            }
        }
        best.1
    }
}
