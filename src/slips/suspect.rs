//! A guess at the puzzle meant, and its words and marks.

use super::slip::{Givens, Slip};
use crate::board::{Candidate, Cell, Grid};
use crate::narrate::words::a;
use crate::narrate::{Mark, Role, Sentence, sentence};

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

    pub fn sentence(&self) -> Sentence {
        let typed = |cell: Cell| self.typed[cell.index()];
        match self.slip {
            Slip::Miswritten { cell, meant } => match (typed(cell), meant.map(a)) {
                (None, meant) => sentence!("{cell} may be missing {meant}.", cell, meant),
                (digit, None) => sentence!(
                    "The {digit} in {cell} may have been typed in place of a blank.",
                    digit,
                    cell
                ),
                (digit, meant) => sentence!(
                    "The {digit} in {cell} may have been typed in place of {meant}.",
                    digit,
                    cell,
                    meant
                ),
            },
            Slip::Misplaced { from, to } => match (typed(from), typed(to)) {
                (digit, None) => {
                    sentence!("The {digit} in {from} may belong in {to}.", digit, from, to)
                }
                (digit, other) => sentence!(
                    "The {digit} in {from} and the {other} in {to} may have changed places.",
                    digit,
                    from,
                    other,
                    to
                ),
            },
            Slip::Skipped { cell, meant, end } => {
                let what = meant.map_or("a blank", a);
                match cell.row() {
                    row if row == end.row() => sentence!(
                        "The typing may have skipped {what} at {cell}. The rest of {row} then belongs one cell to the right.",
                        what,
                        cell,
                        row
                    ),
                    _ => sentence!(
                        "The typing may have skipped {what} at {cell}. Every digit from there on then belongs one cell later.",
                        what,
                        cell
                    ),
                }
            }
            Slip::Doubled { cell, end, lost } => {
                let what = typed(cell).map_or("a blank", a);
                let shift = match cell.row() {
                    row if row == end.row() => sentence!(
                        "There may be {what} too many at {cell}. The rest of {row} then belongs one cell to the left.",
                        what,
                        cell,
                        row
                    ),
                    _ => sentence!(
                        "There may be {what} too many at {cell}. Every digit after it then belongs one cell earlier.",
                        what,
                        cell
                    ),
                };
                match lost.map(a) {
                    None => shift,
                    lost => sentence!(
                        "{shift} That leaves room for {lost} in {end}.",
                        shift,
                        lost,
                        end
                    ),
                }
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
