//! Why a premise has lost its other options under the suppositions in force.

use std::fmt::{Display, from_fn};

use super::narration::Marker;
use super::outcome::{batches, cannot_be, is};
use super::words::{all, clauses};
use super::{Role, Strength};
use crate::board::{Candidate, CandidateSet};
use crate::step::Premise;

/// Candidates that are false, and why.
pub struct Reasons {
    /// Each true candidate, with those that it excludes.
    pub causes: Vec<(Candidate, CandidateSet)>,
    /// Those that no true candidate excludes: a further supposition has refuted them.
    pub refuted: CandidateSet,
}

impl Reasons {
    /// Accounts for false candidates with few of the truths, and of those the latest.
    pub fn new(truths: &[Candidate], mut candidates: CandidateSet) -> Self {
        let mut causes = Vec::new();
        loop {
            let effects = truths
                .iter()
                .map(|&truth| (truth, candidates & CandidateSet::rivals(truth)));
            match effects.max_by_key(|(_, excluded)| excluded.len()) {
                Some((truth, excluded)) if !excluded.is_empty() => {
                    causes.push((truth, excluded));
                    candidates = candidates - excluded;
                }
                _ => {
                    return Self {
                        causes,
                        refuted: candidates,
                    };
                }
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.causes.is_empty() && self.refuted.is_empty()
    }

    /// "r4c1 is now 3, and the 7 in r6c2 blocks r4c2", or for a cell "r4c9 sees the 3 in r4c1".
    pub fn words(&self, premise: &Premise) -> impl Display {
        let mut reasons = Vec::new();
        if let (&Premise::Cell(cell), false) = (premise, self.causes.is_empty()) {
            let seen = self.causes.iter().map(|&(truth, _)| the(truth));
            reasons.push(format!("{cell} sees {}", all(seen)));
        } else {
            reasons.extend(self.causes.iter().map(|(truth, excluded)| {
                let cells = excluded.cells();
                if cells.contains(truth.cell) {
                    format!("{} is taken by the {}", truth.cell, truth.digit)
                } else {
                    format!("{} blocks {}", the(*truth), all(cells))
                }
            }));
        }
        if !self.refuted.is_empty() {
            let refuted = batches(&self.refuted);
            reasons.push(format!(
                "we found that {}",
                all(refuted.into_iter().map(cannot_be))
            ));
        }
        from_fn(move |f| clauses(&reasons).fmt(f))
    }

    /// The false candidates, each with an arrow from its cause. If just one was in the way of the
    /// forced candidate, the two make a strong link.
    pub fn draw<'a>(&self, mut marker: Marker<'a>, forced: Option<Candidate>) -> Marker<'a> {
        let mut options = self.refuted;
        for &(truth, excluded) in &self.causes {
            options |= excluded;
            for option in excluded.iter() {
                marker = marker.link(truth, option, Strength::Weak);
            }
        }
        if let (Some(option), Some(forced), 1) = (options.iter().next(), forced, options.len()) {
            marker = marker.link(option, forced, Strength::Strong);
        }
        marker.candidates(options, Role::Excluded)
    }
}

/// "the 7 in r6c2".
fn the(Candidate { cell, digit }: Candidate) -> impl Display {
    from_fn(move |f| write!(f, "the {digit} in {cell}"))
}

/// "r1c1 is 5 and r2c2 is 3".
pub fn all_true(candidates: &[Candidate]) -> impl Display {
    all(candidates.iter().copied().map(is))
}
