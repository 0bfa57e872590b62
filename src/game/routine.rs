//! The routine arithmetic that comes before a learner's steps, and the one piece of it that is told.

use crate::board::{CellSet, Grid};
use crate::step::{Pattern, Step};
use crate::techniques::pencil_steps;

pub fn steps(grid: &Grid) -> Vec<Step> {
    pencil_steps(grid, |step| is_pencilled(step, grid))
}

/// A cage's last cell is left out: "the cage needs 5 more" says more than "only 5 is left here".
pub fn is_pencilled(step: &Step, grid: &Grid) -> bool {
    step.pattern == Pattern::Clue || step.seen(grid).cells().len() > 1
}

/// The grid on which the teacher looks for a learner's steps.
pub fn pencilled(grid: &Grid) -> Grid {
    let mut pencilled = grid.clone();
    steps(grid).iter().for_each(|it| it.apply(&mut pencilled));
    pencilled
}

/// The pencilling that a route from the pencilled grid starts with: none if it reads no pencil mark
/// that this removes, and otherwise all. The piece that is most worth telling comes first: of those
/// that the route reads, the one that leaves least.
pub fn before(route: &[Step], grid: &Grid) -> Vec<Step> {
    let (mut routine, rules) = (steps(grid), grid.rules());
    let is_read = |piece: &Step| {
        route.iter().any(|step| {
            let is_sum_of_one = step.pattern == Pattern::Sum && step.seen(grid).cells().len() == 1;
            !is_sum_of_one && step.scope(rules).intersects(&piece.falsified(rules))
        })
    };
    // What a step leaves in a cell must be true of its cage and its clues too.
    let narrowing = route.iter().filter(|it| it.placements.is_empty());
    let narrowed: CellSet = narrowing.map(Step::changed_cells).collect();
    let matters = |piece: &Step| is_read(piece) || piece.changed_cells().intersects(narrowed);
    if !routine.iter().any(matters) {
        return Vec::new();
    }
    let left = |piece: &Step| piece.seen(grid).len() - piece.eliminations.len();
    routine.sort_by_cached_key(|it| (!is_read(it), it.difficulty, left(it)));
    routine
}
