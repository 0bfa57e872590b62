//! Drops the steps that no digit rests on.

use super::slice::reads_the_same;
use super::{Path, Solver};
use crate::board::{CandidateSet, Grid};
use crate::step::{Difficulty, Step, Technique};

const MOST_PREMISES: usize = 20;

impl Solver {
    /// The steps that place a digit, and those that they rest on, directly or through others.
    pub fn without_dead_steps(&self, start: &Grid, mut steps: Vec<Step>) -> Vec<Step> {
        // A step that had to be found again can rest on less than it did.
        while let Some(fewer) = self
            .live_steps(start, &steps)
            .filter(|it| it.len() < steps.len())
        {
            steps = fewer;
        }
        steps
    }

    fn live_steps(&self, start: &Grid, steps: &[Step]) -> Option<Vec<Step>> {
        let (mut then, mut path) = (*start, Path::new(start));
        let hardest = steps.iter().map(|step| step.difficulty).max()?;
        for (step, wanted) in steps.iter().zip(wanted_of_each(start, steps)) {
            let wanted = wanted & *path.end.all_candidates();
            if !wanted.is_empty() && reads_the_same(step, &then, &path.end) {
                path.push(step.clone());
            } else if !wanted.is_empty() {
                // A colouring may have been painted along links that only a dropped step made.
                let find =
                    |ceiling, premises| self.step_for(step, &path.end, wanted, ceiling, premises);
                let like = find(step.difficulty, step.premises.len());
                path.push(like.or_else(|| find(hardest, MOST_PREMISES))?);
            }
            step.apply(&mut then);
        }
        Some(path.steps)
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
        step.scope() & removed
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
