//! Cuts a path down to the steps that one result depends on.

use super::Path;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Grid, Rules};
use crate::step::{Family, Leftovers, Pattern, Premise, Step};
use crate::techniques::singles;

/// What a learner asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Why this cell takes its digit.
    Digit(Cell),
    /// Why this candidate is false.
    Not(Candidate),
}

impl Goal {
    pub(super) fn is_met(self, grid: &Grid) -> bool {
        match self {
            Self::Digit(cell) => grid.digit(cell).is_some(),
            Self::Not(candidate) => {
                !grid.has(candidate) && grid.digit(candidate.cell) != Some(candidate.digit)
            }
        }
    }

    pub fn is_met_by(self, step: &Step, rules: Rules) -> bool {
        match self {
            Self::Digit(cell) => step.placement().is_some_and(|placed| placed.cell == cell),
            Self::Not(candidate) => step.falsified(rules).contains(candidate),
        }
    }
}

/// The steps that the first one to meet the goal depends on, and that one last. A step depends on
/// those that narrowed its premises.
pub fn slice(start: &Grid, steps: &[Step], goal: Goal) -> Option<Vec<Step>> {
    let last = steps
        .iter()
        .position(|step| goal.is_met_by(step, start.rules()))?;
    let needed = dependencies(start, &steps[..=last], |index| index == last);
    let mut path = Path::new(start);
    for (step, _) in steps.iter().zip(needed).filter(|&(_, needed)| needed) {
        path.push(reworded(step, &path.end));
        if goal.is_met(&path.end) {
            break;
        }
    }
    Some(path.steps)
}

/// For each step, whether it is wanted or a wanted one depends on it.
pub fn dependencies(start: &Grid, steps: &[Step], is_wanted: impl Fn(usize) -> bool) -> Vec<bool> {
    let rules = start.rules();
    let mut grid = *start;
    let mut narrowed = Vec::with_capacity(steps.len());
    for step in steps {
        narrowed.push(
            relied_on(step, rules)
                & (*start.all_candidates() - *grid.all_candidates() - *grid.all_placed()),
        );
        step.apply(&mut grid);
    }
    let falsified: Vec<_> = steps
        .iter()
        .map(|step| step.falsified(start.rules()))
        .collect();
    let mut needed: Vec<_> = (0..steps.len()).map(is_wanted).collect();
    for index in (0..steps.len()).rev() {
        if !needed[index] {
            continue;
        }
        let mut owed = narrowed[index];
        for earlier in 0..index {
            needed[earlier] |= must_precede(&steps[earlier], &steps[index], rules);
            if needed[earlier] {
                owed = owed - falsified[earlier];
            }
        }
        // The earliest step to remove a candidate has the fewest dependencies of its own.
        for earlier in 0..index {
            if owed.intersects(&falsified[earlier]) {
                needed[earlier] = true;
                owed = owed - falsified[earlier];
            }
        }
    }
    needed
}

/// The candidates that a step's proof or its walkthrough speaks of.
fn relied_on(step: &Step, rules: Rules) -> CandidateSet {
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

/// Whether a step that was found on one grid is sound on another of the same puzzle.
pub fn still_holds(step: &Step, then: &Grid, now: &Grid) -> bool {
    let possible = |grid: &Grid| *grid.all_candidates() | *grid.all_placed();
    !relied_on(step, now.rules()).intersects(&(possible(now) - possible(then)))
}

/// Whether all that its walkthrough says is true on the other grid, too.
pub fn reads_the_same(step: &Step, then: &Grid, now: &Grid) -> bool {
    let spoken_of = relied_on(step, now.rules());
    let mut changes = step.placements.iter().chain(&step.eliminations);
    spoken_of & *then.all_candidates() == spoken_of & *now.all_candidates()
        && spoken_of & *then.all_placed() == spoken_of & *now.all_placed()
        && changes.all(|&change| now.has(change))
        // Some patterns also speak of which cells are filled.
  && (step.technique.family() != Family::Uniqueness || then.open_cells() == now.open_cells())
  && !read_as_filled(step, now.rules()).intersects((then.open_cells() - now.open_cells()) | (now.open_cells() - then.open_cells()))
}

fn must_precede(earlier: &Step, step: &Step, rules: Rules) -> bool {
    earlier
        .placement()
        .is_some_and(|placed| read_as_filled(step, rules).contains(placed.cell))
}

/// The cells of which a pattern says whether they are filled. Its premises do not record that.
fn read_as_filled(step: &Step, rules: Rules) -> CellSet {
    let of_premise = |premise: &Premise| match premise {
        Premise::Deadly(deadly) => deadly.cells(),
        _ => premise.summed_cells(rules),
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

/// The step as it appears on a grid where other steps were left out: what was a full house may be
/// only a hidden single there.
pub fn reworded(step: &Step, grid: &Grid) -> Step {
    let single = step
        .placement()
        .filter(|_| step.technique.family() == Family::Singles);
    single
        .and_then(|placed| singles::placing(grid, placed))
        .unwrap_or_else(|| step.clone())
}
