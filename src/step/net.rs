use super::{Premise, Tridagon};
use crate::board::Candidate;

/// An argument that supposes candidates true and follows the singles that result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    /// A cell, or a digit in a house, whose options the argument goes through. Each option has a
    /// branch, unless it is the digit that the step places or it gives the result by itself.
    /// With none, each branch refutes one removed candidate.
    pub split: Option<Premise>,
    pub branches: Vec<Branch>,
}

/// A supposition and what follows from it, cut down to what its end needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub assumed: Candidate,
    pub inferences: Vec<Inference>,
    /// The premise that is left with no option. With none, the branch reaches the step's result.
    pub dead_end: Option<Premise>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inference {
    /// The last option of a premise is true.
    Forced(Candidate, Premise),
    /// These candidates would leave the premise nothing: a sum that cannot be made with them, or
    /// a digit whose places in a house all see them.
    Narrowed(Vec<Candidate>, Premise),
    /// Two premises have become a naked or a hidden pair, which removes these candidates.
    Paired(Vec<Candidate>, [Premise; 2]),
    /// A further supposition comes to a dead end, so its candidate is false.
    Refuted(Branch),
}

impl Net {
    /// The tridagon whose guardians it uses.
    pub fn tridagon(&self) -> Option<Tridagon> {
        self.premises().iter().find_map(Tridagon::cited_by)
    }

    pub fn premises(&self) -> Vec<Premise> {
        let mut premises = Vec::from_iter(self.split.clone());
        self.branches
            .iter()
            .for_each(|branch| branch.visit_premises(&mut |p| premises.push(p.clone())));
        premises
    }
}

impl Branch {
    /// Visits each premise in the order of use, as often as it is used.
    pub fn visit_premises(&self, visit: &mut impl FnMut(&Premise)) {
        for inference in &self.inferences {
            match inference {
                Inference::Forced(_, premise) | Inference::Narrowed(_, premise) => visit(premise),
                Inference::Paired(_, premises) => premises.iter().for_each(&mut *visit),
                Inference::Refuted(inner) => inner.visit_premises(visit),
            }
        }
        self.dead_end.iter().for_each(visit);
    }

    /// How many times a premise is used: the length of the explanation.
    pub fn size(&self) -> usize {
        let mut size = 0;
        self.visit_premises(&mut |_| size += 1);
        size
    }

    /// About how many sentences it takes: one for each inference, and three more for each supposition.
    pub fn length(&self) -> usize {
        let lengths = self.inferences.iter().map(|inference| match inference {
            Inference::Refuted(inner) => inner.length(),
            _ => 1,
        });
        3 + lengths.sum::<usize>()
    }

    /// How many suppositions stand inside one another; 1 with no nesting.
    pub fn depth(&self) -> usize {
        let inner = self.inferences.iter().map(|inference| match inference {
            Inference::Refuted(inner) => inner.depth(),
            _ => 0,
        });
        1 + inner.max().unwrap_or(0)
    }
}
