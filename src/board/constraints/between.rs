//! A between line: its digits lie strictly between those of its two circles.

use super::narrow::Narrow;
use crate::board::{Cell, CellSet, Choices, DigitSet, Group};

pub struct Between {
    pub ends: [Cell; 2],
    pub middle: CellSet,
    /// The most cells of the middle that all differ. The ends must leave room for them.
    pub crowd: CellSet,
}

/// One of the two ways round.
#[derive(Clone, Copy)]
pub struct Slope {
    pub low: Cell,
    pub high: Cell,
    /// The most that the low end can be, and the least for the high end.
    pub cap: i32,
    pub floor: i32,
}

impl Between {
    pub fn new(line: &[Cell], peers: &[CellSet; 81]) -> Self {
        let middle = line[1..line.len() - 1].iter().copied().collect();
        let groups = Group::split(middle, peers);
        Self {
            ends: [line[0], line[line.len() - 1]],
            middle,
            crowd: groups.first().map_or(CellSet::EMPTY, |it| it.0),
        }
    }

    pub fn slopes(&self, choices: &Choices) -> [Slope; 2] {
        let ([one, other], gap) = (self.ends, self.crowd.len() as i32 + 1);
        [(one, other), (other, one)].map(|(low, high)| {
            let caps = self.middle.iter().map(|it| choices.most(it) - 1);
            let floors = self.middle.iter().map(|it| choices.least(it) + 1);
            Slope {
                low,
                high,
                cap: caps.fold(choices.most(high) - gap, i32::min),
                floor: floors.fold(choices.least(low) + gap, i32::max),
            }
        })
    }
}

impl Slope {
    pub fn is_open(&self, choices: &Choices) -> bool {
        choices.least(self.low) <= self.cap && choices.most(self.high) >= self.floor
    }

    /// What it allows a cell of the line, at an end or between them.
    pub fn allows(&self, cell: Cell, choices: &Choices) -> DigitSet {
        match cell {
            _ if cell == self.low => DigitSet::from_to(1, self.cap),
            _ if cell == self.high => DigitSet::from_to(self.floor, 9),
            _ => DigitSet::from_to(choices.least(self.low) + 1, choices.most(self.high) - 1),
        }
    }
}

impl Narrow for Between {
    fn narrow(&self, choices: &mut Choices) -> Option<()> {
        let (before, slopes) = (*choices, self.slopes(choices));
        let open = slopes.iter().filter(|it| it.is_open(&before));
        self.middle.iter().chain(self.ends).try_for_each(|cell| {
            let allowed = open.clone().map(|it| it.allows(cell, &before));
            choices.keep(cell, allowed.collect())
        })
    }
}
