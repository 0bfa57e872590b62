//! Arguments from the puzzle having only one solution.

mod avoidable;
mod bug;
mod ring;

pub use avoidable::avoidable_rectangle;
pub use bug::bug_plus_one;
pub use ring::Ring;

use super::{Context, Found};
use crate::board::{CandidateSet, CellSet, Digit, DigitSet, Grid, House, HouseSet};
use crate::step::{Deadly, Escape, Pattern, Premise, Step, Technique, Uniqueness};

/// Unique rectangles of one type, or hidden rectangles.
pub fn rectangle(context: &Context, technique: Technique, found: &mut Found) {
    let grid = context.grid;
    for ring in context.rectangles() {
        let side_by_side = ring.roof.pair().is_some_and(|[one, other]| one.sees(other));
        let mut offer = |step| found.add(step);
        match technique {
            Technique::UniqueRectangle1 => ring.one_cell(grid, technique, &mut offer),
            Technique::UniqueRectangle2 if side_by_side => {
                ring.one_digit(grid, technique, &mut offer)
            }
            Technique::UniqueRectangle3 => ring.subset(grid, technique, &mut offer),
            Technique::UniqueRectangle4 => ring.confined_to_roof(grid, technique, &mut offer),
            Technique::UniqueRectangle5 if !side_by_side => {
                ring.one_digit(grid, technique, &mut offer)
            }
            Technique::UniqueRectangle6 if !side_by_side => {
                ring.confined_to_x_wing(grid, &mut offer)
            }
            Technique::HiddenRectangle => ring.confined_at_corner(grid, &mut offer),
            _ => {}
        }
    }
}

/// The arguments of rectangle types 1 to 4, on six or more cells.
pub fn unique_loop(context: &Context, found: &mut Found) {
    let (grid, technique) = (context.grid, Technique::UniqueLoop);
    for ring in context
        .unique_givens
        .map_or(Vec::new(), |_| Ring::loops(grid))
    {
        let mut offer = |step: Step| {
            let difficulty = step.difficulty.raised(ring.cells.len(), &[6, 8, 8, 8]);
            found.add(step.rated(difficulty));
        };
        ring.one_cell(grid, technique, &mut offer);
        ring.one_digit(grid, technique, &mut offer);
        ring.subset(grid, technique, &mut offer);
        ring.confined_to_roof(grid, technique, &mut offer);
    }
}

impl Ring {
    fn extras(&self, grid: &Grid) -> DigitSet {
        grid.candidates_in(self.roof) - self.digits
    }

    fn one_cell(&self, grid: &Grid, technique: Technique, offer: &mut impl FnMut(Step)) {
        if let Some(cell) = self.roof.single() {
            let false_ones = CandidateSet::product(self.digits, self.roof);
            self.step(grid, technique, Escape::OneCell(cell), false_ones)
                .into_iter()
                .for_each(offer);
        }
    }

    fn one_digit(&self, grid: &Grid, technique: Technique, offer: &mut impl FnMut(Step)) {
        if let Some(digit) = self.extras(grid).single().filter(|_| self.roof.len() > 1) {
            let false_ones = CandidateSet::of(digit, self.roof.common_peers());
            self.step(grid, technique, Escape::OneDigit(digit), false_ones)
                .into_iter()
                .for_each(offer);
        }
    }

    /// The houses that hold the roof, if that is two cells.
    fn roof_houses(&self) -> HouseSet {
        self.roof
            .pair()
            .map_or(HouseSet::EMPTY, |_| self.roof.common_houses())
    }

    fn subset(&self, grid: &Grid, technique: Technique, offer: &mut impl FnMut(Step)) {
        let extras = self.extras(grid);
        for house in self.roof_houses().iter().filter(|_| extras.len() > 1) {
            let others = (house.cells() & grid.open_cells()) - self.roof;
            each_completion(
                grid,
                CellSet::EMPTY,
                extras,
                others,
                &mut |partners, digits| {
                    let false_ones =
                        CandidateSet::product(digits, (partners | self.roof).common_peers());
                    if let Some(step) = self.step(
                        grid,
                        technique,
                        Escape::Subset { partners, digits },
                        false_ones,
                    ) {
                        let difficulty = step.difficulty.raised(partners.len(), &[1, 2, 3]);
                        offer(step.rated(difficulty));
                    }
                },
            );
        }
    }

    fn confined_to_roof(&self, grid: &Grid, technique: Technique, offer: &mut impl FnMut(Step)) {
        for house in self.roof_houses() {
            self.confined(
                grid,
                technique,
                HouseSet::of(house),
                self.roof,
                |digit| self.digits.without(digit),
                offer,
            );
        }
    }

    fn confined_to_x_wing(&self, grid: &Grid, offer: &mut impl FnMut(Step)) {
        for lines in [HouseSet::ROWS, HouseSet::COLUMNS]
            .into_iter()
            .filter(|_| self.roof.len() == 2)
        {
            let houses = self.cells.houses() & lines;
            self.confined(
                grid,
                Technique::UniqueRectangle6,
                houses,
                self.roof,
                DigitSet::of,
                offer,
            );
        }
    }

    fn confined_at_corner(&self, grid: &Grid, offer: &mut impl FnMut(Step)) {
        for corner in self.cells.iter().filter(|_| self.roof.len() > 1) {
            let lines = corner.house_set() & HouseSet::LINES;
            if !(self.cells - lines.cells()).intersects(self.roof) {
                let other = |digit| self.digits.without(digit);
                self.confined(
                    grid,
                    Technique::HiddenRectangle,
                    lines,
                    CellSet::of(corner),
                    other,
                    offer,
                );
            }
        }
    }

    /// If a digit of the pair fits only in the ring in each of `houses`, `cells` lose `lost(digit)`.
    fn confined(
        &self,
        grid: &Grid,
        technique: Technique,
        houses: HouseSet,
        cells: CellSet,
        lost: impl Fn(Digit) -> DigitSet,
        offer: &mut impl FnMut(Step),
    ) {
        for digit in self.digits {
            let fits_only_here =
                |house: House| grid.places_in(house, digit) == self.cells & house.cells();
            if houses.iter().all(fits_only_here) {
                let false_ones = CandidateSet::product(lost(digit), cells);
                self.step(
                    grid,
                    technique,
                    Escape::Confined { digit, houses },
                    false_ones,
                )
                .into_iter()
                .for_each(&mut *offer);
            }
        }
    }

    fn step(
        &self,
        grid: &Grid,
        technique: Technique,
        escape: Escape,
        false_ones: CandidateSet,
    ) -> Option<Step> {
        let eliminations = false_ones & *grid.all_candidates();
        if eliminations.is_empty() {
            return None;
        }
        let Self { cells, digits, .. } = *self;
        let deadly = Deadly(cells.iter().map(|cell| (cell, digits)).collect());
        let mut premises = vec![Premise::Deadly(Box::new(deadly))];
        match escape {
            Escape::OneCell(_) | Escape::OneDigit(_) => {}
            Escape::Subset { partners, .. } => premises.extend(Premise::cells(partners)),
            Escape::Confined { digit, houses } => {
                premises.extend(houses.iter().map(|house| Premise::House(house, digit)))
            }
        }
        let pattern = Pattern::Uniqueness(Uniqueness {
            cells,
            digits,
            escape,
        });
        Some(Step::removing(technique, &eliminations, premises, pattern))
    }
}

/// Visits each set of partners that, with one more cell holding `digits`, is a naked subset.
fn each_completion(
    grid: &Grid,
    partners: CellSet,
    digits: DigitSet,
    choices: CellSet,
    visit: &mut impl FnMut(CellSet, DigitSet),
) {
    const MOST_DIGITS: usize = 5;
    for cell in choices {
        let (partners, digits) = (partners.with(cell), digits | grid.candidates(cell));
        if digits.len() > MOST_DIGITS {
            continue;
        }
        if digits.len() == partners.len() + 1 {
            visit(partners, digits);
        }
        if partners.len() + 1 < MOST_DIGITS {
            each_completion(grid, partners, digits, choices.after(cell), visit);
        }
    }
}
