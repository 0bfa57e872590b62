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
    let rules = grid.rules();
    let mut links = Vec::with_capacity(12);
    for house in grid.houses() {
        if let Some([first, second]) = grid.places_in(house, digit).pair()
            && (!house.is_box()
                || (first.houses(rules) & second.houses(rules)).first() == Some(house))
        {
            let (from, to) = (CellSet::of(first), CellSet::of(second));
            links.push(in_house(house, digit, from, to));
        }
    }
    links
}

/// The houses where three or more places fall into two parts, each where a line crosses a box.
pub fn grouped(grid: &Grid, digit: Digit) -> Vec<Link> {
    let rules = grid.rules();
    let mut links: Vec<Link> = Vec::new();
    for house in grid.houses() {
        let places = grid.places_in(house, digit);
        let Some(first) = places.first() else {
            continue;
        };
        if places.without_first().without_first().is_empty() {
            continue;
        }
        // A line parts at a box's edge, and a box along any of its lines.
        let cuts = if house.is_line() {
            first.houses(rules)
        } else {
            places.houses(rules)
        };
        let known = links.len();
        let crosses =
            |other: House| other.kind() != house.kind() && !(other.is_line() && house.is_line());
        for cut in cuts.iter().filter(|&cut| crosses(cut)) {
            let (from, to) = (places & cut.cells(rules), places - cut.cells(rules));
            let is_one_part = to.common_houses(rules).iter().any(crosses);
            let is_new = links[known..]
                .iter()
                .all(|link| link.from.cells != to && link.from.cells != from);
            if is_one_part && is_new && !to.is_empty() {
                links.push(in_house(house, digit, from, to));
            }
        }
    }
    links
}
