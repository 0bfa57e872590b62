//! A digit that some houses must take inside a deadly pattern: rectangles of types 4 and 6, and the
//! hidden rectangle.

use super::shape::{DeadlyShape, arrangement};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, House, HouseSet};
use crate::narrate::Role;
use crate::narrate::narrator::{Narrator, conclude, say, summarize};
use crate::narrate::outcome::is;
use crate::narrate::template::phrase;
use crate::narrate::words::{a, agree, any, clauses, fits_only, plurals};

pub fn tell(narrator: &mut Narrator, shape: DeadlyShape, digit: Digit, houses: HouseSet) {
    let (grid, noun) = (narrator.grid, shape.noun());
    narrator.out.keep().houses(houses, Role::Context);
    let fits = clauses(houses.iter().map(|house| fits_only(grid, house, digit)));
    say!(narrator: "{fits}. These places are all inside the {noun}.", fits, noun);
    for (index, &supposed) in narrator.step.eliminations.iter().enumerate() {
        let marker = if index == 0 {
            force_deadly(narrator, shape, supposed, digit, houses);
            say!(narrator: "Now the {noun} holds only {digits}: the [deadly pattern].",
                noun, digits = shape.digits)
        } else {
            say!(narrator: "In the same way, the [deadly pattern] follows if {truth}.",
                truth = is(supposed))
        };
        let way = shape.filled_from(supposed);
        marker
            .cells(shape.cells, Role::Conflict)
            .ghosts(way.filter(|entry| grid.open_cells().contains(entry.cell)));
    }
    conclude!(narrator: "The puzzle has only one solution, so that must not happen:");
    let step = narrator.step;
    summarize!(narrator:
        "Since {houses} must take {a_digit} within {cells}, {wrong} in {losers} would fill those cells with {pair} that could swap to give a second solution, so",
        houses, a_digit = a(digit), cells = shape.cells,
        wrong = any(step.changed_digits().iter().map(a)), losers = any(step.changed_cells()),
        pair = plurals(shape.digits));
}

/// Shows how a removed candidate would force the deadly pattern, given a digit that is confined
/// to the pattern in some houses.
fn force_deadly(
    narrator: &mut Narrator,
    shape: DeadlyShape,
    supposed: Candidate,
    digit: Digit,
    houses: HouseSet,
) {
    let rules = narrator.rules();
    let grid = narrator.grid;
    let way = shape.filled_from(supposed);
    let mut known = (shape.cells - grid.open_cells()).with(supposed.cell);
    let so_far = |known: CellSet| {
        way.clone()
            .filter(move |entry| (known & grid.open_cells()).contains(entry.cell))
    };
    let mut opening = Some(phrase!("Suppose that {truth}. ", truth = is(supposed)));
    loop {
        let mut unknown = way.clone().filter(|entry| !known.contains(entry.cell));
        let confining = |entry: Candidate| {
            let mut houses = (houses & entry.cell.houses(rules)).iter();
            let house = houses.find(|house: &House| house.cells(rules).intersects(known));
            house
                .filter(|_| entry.digit == digit)
                .map(|house| (entry, house))
        };
        let has_no_choice = |entry: &Candidate| {
            grid.candidates(entry.cell).is_subset(shape.digits)
                && entry.cell.peers(rules).intersects(known)
        };
        let forced: CandidateSet = unknown.clone().filter(has_no_choice).collect();
        if let Some((entry, house)) = unknown.find_map(confining) {
            known.insert(entry.cell);
            say!(narrator: "{opening}Then {house} must take its {digit} in {cell}.",
                opening = opening.take(), house, digit, cell = entry.cell)
            .ghosts(so_far(known));
        } else if forced.is_empty() {
            break;
        } else {
            let cells = forced.cells();
            known |= cells;
            say!(narrator: "{opening}That forces {entries}, since {those} no other [candidate] left.",
                opening = opening.take(), entries = arrangement(forced.iter(), shape.digits),
                those = agree(cells.len(), "that cell has", "those cells have"))
            .ghosts(so_far(known));
        }
    }
}
