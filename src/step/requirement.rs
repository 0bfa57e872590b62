//! What a technique needs of a puzzle's rules.

use crate::board::{ClueKind, HouseKind, HouseSet, Rules, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    Nothing,
    /// A deadly pattern is deadly only if no further rule tells its two fillings apart.
    Classic,
    /// Boxes that are rectangles.
    Boxes,
    /// Those of a 9x9 grid. A pattern that rests on them holds whatever else the rules ask.
    NineBoxes,
    Pieces,
    ExtraHouses,
    HiddenWindows,
    /// Anything that lets a cell see others than those of its row, column and box.
    OddPeers,
    Cages,
    /// Cages or clues with a sum.
    Sums,
    /// A clue of one of these kinds.
    Clue(&'static [ClueKind]),
    /// Any clue that does more than make cells differ.
    Relations,
}

impl Requirement {
    pub fn is_met_by(self, rules: &Rules) -> bool {
        match self {
            Self::Nothing => true,
            Self::Classic => rules.is_classic(),
            Self::Boxes => rules.has(HouseKind::Box),
            Self::NineBoxes => rules.has(HouseKind::Box) && rules.size() == Size::FULL,
            Self::Pieces => rules.has(HouseKind::Piece),
            Self::ExtraHouses => rules.houses().intersects(HouseSet::EXTRA),
            Self::HiddenWindows => rules.has(HouseKind::HiddenWindow),
            Self::OddPeers => rules.has(HouseKind::Piece) || rules.has_further_peers(),
            Self::Cages => !rules.cages().is_empty(),
            Self::Sums => rules.has_totals() || !rules.cages().is_empty(),
            Self::Clue(kinds) => kinds.iter().any(|&it| rules.has_clue(it)),
            Self::Relations => !rules.relations().is_empty(),
        }
    }
}
