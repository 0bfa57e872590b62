//! The step that a killer's route turns on. Its other steps only prepare that one or cash it in.

use std::cmp::Reverse;

use crate::game::Plan;
use crate::step::{Difficulty, Step, Technique};

/// The place of the hardest step, and of equals the first. The single that ends a route is never its
/// idea, though a naked one is rated above a plain sum.
pub fn among(steps: impl Iterator<Item = (Difficulty, Technique)>) -> Option<usize> {
    let rank = |&(_, (difficulty, technique)): &(usize, (Difficulty, Technique))| {
        (technique.is_single(), Reverse(difficulty))
    };
    steps.enumerate().min_by_key(rank).map(|(place, _)| place)
}

/// Its place and its technique. None for one step alone, and for a puzzle without cages.
pub fn of_plan(plan: &Plan) -> Option<(usize, Technique)> {
    plan.steps()
        .nth(1)
        .filter(|(_, grid)| grid.rules().has_pencilling())?;
    // The one routine step that is told comes before all that it serves.
    let level = |(step, grid): (&Step, _)| match step.is_routine(&grid) {
        true => (Difficulty::from_tenths(0), step.technique),
        false => (step.difficulty, step.technique),
    };
    let place = among(plan.steps().map(level))?;
    Some((place, plan.steps().nth(place)?.0.technique))
}
