use super::{Cell, ClueKind, Size};

/// Why a declaration is not a set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleFault {
    Size(usize),
    NoRegions(Size),
    RegionCount(usize, Size),
    RegionSize {
        at: Cell,
        cells: usize,
        size: Size,
    },
    Uncovered(Cell),
    ExtraSize(usize, Size),
    TooManyExtra,
    Outside(Cell, Size),
    Overlap(Cell),
    EmptyCage,
    CageSize(Cell, usize),
    /// The clue that starts in this cell lacks what its kind needs.
    Clue(ClueKind, Option<Cell>),
    TooManyClues(usize),
}

impl Size {
    pub fn new(size: usize) -> Result<Self, RuleFault> {
        let known = Self::ALL.into_iter().find(|it| it.get() == size);
        known.ok_or(RuleFault::Size(size))
    }
}
