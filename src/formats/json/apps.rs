//! The JSON of sudoku.coach, f-puzzles and SudokuPad.

use super::value::{Value, is_among};
use super::{grid, rules};
use crate::board::{Cell, DigitSet, House};
use crate::formats::{ReadFault, Record, RecordDraft, token, variants};

const COACH_KEYS: &[&str] = &[
    "gridsize",
    "givendigits",
    "userdigits",
    "usercellcandidates",
    "userboxcandidates",
    "colours",
    "usercolours",
    "givencolours",
    "usercellcandidatescolours",
    "cells",
    "regions",
    "meta",
    "title",
    "solution",
];
const F_PUZZLES_KEYS: &[&str] = &[
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightconflicts",
    "successmessage",
];
const F_PUZZLES_CELL_KEYS: &[&str] = &[
    "value",
    "given",
    "region",
    "centerpencilmarks",
    "cornerpencilmarks",
    "candidates",
    "highlight",
    "highlightarray",
    "c",
    "carray",
];
/// SudokuPad's packed form shortens some keys.
const SUDOKUPAD_KEYS: &[&str] = &[
    "id", "cs", "cellsize", "ce", "cells", "re", "regions", "ca", "cages", "metadata", "settings",
    "t", "title", "author", "rules", "solution", "vd", "videos", "d", "duration",
];
const SUDOKUPAD_METADATA: &[&str] = &[
    "t",
    "title",
    "author",
    "rules",
    "solution",
    "source",
    "msgcorrect",
    "msgincorrect",
    "msgvalid",
    "msginvalid",
    "msgunknown",
];
const SUDOKUPAD_DRAWINGS: [[&str; 2]; 4] = [
    ["l", "lines"],
    ["a", "arrows"],
    ["o", "overlays"],
    ["u", "underlays"],
];

/// The puzzle, if the object is plainly in the form of sudoku.coach or SudokuPad.
pub fn read(object: &Value) -> Option<Result<Record, ReadFault>> {
    let has = |keys| object.get(keys).is_some_and(Value::is_set);
    let is_drawing =
        object.get(&["cellsize"]).and_then(Value::number).is_some() && has(&["regions"]);
    if is_drawing && has(&["cells"]) {
        return Some(read_sudokupad(object));
    }
    has(&["givendigits"]).then(|| read_coach(object))
}

pub fn read_coach(game: &Value) -> Result<Record, ReadFault> {
    rules::stated(game).map_or(Ok(()), Err)?;
    let text = |key| game.text_of(&[key]).filter(|text| !text.is_empty());
    let mut draft = token::read_run(text("givendigits").ok_or(ReadFault::NoPuzzle)?)?;
    rules::check_keys(game, COACH_KEYS)?;
    game.get(&["regions"])
        .map_or(Ok(()), rules::check_regions)?;
    if let Some(entries) = text("userdigits") {
        draft.advance(&token::read_run(entries)?);
    }
    let masks = text("usercellcandidates").unwrap_or_default().split('-');
    // Bit 1 is the digit 1.
    let masks: Vec<u16> = masks
        .take(81)
        .map(|mask| mask.parse().unwrap_or(0) >> 1)
        .collect();
    draft.mark(|cell| DigitSet::from_bits(masks.get(cell.index()).copied().unwrap_or(0)));
    let record = draft.record();
    let shades = game
        .get(&["givencolours"])
        .map(Value::texts)
        .unwrap_or_default();
    check_shading(shades.concat().contains(char::is_alphanumeric), &record)?;
    let title = game
        .get(&["meta"])
        .and_then(|meta| meta.text_of(&["puzzlename"]));
    Ok(record.titled(title.or(text("title")).unwrap_or_default()))
}

pub fn read_f_puzzles(puzzle: &Value) -> Result<Record, ReadFault> {
    rules::stated(puzzle).map_or(Ok(()), Err)?;
    let rows = puzzle.get(&["grid"]).ok_or(ReadFault::NoPuzzle)?;
    let record = grid::read(rows).ok_or(ReadFault::NoPuzzle)??.record();
    rules::check_keys(puzzle, F_PUZZLES_KEYS)?;
    for cell in rows.items().iter().flat_map(Value::items) {
        rules::check_keys(cell, F_PUZZLES_CELL_KEYS)?;
    }
    variants::check_wording(puzzle.text_of(&["ruleset"]).unwrap_or_default(), &record)?;
    let mut cells = rows.items().iter().flat_map(Value::items);
    check_shading(
        cells.any(|cell| cell.get(&["c", "carray"]).is_some_and(Value::is_set)),
        &record,
    )?;
    Ok(record.titled(puzzle.text_of(&["title"]).unwrap_or_default()))
}

/// A setter's colours are an ornament on a classic puzzle, and a rule on any other.
fn check_shading(is_shaded: bool, record: &Record) -> Result<(), ReadFault> {
    match is_shaded && !variants::is_classic(record) {
        true => Err(ReadFault::variant("shaded")),
        false => Ok(()),
    }
}

/// SudokuPad's own form. It draws its rules rather than naming them.
pub fn read_sudokupad(puzzle: &Value) -> Result<Record, ReadFault> {
    let record = read_drawn_cells(puzzle.items_of(&["ce", "cells"]))?.record();
    let mut metadata = puzzle
        .get(&["metadata"])
        .map_or(&[][..], Value::members)
        .to_vec();
    for cage in puzzle.items_of(&["ca", "cages"]) {
        match cage.get(&["ce", "cells"]).filter(|cells| cells.is_set()) {
            Some(cells) => check_cage(cage, cells)?,
            // A cage with no cells holds a line such as `title: Monday`.
            None => {
                let line = cage
                    .text_of(&["v", "value"])
                    .and_then(|line| line.split_once(':'));
                metadata
                    .extend(line.map(|(key, text)| (key.into(), Value::Text(text.trim().into()))));
            }
        }
    }
    metadata.extend(
        puzzle
            .members()
            .iter()
            .filter(|(key, _)| is_among(key, SUDOKUPAD_METADATA))
            .cloned(),
    );
    let metadata = Value::Object(metadata.into());
    rules::check_keys(&metadata, SUDOKUPAD_METADATA)?;
    let stated = puzzle
        .get(&["global"])
        .map(rules::wording)
        .unwrap_or_default();
    variants::named_in(&stated).map_or(Ok(()), Err)?;
    if let Some([_, name]) = SUDOKUPAD_DRAWINGS
        .iter()
        .find(|keys| !puzzle.items_of(*keys).is_empty())
    {
        return Err(variants::unknown_rule(name));
    }
    rules::check_keys(puzzle, SUDOKUPAD_KEYS)?;
    rules::check_regions(
        puzzle
            .get(&["re", "regions"])
            .unwrap_or(&Value::List([].into())),
    )?;
    for (_, text) in metadata
        .members()
        .iter()
        .filter(|(key, _)| is_among(key, &["rules"]))
    {
        variants::check_wording(&rules::wording(text), &record)?;
    }
    let title = metadata
        .text_of(&["t", "title"])
        .filter(|&title| title != "Untitled");
    Ok(record.titled(title.unwrap_or_default()))
}

/// A hidden cage with no sum says nothing new if it lies within a row, a column or a box.
fn check_cage(cage: &Value, cells: &Value) -> Result<(), ReadFault> {
    let has = |key| cage.get(&[key]).is_some_and(Value::is_set);
    if !has("hidden") || ["v", "value", "sum"].into_iter().any(has) {
        return Err(ReadFault::variant("killer"));
    }
    let is_within = |cells: Vec<Cell>| {
        House::all().any(|house| cells.iter().all(|&cell| house.cells().contains(cell)))
    };
    match rules::cells_of(cells, 0).is_some_and(is_within) {
        true => Ok(()),
        false => Err(ReadFault::variant("extra-region")),
    }
}

fn read_drawn_cells(rows: &[Value]) -> Result<RecordDraft, ReadFault> {
    match rows.len() {
        0 => return Err(ReadFault::NoPuzzle),
        9 => {}
        side => return Err(ReadFault::OtherSize(side)),
    }
    // An empty last cell leaves only a trailing comma behind.
    let padded = |row: &Value| {
        let last = (row.items().len() == 8).then_some(Value::BLANK);
        let value = |cell: &Value| cell.text_of(&["v", "value"]).unwrap_or("").to_owned();
        let cells = row
            .items()
            .iter()
            .map(|cell| Value::Text(value(cell).into()));
        Value::List(cells.chain(last).collect())
    };
    grid::read(&Value::List(rows.iter().map(padded).collect())).ok_or(ReadFault::NoPuzzle)?
}
