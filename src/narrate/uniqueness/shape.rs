//! A deadly rectangle or loop, and why it must not happen.

use std::fmt::{Display, from_fn};

use crate::board::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid};
use crate::narrate::Role;
use crate::narrate::teller::{Teller, say};
use crate::narrate::words::{agree, all, clauses, plurals};

/// The cells of a deadly pattern, and the two ways to fill them.
#[derive(Clone, Copy)]
pub struct Shape {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The cells that always get the same digit as the first.
    like_first: CellSet,
}

impl Shape {
    pub fn new(cells: CellSet, digits: DigitSet) -> Self {
        let neighbours = |some: CellSet| some.iter().map(Cell::peers).collect::<CellSet>() & cells;
        let mut like_first = CellSet::from_iter(cells.first());
        for _ in 0..cells.len() / 2 {
            like_first |= neighbours(neighbours(like_first));
        }
        Self {
            cells,
            digits,
            like_first,
        }
    }

    /// The way to fill the cells that includes this candidate.
    pub fn filled_from(self, known: Candidate) -> impl Iterator<Item = Candidate> + Clone {
        let other = self
            .digits
            .without(known.digit)
            .first()
            .unwrap_or(known.digit);
        self.cells.iter().map(move |cell| {
            let is_like = self.like_first.contains(cell) == self.like_first.contains(known.cell);
            Candidate::new(cell, if is_like { known.digit } else { other })
        })
    }

    pub fn noun(self) -> &'static str {
        if self.cells.len() == 4 {
            "rectangle"
        } else {
            "loop"
        }
    }

    pub fn introduce(self, teller: &mut Teller) {
        let Shape { cells, digits, .. } = self;
        let grid = teller.grid;
        let (open, filled) = (cells & grid.open_cells(), cells - grid.open_cells());
        let present = CandidateSet::product(digits, cells) & *grid.all_candidates();
        let marker = teller.out.keep();
        marker
            .cells(cells, Role::Pattern)
            .digits(filled, Role::Pattern)
            .candidates(present, Role::Pattern);
        let form = if cells.len() == 4 {
            "a rectangle in just two rows, two columns and two boxes"
        } else {
            "a loop: every row, column and box that it enters has exactly two of its cells"
        };
        say!(
            teller,
            "Look at the {} in {}. These cells form {form}.",
            plurals(digits),
            all(cells)
        );
        if !filled.is_empty() {
            let are = agree(
                filled.len(),
                "is not a given: it was",
                "are not givens: they were",
            );
            say!(
                teller,
                "{} {are} filled in while solving, so the puzzle itself does not fix {}.",
                all(filled),
                agree(filled.len(), "it", "them")
            );
        }
        let (Some(first), Some(pair)) = (cells.first(), digits.pair()) else {
            return;
        };
        let mut ways = pair.map(|digit| self.filled_from(Candidate::new(first, digit)));
        ways.sort_by_key(|way| {
            way.clone()
                .filter(|&entry| !is_possible(grid, entry))
                .count()
        });
        let [way, swapped] = &ways;
        let in_open = |entry: &Candidate| open.contains(entry.cell);
        say!(
            teller,
            "Imagine that the {} ended up with {}.",
            self.noun(),
            arrangement(way.clone(), digits)
        )
        .ghosts(way.clone().filter(in_open));
        let shown = if filled.is_empty() { swapped } else { way };
        say!(
        teller,
        "The {} could then swap places, and every row, column and box would still be right. That would be a second solution, so this is called a deadly pattern.",
        plurals(digits)
    )
    .ghosts(shown.clone().filter(in_open));
        let lost = (CandidateSet::product(digits, open) - present).cells();
        if filled.is_empty() && !lost.is_empty() {
            let have = agree(lost.len(), "has", "have");
            say!(
                teller,
                "It does not matter that {} {have} already lost one of the two digits: no given would stop the swap.",
                all(lost)
            );
        }
    }
}

/// The words that every summary starts with.
impl Display for Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            f,
            "With only {} in {}, the puzzle would have two solutions",
            all(self.digits),
            all(self.cells)
        )
    }
}

fn is_possible(grid: &Grid, entry: Candidate) -> bool {
    grid.has(entry) || grid.all_placed().contains(entry)
}

/// "3 in r1c1 and r4c2, and 6 in r1c2 and r4c1".
pub fn arrangement(entries: impl Iterator<Item = Candidate>, digits: DigitSet) -> impl Display {
    let entries: CandidateSet = entries.collect();
    let used = digits
        .iter()
        .filter(move |&digit| !entries[digit].is_empty());
    clauses(
        used.map(move |digit| from_fn(move |f| write!(f, "{digit} in {}", all(entries[digit])))),
    )
}
