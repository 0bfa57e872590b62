//! The words and arrows that every pattern made of links shares.

use smallvec::SmallVec;

use super::marker::Marker;
use super::narrator::{Narrator, say, summarize};
use super::outcome::is_true;
use super::phrase::{Phrase, from_fn};
use super::template::{borrowing, phrase, put};
use super::words::{
    a, agree, any, can_only_be, counted, either_way, number, shared_house, them_all,
};
use super::{Role, Strength};
use crate::board::{Cell, CellSet, Grid};
use crate::step::{Basis, Link, Node};

/// The almost locked sets of a pattern, which get the letters A, B, C in order.
pub struct Sets {
    /// A set of one cell needs no letter: it goes by its cell's name.
    lettered: SmallVec<[CellSet; 4]>,
}

impl Sets {
    pub fn new(members: impl IntoIterator<Item = CellSet>) -> Self {
        let mut lettered = SmallVec::new();
        for cells in members {
            if cells.len() > 1 && !lettered.contains(&cells) {
                lettered.push(cells);
            }
        }
        Self { lettered }
    }

    pub fn of(links: &[Link]) -> Self {
        Self::new(links.iter().map(|link| link.basis.cells()))
    }

    fn group(&self, cells: CellSet) -> Option<u8> {
        let index = self.lettered.iter().position(|&set| set == cells)?;
        u8::try_from(index).ok()
    }

    /// "set A", or a lone cell's name.
    pub fn name(&self, cells: CellSet) -> impl Phrase + use<> {
        let group = self.group(cells);
        from_fn(move |out| match group {
            Some(group) => put!(out: "set {letter}", letter = Role::letter(group)),
            None => cells.write(out),
        })
    }

    fn outline<'a>(&self, marker: Marker<'a>, cells: CellSet) -> Marker<'a> {
        match self.group(cells) {
            Some(group) => marker.set(cells, Role::Group(group)),
            None => marker.cells(cells, Role::Pattern),
        }
    }

    /// Presents each set that has a letter.
    pub fn introduce_lettered(&self, narrator: &mut Narrator) {
        for &cells in &self.lettered {
            self.introduce(narrator, cells);
        }
    }

    /// Presents a set or a two-candidate cell, whose outline then stays on the board.
    pub fn introduce(&self, narrator: &mut Narrator, cells: CellSet) {
        let rules = narrator.rules();
        let grid = narrator.grid;
        let digits = grid.candidates_in(cells);
        self.outline(narrator.out.keep(), cells);
        let Some(group) = self.group(cells) else {
            say!(narrator: "{options}.", options = can_only_be(cells, digits)).contents(
                grid,
                cells,
                Role::Pattern,
            );
            return;
        };
        let mut earlier = self.lettered.iter().take(group.into());
        let another = match group {
            0 => phrase!(", an [almost locked set]: if it loses one digit, it needs the rest"),
            _ if earlier.any(|set| set.intersects(cells)) => {
                phrase!(", which overlaps an earlier set")
            }
            _ => phrase!(", another [almost locked set]"),
        };
        let is_bent = cells.common_houses(rules).is_empty();
        let opening = from_fn(|out| match is_bent {
            true => put!(out: "The"),
            false => put!(out: "In {house}, the", house = shared_house(cells, rules)),
        });
        say!(narrator:
            "{opening} {size} {cells} have only {count} digits between them: {digits}. Call them {set}{another}.",
            opening, size = counted(cells.len(), "cell", "cells"), cells,
            count = number(digits.len()), digits, set = self.name(cells), another)
        .shared_house(cells, Role::Context, rules)
        .contents(grid, cells, Role::Pattern);
        if is_bent {
            say!(narrator:
                "These cells are not all in one [house], but any two that have a [candidate] in common are. So no digit can be used twice among them.")
            .contents(grid, cells, Role::Pattern);
        }
    }

    /// The sentence that says why a link's end is true, once its start is known to be false.
    pub fn consequence(&self, grid: &Grid, link: Link) -> impl Phrase + use<> {
        let Link { from, to, basis } = link;
        let (name, locked) = (self.name(basis.cells()), must_use(grid, link));
        from_fn(move |out| match basis {
            Basis::Cell(_) => put!(out: "Then {name} {locked}", name, locked),
            Basis::House(house) => {
                put!(out: "Then {house} must take its {digit} in {cells}, its only other {places}",
                    house, digit = to.digit, cells = any(to.cells),
                    places = agree(to.cells.len(), "place", "places"))
            }
            Basis::Set(_) => {
                put!(out: "That leaves {name} without {a_digit}, so it {locked}",
                    name, a_digit = a(from.digit), locked)
            }
        })
    }
}

/// What a set must do once it has lost the digit at the link's start.
pub fn must_use(grid: &Grid, Link { from, to, basis }: Link) -> impl Phrase + use<> {
    let rest = grid.candidates_in(basis.cells()).without(from.digit);
    let (digit, places) = (to.digit, any(to.cells));
    from_fn(move |out| match basis {
        Basis::Set(_) => {
            put!(out: "must use {rest}, with the {digit} in {places}", rest, digit, places)
        }
        _ => put!(out: "must be {digit}, its only other [candidate]", digit),
    })
}

/// A strong link followed from its false start to its true end.
pub fn follow(marker: Marker<'_>, link: Link) -> Marker<'_> {
    marker
        .node(link.from, Role::Excluded)
        .true_node(link.to)
        .link(link.from, link.to, Strength::Strong)
}

/// The house or cell that makes a link strong.
pub fn basis(marker: Marker<'_>, link: Link) -> Marker<'_> {
    match link.basis {
        Basis::House(house) => marker.house(house, Role::Pattern),
        Basis::Cell(cell) => marker.cell(cell, Role::Pattern),
        Basis::Set(_) => marker,
    }
}

/// The links with no case supposed.
pub fn draw<'a>(mut marker: Marker<'a>, links: &[Link]) -> Marker<'a> {
    for &Link { from, to, .. } in links {
        marker = marker
            .node(from, Role::Pattern)
            .node(to, Role::Pattern)
            .link(from, to, Strength::Strong);
    }
    links.windows(2).fold(marker, |marker, pair| {
        marker.link(pair[0].to, pair[1].from, Strength::Weak)
    })
}

/// Concludes from two ends of one digit, of which at least one is true.
pub fn conclude_from_ends<'a>(narrator: &'a mut Narrator, start: Node, end: Node) -> Marker<'a> {
    let ends = Node::new(start.digit, start.cells | end.cells);
    let lead = borrowing!("Either way, {truth}.", truth = is_true(ends));
    narrator.conclude_seeing(lead, them_all(ends.cells.len()))
}

/// Ends an argument in which each candidate of one cell puts a digit in one of the `holders`.
pub fn conclude_from_cases(narrator: &mut Narrator, cell: Cell, holders: Node) {
    let cases = narrator.grid.candidates(cell).len();
    let lead = borrowing!(
        "{either_way}, {truth}.",
        either_way = either_way(cases),
        truth = is_true(holders)
    );
    narrator.conclude_seeing(lead, them_all(holders.cells.len()));
    summarize!(narrator: "Whichever digit {cell} takes, it puts {a_digit} in {cells}, so",
        cell, a_digit = a(holders.digit), cells = any(holders.cells));
}
