//! What a step changes, as a clause.

use super::phrase::{Phrase, from_fn};
use super::sentence::Transcript;
use super::template::{phrase, put};
use super::words::{any, clauses, number, see, them_all};
use crate::board::{Bundle, Bundles, Candidate, CandidateSet, DigitSet, Rules};
use crate::step::Node;

/// A list of removals as long as this is summed up, so that its reason still fits.
const TOO_MANY_WORDS: usize = 19;

/// The number of words in [`cannot_be`].
pub fn words_in((cells, digits): Bundle) -> usize {
    let in_list = |items: usize| items + usize::from(items > 1);
    in_list(cells.len()) + 2 + in_list(digits.len())
}

/// "r1c1 is 5".
pub fn is(Candidate { cell, digit }: Candidate) -> impl Phrase {
    phrase!("{cell} is {digit}", cell, digit)
}

/// "r1c1 and r1c2 cannot be 3 or 5".
pub fn cannot_be((cells, digits): Bundle) -> impl Phrase {
    phrase!("{cells} cannot be {digits}", cells, digits = any(digits))
}

/// "r1c1 is 5", or for a group "r1c1 or r1c2 is 5". A longer list is announced by "one of", or its
/// first cell would be read as part of the clause before.
pub fn is_true(Node { digit, cells }: Node) -> impl Phrase {
    from_fn(move |out| match cells.len() {
        ..=2 => put!(out: "{cells} is {digit}", cells = any(cells), digit),
        _ => put!(out: "one of {cells} is {digit}", cells, digit),
    })
}

/// "r1c1 is not 5", or for a group "neither r1c1 nor r1c2 is 5".
pub fn is_false(Node { digit, cells }: Node) -> impl Phrase {
    from_fn(move |out| match (cells.single(), cells.pair()) {
        (Some(cell), _) => put!(out: "{cell} is not {digit}", cell, digit),
        (_, Some([first, second])) => {
            put!(out: "neither {first} nor {second} is {digit}", first, second, digit)
        }
        _ => put!(out: "none of {cells} is {digit}", cells, digit),
    })
}

/// What a node, just said to be true, does to these candidates: "r3c3, which sees it, cannot be 5".
pub fn ruled_out_by(node: Node, candidates: CandidateSet, rules: Rules) -> impl Phrase {
    let rivals = candidates & node.rivals(rules);
    let (digit, seeing) = (node.digit, rivals[node.digit]);
    let own: DigitSet = rivals.iter().map(|rival| rival.digit).collect();
    let own = own.without(digit);
    from_fn(move |out| {
        if !own.is_empty() {
            put!(out: "it cannot also be {own}", own = any(own));
        }
        if !seeing.is_empty() {
            let and = if own.is_empty() { "" } else { ", and " };
            let (see, them) = (see(seeing.len()), them_all(node.cells.len()));
            put!(out: "{and}{seeing}, which {see} {them}, cannot be {digit}",
                and, seeing, see, them, digit);
        }
    })
}

/// Removals as a clause, named one by one if that is short, or else counted.
pub struct Removals {
    bundles: Bundles,
    is_listed: bool,
}

impl Removals {
    pub fn of(candidates: &CandidateSet) -> Self {
        let bundles = candidates.bundles();
        let words: usize = bundles.iter().copied().map(words_in).sum();
        Self {
            bundles,
            is_listed: words < TOO_MANY_WORDS,
        }
    }

    pub fn is_listed(&self) -> bool {
        self.is_listed
    }
}

impl Phrase for Removals {
    fn write(&self, out: &mut Transcript) {
        let bundles = self.bundles.iter().copied();
        if self.is_listed {
            return clauses(bundles.map(cannot_be)).write(out);
        }
        let size = |(cells, digits): Bundle| cells.len() * digits.len();
        let count = number(bundles.map(size).sum());
        put!(out: "{count} [candidates] are ruled out", count);
    }
}
