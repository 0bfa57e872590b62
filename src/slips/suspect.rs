//! A guess at the puzzle meant, and its words and marks.

use super::slip::{Givens, Slip};
use crate::board::{Candidate, Cell, Grid};
use crate::narrate::{Mark, Role};
use crate::words::{Message, msg};

/// A puzzle with one solution, which one slip would turn into the one that was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    typed: Givens,
    slip: Slip,
}

impl Suspect {
    pub fn new(typed: &Grid, slip: Slip) -> Self {
        let typed = *typed.digits();
        Self { typed, slip }
    }

    pub fn meant(&self) -> Grid {
        Grid::classic(self.slip.undone(&self.typed))
    }

    pub fn message(&self) -> Message {
        let typed = |cell: Cell| self.typed[cell.index()];
        match self.slip {
            Slip::Miswritten { cell, meant } => match (typed(cell), meant) {
                (None, Some(digit)) => msg!(slip_missed, cell, digit),
                (Some(digit), None) => msg!(slip_for_blank, cell, digit),
                (Some(digit), Some(meant_digit)) => msg!(slip_for_digit, cell, digit, meant_digit),
                (None, None) => Message::default(),
            },
            Slip::Misplaced {
                from: cell,
                to: other_cell,
            } => match (typed(cell), typed(other_cell)) {
                (Some(digit), None) => msg!(slip_misplaced, digit, cell, other_cell),
                (Some(digit), Some(other_digit)) => {
                    msg!(slip_swapped, digit, cell, other_digit, other_cell)
                }
                (None, _) => Message::default(),
            },
            Slip::Skipped { cell, meant, end } => {
                let skipped = match meant {
                    Some(digit) => msg!(slip_skipped_digit, digit, cell),
                    None => msg!(slip_skipped_blank, cell),
                };
                skipped.then(match cell.row() {
                    house if house == end.row() => msg!(slip_row_moves_right, house),
                    _ => msg!(slip_all_move_on),
                })
            }
            Slip::Doubled { cell, end, lost } => {
                let extra = match typed(cell) {
                    Some(digit) => msg!(slip_extra_digit, digit, cell),
                    None => msg!(slip_extra_blank, cell),
                };
                let shift = match cell.row() {
                    house if house == end.row() => msg!(slip_row_moves_left, house),
                    _ => msg!(slip_all_move_back),
                };
                let room = lost.map(|digit| msg!(slip_leaves_room, digit, cell = end));
                extra.then(shift).then(room)
            }
        }
    }

    /// The cells to compare with the source, and any digit that would come into an empty one.
    pub fn marks(&self) -> Vec<Mark> {
        let typed = |cell: Cell| self.typed[cell.index()];
        let suspected = |cell| Mark::Cell(cell, Role::Pattern);
        let (mut marks, arrival) = match self.slip {
            Slip::Miswritten { cell, meant } => (vec![suspected(cell)], meant.zip(Some(cell))),
            Slip::Misplaced { from, to } => (
                vec![suspected(from), suspected(to)],
                typed(from).zip(Some(to)),
            ),
            Slip::Skipped { cell, end, .. } | Slip::Doubled { cell, end, .. } => {
                let shifted = Cell::all().filter(|&it| cell < it && it <= end);
                let shifted = shifted.map(|it| Mark::Cell(it, Role::Context));
                (shifted.chain([suspected(cell)]).collect(), None)
            }
        };
        let arrival = arrival.filter(|&(_, cell)| typed(cell).is_none());
        let ghost = |(digit, cell)| Mark::Ghost(Candidate::new(cell, digit), Role::Assumed);
        marks.extend(arrival.map(ghost));
        marks
    }
}
