//! Proves a step from its premises alone. It knows no technique and no solution.

use super::{Part, Premise, StepRecord};
use crate::board::{Candidate, CandidateSet, Choices, Position, Rules, Sum};
use crate::cancel::Cancel;

/// Why a step is not proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoChange,
    NotOpen(Candidate),
    /// Its deadly pattern is not one.
    NotDeadly,
    /// A premise names a house, a digit, a sum or a clue that the puzzle does not have.
    NotInTheRules,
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
    let (grid, rules) = (&position.grid, position.rules());
    let mut changes = step.placements.iter().chain(&step.eliminations).peekable();
    changes.peek().ok_or(Flaw::NoChange)?;
    if let Some(&closed) = changes.find(|&&change| !grid.has(change)) {
        return Err(Flaw::NotOpen(closed));
    }
    let mut proof = Checker {
        sets: Vec::new(),
        sums: Vec::new(),
        parts: Vec::new(),
        rules,
        cancel,
    };
    for premise in &step.premises {
        match premise {
            Premise::Deadly(deadly) if !deadly.is_valid(position.givens, rules) => {
                return Err(Flaw::NotDeadly);
            }
            Premise::Constraint(part) => {
                part.relations(rules).next().ok_or(Flaw::NotInTheRules)?;
                let cells = Premise::cells(part.cells & rules.cells());
                proof.sets.extend(cells.map(|cell| cell.options(grid)));
                proof.parts.push(**part);
            }
            _ if premise.is_sum() => {
                let sum = premise.sum(grid).ok_or(Flaw::NotInTheRules)?;
                proof
                    .sets
                    .extend(Premise::cells(sum.cells()).map(|cell| cell.options(grid)));
                proof.sums.push(sum);
            }
            _ if premise.options(grid).is_empty() => return Err(Flaw::NotInTheRules),
            _ => proof.sets.push(premise.options(grid)),
        }
    }
    let possible = *grid.all_candidates() | *grid.all_placed();
    let could_be_false = |&&placed: &&Candidate| {
        proof.allows(
            possible - [placed].into_iter().collect(),
            CandidateSet::EMPTY,
        )
    };
    let could_be_true =
        |&&gone: &&Candidate| proof.allows_choosing(gone, possible, CandidateSet::EMPTY);
    let gap = step.placements.iter().find(could_be_false);
    let gap = gap.or_else(|| step.eliminations.iter().find(could_be_true));
    gap.map_or(Ok(()), |&gap| Err(Flaw::Unproven(gap)))
}

#[cfg(test)]
pub fn check(step: &StepRecord, position: &Position) -> Result<(), Flaw> {
    check_unless_cancelled(step, position, &Cancel::NEVER)
}

struct Checker<'a> {
    sets: Vec<CandidateSet>,
    sums: Vec<Sum>,
    parts: Vec<Part>,
    rules: &'a Rules,
    cancel: &'a Cancel,
}

impl Checker<'_> {
    /// Whether one candidate can be chosen from every set, with no two of them rivals and every
    /// sum and clue met.
    fn allows(&self, mut possible: CandidateSet, chosen: CandidateSet) -> bool {
        loop {
            match self.narrowed(possible) {
                None => return false,
                Some(left) if self.parts.is_empty() || left == possible => break possible = left,
                Some(left) => possible = left,
            }
        }
        let unmet = self.sets.iter().filter(|set| !set.intersects(&chosen));
        let Some(smallest) = unmet
            .map(|&set| set & possible)
            .min_by_key(CandidateSet::len)
        else {
            return true;
        };
        smallest.iter().any(|choice| {
            let is_allowed =
                self.cancel.is_cancelled() || self.allows_choosing(choice, possible, chosen);
            possible.remove(choice);
            is_allowed
        })
    }

    fn narrowed(&self, mut possible: CandidateSet) -> Option<CandidateSet> {
        for sum in &self.sums {
            let options = sum.options(|cell| possible.digits_at(cell));
            possible =
                possible - (sum.candidates(options) - sum.candidates(sum.fit(&options)?.options));
        }
        for relation in self.parts.iter().flat_map(|it| it.relations(self.rules)) {
            let choices = Choices::of(relation.cells, |cell| possible.digits_at(cell));
            possible = possible - relation.excluded(&choices, self.rules)?;
        }
        Some(possible)
    }

    fn allows_choosing(
        &self,
        choice: Candidate,
        possible: CandidateSet,
        mut chosen: CandidateSet,
    ) -> bool {
        chosen.insert(choice);
        self.allows(possible - CandidateSet::rivals(choice, self.rules), chosen)
    }
}
