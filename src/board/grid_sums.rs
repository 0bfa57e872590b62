//! Sums as they stand on a grid.

use super::{
    Candidate, CandidateSet, CellOptions, Combination, DigitSet, Equation, Grid, Rules, Sum,
};

impl Equation {
    /// What is left for the open cells, turned so that the first of them is added.
    pub fn open_part(self, grid: &Grid) -> Self {
        let open = grid.open_cells();
        let amount = self.amount - grid.total_in(self.plus) + grid.total_in(self.minus);
        let (plus, minus) = (self.plus & open, self.minus & open);
        Self {
            plus,
            minus,
            amount,
        }
        .upright()
    }
}

impl Sum {
    /// The part of an equation that is open on this grid. None if that has too many cells.
    pub fn on(grid: &Grid, equation: Equation) -> Option<Self> {
        let mut sum = Self::new(equation.open_part(grid), |cell| cell.peers(grid.rules()))?;
        for &Combination { cells, digits } in grid.crossed_off() {
            let left = digits - grid.digits_in(cells);
            if sum.is_distinct
                && cells & grid.open_cells() == sum.cells()
                && left.len() == sum.len()
            {
                sum.crossed_off.push(left);
            }
        }
        Some(sum)
    }

    /// Whether these options cannot make the sum once the candidate is true. It may lie outside.
    pub fn rules_out(&self, candidate: Candidate, mut options: CellOptions, rules: &Rules) -> bool {
        for (cell, digits) in self.cells().iter().zip(&mut options) {
            if cell == candidate.cell {
                *digits &= DigitSet::of(candidate.digit);
            } else if cell.sees(candidate.cell, rules) {
                digits.remove(candidate.digit);
            }
        }
        !self.can_make(&options)
    }

    /// Those of the `lost` candidates whose loss it takes to rule out all that are `refuted`, or
    /// with none of those, to leave no way at all. The first are spared first.
    pub fn needed_losses(
        &self,
        start: CellOptions,
        lost: &[Candidate],
        refuted: &[Candidate],
        rules: &Rules,
    ) -> CandidateSet {
        let (start, mut needed) = (
            self.candidates(start),
            CandidateSet::from_iter(lost.iter().copied()),
        );
        for &spared in lost {
            needed.remove(spared);
            let left = start - needed;
            let options = self.options(|cell| left.digits_at(cell));
            let still_follows = match refuted {
                [] => !self.can_make(&options),
                _ => refuted.iter().all(|&it| self.rules_out(it, options, rules)),
            };
            if !still_follows {
                needed.insert(spared);
            }
        }
        needed
    }
}
