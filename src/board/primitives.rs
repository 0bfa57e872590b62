//! The plain facts that constraints come down to. Beside the houses and the relations, they are all
//! that the checker, the search and the nets know of a puzzle's rules.

use super::CellSet;

#[derive(Default)]
pub struct Primitives {
    /// Cells that all differ. Unlike a house, a group need not hold every digit.
    pub groups: Vec<CellSet>,
    pub sums: Vec<Equation>,
}

/// The digits of `plus`, less those of `minus`, make the amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Equation {
    pub plus: CellSet,
    pub minus: CellSet,
    pub amount: i32,
}

impl Equation {
    pub fn adding(cells: CellSet, amount: i32) -> Self {
        Self {
            plus: cells,
            minus: CellSet::EMPTY,
            amount,
        }
    }

    pub fn cells(self) -> CellSet {
        self.plus | self.minus
    }
}

impl Primitives {
    /// The cells of the sums that are filled in and wrong. `total` adds up the digits in some cells.
    pub fn wrong_sums(&self, open: CellSet, total: impl Fn(CellSet) -> i32) -> CellSet {
        let full = self.sums.iter().filter(|it| !it.cells().intersects(open));
        let wrong = full.filter(|it| total(it.plus) - total(it.minus) != it.amount);
        wrong.map(|it| it.cells()).collect()
    }
}
