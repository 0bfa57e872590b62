//! A short way to one cell's digit, or to one candidate's removal.

use super::slice::{Goal, reads_the_same, reworded, slice};
use super::{Path, Solver};
use crate::board::{CellSet, Grid};
use crate::step::{Family, Step};
use crate::techniques::singles;

impl Solver {
    /// Only the steps that the goal needs; the last one meets it. Empty if it is met already. None
    /// if it cannot be: the candidate is the cell's digit, or the repertoire runs out first.
    pub fn route(&self, grid: &Grid, goal: Goal) -> Option<Vec<Step>> {
        if goal.is_met(grid) {
            return Some(Vec::new());
        }
        let mut route = slice(grid, &self.nearest_first(grid, goal).steps, goal)?;
        for spared in (0..route.len()).rev().take_while(|_| !self.is_cancelled()) {
            if let Some(shorter) = replay_without(grid, &route, spared, goal) {
                route = shorter;
            }
        }
        Some(route)
    }

    /// A path that always takes the single resting on the fewest earlier steps, so that each digit
    /// is reached by a short way of its own.
    fn nearest_first(&self, start: &Grid, goal: Goal) -> Path {
        let rules = start.rules();
        let single_kinds: Vec<_> = self
            .techniques()
            .filter(|technique| technique.family() == Family::Singles)
            .collect();
        // For each removed candidate, the cells changed by the steps that it took.
        let mut support = vec![CellSet::EMPTY; 729];
        let mut path = Path::new(start);
        while !goal.is_met(&path.end) {
            let grid = path.end;
            let gone = *start.all_candidates() - *grid.all_candidates();
            let support_of = |step: &Step| {
                let narrowed = step
                    .premises
                    .iter()
                    .flat_map(|premise| (premise.scope(rules) & gone).iter());
                narrowed
                    .map(|lost| support[lost.index()])
                    .collect::<CellSet>()
                    | step.changed_cells()
            };
            let placements = self
                .steps_of(&grid, &single_kinds)
                .into_iter()
                .filter_map(|step| step.placement());
            let singles = placements.flat_map(|placed| singles::each_placing(&grid, placed));
            let nearest = singles
                .filter(|step| single_kinds.contains(&step.technique))
                .min_by_key(|step| support_of(step).len());
            let Some(step) = nearest.or_else(|| self.next_step(&grid)) else {
                break;
            };
            let cells = support_of(&step);
            for lost in step.falsified(rules).iter() {
                let known = &mut support[lost.index()];
                if known.is_empty() || cells.len() < known.len() {
                    *known = cells;
                }
            }
            path.push(step);
        }
        path
    }
}

/// The route without one step, if each of the others still holds.
fn replay_without(start: &Grid, route: &[Step], spared: usize, goal: Goal) -> Option<Vec<Step>> {
    let (mut full, mut path) = (*start, Path::new(start));
    for (index, step) in route.iter().enumerate() {
        if index != spared {
            let still_holds = match step.technique.family() {
                Family::Singles => singles::placing(&path.end, step.placement()?).is_some(),
                _ => reads_the_same(step, &full, &path.end),
            };
            if !still_holds {
                return None;
            }
            path.push(reworded(step, &path.end));
        }
        step.apply(&mut full);
    }
    goal.is_met(&path.end).then_some(path.steps)
}
