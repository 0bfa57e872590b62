//! OpenSudoku's collections and exports, and `.1gsudoku`: elements with a `data` attribute.

use super::Element;
use crate::board::{Cell, Digit, DigitSet};
use crate::cancel::Cancel;
use crate::formats::{
    CellContent, ReadError, ReadFault, ReadResult, RecordDraft, shortened, text, token,
};

pub fn read(root: &Element, cancel: &Cancel) -> Vec<ReadResult> {
    let mut readings = Vec::new();
    collect(root, "", &mut readings, cancel);
    readings
}

fn collect(element: &Element, folder: &str, readings: &mut Vec<ReadResult>, cancel: &Cancel) {
    let own_name = element.attribute("name").map(shortened);
    let own_name = own_name.or_else(|| Some(shortened(&element.child("name")?.all_text())));
    let name = own_name.as_deref().unwrap_or(folder);
    if let Some(data) = element.attribute("data")
        && matches!(&*element.name, "game" | "sudoku")
    {
        let place = format!("game {}", readings.len() + 1);
        readings.push(match read_data(data.trim()) {
            Ok(draft) => Ok(draft.record().titled(name)),
            Err(cause) => Err(ReadError::from(cause).within(place)),
        });
    }
    // Home-made files have the puzzle as an element's text.
    if element.children.is_empty()
        && matches!(&*element.name, "puzzle" | "sudoku" | "grid" | "givens")
    {
        readings.extend(text::read_embedded(&element.all_text(), name));
    }
    let children = element.children.iter();
    for child in children.take_while(|_| !cancel.is_cancelled()) {
        collect(child, name, readings, cancel);
    }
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
