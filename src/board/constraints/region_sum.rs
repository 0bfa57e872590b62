//! A region sum line: each of its runs through a box makes the same sum.

use super::narrow::Narrow;
use crate::board::{Amounts, Cell, CellSet, Choices, Group};

pub struct RegionSum(pub Vec<Group>);

impl RegionSum {
    pub fn new(line: &[Cell], regions: &[CellSet]) -> Self {
        let region = |cell: Cell| regions.iter().position(|it| it.contains(cell));
        let runs = line.chunk_by(|&one, &next| region(one) == region(next));
        Self(Vec::from_iter(
            runs.map(|it| Group(it.iter().copied().collect())),
        ))
    }

    /// The sums that every run can make.
    pub fn totals(&self, choices: &Choices) -> Amounts {
        let each = self.0.iter().map(|run| run.totals(choices));
        each.fold(Amounts::ALL, Amounts::and)
    }
}

impl Narrow for RegionSum {
    fn narrow(&self, choices: &mut Choices) -> Option<()> {
        let totals = self.totals(choices);
        let mut runs = self.0.iter();
        runs.try_for_each(|run| run.keep_totals(choices, totals))
    }
}
