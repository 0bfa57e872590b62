//! Which earlier removals a step of a killer cannot do without.
//!
//! A sum speaks of every candidate of its cells, but most of what they have lost is nothing to it.
//! So the losses are given back, and the checker says whether the step still holds.

use super::ListedStep;
use super::board::everything_in;
use crate::board::{CandidateSet, CellSet, Grid, Position};
use crate::cancel::Cancel;
use crate::step::{Family, Premise, Step, check_unless_cancelled, unfit};

/// A step with more is taken to need all that its premises have lost, since checking it is slow.
const MOST_PREMISES: usize = 9;

#[derive(Clone, Debug, Default)]
pub struct Footing {
    /// The cells whose candidates one must see to follow the step.
    pub cells: CellSet,
    /// The numbers of the earlier steps without whose removals it would fail.
    pub steps: Vec<usize>,
}

impl Footing {
    /// None without cages, where a step needs nearly all that its premises have lost.
    pub fn of<'a>(
        step: &Step,
        grid: &Grid,
        earlier: impl Iterator<Item = ListedStep<'a>>,
    ) -> Option<Self> {
        grid.rules().has_pencilling().then_some(())?;
        // What routine arithmetic rules out by now is owed to no step.
        let routine = unfit(grid);
        let removals = earlier.filter_map(|it| {
            let removed = CandidateSet::from_iter(it.record()?.eliminations.iter().copied());
            Some((it.number, removed - routine))
        });
        let (numbers, removals): (Vec<_>, Vec<_>) = removals.unzip();
        let needed = needed(step, grid, &removals).into_iter();
        Some(Self {
            cells: cells_to_pencil(step, grid),
            steps: needed.map(|place| numbers[place]).collect(),
        })
    }
}

fn cells_to_pencil(step: &Step, grid: &Grid) -> CellSet {
    let cells = Vec::from_iter(grid.open_cells());
    let losses = Vec::from_iter(cells.iter().map(|&it| everything_in(CellSet::of(it))));
    let needed = needed(step, grid, &losses).into_iter();
    let narrowed: CellSet = needed.map(|place| cells[place]).collect();
    let is_by_arithmetic = narrowed.is_empty() && step.premises.iter().all(Premise::is_rule);
    let is_by_eye = matches!(step.technique.family(), Family::Singles | Family::Direct);
    match is_by_arithmetic || is_by_eye {
        true => narrowed,
        false => narrowed | step.seen(grid).cells(),
    }
}

/// The places of those of these removals that the step needs. The last are spared first.
fn needed(step: &Step, grid: &Grid, removals: &[CandidateSet]) -> Vec<usize> {
    let (gone, record) = (grid.removed(), step.record());
    let read = step.scope(grid.rules()) & gone;
    let holds_with = |back: CandidateSet| {
        let mut fuller = grid.with_digits(*grid.digits());
        fuller.eliminate_all((gone - back).iter());
        step.premises.len() <= MOST_PREMISES
            && check_unless_cancelled(&record, &Position::new(fuller), &Cancel::NEVER).is_ok()
    };
    let (mut spared, mut needed) = (CandidateSet::EMPTY, Vec::new());
    for (place, &removed) in removals.iter().enumerate().rev() {
        match removed & read {
            back if back.is_empty() => {}
            back if holds_with(spared | back) => spared |= back,
            _ => needed.insert(0, place),
        }
    }
    needed
}
