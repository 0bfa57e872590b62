//! The evidence behind a step, in the shape that a person sees it.

use super::{
    BlockedWay, Chain, Colouring, CombinedCages, Exocet, HiddenKillerSubset, Net, Sectors, Tridagon,
};
use crate::board::{Cell, CellSet, Digit, DigitSet, House, HouseSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    FullHouse(House),
    HiddenSingle(House),
    NakedSingle,
    Locked(Locked),
    /// Locked candidates, and the house where they leave a hidden single.
    DirectLocked(Locked, House),
    NakedSubset {
        cells: CellSet,
        digits: DigitSet,
    },
    HiddenSubset(HiddenSubset),
    /// A hidden subset that leaves a hidden single in its own house.
    DirectSubset(HiddenSubset),
    Fish(Fish),
    /// An XY- or XYZ-wing: `digit` is in a pincer or, if it is a candidate there, in the pivot.
    Wing {
        pivot: Cell,
        pincers: [Cell; 2],
        digit: Digit,
    },
    Uniqueness(Uniqueness),
    /// Every open cell has two candidates, but for the one that gets a digit.
    Bug,
    Colouring(Box<Colouring>),
    /// Every pattern of strong links in a row, from the skyscraper to chains of almost locked sets.
    Chain(Chain),
    SueDeCoq(Box<SueDeCoq>),
    Blossom(Blossom),
    /// No way to complete this digit uses the removed candidates.
    Overlay(Digit),
    Net(Net),
    Exocet(Box<Exocet>),
    Sectors(Sectors),
    /// Each guardian gives the result by itself. Where they take following, the pattern is a net.
    Tridagon(Tridagon),
    /// A hidden window already has the digits that are removed from it.
    HiddenWindow(House),
    /// The removed candidates see every place for the digit in the house.
    CommonPeers(House, Digit),
    Leftovers(Leftovers),
    /// The first premise is a cage or a total that cannot be made with the removed candidates, inside
    /// it or out. Any other premises rule out some of its combinations.
    Sum,
    /// The only premise is a cage or a total that cannot be made without each of these digits.
    Required(DigitSet),
    KillerSubset(KillerSubset),
    HiddenKillerSubset(HiddenKillerSubset),
    CombinedCages(CombinedCages),
    /// The first premise is a sum, and these are all the ways that the removed candidate leaves it.
    Blocked(Vec<BlockedWay>),
    /// The only premise is a part of a clue. It narrows its own cells, or needs digits that others see.
    Clue,
}

/// Equally many lines and pieces. What the lines have outside the pieces holds the same digits as
/// what the pieces have outside the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leftovers {
    pub lines: HouseSet,
    pub pieces: HouseSet,
    /// With none, digits that the other leftover cannot take are removed. With one, that digit
    /// stands in the other leftover, and so must be in this one.
    pub required: Option<Digit>,
    /// The leftover that the step draws its conclusion about.
    pub cells: CellSet,
}

/// Each premise is a cell or a sum in the house that must take one of the digits, and there are as
/// many premises as digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KillerSubset {
    pub house: House,
    pub digits: DigitSet,
}

/// In `base`, the digit fits only where `cover` crosses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locked {
    pub digit: Digit,
    pub base: House,
    pub cover: House,
}

/// In `house`, these digits fit only in as many cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HiddenSubset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Fins aside, the digit's places in the base houses all lie in as many cover houses, and none lies
/// in two base houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fish {
    pub digit: Digit,
    pub base: HouseSet,
    pub cover: HouseSet,
    pub fins: CellSet,
}

/// A rectangle or loop whose cells must not all take one of two digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Uniqueness {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub escape: Escape,
}

/// What keeps a deadly pattern from happening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    /// Only this cell has other candidates.
    OneCell(Cell),
    /// This digit is the only other candidate.
    OneDigit(Digit),
    /// The other candidates, as if they were one cell, form a naked subset with `partners`.
    Subset { partners: CellSet, digits: DigitSet },
    /// In each of these houses, `digit` (one of the two) fits only in the pattern.
    Confined { digit: Digit, houses: HouseSet },
}

/// Cells where a line crosses a box, with partners in each that leave exactly one cell a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SueDeCoq {
    pub core: CellSet,
    pub line: House,
    pub line_cells: CellSet,
    pub block: House,
    pub block_cells: CellSet,
}

/// Whichever digit the stem takes, it locks a petal, which then holds `digit`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blossom {
    pub stem: Cell,
    pub digit: Digit,
    /// An almost locked set for each candidate of the stem other than `digit`.
    pub petals: Vec<(Digit, CellSet)>,
}
