//! A sandwich: the sum of the digits between a line's 1 and its highest digit, which are the crusts.

use super::narrow::Narrow;
use crate::board::{Amounts, Cell, CellSet, Choices, Digit, DigitSet, Group, Size};

pub struct Sandwich {
    pub cells: CellSet,
    pub sum: i32,
    /// What the cells outside the crusts make.
    pub rest: i32,
    pub crusts: [Digit; 2],
    /// The other digits of the grid.
    pub fillings: DigitSet,
    /// Each place where arithmetic alone allows it to lie.
    pub stretches: Vec<Stretch>,
}

#[derive(Clone, Copy)]
pub struct Stretch {
    pub ends: [Cell; 2],
    pub inside: Group,
    pub outside: Group,
}

impl Sandwich {
    pub fn new(cells: CellSet, sum: i32, size: Size) -> Self {
        let crusts = [Digit::from_index(0), size.highest_digit()];
        let fillings = size.digits() - crusts.into_iter().collect();
        let (line, mut stretches) = (Vec::from_iter(cells), Vec::new());
        let lengths = (0..=fillings.len()).filter(|&it| !fillings.combinations(it, sum).is_empty());
        for run in lengths.flat_map(|length| line.windows(length + 2)) {
            let (ends, all) = ([run[0], run[run.len() - 1]], run.iter().copied().collect());
            stretches.push(Stretch {
                ends,
                inside: Group(all - CellSet::from_iter(ends)),
                outside: Group(cells - all),
            });
        }
        Self {
            cells,
            sum,
            rest: fillings.total() - sum,
            crusts,
            fillings,
            stretches,
        }
    }

    /// The choices with the crusts at these ends and nowhere else, if they can stand there.
    pub fn crusted(&self, stretch: &Stretch, choices: &Choices) -> Option<Choices> {
        let ([one, other], [low, high]) = (stretch.ends, self.crusts);
        let beside = |end: Cell| {
            let pairs = [(low, high), (high, low)].into_iter();
            let possible = pairs.filter(|it| choices[end].contains(it.0));
            possible.map(|it| it.1).collect::<DigitSet>()
        };
        choices[one].intersects(beside(other)).then_some(())?;
        let mut left = *choices;
        left.keep(one, beside(other))?;
        left.keep(other, beside(one))?;
        left.keep_in(stretch.inside.0 | stretch.outside.0, self.fillings)?;
        Some(left)
    }

    /// The same, with both sums made.
    pub fn filled(&self, stretch: &Stretch, choices: &Choices) -> Option<Choices> {
        let mut left = self.crusted(stretch, choices)?;
        for (group, sum) in [(stretch.inside, self.sum), (stretch.outside, self.rest)] {
            group.keep_totals(&mut left, Amounts::from_to(sum, sum))?;
        }
        Some(left)
    }
}

impl Narrow for Sandwich {
    fn narrow(&self, choices: &mut Choices) -> Option<()> {
        let mut used = [DigitSet::EMPTY; 9];
        for left in self
            .stretches
            .iter()
            .filter_map(|it| self.filled(it, choices))
        {
            for (digits, cell) in used.iter_mut().zip(self.cells) {
                *digits |= left[cell];
            }
        }
        let mut each = self.cells.iter().zip(used);
        each.try_for_each(|(cell, digits)| choices.keep(cell, digits))
    }
}
