//! Runs of steps: to the end, to the next placement, or once over the grid.

use super::slice::{Goal, slice};
use super::{Path, Solver};
use crate::board::{Candidate, CellSet, Grid};
use crate::step::{Family, Step, Technique};
use crate::techniques::singles;

impl Solver {
    /// The easiest step again and again, until the grid is full or the repertoire runs out.
    pub fn path(&self, grid: &Grid) -> Path {
        Path::following(grid, |now| self.next_step(now))
    }

    /// The path by which puzzles are rated: with no exotic pattern, and with nets of singles alone.
    /// A net may keep premises that it could do without, which saves much time.
    pub fn rough_path(&self, grid: &Grid) -> Path {
        let solver = self.clone().for_rating();
        Path::following(grid, |now| solver.rough_step(now))
    }

    /// The eliminations that the next placement needs, and then that placement. Empty if the
    /// repertoire reaches none.
    pub fn next_placement(&self, grid: &Grid) -> Vec<Step> {
        let path = Path::following(grid, |now| {
            (now.open_cells() == grid.open_cells()).then(|| self.next_step(now))?
        });
        match path.steps.last().and_then(Step::placement) {
            Some(placed) => slice(grid, &path.steps, Goal::Digit(placed.cell)).unwrap_or_default(),
            None => Vec::new(),
        }
    }

    /// One pass over the grid: the way to the next placement if that takes more than a single,
    /// and then each cell that a single can fill at that moment, in reading order.
    pub fn sweep(&self, grid: &Grid) -> Vec<Step> {
        let mut path = Path::new(grid);
        let mut ready = self.cells_of_singles(grid);
        if ready.is_empty() {
            for step in self.next_placement(grid) {
                ready = self.cells_of_singles(&path.end);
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
        let last = Vec::from_iter(self.techniques().filter(|&it| it == Technique::LastInCage));
        self.cells_of_singles(grid)
            | self
                .steps_of(grid, &last)
                .iter()
                .map(Step::changed_cells)
                .collect()
    }

    fn cells_of_singles(&self, grid: &Grid) -> CellSet {
        let singles: Vec<_> = self
            .techniques()
            .filter(|t| t.family() == Family::Singles)
            .collect();
        self.steps_of(grid, &singles)
            .iter()
            .map(Step::changed_cells)
            .collect()
    }
}
