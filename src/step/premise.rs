use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House};

/// A fact that a step rests on: a set of candidates of which at least one is true.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Premise {
    /// This cell takes one of its candidates.
    Cell(Cell),
    /// This digit goes in one of its places in this house.
    House(House, Digit),
    /// One of these cells takes a digit outside its pair.
    Deadly(Box<Deadly>),
}

impl Premise {
    /// The candidates that the premise speaks of, whether or not they are still possible.
    pub(crate) fn scope(&self) -> CandidateSet {
        match self {
            &Self::Cell(cell) => CandidateSet::product(DigitSet::ALL, CellSet::of(cell)),
            &Self::House(house, digit) => CandidateSet::of(digit, house.cells()),
            Self::Deadly(deadly) => deadly
                .0
                .iter()
                .fold(CandidateSet::EMPTY, |all, &(cell, pair)| {
                    all | CandidateSet::product(!pair, CellSet::of(cell))
                }),
        }
    }

    /// The candidates, or the placed digit, of which one is true on this grid.
    pub(crate) fn options(&self, grid: &Grid) -> CandidateSet {
        self.scope() & (*grid.all_candidates() | *grid.all_placed())
    }

    /// One premise for each of these cells.
    pub(crate) fn cells(cells: CellSet) -> impl Iterator<Item = Self> {
        cells.iter().map(Self::Cell)
    }
}

/// Cells with two digits each. If each took one of its two, they could all take the other instead,
/// and the puzzle would have two solutions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Deadly(pub(crate) Vec<(Cell, DigitSet)>);

impl Deadly {
    /// Each cell with its two digits.
    pub fn pairs(&self) -> &[(Cell, DigitSet)] {
        &self.0
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.0.iter().map(|&(cell, _)| cell).collect()
    }

    /// Whether the swap works: no cell is a given, and in every house each digit stands in the
    /// pattern twice or not at all.
    pub(crate) fn is_valid(&self, givens: CellSet) -> bool {
        let cells = self.cells();
        let pairs_up = |digit| {
            let holders = self.0.iter().filter(|(_, pair)| pair.contains(digit));
            let holders: CellSet = holders.map(|&(cell, _)| cell).collect();
            holders
                .houses()
                .iter()
                .all(|house| (holders & house.cells()).len() == 2)
        };
        cells.len() == self.0.len()
            && cells.len() >= 4
            && !cells.intersects(givens)
            && self.0.iter().all(|(_, pair)| pair.len() == 2)
            && Digit::all().all(pairs_up)
    }
}
