//! A net as a step, and how hard it is.

use crate::board::{Candidate, CandidateSet};
use crate::step::{Branch, Difficulty, Net, Pattern, Premise, Step, Technique};
use crate::techniques::Found;

/// More than any supposition without nesting can use.
pub const MOST_PREMISES: usize = 82;

pub fn difficulty(technique: Technique, premises: usize) -> Difficulty {
    let thresholds: &[usize] = match technique {
        Technique::Nishio => &[3, 4, 6],
        Technique::CellForcingChain | Technique::HouseForcingChain => &[4, 6, 9, 13],
        Technique::Tridagon => &[12, 13, 14, 16, 18, 21, 25, 30, 36, 43],
        Technique::NestedForcingNet => &[
            16, 19, 22, 25, 28, 32, 36, 40, 45, 50, 56, 62, 70, 78, 88, 100, 115, 130, 150, 175,
        ],
        _ => &[7, 9, 12, 16, 21, 27, 34, 42, 51],
    };
    technique.difficulty().raised(premises, thresholds)
}

pub fn most_premises(technique: Technique, found: &Found) -> usize {
    found.most_premises(MOST_PREMISES, |size| difficulty(technique, size))
}

impl Step {
    /// The step of a net that removes these candidates.
    pub fn net_removing(technique: Technique, eliminations: &CandidateSet, net: Net) -> Self {
        let listed = net
            .premises()
            .into_iter()
            .flat_map(|premise| match premise {
                Premise::Deadly(guardians) => Vec::from_iter(Premise::cells(guardians.cells())),
                _ => vec![premise],
            });
        Self::removing(technique, eliminations, listed, Pattern::Net(net)).rated_by_size()
    }

    /// The step of a net that places this digit.
    pub fn net_placing(technique: Technique, placement: Candidate, net: Net) -> Self {
        Self::placing(technique, placement, net.premises(), Pattern::Net(net)).rated_by_size()
    }

    fn rated_by_size(self) -> Self {
        // A nested net uses some premises again and again, and each use must be read.
        let size = match &self.pattern {
            Pattern::Net(net) if self.technique == Technique::NestedForcingNet => {
                net.premises().len()
            }
            _ => self.premises.len(),
        };
        let difficulty = difficulty(self.technique, size);
        self.rated(difficulty)
    }

    pub(super) fn refuting(technique: Technique, branch: Branch) -> Self {
        let eliminations = [branch.assumed].into_iter().collect();
        let (split, branches) = (None, vec![branch]);
        Self::net_removing(technique, &eliminations, Net { split, branches })
    }
}
