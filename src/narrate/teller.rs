//! What every family's narration works with, and how each one ends.

use super::marker::Marker;
use super::outcome::{Batch, Removals, batches, is, words_in};
use super::phrase::{Maybe, Phrase, phrase};
use super::words::{agree, all, any, clauses};
use super::{Mark, Narration, Role};
use crate::board::{CandidateSet, Grid};
use crate::step::Step;

/// The most words in one frame's list of removals.
const MOST_WORDS_REMOVING: usize = 34;

/// A format string with its arguments, or phrases in square brackets.
macro_rules! wording {
    ([$($phrase:expr),+ $(,)?]) => {
        $crate::narrate::phrase::phrase![$($phrase),+]
    };
    ($($format:tt)+) => {
        format_args!($($format)+)
    };
}

/// Adds a frame.
macro_rules! say {
    ($teller:expr, $($words:tt)+) => {
        $teller.out.say($crate::narrate::teller::wording!($($words)+))
    };
}

/// Adds the frame that gives the result. The words lead up to it, as in "…, so".
macro_rules! conclude {
    ($teller:expr, $($words:tt)+) => {
        $teller.conclude($crate::narrate::teller::wording!($($words)+))
    };
}

/// Sets the summary. The words lead up to the result, as in "…, so".
macro_rules! summarize {
    ($teller:expr, $($words:tt)+) => {
        $teller.summarize($crate::narrate::teller::wording!($($words)+))
    };
}

pub(super) use {conclude, say, summarize, wording};

/// One step being told.
pub struct Teller<'a> {
    pub out: &'a mut Narration,
    pub step: &'a Step,
    pub grid: &'a Grid,
    /// The removals that a conclusion has named so far.
    named: CandidateSet,
}

impl<'a> Teller<'a> {
    pub fn new(out: &'a mut Narration, step: &'a Step, grid: &'a Grid) -> Self {
        Self {
            out,
            step,
            grid,
            named: CandidateSet::EMPTY,
        }
    }

    pub fn removed(&self) -> CandidateSet {
        self.step.eliminations.iter().copied().collect()
    }

    pub fn summarize(&mut self, lead: impl Phrase) -> Marker<'_> {
        let step = self.step;
        let removals = (!step.eliminations.is_empty()).then(|| Removals::of(&self.removed()));
        let sentence = ending_in_changes(lead, step, &removals);
        mark_changes(self.out.summarize(sentence), step)
    }

    pub fn conclude(&mut self, lead: impl Phrase) -> Marker<'_> {
        let step = self.step;
        let removals = (!step.eliminations.is_empty()).then(|| self.name(self.removed()));
        let sentence = ending_in_changes(lead, step, &removals);
        mark_changes(self.out.say(sentence), step)
    }

    /// Concludes some of the removals, where they have different reasons.
    pub fn conclude_some(&mut self, removed: CandidateSet, lead: impl Phrase) -> Marker<'_> {
        let removals = self.name(removed);
        say!(self, [lead, " ", removals.clause(), "."]).candidates(removed, Role::Removed)
    }

    /// Concludes with "r2c5 sees both, so it cannot be 3", after a sentence that says who they are.
    pub fn conclude_seeing(&mut self, lead: impl Phrase, whom: &str) -> Marker<'_> {
        let step = self.step;
        if step.placement().is_some() {
            return conclude!(self, "{lead} So");
        }
        self.named = self.removed();
        let (cells, digits) = (step.changed_cells(), any(step.changed_digits()));
        let see = agree(cells.len(), "sees", "see");
        let they = agree(cells.len(), "it", "they");
        let cells = all(cells);
        let marker = say!(
            self,
            "{lead} Since {cells} {see} {whom}, {they} cannot be {digits}."
        );
        mark_changes(marker, step)
    }

    /// Names the removals that were only counted.
    pub fn finish(&mut self) {
        if self.step.eliminations.is_empty() {
            return;
        }
        self.out.restore(0);
        let unnamed = batches(&(self.removed() - self.named));
        let mut rest = &unnamed[..];
        while !rest.is_empty() {
            let mut words = 0;
            let fitting = rest.iter().take_while(|&&batch| {
                words += words_in(batch);
                words <= MOST_WORDS_REMOVING
            });
            let (now, later) = rest.split_at(fitting.count().max(1));
            let taken_from = |&(cells, digits): &Batch| phrase![all(digits), " from ", all(cells)];
            let marker = say!(self, ["Remove ", clauses(now.iter().map(taken_from)), "."]);
            now.iter().fold(marker, |marker, &(cells, digits)| {
                marker.candidates(CandidateSet::product(digits, cells), Role::Removed)
            });
            rest = later;
        }
    }

    fn name(&mut self, removed: CandidateSet) -> Removals {
        let removals = Removals::of(&removed);
        if removals.is_listed() {
            self.named |= removed;
        }
        removals
    }
}

fn ending_in_changes(lead: impl Phrase, step: &Step, removals: &Option<Removals>) -> impl Phrase {
    let placed = step.placement().map(is);
    let and = (placed.is_some() && removals.is_some()).then_some(", and ");
    let removed = removals.as_ref().map(Removals::clause);
    phrase![lead, " ", Maybe(placed), Maybe(and), Maybe(removed), "."]
}

fn mark_changes<'a>(marker: Marker<'a>, step: &Step) -> Marker<'a> {
    let removed = step.eliminations.iter();
    let placed = step.placements.iter();
    marker
        .mark(removed.map(|&gone| Mark::Candidate(gone, Role::Removed)))
        .mark(placed.map(|&placed| Mark::Ghost(placed, Role::Placed)))
}
