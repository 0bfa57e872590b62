//! The rating of a position, without keeping its path.

use super::Solver;
use crate::board::Grid;
use crate::step::Difficulty;
use crate::techniques::singles;

impl Solver {
    /// The hardest step on the standard path, whatever the repertoire; none unless that path solves
    /// the puzzle under the ceiling.
    pub fn rate(&self, grid: &Grid) -> Option<Difficulty> {
        let solver = self.standard().for_rating();
        let (mut grid, mut rating) = (*grid, Difficulty::from_tenths(0));
        while !grid.is_full() {
            let step = solver.rough_step(&grid)?;
            step.apply(&mut grid);
            rating = rating.max(step.difficulty);
            // Singles come to the same end in any order, and these cannot raise the rating.
            singles::place_all(&mut grid, rating);
        }
        Some(rating)
    }
}
