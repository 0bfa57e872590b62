//! The houses that a cell lies in, and the cells that it sees.

use super::{Cell, CellSet, House, HouseSet};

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

impl Cell {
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
}

impl CellSet {
    /// The cells that see every one of these. None of these is among them.
    pub(crate) fn common_peers(self) -> Self {
        self.iter()
            .fold(Self::ALL, |seen, cell| seen & cell.peers())
    }

    /// The houses that hold all of these cells.
    pub(crate) fn common_houses(self) -> HouseSet {
        let Some(cell) = self.first() else {
            return HouseSet::EMPTY;
        };
        let houses = cell.houses().into_iter();
        houses
            .filter(|house| self.is_subset(house.cells()))
            .collect()
    }

    /// The houses that hold any of these cells.
    pub(crate) fn houses(self) -> HouseSet {
        self.iter().map(Cell::house_set).collect()
    }
}
