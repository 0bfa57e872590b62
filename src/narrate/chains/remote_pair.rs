//! A chain of cells that all have the same two candidates.

use super::cells_of;
use crate::narrate::outcome::is_true;
use crate::narrate::teller::{Teller, say, summarize};
use crate::narrate::words::{a, agree, all, any};
use crate::narrate::{Role, Strength, links};
use crate::step::{Chain, Link, Node};

pub fn remote_pair(teller: &mut Teller, chain: &Chain) {
    let grid = teller.grid;
    let cells = cells_of(chain);
    let (start, end) = (chain.start(), chain.end());
    let (digits, ends) = (grid.candidates_in(cells), start.cells | end.cells);
    let in_order = chain.links.iter().flat_map(|link| link.basis.cells());
    teller.out.keep().whole_cells(grid, cells, Role::Pattern);
    say!(
        teller,
        "{} can each only be {}.",
        all(in_order),
        any(digits)
    );
    let marker = say!(
        teller,
        "Each of these cells sees the next, so neighbours in the chain must differ."
    );
    chain.weak_links().fold(marker, |marker, (one, other)| {
        marker.link(one, other, Strength::Weak)
    });
    for (lead, is_forward) in [("If", true), ("If instead", false)] {
        let chosen = |link: &Link| if is_forward { link.to } else { link.from };
        let mut values = chain.links.iter().map(chosen);
        let ghosts = values.clone().filter_map(Node::single);
        let (first, last) = (
            values.next().unwrap_or(start),
            values.next_back().unwrap_or(end),
        );
        say!(
            teller,
            "{lead} {}, the two digits take turns along the chain, and at the far end {}.",
            is_true(first),
            is_true(last)
        )
        .ghosts(ghosts);
    }
    let both = all(digits.iter().map(a));
    if teller.step.changed_cells().is_subset(ends.common_peers()) {
        let lead = format_args!(
            "Either way, the ends {} hold {both}, like a naked pair.",
            all(ends)
        );
        teller.conclude_seeing(lead, "both");
    } else {
        let lead = format_args!("Either way, cells an odd number of links apart hold {both}.");
        let two = agree(
            teller.step.changed_cells().len(),
            "two such cells",
            "two such cells each",
        );
        teller.conclude_seeing(lead, two);
    }
    summarize!(
        teller,
        "The digits {} take turns along a chain from {} to {}, so",
        all(digits),
        all(start.cells),
        all(end.cells)
    )
    .with(|marker| links::draw(marker, &chain.links));
}
