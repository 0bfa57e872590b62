//! A digit that some houses must take inside a deadly pattern: rectangles of types 4 and 6, and the
//! hidden rectangle.

use super::shape::{DeadlyShape, arrangement};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, House, HouseSet};
use crate::narrate::Role;
use crate::narrate::narrator::{Narrator, conclude, say, summarize};
use crate::narrate::outcome::is;
use crate::narrate::words::{a, agree, fits_only};

pub fn tell(narrator: &mut Narrator, shape: DeadlyShape, digit: Digit, houses: HouseSet) {
    let (grid, noun) = (narrator.grid, shape.noun());
    for house in houses {
        narrator.out.keep().house(house, Role::Context);
        say!(narrator: "{fits}: inside the {noun}.", fits = fits_only(grid, house, digit), noun);
    }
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
    conclude!(narrator: "The [deadly pattern] must not happen, so");

    summarize!(narrator: "{shape}, and {houses} must take {a_digit} in those cells, so",
        shape, houses, a_digit = a(digit));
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
    let grid = narrator.grid;
    let way = shape.filled_from(supposed);
    let mut known = (shape.cells - grid.open_cells()).with(supposed.cell);
    let so_far = |known: CellSet| {
        way.clone()
            .filter(move |entry| (known & grid.open_cells()).contains(entry.cell))
    };
    say!(narrator: "Suppose that {truth}.", truth = is(supposed)).ghosts(so_far(known));
    loop {
        let mut unknown = way.clone().filter(|entry| !known.contains(entry.cell));
        let confining = |entry: Candidate| {
            let mut houses = (houses & entry.cell.house_set()).iter();
            let house = houses.find(|house: &House| house.cells().intersects(known));
            house
                .filter(|_| entry.digit == digit)
                .map(|house| (entry, house))
        };
        let has_no_choice = |entry: &Candidate| {
            grid.candidates(entry.cell).is_subset(shape.digits)
                && entry.cell.peers().intersects(known)
        };
        let forced: CandidateSet = unknown.clone().filter(has_no_choice).collect();
        if let Some((entry, house)) = unknown.find_map(confining) {
            known.insert(entry.cell);
            say!(narrator: "Then {house} must take its {digit} in {cell}.",
                house, digit, cell = entry.cell)
            .ghosts(so_far(known));
        } else if forced.is_empty() {
            break;
        } else {
            let cells = forced.cells();
            known |= cells;
            say!(narrator: "That forces {entries}, since {those} no other [candidate] left.",
                entries = arrangement(forced.iter(), shape.digits),
                those = agree(cells.len(), "that cell has", "those cells have"))
            .ghosts(so_far(known));
        }
    }
}
