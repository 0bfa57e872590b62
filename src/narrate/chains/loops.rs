//! Chains that close, and so have only two cases.

use super::follow::{exclusion, length, show_whole, walk, weak_house};
use crate::narrate::links::{self, Sets};
use crate::narrate::narrator::{Narrator, say, summarize};
use crate::narrate::outcome::is_true;
use crate::narrate::template::borrowing;
use crate::narrate::words::{any, them_all};
use crate::narrate::{Role, Strength};
use crate::step::{Chain, Link, Node};

pub fn tell(narrator: &mut Narrator, chain: &Chain, sets: &Sets) {
    let rules = narrator.rules();
    let (kept, start) = (narrator.out.kept(), chain.start());
    let end = walk(narrator, chain, sets, "Suppose");
    say!(narrator: "{exclusion} That is where we began, so this [chain] is called a [loop].",
        exclusion = exclusion(end, start, rules))
    .link(end, start, Strength::Weak)
    .shared_house(weak_house(end, start), Role::Context, rules);
    narrator.out.restore(kept);
    let reversed = chain.links.iter().map(|link| link.reversed());
    let marker = say!(narrator:
        "If instead {truth}, the [loop] runs the other way round, and every true and false in it is swapped. There is no third case.",
        truth = is_true(start));
    reversed.fold(marker, links::follow);
    show_whole(narrator, chain, kept);
    narrator.out.keep().link(chain.end(), start, Strength::Weak);
    conclude_loop(narrator, chain, sets);
    summarize!(narrator:
        "A [loop] of {length} through {cells} can be filled in only two ways, and either way",
        length = length(chain), cells = start.cells);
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
        let cells = one.cells | other.cells;
        let marker = if one.digit == other.digit {
            let ends = is_true(Node::new(one.digit, cells));
            let them = them_all(cells.len());
            narrator.conclude_some(
                removed,
                borrowing!(
                    "In both cases, {ends}. No cell that [sees] {them} can be {digit}, so",
                    ends,
                    them,
                    digit = one.digit
                ),
            )
        } else {
            let lead = borrowing!(
                "{truth} in one case and {digit} in the other, so",
                truth = is_true(one),
                digit = other.digit
            );
            narrator.conclude_some(removed, lead)
        };
        marker.cells(cells, Role::Context);
    }
    for &Link { from, to, basis } in &chain.links {
        let cells = basis.cells();
        for digit in grid
            .candidates_in(cells)
            .without(from.digit)
            .without(to.digit)
        {
            let holders = Node::new(digit, cells & grid.places(digit));
            let removed = left & holders.rivals(rules);
            left = left - removed;
            if !removed.is_empty() {
                let lead = borrowing!(
                    "In both cases, {set} goes without {one} or {other} and must use its {digit}, in {places}, so",
                    set = sets.name(cells),
                    one = from.digit,
                    other = to.digit,
                    digit,
                    places = any(holders.cells)
                );
                narrator
                    .conclude_some(removed, lead)
                    .places(digit, holders.cells, Role::Assumed);
            }
        }
    }
}
