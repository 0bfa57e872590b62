//! The symmetry of a puzzle's givens.

use crate::board::{Cell, CellSet, Size};
use crate::words::{Message, msg};

/// How the givens are laid out. It changes a puzzle's looks, not its difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symmetry {
    /// Any layout.
    #[default]
    None,
    /// The same upside down, as in most newspapers.
    Rotational,
    /// The same after a quarter turn.
    QuarterTurn,
    /// The left mirrors the right.
    Mirror,
    /// The top mirrors the bottom.
    Flip,
    /// Mirrored in the diagonal from r1c1 to r9c9.
    Diagonal,
}

impl Symmetry {
    pub const ALL: [Self; 6] = [
        Self::None,
        Self::Rotational,
        Self::QuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
    ];

    /// The name on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
        }
    }

    fn image(self, cell: Cell, size: Size) -> Cell {
        let last = size.get() - 1;
        let (row, column) = (cell.row().offset(), cell.column().offset());
        match self {
            Self::None => cell,
            Self::Rotational => Cell::at(last - row, last - column),
            Self::QuarterTurn => Cell::at(column, last - row),
            Self::Mirror => Cell::at(row, last - column),
            Self::Flip => Cell::at(last - row, column),
            Self::Diagonal => Cell::at(column, row),
        }
    }

    /// The cells that must be given, or left empty, together with this one.
    pub(super) fn orbit(self, cell: Cell, size: Size) -> CellSet {
        std::iter::successors(Some(cell), |&cell| Some(self.image(cell, size)))
            .take(4)
            .collect()
    }

    /// Whether these classic givens have the symmetry.
    pub(super) fn holds(self, givens: CellSet) -> bool {
        givens
            .iter()
            .all(|cell| givens.contains(self.image(cell, Size::FULL)))
    }
}

impl From<Symmetry> for Message {
    fn from(symmetry: Symmetry) -> Self {
        match symmetry {
            Symmetry::None => msg!(name_symmetry_none),
            Symmetry::Rotational => msg!(name_symmetry_half_turn),
            Symmetry::QuarterTurn => msg!(name_symmetry_quarter_turn),
            Symmetry::Mirror => msg!(name_symmetry_mirror),
            Symmetry::Flip => msg!(name_symmetry_flip),
            Symmetry::Diagonal => msg!(name_symmetry_diagonal),
        }
    }
}
