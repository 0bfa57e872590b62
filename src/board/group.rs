//! Cells that all differ, and the totals that they can make.

use smallvec::SmallVec;

use super::{Cell, CellSet, Choices, DigitSet, distinct};

/// Some of the amounts 0 to 63, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amounts(pub u64);

impl Amounts {
    pub const ALL: Self = Self(u64::MAX);

    pub fn from_to(least: i32, most: i32) -> Self {
        let below = |amount: i32| (1 << amount.clamp(0, 63)) - 1;
        Self(below(most + 1) & !below(least))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = i32> + Clone {
        (0..64).filter(move |it| self.0 >> it & 1 == 1)
    }

    /// The least and the most.
    pub fn range(self) -> Option<(i32, i32)> {
        let most = self.0.checked_ilog2()?;
        Some((self.0.trailing_zeros() as i32, most as i32))
    }
}

/// At most nine cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group(pub CellSet);

impl Group {
    /// Few groups that share out these cells, the largest first.
    pub fn split(mut cells: CellSet, peers: &[CellSet; 81]) -> Vec<Self> {
        let grown = |start: Cell, cells: CellSet| {
            let join = |group: CellSet, cell: Cell| {
                let fits = group.len() < 9 && group.is_subset(peers[cell.index()]);
                if fits { group.with(cell) } else { group }
            };
            cells.iter().fold(CellSet::of(start), join)
        };
        let largest = || {
            let groups = cells.iter().map(|it| grown(it, cells));
            let group = groups.min_by_key(|it| std::cmp::Reverse(it.len()))?;
            cells -= group;
            Some(Self(group))
        };
        std::iter::from_fn(largest).collect()
    }

    pub fn totals(self, choices: &Choices) -> Amounts {
        Amounts(distinct::totals(&self.options(choices)))
    }

    /// Leaves each cell the digits of the ways to make one of these totals.
    pub fn keep_totals(self, choices: &mut Choices, totals: Amounts) -> Option<()> {
        let used = distinct::fit_any(&self.options(choices), totals.0)?;
        let mut each = self.0.iter().zip(used);
        each.try_for_each(|(cell, digits)| choices.keep(cell, digits))
    }

    fn options(self, choices: &Choices) -> SmallVec<[DigitSet; 9]> {
        self.0.iter().map(|cell| choices[cell]).collect()
    }
}
