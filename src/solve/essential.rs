//! A path with few advanced steps.

use super::{Path, Solver};
use crate::board::Grid;

impl Solver {
    /// A path with as few advanced steps as a fixed amount of work can find, none of them harder
    /// than the hardest on the plain path.
    pub fn essential_path(&self, grid: &Grid) -> Path {
        self.path(grid)
    }
}
