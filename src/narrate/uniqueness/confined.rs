//! A digit that some houses must take inside a deadly pattern: rectangles of types 4 and 6, and the
//! hidden rectangle.

use super::shape::{Shape, arrangement};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, House, HouseSet};
use crate::narrate::Role;
use crate::narrate::outcome::is;
use crate::narrate::teller::{Teller, conclude, say, summarize};
use crate::narrate::words::{self, a, agree, all, fits_only};

pub fn tell(teller: &mut Teller, shape: Shape, digit: Digit, houses: HouseSet) {
    let (grid, noun) = (teller.grid, shape.noun());
    for house in houses {
        teller.out.keep().house(house, Role::Context);
        say!(
            teller,
            "{}: inside the {noun}.",
            fits_only(grid, house, digit)
        );
    }
    for (index, &supposed) in teller.step.eliminations.iter().enumerate() {
        let marker = if index == 0 {
            force_deadly(teller, shape, supposed, digit, houses);
            say!(
                teller,
                "Now the {noun} holds only {}: the deadly pattern.",
                all(shape.digits)
            )
        } else {
            say!(
                teller,
                "In the same way, the deadly pattern follows if {}.",
                is(supposed)
            )
        };
        let way = shape.filled_from(supposed);
        marker
            .cells(shape.cells, Role::Conflict)
            .ghosts(way.filter(|entry| grid.open_cells().contains(entry.cell)));
    }
    conclude!(teller, "The deadly pattern must not happen, so");
    let houses = words::houses(houses);
    summarize!(
        teller,
        "{shape}, and {houses} must take {} in those cells, so",
        a(digit)
    );
}

/// Shows how a removed candidate would force the deadly pattern, given a digit that is confined
/// to the pattern in some houses.
fn force_deadly(
    teller: &mut Teller,
    shape: Shape,
    supposed: Candidate,
    digit: Digit,
    houses: HouseSet,
) {
    let grid = teller.grid;
    let way = shape.filled_from(supposed);
    let mut known = (shape.cells - grid.open_cells()).with(supposed.cell);
    let so_far = |known: CellSet| {
        way.clone()
            .filter(move |entry| (known & grid.open_cells()).contains(entry.cell))
    };
    say!(teller, "Suppose that {}.", is(supposed)).ghosts(so_far(known));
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
            say!(
                teller,
                "Then {house} must take its {digit} in {}.",
                entry.cell
            )
            .ghosts(so_far(known));
        } else if forced.is_empty() {
            break;
        } else {
            let cells = forced.cells();
            known |= cells;
            say!(
                teller,
                "That forces {}, since {} no other candidate left.",
                arrangement(forced.iter(), shape.digits),
                agree(cells.len(), "that cell has", "those cells have")
            )
            .ghosts(so_far(known));
        }
    }
}
