//! What each cell can be, on a grid or under a supposition.

use std::ops;

use super::{Cell, CellSet, Digit, DigitSet};

/// A cell that has its digit has that one choice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Choices(pub [DigitSet; 81]);

impl Choices {
    /// The other cells have none.
    pub fn of(cells: CellSet, digits: impl Fn(Cell) -> DigitSet) -> Self {
        let mut choices = Self([DigitSet::EMPTY; 81]);
        for cell in cells {
            choices.0[cell.index()] = digits(cell);
        }
        choices
    }

    /// None if that leaves the cell nothing.
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) -> Option<()> {
        self.0[cell.index()] &= digits;
        (!self[cell].is_empty()).then_some(())
    }

    pub fn keep_in(&mut self, cells: CellSet, digits: DigitSet) -> Option<()> {
        cells.iter().try_for_each(|cell| self.keep(cell, digits))
    }

    pub fn least(&self, cell: Cell) -> i32 {
        self[cell].first().map_or(10, Digit::value)
    }

    pub fn most(&self, cell: Cell) -> i32 {
        self[cell].last().map_or(0, Digit::value)
    }

    /// The digits that any of these cells can be.
    pub fn among(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self[cell]).collect()
    }

    /// Those of these cells that can be one of the digits.
    pub fn places(&self, digits: DigitSet, cells: CellSet) -> CellSet {
        let can_take = |&cell: &Cell| self[cell].intersects(digits);
        cells.iter().filter(can_take).collect()
    }
}

impl ops::Index<Cell> for Choices {
    type Output = DigitSet;

    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl DigitSet {
    /// The digits from one value to another, both included.
    pub(crate) fn from_to(least: i32, most: i32) -> Self {
        let up_to = |value: i32| (1 << value.clamp(0, 9)) - 1;
        Self::from_bits(up_to(most) & !up_to(least - 1))
    }
}
