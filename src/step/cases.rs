//! How many cases it takes to prove a step with no insight into its clues.
//!
//! A step's record promises that any program can prove it by trying cases. Such a program does not
//! see that a long renban needs a 2, or that five cells of a box make at least 15, so a few steps
//! that are short to tell would take it millions. Those are not offered.

use super::{Premise, Step};
use crate::board::{
    Candidate, Cell, CellSet, Choices, DigitSet, Grid, Group, Relation, Rules, Sum, Test,
};

const MOST_CASES: usize = 12_000;

/// Cells with their weights, and what they make.
type Linear = (Vec<(Cell, i32)>, i32);

struct Cases<'a> {
    rules: &'a Rules,
    /// Cells of which one takes one of the digits.
    needs: Vec<(CellSet, DigitSet)>,
    relations: Vec<&'a Relation>,
    cages: Vec<Sum>,
    /// These are narrowed as if their digits could all repeat.
    loose: Vec<Linear>,
    left: usize,
}

impl Step {
    /// Whether trying cases proves it soon enough. Only a step that cites a clue is in doubt.
    pub fn is_quick_to_prove(&self, grid: &Grid) -> bool {
        let (rules, mut parts) = (grid.rules(), self.premises.iter().filter_map(Premise::part));
        let is_plain =
            |it: &Relation| matches!(it.test, Test::Pair(_) | Test::Rising(_) | Test::Parity(_));
        if parts
            .next()
            .is_none_or(|it| self.premises.len() == 1 && it.relations(rules).all(is_plain))
        {
            return true;
        }
        let (mut cases, start) = (
            Cases::new(&self.premises, grid),
            grid.choices(rules.cells()),
        );
        let without = |it: &Candidate| {
            let mut choices = start;
            choices.0[it.cell.index()].remove(it.digit);
            (choices, CellSet::EMPTY)
        };
        let with = |it: &Candidate| (taking(start, *it, rules), CellSet::of(it.cell));
        let mut denials = self
            .placements
            .iter()
            .map(without)
            .chain(self.eliminations.iter().map(with));
        denials.all(|(choices, taken)| {
            cases.left = MOST_CASES;
            cases.refute(choices, taken)
        })
    }
}

impl<'a> Cases<'a> {
    fn new(premises: &[Premise], grid: &'a Grid) -> Self {
        let (rules, mut bound) = (grid.rules(), CellSet::EMPTY);
        let (mut needs, mut relations, mut cages, mut loose) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let signed = |cells: CellSet, weight: i32| cells.iter().map(move |it| (it, weight));
        for premise in premises {
            match premise {
                &Premise::Cell(cell) => needs.push((CellSet::of(cell), DigitSet::ALL)),
                &Premise::House(house, digit) => {
                    needs.push((house.cells(rules), DigitSet::of(digit)))
                }
                Premise::Constraint(part) => relations.extend(part.widened(rules).relations(rules)),
                _ => match premise.sum(grid) {
                    Some(sum) if sum.is_distinct => cages.push(sum),
                    Some(Sum { equation: it, .. }) => loose.push((
                        signed(it.plus, 1).chain(signed(it.minus, -1)).collect(),
                        it.amount,
                    )),
                    None => {}
                },
            }
            bound |= premise
                .part()
                .map_or(premise.ruled_cells(rules), |it| it.widened(rules).cells);
        }
        relations.retain(|relation| {
            match &relation.test {
                Test::WeightedSum(sum) if sum.terms.len() > 1 => {
                    let terms = sum.terms.iter().flat_map(|it| signed(it.1.0, it.0));
                    loose.push((terms.collect(), sum.amount));
                }
                Test::RegionSum(line) => {
                    for (place, run) in line.0.iter().enumerate() {
                        let equal = |other: &Group| {
                            (signed(run.0, 1).chain(signed(other.0, -1)).collect(), 0)
                        };
                        loose.extend(line.0[..place].iter().map(equal));
                    }
                }
                Test::Whisper(_) => {}
                _ => return true,
            }
            false
        });
        needs.extend(bound.iter().map(|it| (CellSet::of(it), DigitSet::ALL)));
        Self {
            rules,
            needs,
            relations,
            cages,
            loose,
            left: 0,
        }
    }

    /// Whether every case fails before the count runs out. The need with the fewest options is split.
    fn refute(&mut self, choices: Choices, taken: CellSet) -> bool {
        let Some(left) = self.left.checked_sub(1) else {
            return false;
        };
        self.left = left;
        let Some(mut choices) = self.narrowed(choices) else {
            return true;
        };
        let unmet = self
            .needs
            .iter()
            .filter(|it| choices.places(it.1, it.0 & taken).is_empty());
        let count = |it: &&(CellSet, DigitSet)| {
            it.0.iter()
                .map(|cell| (choices[cell] & it.1).len())
                .sum::<usize>()
        };
        let Some(&(cells, digits)) = unmet.min_by_key(count) else {
            return false;
        };
        let options = Vec::from_iter(cells.iter().flat_map(|it| (choices[it] & digits).at(it)));
        options.into_iter().all(|option| {
            let fails = self.refute(taking(choices, option, self.rules), taken.with(option.cell));
            choices.0[option.cell.index()].remove(option.digit);
            fails
        })
    }

    fn narrowed(&self, mut choices: Choices) -> Option<Choices> {
        loop {
            let before = choices;
            self.relations
                .iter()
                .try_for_each(|it| it.narrow(&mut choices))?;
            for sum in &self.cages {
                let mut each = sum.each(sum.fit(&sum.options(|it| choices[it]))?.options);
                each.try_for_each(|(cell, digits)| choices.keep(cell, digits))?;
            }
            self.loose
                .iter()
                .try_for_each(|it| narrow_loosely(it, &mut choices))?;
            if choices == before {
                return Some(choices);
            }
        }
    }
}

fn taking(mut choices: Choices, Candidate { cell, digit }: Candidate, rules: &Rules) -> Choices {
    for peer in cell.peers(rules) {
        choices.0[peer.index()].remove(digit);
    }
    choices.0[cell.index()] = DigitSet::of(digit);
    choices
}

/// Keeps the digits that leave the other cells an amount between their least and their most.
fn narrow_loosely((terms, amount): &Linear, choices: &mut Choices) -> Option<()> {
    let range = |choices: &Choices, (cell, weight): (Cell, i32)| {
        let (one, other) = (weight * choices.least(cell), weight * choices.most(cell));
        (one.min(other), one.max(other))
    };
    let ranges = terms.iter().map(|&it| range(choices, it));
    let (least, most) = ranges.fold((0, 0), |all, it| (all.0 + it.0, all.1 + it.1));
    terms.iter().try_for_each(|&(cell, weight)| {
        let own = range(choices, (cell, weight));
        let allowed = amount - (most - own.1)..=amount - (least - own.0);
        let fitting = choices[cell]
            .iter()
            .filter(|it| allowed.contains(&(weight * it.value())));
        choices.keep(cell, fitting.collect())
    })
}
