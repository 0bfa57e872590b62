//! The routine steps of a grid.

use super::open_sum::OpenSum;
use super::{clues, sums};
use crate::board::Grid;
use crate::step::{Part, Premise, Step};

/// The routine step of each cage and clue that has one.
pub fn pencilling(grid: &Grid) -> Vec<Step> {
    pencil_steps(grid, |_| true)
}

/// Those that are wanted. Clues share cells, so each step leaves out what one before it removes.
pub fn pencil_steps(grid: &Grid, is_wanted: impl Fn(&Step) -> bool) -> Vec<Step> {
    let pencil = |cage: &OpenSum| {
        let gone = cage.premise.pencilled_out(grid)?;
        (!gone.is_empty()).then(|| sums::in_cage(cage, gone, grid))
    };
    let cages = OpenSum::cages(grid);
    let mut steps = Vec::from_iter(cages.iter().filter_map(pencil).filter(&is_wanted));
    let (parts, mut grid) = (Part::all(grid), grid.clone());
    steps
        .iter()
        .filter(|_| !parts.is_empty())
        .for_each(|it| it.apply(&mut grid));
    for part in parts {
        let gone = Premise::from(part).pencilled_out(&grid);
        let step = gone.and_then(|it| clues::step(part, &it, grid.rules()));
        if let Some(step) = step.filter(&is_wanted) {
            step.apply(&mut grid);
            steps.push(step);
        }
    }
    steps
}
