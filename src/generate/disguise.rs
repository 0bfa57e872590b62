//! Disguises that make a puzzle look new.

use std::array;

use super::{Random, Symmetry};
use crate::board::{Cell, Disguise, House};
use crate::search::Solution;

/// The number of ways to order the nine digits.
pub const LABELLINGS: u64 = 362_880;

impl Disguise {
    /// Any disguise that keeps this symmetry.
    pub fn random(symmetry: Symmetry, random: &mut Random) -> Self {
        let (rows, columns) = match symmetry {
            Symmetry::None => (any_order(random), any_order(random)),
            Symmetry::Rotational => (mirrored_order(random), mirrored_order(random)),
            Symmetry::QuarterTurn => [mirrored_order(random); 2].into(),
            Symmetry::Mirror => (any_order(random), mirrored_order(random)),
            Symmetry::Flip => (mirrored_order(random), any_order(random)),
            Symmetry::Diagonal => [any_order(random); 2].into(),
        };
        let transposed = !matches!(symmetry, Symmetry::Mirror | Symmetry::Flip) && random.coin();
        Self {
            rows,
            columns,
            transposed,
            digits: random.order(),
        }
    }

    /// Swaps rows for columns and changes nothing else.
    pub fn transposition() -> Self {
        let same = array::from_fn(|index| index);
        Self {
            rows: same,
            columns: same,
            transposed: true,
            digits: same,
        }
    }

    /// Renames the digits so that the top row of the disguised solution is the `number`th of the
    /// `LABELLINGS`. Puzzles with different numbers are therefore different.
    pub fn numbered(mut self, solution: &Solution, mut number: u64) -> Self {
        let mut labels: [usize; 9] = array::from_fn(|index| index);
        for last in (1..9).rev() {
            let choices = last as u64 + 1;
            labels.swap(last, (number % choices) as usize);
            number /= choices;
        }
        for cell in Cell::all() {
            let moved = self.cell(cell);
            if moved.row() == House::row(0) {
                self.digits[solution.digit(cell).index()] = labels[moved.index()];
            }
        }
        self
    }
}

/// An order of nine lines that keeps each three together.
fn any_order(random: &mut Random) -> [usize; 9] {
    let bands: [usize; 3] = random.order();
    let within: [[usize; 3]; 3] = array::from_fn(|_| random.order());
    array::from_fn(|line| 3 * bands[line / 3] + within[line / 3][line % 3])
}

/// Such an order in which lines opposite each other stay opposite.
fn mirrored_order(random: &mut Random) -> [usize; 9] {
    let band = if random.coin() { 0 } else { 6 };
    let [a, b, c] = random.order().map(|line| band + line);
    let d = if random.coin() { 3 } else { 5 };
    [a, b, c, d, 4, 8 - d, 8 - c, 8 - b, 8 - a]
}
