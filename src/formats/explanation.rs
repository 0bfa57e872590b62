//! Steps as plain text, for the command line and for copying from the window.

use super::write::{Margin, candidate_grid, digit_grid, framed};
use crate::board::{Cell, CellSet, Grid, HouseKind, HouseSet, Position, Rules};
use crate::narrate::Narration;
use crate::step::{Family, Step};

/// The board, each step with its reasons, and the board that they lead to.
pub fn write_explanation(text: &mut String, start: &Position, steps: &[Step]) {
    write_rules(text, start.rules());
    write_board(text, start);
    if start.grid.is_full() {
        return text.push_str("\nEvery cell is filled already.\n");
    }
    let mut end = *start;
    text.push_str(if steps.is_empty() { "" } else { "\n" });
    write_path(text, steps, &mut end.grid);
    if end.grid.is_full() {
        text.push_str("\nSolved:\n");
        write_board(text, &Position::new(end.grid));
    } else {
        text.push_str("\nThe steps stop here, with these candidates:\n");
        write_candidates(text, &end);
    }
}

/// What a variant's grid does not show. It is nothing for a classic puzzle.
fn write_rules(text: &mut String, rules: Rules) {
    let names = |cells: CellSet| Vec::from_iter(cells.iter().map(Cell::name)).join(" ");
    for rule in rules.declaration().rules() {
        *text += &format!(
            "{}: {}\n",
            crate::words::Message::from(rule),
            rule.statement()
        );
    }
    if rules.has(HouseKind::Piece) {
        text.push_str("The number of each cell's piece:\n");
        text.push_str(&framed(rules, Margin::Coordinates, |cell| {
            cell.region(rules).number().to_string()
        }));
    }
    for house in (rules.houses() & HouseSet::EXTRA) - HouseSet::HIDDEN {
        *text += &format!("  {house}: {}\n", names(house.cells(rules)));
    }
    for cage in rules.cages() {
        let sum = cage.sum.map_or("no sum".to_owned(), |sum| sum.to_string());
        *text += &format!("  {sum:>2}: {}\n", names(cage.cells));
    }
}

/// Numbered steps that follow each other. Each is taken on the grid.
pub fn write_path(text: &mut String, steps: &[Step], grid: &mut Grid) {
    let mut narration = Narration::words_only();
    for (number, step) in (1..).zip(steps) {
        write_step(text, number, step, grid, &mut narration);
        step.apply(grid);
    }
}

/// The digits, or the candidates if some have been removed.
pub fn write_board(text: &mut String, position: &Position) {
    if !position.grid.removed().is_empty() {
        return write_candidates(text, position);
    }
    text.push_str(&digit_grid(position, Margin::Coordinates));
    if !position.entries().is_empty() {
        text.push_str("A plus sign marks a placed digit.\n");
    }
}

pub fn write_candidates(text: &mut String, position: &Position) {
    text.push_str(&candidate_grid(position, Margin::Coordinates));
    text.push_str("<n> is a given and *n* a placed digit; the rest are candidates.\n");
}

/// One numbered step on the grid as it stood before it. `narration` is only a buffer.
pub fn write_step(
    text: &mut String,
    number: usize,
    step: &Step,
    grid: &Grid,
    narration: &mut Narration,
) {
    write_summary(text, number, step, grid, narration);
    // A single's summary is its whole reason.
    if step.technique.family() != Family::Singles {
        for (place, frame) in narration.frames().enumerate() {
            let inner_tests = narration.cases_at(place).skip(1).map(|_| "  | ");
            text.push_str("       ");
            text.extend(inner_tests.chain([frame.text, "\n"]));
        }
    }
}

/// As [`write_step`], without the walkthrough.
pub fn write_summary(
    text: &mut String,
    number: usize,
    step: &Step,
    grid: &Grid,
    narration: &mut Narration,
) {
    narration.rewrite(step, grid);
    let (name, difficulty) = (step.technique.name(), step.difficulty);
    let summary = narration.summary();
    *text += &format!("{number:3}. {name} ({difficulty}): {summary}\n");
}
