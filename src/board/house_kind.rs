//! The kinds of house, and their names.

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

    /// The letter of its ids, its name, and the plural of that.
    pub(super) const fn words(self) -> (char, &'static str, &'static str) {
        match self {
            Self::Row => ('r', "row", "rows"),
            Self::Column => ('c', "column", "columns"),
            Self::Box => ('b', "box", "boxes"),
            Self::Piece => ('p', "piece", "pieces"),
            Self::Diagonal => ('d', "diagonal", "diagonals"),
            Self::Window => ('w', "window", "windows"),
            Self::Extra => ('e', "shaded area", "shaded areas"),
            Self::HiddenWindow => ('h', "hidden window", "hidden windows"),
        }
    }

    pub const fn name(self) -> &'static str {
        self.words().1
    }

    pub const fn plural(self) -> &'static str {
        self.words().2
    }
}
