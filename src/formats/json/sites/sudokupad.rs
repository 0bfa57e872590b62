//! SudokuPad's own form. It states cells, regions and cages, and only draws all else.

use super::cages::{add_cages, without_notes};
use super::cells::{read_cells, with_regions};
use super::{metadata, sudokupad_drawing};
use crate::board::{Cell, CellSet, Clue, ClueKind, Rules, Size};
use crate::formats::drawn::{self, Shape, Stroke};
use crate::formats::groups::numbering::Numbering;
use crate::formats::json::grid::size_of;
use crate::formats::json::rules;
use crate::formats::json::value::{Value, is_among};
use crate::formats::{ReadFault, Reading, RuleText};
use crate::words::msg;

/// The packed form shortens some keys.
const KEYS: &str = "id cs cellsize ce cells re regions ca cages metadata settings vd videos d \
    duration l lines a arrows u underlays o overlays";

pub fn read(puzzle: &Value) -> Result<Reading, ReadFault> {
    metadata::with_rule_text(puzzle, read_marks)
}

fn read_marks(puzzle: &Value, text: Option<&RuleText>) -> Result<Reading, ReadFault> {
    let mut reading = read_grid(puzzle)?;
    metadata::add(&mut reading, puzzle.get("metadata"), "");
    let cages = without_notes(&mut reading, puzzle.get("ca cages"));
    metadata::add(&mut reading, puzzle, KEYS);
    let size = reading.draft.size;
    let mut drawing = sudokupad_drawing::read(puzzle, size);
    drawing.lines.retain(|line| {
        let diagonal = diagonal_along(line, size);
        reading.rules[0].extra.extend(diagonal);
        diagonal.is_none()
    });
    let clues = drawn::all_clues(&drawing, text);
    add_groups(cages, &clues, &mut reading)?;
    let extra: CellSet = reading.rules[0].extra.iter().copied().collect();
    let shades_house = |it: &Shape| shaded_cell(it, size).is_some_and(|it| extra.contains(it));
    drawing.shapes.retain(|it| !shades_house(it));
    if !drawing.is_empty() {
        reading.add_drawn(&clues);
    }
    Ok(reading)
}

fn read_grid(puzzle: &Value) -> Result<Reading, ReadFault> {
    let rows = puzzle.get("ce cells").items();
    let (size, mut cells) = (size_of(rows.len())?, Vec::new());
    for row in rows.iter().map(Value::items) {
        // An empty last cell leaves only a trailing comma behind.
        let blank = (row.len() + 1 == size.get()).then(|| puzzle.get(""));
        cells.extend(row.iter().chain(blank));
    }
    let reading = read_cells(size, &cells, "centremarks candidates")?;
    let mut reading = with_regions(reading, Some(puzzle.get("re regions")))?;
    for (key, value) in cells.iter().flat_map(|it| it.members()) {
        if value.is_set() && !is_among(key, "v value given centremarks candidates") {
            reading.leftovers.unread(key);
        }
    }
    Ok(reading)
}

fn add_groups(
    mut cages: Vec<&Value>,
    clues: &[Clue],
    reading: &mut Reading,
) -> Result<(), ReadFault> {
    let (rules, leftovers) = (&mut reading.rules[0], &mut reading.leftovers);
    let houses = Rules::new(rules.clone())?;
    let all_differ = |it: &&Clue| matches!(it.kind, ClueKind::Renban | ClueKind::Thermometer);
    let lines = Vec::from_iter(clues.iter().filter(all_differ).map(Clue::cell_set));
    cages.retain(|cage| {
        if cage.find("unique").is_some_and(|it| !it.is_set()) {
            leftovers.doubt(ReadFault::PossibleRule(msg!(read_has_repeating_group)));
            return false;
        }
        // A hidden cage with no sum says nothing new if its digits differ anyway.
        let cells = Numbering::pairs(rules.size, 0).cells(&rules::atoms(cage));
        let differ = |it: CellSet| !it.common_houses(&houses).is_empty() || lines.contains(&it);
        !(cage.has("hidden") && rules::sum_of(cage) == Ok(None) && cells.is_some_and(differ))
    });
    add_cages(&cages, 0, rules)
}

fn diagonal_along(line: &Stroke, size: Size) -> Option<CellSet> {
    let [start, end] = line.points[..] else {
        return None;
    };
    let spans = |one: f32, other: f32| one.min(other) == 0.0 && one.max(other) == size.get() as f32;
    (spans(start.down, end.down) && spans(start.across, end.across))
        .then(|| size.diagonals()[usize::from(start.down != start.across)])
}

/// The cell, if the shape is a plain square that covers just one.
fn shaded_cell(shape: &Shape, size: Size) -> Option<Cell> {
    let is_plain = !shape.is_round && shape.text.is_empty() && shape.measures(1.0, 1.0);
    shape.centre.centred(size).filter(|_| is_plain)
}
