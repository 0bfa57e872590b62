use std::{fmt, str::FromStr};

use super::{CellSet, House, HouseSet, ParseError};

/// One of the 81 cells, written `r1c1` (top left) to `r9c9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static HOUSES: [[House; 3]; 81] = {
    let mut houses = [[House::from_index(0); 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        houses[cell] = [
            House::row(row),
            House::column(column),
            House::block(row / 3 * 3 + column / 3),
        ];
        cell += 1;
    }
    houses
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = HOUSES[cell];
        let seen = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[cell] = CellSet::from_bits(seen & !(1 << cell));
        cell += 1;
    }
    peers
};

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

    /// The place in a table of cells, 0 to 80.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell's row.
    pub fn row(self) -> House {
        self.houses()[0]
    }

    /// The cell's column.
    pub fn column(self) -> House {
        self.houses()[1]
    }

    /// The cell's box (`box` is a keyword in Rust).
    pub fn block(self) -> House {
        self.houses()[2]
    }

    /// Row, column and box.
    pub(crate) fn houses(self) -> [House; 3] {
        HOUSES[self.index()]
    }

    pub(crate) fn house_set(self) -> HouseSet {
        self.houses().into_iter().collect()
    }

    /// The 20 other cells that share a house with this one.
    pub(crate) fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    pub(crate) fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }

    /// A house that holds both cells, a line before a box.
    pub(crate) fn house_with(self, other: Self) -> Option<House> {
        (self.house_set() & other.house_set()).first()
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
        cell.ok_or_else(|| ParseError::new(text, "a cell from r1c1 to r9c9"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_twenty_peers_and_a_name_that_reads_back() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert_eq!(cell.name().parse(), Ok(cell));
        }
    }

    #[test]
    fn a_cell_knows_its_houses() {
        let cell: Cell = "r4c7".parse().unwrap();
        assert_eq!(cell.houses().map(House::id), ["r4", "c7", "b6"]);
    }

    #[test]
    fn other_text_is_no_cell() {
        for text in ["", "r0c1", "r1c10", "c1r1", "réc"] {
            assert!(text.parse::<Cell>().is_err(), "{text}");
        }
    }
}
