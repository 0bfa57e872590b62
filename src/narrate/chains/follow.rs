//! Following a chain link by link, whether or not it closes.

use crate::board::{CandidateSet, CellSet, Rules};
use crate::narrate::links::{self, Sets};
use crate::narrate::narrator::{Narrator, say};
use crate::narrate::outcome::{is_false, is_true, ruled_out_by};
use crate::narrate::phrase::{Phrase, from_fn};
use crate::narrate::template::{phrase, put};
use crate::narrate::words::{counted, shared_house};
use crate::narrate::{Role, Strength};
use crate::step::{Chain, Link, Node};

/// Follows the chain from a false start to its true end, and gives that end as it was told. What is
/// found stays on the board.
pub fn walk(narrator: &mut Narrator, chain: &Chain, sets: &Sets, opening: &str) -> Node {
    let rules = narrator.rules();
    let grid = narrator.grid;
    let (mut previous, mut falsehoods) = (None, CandidateSet::EMPTY);
    for (index, &whole) in chain.links.iter().enumerate() {
        let (link, dropped) = narrowed(whole, &falsehoods);
        let from = link.from;
        falsehoods[from.digit] |= from.cells;
        let forced = sets.consequence(grid, link);
        let consequence = from_fn(|out| match dropped {
            Some(node) => {
                put!(out: "{forced}, since {falsehood}", forced, falsehood = is_false(node))
            }
            None => forced.write(out),
        });
        let Some(cause) = previous.replace(link.to) else {
            links::follow(narrator.out.keep(), link);
            say!(narrator: "{opening} that {falsehood}. {consequence}. This is a [strong link].",
                opening, falsehood = is_false(from), consequence)
            .with(|marker| links::basis(marker, link));
            continue;
        };
        let (exclusion, house) = (exclusion(cause, from, rules), weak_house(cause, from));
        let marker = narrator.out.keep();
        marker
            .node(from, Role::Excluded)
            .link(cause, from, Strength::Weak);
        // The first weak link gets a frame to itself, to name it.
        let marker = if index == 1 {
            say!(narrator: "{exclusion} This is a [weak link].", exclusion).shared_house(
                house,
                Role::Context,
                rules,
            );
            links::follow(narrator.out.keep(), link);
            say!(narrator: "{consequence}.", consequence)
        } else {
            links::follow(narrator.out.keep(), link);
            say!(narrator: "{exclusion} {consequence}.", exclusion, consequence).shared_house(
                house,
                Role::Context,
                rules,
            )
        };
        links::basis(marker, link);
    }
    previous.unwrap_or(chain.end())
}

/// The link without those cells of its end that are already false, and those cells. Offering them
/// again would go against what was supposed.
fn narrowed(link: Link, falsehoods: &CandidateSet) -> (Link, Option<Node>) {
    let Node { digit, cells } = link.to;
    let (left, dropped) = (cells - falsehoods[digit], cells & falsehoods[digit]);
    if left.is_empty() || dropped.is_empty() {
        return (link, None);
    }
    let to = Node::new(digit, left);
    (Link { to, ..link }, Some(Node::new(digit, dropped)))
}

/// A weak link as a sentence.
pub fn exclusion(cause: Node, effect: Node, rules: Rules) -> impl Phrase {
    let (cells, digit) = (cause.cells | effect.cells, effect.digit);
    from_fn(move |out| {
        let truth = is_true(cause);
        if cause.digit != digit {
            put!(out: "Since {truth}, it cannot be {digit}.", truth, digit)
        } else if cells.common_unit(rules).is_none() {
            let effect = ruled_out_by(cause, CandidateSet::of(digit, effect.cells), rules);
            put!(out: "Since {truth}, {effect}.", truth, effect)
        } else {
            let (excluded, house) = (effect.cells, shared_house(cells, rules));
            put!(out: "Since {truth}, {excluded} cannot be {digit}: they share {house}.",
                truth, excluded, digit, house)
        }
    })
}

/// The cells whose shared house makes a weak link; none if the link is within a cell.
pub fn weak_house(cause: Node, effect: Node) -> CellSet {
    if cause.digit == effect.digit {
        cause.cells | effect.cells
    } else {
        CellSet::EMPTY
    }
}

pub fn cells_of(chain: &Chain) -> CellSet {
    chain.links.iter().map(|link| link.basis.cells()).collect()
}

/// Replaces what a walk has left on the board with the chain itself.
pub fn show_whole(narrator: &mut Narrator, chain: &Chain, kept: usize) {
    narrator.out.restore(kept);
    links::draw(narrator.out.keep(), &chain.links);
}

pub fn length(chain: &Chain) -> impl Phrase + use<> {
    counted(
        chain.links.len(),
        phrase!("[strong link]"),
        phrase!("[strong links]"),
    )
}
