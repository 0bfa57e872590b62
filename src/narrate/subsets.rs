//! Naked and hidden pairs, triples and quads, and the singles that hidden ones leave.

use super::cell_sight::CellSight;
use super::cross_hatch::CrossHatch;
use super::marker::Marker;
use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::words::{a, any, can_only_be, clauses, fits_only, number};
use super::{Role, singles};
use crate::board::{Candidate, CellSet, DigitSet, Grid, HouseSet, Rules};
use crate::step::HiddenSubset;

pub fn naked(narrator: &mut Narrator, cells: CellSet, digits: DigitSet) {
    let grid = narrator.grid;
    let houses = houses_that_lose(cells, narrator.step.changed_cells(), narrator.rules());
    let size = number(cells.len());
    ask!(narrator:
        "The marked cells must take {digits} between them. Where else can those digits not go?",
        digits);
    narrator.out.keep().houses(houses, Role::Context);
    if let (Some(pair), Some([low, high])) = (cells.pair(), digits.pair()) {
        let sights = pair.map(|cell| CellSight::new(grid, cell, houses));
        for (cell, sight) in pair.into_iter().zip(sights) {
            let marker = narrator.out.keep();
            marker.whole_cells(grid, CellSet::of(cell), Role::Pattern);
            let (options, why) = (can_only_be(cell, grid.candidates(cell)), sight.reason());
            sight.show(match cell == pair[0] {
                true => say!(narrator: "In {houses}, {options}. {why}", houses, options, why),
                false => say!(narrator: "Also in {houses}, {options}. {why}", houses, options, why),
            });
        }
        for sight in sights {
            sight.show(narrator.out.keep());
        }
        conclude!(narrator:
            "If one of these cells is {low}, the other is {high}. That uses up both digits in {houses}, so",
            low, high, houses);
    } else {
        narrator.out.keep().whole_cells(grid, cells, Role::Pattern);
        if cells.iter().all(|cell| grid.candidates(cell) == digits) {
            let digits = any(digits);
            say!(narrator: "In {houses}, {cells} can each only be {digits}.", houses, cells, digits);
        } else {
            let each = cells
                .iter()
                .map(|cell| can_only_be(cell, grid.candidates(cell)));
            say!(narrator: "In {houses}, {each}.", houses, each = clauses(each));
        }
        say!(narrator:
            "These {size} cells need {size} different digits, and they have only {digits} to choose from. So they take all {size}, in some order.",
            size, digits);
        conclude!(narrator: "That uses up {digits} in {houses}, so", digits, houses);
    }
    summarize!(narrator: "{cells} must take {digits} between them in {houses}, so",
        cells, digits, houses);
}

/// The houses of a subset that account for the removals: one if one will do.
pub fn houses_that_lose(subset: CellSet, losers: CellSet, rules: Rules) -> HouseSet {
    let shared = subset.common_houses(rules);
    let enough = shared
        .iter()
        .find(|house| losers.is_subset(house.cells(rules)));
    enough.map_or(shared, HouseSet::of)
}

pub fn hidden(narrator: &mut Narrator, subset: HiddenSubset) {
    let HiddenSubset {
        house,
        cells,
        digits,
    } = subset;
    ask!(narrator:
        "In {house}, the digits {digits} fit only in the marked cells. What else can those cells not take?",
        house, digits);
    introduce(narrator, subset);
    show_pair(narrator.out.keep(), narrator.grid, subset);
    conclude!(narrator:
        "That is {size} digits with only {size} cells to go in. They leave no room for any other, so",
        size = number(cells.len()));
    summarize!(narrator: "In {house}, the digits {digits} fit only in {cells}, so",
        house, digits, cells);
}

pub fn direct(narrator: &mut Narrator, subset: HiddenSubset, Candidate { digit, .. }: Candidate) {
    let HiddenSubset {
        house,
        cells,
        digits,
    } = subset;
    ask!(narrator:
        "In {house}, the digits {digits} fit only in the marked cells. Which other digit then has only one place?",
        house, digits);
    let grid = narrator.grid;
    let reserved = cells & grid.places(digit);
    introduce(narrator, subset);
    say!(narrator:
        "That is {size} digits with only {size} cells to go in, so {digits} must fill {cells}.",
        size = number(cells.len()), digits, cells);
    narrator.out.keep().places(digit, reserved, Role::Excluded);
    let (one, either) = (a(digit), any(cells));
    say!(narrator: "{house} also needs {one}, and there is now no room for it in {either}.",
        house, one, either);
    singles::last_place(narrator, house, digit, cells);
    summarize!(narrator:
        "In {house}, the digits {digits} must fill {cells}, which leaves one place for {one}, so",
        house, digits, cells, one)
    .with(|marker| show_pair(marker, grid, subset));
}

fn introduce(narrator: &mut Narrator, subset: HiddenSubset) {
    let HiddenSubset {
        house,
        cells,
        digits,
    } = subset;
    let grid = narrator.grid;
    narrator.out.keep().house(house, Role::Pattern);
    let mut previous = CellSet::EMPTY;
    for digit in digits {
        let places = grid.places_in(house, digit);
        narrator.out.keep().places(digit, places, Role::Pattern);
        let hatch = CrossHatch::new(grid, house, digit, CellSet::EMPTY);
        let why = hatch.reason();
        hatch.show(if places == previous {
            let (one, count) = (a(digit), number(places.len()));
            say!(narrator: "{one} fits only in the same {count} cells.{why}", one, count, why)
        } else {
            say!(narrator: "{fits}.{why}", fits = fits_only(grid, house, digit), why)
        });
        previous = places;
    }
    narrator.out.keep().cells(cells, Role::Pattern);
}

/// The lines of both digits of a pair at once. Those of a larger subset would be a tangle.
fn show_pair<'a>(marker: Marker<'a>, grid: &Grid, subset: HiddenSubset) -> Marker<'a> {
    let digits = subset.digits.pair().into_iter().flatten();
    marker.with(|marker| {
        digits.fold(marker, |marker, digit| {
            CrossHatch::new(grid, subset.house, digit, CellSet::EMPTY).show(marker)
        })
    })
}
