//! Choices and relations in terms of candidates: what a relation rules out, within its cells and around them.

use super::{Candidate, CandidateSet, CellSet, Choices, DigitSet, Relation, Rules};

impl Choices {
    pub fn without(mut self, gone: &CandidateSet) -> Self {
        gone.iter()
            .for_each(|it| self.0[it.cell.index()].remove(it.digit));
        self
    }

    pub fn candidates(&self, cells: CellSet) -> CandidateSet {
        cells.iter().flat_map(|it| self[it].at(it)).collect()
    }
}

impl Relation {
    /// All that is false if it is met within these choices, whether or not it was possible. None if it cannot be met.
    pub fn excluded(&self, choices: &Choices, rules: &Rules) -> Option<CandidateSet> {
        let (left, mut excluded) = (self.narrowed(*choices)?, self.cleared(choices, rules));
        for cell in self.cells.iter().filter(|&it| left[it] != choices[it]) {
            match left[cell].single() {
                Some(digit) => excluded |= CandidateSet::rivals(Candidate { cell, digit }, rules),
                None => (choices[cell] - left[cell])
                    .at(cell)
                    .for_each(|it| excluded.insert(it)),
            }
        }
        Some(excluded)
    }

    /// The candidates that see each place of a digit that it must use. With one place, that is a single.
    pub fn cleared(&self, choices: &Choices, rules: &Rules) -> CandidateSet {
        let mut cleared = CandidateSet::EMPTY;
        for digit in self.required(choices) {
            let places = choices.places(DigitSet::of(digit), self.cells);
            if places.len() > 1 {
                cleared[digit] = places.common_peers(rules);
            }
        }
        cleared
    }

    /// Those of the `lost` candidates whose loss it takes to rule out all that are `refuted`, or
    /// with none of those, to leave no way at all. The first are spared first.
    pub fn needed_losses(
        &self,
        start: &Choices,
        lost: &[Candidate],
        refuted: &[Candidate],
        rules: &Rules,
    ) -> CandidateSet {
        let mut needed = CandidateSet::from_iter(lost.iter().copied());
        for &spared in lost {
            needed.remove(spared);
            let still_follows = match self.excluded(&start.without(&needed), rules) {
                Some(gone) => !refuted.is_empty() && refuted.iter().all(|&it| gone.contains(it)),
                None => true,
            };
            if !still_follows {
                needed.insert(spared);
            }
        }
        needed
    }
}
