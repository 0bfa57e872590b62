//! The primitives beyond houses and peers. A new kind is a variant here, and a line in `Network::of`.

use super::Options;
use super::distinct_sum::DistinctSum;
use super::mixed_sum::MixedSum;
use crate::board::{CellSet, DigitSet, Equation, Relation, Rules};

/// When it is looked at, every cell with one option has been cleared from its peers. It may leave options
/// that it could have removed, as long as it fails once its cells all have digits that break it.
pub struct Primitive<'a> {
    pub cells: CellSet,
    /// What a look at it counts as.
    pub work: u64,
    kind: Kind<'a>,
}

enum Kind<'a> {
    DistinctSum(DistinctSum),
    MixedSum(MixedSum),
    Relation(&'a Relation),
}

impl<'a> Primitive<'a> {
    pub fn sum(sum: Equation, rules: &Rules) -> Self {
        let kind = match sum.minus.is_empty() && sum.plus.all_differ(rules) {
            true => Kind::DistinctSum(DistinctSum::new(sum, rules)),
            false => Kind::MixedSum(MixedSum::new(sum, rules)),
        };
        let cells = sum.cells();
        Self {
            cells,
            work: 1,
            kind,
        }
    }

    /// One that is a plain sum goes faster as that.
    pub fn relation(relation: &'a Relation, rules: &Rules) -> Self {
        match rules.clues()[relation.clue].equation() {
            Some(sum) if sum.cells().len() > 2 => Self::sum(sum, rules),
            _ => Self {
                cells: relation.cells,
                work: relation.work(),
                kind: Kind::Relation(relation),
            },
        }
    }

    /// At a dead end it gives its cells.
    #[inline(always)]
    pub fn narrow(&self, now: &mut Options, peers: &[CellSet; 81]) -> Result<(), CellSet> {
        match &self.kind {
            Kind::DistinctSum(sum) => sum.narrow(now, peers),
            Kind::MixedSum(sum) => sum.narrow(now),
            Kind::Relation(relation) => narrow(relation, now, peers),
        }
        .ok_or(self.cells)
    }
}

fn narrow(relation: &Relation, now: &mut Options, peers: &[CellSet; 81]) -> Option<()> {
    let left = relation.narrowed(now.choices())?;
    for cell in relation.cells {
        now.keep(cell, left[cell]);
    }
    for digit in relation.required(&left) {
        let places = left.places(DigitSet::of(digit), relation.cells).iter();
        let seeing = places
            .map(|it| peers[it.index()])
            .reduce(|all, it| all & it);
        now.clear(digit, seeing?);
    }
    Some(())
}
