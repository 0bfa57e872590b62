//! The XML inside HoDoKu's `.hsol`: a Java object whose arrays leave out their default entries.

use super::Element;
use crate::board::{Cell, Digit, DigitSet};
use crate::formats::{CellContent, Draft, ReadFault};
use crate::words::msg;

pub fn read(root: &Element) -> Result<Draft, ReadFault> {
    let sudoku = root.child("object").ok_or(ReadFault::NoPuzzle)?;
    match sudoku.attribute("class") {
        Some("sudoku.Sudoku2") => {}
        Some("sudoku.Sudoku") => return read_old(sudoku),
        _ => return Err(ReadFault::NoPuzzle),
    }
    let [values, fixed, masks] = ["values", "fixed", "cells"].map(|name| array(sudoku, name));
    let mut draft = Draft::default();
    for cell in Cell::all() {
        let at = cell.index();
        draft[cell] = match digit(cell, &text(values[at]))? {
            // A new object has every candidate, so that is the default.
            None => {
                let mask = text(masks[at]).parse();
                CellContent::Marks(mask.map_or(DigitSet::ALL, DigitSet::from_bits))
            }
            digit => CellContent::of_game(digit, text(fixed[at]) == "true", DigitSet::EMPTY),
        };
    }
    Ok(draft)
}

/// In old files each cell is an object. Its candidates are not read.
fn read_old(sudoku: &Element) -> Result<Draft, ReadFault> {
    let mut draft = Draft::default();
    for (cell, entry) in Cell::all().zip(array(sudoku, "cells")) {
        let Some(entry) = entry else { continue };
        let object = entry.child("object").unwrap_or(entry);
        let text = |name| text(property(object, name));
        let is_given = text("isFixed") == "true" || text("fixed") == "true";
        draft[cell] = CellContent::of_game(digit(cell, &text("value"))?, is_given, DigitSet::EMPTY);
    }
    if draft == Draft::default() {
        return Err(ReadFault::Damaged(msg!(read_old_hodoku)));
    }
    Ok(draft)
}

fn text(entry: Option<&Element>) -> String {
    entry.map_or(String::new(), |entry| entry.text().trim().to_owned())
}

fn digit(cell: Cell, text: &str) -> Result<Option<Digit>, ReadFault> {
    match text.parse() {
        Ok(digit) => Ok(Some(digit)),
        Err(_) if matches!(text, "" | "0") => Ok(None),
        Err(_) => Err(ReadFault::bad_cell(cell, text)),
    }
}

fn property<'a>(object: &'a Element, name: &str) -> Option<&'a Element> {
    let mut children = object.children.iter();
    children.find(|child| child.attribute("property") == Some(name))
}

fn array<'a>(object: &'a Element, name: &str) -> [Option<&'a Element>; 81] {
    let mut entries = [None; 81];
    let holder = property(object, name).map(|holder| holder.child("array").unwrap_or(holder));
    for entry in holder.iter().flat_map(|holder| &holder.children) {
        if let Some(slot) = entry.number("index").and_then(|at| entries.get_mut(at)) {
            *slot = Some(entry);
        }
    }
    entries
}
