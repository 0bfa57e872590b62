//! Looking ahead by advanced steps alone.
//!
//! Basic steps come to the same end in any order, so a search need only look at the grids where
//! they have run out.

use super::Solver;
use crate::board::{Digit, Grid};
use crate::step::{Family, Step, Technique};
use crate::techniques::{OPENNESS, singles};

/// A larger step would cost the reader more than the small ones that it saves.
const MOST_PREMISES: usize = 14;

pub struct Lookahead {
    pub solver: Solver,
    advanced: Vec<Technique>,
    /// The basic techniques that remove candidates. Some of a variant's place digits too.
    pub narrowing: Vec<Technique>,
}

impl Lookahead {
    pub fn new(solver: Solver) -> Self {
        let narrows = |it: Technique| {
            !it.is_advanced() && !matches!(it.family(), Family::Singles | Family::Direct)
        };
        let is_listed = |it: Technique| it.is_advanced() && it != Technique::NestedForcingNet;
        Self {
            advanced: solver.techniques_where(is_listed),
            narrowing: solver.techniques_where(narrows),
            solver,
        }
    }

    /// The grid where the basic steps run out.
    pub fn settled(&self, mut grid: Grid) -> Grid {
        loop {
            singles::place_all(&mut grid, self.solver.ceiling);
            match self.solver.easiest(&grid, self.narrowing.iter().copied()) {
                Some(step) => step.apply(&mut grid),
                None => return grid,
            }
        }
    }

    /// The advanced steps that are small enough to be worth trying.
    pub fn small_steps(&self, grid: &Grid) -> Vec<Step> {
        self.solver
            .steps_within(grid, &self.advanced, MOST_PREMISES)
    }

    /// The advanced steps on a settled grid, easiest first.
    pub fn choices(&self, grid: &Grid) -> Vec<Step> {
        let mut steps = self.small_steps(grid);
        if steps.is_empty() {
            steps.extend(self.solver.rough_step(grid));
        }
        steps.sort_by_cached_key(Step::effort);
        steps
    }
}

/// How much is still to be decided. Going from three options to two makes a strong link, and so
/// counts for more than going from six to five.
pub fn openness(grid: &Grid) -> usize {
    let cells = grid.open_cells().iter();
    let in_cells = cells.map(|cell| 2 * OPENNESS[grid.candidates(cell).len()]);
    let in_houses = Digit::all().flat_map(|digit| {
        grid.rules()
            .houses()
            .iter()
            .map(move |house| OPENNESS[grid.places_in(house, digit).len()])
    });
    in_cells.chain(in_houses).sum()
}
