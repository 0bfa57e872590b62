//! Proves a step from its premises alone. It knows no technique and no solution.

use super::{Premise, StepRecord};
use crate::board::{Candidate, CandidateSet, Position};
use crate::cancel::Cancel;

/// Why a step is not proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the step changes nothing")]
    NoChange,
    #[error("{} is not a candidate in {}", .0.digit, .0.cell)]
    NotOpen(Candidate),
    #[error("its deadly pattern is not one")]
    NotDeadly,
    #[error("the premises do not decide the {} in {}", .0.digit, .0.cell)]
    Unproven(Candidate),
}

/// Checks that the premises, with the rule that rivals exclude each other, force every change.
///
/// A deadly premise is taken on trust that the givens have one solution. Once cancelled, it
/// proves nothing more.
pub fn check_unless_cancelled(
    step: &StepRecord,
    position: &Position,
    cancel: &Cancel,
) -> Result<(), Flaw> {
    let grid = &position.grid;
    let mut changes = step.placements.iter().chain(&step.eliminations).peekable();
    changes.peek().ok_or(Flaw::NoChange)?;
    if let Some(&closed) = changes.find(|&&change| !grid.has(change)) {
        return Err(Flaw::NotOpen(closed));
    }
    let unsound = |premise: &Premise| matches!(premise, Premise::Deadly(deadly) if !deadly.is_valid(position.givens));
    if step.premises.iter().any(unsound) {
        return Err(Flaw::NotDeadly);
    }
    let sets: Vec<_> = step
        .premises
        .iter()
        .map(|premise| premise.options(grid))
        .collect();
    unproven(&sets, &step.placements, &step.eliminations, cancel)
        .map_or(Ok(()), |gap| Err(Flaw::Unproven(gap)))
}

#[cfg(test)]
pub fn check(step: &StepRecord, position: &Position) -> Result<(), Flaw> {
    check_unless_cancelled(step, position, &Cancel::NEVER)
}

/// The first change whose opposite the sets allow.
fn unproven(
    sets: &[CandidateSet],
    placements: &[Candidate],
    eliminations: &[Candidate],
    cancel: &Cancel,
) -> Option<Candidate> {
    let could_be_false = |&&placed: &&Candidate| satisfiable(without(sets, placed), cancel);
    let could_be_true = |&&gone: &&Candidate| satisfiable(choosing(sets, gone), cancel);
    let gap = placements.iter().find(could_be_false);
    gap.or_else(|| eliminations.iter().find(could_be_true))
        .copied()
}

/// Whether one candidate can be chosen from every set with no two of them rivals.
fn satisfiable(mut sets: Vec<CandidateSet>, cancel: &Cancel) -> bool {
    let Some(&smallest) = sets.iter().min_by_key(|set| set.len()) else {
        return true;
    };
    smallest.iter().any(|choice| {
        let rest = choosing(&sets, choice);
        sets.iter_mut().for_each(|set| set.remove(choice));
        cancel.is_cancelled() || satisfiable(rest, cancel)
    })
}

/// The sets that are still to be met once this candidate is true.
fn choosing(sets: &[CandidateSet], choice: Candidate) -> Vec<CandidateSet> {
    let rivals = CandidateSet::rivals(choice);
    sets.iter()
        .filter(|set| !set.contains(choice))
        .map(|&set| set - rivals)
        .collect()
}

fn without(sets: &[CandidateSet], candidate: Candidate) -> Vec<CandidateSet> {
    let mut sets = sets.to_vec();
    sets.iter_mut().for_each(|set| set.remove(candidate));
    sets
}
