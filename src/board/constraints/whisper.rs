//! What a German whisper says as a whole. Each two neighbours on it are a `Pair` as well.

use super::narrow::Narrow;
use crate::board::{Cell, CellSet, Choices, DigitSet};

pub struct Whisper {
    /// Every second cell, and the rest. One side is low and the other high.
    pub sides: [CellSet; 2],
    /// The cells whose two neighbours on the line see each other.
    pub flanked: CellSet,
    /// The digits with just one partner, which those cells cannot take.
    pub lonely: DigitSet,
}

impl Whisper {
    pub const LOW: DigitSet = DigitSet::from_bits(0b1111);
    pub const HIGH: DigitSet = DigitSet::from_bits(0b1111 << 5);

    pub fn new(line: &[Cell], digits: DigitSet, peers: &[CellSet; 81]) -> Self {
        let is_flanked = |run: &&[Cell]| peers[run[0].index()].contains(run[2]);
        let highest_low = digits.len() as i32 - 5;
        Self {
            sides: [0, 1].map(|first| line.iter().copied().skip(first).step_by(2).collect()),
            flanked: line.windows(3).filter(is_flanked).map(|it| it[1]).collect(),
            lonely: (DigitSet::from_to(highest_low, highest_low) | DigitSet::from_to(6, 6))
                & digits,
        }
    }
}

impl Narrow for Whisper {
    fn narrow(&self, choices: &mut Choices) -> Option<()> {
        let [one, other] = self.sides;
        choices.keep_in(one | other, Self::LOW | Self::HIGH)?;
        choices.keep_in(self.flanked, !self.lonely)?;
        let can_be = |low, high| {
            choices.places(Self::LOW, low) == low && choices.places(Self::HIGH, high) == high
        };
        let (low, high) = match (can_be(one, other), can_be(other, one)) {
            (true, true) => return Some(()),
            (true, false) => (one, other),
            (false, _) => (other, one),
        };
        choices.keep_in(low, Self::LOW)?;
        choices.keep_in(high, Self::HIGH)
    }
}
