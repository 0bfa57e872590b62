//! The patient search, for any rules, and for sparse classic grids on which the fast one thrashes.
//!
//! Such a grid hides a small contradiction, such as three digits for two cells, while guesses
//! elsewhere multiply. This search counts how often each rule has failed and guesses where the
//! failures are, so it soon turns to the contradiction itself.

use std::ops::ControlFlow;

use super::{EarlyEnd, SolutionsMet};
use crate::board::{Cage, Candidate, Cell, CellSet, DigitSet, Grid, Sum, Total};
use crate::cancel::Cancel;

/// A larger total seldom rules anything out. One that takes differences is dearer still.
const MOST_IN_A_TOTAL: usize = 5;
const MOST_IN_A_DIFFERENCE: usize = 3;

/// Adds the solutions to `found`, until that is full. The cages are the grid's own, or ones that
/// are being tried on a grid without any.
pub fn explore(
    grid: &Grid,
    cages: &[Cage],
    guesses: u64,
    found: &mut SolutionsMet,
    cancel: &Cancel,
) -> ControlFlow<EarlyEnd> {
    let rules = grid.rules();
    let mut peers = Cell::table(|cell| cell.peers(rules));
    for cage in cages {
        cage.cells
            .iter()
            .for_each(|cell| peers[cell.index()] |= cage.cells.without(cell));
    }
    let mut equations = Vec::from_iter(
        cages
            .iter()
            .filter_map(|cage| Some(cage.equation()?.open_part(grid))),
    );
    if !equations.is_empty() {
        let totals = Total::all(grid, cages, 0..=MOST_IN_A_TOTAL)
            .into_iter()
            .map(|it| it.1);
        equations.extend(
            totals.filter(|it| it.minus.is_empty() || it.cells().len() <= MOST_IN_A_DIFFERENCE),
        );
    }
    let sums = equations
        .into_iter()
        .filter_map(|it| Sum::new(it, |cell| peers[cell.index()]));
    let mut search = PatientSearch {
        houses: rules
            .houses()
            .iter()
            .map(|house| house.cells(rules))
            .collect(),
        sums: sums.collect(),
        digits: rules.digits(),
        weights: [1; 81],
        peers,
        guesses,
        found,
        cancel,
    };
    if search
        .sums
        .iter()
        .any(|sum| sum.len() == 0 && sum.equation.amount != 0)
    {
        return ControlFlow::Continue(());
    }
    let options = Cell::table(|cell| grid.digit(cell).map_or(grid.candidates(cell), DigitSet::of));
    search.descend(Guesswork {
        options,
        unsettled: rules.cells(),
        changed: rules.cells(),
    })
}

struct PatientSearch<'a> {
    houses: Vec<CellSet>,
    sums: Vec<Sum>,
    peers: [CellSet; 81],
    digits: DigitSet,
    /// For each cell, one more than the number of times that one of its rules has failed.
    weights: [u64; 81],
    guesses: u64,
    found: &'a mut SolutionsMet,
    cancel: &'a Cancel,
}

#[derive(Clone, Copy)]
struct Guesswork {
    options: [DigitSet; 81],
    /// The cells that have not yet been cleared from their peers.
    unsettled: CellSet,
    /// Those whose rules must be looked at again.
    changed: CellSet,
}

/// The error has the cells of the rule that is broken.
type Propagated = Result<(), CellSet>;

impl Guesswork {
    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        if !self.options[cell.index()].is_subset(digits) {
            self.options[cell.index()] &= digits;
            self.changed.insert(cell);
        }
    }
}

impl PatientSearch<'_> {
    fn descend(&mut self, mut now: Guesswork) -> ControlFlow<EarlyEnd> {
        while !self.cancel.is_cancelled() {
            if let Err(broken) = self.propagate(&mut now) {
                broken
                    .iter()
                    .for_each(|cell| self.weights[cell.index()] += 1);
                return ControlFlow::Continue(());
            }
            let urgency = |cell: &Cell| {
                (self.weights[cell.index()] << 8) / now.options[cell.index()].len() as u64
            };
            let Some(cell) = now.unsettled.iter().max_by_key(urgency) else {
                let digits = Cell::all()
                    .filter_map(|it| Some(Candidate::new(it, now.options[it.index()].first()?)));
                return self.found.add(&digits.collect());
            };
            let Some(left) = self.guesses.checked_sub(1) else {
                return ControlFlow::Break(EarlyEnd::OutOfGuesses);
            };
            self.guesses = left;
            let (mut guess, others) = (now, now.options[cell.index()].without_first());
            guess.keep(cell, !others);
            self.descend(guess)?;
            now.keep(cell, others);
        }
        ControlFlow::Break(EarlyEnd::Cancelled)
    }

    /// Draws every quick conclusion, the cheapest kind first.
    fn propagate(&self, now: &mut Guesswork) -> Propagated {
        let (mut for_houses, mut for_sums) = (CellSet::EMPTY, CellSet::EMPTY);
        loop {
            let changed = std::mem::take(&mut now.changed);
            for_houses |= changed;
            for_sums |= changed;
            if !changed.is_empty() {
                changed.iter().try_for_each(|cell| self.settle(now, cell))?;
            } else if !for_houses.is_empty() {
                let touched = self.houses.iter().filter(|it| it.intersects(for_houses));
                touched
                    .copied()
                    .try_for_each(|house| self.fill_house(now, house))?;
                for_houses = CellSet::EMPTY;
            } else if !for_sums.is_empty() {
                let mut touched = self
                    .sums
                    .iter()
                    .filter(|it| it.cells().intersects(for_sums));
                touched.try_for_each(|sum| self.make_sum(now, sum))?;
                for_sums = CellSet::EMPTY;
            } else {
                return Ok(());
            }
        }
    }

    fn settle(&self, now: &mut Guesswork, cell: Cell) -> Propagated {
        let digits = now.options[cell.index()];
        if digits.is_empty() {
            return Err(CellSet::of(cell));
        }
        if digits.without_first().is_empty() && now.unsettled.contains(cell) {
            now.unsettled.remove(cell);
            for peer in self.peers[cell.index()] & now.unsettled {
                now.keep(peer, !digits);
            }
        }
        Ok(())
    }

    fn fill_house(&self, now: &mut Guesswork, house: CellSet) -> Propagated {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digits in house.iter().map(|cell| now.options[cell.index()]) {
            twice |= once & digits;
            once |= digits;
        }
        if once != self.digits {
            return Err(house & now.unsettled);
        }
        for cell in house & now.unsettled {
            if let Some(digit) = (now.options[cell.index()] - twice).first() {
                now.keep(cell, DigitSet::of(digit));
            }
        }
        Ok(())
    }

    fn make_sum(&self, now: &mut Guesswork, sum: &Sum) -> Propagated {
        let options = sum.options(|cell| now.options[cell.index()]);
        let fit = sum.fit(&options).ok_or(sum.cells())?;
        sum.each(fit.options)
            .for_each(|(cell, digits)| now.keep(cell, digits));
        for digit in fit.required {
            let holders = sum
                .each(fit.options)
                .filter(|(_, digits)| digits.contains(digit));
            let seen = holders.fold(now.unsettled, |seen, (cell, _)| {
                seen & self.peers[cell.index()]
            });
            seen.iter()
                .for_each(|cell| now.keep(cell, !DigitSet::of(digit)));
        }
        Ok(())
    }
}
