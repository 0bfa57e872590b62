use crate::board::{Digit, Grid, House};

/// For each house and digit, the digit's places as a mask of the house's nine slots.
pub struct Slots([[u16; 9]; House::COUNT]);

impl Slots {
    pub fn of(grid: &Grid) -> Self {
        let (rules, mut slots) = (grid.rules(), [[0; 9]; House::COUNT]);
        for house in rules.houses() {
            for (slot, &cell) in house.members(rules).iter().enumerate() {
                for digit in grid.candidates(cell) {
                    slots[house.index()][digit.index()] |= 1 << slot;
                }
            }
        }
        Self(slots)
    }

    /// The masks of the digits 1 to 9.
    pub fn in_house(&self, house: House) -> &[u16; 9] {
        &self.0[house.index()]
    }

    pub fn of_digit(&self, house: House, digit: Digit) -> u16 {
        self.0[house.index()][digit.index()]
    }
}
