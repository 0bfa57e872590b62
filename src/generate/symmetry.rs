//! The symmetry of a puzzle's givens.

use std::str::FromStr;

use crate::board::{Cell, CellSet};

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

    /// The name in a menu.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "None",
            Self::Rotational => "Half turn",
            Self::QuarterTurn => "Quarter turn",
            Self::Mirror => "Left and right",
            Self::Flip => "Top and bottom",
            Self::Diagonal => "Diagonal",
        }
    }

    fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row().offset(), cell.column().offset());
        let (row, column) = match self {
            Self::None => (row, column),
            Self::Rotational => (8 - row, 8 - column),
            Self::QuarterTurn => (column, 8 - row),
            Self::Mirror => (row, 8 - column),
            Self::Flip => (8 - row, column),
            Self::Diagonal => (column, row),
        };
        Cell::from_index(9 * row + column)
    }

    /// The cells that must be given, or left empty, together with this one.
    pub(super) fn orbit(self, cell: Cell) -> CellSet {
        std::iter::successors(Some(cell), |&cell| Some(self.image(cell)))
            .take(4)
            .collect()
    }

    /// Whether these givens have the symmetry.
    pub(super) fn holds(self, givens: CellSet) -> bool {
        givens.iter().all(|cell| givens.contains(self.image(cell)))
    }
}

/// A word that names no symmetry.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the symmetry must be one of: {}", Symmetry::ALL.map(Symmetry::id).join(", "))]
pub struct UnknownSymmetry;

impl FromStr for Symmetry {
    type Err = UnknownSymmetry;

    /// Reads an id, or the name that other generators use for a turn.
    fn from_str(text: &str) -> Result<Self, UnknownSymmetry> {
        match text.to_ascii_lowercase().as_str() {
            "half-turn" | "rotate180" | "180" => Ok(Self::Rotational),
            "rotate90" | "90" => Ok(Self::QuarterTurn),
            id => Self::ALL
                .into_iter()
                .find(|symmetry| symmetry.id() == id)
                .ok_or(UnknownSymmetry),
        }
    }
}
