//! The houses that people add up together, each with the cages that cross its edge.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::{Cage, CellSet, Equation, Grid, House, HouseSet, Rules, Total};

/// Some houses, less the cages that every total of theirs subtracts.
pub struct Area {
    total: Total,
    equation: Equation,
    /// The cells of the houses.
    cells: CellSet,
    crossing: Vec<Addend>,
}

/// A sum that a total can subtract.
#[derive(Clone, Copy)]
pub struct Addend {
    /// A total of no houses, and of this alone.
    name: Total,
    pub equation: Equation,
}

impl Addend {
    pub fn of_cages(cages: &[Cage]) -> Vec<Self> {
        let addend = |cage: &Cage| Self::new(CellSet::of(cage.corner()), 0, cage.equation());
        cages.iter().filter_map(addend).collect()
    }

    /// Where two share a cell an area takes only the first, so the clues go from small to large.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let clues = rules.clues().iter().zip(0..u128::BITS);
        let addends =
            clues.filter_map(|(it, at)| Self::new(CellSet::EMPTY, 1 << at, it.equation()));
        let mut addends = Vec::from_iter(addends);
        addends.sort_by_key(|it| it.equation.cells().len());
        [Self::of_cages(rules.cages()), addends].concat()
    }

    fn new(cages: CellSet, clues: u128, equation: Option<Equation>) -> Option<Self> {
        let (houses, equation) = (HouseSet::EMPTY, equation?);
        let name = Total {
            houses,
            cages,
            clues,
        };
        Some(Self { name, equation })
    }

    fn join(&self, total: &mut Total) {
        total.cages |= self.name.cages;
        total.clues |= self.name.clues;
    }
}

impl Area {
    /// Those whose houses share no cell, the fewest first: any one, neighbouring rows, neighbouring
    /// columns, and up to four boxes that touch.
    pub fn plain(rules: &Rules, addends: &[Addend]) -> Vec<Self> {
        const MOST_BOXES: usize = 4;
        let size = rules.size().get();
        let mut all = Vec::from_iter((rules.houses() - HouseSet::HIDDEN).iter().map(HouseSet::of));
        all.extend((2..=size).flat_map(|count| runs(size, count)));
        let first_box = rules.boxes().first().map_or(0, House::index);
        let boxes = (0..1_u64 << size).map(|mask| HouseSet::from_bits(mask << first_box));
        let are_few = |it: &HouseSet| (2..=MOST_BOXES).contains(&it.len());
        all.extend(boxes.filter(|it| are_few(it) && it.cells(rules).is_connected()));
        Self::each_of(all, rules, addends)
    }

    /// Those where a house, or two neighbouring lines, cross another such.
    pub fn overlapping(rules: &Rules, addends: &[Addend]) -> Vec<Self> {
        let single = (rules.houses() - HouseSet::HIDDEN).iter().map(HouseSet::of);
        let parts = Vec::from_iter(single.chain(runs(rules.size().get(), 2)));
        let mut all = Vec::new();
        for (place, &one) in parts.iter().enumerate() {
            let crosses = |other: &&HouseSet| {
                !one.intersects(**other) && one.cells(rules).intersects(other.cells(rules))
            };
            all.extend(parts[..place].iter().filter(crosses).map(|&it| it | one));
        }
        Self::each_of(all, rules, addends)
    }

    fn each_of(mut all: Vec<HouseSet>, rules: &Rules, addends: &[Addend]) -> Vec<Self> {
        all.sort_by_key(|houses| houses.len());
        let areas = all
            .into_iter()
            .filter_map(|it| Self::new(it, rules, addends));
        areas.collect()
    }

    fn new(houses: HouseSet, rules: &Rules, addends: &[Addend]) -> Option<Self> {
        let mut total = Total {
            houses,
            cages: CellSet::EMPTY,
            clues: 0,
        };
        let (cells, twice) = (houses.cells(rules), total.counted_twice(rules)?);
        let (mut caged, mut crossing) = (Equation::NOTHING, Vec::new());
        let mut taken = CellSet::EMPTY;
        for addend @ &Addend { equation, .. } in addends {
            let is_usable =
                !equation.minus.intersects(cells) && !equation.cells().intersects(taken);
            if !is_usable || !equation.plus.intersects(cells) {
                continue;
            }
            taken |= equation.cells();
            // A cell can be left over only once, so the cage of one that counts twice must go.
            if equation.cells().is_subset(cells) || equation.plus.intersects(twice) {
                addend.join(&mut total);
                (caged.plus, caged.minus) =
                    (caged.plus | equation.plus, caged.minus | equation.minus);
                caged.amount += equation.amount;
            } else {
                crossing.push(*addend);
            }
        }
        Some(Self {
            equation: total.less(caged, rules)?,
            total,
            cells,
            crossing,
        })
    }

    /// A cage that crosses the edge leaves its inner cells if it is passed over, and its outer ones
    /// if it is subtracted. Visits each choice that leaves at most `most` of the open cells.
    pub fn each_total(&self, open: CellSet, most: usize, visit: &mut impl FnMut(Total, Equation)) {
        let crossing_cells: CellSet = self.crossing.iter().map(|it| it.equation.plus).collect();
        let mut fewest = ((self.equation.cells() - crossing_cells) & open).len();
        let mut start = (self.total, self.equation);
        let mut choices = SmallVec::<[_; 16]>::new();
        for cage in &self.crossing {
            let cells = cage.equation.cells() & open;
            let (inner, outer) = ((cells & self.cells).len(), (cells - self.cells).len());
            fewest += inner.min(outer);
            if fewest > most {
                return;
            } else if inner > 0 && outer > 0 {
                choices.push(Choice { cage, inner, outer });
            } else if inner > 0 {
                start = self.subtracting(start, cage);
            }
        }
        if let Some(spare) = most.checked_sub(fewest) {
            self.choose(start, &choices, spare, visit);
        }
    }

    /// `spare` is how many cells may be left beyond the fewest that each choice can leave.
    fn choose(
        &self,
        so_far: (Total, Equation),
        choices: &[Choice],
        spare: usize,
        visit: &mut impl FnMut(Total, Equation),
    ) {
        let Some((&Choice { cage, inner, outer }, rest)) = choices.split_last() else {
            if so_far.0.addends() > 0 {
                visit(so_far.0, so_far.1);
            }
            return;
        };
        if let Some(spare) = spare.checked_sub(inner.saturating_sub(outer)) {
            self.choose(so_far, rest, spare, visit);
        }
        if let Some(spare) = spare.checked_sub(outer.saturating_sub(inner)) {
            self.choose(self.subtracting(so_far, cage), rest, spare, visit);
        }
    }

    fn subtracting(
        &self,
        (mut total, equation): (Total, Equation),
        addend: &Addend,
    ) -> (Total, Equation) {
        let cage = addend.equation;
        addend.join(&mut total);
        let equation = Equation {
            plus: (equation.plus - cage.plus) | cage.minus,
            minus: equation.minus | (cage.plus - self.cells),
            amount: equation.amount - cage.amount,
        };
        (total, equation)
    }
}

impl Total {
    /// The totals of any cages that leave this many open cells, each with its open part. Of those
    /// that say the same, the one with the fewest houses stands for all, and a cage for any that
    /// only repeat it.
    pub(crate) fn all(
        grid: &Grid,
        cages: &[Cage],
        wanted: RangeInclusive<usize>,
    ) -> Vec<(Self, Equation)> {
        let stated = cages.iter().filter_map(|cage| cage.equation());
        let mut known: HashSet<_> = stated.map(|it| it.open_part(grid)).collect();
        let mut totals = Vec::new();
        for area in Area::plain(grid.rules(), &Addend::of_cages(cages)) {
            area.each_total(grid.open_cells(), *wanted.end(), &mut |total, equation| {
                let open = equation.open_part(grid);
                if wanted.contains(&open.cells().len()) && known.insert(open) {
                    totals.push((total, open));
                }
            });
        }
        totals
    }
}

/// A cage with this many open cells on each side of an area's edge.
struct Choice<'a> {
    cage: &'a Addend,
    inner: usize,
    outer: usize,
}

/// Each run of so many neighbouring rows, and then of columns.
fn runs(size: usize, count: usize) -> impl Iterator<Item = HouseSet> {
    let firsts = [House::row(0), House::column(0)].map(House::index);
    let starts = firsts
        .into_iter()
        .flat_map(move |it| it..=it + size - count);
    starts.map(move |start| HouseSet::from_bits(((1_u64 << count) - 1) << start))
}
