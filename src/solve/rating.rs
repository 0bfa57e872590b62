//! The rating of a position, without keeping its path.

use super::{Path, Solver};
use crate::board::Grid;
use crate::step::{Difficulty, Family, Step, Technique};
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

    /// The rating of a position whose taught path is known. Up to its first exotic pattern or net,
    /// that path is the rating's, and need not be found again.
    pub fn rate_beside(&self, grid: &Grid, taught: &Path) -> Option<Difficulty> {
        let is_shared = |step: &&Step| {
            step.technique.family() != Family::Exotic
                && step.difficulty < Technique::ForcingNet.difficulty()
        };
        let shared = || taught.steps.iter().take_while(is_shared);
        if shared().count() == taught.steps.len()
            || !taught.is_solved()
            || !grid.rules().is_classic()
        {
            return taught.rating();
        }
        // A sukaku's allowance of work counts from the start.
        if !self.repertoire.is_standard() || self.has_an_allowance() {
            return self.rate(grid);
        }
        let mut parting = *grid;
        shared().for_each(|step| step.apply(&mut parting));
        let rest = self.rate(&parting)?;
        Some(shared().fold(rest, |hardest, step| hardest.max(step.difficulty)))
    }
}
