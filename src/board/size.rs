use super::{Cell, CellSet, Digit, DigitSet};

/// How many cells a house has: 4 to 9. A smaller board is the top left of the full one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    pub const FULL: Self = Self(9);
    pub const ALL: [Self; 6] = [Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];

    /// The cells of each row and of each column.
    pub fn lines(self) -> impl Iterator<Item = CellSet> {
        let side = self.get();
        (0..side).flat_map(move |at| {
            [
                CellSet::rectangle([at], 0..side),
                CellSet::rectangle(0..side, [at]),
            ]
        })
    }

    /// The size of a board with this many cells.
    pub fn of_cells(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.get().pow(2) == count)
    }

    pub const fn get(self) -> usize {
        self.0 as usize
    }

    pub fn cells(self) -> CellSet {
        CellSet::rectangle(0..self.get(), 0..self.get())
    }

    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.0) - 1)
    }

    pub const fn highest_digit(self) -> Digit {
        Digit::from_index(self.get() - 1)
    }

    /// What the digits of a house add up to.
    pub const fn house_sum(self) -> i32 {
        self.0 as i32 * (self.0 as i32 + 1) / 2
    }

    /// The usual boxes. Sizes 5 and 7 have none.
    pub fn boxes(self) -> Vec<CellSet> {
        match self.0 {
            9 => self.boxes_of_height(3),
            4 | 6 | 8 => self.boxes_of_height(2),
            _ => Vec::new(),
        }
    }

    /// Boxes with this many rows, which must divide the size.
    pub fn boxes_of_height(self, height: usize) -> Vec<CellSet> {
        let width = self.get() / height;
        let corner = |number: usize| (number / height * height, number % height * width);
        let corners = (0..self.get()).map(corner);
        let block = |(top, left)| CellSet::rectangle(top..top + height, left..left + width);
        corners.map(block).collect()
    }

    /// The cells from edge to edge that pass through this one, by steps down and across.
    pub fn line_through(self, cell: Cell, (down, across): (isize, isize)) -> Vec<Cell> {
        let along = |start: usize, by| start.checked_add_signed(by).filter(|&it| it < self.get());
        let at = |steps: isize| {
            let row = along(cell.row().offset(), down * steps)?;
            Some(Cell::at(
                row,
                along(cell.column().offset(), across * steps)?,
            ))
        };
        (-8..=8).filter_map(at).collect()
    }

    /// From the top left, and from the top right.
    pub fn diagonals(self) -> [CellSet; 2] {
        let (rows, last) = (0..self.get(), self.get() - 1);
        let falling = rows.clone().map(|row| Cell::at(row, row)).collect();
        [falling, rows.map(|row| Cell::at(row, last - row)).collect()]
    }
}

/// `6x6`.
impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}
