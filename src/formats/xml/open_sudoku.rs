//! OpenSudoku's collections and exports, and `.1gsudoku`: elements with a game in an attribute.

use super::Element;
use crate::board::{Cell, Digit, DigitSet};
use crate::formats::{CellContent, ReadFault, RecordDraft, token};

/// The game, if this element is one.
pub fn read(element: &Element) -> Option<Result<RecordDraft, ReadFault>> {
    let data = element
        .attribute("data")
        .or(element.attribute("cells_data"))?;
    matches!(&*element.name, "game" | "sudoku").then(|| read_data(data.trim()))
}

fn read_data(data: &str) -> Result<RecordDraft, ReadFault> {
    let Some(versioned) = data.strip_prefix("version:") else {
        return token::read_run(data);
    };
    let (version, cells) = versioned
        .trim_start()
        .split_at_checked(1)
        .unwrap_or_default();
    // Version 4 keeps corner and centre notes apart.
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        _ => return Err(ReadFault::damaged("game", "its version is unknown")),
    };
    let fields = cells.split('|').map(str::trim);
    let fields: Vec<_> = fields.filter(|field| !field.is_empty()).collect();
    if fields.len() != 81 * width {
        return Err(ReadFault::cell_count(fields.len() / width));
    }
    let mut draft = RecordDraft::EMPTY;
    for (cell, fields) in Cell::all().zip(fields.chunks(width)) {
        let entry = read_cell(version, fields);
        draft[cell] = entry.ok_or_else(|| ReadFault::bad_cell(cell, &fields.join("|")))?;
    }
    Ok(draft)
}

fn read_cell(version: &str, fields: &[&str]) -> Option<CellContent> {
    let [value, notes @ .., editable] = fields else {
        return None;
    };
    let value = value.parse().ok().filter(|&value| value <= 9)?;
    let marks = notes.iter().map(|notes| match version {
        "1" => Some(token::digits_in(notes)),
        _ if *notes == "-" => Some(DigitSet::EMPTY),
        _ => notes.parse().ok().map(DigitSet::from_bits),
    });
    let marks = marks.collect::<Option<_>>()?;
    let is_given = *editable == "0";
    Some(CellContent::of_game(Digit::new(value), is_given, marks))
}
