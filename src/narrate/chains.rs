//! Chains and loops, followed link by link.

use std::fmt::{Display, from_fn};

use super::links::{self, Sets};
use super::outcome::{is_false, is_true, ruled_out_by};
use super::teller::{Teller, conclude, say, summarize};
use super::words::{a, agree, all, any, counted, shared_house, them_all};
use super::{Role, Strength};
use crate::board::{Candidate, CandidateSet, CellSet};
use crate::step::{Basis, Chain, Link, Node, Technique};

pub fn tell(teller: &mut Teller, chain: &Chain) {
    let (start, end) = (chain.start(), chain.end());
    let sets = Sets::of(&chain.links);
    introduce(teller, chain, &sets);
    let kept = teller.out.kept();
    let removed = teller.removed();
    let has_two_cases = !chain.is_loop && start != end && !removed.is_empty();
    if has_two_cases {
        let otherwise = match start.cells.len() {
            1 => "it is not",
            2 => "neither is",
            _ => "none of them is",
        };
        say!(
            teller,
            "The chain starts from two cases: either {}, or {otherwise}.",
            is_true(start)
        )
        .node(start, Role::Pattern);
        say!(
            teller,
            "If {}, then {}.",
            is_true(start),
            ruled_out_by(start, removed)
        )
        .candidates(removed & start.rivals(), Role::Excluded)
        .true_node(start);
    }
    walk(
        teller,
        chain,
        &sets,
        if has_two_cases {
            "Now suppose instead"
        } else {
            "Suppose"
        },
    );
    if has_two_cases {
        say!(
            teller,
            "Now {}, so {}.",
            is_true(end),
            ruled_out_by(end, removed)
        )
        .candidates(removed & end.rivals(), Role::Excluded);
    } else if chain.is_loop {
        say!(
            teller,
            "{} That is where we began, so the chain is a loop.",
            exclusion(end, start)
        )
        .link(end, start, Strength::Weak)
        .shared_house(weak_house(end, start), Role::Context);
    }
    teller.out.restore(kept);
    if chain.is_loop {
        let reversed = chain.links.iter().map(|link| link.reversed());
        let marker = say!(
            teller,
            "If instead {}, the loop runs the other way round, and every true and false in it is swapped. There is no third case.",
            is_true(start)
        );
        reversed.fold(marker, links::follow);
    }

    links::draw(teller.out.keep(), &chain.links);
    let length = counted(chain.links.len(), "strong link");
    if chain.is_loop {
        teller.out.keep().link(end, start, Strength::Weak);
        conclude_loop(teller, chain, &sets);
        summarize!(
            teller,
            "A loop of {length} through {} allows only two cases, and either way",
            all(start.cells)
        );
    } else if start == end {
        conclude!(
            teller,
            "Supposing that {} has shown that {} after all. The supposition must be wrong, so",
            is_false(start),
            is_true(end)
        );
        summarize!(
            teller,
            "Supposing that {} leads, by a chain of {length}, to the opposite, so",
            is_false(start)
        );
    } else if start.digit == end.digit {
        links::conclude_from_ends(teller, start, end);
        let ends = Node::new(start.digit, start.cells | end.cells);
        summarize!(
            teller,
            "A chain of {length} shows that {}, so",
            is_true(ends)
        );
    } else {
        conclude!(
            teller,
            "So {} or {}, and either way",
            is_true(start),
            is_true(end)
        );
        summarize!(
            teller,
            "A chain of {length} shows that {} or {}, so",
            is_true(start),
            is_true(end)
        );
    }
}

/// What the chain is made of, where that helps to follow it.
fn introduce(teller: &mut Teller, chain: &Chain, sets: &Sets) {
    let (grid, digit) = (teller.grid, chain.start().digit);
    match teller.step.technique {
        Technique::XChain => {
            say!(teller, "Look only at the places for {}. This chain runs through houses that have just two of them.", a(digit))
                .with(|marker| links::draw(marker, &chain.links));
        }
        Technique::XyChain => {
            let cells = cells_of(chain);
            teller.out.keep().cells(cells, Role::Pattern);
            say!(teller, "This chain runs through {} that have just two candidates each. Each cell sees the next.", counted(cells.len(), "cell"))
                .contents(grid, cells, Role::Pattern);
        }
        _ => {}
    }
    let mut introduced = Vec::new();
    for link in &chain.links {
        if let Basis::Set(cells) = link.basis
            && !introduced.contains(&cells)
        {
            sets.introduce(teller, cells);
            introduced.push(cells);
        }
    }
    let by_house = chain
        .links
        .iter()
        .filter(|link| matches!(link.basis, Basis::House(_)));
    let mut nodes = by_house.flat_map(|link| [link.from, link.to]);
    if let Some(group) = nodes.find(|node| node.cells.len() > 1) {
        say!(
            teller,
            "This chain treats the {}s of {} as one group. The group is true if one of its cells is {}; it does not matter which.",
            group.digit,
            all(group.cells),
            group.digit
        )
        .node(group, Role::Pattern);
    }
}

/// Follows the chain from a false start to its true end. What is found stays on the board.
fn walk(teller: &mut Teller, chain: &Chain, sets: &Sets, opening: &str) {
    let grid = teller.grid;
    let mut previous = None;
    for (index, &link) in chain.links.iter().enumerate() {
        let (from, consequence) = (link.from, sets.consequence(grid, link));
        let Some(cause) = previous.replace(link.to) else {
            links::follow(teller.out.keep(), link);
            say!(
                teller,
                "{opening} that {}. {consequence}. This is a strong link.",
                is_false(from)
            )
            .with(|marker| links::basis(marker, link));
            continue;
        };
        let (exclusion, house) = (exclusion(cause, from), weak_house(cause, from));
        let marker = teller.out.keep();
        marker
            .node(from, Role::Excluded)
            .link(cause, from, Strength::Weak);
        // The first weak link gets a frame to itself, to name it.
        let marker = if index == 1 {
            say!(teller, "{exclusion} This is a weak link.").shared_house(house, Role::Context);
            links::follow(teller.out.keep(), link);
            say!(teller, "{consequence}.")
        } else {
            links::follow(teller.out.keep(), link);
            say!(teller, "{exclusion} {consequence}.").shared_house(house, Role::Context)
        };
        links::basis(marker, link);
    }
}

/// A weak link as a sentence.
fn exclusion(cause: Node, effect: Node) -> impl Display {
    from_fn(move |f| {
        write!(f, "Since {}, ", is_true(cause))?;
        let (cells, digit) = (cause.cells | effect.cells, effect.digit);
        let excluded = all(effect.cells);
        if cause.digit != digit {
            write!(f, "it cannot be {digit}.")
        } else if cells.common_houses().is_empty() {
            write!(
                f,
                "{}.",
                ruled_out_by(cause, CandidateSet::of(digit, effect.cells))
            )
        } else {
            write!(
                f,
                "{excluded} cannot be {digit}: they share {}.",
                shared_house(cells)
            )
        }
    })
}

/// The cells whose shared house makes a weak link; none if the link is within a cell.
fn weak_house(cause: Node, effect: Node) -> CellSet {
    if cause.digit == effect.digit {
        cause.cells | effect.cells
    } else {
        CellSet::EMPTY
    }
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

pub fn remote_pair(teller: &mut Teller, chain: &Chain) {
    let grid = teller.grid;
    let cells = cells_of(chain);
    let (start, end) = (chain.start(), chain.end());
    let (digits, ends) = (grid.candidates_in(cells), start.cells | end.cells);
    let in_order = chain.links.iter().flat_map(|link| link.basis.cells());
    let marker = teller.out.keep();
    marker
        .cells(cells, Role::Pattern)
        .contents(grid, cells, Role::Pattern);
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
        let ghosts: Vec<Candidate> = values.clone().filter_map(Node::single).collect();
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

fn cells_of(chain: &Chain) -> CellSet {
    chain.links.iter().map(|link| link.basis.cells()).collect()
}
