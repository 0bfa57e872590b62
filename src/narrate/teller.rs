//! What every family's narration works with, and how each one ends.

use std::fmt::{Arguments, from_fn};

use super::narration::Marker;
use super::outcome::{Removals, batches, is};
use super::words::{agree, all, any};
use super::{Mark, Narration, Role};
use crate::board::{CandidateSet, Grid};
use crate::step::Step;

/// Adds a frame, as `format!` would word it.
macro_rules! say {
    ($teller:expr, $($words:tt)+) => {
        $teller.out.say(format_args!($($words)+))
    };
}

/// Adds the frame that gives the result. The words lead up to it, as in "…, so".
macro_rules! conclude {
    ($teller:expr, $($words:tt)+) => {
        $teller.conclude(format_args!($($words)+))
    };
}

/// Sets the summary. The words lead up to the result, as in "…, so".
macro_rules! summarize {
    ($teller:expr, $($words:tt)+) => {
        $teller.summarize(format_args!($($words)+))
    };
}

pub(super) use {conclude, say, summarize};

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

    /// The removals that no conclusion has named yet.
    pub fn unnamed(&self) -> CandidateSet {
        self.removed() - self.named
    }

    pub fn summarize(&mut self, lead: Arguments) -> Marker<'_> {
        let step = self.step;
        let removals = (!step.eliminations.is_empty()).then(|| Removals::of(&self.removed()));
        let changes = changes(step, removals);
        let marker = self.out.summarize(format_args!("{lead} {changes}."));
        marker.with(|marker| mark_changes(marker, step))
    }

    pub fn conclude(&mut self, lead: Arguments) -> Marker<'_> {
        let step = self.step;
        let removals = (!step.eliminations.is_empty()).then(|| self.name(self.removed()));
        let marker = say!(self, "{lead} {}.", changes(step, removals));
        marker.with(|marker| mark_changes(marker, step))
    }

    /// Concludes some of the removals, where they have different reasons.
    pub fn conclude_some(&mut self, removed: CandidateSet, lead: Arguments) -> Marker<'_> {
        let removals = self.name(removed);
        say!(self, "{lead} {removals}.").candidates(removed, Role::Removed)
    }

    /// Concludes with "r2c5 sees both, so it cannot be 3", after a sentence that says who they are.
    pub fn conclude_seeing(&mut self, lead: Arguments, whom: &str) -> Marker<'_> {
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
        for (cells, digits) in batches(&self.unnamed()) {
            say!(self, "Remove {} from {}.", all(digits), all(cells))
                .candidates(CandidateSet::product(digits, cells), Role::Removed);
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

fn changes(step: &Step, removals: Option<Removals>) -> impl std::fmt::Display {
    from_fn(move |f| match (step.placement(), &removals) {
        (Some(placed), None) => std::fmt::Display::fmt(&is(placed), f),
        (Some(placed), Some(removals)) => write!(f, "{}, and {removals}", is(placed)),
        (None, Some(removals)) => write!(f, "{removals}"),
        (None, None) => f.write_str("nothing changes"),
    })
}

fn mark_changes<'a>(marker: Marker<'a>, step: &Step) -> Marker<'a> {
    let removed = step.eliminations.iter();
    let placed = step.placements.iter();
    marker
        .mark(removed.map(|&gone| Mark::Candidate(gone, Role::Removed)))
        .mark(placed.map(|&placed| Mark::Ghost(placed, Role::Placed)))
}
