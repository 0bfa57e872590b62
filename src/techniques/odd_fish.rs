//! Fish that use boxes (franken) or mix rows with columns (mutant).
//!
//! There are too many to list, so the search starts from a place that is known to be removable. If
//! the digit stood there, the base houses would have to fit into one cover house fewer.

use super::{Context, Found, fish};
use crate::board::{Cell, CellSet, Digit, Grid, House, HouseSet};
use crate::step::{Fish, Technique};

/// Larger fish are no easier to see than the Nishio that replaces them.
const LARGEST_TAUGHT: usize = 4;
const LARGEST_LISTED: usize = 6;

pub fn find(context: &Context, technique: Technique, found: &mut Found) {
    let (rows, columns) = (!HouseSet::COLUMNS, !HouseSet::ROWS);
    let shapes: &[_] = match technique {
        Technique::FrankenFish => &[(rows, columns), (columns, rows)],
        _ => &[(HouseSet::ALL, HouseSet::ALL)],
    };
    let largest = if found.wants_every() {
        LARGEST_LISTED
    } else {
        LARGEST_TAUGHT
    };
    let grid = context.grid;
    for digit in context.digits_with_unusable_places() {
        for target in context.unusable_places(digit) {
            let rest = (grid.places(digit) - target.peers(context.rules())).without(target);
            let sizes = (2..=largest).take_while(|&size| {
                found.wants(technique.difficulty(), size) && !context.is_cancelled()
            });
            let smallest = sizes.into_iter().find_map(|size| {
                shapes.iter().find_map(|&(bases, covers)| {
                    let search = FishSearch {
                        grid,
                        technique,
                        digit,
                        target,
                        rest,
                        covers,
                    };
                    search.grow(
                        HouseSet::EMPTY,
                        CellSet::EMPTY,
                        bases & context.houses & rest.houses(grid.rules()),
                        size,
                    )
                })
            });
            found.extend(smallest.and_then(|fish| fish::step(technique, fish, grid)));
        }
    }
}

struct FishSearch<'a> {
    grid: &'a Grid,
    technique: Technique,
    digit: Digit,
    target: Cell,
    /// The digit's places if it stood in the target.
    rest: CellSet,
    covers: HouseSet,
}

impl FishSearch<'_> {
    /// Adds `missing` more base houses that share no remaining place.
    fn grow(
        &self,
        base: HouseSet,
        body: CellSet,
        choices: HouseSet,
        missing: usize,
    ) -> Option<Fish> {
        let rules = self.grid.rules();
        if missing == 0 {
            return self.cover(base, HouseSet::EMPTY, body, base.len() - 1);
        }
        choices
            .iter()
            .filter(|house| !body.intersects(house.cells(rules)))
            .find_map(|house| {
                let body = body | (self.rest & house.cells(rules));
                self.grow(base.with(house), body, choices.after(house), missing - 1)
            })
    }

    fn cover(
        &self,
        base: HouseSet,
        cover: HouseSet,
        uncovered: CellSet,
        missing: usize,
    ) -> Option<Fish> {
        match (uncovered.first(), missing) {
            (None, 0) => self.finish(base, cover),
            (None, _) | (_, 0) => None,
            (Some(cell), _) => {
                let choices = cell.houses(self.grid.rules()) & (self.covers - base);
                choices.iter().find_map(|house| {
                    let uncovered = uncovered - house.cells(self.grid.rules());
                    self.cover(base, cover.with(house), uncovered, missing - 1)
                })
            }
        }
    }

    /// Adds the target's own cover house: the one that leaves the fewest fins.
    fn finish(&self, base: HouseSet, cover: HouseSet) -> Option<Fish> {
        let rules = self.grid.rules();
        let body = base.cells(rules) & self.grid.places(self.digit);
        let crosses = |house: &House| house.cells(rules).intersects(body);
        let last_covers = (self.target.houses(rules) & self.covers)
            .iter()
            .filter(crosses);
        let fishes =
            last_covers.map(|last| Fish::new(self.grid, self.digit, base, cover.with(last)));
        fishes
            .filter(|fish| name_of(fish) == Some(self.technique))
            .min_by_key(|fish| fish.fins.len())
    }
}

/// None for a fish of rows and columns alone.
fn name_of(fish: &Fish) -> Option<Technique> {
    let lines = |houses: HouseSet| houses & HouseSet::LINES;
    let keeps_apart =
        |base, cover| lines(fish.base).is_subset(base) && lines(fish.cover).is_subset(cover);
    if keeps_apart(HouseSet::ROWS, HouseSet::COLUMNS)
        || keeps_apart(HouseSet::COLUMNS, HouseSet::ROWS)
    {
        (fish.base | fish.cover)
            .intersects(!HouseSet::LINES)
            .then_some(Technique::FrankenFish)
    } else {
        Some(Technique::MutantFish)
    }
}
