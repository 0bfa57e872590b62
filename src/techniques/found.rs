//! Where finders put their steps.

use std::collections::HashMap;

use crate::step::{Candidates, Difficulty, Step, Technique};

/// Collects the easiest step, or every step. Finders ask it what is still worth building.
pub struct Found {
    ceiling: Difficulty,
    most_premises: usize,
    steps: Vec<Step>,
    /// Where the step for each result is kept. Only a collector of every step has it.
    by_result: Option<HashMap<(Technique, Candidates, Candidates), usize>>,
}

impl Found {
    /// Keeps the easiest step that is no harder than `ceiling`.
    pub fn easiest(ceiling: Difficulty) -> Self {
        Self {
            ceiling,
            most_premises: usize::MAX,
            steps: Vec::new(),
            by_result: None,
        }
    }

    /// Keeps the easiest step for each technique and result, within these limits.
    pub fn every(ceiling: Difficulty, most_premises: usize) -> Self {
        Self {
            ceiling,
            most_premises,
            steps: Vec::new(),
            by_result: Some(HashMap::new()),
        }
    }

    pub fn wants_every(&self) -> bool {
        self.by_result.is_some()
    }

    /// Whether a step this hard, with this many premises, could be kept.
    pub fn wants(&self, difficulty: Difficulty, premises: usize) -> bool {
        if self.wants_every() {
            difficulty <= self.ceiling && premises <= self.most_premises
        } else {
            (difficulty, premises) <= (self.ceiling, self.most_premises)
        }
    }

    /// The most premises that a step could have and be kept, where `rate` gives the difficulty for
    /// a number of premises and never falls. The answer is at most `limit`.
    pub fn most_premises(&self, limit: usize, rate: impl Fn(usize) -> Difficulty) -> usize {
        (1..=limit)
            .take_while(|&size| self.wants(rate(size), size))
            .count()
    }

    pub fn add(&mut self, step: Step) {
        if !self.wants(step.difficulty, step.premises.len()) {
            return;
        }
        let slot = match &mut self.by_result {
            Some(by_result) => {
                let result = (
                    step.technique,
                    step.placements.clone(),
                    step.eliminations.clone(),
                );
                *by_result.entry(result).or_insert(self.steps.len())
            }
            None => {
                (self.ceiling, self.most_premises) = (step.difficulty, step.premises.len());
                0
            }
        };
        match self.steps.get_mut(slot) {
            Some(kept) if step.effort() < kept.effort() => *kept = step,
            Some(_) => {}
            None => self.steps.push(step),
        }
    }

    pub fn extend(&mut self, steps: impl IntoIterator<Item = Step>) {
        steps.into_iter().for_each(|step| self.add(step));
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// The steps by technique, and the easiest first within each.
    pub fn into_steps(mut self) -> Vec<Step> {
        self.steps
            .sort_by_key(|step| (step.technique, step.effort()));
        self.steps
    }
}
