//! A lesson's board as it is shown.

use crate::board::Position;
use crate::step::{Family, Technique};

#[derive(Clone, Debug)]
pub struct Backdrop {
    pub position: Position,
    pub shows_candidates: bool,
}

impl Backdrop {
    /// Digits found on the way to the position are shown as givens, since the difference would
    /// only distract, except where the technique turns on it.
    pub(super) fn for_technique(mut position: Position, technique: Technique) -> Self {
        if technique != Technique::AvoidableRectangle {
            position.givens = position.grid.filled_cells();
        }
        Self {
            position,
            // A cage's last cell would show its digit.
            shows_candidates: needs_candidates(technique) && technique != Technique::LastInCage,
        }
    }
}

/// Singles and direct steps are for seeing without pencil marks, which would give them away.
pub fn needs_candidates(technique: Technique) -> bool {
    !matches!(technique.family(), Family::Singles | Family::Direct)
}

/// Whether its plain form is what one cage or clue rules out, given only the digits on the board.
pub(super) fn is_pencilling(technique: Technique) -> bool {
    let kinds = technique.clue_kinds();
    technique == Technique::CageCombinations || kinds.iter().any(|it| it.chess_move().is_none())
}

/// A stored board with its cages and clues pencilled in, and then as it is, in case the pencilling has done
/// what the technique would. A lesson on the pencilling itself keeps its boards.
pub(super) fn pencilled_first(stored: Position, technique: Technique) -> Vec<Position> {
    let mut pencilled = stored.clone();
    pencilled.grid = crate::game::pencilled(&stored.grid);
    match pencilled == stored || is_pencilling(technique) {
        true => vec![stored],
        false => vec![pencilled, stored],
    }
}
