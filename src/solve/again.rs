//! The idea of a basic step, tried on another grid.

use std::cmp::Reverse;

use super::Solver;
use crate::board::{CandidateSet, Grid};
use crate::step::{Step, Technique};
use crate::techniques::{self, Found};

impl Solver {
    /// The step of this kind, from no other sums or clues, that gives most of what is `wanted` on this grid,
    /// with all else that it gives. It places a digit only if the old one did.
    pub fn again(&self, old: &Step, grid: &Grid, wanted: &CandidateSet) -> Option<Step> {
        let mut context = self.context(grid).with_only_rules(&old.premises);
        context.wanted = Some(wanted);
        let mut found = Found::every(&context, self.ceiling, old.premises.len());
        techniques::find(old.technique, &context, &mut found);
        // With more candidates a sum may clear less, and with fewer it may clear more.
        if let ([sum], None) = (&old.premises[..], old.placement())
            && sum.part().is_none()
        {
            let widest = Some(Technique::CageDigit).filter(|&it| self.repertoire.contains(it));
            let kinds = context
                .technique_of(sum)
                .into_iter()
                .flat_map(|own| [Some(own), widest]);
            for kind in kinds.flatten().filter(|&it| it != old.technique) {
                techniques::find(kind, &context, &mut found);
            }
        }
        let gives = |step: &Step| (step.results() & *wanted).len();
        let steps = found.into_steps().into_iter();
        steps
            .filter(|it| it.placements.len() == old.placements.len() && gives(it) > 0)
            .min_by_key(|it| {
                (
                    Reverse(gives(it)),
                    it.premises.len(),
                    Reverse(it.eliminations.len()),
                )
            })
    }
}
