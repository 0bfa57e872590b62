//! The JSON of particular sites, and the signs that a puzzle has other rules.

use super::grid;
use super::value::Value;
use crate::board::{Cell, DigitSet};
use crate::formats::{ReadFault, Record, RecordDraft, foreign, token};

/// Keys that hold the extra rules of a variant, and that variant's name.
const RULES: &[(&str, &[&str])] = &[
    (
        "killer",
        &["cages", "killercage", "killercages", "littlekillersum"],
    ),
    ("thermometer", &["thermometer", "thermometers", "thermos"]),
    ("arrow", &["arrow", "arrows"]),
    ("diagonal", &["diagonal", "diagonal+", "diagonals"]),
    ("chess-move", &["antiknight", "antiking"]),
    ("sandwich", &["sandwichsum"]),
    (
        "kropki",
        &["difference", "ratio", "kropki", "nonconsecutive"],
    ),
    (
        "line",
        &[
            "palindrome",
            "renban",
            "whispers",
            "betweenline",
            "regionsumline",
            "line",
        ],
    ),
    (
        "variant",
        &[
            "xv",
            "odd",
            "even",
            "clone",
            "quadruple",
            "extraregion",
            "disjointgroups",
        ],
    ),
];

/// Why this object is not a classic 9x9 puzzle, if it says so.
pub fn other_rules(object: &Value) -> Option<ReadFault> {
    let is_rule = |value: &Value| !value.items().is_empty() || value.text() == Some("true");
    let has = |key: &&str| object.get(&[key]).is_some_and(is_rule);
    if let Some((name, _)) = RULES.iter().find(|(_, keys)| keys.iter().any(has)) {
        return Some(ReadFault::variant(name));
    }
    if object.members().iter().any(|(_, value)| are_cages(value)) {
        return Some(ReadFault::variant("killer"));
    }
    let stated = object.text_of(&["type", "variant"]);
    if let Some(cause) = stated.and_then(foreign::variant_named_in) {
        return Some(cause);
    }
    if let Some(rule) = object.items_of(&["givenconstraints"]).first() {
        let name = rule.text_of(&["type"]).unwrap_or("variant");
        return Some(ReadFault::variant(name));
    }
    let side = object.get(&["gridsize"]).and_then(Value::number);
    if let Some(side) = side.filter(|&side| side != 9) {
        return Some(ReadFault::OtherSize(side));
    }
    // f-puzzles names a cell's region only where it is not the cell's box.
    let mut cells = object.items_of(&["grid"]).iter().flat_map(Value::items);
    cells.find_map(|cell| cell.get(&["region"]))?;
    Some(ReadFault::variant("jigsaw"))
}

/// Whether this is a list of cells with their sums, whatever its key.
pub fn are_cages(list: &Value) -> bool {
    let has_sum =
        |cage: &Value| cage.get(&["sum", "total"]).is_some() && cage.get(&["cells"]).is_some();
    list.items().first().is_some_and(has_sum)
}

/// A game from sudoku.coach.
pub fn read(object: &Value) -> Option<Result<Record, ReadFault>> {
    let text = |key| object.text_of(&[key]).filter(|text| !text.is_empty());
    let read = |mut draft: RecordDraft| {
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
        Ok(draft.record())
    };
    Some(token::read_run(text("givendigits")?).and_then(read))
}

/// What the links of sudoku.coach and f-puzzles carry.
pub fn read_shared(puzzle: &Value) -> Result<Record, ReadFault> {
    let rows = || Some(grid::read(puzzle.get(&["grid"])?)?.map(|draft| draft.record()));
    let record = other_rules(puzzle).map(Err).or_else(|| read(puzzle));
    let title = puzzle.text_of(&["title"]);
    let record = record.or_else(rows).ok_or(ReadFault::NoPuzzle)??;
    Ok(record.titled(title.unwrap_or_default()))
}

/// SudokuPad's own form, whose keys may be shortened. It draws its rules rather than naming them.
pub fn read_sudokupad(puzzle: &Value) -> Result<Record, ReadFault> {
    let list = |keys| puzzle.items_of(keys);
    let rows = list(&["ce", "cells"]);
    match rows.len() {
        0 => return Err(ReadFault::NoPuzzle),
        9 => {}
        side => return Err(ReadFault::OtherSize(side)),
    }
    // A cage with no cells holds the title or the rules, and a hidden one a row or a column.
    let is_killer = |cage: &Value| {
        cage.get(&["ce", "cells"]).is_some_and(Value::is_set)
            && !cage.get(&["hidden"]).is_some_and(Value::is_set)
    };
    if list(&["ca", "cages"]).iter().any(is_killer) {
        return Err(ReadFault::variant("killer"));
    }
    let drawings = [
        &["l", "lines"],
        &["a", "arrows"],
        &["o", "overlays"],
        &["u", "underlays"],
    ];
    if drawings.iter().any(|keys| !list(*keys).is_empty()) {
        return Err(ReadFault::variant("variant"));
    }
    if !list(&["re", "regions"]).iter().all(is_box) {
        return Err(ReadFault::variant("jigsaw"));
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
    let draft = grid::read(&Value::List(rows.iter().map(padded).collect()));
    let record = draft.ok_or(ReadFault::NoPuzzle)??.record();
    let metadata = puzzle.get(&["metadata"]);
    let title = metadata.and_then(|data| data.text_of(&["t", "title"]));
    Ok(record.titled(title.unwrap_or_default()))
}

fn is_box(region: &Value) -> bool {
    let number = |value: &Value| u8::try_from(value.number()?).ok()?.checked_add(1);
    let block = |place: &Value| match place.items() {
        [row, column] => Cell::new(number(row)?, number(column)?).map(Cell::block),
        _ => None,
    };
    let places = region.items();
    places.iter().all(|place| block(place) == block(&places[0]))
}
