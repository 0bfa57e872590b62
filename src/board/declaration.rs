//! The rules of a puzzle as it states them, which may be unfinished or at fault.

use super::{Cell, CellSet, Digit, DigitSet, HouseKind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Declaration {
    pub size: Size,
    /// The boxes or the pieces, in the order of their numbers.
    pub regions: Vec<CellSet>,
    pub extra: Vec<CellSet>,
    pub cages: Vec<Cage>,
}

/// How many cells a house has: 4 to 9. A smaller board is the top left of the full one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

/// Cells with no digit twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    pub(crate) cells: CellSet,
    pub(crate) sum: Option<u8>,
}

/// What a puzzle can add to the classic rules, or change in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    Diagonal,
    Windoku,
    ShadedAreas,
    Jigsaw,
    Killer,
}

/// Why a declaration is not a set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleFault {
    Size(usize),
    NoRegions(Size),
    RegionCount(usize, Size),
    RegionSize { at: Cell, cells: usize, size: Size },
    Uncovered(Cell),
    ExtraSize(usize, Size),
    TooManyExtra,
    Outside(Cell, Size),
    Overlap(Cell),
    EmptyCage,
    CageSize(Cell, usize),
}

impl Size {
    pub const FULL: Self = Self(9);
    pub const ALL: [Self; 6] = [Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];

    pub fn new(size: usize) -> Result<Self, RuleFault> {
        let known = Self::ALL.into_iter().find(|it| it.get() == size);
        known.ok_or(RuleFault::Size(size))
    }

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

impl Cage {
    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.cells.iter()
    }

    /// What its digits add up to, if the puzzle says.
    pub fn sum(self) -> Option<u8> {
        self.sum
    }

    /// Its first cell, where its sum is written and by which it is named.
    pub fn corner(self) -> Cell {
        self.cells.first().unwrap_or(Cell::from_index(0))
    }
}

impl Rule {
    /// The word on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::ShadedAreas => "shaded-areas",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
        }
    }
}

impl Declaration {
    /// The rows and columns of a windoku's two runs of windows, and those that are left.
    const WINDOW_LINES: [[usize; 3]; 3] = [[1, 2, 3], [5, 6, 7], [0, 4, 8]];

    /// The usual boxes, and nothing more.
    pub fn plain(size: Size) -> Self {
        Self {
            size,
            regions: size.boxes(),
            extra: Vec::new(),
            cages: Vec::new(),
        }
    }

    pub fn windows() -> [CellSet; 4] {
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(Self::window)
    }

    pub(super) fn hidden_windows() -> [CellSet; 5] {
        [(0, 2), (1, 2), (2, 0), (2, 1), (2, 2)].map(Self::window)
    }

    fn window((rows, columns): (usize, usize)) -> CellSet {
        CellSet::rectangle(Self::WINDOW_LINES[rows], Self::WINDOW_LINES[columns])
    }

    /// Takes the regions from a label for each cell, row by row, numbered as they first appear.
    pub fn set_regions<Label: PartialEq>(&mut self, labels: impl IntoIterator<Item = Label>) {
        let mut regions: Vec<(Label, CellSet)> = Vec::new();
        for (cell, label) in self.size.cells().iter().zip(labels) {
            match regions.iter_mut().find(|(known, _)| *known == label) {
                Some((_, cells)) => cells.insert(cell),
                None => regions.push((label, CellSet::of(cell))),
            }
        }
        self.regions = regions.into_iter().map(|(_, cells)| cells).collect();
    }

    /// Whether the regions are rectangles of one shape.
    pub fn has_boxes(&self) -> bool {
        let size = self.size.get();
        let mut heights = (2..size).filter(|&height| size.is_multiple_of(height));
        heights.any(|height| {
            let boxes = self.size.boxes_of_height(height);
            boxes.iter().all(|it| self.regions.contains(it))
        })
    }

    /// The kind of an extra house, and its place in that kind if it has a fixed one.
    pub fn kind_of(&self, extra: CellSet) -> (HouseKind, Option<usize>) {
        let among = |known: &[CellSet]| known.iter().position(|&it| it == extra);
        let window = among(&Self::windows()).filter(|_| self.size == Size::FULL);
        match (among(&self.size.diagonals()), window) {
            (Some(place), _) => (HouseKind::Diagonal, Some(place)),
            (_, Some(place)) => (HouseKind::Window, Some(place)),
            _ => (HouseKind::Extra, None),
        }
    }

    pub fn cage_at(&self, cell: Cell) -> Option<Cage> {
        self.cages
            .iter()
            .copied()
            .find(|cage| cage.cells.contains(cell))
    }

    pub fn rules(&self) -> impl Iterator<Item = Rule> + use<> {
        let has = |kind| self.extra.iter().any(|&it| self.kind_of(it).0 == kind);
        let rules = [
            (Rule::Diagonal, has(HouseKind::Diagonal)),
            (Rule::Windoku, has(HouseKind::Window)),
            (Rule::ShadedAreas, has(HouseKind::Extra)),
            (Rule::Jigsaw, !self.has_boxes()),
            (Rule::Killer, !self.cages.is_empty()),
        ];
        rules
            .into_iter()
            .filter_map(|(rule, holds)| holds.then_some(rule))
    }

    pub fn check(&self) -> Result<(), RuleFault> {
        let size = self.size;
        let cages = self.cages.iter().map(|cage| &cage.cells);
        let named: CellSet = self
            .regions
            .iter()
            .chain(&self.extra)
            .chain(cages)
            .copied()
            .collect();
        if let Some(cell) = (named - size.cells()).first() {
            return Err(RuleFault::Outside(cell, size));
        }
        self.check_regions()?;
        if let Some(house) = self.extra.iter().find(|it| it.len() != size.get()) {
            return Err(RuleFault::ExtraSize(house.len(), size));
        }
        let unnamed = self
            .extra
            .iter()
            .filter(|&&it| self.kind_of(it).1.is_none());
        if unnamed.count() > HouseKind::Extra.most() {
            return Err(RuleFault::TooManyExtra);
        }
        let mut caged = CellSet::EMPTY;
        for &Cage { cells, .. } in &self.cages {
            let corner = cells.first().ok_or(RuleFault::EmptyCage)?;
            if let Some(cell) = (caged & cells).first() {
                return Err(RuleFault::Overlap(cell));
            }
            if cells.len() > size.get() {
                return Err(RuleFault::CageSize(corner, cells.len()));
            }
            caged |= cells;
        }
        Ok(())
    }

    fn check_regions(&self) -> Result<(), RuleFault> {
        let size = self.size;
        if self.regions.is_empty() {
            return Err(RuleFault::NoRegions(size));
        }
        for region in &self.regions {
            if let Some(at) = region.first().filter(|_| region.len() != size.get()) {
                return Err(RuleFault::RegionSize {
                    at,
                    cells: region.len(),
                    size,
                });
            }
        }
        if let Some(cell) = (size.cells() - self.regions.iter().copied().collect()).first() {
            return Err(RuleFault::Uncovered(cell));
        }
        match self.regions.len() {
            count if count == size.get() => Ok(()),
            count => Err(RuleFault::RegionCount(count, size)),
        }
    }
}
