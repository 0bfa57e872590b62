//! What one cage or one total rules out by itself.

use super::walk::each_sum;
use crate::board::{Candidate, CandidateSet, DigitSet};
use crate::step::{Difficulty, Pattern, Step, Technique};
use crate::techniques::open_sum::{MOST_IN_A_TOTAL, OpenSum, difficulty};
use crate::techniques::{Context, Found};

/// It takes more than arithmetic to see that a combination does not fit the candidates.
const BY_CANDIDATES: Difficulty = Difficulty::from_tenths(24);

pub fn last_in_cage(context: &Context, found: &mut Found) {
    let cages = context.cages().iter().filter(|cage| cage.sum.len() == 1);
    found.extend(cages.filter_map(|cage| narrowing(cage, Technique::LastInCage)));
}

pub fn cage_combinations(context: &Context, found: &mut Found) {
    let (grid, technique) = (context.grid, Technique::CageCombinations);
    for cage in context.cages().iter().filter(|cage| cage.sum.len() > 1) {
        let Some(step) = narrowing(cage, technique) else {
            continue;
        };
        let unused =
            grid.rules().digits() - grid.digits_in(cage.premise.summed_cells(grid.rules()));
        let usable = unused
            .combinations(cage.sum.len(), cage.sum.equation.amount)
            .into_iter()
            .collect::<DigitSet>();
        let by_arithmetic = CandidateSet::product(!usable, cage.cells()) & *grid.all_candidates();
        if !by_arithmetic.is_empty() {
            found.add(Step::removing(
                technique,
                &by_arithmetic,
                [cage.premise.clone()],
                Pattern::Sum,
            ));
        }
        if step.eliminations.len() > by_arithmetic.len() {
            found.add(step.rated(BY_CANDIDATES.raised(cage.sum.len(), &[2, 3, 3, 4, 4])));
        }
    }
}

/// Innies, outies, their difference, or a split cage.
pub fn total(context: &Context, technique: Technique, found: &mut Found) {
    for cells in (1..=MOST_IN_A_TOTAL).take_while(|_| !context.is_cancelled()) {
        if found.wants(difficulty(technique, cells, 1), 1) {
            for total in context
                .totals(cells)
                .iter()
                .filter(|it| it.technique == technique)
            {
                if found.wants(total.difficulty, 1) {
                    found.extend(
                        narrowing(total, technique).map(|step| step.rated(total.difficulty)),
                    );
                }
            }
        }
    }
}

/// The digit of a sum's only cell, or all the candidates that no way of making the sum uses.
fn narrowing(open: &OpenSum, technique: Technique) -> Option<Step> {
    let (left, premises) = (
        open.sum.candidates(open.fit()?.options),
        [open.premise.clone()],
    );
    if open.sum.len() == 1 {
        return Some(Step::placing(
            technique,
            left.first()?,
            premises,
            Pattern::Sum,
        ));
    }
    let unused = open.sum.candidates(open.options) - left;
    (!unused.is_empty()).then(|| Step::removing(technique, &unused, premises, Pattern::Sum))
}

/// A digit that every way uses goes in its only place, or leaves the cells that see all its places.
pub fn cage_digit(context: &Context, found: &mut Found) {
    let (grid, technique) = (context.grid, Technique::CageDigit);
    each_sum(context, technique, found, |open, found| {
        if open.sum.len() == 1 || !open.sum.equation.minus.is_empty() {
            return;
        }
        for digit in grid.candidates_in(open.cells()) {
            let places = open.cells() & grid.places(digit);
            let cleared = places.common_peers(grid.rules()) & grid.places(digit);
            let is_required = || match open.sum.is_distinct {
                true => open.fit().is_some_and(|fit| fit.required.contains(digit)),
                false => !open.sum.can_make(&open.options.map(|it| it.without(digit))),
            };
            if (places.len() == 1 || !cleared.is_empty()) && is_required() {
                let (premises, pattern) = ([open.premise.clone()], Pattern::Required(digit));
                let step = match places.single() {
                    Some(cell) => {
                        Step::placing(technique, Candidate { cell, digit }, premises, pattern)
                    }
                    None => Step::removing(
                        technique,
                        &CandidateSet::of(digit, cleared),
                        premises,
                        pattern,
                    ),
                };
                found.add(step.rated(open.difficulty_of(technique)));
            }
        }
    });
}
