//! Proves a mistake wrong by the contradiction that it leads to.

use super::{Mistake, Solver};
use crate::board::{Candidate, Grid};
use crate::cancel::Cancel;
use crate::step::{Branch, Net, Premise, Step, Technique};
use crate::techniques::{shortest_refutation, singles};

impl Solver {
    /// The shortest contradiction that a mistake leads to, as a step on `before`: a grid with no
    /// mistake, this one included. None if its candidate is not open there, as when it clashes.
    pub fn refute(&self, before: &Grid, mistake: Mistake) -> Option<Step> {
        if !before.has(mistake.candidate()) {
            return None;
        }
        match mistake {
            Mistake::WrongDigit(wrong) => net_removing(before, &[wrong], None, &self.cancel),
            Mistake::WronglyRemoved(right) => singles::placing(before, right)
                .or_else(|| net_placing(before, right, None, &self.cancel)),
        }
    }
}

/// A net that refutes each of these candidates, from the given premises or from any.
pub fn net_removing(
    grid: &Grid,
    wrong: &[Candidate],
    premises: Option<&[Premise]>,
    cancel: &Cancel,
) -> Option<Step> {
    let net = Net {
        split: None,
        branches: refutations(grid, wrong.iter().copied(), premises, cancel)?,
    };
    Some(Step::net_removing(
        technique_of(&net),
        &wrong.iter().copied().collect(),
        net,
    ))
}

/// The smallest net that refutes a candidate's rivals in its cell or in one of its houses.
pub fn net_placing(
    grid: &Grid,
    right: Candidate,
    premises: Option<&[Premise]>,
    cancel: &Cancel,
) -> Option<Step> {
    let in_houses = (right.cell.houses(grid.rules()) & grid.houses())
        .iter()
        .map(|house| Premise::House(house, right.digit));
    let steps = [Premise::Cell(right.cell)]
        .into_iter()
        .chain(in_houses)
        .filter_map(|split| {
            let branches = refutations(
                grid,
                split.options(grid).iter().filter(|&option| option != right),
                premises,
                cancel,
            )?;
            let net = Net {
                split: Some(split),
                branches,
            };
            Some(Step::net_placing(technique_of(&net), right, net))
        });
    steps.min_by_key(|step| (step.technique, step.premises.len()))
}

fn refutations(
    grid: &Grid,
    wrong: impl Iterator<Item = Candidate>,
    premises: Option<&[Premise]>,
    cancel: &Cancel,
) -> Option<Vec<Branch>> {
    wrong
        .map(|candidate| shortest_refutation(grid, candidate, premises, cancel))
        .collect()
}

fn technique_of(net: &Net) -> Technique {
    let is_nested = net.branches.iter().any(|branch| branch.depth() > 1);
    if is_nested {
        Technique::NestedForcingNet
    } else {
        Technique::ForcingNet
    }
}
