//! The strong links of a position, each listed in one direction.

use crate::board::{Cell, CellSet, Digit, Grid, House};
use crate::step::{Basis, Chain, Link, Node};

/// A chain whose ends are not joined.
pub fn open_chain(links: Vec<Link>) -> Chain {
    Chain {
        links,
        is_loop: false,
    }
}

/// The link between the two candidates of a cell, from this one to the other.
pub fn in_cell(grid: &Grid, cell: Cell, from: Digit) -> Option<Link> {
    let to = grid.candidates(cell).without(from).single()?;
    let node = |digit| Node::new(digit, CellSet::of(cell));
    Some(Link {
        from: node(from),
        to: node(to),
        basis: Basis::Cell(cell),
    })
}

pub fn in_cells(grid: &Grid) -> impl Iterator<Item = Link> {
    let cells = grid.two_candidate_cells().iter();
    cells.filter_map(|cell| in_cell(grid, cell, grid.candidates(cell).first()?))
}

fn in_house(house: House, digit: Digit, from: CellSet, to: CellSet) -> Link {
    Link {
        from: Node::new(digit, from),
        to: Node::new(digit, to),
        basis: Basis::House(house),
    }
}

/// The houses where the digit has two places. Two that share a line and a box count for the line.
pub fn plain(grid: &Grid, digit: Digit) -> Vec<Link> {
    let mut links = Vec::with_capacity(12);
    for house in House::all() {
        if let Some([first, second]) = grid.places_in(house, digit).pair()
            && (!house.is_box() || first.house_with(second) == Some(house))
        {
            let (from, to) = (CellSet::of(first), CellSet::of(second));
            links.push(in_house(house, digit, from, to));
        }
    }
    links
}

/// The houses where three or more places fall into two parts, each where a line crosses a box.
pub fn grouped(grid: &Grid, digit: Digit) -> Vec<Link> {
    let mut links: Vec<Link> = Vec::new();
    for house in House::all() {
        let places = grid.places_in(house, digit);
        let Some(first) = places.first() else {
            continue;
        };
        if places.without_first().without_first().is_empty() {
            continue;
        }
        // A line parts at a box's edge, and a box along any of its lines.
        let cuts = if house.is_box() {
            places.houses()
        } else {
            first.house_set()
        };
        let known = links.len();
        let crosses = |other: House| other.is_box() != house.is_box();
        for cut in cuts.iter().filter(|&cut| crosses(cut)) {
            let (from, to) = (places & cut.cells(), places - cut.cells());
            let is_one_part = to.common_houses().iter().any(crosses);
            let is_new = links[known..]
                .iter()
                .all(|link| link.from.cells != to && link.from.cells != from);
            if is_one_part && is_new {
                links.push(in_house(house, digit, from, to));
            }
        }
    }
    links
}
