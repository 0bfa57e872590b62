//! What one cage or one total rules out by itself.

use super::outcome::Outcome;
use super::walk::each_sum;
use crate::board::{Candidate, CandidateSet, Digit, DigitSet, Grid};
use crate::step::{Difficulty, Pattern, Step, Technique};
use crate::techniques::open_sum::{MOST_IN_A_TOTAL, MOST_IN_AN_OVERLAP, OpenSum, difficulty};
use crate::techniques::{Context, Found};

/// It takes more than arithmetic to see that a combination does not fit the candidates.
const BY_CANDIDATES: Difficulty = Difficulty::from_tenths(24);

pub fn last_in_cage(context: &Context, found: &mut Found) {
    let cages = context.cages().iter().filter(|cage| cage.sum.len() == 1);
    found.extend(cages.filter_map(|cage| narrowing(cage, Technique::LastInCage)));
}

pub fn cage_combinations(context: &Context, found: &mut Found) {
    let grid = context.grid;
    for cage in context.cages().iter().filter(|cage| cage.sum.len() > 1) {
        let Some(unused) = unused(cage).filter(|it| !it.is_empty()) else {
            continue;
        };
        // Each of these holds the one before, and is harder to see.
        let routine = cage.premise.pencilled_out(grid).unwrap_or(unused);
        let parts = [by_arithmetic(cage, grid), routine, unused].into_iter();
        let parts = parts.filter(|it| !it.is_empty());
        found.extend(parts.map(|gone| in_cage(cage, gone, grid)));
    }
}

pub fn in_cage(cage: &OpenSum, gone: CandidateSet, grid: &Grid) -> Step {
    let (technique, premises) = (Technique::CageCombinations, [cage.premise.clone()]);
    let step = Step::removing(technique, &gone, premises, Pattern::Sum);
    match (gone - by_arithmetic(cage, grid)).is_empty() {
        true => step,
        false => step.rated(BY_CANDIDATES.raised(cage.sum.len(), &[2, 3, 3, 4, 4])),
    }
}

/// The candidates of a cage that are in none of its combinations.
fn by_arithmetic(cage: &OpenSum, grid: &Grid) -> CandidateSet {
    let free = grid.rules().digits() - grid.digits_in(cage.premise.ruled_cells(grid.rules()));
    let sets = free.combinations(cage.sum.len(), cage.sum.equation.amount);
    CandidateSet::product(!DigitSet::from_iter(sets), cage.cells()) & *grid.all_candidates()
}

/// Innies, outies, their difference, or a split cage.
pub fn total(context: &Context, technique: Technique, found: &mut Found) {
    let sizes = (1..=MOST_IN_A_TOTAL).take_while(|_| !context.is_cancelled());
    offer_totals(technique, sizes, |cells| context.totals(cells), found);
}

/// A total of houses that share cells.
pub fn overlap(context: &Context, found: &mut Found) {
    let (technique, sizes) = (Technique::Overlap, 1..=MOST_IN_AN_OVERLAP);
    offer_totals(technique, sizes, |cells| context.overlaps(cells), found);
}

fn offer_totals<'a>(
    technique: Technique,
    sizes: impl Iterator<Item = usize>,
    of_size: impl Fn(usize) -> &'a [OpenSum],
    found: &mut Found,
) {
    for cells in sizes {
        if !found.wants(difficulty(technique, cells, 1), 1) {
            break;
        }
        for total in of_size(cells).iter().filter(|it| it.technique == technique) {
            if found.wants(total.difficulty, 1) {
                found.extend(narrowing(total, technique).map(|step| step.rated(total.difficulty)));
            }
        }
    }
}

/// The candidates that no way of making the sum uses. None if there is no way.
fn unused(open: &OpenSum) -> Option<CandidateSet> {
    Some(open.sum.candidates(open.options) - open.sum.candidates(open.fit()?.options))
}

/// The digit of a sum's only cell, or all the candidates that no way of making the sum uses.
fn narrowing(open: &OpenSum, technique: Technique) -> Option<Step> {
    let (left, premises) = (open.fit()?.options, || [open.premise.clone()]);
    if open.sum.len() == 1 {
        let placed = open.sum.candidates(left).first()?;
        return Some(Step::placing(technique, placed, premises(), Pattern::Sum));
    }
    let unused = (left != open.options).then(|| unused(open))??;
    Some(Step::removing(technique, &unused, premises(), Pattern::Sum))
}

/// A digit that every way uses goes in its only place. Or all such digits leave the cells that see
/// their places, and the sum's own cells keep only what some way uses.
pub fn cage_digit(context: &Context, found: &mut Found) {
    let (grid, technique) = (context.grid, Technique::CageDigit);
    each_sum(context, technique, found, |open, found| {
        let only_adds = open.sum.len() > 1 && open.sum.equation.minus.is_empty();
        let Some(fit) = only_adds.then(|| open.fit()).flatten() else {
            return;
        };
        let is_needed = |&digit: &Digit| {
            let without = open.options.map(|it| it.without(digit));
            !open.sum.can_make(&without)
        };
        let required = match open.sum.is_distinct {
            true => fit.required,
            false => DigitSet::from_iter(fit.options)
                .iter()
                .filter(is_needed)
                .collect(),
        };
        if required.is_empty() {
            return;
        }
        let (premises, difficulty) = ([open.premise.clone()], open.difficulty_of(technique));
        for digit in required {
            if let Some(cell) = (open.cells() & grid.places(digit)).single() {
                let (placed, pattern) = (
                    Candidate { cell, digit },
                    Pattern::Required(DigitSet::of(digit)),
                );
                found.add(
                    Step::placing(technique, placed, premises.clone(), pattern).rated(difficulty),
                );
            }
        }
        let outcome = Outcome::of(open, open.sum.candidates(fit.options), required, grid);
        if !outcome.outside.is_empty() {
            let pattern = Pattern::Required(outcome.outside.iter().map(|it| it.digit).collect());
            found.add(
                Step::removing(technique, &outcome.all(), premises, pattern).rated(difficulty),
            );
        }
    });
}
