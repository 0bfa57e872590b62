//! A chain of cells that all have the same two candidates.

use super::follow::cells_of;
use crate::narrate::narrator::{Narrator, ask, say, summarize};
use crate::narrate::outcome::is_true;
use crate::narrate::template::borrowing;
use crate::narrate::words::{a, agree, all, any};
use crate::narrate::{Role, Strength, links};
use crate::step::{Chain, Link, Node};

pub fn remote_pair(narrator: &mut Narrator, chain: &Chain) {
    let grid = narrator.grid;
    let cells = cells_of(chain);
    let (start, end) = (chain.start(), chain.end());
    let (digits, ends) = (grid.candidates_in(cells), start.cells | end.cells);
    let in_order = chain.links.iter().flat_map(|link| link.basis.cells());
    ask!(narrator:
        "The digits {digits} take turns along the links. Which other cells must [see] one of each?",
        digits);
    narrator.out.keep().whole_cells(grid, cells, Role::Pattern);
    say!(narrator: "{cells} can each only be {digits}.",
        cells = all(in_order), digits = any(digits));
    let marker = say!(narrator:
        "Each of these cells [sees] the next, so they make a [chain] in which neighbours must differ.");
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
        say!(narrator:
            "{lead} {first}, the two digits take turns along the [chain], and at the far end {last}.",
            lead, first = is_true(first), last = is_true(last))
        .ghosts(ghosts);
    }
    let both = all(digits.iter().map(a));
    if narrator
        .step
        .changed_cells()
        .is_subset(ends.common_peers(narrator.rules()))
    {
        let lead = borrowing!(
            "Either way, the ends {ends} hold {both}, like a [naked pair].",
            ends,
            both
        );
        narrator.conclude_seeing(lead, "both");
    } else {
        let lead = borrowing!(
            "Either way, cells an odd number of links apart hold {both}.",
            both
        );
        let two = agree(
            narrator.step.changed_cells().len(),
            "two such cells",
            "two such cells each",
        );
        narrator.conclude_seeing(lead, two);
    }
    summarize!(narrator:
        "The digits {digits} take turns along a [chain] from {start} to {end}, so",
        digits, start = start.cells, end = end.cells)
    .with(|marker| links::draw(marker, &chain.links));
}
