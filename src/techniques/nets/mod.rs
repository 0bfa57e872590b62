//! The last resorts, which suppose a candidate and follow what that forces.

mod follow;
mod forcing_chain;
mod further;
mod nested;
mod network;
mod options;
mod tautology;
mod trial;
mod trim;

pub use forcing_chain::forcing_chain;
pub use nested::nested_net;
pub use network::Network;
pub use options::OpenNeeds;
pub use tautology::tautology;
pub use trim::{shortest_refutation, trimmed};

use super::{Context, Found};
use crate::board::{Candidate, CandidateSet};
use crate::step::{Branch, Difficulty, Net, Pattern, Premise, Step, Technique};

use trial::{Leeway, Trial};

/// More than any supposition without nesting can use.
const MOST_PREMISES: usize = 82;

fn difficulty(technique: Technique, premises: usize) -> Difficulty {
    let thresholds: &[usize] = match technique {
        Technique::Nishio => &[3, 4, 6],
        Technique::CellForcingChain | Technique::HouseForcingChain => &[4, 6, 9, 13],
        Technique::NestedForcingNet => &[
            16, 19, 22, 25, 28, 32, 36, 40, 45, 50, 56, 62, 70, 78, 88, 100, 115, 130, 150, 175,
        ],
        _ => &[7, 9, 12, 16, 21, 27, 34, 42, 51],
    };
    technique.difficulty().raised(premises, thresholds)
}

fn most_premises(technique: Technique, found: &Found) -> usize {
    found.most_premises(MOST_PREMISES, |size| difficulty(technique, size))
}

impl Step {
    /// The step of a net that removes these candidates.
    pub fn net_removing(technique: Technique, eliminations: &CandidateSet, net: Net) -> Self {
        Self::removing(technique, eliminations, net.premises(), Pattern::Net(net)).rated_by_size()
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

    fn refuting(technique: Technique, branch: Branch) -> Self {
        let eliminations = [branch.assumed].into_iter().collect();
        let (split, branches) = (None, vec![branch]);
        Self::net_removing(technique, &eliminations, Net { split, branches })
    }
}

/// The singles that lead from a candidate to a dead end, within this many premises.
fn refutation(options: &OpenNeeds, candidate: Candidate, most_premises: usize) -> Option<Branch> {
    let mut trial = Trial::new(options, Leeway::Net, candidate);
    trial
        .run(most_premises)
        .map(|dead_end| trial.branch_to_dead_end(dead_end))
}

/// One digit's own hidden singles lead to a house with no place for it.
pub fn nishio(context: &Context, found: &mut Found) {
    for digit in context.digits_with_unusable_places() {
        let houses = (context.grid.places(digit).houses(context.rules()) & context.houses).iter();
        let options = context
            .options()
            .using_only(houses.map(|house| Premise::House(house, digit)));
        for cell in context.unusable_places(digit) {
            let most = most_premises(Technique::Nishio, found);
            let branch = refutation(&options, Candidate { cell, digit }, most);
            found.extend(branch.map(|branch| Step::refuting(Technique::Nishio, branch)));
        }
    }
}

/// One digit of a two-candidate cell leads to a dead end, so the other is right.
pub fn contradiction(context: &Context, found: &mut Found) {
    let (grid, technique) = (context.grid, Technique::Contradiction);
    let options = &context.options();
    for wrong in context.doomed().iter() {
        let Some(digit) = grid.candidates(wrong.cell).without(wrong.digit).single() else {
            continue;
        };
        let most = most_premises(technique, found).saturating_sub(1);
        if let Some(branch) = refutation(options, wrong, most) {
            let net = Net {
                split: Some(Premise::Cell(wrong.cell)),
                branches: vec![branch],
            };
            let right = Candidate::new(wrong.cell, digit);
            found.add(Step::net_placing(technique, right, net));
        }
    }
}

/// A candidate leads through singles to a dead end.
pub fn forcing_net(context: &Context, found: &mut Found) {
    let options = &context.options();
    for wrong in context.doomed().iter() {
        let most = most_premises(Technique::ForcingNet, found);
        let branch = refutation(options, wrong, most);
        found.extend(branch.map(|branch| Step::refuting(Technique::ForcingNet, branch)));
    }
}
