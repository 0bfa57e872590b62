//! Seeded random numbers.
//!
//! This is SplitMix64, written out here because a seed must give the same puzzles whichever
//! versions of its dependencies the program was built with.

use std::hash::{BuildHasher, RandomState};

use crate::board::{Cell, CellSet};

/// A seed that differs from call to call.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

pub struct Random(u64);

impl Random {
    /// One of the many unrelated streams of a seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Self(Self(seed).next() ^ stream).next())
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }

    /// A number from 0 to `bound - 1`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers below `N`, in any order.
    pub fn order<const N: usize>(&mut self) -> [usize; N] {
        let mut order = std::array::from_fn(|number| number);
        self.shuffle(&mut order);
        order
    }

    pub fn cell_of(&mut self, cells: CellSet) -> Option<Cell> {
        cells.iter().nth(self.below(cells.len()))
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}
