//! A worked solution: a diagram and a walkthrough for each key step, and the others in brief.

use super::boards::Labelled;
use super::book::{ASIDE, BODY, Book, CAPTION, HAIRLINE};
use super::key_steps;
use super::type_setting::{Style, wrapped};
use crate::board::{CellSet, Grid};
use crate::drawing::{Scene, point};
use crate::game::{Game, Request};
use crate::narrate::Narration;
use crate::solve::Cancel;
use crate::step::{Family, Step};

const SECTION: &str = "Worked solution";
const LEGEND: &str = "r4c7 is the cell in row 4, column 7. Boxes are numbered left to right, then down. In a diagram, a candidate that is struck through is ruled out.";
const NOTE: Style = Style { size: 8.5, ..ASIDE };
const LEADING: f32 = 13.0;
/// The side of a diagram's grid, and the room beside and above it for the coordinates.
const DIAGRAM: f32 = 243.0;
const RIM: f32 = 12.0;
const GUTTER: f32 = 20.0;
const INDENT: f32 = 16.0;
/// A longer walkthrough is left to the window, where the board follows it.
const MOST_LINES: usize = 40;

pub fn print(book: &mut Book, item: &Labelled, cancel: &Cancel) {
    let mut flow = Flow { book, y: 0.0 };
    flow.turn();
    flow.title(item);

    let game = Game::new(item.entry.position);
    let plan = match game.plan(
        &game.solver().with_cancel(cancel.clone()),
        Request::Essential,
    ) {
        Ok(plan) => plan,
        Err(obstacle) => return flow.paragraph(&obstacle.to_string(), BODY),
    };
    flow.paragraph(LEGEND, NOTE);
    let (steps, grids): (Vec<Step>, Vec<Grid>) = plan
        .steps()
        .map(|(step, grid)| (step.clone(), grid))
        .unzip();
    let is_key = key_steps::choose(&steps);
    let mut told = 0;
    for (index, number) in (0..steps.len()).filter(|&index| is_key[index]).zip(1..) {
        flow.paragraph(&key_steps::in_brief(&steps[told..index]), BODY);
        flow.key_step(number, &steps[index], &grids[index], item.puzzle.givens());
        told = index + 1;
    }
    flow.paragraph(&key_steps::in_brief(&steps[told..]), BODY);
    let ending = plan.stall.map(|stall| stall.to_string());
    flow.paragraph(ending.as_deref().unwrap_or("That solves the puzzle."), BODY);
}

/// Text and diagrams running down the pages.
struct Flow<'a> {
    book: &'a mut Book,
    y: f32,
}

/// A line of text beside a diagram.
struct Line {
    /// Stands in the margin, before the first line of a numbered sentence.
    number: Option<usize>,
    indent: f32,
    text: String,
    /// The distance from the line before.
    advance: f32,
}

impl Flow<'_> {
    fn turn(&mut self) {
        self.book.turn(SECTION);
        self.y = self.book.area().0.y;
    }

    fn make_room(&mut self, height: f32) {
        if self.y + height > self.book.area().1.y {
            self.turn();
        }
    }

    fn title(&mut self, item: &Labelled) {
        let (min, max) = self.book.area();
        let start = point(min.x, self.y + CAPTION.size);
        self.book
            .caption(start, max.x - min.x, &item.title, &item.grade);
        self.y = start.y + 4.0;
    }

    fn paragraph(&mut self, text: &str, style: Style) {
        let (min, max) = self.book.area();
        for line in wrapped(text, style, max.x - min.x) {
            self.make_room(LEADING);
            self.y += LEADING;
            self.book.page().text(point(min.x, self.y), &line, style);
        }
        self.y += if text.is_empty() { 0.0 } else { 6.0 };
    }

    fn key_step(&mut self, number: usize, step: &Step, grid: &Grid, givens: CellSet) {
        let (min, max) = self.book.area();
        let left = min.x + RIM + DIAGRAM + GUTTER;
        let narration = Narration::of(step, grid);
        let lines = lines(&narration, max.x - left);
        let text_height: f32 = lines.iter().map(|line| line.advance).sum();
        let height = 10.0 + RIM + DIAGRAM.max(CAPTION.size + text_height) + 10.0;
        self.make_room(height);

        if self.y > min.y {
            let y = self.y + 4.0;
            let page = self.book.page();
            page.rule(point(min.x, y), point(max.x, y), HAIRLINE);
        }
        let top = self.y + 10.0 + RIM;
        let mut scene = Scene::new(*grid, givens);
        scene.marks = narration.overview().to_vec();
        let needs_no_candidates =
            matches!(step.technique.family(), Family::Singles | Family::Direct)
                && grid.removed().is_empty();
        if !needs_no_candidates {
            scene.candidates = *grid.all_candidates();
        }
        self.book.board(&scene, point(min.x + RIM, top), DIAGRAM);

        let mut y = top + CAPTION.size - 2.0;
        let title = format!("{number}. {}", step.technique.name());
        let difficulty = step.difficulty.to_string();
        self.book
            .caption(point(left, y), max.x - left, &title, &difficulty);
        for line in lines {
            y += line.advance;
            let page = self.book.page();
            if let Some(number) = line.number {
                page.text_ending_at(point(left + INDENT - 5.0, y), &number.to_string(), NOTE);
            }
            page.text(point(left + line.indent, y), &line.text, BODY);
        }
        self.y += height;
    }
}

/// The walkthrough if it fits, else the summary with the outline, else the summary alone.
fn lines(narration: &Narration, width: f32) -> Vec<Line> {
    let summary = || paragraph(None, narration.summary(), width);
    let numbered = |(text, number)| paragraph(Some(number), text, width);
    let frames = narration.frames().map(|frame| frame.text).zip(1..);
    let parts = narration.outline().map(|part| part.title).zip(1..);
    let whole: Vec<Line> = frames.flat_map(numbered).collect();
    let outlined: Vec<Line> = summary().chain(parts.flat_map(numbered)).collect();
    let mut lines = match whole.len() <= MOST_LINES {
        true => return whole,
        false if outlined.len() <= MOST_LINES => outlined,
        false => summary().take(MOST_LINES).collect(),
    };
    let count = narration.frames().len();
    let pointer =
        format!("The whole argument has {count} stages. Sudoku Teacher shows each on the board.");
    lines.extend(paragraph(None, &pointer, width));
    lines
}

fn paragraph(number: Option<usize>, text: &str, width: f32) -> impl Iterator<Item = Line> + use<> {
    let indent = number.map_or(0.0, |_| INDENT);
    let lines = wrapped(text, BODY, width - indent).into_iter().enumerate();
    lines.map(move |(index, text)| Line {
        number: number.filter(|_| index == 0),
        indent,
        text,
        advance: LEADING + if index == 0 { 4.0 } else { 0.0 },
    })
}
