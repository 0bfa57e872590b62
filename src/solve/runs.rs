//! Runs of steps: to the end, to the next placement, or once over the grid.

use super::{Path, Solver};
use crate::board::{Candidate, CellSet, Grid};
use crate::step::{Step, Technique};
use crate::techniques::singles;

impl Solver {
    /// The easiest step again and again, until the grid is full or the repertoire runs out.
    pub fn path(&self, grid: &Grid) -> Path {
        Path::following(grid, |now| self.next_step(now))
    }

    /// The eliminations that the next placement needs, and then that placement. Empty if the
    /// repertoire reaches none.
    pub fn next_placement(&self, grid: &Grid) -> Vec<Step> {
        let path = Path::following(grid, |now| {
            (now.open_cells() == grid.open_cells()).then(|| self.next_step(now))?
        });
        self.without_dead_steps(grid, path.steps)
    }

    /// One pass over the grid: the way to the next placement if that takes more than a single,
    /// and then each cell that a single can fill at that moment, in reading order.
    pub fn sweep(&self, grid: &Grid) -> Vec<Step> {
        let mut path = Path::new(grid);
        let mut ready = self.cells_filled_by(grid, Technique::is_single);
        if ready.is_empty() {
            for step in self.next_placement(grid) {
                ready = self.cells_filled_by(&path.end, Technique::is_single);
                path.push(step);
            }
        }
        for cell in ready {
            let digits = path.end.candidates(cell).iter();
            let mut steps =
                digits.filter_map(|digit| singles::placing(&path.end, Candidate { cell, digit }));
            if let Some(step) = steps.next() {
                path.push(step);
            }
        }
        path.steps
    }

    /// The cells that one of the repertoire's singles fills at once, and the last of each cage.
    pub fn solvable_cells(&self, grid: &Grid) -> CellSet {
        self.cells_filled_by(grid, |it| it.is_single() || it == Technique::LastInCage)
    }

    /// Every way of seeing each of the repertoire's singles, since they rest on different steps.
    pub fn singles(&self, grid: &Grid) -> Vec<Step> {
        let kinds = self.techniques_where(Technique::is_single);
        let found = self.steps_of(grid, &kinds);
        let placed = found.iter().filter_map(Step::placement);
        let ways = placed.flat_map(|placed| singles::each_placing(grid, placed));
        ways.filter(|it| kinds.contains(&it.technique)).collect()
    }

    fn cells_filled_by(&self, grid: &Grid, kinds: fn(Technique) -> bool) -> CellSet {
        let steps = self.steps_of(grid, &self.techniques_where(kinds));
        steps.iter().map(Step::changed_cells).collect()
    }
}
