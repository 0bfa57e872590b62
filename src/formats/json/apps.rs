//! The JSON of sudoku.coach, f-puzzles and SudokuPad.

use super::value::{Value, is_among};
use super::{app_rules, grid, rules};
use crate::board::{Cell, Declaration, Digit, DigitSet, Size};

use crate::formats::{CellContent, ReadFault, Record, RecordDraft, token, variants};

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
const SUDOKUPAD_DRAWINGS: &[&str] = &["l", "lines", "u", "underlays"];

/// The puzzle, if the object is plainly in the form of sudoku.coach or SudokuPad, or is a variant in that of f-puzzles.
pub fn read(object: &Value) -> Option<Result<Record, ReadFault>> {
    let has = |keys| object.get(keys).is_some_and(Value::is_set);
    let is_drawing =
        object.get(&["cellsize"]).and_then(Value::number).is_some() && has(&["regions"]);
    if is_drawing && has(&["cells"]) {
        return Some(read_sudokupad(object));
    }
    let states_rules = app_rules::F_PUZZLES_RULES
        .iter()
        .any(|key| object.get(&[key]).is_some_and(Value::is_set))
        || object.get(&["size"]).and_then(Value::number) != Some(9);
    let cells = || object.items_of(&["grid"]).iter().flat_map(Value::items);
    let is_f_puzzles = has(&["size"])
        && cells()
            .next()
            .is_some_and(|it| matches!(it, Value::Object(_)));
    if is_f_puzzles && (states_rules || cells().any(|it| it.get(&["region"]).is_some())) {
        return Some(read_f_puzzles(object));
    }
    has(&["givendigits"]).then(|| read_coach(object))
}

pub fn read_coach(game: &Value) -> Result<Record, ReadFault> {
    rules::unsupported(game, &[]).map_or(Ok(()), Err)?;
    let declaration = app_rules::of_coach(game)?;
    let size = declaration.size;
    let read_run = |run: &str| match size {
        Size::FULL => token::read_run(run),
        _ => token::read_spellings(size, &Vec::from_iter(run.split_inclusive(|_| true))),
    };
    let text = |key| game.text_of(&[key]).filter(|text| !text.is_empty());
    let mut draft = read_run(text("givendigits").ok_or(ReadFault::NoPuzzle)?)?;
    rules::check_keys(game, COACH_KEYS)?;

    if let Some(entries) = text("userdigits") {
        draft.advance(&read_run(entries)?);
    }
    let masks = text("usercellcandidates").unwrap_or_default().split('-');
    // Bit 1 is the digit 1.
    let masks: Vec<u16> = masks
        .take(81)
        .map(|mask| mask.parse().unwrap_or(0) >> 1)
        .collect();
    let place = |cell: Cell| cell.row().offset() * size.get() + cell.column().offset();
    draft.mark(|cell| DigitSet::from_bits(masks.get(place(cell)).copied().unwrap_or(0)));
    let record = draft.record_under(declaration)?;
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
    rules::unsupported(puzzle, app_rules::F_PUZZLES_RULES).map_or(Ok(()), Err)?;
    let rows = puzzle.get(&["grid"]).ok_or(ReadFault::NoPuzzle)?;
    let declaration = app_rules::of_f_puzzles(puzzle, app_rules::size_of(rows.items().len())?)?;
    let record = match declaration == Declaration::plain(Size::FULL) {
        true => grid::read(rows).ok_or(ReadFault::NoPuzzle)??.record(),
        false => read_flagged_cells(rows.items(), declaration.size)?.record_under(declaration)?,
    };
    rules::check_keys(
        puzzle,
        &[F_PUZZLES_KEYS, app_rules::F_PUZZLES_RULES].concat(),
    )?;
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

/// A variant may have no given at all, so only a digit that is flagged is one.
fn read_flagged_cells(rows: &[Value], size: Size) -> Result<RecordDraft, ReadFault> {
    let cells = Vec::from_iter(rows.iter().flat_map(Value::items));
    let mut draft = token::read_spellings(
        size,
        &Vec::from_iter(
            cells
                .iter()
                .map(|it| it.text_of(&["value"]).unwrap_or_default()),
        ),
    )?;
    // Setters often leave their solution standing in the grid.
    let is_solved = draft.digit_count() == cells.len();
    for (cell, value) in size.cells().iter().zip(cells) {
        let (is_given, marks) = (
            value.get(&["given"]).is_some_and(Value::is_set),
            value.items_of(&["centerpencilmarks"]),
        );
        let marks = marks
            .iter()
            .filter_map(|it| it.text()?.parse::<Digit>().ok())
            .collect();
        draft[cell] = CellContent::of_game(
            draft[cell].digit().filter(|_| is_given || !is_solved),
            is_given,
            marks,
        );
    }
    Ok(draft)
}

/// A setter's colours are an ornament on a puzzle that is sound without them, and a rule on any other.
fn check_shading(is_shaded: bool, record: &Record) -> Result<(), ReadFault> {
    match is_shaded && !variants::is_proper(record) {
        true => Err(ReadFault::variant("shaded")),
        false => Ok(()),
    }
}

/// SudokuPad's own form. It draws its rules rather than naming them.
pub fn read_sudokupad(puzzle: &Value) -> Result<Record, ReadFault> {
    let rows = puzzle.items_of(&["ce", "cells"]);
    let size = app_rules::size_of(rows.len())?;
    let draft = read_drawn_cells(rows, size)?;
    let mut metadata = puzzle
        .get(&["metadata"])
        .map_or(&[][..], Value::members)
        .to_vec();
    for cage in puzzle.items_of(&["ca", "cages"]) {
        // A cage with no cells holds a line such as `title: Monday`.
        if !cage.get(&["ce", "cells"]).is_some_and(Value::is_set) {
            let line = cage
                .text_of(&["v", "value"])
                .and_then(|line| line.split_once(':'));
            metadata.extend(line.map(|(key, text)| (key.into(), Value::Text(text.trim().into()))));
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
    let wording = metadata
        .get(&["rules"])
        .map(rules::wording)
        .unwrap_or_default();
    // The words give a drawing that we cannot read its name.
    let by_name = |fault| match (
        &fault,
        variants::unsupported_in(&format!("{stated} {wording}")),
    ) {
        (ReadFault::UnknownRule(_), Some(named)) => named,
        _ => fault,
    };
    let record = draft.record_under(app_rules::of_sudokupad(puzzle, size).map_err(by_name)?)?;
    variants::named_beyond(&stated, record.position.rules()).map_or(Ok(()), Err)?;
    rules::check_keys(puzzle, &[SUDOKUPAD_KEYS, SUDOKUPAD_DRAWINGS].concat())?;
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

fn read_drawn_cells(rows: &[Value], size: Size) -> Result<RecordDraft, ReadFault> {
    let mut cells = Vec::new();
    for (row, drawn) in (1..).zip(rows) {
        cells.extend(
            drawn
                .items()
                .iter()
                .map(|cell| cell.text_of(&["v", "value"]).unwrap_or_default()),
        );
        // An empty last cell leaves only a trailing comma behind.
        cells.extend((drawn.items().len() + 1 == size.get()).then_some(""));
        if cells.len() != row * size.get() {
            return Err(ReadFault::damaged(
                "link",
                format!("row {row} has {} cells", drawn.items().len()),
            ));
        }
    }
    token::read_spellings(size, &cells)
}
