//! What each cell can still be, at one point of the search.

use crate::board::{CandidateSet, Cell, CellSet, Choices, Digit, DigitSet, Grid};

/// The options are kept both by cell and by digit. A cell that has its digit has that one option.
#[derive(Clone)]
pub struct Options {
    by_cell: [DigitSet; 81],
    by_digit: CandidateSet,
    /// The cells that have not been cleared from their peers.
    pub unsettled: CellSet,
    /// Those whose rules have not heard of their last loss.
    pub changed: CellSet,
}

impl Options {
    pub fn of(grid: &Grid) -> Self {
        Self {
            by_cell: Cell::table(|it| grid.digit(it).map_or(grid.candidates(it), DigitSet::of)),
            by_digit: *grid.all_candidates() | *grid.all_placed(),
            unsettled: grid.rules().cells(),
            changed: grid.rules().cells(),
        }
    }

    #[inline(always)]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    #[inline(always)]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit]
    }

    pub fn choices(&self) -> Choices {
        Choices(self.by_cell)
    }

    pub fn candidates(&self) -> &CandidateSet {
        &self.by_digit
    }

    #[inline(always)]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) {
        for lost in self.digits(cell) - digits {
            self.by_cell[cell.index()].remove(lost);
            self.by_digit[lost].remove(cell);
            self.changed.insert(cell);
        }
    }

    #[inline(always)]
    pub fn clear(&mut self, digit: Digit, cells: CellSet) {
        let losers = self.places(digit) & cells;
        self.by_digit[digit] -= losers;
        self.changed |= losers;
        for cell in losers {
            self.by_cell[cell.index()].remove(digit);
        }
    }

    /// Has these cells looked at afresh.
    pub fn unsettle(&mut self, cells: CellSet) {
        self.unsettled |= cells;
        self.changed |= cells;
    }
}
