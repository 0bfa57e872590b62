//! The rule of 45: some houses, less the cages that nearly fill them.

use super::{Cell, CellSet, Equation, House, HouseSet, Rules};

/// Some houses, less cages and other sums. The cells that do not cancel make the difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Total {
    /// Where two share a cell, its cage is subtracted.
    pub(crate) houses: HouseSet,
    /// The first cell of each cage.
    pub(crate) cages: CellSet,
    /// A bit for each arrow, little killer, X and V, by its place among the clues.
    pub(crate) clues: u128,
}

impl Total {
    /// The houses that are added.
    pub fn houses(&self) -> impl Iterator<Item = House> + use<> {
        self.houses.iter()
    }

    /// The first cell of each cage that is subtracted.
    pub fn cages(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cages.iter()
    }

    /// The places in the puzzle's list of constraints of those that are subtracted. An arrow
    /// counts as its cells less its circle.
    pub fn constraints(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let clues = self.clues;
        (0..(u128::BITS - clues.leading_zeros()) as usize).filter(move |it| clues >> it & 1 == 1)
    }

    /// How many sums are subtracted.
    pub(crate) fn addends(self) -> usize {
        self.cages.len() + self.clues.count_ones() as usize
    }

    /// The circles of its arrows, which count in place of their other cells.
    pub(crate) fn circles(self, rules: &Rules) -> CellSet {
        let clues = self.constraints().filter_map(|it| rules.clues().get(it));
        clues.flat_map(|it| it.circle.iter().copied()).collect()
    }

    /// Its innies are added and its outies subtracted. None if these rules have no such total.
    pub(crate) fn equation(self, rules: &Rules) -> Option<Equation> {
        self.houses.is_subset(rules.houses()).then_some(())?;
        let mut caged = Equation::NOTHING;
        for corner in self.cages {
            let cage = rules.cage_at(corner).filter(|it| it.corner() == corner)?;
            caged.plus |= cage.cells;
            caged.amount += cage.equation()?.amount;
        }
        for place in self.constraints() {
            let sum = rules.clues().get(place)?.equation()?;
            (!sum.cells().intersects(caged.cells())).then_some(())?;
            (caged.plus, caged.minus) = (caged.plus | sum.plus, caged.minus | sum.minus);
            caged.amount += sum.amount;
        }
        self.less(caged, rules)
    }

    /// The cells that two of its houses share. None if three share one.
    pub(crate) fn counted_twice(self, rules: &Rules) -> Option<CellSet> {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for cells in self.houses.iter().map(|it| it.cells(rules)) {
            (!cells.intersects(twice)).then_some(())?;
            twice |= once & cells;
            once |= cells;
        }
        Some(twice)
    }

    /// What its houses make without these cages. A cell that counts twice must be in one of them,
    /// and is then left over once, like an innie. So is an arrow's circle, which must lie outside.
    pub(super) fn less(self, caged: Equation, rules: &Rules) -> Option<Equation> {
        let (inside, twice) = (self.houses.cells(rules), self.counted_twice(rules)?);
        (twice.is_subset(caged.plus) && !caged.minus.intersects(inside)).then(|| Equation {
            plus: (inside - caged.plus) | twice | caged.minus,
            minus: caged.plus - inside,
            amount: rules.size().house_sum() * self.houses.len() as i32 - caged.amount,
        })
    }
}

impl Equation {
    pub(super) const NOTHING: Self = Self {
        plus: CellSet::EMPTY,
        minus: CellSet::EMPTY,
        amount: 0,
    };
}
