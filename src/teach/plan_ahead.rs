//! Chooses the advanced steps to the next digit, with an eye to those that will come after it.
//!
//! The cheapest digit is often one that opens nothing, and the learner is then stuck again at once.
//! So lines of play are followed for a few steps, and judged by their cost and what they leave open.

use std::rc::Rc;

use super::derivation::Derivation;
use super::line::{Line, PricedStep};
use super::search::{Aim, Search};
use crate::board::Grid;
use crate::solve::{Cost, Lookahead, Solver};
use crate::step::{Difficulty, Step, Technique};
use crate::techniques::with_every_result;

/// The work for one round of lines, and the work after which no round is begun.
const ROUND: usize = 300;
const BUDGET: usize = 600;
/// While no line has a digit, the best one goes on alone as far as this.
const BUDGET_FOR_ANY_DIGIT: usize = 1_500;
/// The most lines that are kept from a round, and the most openings that are priced in full.
const WIDTH: usize = 48;
const FINALISTS: usize = 10;

/// What it costs to find an advanced step, over and above following it.
const HUNT: Cost = 100;
/// A guess at what an unsolved grid will still cost: this, and one for so much openness.
const STUCK_AGAIN: Cost = 200;
const OPENNESS_A_COST: usize = 25;
/// In tenths, how much more the way to the first digit counts than what comes after it.
const URGENCY: usize = 14;

/// Carries on a derivation whose basic steps have run out, as far as a digit.
pub fn best_opening<'a>(solver: &Solver, stuck: &Derivation<'a>) -> Option<Derivation<'a>> {
    let lookahead = &Lookahead::new(solver.clone().with_ceiling(ceiling(solver, stuck.grid())?));
    let (model, mut aim) = (stuck.model, ToADigit::default());
    Search { lookahead, model }.run(stuck.grid(), &mut aim);
    aim.found.sort_by_cached_key(score);
    let mut openings = Vec::new();
    let distinct = aim.found.iter().filter(|line| {
        let steps = Vec::from_iter(opening(line).map(|it| &it.step));
        let is_new = !openings.contains(&steps);
        openings.extend(is_new.then_some(steps));
        is_new
    });
    // Only now are the basic steps counted that each opening rests on or needs after it.
    let finalists = distinct.take(FINALISTS).filter_map(|line| {
        let mut derivation = stuck.clone();
        opening(line).for_each(|it| derivation.take(it.step.clone()));
        Some((score_with(line, derivation.cost()?), derivation))
    });
    Some(finalists.min_by_key(|&(score, _)| score)?.1)
}

/// No step may be of a harder grade than the rest of the puzzle, nor a net that it does not need.
fn ceiling(solver: &Solver, grid: &Grid) -> Option<Difficulty> {
    let below_nesting =
        Difficulty::from_tenths(Technique::NestedForcingNet.difficulty().tenths() - 1);
    let path = solver.clone().with_ceiling(below_nesting).rough_path(grid);
    let hardest = path.steps.iter().map(|step| step.difficulty).max()?;
    let below_nets = Technique::AlsAic.difficulty();
    Some(hardest.grade().ceiling().min(below_nets).max(hardest))
}

/// The line's steps as far as its first digit.
fn opening(line: &Line) -> impl Iterator<Item = &Rc<PricedStep>> {
    let is_early = |it: &&Rc<PricedStep>| it.grid.open_cells() == line.steps[0].grid.open_cells();
    line.steps.iter().take_while(is_early)
}

fn score(line: &Line) -> Cost {
    score_with(line, opening(line).map(|it| it.cost).sum())
}

/// The line's cost if its first digit costs this much, with a guess at the cost of what is left.
fn score_with(line: &Line, first_digit: Cost) -> Cost {
    let early = opening(line).count();
    let later: Cost = line.steps[early..].iter().map(|it| it.cost + HUNT).sum();
    let left = match line.openness {
        0 => 0,
        open => STUCK_AGAIN + open / OPENNESS_A_COST,
    };
    (first_digit + HUNT * early) * URGENCY / 10 + later + left
}

/// Gathers the lines that reach a digit.
#[derive(Default)]
struct ToADigit {
    found: Vec<Line>,
}

impl Aim for ToADigit {
    /// Two sets are told once, with all that they remove.
    fn choices(&self, search: &Search, grid: &Grid) -> Vec<Step> {
        let steps = search.lookahead.choices(grid).into_iter();
        steps.map(|it| with_every_result(it, grid)).collect()
    }

    fn round(&self, spent: usize) -> Option<usize> {
        match spent {
            ..BUDGET => Some(ROUND),
            _ => (self.found.is_empty() && spent < BUDGET_FOR_ANY_DIGIT).then_some(0),
        }
    }

    fn keep(&mut self, search: &Search, longer: Vec<Line>, _: &[Line]) -> Vec<Line> {
        let mut best = search.beam(longer, WIDTH, score);
        let has_digit = |it: &&Line| it.end.open_cells() != it.steps[0].grid.open_cells();
        self.found.extend(best.iter().filter(has_digit).cloned());
        let solved = self.found.iter().filter(|it| it.end.is_full());
        let least = solved.map(score).min().unwrap_or(Cost::MAX);
        best.retain(|it| {
            !it.end.is_full() && it.cost + HUNT * it.steps.len() + STUCK_AGAIN < least
        });
        best
    }
}
