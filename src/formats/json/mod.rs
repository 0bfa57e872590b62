//! JSON has no standard for sudoku, so this searches a document for whatever is shaped like a grid.

mod app_rules;
mod apps;
mod grid;
mod rules;
mod value;
mod variant;

pub use apps::{read_coach, read_f_puzzles, read_sudokupad};
pub use grid::read as read_grid;
pub use value::{Refusal, Value};

use self::value::is_among;
use super::draft::RecordDraft;
use super::error::{ReadError, ReadFault};
use super::record::{ReadResult, Record};
use super::text;
use super::wording::shortened;
use crate::board::Cell;
use crate::cancel::Cancel;

const GIVENS_KEYS: &[&str] = &[
    "givens",
    "clues",
    "initial",
    "initialgrid",
    "initialboard",
    "original",
    "start",
    "puzzle",
    "quiz",
    "question",
    "mission",
    "problem",
    "unsolved",
];
const PROGRESS_KEYS: &[&str] = &[
    "placed", "entries", "state", "current", "progress", "user", "board", "grid", "values",
];
const CANDIDATE_KEYS: &[&str] = &["candidates", "pencilmarks", "marks", "possibilities"];
const SOLUTION_KEYS: &[&str] = &[
    "solution",
    "solutions",
    "answer",
    "answers",
    "solved",
    "solvedboard",
    "solvedgrid",
];
/// Lists of numbers under these keys are not puzzles.
const OTHER_KEYS: &[&str] = &[
    "hints", "steps", "colors", "colours", "regions", "mask", "fixed",
];
/// These keys only hold puzzles, where any other may name one.
const HOLDER_KEYS: &[&str] = &[
    "value", "data", "cells", "puzzles", "quizzes", "grids", "newboard",
];
const TITLE_KEYS: &[&str] = &[
    "title",
    "name",
    "label",
    "difficulty",
    "level",
    "grade",
    "id",
];

/// Whether this line begins a JSON document that goes on below it.
pub fn opens_document(line: &str) -> bool {
    line.trim_start().starts_with(['[', '{'])
        && matches!(
            Value::parse(line, &Cancel::default()),
            Err(Refusal::Broken(_))
        )
}

pub fn read(document: &str, cancel: &Cancel) -> Result<Vec<ReadResult>, Refusal> {
    let readings = search(&Value::parse(document, cancel)?, "", cancel);
    if readings.is_empty() {
        return Err(Refusal::NotJson(ReadFault::NoPuzzle.into()));
    }
    Ok(readings)
}

/// The puzzles on a line that is a JSON value of its own.
pub fn read_line(line: &str) -> Option<Vec<ReadResult>> {
    let is_object = line.starts_with("{\"") && line.contains("\":");
    let is_long = line.len() >= text::MIN_RUN && line.starts_with(['{', '[']);
    if !is_long && (!is_object || line.ends_with(['[', '{'])) {
        return None;
    }
    match read(line, &Cancel::default()) {
        Ok(readings) => Some(readings),
        // An object that is cut short, or that holds no puzzle, is a broken record.
        Err(Refusal::Broken(error) | Refusal::NotJson(error)) => {
            is_object.then(|| vec![Err(error.cause().clone().into())])
        }
    }
}

/// The puzzles in a value. `title` is the nearest name around it.
fn search(value: &Value, title: &str, cancel: &Cancel) -> Vec<ReadResult> {
    if let Some(draft) = grid::read(value) {
        return only(draft.map(|draft| draft.record()), title);
    }
    match value {
        Value::Text(string) => text::read_embedded(string, title),
        Value::List(_) if rules::are_cages(value) => vec![Err(ReadFault::variant("killer").into())],
        Value::List(items) => search_list(items, title, cancel),
        Value::Object(_) => {
            let own = value.text_of(TITLE_KEYS).map(shortened);
            search_object(value, own.as_deref().unwrap_or(title), cancel)
        }
    }
}

fn only(reading: Result<Record, ReadFault>, title: &str) -> Vec<ReadResult> {
    let reading = reading.map(|record| record.titled(title));
    vec![reading.map_err(ReadError::from)]
}

fn search_list(items: &[Value], title: &str, cancel: &Cancel) -> Vec<ReadResult> {
    let mut readings = Vec::new();
    let mut empty_before = 0;
    let missing =
        |number| Err(ReadError::from(ReadFault::NoPuzzle).within(format!("item {number}")));
    for (number, item) in (1..).zip(items).take_while(|_| !cancel.is_cancelled()) {
        let found = search(item, title, cancel);
        // Among puzzles, an item with none is a broken record. Beside one, it may be its name.
        if found.is_empty() {
            empty_before += 1;
            continue;
        }
        readings.extend((number - std::mem::take(&mut empty_before)..number).map(missing));
        let place = |error: ReadError| error.within(format!("item {number}"));
        readings.extend(found.into_iter().map(|reading| reading.map_err(place)));
    }
    if !readings.is_empty() {
        readings.extend((items.len() + 1 - empty_before..=items.len()).map(missing));
    }
    if let [Ok(puzzle), Ok(second)] = &readings[..]
        && puzzle.is_solved_by(second)
    {
        readings.pop();
    }
    readings
}

fn search_object(object: &Value, title: &str, cancel: &Cancel) -> Vec<ReadResult> {
    if let Some(game) = apps::read(object).or_else(|| variant::read(object)) {
        return only(game, title);
    }
    if let Some(cause) = rules::stated(object) {
        return vec![Err(cause.into())];
    }
    let readings = match read_game(object) {
        Some(game) => only(game, title),
        None => search_members(object, title, cancel),
    };
    // Only a puzzle that is a member itself has the other members beside it.
    if let [Ok(puzzle)] = &readings[..]
        && let Err(cause) = rules::check_beside(object, puzzle)
        && object
            .members()
            .iter()
            .any(|(_, member)| grid::read_any(member).is_some())
    {
        return vec![Err(cause.into())];
    }
    readings
}

fn search_members(object: &Value, title: &str, cancel: &Cancel) -> Vec<ReadResult> {
    for solutions in [false, true] {
        // A solution counts only where there is no puzzle, not even a broken one.
        if solutions && object.get(GIVENS_KEYS).is_some() && object.get(SOLUTION_KEYS).is_some() {
            return vec![Err(ReadFault::OnlySolution.into())];
        }
        let mut readings: Vec<ReadResult> = Vec::new();
        let members = object.members().iter().filter(|(key, _)| {
            is_among(key, SOLUTION_KEYS) == solutions && !is_among(key, OTHER_KEYS)
        });
        for (key, member) in members.take_while(|_| !cancel.is_cancelled()) {
            let holders = [HOLDER_KEYS, GIVENS_KEYS, PROGRESS_KEYS];
            let is_name =
                key.parse::<usize>().is_err() && !holders.iter().any(|keys| is_among(key, keys));
            let found = search(member, if is_name { key } else { title }, cancel);
            if let ([Ok(puzzle)], [Ok(next)]) = (&readings[..], &found[..])
                && puzzle.is_solved_by(next)
            {
                continue;
            }
            let place = |error: ReadError| error.within(format!("{:?}", shortened(key)));
            readings.extend(found.into_iter().map(|reading| reading.map_err(place)));
        }
        if !readings.is_empty() {
            return readings;
        }
    }
    Vec::new()
}

/// One game spread over several members: its givens, the digits placed, and its marks.
fn read_game(object: &Value) -> Option<Result<Record, ReadFault>> {
    let position = object.text_of(&["position"]);
    if let Some(Ok(record)) = position.and_then(|line| text::read_embedded(line, "").pop()) {
        return Some(Ok(record));
    }
    let grid_under = |keys: &[&str]| {
        keys.iter()
            .find_map(|key| grid::read_any(object.get(&[key])?))
    };
    let progress = grid_under(PROGRESS_KEYS);
    let marks = |keys| object.get(keys).and_then(grid::read_marks);
    let (candidates, notes) = (marks(CANDIDATE_KEYS), marks(&["notes"]));
    let (givens, progress) = match grid_under(GIVENS_KEYS) {
        Some(givens) => (givens, progress),
        None if candidates.is_some() || notes.is_some() => (progress?, None),
        None => return None,
    };
    let read = |mut draft: RecordDraft| {
        if let Some(progress) = progress {
            let progress = progress?;
            draft.check_givens(&progress)?;
            draft.advance(&progress);
        }
        if let Some(candidates) = candidates {
            draft.mark(|cell| candidates[cell.index()]);
        }
        let mut record = draft.record();
        for (cell, digits) in Cell::all().zip(notes.into_iter().flatten()) {
            if draft[cell].digit().is_none() {
                record.notes |= digits.at(cell).collect();
            }
        }
        Ok(record)
    };
    Some(givens.and_then(read))
}
