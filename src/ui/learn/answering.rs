//! An exercise on the board: marking it by pointer, pad and keys.

use eframe::egui::Ui;

use super::pending::Pending;
use super::showing::marked_board;
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::course::{Attempt, Exercise, Tool};
use crate::drawing::Scene;
use crate::ui::keys::Direction;
use crate::ui::widgets::board::board;
use crate::ui::widgets::pad::{Icon, Pad};
use crate::ui::widgets::walkthrough::Walkthrough;

pub struct Answering {
    pub attempt: Attempt,
    /// How a right answer follows.
    pub explanation: Option<Walkthrough>,
    /// Why a false mark fails, once that has been asked.
    pub disproof: Option<Pending<Walkthrough>>,
    tool: Tool,
    cursor: Option<Cell>,
    /// A digit to pick out all over the board.
    lit: Option<Digit>,
}

impl Answering {
    pub fn new(exercise: Exercise) -> Answering {
        Answering {
            tool: exercise.tool(),
            attempt: Attempt::new(exercise),
            explanation: None,
            disproof: None,
            cursor: None,
            lit: None,
        }
    }

    /// The argument that is on show, if any.
    pub fn walkthrough(&mut self) -> Option<&mut Walkthrough> {
        let disproof = self.disproof.as_mut().and_then(Pending::ready);
        self.explanation.as_mut().or(disproof)
    }

    pub fn go(&mut self, direction: Direction) {
        let next = self.cursor.map(|cursor| direction.from(cursor));
        self.cursor = next.or(CellSet::ALL.first());
    }

    /// Marks the digit in the chosen cell, with the `other` tool if asked. With no empty cell
    /// chosen, it picks the digit out instead.
    pub fn press_digit(&mut self, digit: Digit, other: bool) {
        let open = self.attempt.exercise().position.grid.open_cells();
        match self.cursor.filter(|&cell| open.contains(cell)) {
            Some(cell) => {
                let tool = if other { self.other_tool() } else { self.tool };
                self.mark(tool, Candidate::new(cell, digit));
            }
            None => self.light(digit),
        }
    }

    pub fn light(&mut self, digit: Digit) {
        self.lit = (self.lit != Some(digit)).then_some(digit);
    }

    pub fn erase(&mut self) {
        if let Some(cell) = self.cursor {
            self.attempt.erase(cell);
            self.disproof = None;
        }
    }

    pub fn switch_tool(&mut self) {
        self.tool = self.other_tool();
    }

    /// There is nothing to cross out on a board without candidates.
    fn other_tool(&self) -> Tool {
        match self.tool {
            Tool::Enter if self.attempt.exercise().backdrop().shows_candidates => Tool::CrossOut,
            _ => Tool::Enter,
        }
    }

    fn mark(&mut self, tool: Tool, candidate: Candidate) {
        self.attempt.mark(tool, candidate);
        self.disproof = None;
    }

    pub fn board(&mut self, ui: &mut Ui, pointed_at: CellSet) {
        let argued = self.walkthrough().map(|argument| argument.marks().to_vec());
        let is_marking = argued.is_none();
        let marks = argued.unwrap_or_else(|| self.attempt.marks());
        let exercise = self.attempt.exercise();
        let scene = Scene {
            cursor: self.cursor,
            selection: self.cursor.into_iter().filter(|_| is_marking).collect(),
            highlighted: self.lit.filter(|_| is_marking),
            pointed_at,
            ..marked_board(exercise.backdrop(), marks)
        };
        let response = board(ui, &scene);
        if let Some(cell) = response.pressed {
            self.cursor = Some(cell);
            scene
                .grid
                .digit(cell)
                .into_iter()
                .for_each(|digit| self.light(digit));
        }
        let clicked = response.clicked.filter(|&it| scene.candidates.contains(it));
        if let Some(candidate) = clicked {
            self.mark(self.tool, candidate);
        }
    }

    pub fn pad(&mut self, ui: &mut Ui) {
        let can_cross_out = self.attempt.exercise().backdrop().shows_candidates;
        let is_crossing_out = self.tool == Tool::CrossOut;
        let mut pad = Pad::new(ui, 1 + u8::from(can_cross_out));
        for digit in Digit::all() {
            let key = pad.digit(digit, None, is_crossing_out, self.lit == Some(digit));
            if key.clicked() {
                self.press_digit(digit, false);
            } else if key.secondary_clicked() {
                self.light(digit);
            }
        }
        if pad.tool(Icon::Symbol("⌫"), "Erase", None).clicked() {
            self.erase();
        }
        if can_cross_out {
            let key = pad.tool(Icon::Symbol("✓"), "Place", Some(!is_crossing_out));
            if key
                .on_hover_text("Place digits, and do not cross them out (N)")
                .clicked()
            {
                self.switch_tool();
            }
        }
    }
}
