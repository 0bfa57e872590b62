//! The route to one more digit.

use super::derivation::Derivation;
use super::plan_ahead::best_opening;
use super::short_route::basic_route;
use super::why::route;
use crate::board::{Cell, Grid};
use crate::solve::{Goal, Lookahead, Solver};
use crate::step::{Difficulty, Family, Step, Technique};
use crate::techniques::with_every_result;

/// The cheapest route that a fixed amount of work finds. Its last step places a digit, no other
/// does, and that one rests on them all. Empty if the repertoire reaches no digit.
pub fn next_digit(solver: &Solver, grid: &Grid) -> Vec<Step> {
    if grid.rules().has_pencilling() {
        return super::through_sums::next_digit(solver, grid);
    }
    let basics = Lookahead::new(solver.clone());
    let mut derivation = Derivation::new(&basics, grid);
    derivation.take_basics();
    if derivation.cost().is_none()
        && let Some(better) = best_opening(solver, &derivation)
    {
        derivation = better;
    }
    while derivation.cost().is_none()
        && let Some(step) = solver.next_step(derivation.grid())
    {
        derivation.take(with_every_result(step, derivation.grid()));
    }
    basics
        .solver
        .without_dead_steps(grid, derivation.route().unwrap_or_default())
}

/// The route to this cell's digit if it takes no other, and otherwise to one that comes first: the
/// nearest single, or else the next digit.
pub fn towards(solver: &Solver, grid: &Grid, cell: Cell) -> Vec<Step> {
    let singles = solver.singles(grid);
    let next = || next_digit(solver, grid);
    // Where the learner is stuck, the route that hints would take is better planned than any other.
    let planned = singles.is_empty().then(next);
    let is_there = |route: &&Vec<Step>| {
        route
            .last()
            .and_then(Step::placement)
            .is_some_and(|it| it.cell == cell)
    };
    if let Some(route) = planned.as_ref().filter(is_there) {
        return route.clone();
    }
    let plain = solver.only(|it| it.family() < Family::Exotic);
    let way = route(&plain, grid, Goal::Digit(cell)).unwrap_or_default();
    let digits = Vec::from_iter(way.iter().filter_map(Step::placement));
    let nearest = || {
        let rank = |step: &&Step| {
            let placed = step.placement()?;
            Some((
                placed.cell.distance(cell),
                !digits.contains(&placed),
                step.difficulty,
            ))
        };
        Some(vec![singles.iter().min_by_key(rank)?.clone()])
    };
    // Another digit first is better than a much harder step.
    let hardest = way.iter().map(|it| it.difficulty).max();
    let ceiling = Technique::Claiming
        .difficulty()
        .max(hardest.unwrap_or(Difficulty::MAX));
    let direct = match digits[..] {
        [] => None,
        [_] => Some(way),
        [.., own] => basic_route(&solver.clone().with_ceiling_at_most(ceiling), grid, own),
    };
    direct.or_else(nearest).or(planned).unwrap_or_else(next)
}
