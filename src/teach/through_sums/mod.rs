//! The route to one more digit where the rules have sums or clues.
//!
//! Such a grid has hundreds of basic steps, and most of them lead nowhere. The cheapest digits are
//! found in the graph, played out, and then judged by their cost and by what they leave open.

mod digits;
mod goal;
mod play;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use super::cost::CostModel;
use super::line::Line;
use super::pencil::{coasted, pencilled, read_by, with_routine_steps};
use crate::board::Grid;
use crate::solve::{Cost, Path, Solver, openness};
use crate::step::{Grade, Step};
use digits::{Digits, Work};
pub use goal::route_to;
use play::Player;
use play::free_digits;

/// The most routes that are played out.
const FINALISTS: usize = 20;
/// So much openness, left after a route, counts as a cost of one.
const OPENNESS_A_COST: usize = 25;
/// A learner loses the thread of a route with more steps than this, so each further one costs more.
const SHORT: usize = 5;
const STEP_TOO_MANY: Cost = 200;
/// How often such a route is tried without one of its steps, and after how much work no more.
const RETRIES: usize = 12;
const WORK_FOR_RETRIES: usize = 20_000;
/// Where a route has more steps than this, those of the next grade are tried too.
const LONG: usize = 7;

pub fn next_digit(solver: &Solver, grid: &Grid) -> Vec<Step> {
    let route = told_steps(solver, &pencilled(solver, grid.clone()), grid);
    with_routine_steps(solver, grid, route)
}

/// The route from a pencilled grid. Of equal singles, that one is best that needs least pencilling
/// on the `plain` one, and then the nearest.
fn told_steps(solver: &Solver, start: &Grid, plain: &Grid) -> Vec<Step> {
    let (model, marks) = (
        CostModel::Following(&solver.pupil),
        *plain.all_candidates() - *start.all_candidates(),
    );
    let effort = |step: &Step| {
        (
            model.cost(step, start),
            (read_by(step, start) & marks).cells().len(),
            solver.pupil.distance_to(step, start),
        )
    };
    match free_digits(solver, start).into_iter().min_by_key(effort) {
        Some(single) => vec![single],
        None => searched(solver, start).unwrap_or_else(|| solver.next_placement(start)),
    }
}

/// One such route after another, for as long as there is one.
pub fn path(solver: &Solver, start: &Grid) -> Path {
    let (mut solver, mut path) = (solver.clone(), Path::new(start));
    while let route = next_digit(&solver, &path.end)
        && !route.is_empty()
    {
        for step in route {
            solver.pupil.totals.note(&step.premises, &path.end);
            path.push(step);
        }
    }
    path
}

fn searched(solver: &Solver, start: &Grid) -> Option<Vec<Step>> {
    let grade = grade_of_the_rest(solver, start);
    let within = |grade: Grade, most| {
        shortest(
            &solver.clone().with_ceiling_at_most(grade.ceiling()),
            start,
            most,
        )
    };
    let plain = within(grade, Cost::MAX)?;
    // One harder step is better than a great many easy ones.
    let is_long = plain.steps.len() > LONG && grade < Grade::Expert;
    let harder = Grade::ALL.into_iter().find(|&it| it > grade && is_long);
    let harder = harder.and_then(|it| within(it, plain.cost));
    Some(
        [plain]
            .into_iter()
            .chain(harder)
            .min_by_key(|it| it.score)?
            .steps,
    )
}

struct Route {
    steps: Vec<Step>,
    cost: Cost,
    score: Cost,
}

/// The best route that this solver finds, of those that cost little more than `most`.
fn shortest(solver: &Solver, start: &Grid, most: Cost) -> Option<Route> {
    let (mut player, work) = (Player::new(solver, start), Work::default());
    let mut best = best_line(
        &mut player,
        &Line::new(Vec::new(), start.clone()),
        most,
        &work,
    )?;
    // Without one of its steps, a long route may find a way on that spares others too.
    for turn in 0..RETRIES {
        if best.steps.len() <= SHORT || !player.advanced.is_empty() || work.get() > WORK_FOR_RETRIES
        {
            break;
        }
        let begun = player.without(&best, best.steps.len() - 1 - turn % best.steps.len());
        let most = best.cost.saturating_sub(begun.cost);
        if let Some(other) = best_line(&mut player, &begun, most, &work) {
            best = std::cmp::min_by_key(best, other, |it| score(solver, it));
        }
    }
    Some(Route {
        steps: player.route(&best)?,
        cost: best.cost,
        score: score(solver, &best),
    })
}

/// The best line that goes on from this one as far as a digit.
fn best_line(player: &mut Player, begun: &Line, most: Cost, work: &Work) -> Option<Line> {
    let digits = Digits::found(player.solver, &begun.end, most, work);
    player.advanced.extend(digits.advanced.iter().cloned());
    let mut ends = HashSet::new();
    let lines = digits
        .ways()
        .filter_map(|steps| player.played(begun, steps));
    let distinct = lines.filter(|it| ends.insert(*it.end.all_candidates()));
    let finalists = distinct.take(FINALISTS).map(|line| {
        work.set(work.get() + line.steps.len().pow(2));
        player.pruned(line)
    });
    finalists.min_by_key(|it| score(player.solver, it))
}

fn score(solver: &Solver, line: &Line) -> Cost {
    let left = openness(&coasted(solver, line.end.clone())) / OPENNESS_A_COST;
    line.cost + STEP_TOO_MANY * line.steps.len().saturating_sub(SHORT) + left
}

/// As far as basic steps tell. Medium is the least, as an easy killer has little else than singles.
fn grade_of_the_rest(solver: &Solver, grid: &Grid) -> Grade {
    let path = solver.only(|it| !it.is_advanced()).rough_path(grid);
    path.rating()
        .map_or(Grade::Extreme, |it| it.grade().max(Grade::Medium))
}
