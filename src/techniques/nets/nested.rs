//! Suppositions within a supposition. They nest as deep as it takes, so a puzzle with one solution
//! always has a step.

use std::cmp::Reverse;

use super::options::{Need, Options};
use super::trial::{Rules, Trial};
use super::{MOST_PREMISES, refutation};
use crate::board::{Candidate, Grid};
use crate::step::{Branch, Inference, Premise, Step, Technique};
use crate::techniques::{Context, Found};

/// How many refuted candidates are compared for the smallest net.
const COMPARED: usize = 4;
const LISTED: usize = 12;

/// How deep further suppositions may go.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Nesting {
    Once,
    Unlimited,
}

pub fn nested_net(context: &Context, found: &mut Found) {
    let options = context.options();
    // Those that force the most are nearest to a dead end, and refuting one with strong links
    // places a digit.
    let mut suspects: Vec<_> = options
        .open_candidates()
        .filter_map(|candidate| {
            Some((
                options.follow(candidate, |_| {})?,
                options.strong_links(candidate),
                candidate,
            ))
        })
        .collect();
    suspects.sort_by_key(|&(forced, links, _)| Reverse(forced + 3 * links));
    let wanted = if found.wants_every() {
        LISTED
    } else {
        COMPARED
    };
    for nesting in [Nesting::Once, Nesting::Unlimited] {
        let suspects = suspects.iter().take_while(|_| !context.is_cancelled());
        let branches = suspects.filter_map(|&(.., candidate)| refute(options, candidate, nesting));
        let mut is_refuted = false;
        for branch in branches.take(wanted) {
            found.add(Step::refuting(
                Technique::NestedForcingNet,
                tightened(options, branch),
            ));
            is_refuted = true;
        }
        if is_refuted {
            return;
        }
    }
}

/// The simplest dead end that a candidate leads to, nested only if it must be. With `premises`, no
/// others are used. None if the candidate leads to no dead end.
pub fn shortest_refutation(
    grid: &Grid,
    candidate: Candidate,
    premises: Option<&[Premise]>,
) -> Option<Branch> {
    let mut options = Options::of(grid);
    if let Some(premises) = premises {
        options = options.using_only(premises.iter().filter_map(Need::named_by));
    }
    let branch = refute(&options, candidate, Nesting::Unlimited)?;
    Some(tightened(&options, branch))
}

fn refute(options: &Options, candidate: Candidate, nesting: Nesting) -> Option<Branch> {
    let mut trial = Trial::new(options, Rules::Net, candidate).with_standing_singles();
    let mut dead_end = trial.run(usize::MAX);
    while dead_end.is_none() {
        let now = *trial.now();
        let mut doomed: Vec<_> = now.doomed().iter().collect();
        if doomed.is_empty() {
            let deeper = most_promising(&now).filter(|_| nesting == Nesting::Unlimited)?;
            trial.exclude(refute(&now, deeper, nesting)?);
            dead_end = trial.run(usize::MAX);
            continue;
        }
        doomed.sort_by_cached_key(|&inner| {
            let size = refutation(&now, inner, MOST_PREMISES)
                .map_or(MOST_PREMISES, |branch| branch.size());
            size + 8 - 4 * now.strong_links(inner).min(2)
        });
        dead_end = exclude_in_turn(&mut trial, doomed);
    }
    Some(trial.branch_to_dead_end(dead_end?))
}

/// An option of the need that has the fewest.
fn most_promising(options: &Options) -> Option<Candidate> {
    let needs = Need::all().filter_map(|need| Some((options.count(need)?, need)));
    options
        .left(needs.min_by_key(|&(count, _)| count)?.1)
        .next()
}

/// Refutes each candidate that singles can refute when its turn comes, until a dead end.
fn exclude_in_turn(
    trial: &mut Trial,
    candidates: impl IntoIterator<Item = Candidate>,
) -> Option<Need> {
    candidates.into_iter().find_map(|candidate| {
        let inner = trial
            .now()
            .is_open(candidate)
            .then(|| refutation(trial.now(), candidate, MOST_PREMISES))??;
        trial.exclude(inner);
        trial.run(usize::MAX)
    })
}

/// The branch without the inner suppositions that it can do without.
fn tightened(options: &Options, mut branch: Branch) -> Branch {
    let inner_suppositions = |branch: &Branch| -> Vec<_> {
        let refuted = branch
            .inferences
            .iter()
            .filter_map(|inference| match inference {
                Inference::Refuted(inner) => Some(inner.assumed),
                Inference::Forced(..) => None,
            });
        refuted.collect()
    };
    for spared in inner_suppositions(&branch) {
        let mut trial = Trial::new(options, Rules::Net, branch.assumed).with_standing_singles();
        let others = inner_suppositions(&branch)
            .into_iter()
            .filter(|&inner| inner != spared);
        let dead_end = trial
            .run(usize::MAX)
            .or_else(|| exclude_in_turn(&mut trial, others));
        if let Some(shorter) = dead_end
            .map(|need| trial.branch_to_dead_end(need))
            .filter(|new| new.size() < branch.size())
        {
            branch = shorter;
        }
    }
    branch
}
