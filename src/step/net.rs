use super::Premise;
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
    /// A cage or a total can no longer be made with these candidates.
    Narrowed(Vec<Candidate>, Premise),
    /// A further supposition comes to a dead end, so its candidate is false.
    Refuted(Branch),
}

impl Net {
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

    /// How many suppositions stand inside one another; 1 with no nesting.
    pub fn depth(&self) -> usize {
        let inner = self.inferences.iter().map(|inference| match inference {
            Inference::Forced(..) | Inference::Narrowed(..) => 0,
            Inference::Refuted(inner) => inner.depth(),
        });
        1 + inner.max().unwrap_or(0)
    }
}
