//! Almost locked sets: cells of one house with one digit more than there are cells.

mod blossom;
mod index;
mod sue_de_coq;
mod xz;

pub use blossom::death_blossom;
pub use sue_de_coq::sue_de_coq;
pub use xz::{als_xz, with_every_result, wxyz_wing};

use super::combinations::members;
use crate::board::{CandidateSet, CellSet, Digit, DigitSet, Grid};
use crate::step::{Basis, Link, Node};

pub struct Als {
    pub cells: CellSet,
    pub size: usize,
    pub digits: DigitSet,
    /// For each digit, its candidates outside the set that see all of its places inside.
    pub seen: CandidateSet,
}

impl Als {
    /// Every almost locked set, smallest first.
    pub fn all(grid: &Grid) -> Vec<Self> {
        let rules = grid.rules();
        let single_cell = |cell| (1, CellSet::of(cell), grid.candidates(cell));
        let mut shapes: Vec<_> = grid.two_candidate_cells().iter().map(single_cell).collect();
        let mut unions = [DigitSet::EMPTY; 512];
        for house in grid.houses() {
            let open: smallvec::SmallVec<[_; 9]> =
                (house.cells(rules) & grid.open_cells()).iter().collect();
            for choice in 1..1_u16 << open.len() {
                let lowest = open[choice.trailing_zeros() as usize];
                let digits = unions[usize::from(choice & (choice - 1))] | grid.candidates(lowest);
                unions[usize::from(choice)] = digits;
                let size = members(choice);
                if members(digits.bits()) == size + 1 && size > 1 {
                    let chosen = (0..open.len()).filter(|index| choice >> index & 1 == 1);
                    let cells: CellSet = chosen.map(|index| open[index]).collect();
                    // One that lies in a line and a box is listed for the box.
                    if house.is_box() || !cells.is_subset(lowest.region(rules).cells(rules)) {
                        shapes.push((size, cells, digits));
                    }
                }
            }
        }
        shapes.sort_by_key(|&(size, ..)| size);
        shapes
            .into_iter()
            .map(|(size, cells, digits)| Self::new(grid, size, cells, digits))
            .collect()
    }

    /// This set with one more cell from outside its house, wherever that adds just one digit and
    /// each of the others can still be used only once.
    pub fn bent(&self, grid: &Grid) -> impl Iterator<Item = Self> {
        let rules = grid.rules();
        let house = self.cells.common_houses(rules).cells(rules);
        (self.seen.cells() - house).iter().filter_map(move |cell| {
            let candidates = grid.candidates(cell);
            let shared = candidates & self.digits;
            let is_bound = |digit| self.seen[digit].contains(cell);
            // With two candidates, the cell would be a link of its own.
            let adds_one = shared.len() > 1 && candidates.len() == shared.len() + 1;
            let (cells, digits) = (self.cells.with(cell), self.digits | candidates);
            (adds_one && shared.iter().all(is_bound))
                .then(|| Self::new(grid, self.size + 1, cells, digits))
        })
    }

    fn new(grid: &Grid, size: usize, cells: CellSet, digits: DigitSet) -> Self {
        let mut seen = CandidateSet::EMPTY;
        for digit in digits {
            seen[digit] =
                (cells & grid.places(digit)).common_peers(grid.rules()) & grid.places(digit);
        }
        Self {
            cells,
            size,
            digits,
            seen,
        }
    }

    pub fn node(&self, grid: &Grid, digit: Digit) -> Node {
        Node::new(digit, self.cells & grid.places(digit))
    }

    /// Without `from`, the set is locked and holds `to`.
    pub fn link(&self, grid: &Grid, from: Digit, to: Digit) -> Link {
        Link {
            from: self.node(grid, from),
            to: self.node(grid, to),
            basis: Basis::of_set(self.cells),
        }
    }
}
