//! Why a premise has lost its other options under the suppositions in force.

use smallvec::SmallVec;

use crate::board::{Candidate, CandidateSet, Cell, CellSet, Rules};
use crate::narrate::marker::Marker;
use crate::narrate::narrator::{Narrator, say};
use crate::narrate::outcome::{cannot_be, is};
use crate::narrate::phrase::{Phrase, from_fn};
use crate::narrate::template::{phrase, put};
use crate::narrate::words::{all, clauses, the};
use crate::narrate::{Mark, Role, Sentence, Strength};
use crate::step::Premise;

/// Reasons that are longer than this get a sentence to themselves.
const MOST_WORDS_BEFORE_RESULT: usize = 22;

/// A true candidate, and those that it excludes.
type Exclusion = (Candidate, CandidateSet);

/// One reason, as it is said.
#[derive(Clone, Copy)]
enum Clause {
    /// "r4c1 is now 3".
    Taken,
    /// "r4c1 is now 3 and r4c2 is now 5": a sum needs the digits.
    Values,
    /// "the 7 in r6c2 blocks r4c2", for the cause at this index.
    Blocks(usize),
    /// "r4c9 sees the 3 in r4c1".
    Sees(Cell),
    /// "we found that r4c3 cannot be 5".
    Refuted,
}

/// Candidates that are false, and why.
pub struct Reasons {
    /// Those whose own cell has another digit.
    taken: SmallVec<[Exclusion; 4]>,
    /// Those that see their digit.
    blocked: SmallVec<[Exclusion; 4]>,
    /// The rest, which earlier moves have refuted.
    refuted: CandidateSet,
    rules: Rules,
}

impl Reasons {
    /// Accounts for false candidates with few of the truths, and of those the latest.
    pub fn new(truths: &[Candidate], mut candidates: CandidateSet, rules: Rules) -> Self {
        let (mut taken, mut blocked) = (SmallVec::new(), SmallVec::new());
        for &truth in truths {
            let in_cell =
                CandidateSet::rivals(truth, rules) - CandidateSet::of(truth.digit, CellSet::ALL);
            if candidates.intersects(&in_cell) {
                taken.push((truth, candidates & in_cell));
                candidates = candidates - in_cell;
            }
        }
        let effect = |truth, candidates| (truth, CandidateSet::rivals(truth, rules) & candidates);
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
            rules,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.causes().next().is_none() && self.refuted.is_empty()
    }

    pub fn causes(&self) -> impl Iterator<Item = Exclusion> {
        self.taken.iter().chain(&self.blocked).copied()
    }

    pub fn refuted(&self) -> CandidateSet {
        self.refuted
    }

    /// Gives the reasons, and then what they leave of the premise.
    pub fn tell<'a>(
        &self,
        narrator: &'a mut Narrator,
        premise: &Premise,
        result: impl Phrase,
    ) -> Marker<'a> {
        self.tell_of(narrator, std::slice::from_ref(premise), result)
    }

    /// The same for one premise, or for the two of a pair.
    pub fn tell_of<'a>(
        &self,
        narrator: &'a mut Narrator,
        premises: &[Premise],
        result: impl Phrase,
    ) -> Marker<'a> {
        let parts = self.clauses(premises);
        let reasons = clauses(parts.iter().map(|&clause| self.word(clause)));
        let marker = if parts.is_empty() {
            say!(narrator: "{result}.", result)
        } else if parts.len() <= 2 && words(&reasons) <= MOST_WORDS_BEFORE_RESULT {
            say!(narrator: "{reasons}, so {result}.", reasons, result)
        } else {
            // If that is too much for one frame, the second sentence runs on into the next.
            say!(narrator: "{reasons}. So {result}.", reasons, result)
        };
        premises
            .iter()
            .fold(marker, |marker, it| self.draw(marker, it))
    }

    fn clauses(&self, premises: &[Premise]) -> SmallVec<[Clause; 8]> {
        let mut clauses = SmallVec::new();
        let taken = if premises.iter().any(Premise::is_sum) {
            Clause::Values
        } else {
            Clause::Taken
        };
        clauses.extend((!self.taken.is_empty()).then_some(taken));
        match *premises {
            [Premise::Cell(cell)] if !self.blocked.is_empty() => clauses.push(Clause::Sees(cell)),
            _ => clauses.extend((0..self.blocked.len()).map(Clause::Blocks)),
        }
        clauses.extend((!self.refuted.is_empty()).then_some(Clause::Refuted));
        clauses
    }

    fn word(&self, clause: Clause) -> impl Phrase {
        from_fn(move |out| match (clause, &self.taken[..]) {
            (Clause::Taken, [(Candidate { cell, digit }, _)]) => {
                put!(out: "{cell} is now {digit}", cell, digit)
            }
            (Clause::Values, taken) => {
                let value = |&(Candidate { cell, digit }, _): &Exclusion| {
                    phrase!("{cell} is now {digit}", cell, digit)
                };
                all(taken.iter().map(value)).write(out)
            }
            (Clause::Taken, taken) => {
                let cells: CellSet = taken.iter().map(|(truth, _)| truth.cell).collect();
                put!(out: "{cells} are now filled", cells)
            }
            (Clause::Sees(cell), _) => {
                let seen = self.blocked.iter().map(|&(truth, _)| the(truth));
                put!(out: "{cell} [sees] {seen}", cell, seen = all(seen))
            }
            (Clause::Blocks(index), _) => {
                let (truth, excluded) = self.blocked[index];
                put!(out: "{candidate} [blocks] {cells}",
                    candidate = the(truth), cells = excluded.cells())
            }
            (Clause::Refuted, _) => {
                let refuted = CandidateSet::bundles(&self.refuted);
                let shown = clauses(refuted.iter().copied().map(cannot_be));
                put!(out: "we found that {shown}", shown)
            }
        })
    }

    /// A filled cell needs no mark of its own: its ghost says enough.
    fn draw<'a>(&self, marker: Marker<'a>, premise: &Premise) -> Marker<'a> {
        marker
            .premise(premise, Role::Pattern, self.rules)
            .candidates(self.refuted, Role::Excluded)
            .mark(self.blockings())
    }

    /// Each candidate that a digit blocks, struck out, with the arrow from that digit.
    pub fn blockings(&self) -> impl Iterator<Item = Mark> {
        self.blocked.iter().flat_map(|&(from, excluded)| {
            excluded.iter().flat_map(move |to| {
                let strength = Strength::Weak;
                [
                    Mark::Candidate(to, Role::Excluded),
                    Mark::Link { from, to, strength },
                ]
            })
        })
    }

    /// The weak and the strong link by which a straight chain reaches a candidate.
    pub fn chain_to(&self, to: Candidate) -> impl Iterator<Item = Mark> {
        let link = |from, to, strength| Mark::Link { from, to, strength };
        self.causes().flat_map(move |(from, excluded)| {
            excluded.iter().flat_map(move |option| {
                [
                    Mark::Candidate(option, Role::Excluded),
                    link(from, option, Strength::Weak),
                    link(option, to, Strength::Strong),
                ]
            })
        })
    }
}

fn words(phrase: impl Phrase) -> usize {
    Sentence::told(phrase).text().split(' ').count()
}

/// "r1c1 is 5 and r2c2 is 3".
pub fn all_true(candidates: &[Candidate]) -> impl Phrase {
    all(candidates.iter().copied().map(is))
}
