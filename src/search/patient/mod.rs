//! The patient search, for any rules, and for sparse classic grids on which the fast one thrashes.
//!
//! It guesses where rules have failed most, so it soon turns to what makes a puzzle tight, or to a small
//! contradiction that guesses elsewhere would only multiply. Its first guesses are made before it knows
//! where that is, so it starts again from time to time, and goes on for longer each time.

mod blame;
mod distinct_sum;
mod implied_sums;
mod layouts;
mod mixed_sum;
mod network;
mod options;
mod primitive;

use std::ops::ControlFlow::{self, Break, Continue};

use super::{EarlyEnd, SolutionsMet};
use crate::board::{Candidate, CellSet, DigitSet, Grid};
use crate::cancel::Cancel;
use crate::processor::with_simd;
use blame::Blame;
use network::Network;
use options::Options;

/// The work of the first run, and how many times as much each later one gets.
const FIRST_RUN: u64 = 2_000;
const GROWTH: u64 = 8;
/// Listing a digit's layouts costs about as much as the runs before this one.
const RUN_WITH_LAYOUTS: u32 = 2;

/// Adds the solutions to `found`, until that is full or the work is done.
pub fn explore(
    grid: &Grid,
    most_work: u64,
    found: &mut SolutionsMet,
    cancel: &Cancel,
) -> ControlFlow<EarlyEnd> {
    let network = Network::of(grid.rules());
    let mut search = Search {
        blame: Blame::new(&network),
        network,
        work: 0,
        most_work: 0,
        solutions: 0,
        guesses_places: false,
        found,
        cancel,
    };
    // What a run has ruled out before its first guess stays ruled out.
    let (mut root, mut run) = (Options::of(grid), 0);
    loop {
        if run == RUN_WITH_LAYOUTS {
            layouts::widen_peers(&mut search.network, grid.rules());
            root.unsettle(grid.rules().cells());
            search.guesses_places = !grid.rules().relations().is_empty();
        }
        let share = FIRST_RUN.saturating_mul(GROWTH.saturating_pow(run));
        search.most_work = search.work.saturating_add(share).min(most_work);
        match search.descend(&mut root, CellSet::EMPTY) {
            Break(EarlyEnd::OutOfWork) if search.work < most_work => run += 1,
            end => return end,
        }
    }
}

struct Search<'a> {
    network: Network<'a>,
    blame: Blame,
    work: u64,
    most_work: u64,
    /// A solution that is met in two runs counts twice.
    solutions: usize,
    /// Whether it also guesses where a digit goes, which takes longer to choose.
    guesses_places: bool,
    found: &'a mut SolutionsMet,
    cancel: &'a Cancel,
}

impl Search<'_> {
    /// `guessed` has the cell of the last guess, if there was one.
    fn descend(&mut self, now: &mut Options, mut guessed: CellSet) -> ControlFlow<EarlyEnd> {
        while !self.cancel.is_cancelled() {
            let narrowed = with_simd(
                #[inline(always)]
                || self.network.narrow(now, &mut self.work),
            );
            if let Err(broken) = narrowed {
                self.blame.add(broken);
                self.blame.add(guessed);
                return Continue(());
            }
            let Some(mut guess) = self.blame.best_guess(now) else {
                self.solutions += 1;
                return self.found.add(now.candidates());
            };
            if self.work >= self.most_work {
                return Break(EarlyEnd::OutOfWork);
            }
            if self.guesses_places {
                guess = self.blame.in_a_house(guess, now, self.network.rules);
            }
            guessed = CellSet::of(guess.cell);
            let (mut next, solutions) = (now.clone(), self.solutions);
            next.keep(guess.cell, DigitSet::of(guess.digit));
            self.descend(&mut next, guessed)?;
            let tried = match self.solutions == solutions {
                true => self.twins(now, guess),
                false => DigitSet::of(guess.digit),
            };
            now.keep(guess.cell, !tried);
        }
        Break(EarlyEnd::Cancelled)
    }

    /// The digits that nothing yet tells from this one, and that would fail as it did. Without this, an
    /// empty grid with no solution would be refuted 362,880 times.
    fn twins(&self, now: &Options, Candidate { cell, digit }: Candidate) -> DigitSet {
        let places = now.places(digit);
        if places.intersects(self.network.constrained) {
            return DigitSet::of(digit);
        }
        let digits = now.digits(cell).iter();
        digits.filter(|&it| now.places(it) == places).collect()
    }
}
