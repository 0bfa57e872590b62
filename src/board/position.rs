use super::{CellSet, Grid};

/// A grid, and which of its digits the puzzle gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub grid: Grid,
    /// Each of these cells holds a digit in `grid`.
    pub givens: CellSet,
}

impl Position {
    /// A puzzle not yet begun: every digit is a given.
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            givens: !grid.open_cells(),
        }
    }

    /// The givens alone, with every candidate that they allow.
    pub fn givens_grid(&self) -> Grid {
        let mut digits = *self.grid.digits();
        for cell in self.entries() {
            digits[cell.index()] = None;
        }
        Grid::from_digits(digits)
    }

    /// The cells whose digit was placed, not given.
    pub fn entries(&self) -> CellSet {
        !self.grid.open_cells() - self.givens
    }
}
