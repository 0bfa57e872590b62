//! The rating of a position, without keeping its path.

use super::Solver;
use crate::board::Grid;
use crate::step::Difficulty;

impl Solver {
    /// The hardest step on the standard path, whatever the repertoire; none unless that path solves
    /// the puzzle under the ceiling.
    pub fn rate(&self, grid: &Grid) -> Option<Difficulty> {
        self.standard().path(grid).rating()
    }
}
