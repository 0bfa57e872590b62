//! OpenSudoku's collections and exports, and `.1gsudoku`: elements with a game in an attribute.

use super::Element;
use crate::board::{Cell, Digit, DigitSet};
use crate::formats::reading::{only, within};
use crate::formats::{CellContent, Draft, Place, ReadFault, ReadResult, Reading, shortened, token};
use crate::words::msg;

/// Adds the games within an element, each with the nearest name around it.
pub fn gather(element: &Element, folder: &str, games: &mut Vec<ReadResult>) {
    let named = |key| {
        element
            .child(key)
            .map_or(element.get(key).into(), Element::text)
    };
    let names = ["name", "folder_name", "title"].map(|it| shortened(&named(it)));
    let name = names
        .iter()
        .find(|it| !it.is_empty())
        .map_or(folder, |it| it);
    let data = [element.get("data"), element.get("cells_data")].concat();
    if !data.is_empty() && matches!(&*element.name, "game" | "sudoku") {
        let game = read_data(data.trim()).map(|it| Reading::from(it).titled(name));
        games.extend(within(only(game), Place::Game(games.len() + 1)));
    }
    for child in &element.children {
        gather(child, name, games);
    }
}

fn read_data(data: &str) -> Result<Draft, ReadFault> {
    let Some(versioned) = data.strip_prefix("version:") else {
        return token::read_run(data);
    };
    let parts = versioned.trim_start().split_at_checked(1);
    let (version, cells) = parts.unwrap_or_default();
    // Version 4 keeps corner and centre notes apart.
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        _ => return Err(ReadFault::Damaged(msg!(read_unknown_version))),
    };
    let fields = cells.split('|').map(str::trim);
    let fields: Vec<_> = fields.filter(|field| !field.is_empty()).collect();
    if fields.len() != 81 * width {
        return Err(ReadFault::cell_count(fields.len() / width));
    }
    let mut draft = Draft::default();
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
