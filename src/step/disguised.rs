//! A step of a classic puzzle, as it is on a disguise of that puzzle.

use super::{
    Basis, Blossom, Branch, Chain, ColourLink, Colouring, Deadly, Escape, Exocet, Finding, Fish,
    HiddenSubset, Inference, Link, Locked, Net, Node, Pattern, Premise, Sectors, Step, SueDeCoq,
    Tridagon, Uniqueness,
};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Disguise, House, HouseSet};

impl Step {
    pub fn disguised(mut self, by: &Disguise) -> Self {
        self.placements
            .iter_mut()
            .chain(&mut self.eliminations)
            .for_each(|it| it.disguise(by));
        self.eliminations.sort_unstable();
        self.premises.iter_mut().for_each(|it| it.disguise(by));
        self.pattern.disguise(by);
        self
    }
}

trait Disguisable {
    fn disguise(&mut self, by: &Disguise);
}

/// Each arm is a shape of the type, and the parts of that shape which change.
macro_rules! by_parts {
    ($($type:ty { $($shape:pat => [$($part:ident),*]),* })*) => {$(
        impl Disguisable for $type {
            fn disguise(&mut self, by: &Disguise) {
                match self { $($shape => { $($part.disguise(by);)* })* }
            }
        }
    )*};
}

macro_rules! whole {
    ($($type:ty: |$it:ident, $by:ident| $new:expr;)*) => {$(
        impl Disguisable for $type {
            fn disguise(&mut self, $by: &Disguise) {
                let $it = *self;
                *self = $new;
            }
        }
    )*};
}

whole! {
    Cell: |it, by| by.cell(it);
    Digit: |it, by| by.digit(it);
    House: |it, by| by.house(it);
    Candidate: |it, by| by.candidate(it);
    CellSet: |all, by| all.iter().map(|it| by.cell(it)).collect();
    DigitSet: |all, by| all.iter().map(|it| by.digit(it)).collect();
    HouseSet: |all, by| all.iter().map(|it| by.house(it)).collect();
}

impl<T: Disguisable> Disguisable for [T] {
    fn disguise(&mut self, by: &Disguise) {
        self.iter_mut().for_each(|it| it.disguise(by));
    }
}

impl<T: Disguisable> Disguisable for Option<T> {
    fn disguise(&mut self, by: &Disguise) {
        self.as_mut_slice().disguise(by);
    }
}

impl<A: Disguisable, B: Disguisable> Disguisable for (A, B) {
    fn disguise(&mut self, by: &Disguise) {
        self.0.disguise(by);
        self.1.disguise(by);
    }
}

impl Disguisable for Deadly {
    fn disguise(&mut self, by: &Disguise) {
        self.0.disguise(by);
        self.0.sort_unstable();
    }
}

by_parts! {
    Premise {
        Premise::Cell(cell) => [cell],
        Premise::House(house, digit) => [house, digit],
        Premise::Deadly(deadly) => [deadly],
        Premise::Cage(_) | Premise::Total(_) | Premise::Constraint(_) => []
    }
    Pattern {
        Pattern::FullHouse(house) | Pattern::HiddenSingle(house) => [house],
        Pattern::Locked(locked) => [locked],
        Pattern::DirectLocked(locked, house) => [locked, house],
        Pattern::NakedSubset { cells, digits } => [cells, digits],
        Pattern::HiddenSubset(subset) | Pattern::DirectSubset(subset) => [subset],
        Pattern::Fish(Fish { digit, base, cover, fins }) => [digit, base, cover, fins],
        Pattern::Wing { pivot, pincers, digit } => [pivot, pincers, digit],
        Pattern::Uniqueness(Uniqueness { cells, digits, escape }) => [cells, digits, escape],
        Pattern::Colouring(colouring) => [colouring],
        Pattern::Chain(Chain { links, is_loop: _ }) => [links],
        Pattern::SueDeCoq(pattern) => [pattern],
        Pattern::Blossom(Blossom { stem, digit, petals }) => [stem, digit, petals],
        Pattern::Overlay(digit) => [digit],
        Pattern::Net(Net { split, branches }) => [split, branches],
        Pattern::Exocet(exocet) => [exocet],
        Pattern::Sectors(Sectors { cells, links }) => [cells, links],
        Pattern::Tridagon(Tridagon { cells, digits }) => [cells, digits],
        Pattern::NakedSingle | Pattern::Bug => [],
        // Only a variant has these.
        Pattern::HiddenWindow(_) | Pattern::CommonPeers(..) | Pattern::Leftovers(_) => [],
        Pattern::HiddenKillerSubset(_) | Pattern::CombinedCages(_) | Pattern::Blocked(_) => [],
        Pattern::Clue | Pattern::Sum | Pattern::Required(_) | Pattern::KillerSubset(_) => []
    }
    Locked { Locked { digit, base, cover } => [digit, base, cover] }
    HiddenSubset { HiddenSubset { house, cells, digits } => [house, cells, digits] }
    Escape {
        Escape::OneCell(cell) => [cell],
        Escape::OneDigit(digit) => [digit],
        Escape::Subset { partners, digits } => [partners, digits],
        Escape::Confined { digit, houses } => [digit, houses]
    }
    Colouring { Colouring { links, finding } => [links, finding] }
    ColourLink { ColourLink { from, to, premise, colour: _ } => [from, to, premise] }
    Finding {
        Finding::Trap => [],
        Finding::Clash(pair) | Finding::Bridge(pair) => [pair],
        Finding::Emptied(cell, _) => [cell],
        Finding::Squeezed([one, other]) => [one, other]
    }
    Link { Link { from, to, basis } => [from, to, basis] }
    Node { Node { digit, cells } => [digit, cells] }
    Basis { Basis::Cell(cell) => [cell], Basis::House(house) => [house], Basis::Set(cells) => [cells] }
    SueDeCoq {
        SueDeCoq { core, line, line_cells, block, block_cells } => [core, line, line_cells, block, block_cells]
    }
    Branch { Branch { assumed, inferences, dead_end } => [assumed, inferences, dead_end] }
    Inference {
        Inference::Forced(forced, premise) => [forced, premise],
        Inference::Narrowed(gone, premise) => [gone, premise],
        Inference::Paired(gone, premises) => [gone, premises],
        Inference::Refuted(inner) => [inner]
    }
    Exocet {
        Exocet { base, targets, cross_lines, covers, mirrors } => [base, targets, cross_lines, covers, mirrors]
    }
}
