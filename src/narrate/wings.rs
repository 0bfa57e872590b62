//! The XY-, XYZ-, W- and WXYZ-wing.

use super::outcome::{is_true, ruled_out_by};
use super::teller::{Teller, say, summarize};
use super::words::{
    a, all, any, can_only_be, either_way, fits_only, shared_house, shared_kind, them_all,
};
use super::{Role, Strength, almost_locked, chains, links};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::step::{Basis, Chain, Link, Node};

/// An XY- or XYZ-wing.
pub fn with_pivot(teller: &mut Teller, pivot: Cell, pincers: [Cell; 2], digit: Digit) {
    let grid = teller.grid;
    let (options, tips) = (grid.candidates(pivot), CellSet::from_iter(pincers));
    teller
        .out
        .keep()
        .whole_cells(grid, CellSet::of(pivot), Role::Pattern);
    say!(
        teller,
        "{}. This cell is the pivot.",
        can_only_be(pivot, options)
    );
    let marker = teller.out.keep();
    marker
        .cells(tips, Role::Context)
        .contents(grid, tips, Role::Pattern);
    let [one, other] = pincers.map(|cell| can_only_be(cell, grid.candidates(cell)));
    say!(teller, "The pivot sees two pincers: {one}, and {other}.");
    let mut holders = tips;
    for option in options
        .without(digit)
        .iter()
        .chain(options & DigitSet::of(digit))
    {
        let is_hit = |&pincer: &Cell| grid.candidates(pincer).contains(option);
        match pincers.into_iter().find(is_hit).filter(|_| option != digit) {
            Some(pincer) => {
                let pair = CellSet::of(pivot).with(pincer);
                say!(
                    teller,
                    "If {pivot} is {option}, then {pincer}, in the same {}, cannot be {option}, so it is {digit}.",
                    shared_kind(pair)
                )
                .shared_house(pair, Role::Context)
                .ghost(pivot, option)
                .ghost(pincer, digit);
            }
            None => {
                holders.insert(pivot);
                say!(teller, "Or {pivot} is {option} itself.").ghost(pivot, option);
            }
        }
    }
    conclude_from_cases(teller, pivot, Node::new(digit, holders));
}

/// Ends an argument in which each candidate of one cell puts a digit in one of the `holders`.
pub fn conclude_from_cases(teller: &mut Teller, cell: Cell, holders: Node) {
    let cases = teller.grid.candidates(cell).len();
    let lead = format_args!("{}, {}.", either_way(cases), is_true(holders));
    teller.conclude_seeing(lead, them_all(holders.cells.len()));
    summarize!(
        teller,
        "Whichever digit {cell} takes, it puts {} in {}, so",
        a(holders.digit),
        any(holders.cells)
    );
}

pub fn w_wing(teller: &mut Teller, chain: &Chain, three: [Link; 3]) {
    let [first, bridge, last] = three;
    let Basis::House(house) = bridge.basis else {
        return chains::tell(teller, chain);
    };
    let (grid, digit, joining) = (teller.grid, first.from.digit, bridge.from.digit);
    let twins = first.from.cells | last.to.cells;
    teller.out.keep().whole_cells(grid, twins, Role::Pattern);
    say!(
        teller,
        "{} have the same two candidates, {}.",
        all(twins),
        all(grid.candidates_in(twins))
    );
    let marker = teller.out.keep();
    marker
        .house(house, Role::Pattern)
        .node(bridge.from, Role::Pattern)
        .node(bridge.to, Role::Pattern);
    say!(teller, "{}.", fits_only(grid, house, joining));
    for (lead, end, twin) in [
        ("If", bridge.from, first.from),
        ("If instead", bridge.to, last.to),
    ] {
        let cells = end.cells | twin.cells;
        say!(
            teller,
            "{lead} {}, then {}, in the same {}, cannot be {joining}, so it is {digit}.",
            is_true(end),
            all(twin.cells),
            shared_kind(cells)
        )
        .shared_house(cells, Role::Context)
        .true_node(end)
        .true_node(twin);
    }
    links::draw(teller.out.keep(), &three);
    links::conclude_from_ends(teller, first.from, last.to);
    summarize!(
        teller,
        "Wherever {house} takes its {joining}, it puts {} in {}, so",
        a(digit),
        any(twins)
    );
}

pub fn wxyz_wing(teller: &mut Teller, chain: &Chain, pair: [Link; 2]) {
    let [wing, body] = pair;
    let (Basis::Cell(cell), Basis::Set(cells)) = (wing.basis, body.basis) else {
        return almost_locked::xz(teller, chain, pair);
    };
    let (grid, digit, joining) = (teller.grid, wing.from.digit, wing.to.digit);
    let digits = grid.candidates_in(cells);
    teller.out.keep().whole_set(grid, cells, Role::Pattern);
    say!(
        teller,
        "In {}, the three cells {} have only four digits between them: {}.",
        shared_house(cells),
        all(cells),
        all(digits)
    )
    .shared_house(cells, Role::Context);
    teller
        .out
        .keep()
        .whole_cells(grid, CellSet::of(cell), Role::Pattern);
    say!(
        teller,
        "A fourth cell, {cell}, can only be {}: two of the same four digits.",
        any(grid.candidates(cell))
    );
    let joined = Candidate::new(cell, joining);
    say!(
        teller,
        "If {cell} is {joining}, then {}. So the three cells {}.",
        ruled_out_by(joined.into(), CandidateSet::of(joining, body.from.cells)),
        links::must_use(grid, body)
    )
    .ghosts([joined])
    .link(joined, body.from, Strength::Weak)
    .node(body.from, Role::Excluded)
    .true_node(body.to);
    say!(teller, "Otherwise {cell} is {digit} itself.").ghost(cell, digit);
    links::draw(teller.out.keep(), &pair);
    conclude_from_cases(teller, cell, Node::new(digit, body.to.cells.with(cell)));
}
