//! Drops the steps that no digit rests on.

use super::slice::reads_the_same;
use super::{Path, Solver};
use crate::board::{CandidateSet, Grid, Rules};
use crate::step::{Difficulty, Pattern, Step, Technique};

const MOST_PREMISES: usize = 20;

impl Solver {
    /// The steps that place a digit, and those that they rest on, directly or through others.
    pub fn without_dead_steps(&self, start: &Grid, mut steps: Vec<Step>) -> Vec<Step> {
        // A step that had to be found again can rest on less than it did.
        loop {
            match self.live_steps(start, &steps) {
                Ok(fewer) if fewer.len() < steps.len() => steps = fewer,
                Err((index, lost)) if rest_on_links(&mut steps[index], &lost, start.rules()) => {}
                _ => return steps,
            }
        }
    }

    /// Fails with the place of a step that cannot be told without those dropped before it, and the
    /// candidates that they removed.
    fn live_steps(
        &self,
        start: &Grid,
        steps: &[Step],
    ) -> Result<Vec<Step>, (usize, Box<CandidateSet>)> {
        let (mut then, mut path) = (*start, Path::new(start));
        let hardest = steps.iter().map(|step| step.difficulty).max();
        for (index, (step, wanted)) in steps.iter().zip(wanted_of_each(start, steps)).enumerate() {
            let wanted = wanted & *path.end.all_candidates();
            if !wanted.is_empty() && reads_the_same(step, &then, &path.end) {
                path.push(step.clone());
            } else if !wanted.is_empty() {
                let find =
                    |ceiling, premises| self.step_for(step, &path.end, wanted, ceiling, premises);
                let other = find(step.difficulty, step.premises.len())
                    .or_else(|| find(hardest?, MOST_PREMISES));
                let lost = *path.end.all_candidates() - *then.all_candidates();
                path.push(other.ok_or_else(|| (index, Box::new(lost)))?);
            }
            step.apply(&mut then);
        }
        Ok(path.steps)
    }

    /// The plainest step within these limits that does what is `wanted` of `step` on this grid.
    fn step_for(
        &self,
        step: &Step,
        now: &Grid,
        wanted: CandidateSet,
        ceiling: Difficulty,
        premises: usize,
    ) -> Option<Step> {
        let is_listed =
            |&it: &Technique| it != Technique::NestedForcingNet && it.difficulty() <= ceiling;
        let techniques = Vec::from_iter(self.techniques().filter(is_listed));
        let solver = self.clone().with_ceiling(ceiling);
        let others = solver.steps_within(now, &techniques, premises).into_iter();
        others
            .filter(|other| {
                other.placements == step.placements && (wanted - results(other)).is_empty()
            })
            .min_by_key(|other| other.effort_on(now, &self.cancel))
    }
}

/// A colouring is painted along more links than its bare proof needs. If nothing can take its place,
/// the links that the `lost` candidates made become premises too: the learner does need them.
fn rest_on_links(step: &mut Step, lost: &CandidateSet, rules: Rules) -> bool {
    let Pattern::Colouring(colouring) = &step.pattern else {
        return false;
    };
    let before = step.premises.len();
    for link in &colouring.links {
        if link.premise.scope(rules).intersects(lost) && !step.premises.contains(&link.premise) {
            step.premises.push(link.premise.clone());
        }
    }
    step.premises.len() > before
}

fn results(step: &Step) -> CandidateSet {
    step.placements
        .iter()
        .chain(&step.eliminations)
        .copied()
        .collect()
}

/// For each step, its placement and those of its eliminations that a live step rests on.
fn wanted_of_each(start: &Grid, steps: &[Step]) -> Vec<CandidateSet> {
    let mut grid = *start;
    let rests_on = |step: &Step| {
        let removed = grid.removed();
        step.apply(&mut grid);
        step.scope(start.rules()) & removed
    };
    let rests_on = Vec::from_iter(steps.iter().map(rests_on));
    let mut owed: CandidateSet = steps.iter().filter_map(Step::placement).collect();
    let mut wanted = vec![CandidateSet::EMPTY; steps.len()];
    for (index, step) in steps.iter().enumerate().rev() {
        wanted[index] = results(step) & owed;
        if !wanted[index].is_empty() {
            owed |= rests_on[index];
        }
    }
    wanted
}
