//! A short way to one cell's digit, or to one candidate's removal.

use super::Solver;
use super::slice::{Goal, slice};
use crate::board::Grid;
use crate::step::Step;

impl Solver {
    /// Only the steps that the goal needs; the last one meets it. Empty if it is met already. None
    /// if it cannot be: the candidate is the cell's digit, or the repertoire runs out first.
    pub fn route(&self, grid: &Grid, goal: Goal) -> Option<Vec<Step>> {
        if goal.is_met(grid) {
            return Some(Vec::new());
        }
        slice(
            grid,
            &self.path_until(grid, |now| goal.is_met(now)).steps,
            goal,
        )
    }
}
