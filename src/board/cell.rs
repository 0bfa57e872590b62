use std::{fmt, str::FromStr};

use super::{Expected, ParseError};

/// One of the 81 cells, written `r1c1` (top left) to `r9c9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static NAMES: [&str; 81] = {
    const SPELLING: [[u8; 4]; 81] = {
        let mut names = [[0; 4]; 81];
        let mut cell = 0;
        while cell < 81 {
            names[cell as usize] = [b'r', b'1' + cell / 9, b'c', b'1' + cell % 9];
            cell += 1;
        }
        names
    };
    let mut names = [""; 81];
    let mut cell = 0;
    while cell < 81 {
        if let Ok(name) = str::from_utf8(&SPELLING[cell]) {
            names[cell] = name;
        }
        cell += 1;
    }
    names
};

impl Cell {
    /// The cell in this row and column, if both are 1 to 9.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=9, 1..=9) => Some(Self((row - 1) * 9 + column - 1)),
            _ => None,
        }
    }

    /// All cells, row by row from the top left.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The cell at these offsets (0 to 8) from the top and from the left.
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self::from_index(9 * row + column)
    }

    /// A table with an entry for each cell.
    pub(crate) fn table<T>(mut entry: impl FnMut(Self) -> T) -> [T; 81] {
        std::array::from_fn(|index| entry(Self::from_index(index)))
    }

    /// The place in a table of cells, 0 to 80.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// In moves of one cell up, down or sideways.
    pub(crate) const fn distance(self, other: Self) -> usize {
        ((self.0 / 9).abs_diff(other.0 / 9) + (self.0 % 9).abs_diff(other.0 % 9)) as usize
    }

    /// How many rows down and columns across the other lies.
    pub(crate) const fn step_to(self, other: Self) -> (isize, isize) {
        let (from, to) = (self.0 as isize, other.0 as isize);
        (to / 9 - from / 9, to % 9 - from % 9)
    }

    /// One king's move nearer to the other.
    pub(crate) const fn towards(self, other: Self) -> Self {
        let (down, across) = self.step_to(other);
        Self((self.0 as isize + 9 * down.signum() + across.signum()) as u8)
    }

    /// Whether they share an edge or a corner.
    pub(crate) fn touches(self, other: Self) -> bool {
        self != other && self.towards(other) == other
    }

    /// `r4c7`, with no allocation.
    pub(crate) fn name(self) -> &'static str {
        NAMES[self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cell = match *text.as_bytes() {
            [b'r' | b'R', row, b'c' | b'C', column] => {
                Self::new(row.wrapping_sub(b'0'), column.wrapping_sub(b'0'))
            }
            _ => None,
        };
        cell.ok_or_else(|| ParseError::new(text, Expected::Cell))
    }
}

#[cfg(test)]
mod tests {
    use crate::board::{Cell, House, Rules};

    #[test]
    fn every_cell_has_twenty_peers_and_a_name_that_reads_back() {
        for cell in Cell::all() {
            assert_eq!(cell.peers(Rules::classic()).len(), 20);
            assert_eq!(cell.name().parse(), Ok(cell));
        }
    }

    #[test]
    fn a_cell_knows_its_houses() {
        let cell: Cell = "r4c7".parse().unwrap();
        assert_eq!(
            Vec::from_iter(cell.houses(Rules::classic()).iter().map(House::id)),
            ["r4", "c7", "b6"]
        );
    }

    #[test]
    fn other_text_is_no_cell() {
        for text in ["", "r0c1", "r1c10", "c1r1", "réc"] {
            assert!(text.parse::<Cell>().is_err(), "{text}");
        }
    }
}
