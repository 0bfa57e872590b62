//! Chains that close, and so have only two cases.

use super::follow::{exclusion, show_whole, walk, weak_house};
use crate::board::DigitSet;
use crate::narrate::links::{self, Sets};
use crate::narrate::narrator::{Narrator, say, sentences, summarize};
use crate::narrate::{Role, Strength};
use crate::step::{Chain, Link, Node};
use crate::words::{Message, msg};

pub fn tell(narrator: &mut Narrator, chain: &Chain, sets: &Sets) {
    let (rules, kept) = (narrator.rules(), narrator.out.kept());
    let start @ Node { digit, cells } = chain.start();
    let end = walk(narrator, chain, sets, false);
    say!(narrator: {exclusion(end, start, rules)}; loop_closes)
        .link(end, start, Strength::Weak)
        .shared_house(weak_house(end, start), Role::Context, rules);
    narrator.out.restore(kept);
    let reversed = chain.links.iter().map(|link| link.reversed());
    reversed.fold(say!(narrator: loop_other_way, cells, digit), links::follow);
    show_whole(narrator, chain, kept);
    narrator.out.keep().link(chain.end(), start, Strength::Weak);
    conclude_loop(narrator, chain, sets);
    summarize!(narrator: loop_summary, count = chain.links.len(), cells);
}

/// A frame for each weak link and each set that removes something in both of a loop's cases.
pub fn conclude_loop(narrator: &mut Narrator, chain: &Chain, sets: &Sets) {
    let rules = narrator.rules();
    let grid = narrator.grid;
    let mut left = narrator.removed();
    for (one, other) in chain.weak_links() {
        let removed = left & one.rivals(rules) & other.rivals(rules);
        left = left - removed;
        if removed.is_empty() {
            continue;
        }
        let (cells, digit, other_digit) = (one.cells | other.cells, one.digit, other.digit);
        let reason = match digit == other_digit {
            true => Message::of(sentences!(loop_in_both, cells, digit;
                als_none_that_sees, count = cells.len(), digit)),
            false => msg!(loop_in_cell, cells, digit, other_digit),
        };
        let marker = narrator.conclude_some(removed, reason);
        marker.cells(cells, Role::Context);
    }
    for &Link { from, to, basis } in &chain.links {
        let (set, digits) = (basis.cells(), DigitSet::of(from.digit).with(to.digit));
        for digit in grid.candidates_in(set) - digits {
            let cells = set & grid.places(digit);
            let removed = left & Node::new(digit, cells).rivals(rules);
            left = left - removed;
            if !removed.is_empty() {
                let reason = msg!(loop_in_set, name = sets.name(set), digits, digit, cells);
                let marker = narrator.conclude_some(removed, reason);
                marker.places(digit, cells, Role::Assumed);
            }
        }
    }
}
