//! Why a premise has lost its other options under the suppositions in force.

use std::fmt::{Display, from_fn};

use super::narration::Marker;
use super::outcome::{batches, cannot_be, is};
use super::teller::{Teller, say};
use super::words::{all, clauses, word_count};
use super::{Mark, Role, Strength};
use crate::board::{Candidate, CandidateSet, CellSet};
use crate::step::Premise;

/// Reasons that are longer than this get a frame to themselves.
const MOST_WORDS_BEFORE_RESULT: usize = 22;

/// A true candidate, and those that it excludes.
type Cause = (Candidate, CandidateSet);

/// Candidates that are false, and why.
pub struct Reasons {
    /// Those whose own cell has another digit.
    taken: Vec<Cause>,
    /// Those that see their digit.
    blocked: Vec<Cause>,
    /// The rest, which further suppositions have refuted.
    refuted: CandidateSet,
}

impl Reasons {
    /// Accounts for false candidates with few of the truths, and of those the latest.
    pub fn new(truths: &[Candidate], mut candidates: CandidateSet) -> Self {
        let (mut taken, mut blocked) = (Vec::new(), Vec::new());
        for &truth in truths {
            let in_cell = CandidateSet::rivals(truth) - CandidateSet::of(truth.digit, CellSet::ALL);
            if candidates.intersects(&in_cell) {
                taken.push((truth, candidates & in_cell));
                candidates = candidates - in_cell;
            }
        }
        let effect = |truth, candidates| (truth, CandidateSet::rivals(truth) & candidates);
        while let Some((truth, excluded)) = (truths.iter().map(|&truth| effect(truth, candidates)))
            .filter(|(_, excluded)| !excluded.is_empty())
            .max_by_key(|(_, excluded)| excluded.len())
        {
            blocked.push((truth, excluded));
            candidates = candidates - excluded;
        }
        Self {
            taken,
            blocked,
            refuted: candidates,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.causes().next().is_none() && self.refuted.is_empty()
    }

    pub fn causes(&self) -> impl Iterator<Item = Cause> {
        self.taken.iter().chain(&self.blocked).copied()
    }

    /// Gives the reasons, and then what they leave of the premise.
    pub fn tell<'a>(
        &self,
        teller: &'a mut Teller,
        premise: &Premise,
        result: impl Display,
    ) -> Marker<'a> {
        let reasons = clauses(self.clauses(premise));
        let marker = if self.is_empty() {
            say!(teller, "{result}.")
        } else if word_count(&reasons) <= MOST_WORDS_BEFORE_RESULT {
            say!(teller, "{reasons}, so {result}.")
        } else {
            self.draw(say!(teller, "{reasons}."), premise);
            say!(teller, "So {result}.")
        };
        self.draw(marker, premise)
    }

    /// "r4c1 is now 3" and "the 7 in r6c2 blocks r4c2", or for a cell "r4c9 sees the 3 in r4c1".
    fn clauses(&self, premise: &Premise) -> Vec<String> {
        let mut clauses = Vec::new();
        match self.taken[..] {
            [] => {}
            [(Candidate { cell, digit }, _)] => clauses.push(format!("{cell} is now {digit}")),
            _ => {
                let cells: CellSet = self.taken.iter().map(|(truth, _)| truth.cell).collect();
                clauses.push(format!("{} are now filled", all(cells)));
            }
        }
        match premise {
            Premise::Cell(cell) if !self.blocked.is_empty() => {
                let seen = self.blocked.iter().map(|&(truth, _)| the(truth));
                clauses.push(format!("{cell} sees {}", all(seen)));
            }
            _ => clauses.extend(self.blocked.iter().map(|(truth, excluded)| {
                format!("{} blocks {}", the(*truth), all(excluded.cells()))
            })),
        }
        if !self.refuted.is_empty() {
            let refuted = batches(&self.refuted).into_iter().map(cannot_be);
            clauses.push(format!("a test has shown that {}", all(refuted)));
        }
        clauses
    }

    /// A filled cell needs no mark of its own: its ghost says enough.
    fn draw<'a>(&self, marker: Marker<'a>, premise: &Premise) -> Marker<'a> {
        let mut marker = marker
            .premise(premise, Role::Pattern)
            .candidates(self.refuted, Role::Excluded);
        for &(truth, excluded) in &self.blocked {
            for option in excluded.iter() {
                marker =
                    marker
                        .candidate(option, Role::Excluded)
                        .link(truth, option, Strength::Weak);
            }
        }
        marker
    }

    /// The weak and the strong link by which a straight chain reaches a candidate.
    pub fn chain_to(&self, to: Candidate) -> Vec<Mark> {
        let steps = self
            .causes()
            .flat_map(|(from, excluded)| excluded.iter().map(move |option| (from, option)));
        steps
            .flat_map(|(from, option)| {
                [
                    Mark::Candidate(option, Role::Excluded),
                    Mark::Link {
                        from,
                        to: option,
                        strength: Strength::Weak,
                    },
                    Mark::Link {
                        from: option,
                        to,
                        strength: Strength::Strong,
                    },
                ]
            })
            .collect()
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
