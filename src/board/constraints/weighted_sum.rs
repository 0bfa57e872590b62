//! An arrow or a little killer. While it has many open cells, or if a cell counts several times, it is
//! narrowed only by the least and the most that its parts can make.

use std::collections::BTreeMap;

use super::clue::Clue;
use super::narrow::Narrow;
use crate::board::{Amounts, CellSet, Choices, Digit, DigitSet, Group, Sum};

pub struct WeightedSum {
    /// Each group's total is multiplied by its weight, which for a circle is negative.
    pub terms: Vec<(i32, Group)>,
    pub amount: i32,
    plain: Option<Box<Sum>>,
}

impl WeightedSum {
    pub fn new(clue: &Clue, amount: i32, peers: &[CellSet; 81]) -> Self {
        let mut by_weight = BTreeMap::<i32, CellSet>::new();
        for cell in clue.cell_set() {
            let places = clue.circle.iter().rev().zip([1, 10, 100]);
            let in_circle: i32 = places.filter(|it| *it.0 == cell).map(|it| it.1).sum();
            let on_line = clue.cells.iter().filter(|&&it| it == cell).count() as i32;
            let cells = by_weight.entry(on_line - in_circle).or_default();
            cells.insert(cell);
        }
        by_weight.remove(&0);
        let terms = by_weight.into_iter().flat_map(|(weight, cells)| {
            let groups = Group::split(cells, peers).into_iter();
            groups.map(move |group| (weight, group))
        });
        let terms = terms.collect();
        let plain = clue
            .equation()
            .and_then(|it| Sum::new(it, |cell| peers[cell.index()]));
        Self {
            terms,
            amount,
            plain: plain.map(Box::new),
        }
    }

    /// The same as a sum whose every way can be tried, if those are few enough.
    pub fn plain(&self, choices: &Choices) -> Option<&Sum> {
        const MOST_OPEN: usize = 5;
        let open = |sum: &Sum| {
            sum.cells()
                .iter()
                .filter(|&it| choices[it].len() > 1)
                .count()
        };
        self.plain
            .as_deref()
            .filter(|it| it.is_distinct || open(it) <= MOST_OPEN)
    }

    /// The least and the most that each term can add.
    pub fn ranges(&self, choices: &Choices) -> Option<Vec<(i32, i32)>> {
        let range = |&(weight, group): &(i32, Group)| {
            let (least, most) = group.totals(choices).range()?;
            let (one, other) = (weight * least, weight * most);
            Some((one.min(other), one.max(other)))
        };
        self.terms.iter().map(range).collect()
    }

    /// The totals that the ranges of the others leave for one term's group.
    pub fn left_for(&self, place: usize, ranges: &[(i32, i32)]) -> Amounts {
        let others = ranges[..place].iter().chain(&ranges[place + 1..]);
        let start = (self.amount, self.amount);
        let (least, most) = others.fold(start, |left, it| (left.0 - it.1, left.1 - it.0));
        let (weight, least, most) = match self.terms[place].0 {
            weight @ 1.. => (weight, least, most),
            weight => (-weight, -most, -least),
        };
        Amounts::from_to(-(-least).div_euclid(weight), most.div_euclid(weight))
    }
}

impl Narrow for WeightedSum {
    fn narrow(&self, choices: &mut Choices) -> Option<()> {
        if let Some(sum) = self.plain(choices) {
            let mut each = sum.each(sum.fit(&sum.options(|it| choices[it]))?.options);
            return each.try_for_each(|(cell, digits)| choices.keep(cell, digits));
        }
        let (ranges, mut terms) = (self.ranges(choices)?, self.terms.iter().enumerate());
        terms.try_for_each(|(place, it)| it.1.keep_totals(choices, self.left_for(place, &ranges)))
    }

    /// A sum that is near its least needs low digits, and one near its most high ones.
    fn required(&self, choices: &Choices) -> DigitSet {
        let Some(sum) = self.plain(choices) else {
            return DigitSet::EMPTY;
        };
        let (options, added) = (sum.options(|it| choices[it]), sum.equation.plus);
        let is_needed = |&digit: &Digit| {
            choices.places(DigitSet::of(digit), added).len() > 1
                && !sum.can_make(&options.map(|it| it.without(digit)))
        };
        let extremes = choices.among(added) - DigitSet::from_to(3, 7);
        extremes.iter().filter(is_needed).collect()
    }
}
