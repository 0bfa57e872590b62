//! What every family's narration works with, and how each one ends.

use super::marker::Marker;
use super::outcome::{Removals, words_in};
use super::phrase::{Phrase, from_fn};
use super::template::{phrase, put};
use super::words::{agree, any, clauses, see};
use super::{Mark, Narration, Role};
use crate::board::{Bundle, Candidate, CandidateSet, Grid, Rules};
use crate::step::Step;

/// The most words in one frame's list of removals.
const MOST_WORDS_REMOVING: usize = 34;

/// Adds a frame, as in `say!(narrator: "{cell} is {digit}.", cell, digit)`. This macro and the next
/// three take the template of `sentence!`. The colon keeps rustfmt from giving each name a line.
macro_rules! say {
    ($narrator:ident: $($template:tt)+) => {
        $narrator.out.say($crate::narrate::template::borrowing!($($template)+))
    };
}

/// Adds the frame that gives the result. The words lead up to it, as in "…, so".
macro_rules! conclude {
    ($narrator:ident: $($template:tt)+) => {
        $narrator.conclude($crate::narrate::template::borrowing!($($template)+))
    };
}

/// Sets the summary. The words lead up to the result, as in "…, so".
macro_rules! summarize {
    ($narrator:ident: $($template:tt)+) => {
        $narrator.summarize($crate::narrate::template::borrowing!($($template)+))
    };
}

/// Sets the question with which a hint shows the pattern. It must name no cell that changes.
macro_rules! ask {
    ($narrator:ident: $($template:tt)+) => {
        $narrator.out.ask($crate::narrate::template::borrowing!($($template)+))
    };
}

pub(super) use {ask, conclude, say, summarize};

/// One step being told.
pub struct Narrator<'a> {
    pub out: &'a mut Narration,
    pub step: &'a Step,
    pub grid: &'a Grid,
    /// The removals that a conclusion has named so far.
    named: CandidateSet,
}

impl<'a> Narrator<'a> {
    pub fn new(out: &'a mut Narration, step: &'a Step, grid: &'a Grid) -> Self {
        Self {
            out,
            step,
            grid,
            named: CandidateSet::EMPTY,
        }
    }

    pub fn rules(&self) -> Rules {
        self.grid.rules()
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
        say!(self: "{lead} {removals}.", lead, removals).candidates(removed, Role::Removed)
    }

    /// Concludes some of the removals with words that say what their cells keep.
    pub fn conclude_keeping(&mut self, removed: CandidateSet, sentence: impl Phrase) -> Marker<'_> {
        self.named |= removed;
        self.out.say(sentence).candidates(removed, Role::Removed)
    }

    /// Concludes with "r2c5 sees both, so it cannot be 3", after a sentence that says who they are.
    pub fn conclude_seeing(&mut self, lead: impl Phrase, whom: &str) -> Marker<'_> {
        let step = self.step;
        if step.placement().is_some() {
            return conclude!(self: "{lead} So", lead);
        }
        self.named = self.removed();
        let (cells, digits) = (step.changed_cells(), any(step.changed_digits()));
        let (see, they) = (see(cells.len()), agree(cells.len(), "it", "they"));
        let marker = say!(self: "{lead} Since {cells} {see} {whom}, {they} cannot be {digits}.",
            lead, cells, see, whom, they, digits);
        mark_changes(marker, step)
    }

    /// Names the removals that were only counted.
    pub fn finish(&mut self) {
        if self.step.eliminations.is_empty() {
            return;
        }
        self.out.restore(0);
        let unnamed = (self.removed() - self.named).bundles();
        let mut rest = &unnamed[..];
        while !rest.is_empty() {
            let mut words = 0;
            let fitting = rest.iter().take_while(|&&bundle| {
                words += words_in(bundle);
                words <= MOST_WORDS_REMOVING
            });
            let (now, later) = rest.split_at(fitting.count().max(1));
            let taken_from =
                |&(cells, digits): &Bundle| phrase!("{digits} from {cells}", digits, cells);
            let removals = clauses(now.iter().map(taken_from));
            let marker = say!(self: "Remove {removals}.", removals);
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
    from_fn(move |out| match (step.placement(), removals) {
        (Some(Candidate { cell, digit }), None) => {
            put!(out: "{lead} {cell} is {digit}.", lead, cell, digit)
        }
        (Some(Candidate { cell, digit }), _) => {
            put!(out: "{lead} {cell} is {digit}, and {removals}.", lead, cell, digit, removals)
        }
        (None, _) => put!(out: "{lead} {removals}.", lead, removals),
    })
}

fn mark_changes<'a>(marker: Marker<'a>, step: &Step) -> Marker<'a> {
    let removed = step.eliminations.iter();
    let placed = step.placements.iter();
    marker
        .mark(removed.map(|&gone| Mark::Candidate(gone, Role::Removed)))
        .mark(placed.map(|&placed| Mark::Ghost(placed, Role::Placed)))
}
