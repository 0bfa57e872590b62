//! A deadly rectangle or loop, and why it must not happen.

use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Grid, Rules};
use crate::narrate::Role;
use crate::narrate::narrator::{Narrator, say};
use crate::narrate::phrase::Phrase;
use crate::narrate::sentence::Transcript;
use crate::narrate::template::{phrase, put};
use crate::narrate::words::{agree, clauses, plurals};

/// The cells of a deadly pattern, and the two ways to fill them.
#[derive(Clone, Copy)]
pub struct DeadlyShape {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The cells that always get the same digit as the first.
    like_first: CellSet,
}

impl DeadlyShape {
    pub fn new(cells: CellSet, digits: DigitSet) -> Self {
        let neighbours = |some: CellSet| {
            some.iter()
                .map(|it| it.peers(Rules::classic()))
                .collect::<CellSet>()
                & cells
        };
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

    pub fn noun(self) -> impl Phrase + Copy {
        if self.cells.len() == 4 {
            phrase!("rectangle")
        } else {
            phrase!("[loop]")
        }
    }

    pub fn introduce(self, narrator: &mut Narrator) {
        let DeadlyShape { cells, digits, .. } = self;
        let grid = narrator.grid;
        let (open, filled) = (cells & grid.open_cells(), cells - grid.open_cells());
        let present = CandidateSet::product(digits, cells) & *grid.all_candidates();
        let marker = narrator.out.keep();
        marker
            .cells(cells, Role::Pattern)
            .digits(filled, Role::Pattern)
            .candidates(present, Role::Pattern);
        let form = if cells.len() == 4 {
            phrase!("a rectangle in just two rows, two columns and two boxes")
        } else {
            phrase!(
                "what is called a [loop]: every row, column and box that it enters has exactly two of its cells"
            )
        };
        say!(narrator: "Look at the {digits} in {cells}. These cells form {form}.",
            digits = plurals(digits), cells, form);
        if !filled.is_empty() {
            let are = agree(
                filled.len(),
                phrase!("is not a [given]: it was"),
                phrase!("are not [givens]: they were"),
            );
            say!(narrator:
                "{filled} {are} filled in while solving, so the puzzle itself does not fix {them}.",
                filled, are, them = agree(filled.len(), "it", "them"));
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
        say!(narrator: "Imagine that the {noun} ended up with {entries}.",
            noun = self.noun(), entries = arrangement(way.clone(), digits))
        .ghosts(way.clone().filter(in_open));
        let shown = if filled.is_empty() { swapped } else { way };
        say!(narrator:
            "The {digits} could then swap places, and every row, column and box would still be right. That would be a second solution, so this is called a [deadly pattern].",
            digits = plurals(digits))
    .ghosts(shown.clone().filter(in_open));
        let lost = (CandidateSet::product(digits, open) - present).cells();
        if filled.is_empty() && !lost.is_empty() {
            let have = agree(lost.len(), "has", "have");
            say!(narrator:
                "It does not matter that {lost} {have} already lost one of the two digits: no [given] would stop the swap.",
                lost, have);
        }
    }
}

/// The words that every summary starts with.
impl Phrase for DeadlyShape {
    fn write(&self, out: &mut Transcript) {
        put!(out: "With only {digits} in {cells}, the two digits could swap to give a second solution",
            digits = self.digits, cells = self.cells)
    }
}

fn is_possible(grid: &Grid, entry: Candidate) -> bool {
    grid.has(entry) || grid.all_placed().contains(entry)
}

/// "3 in r1c1 and r4c2, and 6 in r1c2 and r4c1".
pub fn arrangement(entries: impl Iterator<Item = Candidate>, digits: DigitSet) -> impl Phrase {
    let entries: CandidateSet = entries.collect();
    let used = digits
        .iter()
        .filter(move |&digit| !entries[digit].is_empty());
    clauses(used.map(move |digit| phrase!("{digit} in {cells}", digit, cells = entries[digit])))
}
