use std::{fmt, ops, str::FromStr};

use super::set::{bit_set, operator};
use super::{Cell, CellSet, ParseError};

/// A row, a column or a box. It displays as `row 3`, `column 5` or `box 9`; boxes run left to
/// right, then down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

/// The three shapes of a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let (row, block) = (0x1ff, 0b111 << 18 | 0b111 << 9 | 0b111);
    let column = ((1 << 81) - 1) / row;
    let mut n = 0;
    while n < 9 {
        cells[n] = CellSet::from_bits(row << (9 * n));
        cells[9 + n] = CellSet::from_bits(column << n);
        cells[18 + n] = CellSet::from_bits(block << (n / 3 * 27 + n % 3 * 3));
        n += 1;
    }
    cells
};

static MEMBERS: [[Cell; 9]; 27] = {
    let mut members = [[Cell::from_index(0); 9]; 27];
    let mut n = 0;
    while n < 81 {
        let (first, second) = (n / 9, n % 9);
        members[first][second] = Cell::at(first, second);
        members[9 + first][second] = Cell::at(second, first);
        members[18 + first][second] =
            Cell::at(first / 3 * 3 + second / 3, first % 3 * 3 + second % 3);
        n += 1;
    }
    members
};

const IDS: &str = "r1r2r3r4r5r6r7r8r9c1c2c3c4c5c6c7c8c9b1b2b3b4b5b6b7b8b9";

impl House {
    /// Rows, then columns, then boxes.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// The row at this offset (0 to 8) from the top.
    pub(crate) const fn row(offset: usize) -> Self {
        Self::from_index(offset)
    }

    /// The column at this offset (0 to 8) from the left.
    pub(crate) const fn column(offset: usize) -> Self {
        Self::from_index(9 + offset)
    }

    /// The box at this offset (0 to 8) from the top left.
    pub(crate) const fn block(offset: usize) -> Self {
        Self::from_index(18 + offset)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    /// The place in a table of houses, 0 to 26.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The place among houses of its kind, 0 to 8.
    pub(crate) const fn offset(self) -> usize {
        self.index() % 9
    }

    /// The number that people call it by, 1 to 9.
    pub const fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    pub(crate) const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    pub(crate) const fn is_box(self) -> bool {
        self.0 >= 18
    }

    pub(crate) const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// The cells in reading order. A cell's place in this list is its slot.
    pub(crate) const fn members(self) -> [Cell; 9] {
        MEMBERS[self.index()]
    }

    /// The slot, 0 to 8, of one of the house's cells.
    pub(crate) const fn slot_of(self, cell: Cell) -> usize {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        match self.kind() {
            HouseKind::Row => column,
            HouseKind::Column => row,
            HouseKind::Box => row % 3 * 3 + column % 3,
        }
    }

    /// The cells in a mask of slots.
    pub(crate) fn cells_at(self, mut slots: u16) -> CellSet {
        let mut cells = CellSet::EMPTY;
        while slots != 0 {
            cells.insert(MEMBERS[self.index()][slots.trailing_zeros() as usize]);
            slots &= slots - 1;
        }
        cells
    }

    /// Boxes, then rows, then columns: the order in which people look.
    pub(crate) fn boxes_first() -> impl Iterator<Item = Self> + Clone {
        (18..27).chain(0..18).map(Self)
    }

    /// `r3`, `c5` or `b9`.
    pub(crate) fn id(self) -> &'static str {
        &IDS[self.index() * 2..][..2]
    }
}

bit_set!(
    /// A set of houses.
    HouseSet, Houses, House, u32, 27
);

impl HouseSet {
    pub(crate) const ROWS: Self = Self(0x1ff);
    pub(crate) const COLUMNS: Self = Self(0x1ff << 9);
    pub(crate) const LINES: Self = Self(Self::ROWS.0 | Self::COLUMNS.0);
    pub(crate) const BOXES: Self = Self(0x1ff << 18);

    pub(crate) fn cells(self) -> CellSet {
        self.iter().map(House::cells).collect()
    }
}

impl HouseKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }

    pub const fn plural(self) -> &'static str {
        match self {
            Self::Row => "rows",
            Self::Column => "columns",
            Self::Box => "boxes",
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.kind().name(), self.number())
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for House {
    type Err = ParseError;

    /// Reads `r3`, `c5` or `b9`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let house = Self::all().find(|house| house.id().eq_ignore_ascii_case(text));
        house.ok_or_else(|| ParseError::new(text, "a house such as r3, c5 or b9"))
    }
}
