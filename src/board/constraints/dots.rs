//! Dots, X and V, and the rules that say where there are none.

use super::clue::Clue;
use crate::board::{Cell, CellSet, ClueKind, Digit};

impl ClueKind {
    /// Whether two neighbours with these digits obey a mark or a line of this kind.
    pub fn joins(self, one: Digit, other: Digit) -> bool {
        let (low, high) = (one.min(other).get(), one.max(other).get());
        match self {
            Self::WhiteDot => high == low + 1,
            Self::BlackDot => high == 2 * low,
            Self::X => low + high == 10,
            Self::V => low + high == 5,
            Self::Whisper => high >= low + 5,
            Self::Palindrome => high == low,
            _ => self.barred().iter().all(|it| !it.joins(one, other)),
        }
    }
}

/// The neighbours among these cells that a rule about missing marks speaks of.
pub fn unmarked(kind: ClueKind, cells: CellSet, clues: &[Clue]) -> Vec<[Cell; 2]> {
    let excuses = |it: &&Clue| kind != ClueKind::NonConsecutive && kind.barred().contains(&it.kind);
    let marked = Vec::from_iter(clues.iter().filter(excuses).map(Clue::cell_set));
    let pairs = cells.iter().flat_map(|one| {
        let later = CellSet::of(one).grown() & cells.after(one);
        later.iter().map(move |other| [one, other])
    });
    let is_bare = |pair: &[Cell; 2]| !marked.contains(&pair.iter().copied().collect());
    pairs.filter(is_bare).collect()
}
