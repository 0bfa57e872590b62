//! Two almost locked sets with a digit that only one of them can hold.

use super::Als;
use crate::board::{CandidateSet, DigitSet, Grid};
use crate::step::{Chain, Difficulty, Step, Technique};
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
    let sets = context.almost_locked_sets();
    for (index, first) in sets.iter().enumerate() {
        let reach = first.seen.cells();
        // Two single cells are a naked pair.
        for second in sets[index + 1..].iter().filter(|second| second.size > 1) {
            let size = first.size + second.size;
            if !found.wants(difficulty(size), size) {
                break;
            }
            if reach.intersects(second.cells) {
                each_chain(context.grid, first, second, |chain, eliminations| {
                    found.add(
                        Step::chain(Technique::AlsXz, &eliminations, chain).rated(difficulty(size)),
                    );
                });
            }
        }
    }
}

fn difficulty(cells: usize) -> Difficulty {
    match cells {
        ..=5 => Technique::AlsXz.difficulty(),
        6 => Difficulty::from_tenths(66),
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
        let chain = Chain {
            links: links(other),
            is_loop: true,
        };
        let eliminations = chain.loop_eliminations(grid);
        if !eliminations.is_empty() {
            visit(chain, eliminations);
        }
        return;
    }
    for digit in common - restricted {
        let cleared = first.seen[digit] & second.seen[digit];
        if !cleared.is_empty() {
            visit(
                Chain {
                    links: links(digit),
                    is_loop: false,
                },
                CandidateSet::of(digit, cleared),
            );
        }
    }
}
