use crate::board::{Digit, Grid, House};

/// For each house and digit, the digit's places as a mask of the house's nine slots.
pub struct Slots([[u16; 9]; 27]);

impl Slots {
    pub fn of(grid: &Grid) -> Self {
        let mut slots = [[0; 9]; 27];
        for cell in grid.open_cells() {
            let places = cell
                .houses()
                .map(|house| (house.index(), 1 << house.slot_of(cell)));
            for digit in grid.candidates(cell) {
                for (house, slot) in places {
                    slots[house][digit.index()] |= slot;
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
