//! Two almost locked sets with a digit that only one of them can hold.

use super::Als;
use super::index::Index;
use crate::board::{CandidateSet, Digit, DigitSet, Grid};
use crate::step::{Chain, Difficulty, Link, Pattern, Step, Technique};
use crate::techniques::links::open_chain;
use crate::techniques::{Context, Found};

/// A cell and a set of three, with four digits among them.
pub fn wxyz_wing(context: &Context, found: &mut Found) {
    let sets = context.almost_locked_sets();
    for cell in sets.iter().take_while(|set| set.size == 1) {
        let triples = sets
            .iter()
            .skip_while(|set| set.size < 3)
            .take_while(|set| set.size == 3);
        for triple in triples.filter(|triple| cell.digits.is_subset(triple.digits)) {
            each_chain(context.grid, cell, triple, |chain, eliminations| {
                found.add(Step::chain(Technique::WxyzWing, &eliminations, chain));
            });
        }
    }
}

pub fn als_xz(context: &Context, found: &mut Found) {
    let (grid, sets) = (context.grid, context.almost_locked_sets());
    // Two single cells are a naked pair.
    let cells = sets.partition_point(|set| set.size == 1);
    let offsets = (cells..).step_by(Index::SIZE);
    for (offset, batch) in offsets.zip(sets[cells..].chunks(Index::SIZE)) {
        if context.is_cancelled() {
            return;
        }
        let index = Index::new(grid, batch);
        for (place, first) in sets.iter().enumerate().take(offset + batch.len()) {
            let smallest = first.size + first.size.max(batch[0].size);
            if !found.wants(difficulty(first.size, smallest), smallest) {
                break;
            }
            for (_, second) in index
                .partners(grid, first)
                .filter(|&(at, _)| offset + at > place)
            {
                let size = first.size + second.size;
                let difficulty = difficulty(first.size, size);
                if !found.wants(difficulty, size) {
                    break;
                }
                each_chain(grid, first, second, |chain, eliminations| {
                    found
                        .add(Step::chain(Technique::AlsXz, &eliminations, chain).rated(difficulty));
                });
            }
        }
    }
}

/// An ALS-XZ or a WXYZ-wing with all that its two sets remove, of whatever digit. Any other step is
/// returned as it is. The finders give one digit a step, and ratings rest on that.
pub fn with_every_result(step: Step, grid: &Grid) -> Step {
    let (Technique::AlsXz | Technique::WxyzWing, Pattern::Chain(chain)) =
        (step.technique, &step.pattern)
    else {
        return step;
    };
    let [first, second] = chain.links[..] else {
        return step;
    };
    let set = |link: Link| {
        let cells = link.basis.cells();
        Als::new(grid, cells.len(), cells, grid.candidates_in(cells))
    };
    let mut removed: CandidateSet = step.eliminations.iter().copied().collect();
    each_chain(grid, &set(first), &set(second), |_, more| removed |= more);
    Step::removing(step.technique, &removed, step.premises, step.pattern).rated(step.difficulty)
}

/// Where one set is a single cell, the pattern is a large wing, and easier than other pairs of sets.
fn difficulty(smaller: usize, cells: usize) -> Difficulty {
    match (smaller, cells) {
        (1, ..=5) => Technique::AlsXz.difficulty(),
        (1, 6) => Difficulty::from_tenths(66),
        (_, ..=6) => Technique::Aic.difficulty().raised(cells, &[5]),
        _ => Technique::AlsXyWing.difficulty(),
    }
}

fn each_chain(grid: &Grid, first: &Als, second: &Als, mut visit: impl FnMut(Chain, CandidateSet)) {
    let common = first.digits & second.digits;
    if common.without_first().is_empty() {
        return;
    }
    let is_restricted =
        |&digit: &_| (second.cells & grid.places(digit)).is_subset(first.seen[digit]);
    let restricted: DigitSet = common.iter().filter(is_restricted).collect();
    let Some(joint) = restricted.first() else {
        return;
    };
    let links = |end| vec![first.link(grid, end, joint), second.link(grid, joint, end)];
    if let Some(other) = restricted.without_first().first() {
        // Each set gets one of the two digits, so it holds all of its others.
        let removes = |digit: Digit| match digit == joint || digit == other {
            true => first.seen[digit].intersects(second.seen[digit]),
            false => !(first.seen[digit] | second.seen[digit]).is_empty(),
        };
        if (first.digits | second.digits).iter().any(removes) {
            let chain = Chain {
                links: links(other),
                is_loop: true,
            };
            let eliminations = chain.loop_eliminations(grid);
            visit(chain, eliminations);
        }
        return;
    }
    for digit in common - restricted {
        let cleared = first.seen[digit] & second.seen[digit];
        if !cleared.is_empty() {
            visit(open_chain(links(digit)), CandidateSet::of(digit, cleared));
        }
    }
}
