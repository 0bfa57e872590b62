//! The large patterns of the hardest puzzles.

use super::{Deadly, Premise};
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet};

/// Two base cells whose digits must come again in two targets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exocet {
    pub base: CellSet,
    pub targets: [Cell; 2],
    /// The lines across the base's band: through each target, and through the rest of its box.
    pub cross_lines: HouseSet,
    /// Each base digit, and at most two houses that hold all its places in the cross lines outside the band.
    pub covers: Vec<(Digit, HouseSet)>,
    /// For each target, the two cells of the other's box of which one repeats its digit. Empty
    /// where the step does not use them.
    pub mirrors: [CellSet; 2],
}

/// Cells that need as many digits as some houses can give them: an SK loop, or a multi-sector locked set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sectors {
    pub cells: CellSet,
    /// Each house, with the digits that are counted in it.
    pub links: Vec<(House, DigitSet)>,
}

/// Three cells in each of four boxes that cannot all take one of three digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tridagon {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Exocet {
    /// What goes because the base and the targets take the same two digits.
    pub fn by_targets(&self, grid: &Grid) -> CandidateSet {
        let targets: CellSet = self.targets.into_iter().collect();
        let shared = grid.candidates_in(self.base) & grid.candidates_in(targets);
        CandidateSet::product(!shared, self.base | targets) & *grid.all_candidates()
    }

    /// What goes because one of the mirror's cells repeats the target's digit, which is one of `digits`.
    pub fn by_mirror(grid: &Grid, digits: DigitSet, target: Cell, mirror: CellSet) -> CandidateSet {
        let digits = digits & grid.candidates(target);
        let repeated = digits & (grid.candidates_in(mirror) | grid.digits_in(mirror));
        let holders: CellSet = repeated
            .iter()
            .map(|it| grid.places(it) | grid.placed(it))
            .collect();
        let only_holder = (holders & mirror).single().into_iter().collect();
        (CandidateSet::product(digits - repeated, CellSet::of(target))
            | CandidateSet::product(!repeated, only_holder))
            & *grid.all_candidates()
    }
}

impl Tridagon {
    /// The other candidates of its cells, of which one at least is true.
    pub fn guardians(self, grid: &Grid) -> CandidateSet {
        CandidateSet::product(!self.digits, self.cells) & *grid.all_candidates()
    }

    /// How a net cites the guardians. Its step lists the twelve cells instead, which prove that.
    pub fn citation(self) -> Premise {
        Premise::Deadly(Box::new(Deadly(
            self.cells.iter().map(|cell| (cell, self.digits)).collect(),
        )))
    }

    pub fn cited_by(premise: &Premise) -> Option<Self> {
        let Premise::Deadly(deadly) = premise else {
            return None;
        };
        Some(Self {
            cells: deadly.cells(),
            digits: deadly.pairs().first()?.1,
        })
    }

    /// Whether three cells of a box, one in each row and column, fall to the right if the box wraps round.
    pub fn falls(cells: CellSet) -> bool {
        let mut columns = cells.iter().map(|cell| cell.column().offset() % 3);
        columns.next().map(|it| (it + 1) % 3) == columns.next()
    }
}
