//! The kinds of house.

/// Each kind has its own run of indices, so a house has a name whatever the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Row,
    Column,
    Box,
    /// What a jigsaw has in place of a box.
    Piece,
    Diagonal,
    Window,
    /// Any other house that a puzzle states.
    Extra,
    /// A house that a windoku does not draw, but that follows from its windows.
    HiddenWindow,
}

impl HouseKind {
    pub const ALL: [Self; 8] = [
        Self::Row,
        Self::Column,
        Self::Box,
        Self::Piece,
        Self::Diagonal,
        Self::Window,
        Self::Extra,
        Self::HiddenWindow,
    ];
    pub(super) const STARTS: [usize; 9] = [0, 9, 18, 27, 36, 38, 42, 59, 64];

    /// How many there can be.
    pub const fn most(self) -> usize {
        Self::STARTS[self as usize + 1] - Self::STARTS[self as usize]
    }

    /// What its ids begin with.
    pub(super) const fn letter(self) -> char {
        ['r', 'c', 'b', 'p', 'd', 'w', 'e', 'h'][self as usize]
    }
}
