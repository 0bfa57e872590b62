//! Chains, followed link by link.

mod loops;
mod remote_pair;

use std::fmt::{Display, from_fn};

pub use loops::conclude_loop;
pub use remote_pair::remote_pair;

use super::links::{self, Sets};
use super::outcome::{is_false, is_true, ruled_out_by};
use super::teller::{Teller, conclude, say, summarize};
use super::words::{a, all, counted, shared_house, them_all};
use super::{Role, Strength};
use crate::board::{CandidateSet, CellSet};
use crate::step::{Basis, Chain, Node, Technique};

pub fn tell(teller: &mut Teller, chain: &Chain) {
    let sets = Sets::of(&chain.links);
    introduce(teller, chain, &sets);
    if chain.is_loop {
        loops::tell(teller, chain, &sets);
    } else if chain.start() == chain.end() {
        refute_start(teller, chain, &sets);
    } else {
        compare_ends(teller, chain, &sets);
    }
}

/// A chain whose start is true or else its end, where both give the same result.
fn compare_ends(teller: &mut Teller, chain: &Chain, sets: &Sets) {
    let (start, end) = (chain.start(), chain.end());
    let (kept, removed) = (teller.out.kept(), teller.removed());
    let otherwise = match start.cells.len() {
        1 => "it is not",
        2 => "neither is",
        _ => "none of them is",
    };
    let (starts, ends) = (is_true(start), is_true(end));
    say!(
        teller,
        "The chain starts from two cases: either {starts}, or {otherwise}."
    )
    .node(start, Role::Pattern);
    say!(
        teller,
        "If {starts}, then {}.",
        ruled_out_by(start, removed)
    )
    .candidates(removed & start.rivals(), Role::Excluded)
    .true_node(start);
    walk(teller, chain, sets, "Now suppose instead");
    say!(teller, "Now {ends}, so {}.", ruled_out_by(end, removed))
        .candidates(removed & end.rivals(), Role::Excluded);
    show_whole(teller, chain, kept);
    let length = length(chain);
    if start.digit == end.digit {
        links::conclude_from_ends(teller, start, end);
        let either = is_true(Node::new(start.digit, start.cells | end.cells));
        summarize!(teller, "A chain of {length} shows that {either}, so");
    } else {
        conclude!(teller, "So {starts}, or {ends}. Either way,");
        summarize!(
            teller,
            "A chain of {length} shows that {starts} or {ends}, so"
        );
    }
}

/// A chain that ends by making true what it supposed false.
fn refute_start(teller: &mut Teller, chain: &Chain, sets: &Sets) {
    let (kept, start) = (teller.out.kept(), chain.start());
    let supposed = is_false(start);
    walk(teller, chain, sets, "Suppose");
    say!(
        teller,
        "But we supposed that {supposed}. That is a dead end."
    )
    .node(start, Role::Conflict);
    show_whole(teller, chain, kept);
    let wrong = "The supposition was wrong, so";
    if teller.step.placement().is_some() {
        conclude!(teller, [wrong]);
    } else {
        let lead = format_args!("{wrong} {}.", is_true(start));
        teller.conclude_seeing(lead, them_all(start.cells.len()));
    }
    let length = length(chain);
    summarize!(
        teller,
        "Supposing that {supposed} leads, by a chain of {length}, to the opposite, so"
    );
}

/// Replaces what a walk has left on the board with the chain itself.
fn show_whole(teller: &mut Teller, chain: &Chain, kept: usize) {
    teller.out.restore(kept);
    links::draw(teller.out.keep(), &chain.links);
}

fn length(chain: &Chain) -> impl Display + use<> {
    counted(chain.links.len(), "strong link")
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
    sets.introduce_lettered(teller);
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

fn cells_of(chain: &Chain) -> CellSet {
    chain.links.iter().map(|link| link.basis.cells()).collect()
}
