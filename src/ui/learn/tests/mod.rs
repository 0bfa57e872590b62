//! A learner's way through the course, in the window.

mod lessons;
mod practice;
mod profiles;
mod puzzles;

use eframe::egui::Key;

use crate::board::{Candidate, Cell, Position};
use crate::course::Exercise;
use crate::solve::{Cancel, Solver};
use crate::step::{Step, Technique};
use crate::ui::tests::driver::Window;

impl Window {
    fn open_course(&mut self) {
        self.choose(["Learn", "Course and Progress"]);
    }

    fn at_course() -> Window {
        let mut window = Window::new();
        window.open_course();
        window
    }

    /// Uses a control as a screen reader does, wherever it has scrolled to.
    fn activate(&mut self, pattern: &str) {
        self.get(pattern).click_accesskit();
        self.settle();
    }

    fn practise(&mut self, technique: Technique) {
        self.activate(&format!("{}, *", technique.name()));
        self.click("Practice");
    }

    /// Goes to the cell with the arrow keys.
    fn go_to(&mut self, target: Cell) {
        self.press(Key::ArrowRight);
        let cursor: Cell = self.focus()[..4].parse().unwrap();
        let presses = [
            (
                Key::ArrowDown,
                9 + target.row().offset() - cursor.row().offset(),
            ),
            (
                Key::ArrowRight,
                9 + target.column().offset() - cursor.column().offset(),
            ),
        ];
        for (key, count) in presses {
            (0..count % 9).for_each(|_| self.press(key));
        }
    }

    fn mark(&mut self, Candidate { cell, digit }: Candidate) {
        self.go_to(cell);
        self.type_text(&digit.to_string());
    }

    /// Marks the result of the exercise with this number, and checks it.
    fn solve(&mut self, technique: Technique, number: u32) {
        let (_, step) = exercise(technique, number);
        match step.placement() {
            Some(entry) => self.mark(entry),
            None => step.eliminations.iter().for_each(|&gone| self.mark(gone)),
        }
        self.press(Key::Enter);
    }
}

/// An exercise's position, and one instance of its technique.
fn exercise(technique: Technique, number: u32) -> (Position, Step) {
    let position = Exercise::new(technique, number, &Cancel::default())
        .unwrap()
        .position;
    let mut steps = Solver::for_unique(position.givens).steps_of(&position.grid, &[technique]);
    (position, steps.remove(0))
}
