//! The learner's own moves: digits, notes and colours, and what the teacher makes of them.

use eframe::egui::Modifiers;

use super::Play;
use super::selection::Selection;
use super::teaching::Teaching;
use crate::board::{CellSet, Digit};
use crate::game::{Command, HintProgress, Swatch};
use crate::narrate::{Mark, Role};
use crate::ui::keys::Direction;
use crate::ui::settings::Settings;

impl Play {
    /// A digit from the keyboard or the pad.
    pub fn press_digit(&mut self, digit: Digit, modifiers: Modifiers, settings: &Settings) {
        let cells = self.selection.cells();
        if modifiers.command && modifiers.shift {
            self.edit(Command::ColourCandidates(cells, digit, Some(self.swatch)));
        } else if modifiers.command {
            if let Some(&swatch) = Swatch::ALL.get(digit.index()) {
                self.swatch = swatch;
                self.edit(Command::ColourCells(cells, Some(swatch)));
            }
        } else if modifiers.alt || cells.is_subset(self.game.position().givens) {
            self.pin(digit);
        } else if self.notes_mode == modifiers.shift {
            self.enter(cells, digit);
        } else if settings.candidates {
            self.edit(Command::ToggleCandidate(cells, digit));
        } else {
            self.edit(Command::ToggleNote(cells, digit));
        }
    }

    pub fn press_arrow(&mut self, direction: Direction, modifiers: Modifiers) {
        self.selection
            .go(direction, modifiers.shift || modifiers.command);
    }

    /// Escape undoes one layer of whatever is going on.
    pub fn escape(&mut self) {
        if self.tutor.stop() {
            return;
        }
        if !matches!(self.teaching, Teaching::Resting) {
            self.teaching = Teaching::Resting;
        } else if self.pinned_digit.take().is_none() {
            self.selection = Selection::default();
        }
    }

    pub(super) fn pin(&mut self, digit: Digit) {
        self.pinned_digit = (self.pinned_digit != Some(digit)).then_some(digit);
    }

    pub(super) fn enter(&mut self, cells: CellSet, digit: Digit) {
        match &mut self.teaching {
            Teaching::Challenging { challenge, remark }
                if cells == CellSet::of(challenge.cell()) =>
            {
                match challenge.attempt(digit) {
                    Ok(command) => {
                        self.tutor.stop();
                        self.take(command);
                        if let Teaching::Explaining(explanation) = &mut self.teaching {
                            explanation.found_by_learner = true;
                        }
                    }
                    Err(words) => *remark = Some(words),
                }
            }
            _ => self.edit(Command::Enter(cells, digit)),
        }
    }

    /// A move of the learner's. A hint or a challenge stays for as long as it still fits.
    pub(super) fn edit(&mut self, command: Command) {
        // A move must not land on a board that the learner cannot see.
        if self.shows_another_board() {
            self.teaching = Teaching::Resting;
            return;
        }
        if !self.game.apply(command) {
            return;
        }
        self.tutor.stop();
        self.teaching = match std::mem::take(&mut self.teaching) {
            Teaching::Hinting { hint, remark } => match hint.review(&self.game) {
                HintProgress::Waiting => Teaching::Hinting { hint, remark },
                HintProgress::Partly { left } => Teaching::Hinting {
                    hint,
                    remark: Some(
                        format!("Right so far. There is more to remove: {left} left.").into(),
                    ),
                },
                HintProgress::Right { text, rest } => {
                    self.game.apply(rest);
                    let marks = hint
                        .step()
                        .changed_cells()
                        .iter()
                        .map(|cell| Mark::Cell(cell, Role::Placed));
                    Teaching::remark("Well done", text, marks.collect())
                }
                HintProgress::Elsewhere => Teaching::Resting,
            },
            Teaching::Challenging { challenge, remark } if challenge.is_for(&self.game) => {
                Teaching::Challenging { challenge, remark }
            }
            Teaching::Inviting => Teaching::Inviting,
            _ => Teaching::Resting,
        };
    }
}
