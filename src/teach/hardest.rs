//! A short way through the hardest puzzles, where what counts is how much there is to read.
//!
//! The line that has got least far is always the one to go on. A line is dropped once another has got
//! further for not much more, as judged by the best price that progress has had lately.

use std::rc::Rc;

use super::cost::{CostModel, LONGEST_STEP};
use super::line::{Line, PricedStep};
use super::search::{Aim, Search};
use crate::board::Grid;
use crate::solve::{Lookahead, Path, Preset, Repertoire, Solver, openness};
use crate::step::Technique::{self, Contradiction, ForcingNet, Nishio};
use crate::step::{Difficulty, Family, Pattern, Step};
use crate::techniques::{ShortNets, best_tridagon, singles, trimmed};

/// After this many positions, only the best line goes on.
const BUDGET: usize = 60;
/// In hundredths of the best price: what further progress is taken to be worth.
const WORTH: usize = 70;
/// A price is the cost of this much openness.
const PROGRESS: usize = 1_000;

/// None if the repertoire runs out.
pub fn least_to_read(solver: &Solver, grid: &Grid) -> Option<Path> {
    let is_plain_net = |it| matches!(it, ForcingNet | Contradiction | Nishio);
    let patterns = solver.only(|it| !is_plain_net(it) && it.family() != Family::Exotic);
    let (lookahead, model) = (&Lookahead::new(patterns), CostModel::Reading);
    let mut aim = LeastToRead {
        solver,
        positions: 0,
    };
    let found = Search { lookahead, model }.run(grid, &mut aim)?;

    // The basic steps must be read too, so only those stay that pay.
    let singles = solver.clone().with_repertoire(Preset::Singles.repertoire());
    let basic = singles.techniques().chain(lookahead.narrowing.clone());
    let whole = found.path(
        grid,
        &solver.clone().with_repertoire(Repertoire::new(basic)),
    )?;
    let line = Line::along(grid, &whole.steps, model, |it| !it.technique.is_single());
    let mut path = polished(solver, grid, line).path(grid, &singles)?;
    path.steps = solver.without_dead_steps(grid, path.steps);
    Some(path)
}

struct LeastToRead<'a> {
    solver: &'a Solver,
    positions: usize,
}

impl Aim for LeastToRead<'_> {
    fn choices(&self, search: &Search, grid: &Grid) -> Vec<Step> {
        let solver = self.solver;
        let exotic = solver.techniques_where(|it| it.family() == Family::Exotic);
        let mut steps = search.lookahead.small_steps(grid);
        steps.extend(solver.steps_within(grid, &exotic, usize::MAX));
        steps.extend(short_nets(solver, grid).best_first(true));
        if steps.is_empty() {
            steps.extend(solver.next_step(grid));
        }
        steps
    }

    fn round(&self, _: usize) -> Option<usize> {
        Some(0)
    }

    fn keep(&mut self, _: &Search, longer: Vec<Line>, waiting: &[Line]) -> Vec<Line> {
        let price = |line: &Line| {
            let last = line.steps.last()?;
            (PROGRESS * last.cost).checked_div(openness(&last.grid).checked_sub(line.openness)?)
        };
        let best = longer.iter().filter_map(price).min().unwrap_or(0);
        let worth = match self.positions < BUDGET {
            true => best * WORTH / 100,
            false => best + 1,
        };
        self.positions += 1;
        let mut lines = Vec::from_iter(waiting.iter().cloned().chain(longer));
        lines.sort_by_key(|it| (it.openness, it.cost));
        let mut least = usize::MAX;
        lines.retain(|it| {
            let estimate = PROGRESS * it.cost + worth * it.openness;
            let is_kept = estimate < least;
            least = least.min(estimate);
            is_kept
        });
        lines.reverse();
        lines
    }
}

fn short_nets<'a>(solver: &'a Solver, grid: &'a Grid) -> ShortNets<'a> {
    let is_enabled = solver.repertoire.contains(Technique::Tridagon);
    let tridagon = is_enabled.then(|| best_tridagon(grid)).flatten();
    ShortNets::new(grid, tridagon, &solver.cancel)
}

/// The line pruned, and once more if that paid, with each step as lean as it can well be told.
fn polished(solver: &Solver, start: &Grid, line: Line) -> Line {
    let settled = |mut grid| {
        singles::place_all(&mut grid, Difficulty::MAX);
        grid
    };
    let again = |old: &Rc<PricedStep>, now: &Grid| match old.can_be_told_on(now) {
        true => Some(old.clone()),
        false => afresh(solver, old, now).map(|it| PricedStep::new(it, now, CostModel::Reading)),
    };
    let prune = |it: Line| it.pruned(start, solver, settled, again, Grid::is_full);
    let (before, once) = (line.cost, prune(line));
    let line = if once.cost < before {
        prune(once)
    } else {
        once
    };
    let lean = line.steps.into_iter().map(|it| leaner(solver, it));
    Line::new(lean.collect(), line.end)
}

/// A step that does here as much as it can of what the old one did. A net that relied on a step
/// which is gone can often argue that under its supposition, in far fewer words than the step took.
fn afresh(solver: &Solver, old: &PricedStep, now: &Grid) -> Option<Step> {
    let (step, wanted) = (&old.step, old.left_to_do(now));
    let alike = match step.pattern {
        Pattern::Net(_) => Vec::new(),
        _ => solver.steps_within(now, &[step.technique], step.premises.len()),
    };
    let done = |it: &Step| (it.falsified(now.rules()) & wanted).len();
    let alike = alike.into_iter().filter(|it| done(it) > 0).max_by_key(done);
    alike
        .or_else(|| short_nets(solver, now).refuting(wanted.first().filter(|_| wanted.len() == 1)?))
}

/// The step without the premises that it could spare, unless that makes it much longer to tell.
fn leaner(solver: &Solver, old: Rc<PricedStep>) -> Rc<PricedStep> {
    let lean = trimmed(old.step.clone(), &old.grid, &solver.cancel);
    let lean = PricedStep::new(lean, &old.grid, CostModel::Reading);
    let is_short = lean.cost <= LONGEST_STEP.min(old.cost * 5 / 4);
    if is_short { lean } else { old }
}
