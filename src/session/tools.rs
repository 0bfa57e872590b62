//! What the learner works on any board with: a selection, notes mode, a lit digit and a colour.

use super::intent::Intent;
use crate::board::{Cell, CellSet, Digit, Size};
use crate::drawing::Scene;
use crate::game::Swatch;

pub struct Tools {
    pub selected: CellSet,
    /// The selected cell that the keyboard is on.
    pub cursor: Option<Cell>,
    /// Whether a digit is a pencil mark, and not the cell's answer.
    pub notes_mode: bool,
    /// Whether a pencil mark goes in a corner.
    pub corner_mode: bool,
    /// A digit that stays picked out wherever the selection goes.
    pub lit: Option<Digit>,
    pub two_candidate_filter: bool,
    /// The colour used last.
    pub swatch: Swatch,
}

impl Default for Tools {
    fn default() -> Tools {
        Tools {
            selected: CellSet::EMPTY,
            cursor: None,
            notes_mode: false,
            corner_mode: false,
            lit: None,
            two_candidate_filter: false,
            swatch: Swatch::ALL[0],
        }
    }
}

impl Tools {
    /// Does what concerns the tools alone, and gives what is left for the board to do.
    pub fn apply(&mut self, intent: Intent, size: Size) -> Option<Intent> {
        let first = Cell::from_index(0);
        // The board may have become smaller since the cursor was put there.
        (self.selected, self.cursor) = (
            self.selected & size.cells(),
            self.cursor.filter(|&it| size.cells().contains(it)),
        );
        match intent {
            Intent::Select(cell) => self.select(cell),
            Intent::ToggleSelected(cell) if self.selected.contains(cell) => {
                self.selected.remove(cell);
                self.cursor = self.selected.first();
            }
            Intent::Extend(cell) | Intent::ToggleSelected(cell) => self.extend(cell),
            Intent::SelectAll => {
                (self.selected, self.cursor) = (size.cells(), self.cursor.or(Some(first)))
            }
            Intent::Go(way) => self.select(self.cursor.map_or(first, |cell| way.from(cell, size))),
            Intent::Stretch(way) => {
                self.extend(self.cursor.map_or(first, |cell| way.from(cell, size)))
            }
            // Each of the two keys leads to its own kind of note, and from there back to digits.
            Intent::NotesMode => {
                self.notes_mode = std::mem::take(&mut self.corner_mode) || !self.notes_mode
            }
            Intent::CornerMode => {
                self.corner_mode ^= true;
                self.notes_mode = self.corner_mode;
            }
            Intent::TwoCandidateCells => self.two_candidate_filter ^= true,
            Intent::Light(digit) => self.light(digit),
            Intent::PadKey { digit, .. } if self.lit == Some(digit) => self.lit = None,
            Intent::PadKey { digit, shifted } => {
                return self.apply(Intent::Type { digit, shifted }, size);
            }
            Intent::Type { digit, shifted } if self.corner_mode && self.writes_note(shifted) => {
                return Some(Intent::CornerNote(digit));
            }
            Intent::ColourAgain(digit) => {
                return Some(Intent::Colour(Some(digit), Some(self.swatch)));
            }
            Intent::Colour(_, Some(swatch)) => self.swatch = swatch,
            _ => {}
        }
        Some(intent)
    }

    /// What an intent comes to when the digit is chosen before the cell.
    pub fn digit_first(&mut self, intent: Intent, scene: &Scene) -> Option<Intent> {
        match intent {
            Intent::Type { digit, .. } | Intent::PadKey { digit, .. } => self.light(digit),
            Intent::Stamp => match (self.cursor?, scene.grid.digit(self.cursor?)) {
                (cell, Some(digit)) if self.lit == Some(digit) && !scene.givens.contains(cell) => {
                    return Some(Intent::Erase);
                }
                (cell, Some(digit)) if self.lit.is_none() || scene.givens.contains(cell) => {
                    self.lit = Some(digit)
                }
                _ => {
                    return Some(Intent::Type {
                        digit: self.lit?,
                        shifted: false,
                    });
                }
            },
            _ => return Some(intent),
        }
        None
    }

    /// The pad's key that switches to notes.
    pub fn notes_key(&self) -> (&'static str, Intent, Option<bool>) {
        (
            if self.corner_mode { "Corners" } else { "Notes" },
            Intent::NotesMode,
            Some(self.notes_mode),
        )
    }

    pub fn select(&mut self, cell: Cell) {
        (self.selected, self.cursor) = (CellSet::of(cell), Some(cell));
    }

    fn extend(&mut self, cell: Cell) {
        (self.selected, self.cursor) = (self.selected.with(cell), Some(cell));
    }

    pub fn light(&mut self, digit: Digit) {
        self.lit = (self.lit != Some(digit)).then_some(digit);
    }

    /// Puts the lit digit out or, with none, lets the selection go.
    pub fn put_down(&mut self) {
        if self.lit.take().is_none() {
            (self.selected, self.cursor) = (CellSet::EMPTY, None);
        }
    }

    pub fn writes_note(&self, shifted: bool) -> bool {
        self.notes_mode != shifted
    }

    /// Adds the tools to a picture. Beside an argument the cursor is enough for one cell: a wash
    /// would look like a part of it.
    pub fn show(&self, scene: &mut Scene, is_arguing: bool) {
        let board = scene.declaration().size.cells();
        (scene.cursor, scene.highlighted) =
            (self.cursor.filter(|&it| board.contains(it)), self.lit);
        if !is_arguing || self.selected.len() > 1 {
            scene.selection = self.selected & board;
        }
        if self.two_candidate_filter {
            scene.filtered = scene.grid.two_candidate_cells();
        }
    }
}
