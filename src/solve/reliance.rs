//! What a step reads on its grid, and so whether it can be told on another.

use crate::board::{CandidateSet, CellSet, Grid, Rules};
use crate::step::{Family, Leftovers, Pattern, Premise, Step};
use crate::techniques::singles;

/// The candidates that a step's proof or its walkthrough speaks of.
pub fn relied_on(step: &Step, rules: &Rules) -> CandidateSet {
    // A colouring is painted along more strong links than its proof needs.
    let painted = match &step.pattern {
        Pattern::Colouring(colouring) => &colouring.links[..],
        _ => &[],
    };
    let premises = step
        .premises
        .iter()
        .chain(painted.iter().map(|link| &link.premise));
    premises.fold(CandidateSet::EMPTY, |all, premise| {
        all | premise.scope(rules)
    })
}

/// The cells of which a pattern says whether they are filled. Its premises do not record that.
pub fn read_as_filled(step: &Step, rules: &Rules) -> CellSet {
    let of_premise = |premise: &Premise| match premise {
        Premise::Deadly(deadly) => deadly.cells(),
        _ => premise.ruled_cells(rules),
    };
    match step.pattern {
        Pattern::Bug => CellSet::ALL,
        Pattern::HiddenWindow(_) => step.scope(rules).cells(),
        Pattern::Leftovers(Leftovers {
            lines,
            pieces,
            required: Some(_),
            cells,
        }) => {
            let (lines, pieces) = (lines.cells(rules), pieces.cells(rules));
            (lines | pieces) - (lines & pieces) - cells
        }
        _ => step.premises.iter().map(of_premise).collect(),
    }
}

/// Whether all that the walkthrough of a step found on one grid says is true on another, too.
pub fn reads_the_same(step: &Step, then: &Grid, now: &Grid) -> bool {
    let spoken_of = relied_on(step, now.rules());
    let mut changes = step.placements.iter().chain(&step.eliminations);
    let watched = match step.technique.family() {
        Family::Uniqueness => CellSet::ALL,
        _ => read_as_filled(step, now.rules()),
    };
    spoken_of & *then.all_candidates() == spoken_of & *now.all_candidates()
        && spoken_of & *then.all_placed() == spoken_of & *now.all_placed()
        && watched & then.open_cells() == watched & now.open_cells()
        && changes.all(|&change| now.has(change))
}

/// The step as it is told on another grid, if it can be. What was a full house may be only a hidden
/// single there.
pub fn retold(step: &Step, then: &Grid, now: &Grid) -> Option<Step> {
    match step.technique.is_single() {
        true => singles::placing(now, step.placement()?),
        false => reads_the_same(step, then, now).then(|| step.clone()),
    }
}
