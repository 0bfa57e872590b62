//! A short way through the hardest puzzles, where what counts is how much there is to read.

mod forward;
mod line;
mod polish;

use crate::board::Grid;
use crate::solve::{Path, Solver};
use crate::step::{Grade, Technique};

/// The path with the fewest advanced steps or, in an extreme puzzle, the fewest sentences, that a
/// fixed amount of work can find.
pub fn essential_path(solver: &Solver, grid: &Grid) -> Path {
    let plain = solver.rough_path(grid);
    let rating = plain.rating();
    let is_hardest = grid.rules().is_classic()
        && rating.is_some_and(|it| it.grade() == Grade::Extreme)
        && solver.repertoire.contains(Technique::NestedForcingNet);
    let Some(steps) = is_hardest
        .then(|| forward::shortest_line(solver, grid))
        .flatten()
    else {
        return solver.essential_beside(grid, plain);
    };
    let mut path = polish::polished(solver, grid, steps);
    path.steps = solver.without_dead_steps(grid, path.steps);
    path.rated_at_most(rating)
}
