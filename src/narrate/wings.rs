//! The XY-, XYZ-, W- and WXYZ-wing.

use super::narrator::{Narrator, ask, say, summarize};
use super::outcome::{is_true, ruled_out_by};
use super::words::{a, any, can_only_be, fits_only, shared_house, shared_kind};
use super::{Role, Strength, almost_locked, chains, links};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::step::{Basis, Chain, Link, Node};

/// An XY- or XYZ-wing.
pub fn with_pivot(narrator: &mut Narrator, pivot: Cell, pincers: [Cell; 2], digit: Digit) {
    let rules = narrator.rules();
    let grid = narrator.grid;
    ask!(narrator:
        "Try each digit of the [pivot], {pivot}. Which digit always lands in a marked cell, and which cells does that affect?",
        pivot);
    let (options, tips) = (grid.candidates(pivot), CellSet::from_iter(pincers));
    narrator
        .out
        .keep()
        .whole_cells(grid, CellSet::of(pivot), Role::Pattern);
    say!(narrator: "{options}. This cell is called the [pivot].", options = can_only_be(pivot, options));
    let marker = narrator.out.keep();
    marker
        .cells(tips, Role::Context)
        .contents(grid, tips, Role::Pattern);
    let [one, other] = pincers.map(|cell| can_only_be(cell, grid.candidates(cell)));
    say!(narrator: "It [sees] two cells, called its [pincers]: {one}, and {other}.", one, other);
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
                say!(narrator:
                    "If {pivot} is {option}, then {pincer}, in the same {kind}, cannot be {option}, so it is {digit}.",
                    pivot, option, pincer, kind = shared_kind(pair, rules), digit)
                .shared_house(pair, Role::Context, rules)
                .ghost(pivot, option)
                .ghost(pincer, digit);
            }
            None => {
                holders.insert(pivot);
                say!(narrator: "Or {pivot} is {option} itself.", pivot, option)
                    .ghost(pivot, option);
            }
        }
    }
    links::conclude_from_cases(narrator, pivot, Node::new(digit, holders));
}

pub fn w_wing(narrator: &mut Narrator, chain: &Chain, three: [Link; 3]) {
    let rules = narrator.rules();
    let [first, bridge, last] = three;
    let Basis::House(house) = bridge.basis else {
        return chains::tell(narrator, chain);
    };
    let (grid, digit, joining) = (narrator.grid, first.from.digit, bridge.from.digit);
    let twins = first.from.cells | last.to.cells;
    ask!(narrator:
        "Try each place for the {joining} in {house}. Which digit always lands in a marked cell, and which cells does that affect?",
        joining, house);
    narrator.out.keep().whole_cells(grid, twins, Role::Pattern);
    say!(narrator: "{twins} have the same two [candidates], {digits}.",
        twins, digits = grid.candidates_in(twins));
    let marker = narrator.out.keep();
    marker
        .house(house, Role::Pattern)
        .node(bridge.from, Role::Pattern)
        .node(bridge.to, Role::Pattern);
    say!(narrator: "{fits}.", fits = fits_only(grid, house, joining));
    for (lead, end, twin) in [
        ("If", bridge.from, first.from),
        ("If instead", bridge.to, last.to),
    ] {
        let cells = end.cells | twin.cells;
        say!(narrator:
            "{lead} {truth}, then {cells}, in the same {kind}, cannot be {joining}, so it is {digit}.",
            lead, truth = is_true(end), cells = twin.cells, kind = shared_kind(cells, rules), joining,
            digit)
        .shared_house(cells, Role::Context, rules)
        .true_node(end)
        .true_node(twin);
    }
    links::draw(narrator.out.keep(), &three);
    links::conclude_from_ends(narrator, first.from, last.to);
    summarize!(narrator: "Wherever {house} takes its {joining}, it puts {a_digit} in {twins}, so",
        house, joining, a_digit = a(digit), twins = any(twins));
}

pub fn wxyz_wing(narrator: &mut Narrator, chain: &Chain, pair: [Link; 2]) {
    let rules = narrator.rules();
    let [wing, body] = pair;
    let (Basis::Cell(cell), Basis::Set(cells)) = (wing.basis, body.basis) else {
        return almost_locked::xz(narrator, chain, pair);
    };
    let (grid, digit, joining) = (narrator.grid, wing.from.digit, wing.to.digit);
    let digits = grid.candidates_in(cells);
    ask!(narrator:
        "Try each digit of {cell}. Which digit always lands in a marked cell, and which cells does that affect?",
        cell);
    narrator.out.keep().whole_set(grid, cells, Role::Pattern);
    say!(narrator:
        "In {house}, the three cells {cells} have only four digits between them: {digits}.",
        house = shared_house(cells, rules), cells, digits)
    .shared_house(cells, Role::Context, rules);
    narrator
        .out
        .keep()
        .whole_cells(grid, CellSet::of(cell), Role::Pattern);
    say!(narrator: "A fourth cell, {cell}, can only be {digits}: two of the same four digits.",
        cell, digits = any(grid.candidates(cell)));
    let joined = Candidate::new(cell, joining);
    say!(narrator: "If {cell} is {joining}, then {effect}. So the three cells {locked}.",
        cell, joining,
        effect = ruled_out_by(joined.into(), CandidateSet::of(joining, body.from.cells), rules),
        locked = links::must_use(grid, body))
    .ghosts([joined])
    .link(joined, body.from, Strength::Weak)
    .node(body.from, Role::Excluded)
    .true_node(body.to);
    say!(narrator: "Otherwise {cell} is {digit} itself.", cell, digit).ghost(cell, digit);
    links::draw(narrator.out.keep(), &pair);
    links::conclude_from_cases(narrator, cell, Node::new(digit, body.to.cells.with(cell)));
}
