//! Routine steps. A route is planned as if all were taken, and then gets those that it needs.

use crate::board::{CandidateSet, Grid};
use crate::solve::{Path, Solver, relied_on};
use crate::step::{Pattern, Step, Technique};
use crate::techniques::{pencil_steps, singles};

fn routine_steps(solver: &Solver, grid: &Grid, is_wanted: impl Fn(&Step) -> bool) -> Vec<Step> {
    pencil_steps(grid, |it| {
        solver.repertoire.contains(it.technique) && is_wanted(it)
    })
}

/// The grid with every routine step taken.
pub fn pencilled(solver: &Solver, mut grid: Grid) -> Grid {
    let steps = routine_steps(solver, &grid, |_| true);
    steps.iter().for_each(|step| step.apply(&mut grid));
    grid
}

/// The grid where singles and routine steps run out.
pub fn coasted(solver: &Solver, mut grid: Grid) -> Grid {
    loop {
        let open = grid.open_cells();
        grid = pencilled(solver, grid);
        singles::place_all(&mut grid, Technique::NakedSingle.difficulty());
        if grid.open_cells() == open {
            return grid;
        }
    }
}

/// The candidates that a step needs pencilled. A sum's last cell is found by subtraction alone.
pub fn read_by(step: &Step, grid: &Grid) -> CandidateSet {
    match (&step.pattern, step.placement()) {
        (Pattern::Sum, Some(_)) => CandidateSet::EMPTY,
        _ => relied_on(step, grid.rules()),
    }
}

/// A route that was planned on pencilled grids, with each routine step just before the first step
/// that reads it.
pub fn with_routine_steps(solver: &Solver, start: &Grid, route: Vec<Step>) -> Vec<Step> {
    let mut path = Path::new(start);
    for step in route {
        let (read, results) = (read_by(&step, start), step.results());
        let needed = routine_steps(solver, &path.end, |it| it.results().intersects(&read));
        needed.into_iter().for_each(|it| path.push(it));
        // It may clear more, in cells that are not yet pencilled.
        let may_widen = !step.technique.is_advanced() && step.placements.is_empty();
        let wider = may_widen.then(|| solver.again(&step, &path.end, &results));
        let is_alike = |it: &Step| {
            (it.technique, &it.premises) == (step.technique, &step.premises)
                && (results - it.results()).is_empty()
        };
        path.push(wider.flatten().filter(is_alike).unwrap_or(step));
    }
    path.steps
}
