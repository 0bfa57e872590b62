//! A chain of cells that all have the same two candidates.

use super::follow::cells_of;
use crate::narrate::narrator::{Narrator, ask, say, sentences, summarize};
use crate::narrate::{Role, Strength, links};
use crate::step::{Chain, Link, Node};

pub fn remote_pair(narrator: &mut Narrator, chain: &Chain) {
    let (grid, step, cells) = (narrator.grid, narrator.step, cells_of(chain));
    let (start, end) = (chain.start(), chain.end());
    let (digits, ends) = (grid.candidates_in(cells), start.cells | end.cells);
    ask!(narrator: remote_question, digits);
    narrator.out.keep().whole_cells(grid, cells, Role::Pattern);
    say!(narrator: can_each_only_be, cells, digits);
    let in_order = chain.links.iter().flat_map(|link| link.basis.cells());
    let marker = say!(narrator: remote_chain, cell_names = in_order);
    chain.weak_links().fold(marker, |marker, (one, other)| {
        marker.link(one, other, Strength::Weak)
    });
    for is_second in [false, true] {
        let chosen = |link: &Link| if is_second { link.from } else { link.to };
        let mut values = chain.links.iter().map(chosen);
        let ghosts = values.clone().filter_map(Node::single);
        let Node { digit, cells } = values.next().unwrap_or(start);
        let last = values.next_back().unwrap_or(end);
        say!(narrator: remote_case, is_second, cells, digit, other_cells = last.cells,
            other_digit = last.digit)
        .ghosts(ghosts);
    }
    let losers = step.changed_cells();
    if losers.is_subset(ends.common_peers(grid.rules())) {
        narrator.conclude_seeing(sentences!(remote_ends, cells = ends, digits), ends);
    } else {
        narrator.conclude_with_result(sentences!(remote_odd, digits;
            remote_seeing, cells = losers, digits = step.changed_digits()));
    }
    summarize!(narrator: remote_summary, digits, cells = start.cells, other_cells = end.cells)
        .with(|marker| links::draw(marker, &chain.links));
}
