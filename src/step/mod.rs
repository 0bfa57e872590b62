//! A step, the facts that it rests on, and the checker that proves it from them.

mod cases;
mod chain;
mod check;
mod colouring;
mod difficulty;
mod disguised;
mod effort;
mod exotic;
mod known_totals;
mod needed;
mod net;
mod part;
mod pattern;
mod pencilled;
mod premise;
mod requirement;
mod routine;
mod sums;
mod technique;

use smallvec::SmallVec;

pub use chain::{Basis, Chain, Link, Node};
pub use check::check_unless_cancelled;
#[cfg(test)]
pub use check::{Flaw, check};
pub use colouring::{ColourLink, Colouring, Finding};
pub use difficulty::{Difficulty, Grade};
pub use effort::Effort;
pub use exotic::{Exocet, Sectors, Tridagon};
pub use known_totals::{KnownTotal, KnownTotals};
pub use net::{Branch, Inference, Net};
pub use part::Part;
pub use pattern::{
    Blossom, Escape, Fish, HiddenSubset, KillerSubset, Leftovers, Locked, Pattern, SueDeCoq,
    Uniqueness,
};
pub use pencilled::{fitting, penciller, pencillers, unfit, unfit_in};
pub use premise::{Deadly, Premise};
pub use requirement::Requirement;
pub use sums::{BlockedWay, CombinedCages, HiddenKillerSubset};
pub use technique::{Family, Technique};

use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Grid, Rules};

/// Most steps change few candidates, and those stay off the heap.
pub type Candidates = SmallVec<[Candidate; 8]>;
pub type Premises = SmallVec<[Premise; 4]>;

/// One deduction, with its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub difficulty: Difficulty,
    /// At most one. It also clears its digit from the cell's peers, which is not listed.
    pub placements: Candidates,
    /// In the order of their cells.
    pub eliminations: Candidates,
    pub premises: Premises,
    pub pattern: Pattern,
}

/// A step without its pattern: the part that is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepRecord {
    pub technique: Technique,
    pub difficulty: Difficulty,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
    pub premises: Vec<Premise>,
}

impl Step {
    /// A step that places one digit, at its technique's lowest difficulty.
    pub fn placing(
        technique: Technique,
        placement: Candidate,
        premises: impl IntoIterator<Item = Premise>,
        pattern: Pattern,
    ) -> Self {
        let mut step = Self::bare(technique, premises, pattern);
        step.placements.push(placement);
        step
    }

    /// A step that removes candidates, at its technique's lowest difficulty.
    pub fn removing(
        technique: Technique,
        eliminations: &CandidateSet,
        premises: impl IntoIterator<Item = Premise>,
        pattern: Pattern,
    ) -> Self {
        let mut step = Self::bare(technique, premises, pattern);
        step.eliminations.extend(eliminations.iter());
        step.eliminations.sort_unstable();
        step
    }

    /// The step of a chain that removes these candidates.
    pub fn chain(technique: Technique, eliminations: &CandidateSet, chain: Chain) -> Self {
        let premises: Premises = chain.premises().collect();
        Self::removing(technique, eliminations, premises, Pattern::Chain(chain))
    }

    fn bare(
        technique: Technique,
        premises: impl IntoIterator<Item = Premise>,
        pattern: Pattern,
    ) -> Self {
        let mut distinct = Premises::new();
        for premise in premises {
            if !distinct.contains(&premise) {
                distinct.push(premise);
            }
        }
        Self {
            technique,
            difficulty: technique.difficulty(),
            placements: Candidates::new(),
            eliminations: Candidates::new(),
            premises: distinct,
            pattern,
        }
    }

    pub fn rated(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    pub fn placement(&self) -> Option<Candidate> {
        self.placements.first().copied()
    }

    pub fn apply(&self, grid: &mut Grid) {
        self.eliminations
            .iter()
            .for_each(|&gone| grid.eliminate(gone));
        self.placements
            .iter()
            .for_each(|&placed| grid.place(placed));
    }

    /// The cells that get a digit or lose a listed candidate.
    pub fn changed_cells(&self) -> CellSet {
        self.changes().map(|change| change.cell).collect()
    }

    /// The digits that are placed or removed.
    pub fn changed_digits(&self) -> DigitSet {
        self.changes().map(|change| change.digit).collect()
    }

    /// The digit that it places, and the candidates that it lists as removed.
    pub fn results(&self) -> CandidateSet {
        self.changes().copied().collect()
    }

    /// Whether it is a single, or a cage's last cell.
    pub fn is_a_single(&self) -> bool {
        self.technique.is_single() || self.technique == Technique::LastInCage
    }

    fn changes(&self) -> impl Iterator<Item = &Candidate> {
        self.placements.iter().chain(&self.eliminations)
    }

    /// The candidates that its premises speak of, whether or not they are still possible.
    pub fn scope(&self, rules: &Rules) -> CandidateSet {
        let scopes = self.premises.iter().map(|premise| premise.scope(rules));
        scopes.fold(CandidateSet::EMPTY, |all, scope| all | scope)
    }

    /// The open candidates that a person must see to follow it: of a deadly pattern, its pairs too.
    pub fn seen(&self, grid: &Grid) -> CandidateSet {
        let deadly = self.premises.iter().filter_map(|premise| match premise {
            Premise::Deadly(deadly) => Some(deadly.cells()),
            _ => None,
        });
        (self.scope(grid.rules()) | CandidateSet::product(DigitSet::ALL, deadly.collect()))
            & *grid.all_candidates()
    }

    /// Every candidate that the step makes false, those that a placement clears among them.
    pub fn falsified(&self, rules: &Rules) -> CandidateSet {
        let listed = self.eliminations.iter().copied().collect();
        self.placements.iter().fold(listed, |all, &placed| {
            all | CandidateSet::cleared_by(placed, rules)
        })
    }

    /// Every candidate that the step decides, as true or as false.
    pub fn decided(&self, rules: &Rules) -> CandidateSet {
        self.falsified(rules) | self.placements.iter().copied().collect()
    }

    pub fn record(&self) -> StepRecord {
        StepRecord {
            technique: self.technique,
            difficulty: self.difficulty,
            placements: self.placements.to_vec(),
            eliminations: self.eliminations.to_vec(),
            premises: self.premises.to_vec(),
        }
    }
}
