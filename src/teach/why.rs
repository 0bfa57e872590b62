//! The answer to "Why this digit?" and "Why not 5 here?"

use std::rc::Rc;

use super::cost::CostModel;
use super::line::{Line, PricedStep};
use super::through_sums;
use crate::board::Grid;
use crate::solve::{Cost, Dependencies, Goal, Solver, retold};
use crate::step::{Step, Technique};
use crate::techniques::trimmed;

/// Unlike the next digit, a single here is a step on the way to something else.
const LEAST_ON_THE_WAY: Cost = 50;
const LEAST_ADVANCED: Cost = 90;
/// Where basic steps would do, an advanced one must be this many times cheaper.
const FOR_A_BEGINNER: Cost = 3;
const MOST_PREMISES: usize = 20;

/// Only the steps that the goal needs; the last one meets it. Empty if it is met already. None if
/// it cannot be: the candidate is the cell's digit, or the repertoire runs out first.
pub fn why(solver: &Solver, grid: &Grid, goal: Goal) -> Option<Vec<Step>> {
    let (route, model) = (
        route(solver, grid, goal)?,
        CostModel::Following(&solver.pupil),
    );
    let priced = Line::along(grid, &route, model, |_| true).steps;
    let cost: Cost = priced.iter().map(|it| it.cost.max(LEAST_ON_THE_WAY)).sum();
    let is_basic = route.iter().all(|step| !step.technique.is_advanced());
    let price = |step: &Step| match is_basic && step.technique.is_advanced() {
        true => model.cost(step, grid) * FOR_A_BEGINNER,
        false => model.cost(step, grid),
    };
    let techniques = solver.techniques_where(|it| {
        it != Technique::NestedForcingNet
            && (!it.is_advanced() || !is_basic || cost > LEAST_ADVANCED * FOR_A_BEGINNER)
    });
    let mut direct = solver.steps_within(grid, &techniques, MOST_PREMISES);
    direct.retain(|step| goal.is_met_by(step, grid.rules()));
    let direct = direct.into_iter().min_by_key(price);
    Some(match direct.filter(|step| price(step) < cost) {
        Some(step) => vec![trimmed(step, grid, &solver.cancel)],
        None => route,
    })
}

/// The same by the easiest steps. It always takes the singles that rest on the fewest earlier steps,
/// so that each digit is reached by a short way of its own.
pub fn route(solver: &Solver, grid: &Grid, goal: Goal) -> Option<Vec<Step>> {
    if goal.is_met(grid) {
        return Some(Vec::new());
    }
    if grid.rules().has_pencilling() {
        return through_sums::route_to(solver, grid, goal);
    }
    let (mut graph, model) = (Dependencies::new(grid), CostModel::Steps);
    let route = 'found: loop {
        let mut steps = solver.singles(&graph.grid);
        if steps.is_empty() {
            steps.push(solver.next_step(&graph.grid)?);
        }
        let derived = graph.derive(steps, |step, now| model.cost(step, now));
        let least = derived.first()?.cost();
        for nearest in derived.into_iter().take_while(|it| it.cost() == least) {
            if goal.is_met_by(&nearest.step, grid.rules()) {
                break 'found graph.route(&nearest);
            }
            graph.add(nearest);
        }
    };
    let again = |old: &Rc<PricedStep>, now: &Grid| {
        Some(PricedStep::new(
            retold(&old.step, &old.grid, now)?,
            now,
            model,
        ))
    };
    let line = Line::along(grid, &route, model, |_| true);
    let line = line.pruned(grid, solver, |it| it, again, |it| goal.is_met(it));
    Some(line.steps.iter().map(|it| it.step.clone()).collect())
}
