//! Typing in a puzzle's givens, or correcting them.

use eframe::egui::{Button, Key, Ui};

use super::action::{Action, Move};
use super::keys::Press;
use super::stage;
use super::theme::Theme;
use super::widgets::board::board;
use super::widgets::controls::{card, chip, link, note, primary};
use super::widgets::pad::{Icon, Pad};
use super::widgets::prose::{announce, prose};
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::drawing::Scene;
use crate::search;

type Digits = [Option<Digit>; 81];

pub struct Typing {
    digits: Digits,
    cursor: Cell,
    /// Whether these are the givens of the game in progress.
    pub correcting: bool,
    undone: Vec<(Digits, Cell)>,
    done: Vec<(Digits, Cell)>,
    solutions: usize,
    /// What was typed the last time, and left unfinished.
    earlier: Option<Box<Typing>>,
}

pub enum Typed {
    Done(Box<Grid>),
    Cancelled,
}

impl Typing {
    pub fn new(earlier: Option<Box<Typing>>) -> Typing {
        Typing {
            earlier,
            correcting: false,
            ..Typing::correcting(&Grid::EMPTY)
        }
    }

    pub fn correcting(givens: &Grid) -> Typing {
        Typing {
            digits: *givens.digits(),
            cursor: Cell::from_index(0),
            correcting: true,
            undone: Vec::new(),
            done: Vec::new(),
            solutions: search::solve(givens).count(),
            earlier: None,
        }
    }

    /// These digits or, if there are none, the earlier ones.
    pub fn worth_keeping(mut self: Box<Self>) -> Option<Box<Typing>> {
        let earlier = self.earlier.take();
        self.finish().map(|_| self).or(earlier)
    }

    fn grid(&self) -> Grid {
        Grid::from_digits(self.digits)
    }

    fn finish(&self) -> Option<Typed> {
        self.digits
            .iter()
            .any(Option::is_some)
            .then(|| Typed::Done(Box::new(self.grid())))
    }

    pub fn press(&mut self, press: &Press) -> Option<Typed> {
        match *press {
            Press::Digit(digit, modifiers) if !modifiers.command => self.type_on(Some(digit)),
            Press::Arrow(direction, _) => self.cursor = direction.from(self.cursor),
            Press::Other(keys) if keys.modifiers.command => match Action::for_keys(keys) {
                Some(Action::Play(Move::Undo)) => self.undo(),
                Some(Action::Play(Move::Redo)) => self.redo(),
                _ => {}
            },
            Press::Other(keys) => match keys.logical_key {
                // The number pad's dot is a comma on many layouts.
                Key::Num0 | Key::Period | Key::Comma | Key::Space => self.type_on(None),
                Key::Delete => self.write(None),
                Key::Backspace => self.rub_out(),
                // Text typed or sent a row a line has an Enter after each row.
                Key::Enter if self.is_between_rows() => {}
                Key::Enter => return self.finish(),
                Key::Escape => return Some(Typed::Cancelled),
                _ => {}
            },
            _ => {}
        }
        None
    }

    /// Whether the last thing typed ended a row above the last.
    fn is_between_rows(&self) -> bool {
        let just_left = self.done.last().map(|(_, cell)| cell.index() + 1);
        !self.correcting
            && self.cursor.column().offset() == 0
            && just_left == Some(self.cursor.index())
    }

    fn write(&mut self, digit: Option<Digit>) {
        self.done.push((self.digits, self.cursor));
        self.undone.clear();
        self.digits[self.cursor.index()] = digit;
        self.count_solutions();
    }

    fn type_on(&mut self, digit: Option<Digit>) {
        self.write(digit);
        self.cursor = Cell::from_index((self.cursor.index() + 1).min(80));
    }

    /// Clears the digit under the cursor, or else steps back and clears that one.
    fn rub_out(&mut self) {
        let at_the_end = self.done.last().is_some_and(|(_, cell)| cell.index() == 80);
        let here = self.digits[self.cursor.index()].is_some() && (self.correcting || at_the_end);
        if !here {
            self.cursor = Cell::from_index(self.cursor.index().saturating_sub(1));
        }
        self.write(None);
    }

    fn undo(&mut self) {
        if let Some(earlier) = self.done.pop() {
            self.undone.push((self.digits, self.cursor));
            (self.digits, self.cursor) = earlier;
            self.count_solutions();
        }
    }

    fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            self.done.push((self.digits, self.cursor));
            (self.digits, self.cursor) = later;
            self.count_solutions();
        }
    }

    /// No grid with fewer than 17 givens has one solution, and those are the slow ones to search.
    fn count_solutions(&mut self) {
        let enough = self.digits.iter().flatten().count() >= 17;
        self.solutions = if enough {
            search::solve(&self.grid()).count()
        } else {
            2
        };
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Typed> {
        let (mut outcome, mut pointed_at) = (None, CellSet::EMPTY);
        stage::side_panel(ui, |ui| {
            card(ui).show(ui, |ui| {
                ui.take_available_width();
                pointed_at = self.instructions(ui);
                ui.add_space(4.0);
                ui.horizontal(|ui| {
                    let done = ui.add_enabled_ui(self.finish().is_some(), |ui| primary(ui, "Done"));
                    if done.inner.clicked() {
                        outcome = self.finish();
                    }
                    if ui.add(Button::new("Cancel")).clicked() {
                        outcome = Some(Typed::Cancelled);
                    }
                });
                let is_blank = self.finish().is_none();
                let is_wanted =
                    |_: &mut _| is_blank && link(ui, "Bring back what you typed before").clicked();
                if let Some(earlier) = self.earlier.take_if(is_wanted) {
                    *self = *earlier;
                }
            });
        });
        stage::board_and_pad(ui, |board_ui, pad_ui| {
            let grid = self.grid();
            let scene = Scene {
                cursor: Some(self.cursor),
                selection: CellSet::of(self.cursor),
                shaded: self.cursor.row().cells(),
                errors: grid.clashes(),
                pointed_at,
                ..Scene::new(grid, !grid.open_cells())
            };
            self.cursor = board(board_ui, &scene).pressed.unwrap_or(self.cursor);
            self.pad(pad_ui);
        });
        outcome
    }

    fn instructions(&self, ui: &mut Ui) -> CellSet {
        let (title, how) = match self.correcting {
            true => (
                "Correct the givens",
                "Click a cell and type its printed digit, or 0 for a blank. Your own digits are kept.",
            ),
            false => (
                "Type in a puzzle",
                "Type the printed digits straight through, row by row. For a blank, type 0, a dot or a space.",
            ),
        };
        ui.heading(title);
        prose(ui, &how.into());
        note(
            ui,
            "Backspace goes back, and the arrow keys move. Digits that you found yourself come afterwards.",
        );
        let (grid, palette) = (self.grid(), Theme::of(ui).board);
        let givens = 81 - grid.open_cells().len();
        let (verdict, hue) = match self.solutions {
            _ if !grid.clashes().is_empty() => ("Digits clash", palette.bad),
            0 => ("No solution", palette.bad),
            1 => ("✓ One solution", palette.good),
            _ => ("More givens needed", palette.pattern),
        };
        announce(ui, "typing", verdict);
        ui.horizontal(|ui| {
            chip(ui, verdict, hue);
            note(
                ui,
                if givens == 1 {
                    "1 given".to_owned()
                } else {
                    format!("{givens} givens")
                },
            );
        });
        let clashing: CellSet = grid.clashes().iter().take(8).collect();
        match clashing.is_empty() {
            true => CellSet::EMPTY,
            false => prose(
                ui,
                &crate::narrate::sentence!(
                    "A digit stands twice in a row, column or box: {clashing}.",
                    clashing
                ),
            ),
        }
    }

    fn pad(&mut self, ui: &mut Ui) {
        let mut pad = Pad::new(ui, 2);
        for digit in Digit::all() {
            if pad.digit(digit, None, false, false).clicked() {
                self.type_on(Some(digit));
            }
        }
        if pad.tool(Icon::Symbol("→"), "Blank", None).clicked() {
            self.type_on(None);
        }
        if pad.tool(Icon::Symbol("⌫"), "Back", None).clicked() {
            self.rub_out();
        }
    }
}
