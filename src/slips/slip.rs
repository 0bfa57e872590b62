//! The slips that people make in typing a puzzle, and how often they make each.
//!
//! The shares are estimates: nobody's typing was recorded. Only their rough sizes matter.

use crate::board::{Cell, Digit};

pub type Givens = [Option<Digit>; 81];

/// One slip, told by what stands in the typed puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The cell holds one digit in place of another, or a digit and a blank in place of each other.
    Miswritten { cell: Cell, meant: Option<Digit> },
    /// The digit in `from` belongs in `to`, and whatever is there belongs in `from`.
    Misplaced { from: Cell, to: Cell },
    /// What belongs in `cell` was not typed, so all up to `end` came a cell early.
    Skipped {
        cell: Cell,
        meant: Option<Digit>,
        end: Cell,
    },
    /// What is in `cell` is one too many, so all up to `end` came a cell late and `lost` fell off.
    Doubled {
        cell: Cell,
        end: Cell,
        lost: Option<Digit>,
    },
}

const LAST: Cell = Cell::at(8, 8);
/// Where typing runs past the last cell, the key that is one too many overwrites it.
const LAST_BUT_ONE: Cell = Cell::at(8, 7);

impl Slip {
    /// The puzzle as it would be without the slip.
    pub fn undone(self, typed: &Givens) -> Givens {
        let mut givens = *typed;
        match self {
            Self::Miswritten { cell, meant } => givens[cell.index()] = meant,
            Self::Misplaced { from, to } => givens.swap(from.index(), to.index()),
            Self::Skipped { cell, meant, end } => {
                givens[cell.index()..=end.index()].rotate_right(1);
                givens[cell.index()] = meant;
            }
            Self::Doubled { cell, end, lost } => {
                givens[cell.index()..=end.index()].rotate_left(1);
                givens[end.index()] = lost;
            }
        }
        givens
    }

    /// Every slip that can have led to these givens. Several may undo to the same puzzle.
    pub(super) fn all(typed: &Givens) -> Vec<Slip> {
        let contents = || [None].into_iter().chain(Digit::all().map(Some));
        let mut slips = Vec::new();
        for cell in Cell::all() {
            let here = typed[cell.index()];
            let others = contents().filter(|&meant| meant != here);
            slips.extend(others.map(|meant| Self::Miswritten { cell, meant }));
            let is_swap = |to: Cell| to.index() == cell.index() + 1;
            let places = Cell::all().filter(|&to| {
                here.is_some()
                    && nearness(cell, to) > 0.0
                    && (typed[to.index()].is_none() || is_swap(to))
            });
            slips.extend(places.map(|to| Self::Misplaced { from: cell, to }));
            let repeats = cell.index() > 0 && typed[cell.index() - 1] == here;
            for end in [Cell::at(cell.row().offset(), 8), LAST_BUT_ONE, LAST] {
                if cell < end && typed[end.index()].is_none() && end != LAST_BUT_ONE {
                    slips.extend(contents().map(|meant| Self::Skipped { cell, meant, end }));
                }
                if cell < end && (here.is_none() || repeats) {
                    slips.extend(contents().map(|lost| Self::Doubled { cell, end, lost }));
                }
            }
        }
        slips
    }

    /// How likely it is that someone who slips once in typing the puzzle meant makes just this slip.
    pub(super) fn chance(self, typed: &Givens) -> f64 {
        let digits = typed.iter().flatten().count().clamp(1, 80) as f64;
        let blanks = 81.0 - digits;
        let shift = |content: Option<Digit>, end: Cell| {
            let share = if end == LAST_BUT_ONE { 0.25 } else { 0.5 };
            share * content.map_or(0.14 / blanks, |_| 0.02 / digits)
        };
        match self {
            Self::Miswritten { cell, meant } => match (typed[cell.index()], meant) {
                (Some(written), Some(meant)) => 0.24 / digits * confusion(meant, written),
                (None, _) => 0.2 / digits,
                (_, None) => 0.02 / blanks / 9.0,
            },
            Self::Misplaced { to, .. } if typed[to.index()].is_some() => 0.02 / digits,
            Self::Misplaced { from, to } => 0.2 / digits * nearness(from, to),
            Self::Skipped { meant, end, .. } => shift(meant, end),
            Self::Doubled { cell, end, .. } => shift(typed[cell.index()], end),
        }
    }
}

/// The share of misplaced digits that go from one of these cells to the other. Typing runs along
/// the rows, so sideways is likeliest.
fn nearness(from: Cell, to: Cell) -> f64 {
    let down = from.row().offset().abs_diff(to.row().offset());
    let across = from.column().offset().abs_diff(to.column().offset());
    match (down, across) {
        _ if from.index().abs_diff(to.index()) == 1 => 0.4,
        (1, 0) => 0.2,
        (1, 1) => 0.04,
        _ => 0.0,
    }
}

/// The share of a digit's mistypings that give this other digit.
fn confusion(meant: Digit, written: Digit) -> f64 {
    const LOOK_ALIKE: [[u8; 2]; 8] = [
        [1, 7],
        [2, 7],
        [3, 5],
        [3, 8],
        [4, 9],
        [6, 8],
        [6, 9],
        [8, 9],
    ];
    let weight = |other: Digit| {
        let pair = [meant.min(other).get(), meant.max(other).get()];
        match pair[1] - pair[0] {
            0 => 0.0,
            // Side by side on the keyboard.
            1 => 3.0,
            _ if LOOK_ALIKE.contains(&pair) => 2.0,
            // One above the other on the number pad.
            3 => 2.0,
            _ => 1.0,
        }
    };
    weight(written) / Digit::all().map(weight).sum::<f64>()
}
