//! What a step changes, as a clause.

use std::fmt::{Display, from_fn};

use smallvec::SmallVec;

use super::words::{agree, all, any, clauses, number, them_all, word_count};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, DigitSet};
use crate::step::Node;

/// A list of removals that is longer than this is summed up, so that its reason still fits.
const MOST_LISTED_WORDS: usize = 18;

/// Each of these digits in each of these cells.
pub type Batch = (CellSet, DigitSet);

/// The candidates in few batches: cell by cell or digit by digit, whichever gives fewer.
pub fn batches(candidates: &CandidateSet) -> SmallVec<[Batch; 4]> {
    let mut by_cell = SmallVec::<[Batch; 4]>::new();
    for cell in candidates.cells() {
        let digits = Digit::all().filter(|&digit| candidates[digit].contains(cell));
        let digits: DigitSet = digits.collect();
        match by_cell.iter_mut().find(|batch| batch.1 == digits) {
            Some(batch) => batch.0.insert(cell),
            None => by_cell.push((CellSet::of(cell), digits)),
        }
    }
    let mut by_digit = SmallVec::<[Batch; 4]>::new();
    for digit in Digit::all().filter(|&digit| !candidates[digit].is_empty()) {
        let cells = candidates[digit];
        match by_digit.iter_mut().find(|batch| batch.0 == cells) {
            Some(batch) => batch.1.insert(digit),
            None => by_digit.push((cells, DigitSet::of(digit))),
        }
    }
    if by_digit.len() < by_cell.len() {
        by_digit
    } else {
        by_cell
    }
}

/// "r1c1 is 5".
pub fn is(candidate: Candidate) -> impl Display {
    from_fn(move |f| {
        f.write_str(candidate.cell.name())?;
        f.write_str(" is ")?;
        candidate.digit.fmt(f)
    })
}

/// "r1c1 and r1c2 cannot be 3 or 5".
pub fn cannot_be((cells, digits): Batch) -> impl Display {
    from_fn(move |f| write!(f, "{} cannot be {}", all(cells), any(digits)))
}

/// "r1c1 is 5", or for a group "r1c1 or r1c2 is 5".
pub fn is_true(node: Node) -> impl Display {
    from_fn(move |f| write!(f, "{} is {}", any(node.cells), node.digit))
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
    batches: SmallVec<[Batch; 4]>,
    is_listed: bool,
}

impl Removals {
    pub fn of(candidates: &CandidateSet) -> Self {
        let mut removals = Self {
            batches: batches(candidates),
            is_listed: true,
        };
        removals.is_listed = candidates.len() <= 3 || word_count(&removals) <= MOST_LISTED_WORDS;
        removals
    }

    pub fn is_listed(&self) -> bool {
        self.is_listed
    }
}

impl Display for Removals {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let batches = self.batches.iter().copied();
        if self.is_listed {
            return clauses(batches.map(cannot_be)).fmt(f);
        }
        let size = |(cells, digits): Batch| cells.len() * digits.len();
        let count = number(batches.map(size).sum());
        write!(f, "{count} candidates are ruled out")
    }
}
