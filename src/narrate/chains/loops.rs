//! Chains that close, and so have only two cases.

use super::{exclusion, length, show_whole, walk, weak_house};
use crate::narrate::links::{self, Sets};
use crate::narrate::outcome::is_true;
use crate::narrate::teller::{Teller, say, summarize};
use crate::narrate::words::{all, any, them_all};
use crate::narrate::{Role, Strength};
use crate::step::{Chain, Link, Node};

pub fn tell(teller: &mut Teller, chain: &Chain, sets: &Sets) {
    let (kept, start, end) = (teller.out.kept(), chain.start(), chain.end());
    walk(teller, chain, sets, "Suppose");
    say!(
        teller,
        "{} That is where we began, so the chain is a loop.",
        exclusion(end, start)
    )
    .link(end, start, Strength::Weak)
    .shared_house(weak_house(end, start), Role::Context);
    teller.out.restore(kept);
    let reversed = chain.links.iter().map(|link| link.reversed());
    let marker = say!(
        teller,
        "If instead {}, the loop runs the other way round, and every true and false in it is swapped. There is no third case.",
        is_true(start)
    );
    reversed.fold(marker, links::follow);
    show_whole(teller, chain, kept);
    teller.out.keep().link(end, start, Strength::Weak);
    conclude_loop(teller, chain, sets);
    summarize!(
        teller,
        "A loop of {} through {} allows only two cases, and either way",
        length(chain),
        all(start.cells)
    );
}

/// A frame for each weak link and each set that removes something in both of a loop's cases.
pub fn conclude_loop(teller: &mut Teller, chain: &Chain, sets: &Sets) {
    let grid = teller.grid;
    let mut left = teller.removed();
    for (one, other) in chain.weak_links() {
        let removed = left & one.rivals() & other.rivals();
        left = left - removed;
        if removed.is_empty() {
            continue;
        }
        let cells = one.cells | other.cells;
        let marker = if one.digit == other.digit {
            let ends = is_true(Node::new(one.digit, cells));
            let them = them_all(cells.len());
            teller.conclude_some(
                removed,
                format_args!(
                    "In both cases, {ends}. No cell that sees {them} can be {}, so",
                    one.digit
                ),
            )
        } else {
            let lead = format_args!(
                "{} in one case and {} in the other, so",
                is_true(one),
                other.digit
            );
            teller.conclude_some(removed, lead)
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
            let removed = left & holders.rivals();
            left = left - removed;
            if !removed.is_empty() {
                let lead = format_args!(
                    "In both cases, {} goes without {} or {} and must use its {digit}, in {}, so",
                    sets.name(cells),
                    from.digit,
                    to.digit,
                    any(holders.cells)
                );
                teller
                    .conclude_some(removed, lead)
                    .places(digit, holders.cells, Role::Assumed);
            }
        }
    }
}
