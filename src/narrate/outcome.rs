//! What a step changes, as a clause.

use std::fmt::{Display, from_fn};

use smallvec::SmallVec;

use super::phrase::{Maybe, Phrase, phrase};
use super::words::{agree, all, any, clauses, number, them_all};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, DigitSet};
use crate::step::Node;

/// A list of removals as long as this is summed up, so that its reason still fits.
const TOO_MANY_WORDS: usize = 19;

/// Each of these digits in each of these cells.
pub type Batch = (CellSet, DigitSet);

/// Each digit can go in one batch, so there are never more than nine.
pub type Batches = SmallVec<[Batch; 9]>;

/// The candidates in few batches: cell by cell or digit by digit, whichever gives fewer.
pub fn batches(candidates: &CandidateSet) -> Batches {
    let mut by_digit = Batches::new();
    for digit in Digit::all().filter(|&digit| !candidates[digit].is_empty()) {
        let cells = candidates[digit];
        match by_digit.iter_mut().find(|batch| batch.0 == cells) {
            Some(batch) => batch.1.insert(digit),
            None => by_digit.push((cells, DigitSet::of(digit))),
        }
    }
    if by_digit.len() <= 1 {
        return by_digit;
    }
    let mut by_cell = Batches::new();
    for cell in candidates.cells() {
        let holding = by_digit.iter().filter(|batch| batch.0.contains(cell));
        let digits: DigitSet = holding.map(|batch| batch.1).collect();
        match by_cell.iter().position(|batch| batch.1 == digits) {
            Some(index) => by_cell[index].0.insert(cell),
            None if by_cell.len() == by_digit.len() => return by_digit,
            None => by_cell.push((CellSet::of(cell), digits)),
        }
    }
    by_cell
}

/// The number of words in [`cannot_be`].
pub fn words_in((cells, digits): Batch) -> usize {
    let in_list = |items: usize| items + usize::from(items > 1);
    in_list(cells.len()) + 2 + in_list(digits.len())
}

/// "r1c1 is 5".
pub fn is(Candidate { cell, digit }: Candidate) -> impl Phrase {
    phrase![cell, " is ", digit]
}

/// "r1c1 and r1c2 cannot be 3 or 5".
pub fn cannot_be((cells, digits): Batch) -> impl Phrase {
    phrase![all(cells), " cannot be ", any(digits)]
}

/// "r1c1 is 5", or for a group "r1c1 or r1c2 is 5".
pub fn is_true(node: Node) -> impl Phrase {
    phrase![any(node.cells), " is ", node.digit]
}

/// "r1c1 is not 5", or for a group "neither r1c1 nor r1c2 is 5".
pub fn is_false(Node { digit, cells }: Node) -> impl Display {
    from_fn(move |f| match (cells.single(), cells.pair()) {
        (Some(cell), _) => write!(f, "{cell} is not {digit}"),
        (_, Some([first, second])) => write!(f, "neither {first} nor {second} is {digit}"),
        _ => write!(f, "none of {} is {digit}", all(cells)),
    })
}

/// What a node, just said to be true, does to these candidates: "r3c3, which sees it, cannot be 5".
pub fn ruled_out_by(node: Node, candidates: CandidateSet) -> impl Display {
    let rivals = candidates & node.rivals();
    let (digit, seeing) = (node.digit, rivals[node.digit]);
    let own: DigitSet = rivals.iter().map(|rival| rival.digit).collect();
    let own = own.without(digit);
    from_fn(move |f| {
        if !own.is_empty() {
            write!(f, "it cannot also be {}", any(own))?;
        }
        if !seeing.is_empty() {
            let and = if own.is_empty() { "" } else { ", and " };
            let see = agree(seeing.len(), "sees", "see");
            let them = them_all(node.cells.len());
            write!(
                f,
                "{and}{}, which {see} {them}, cannot be {digit}",
                all(seeing)
            )?;
        }
        Ok(())
    })
}

/// Removals as a clause, named one by one if that is short, or else counted.
pub struct Removals {
    batches: Batches,
    is_listed: bool,
}

impl Removals {
    pub fn of(candidates: &CandidateSet) -> Self {
        let batches = batches(candidates);
        let words: usize = batches.iter().copied().map(words_in).sum();
        Self {
            batches,
            is_listed: words < TOO_MANY_WORDS,
        }
    }

    pub fn is_listed(&self) -> bool {
        self.is_listed
    }

    pub fn clause(&self) -> impl Phrase {
        let batches = self.batches.iter().copied();
        let size = |(cells, digits): Batch| cells.len() * digits.len();
        let counted = (!self.is_listed).then(|| {
            let count = batches.clone().map(size).sum();
            phrase![number(count), " candidates are ruled out"]
        });
        let listed = self.is_listed.then(|| clauses(batches.map(cannot_be)));
        phrase![Maybe(listed), Maybe(counted)]
    }
}
