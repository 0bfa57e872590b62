//! A deadly rectangle or loop, and why it must not happen.

use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Grid, Rules};
use crate::narrate::Role;
use crate::narrate::narrator::{Narrator, say};
use crate::words::{Message, msg};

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

    /// What every summary starts with.
    pub fn summary(self) -> Message {
        msg!(deadly_summary, digits = self.digits, cells = self.cells)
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
        match cells.len() {
            4 => say!(narrator: deadly_look, digits, cells; deadly_rectangle),
            _ => {
                say!(narrator: deadly_look, digits, cells);
                say!(narrator: deadly_loop)
            }
        };
        if !filled.is_empty() {
            say!(narrator: deadly_not_given, cells = filled);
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
        let candidates = CandidateSet::from_iter(way.clone());
        say!(narrator: deadly_imagine, size_count = cells.len(), candidates)
            .ghosts(way.clone().filter(in_open));
        let shown = if filled.is_empty() { swapped } else { way };
        say!(narrator: deadly_swap, digits).ghosts(shown.clone().filter(in_open));
        let lost = (CandidateSet::product(digits, open) - present).cells();
        if filled.is_empty() && !lost.is_empty() {
            say!(narrator: deadly_lost_one, cells = lost);
        }
    }
}

fn is_possible(grid: &Grid, entry: Candidate) -> bool {
    grid.has(entry) || grid.all_placed().contains(entry)
}
