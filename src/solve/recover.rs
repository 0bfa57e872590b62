//! Finds the pattern of a saved step again.

use super::Solver;
use crate::board::Grid;
use crate::step::{Step, StepRecord};

impl Solver {
    /// The step behind a record, on the grid that it was taken on. None if the record proves nothing
    /// there.
    pub fn recover(&self, grid: &Grid, record: &StepRecord) -> Option<Step> {
        let mut steps = self.steps_of(grid, &[record.technique]).into_iter();
        steps.find(|step| {
            step.placements[..] == record.placements && step.eliminations[..] == record.eliminations
        })
    }
}
