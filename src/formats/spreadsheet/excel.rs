//! The parts of an `.xlsx` file.

use std::collections::HashMap;

use super::workbook::Workbook;
use crate::cancel::Cancel;
use crate::formats::xml::Element;
use crate::formats::{ReadError, ReadFault, decode};

pub const INDEX: &str = "xl/workbook.xml";

/// Stands for a formula that was saved without its result, which must not pass for a blank.
const UNCALCULATED: &str = "#UNCALCULATED!";

type Parts<'a> = HashMap<&'a str, &'a [u8]>;

pub fn read(parts: &Parts, book: &mut Workbook, cancel: &Cancel) -> Result<(), ReadError> {
    let mut strings = Vec::new();
    for_each(parts, "xl/sharedStrings.xml", "si", cancel, |item| {
        strings.push(text_of(item));
        Ok(())
    })?;
    for (path, name) in tabs(parts, cancel)? {
        let mut last_number = 0;
        for_each(parts, path, "row", cancel, |row| {
            let number = row.number("r").unwrap_or(last_number);
            book.add_empty_rows(number.saturating_sub(last_number).saturating_sub(1))?;
            last_number = number;
            for cell in row.descendants("c") {
                let column = cell.attribute("r").and_then(column_index);
                book.add_cell(column, &value_of(cell, &strings))?;
            }
            book.end_row()
        })?;
        book.end_sheet(name.as_deref())?;
    }
    Ok(())
}

/// Visits the elements of this name in a part, if the workbook has that part.
fn for_each(
    parts: &Parts,
    path: &str,
    name: &str,
    cancel: &Cancel,
    mut visit: impl FnMut(&Element) -> Result<(), ReadFault>,
) -> Result<(), ReadError> {
    let Some(bytes) = parts.get(path) else {
        return Ok(());
    };
    let keep = |element: &Element| match *element.name == *name {
        true => visit(element).map(|()| false),
        false => Ok(true),
    };
    Element::parse_keeping(&decode::text_of(bytes), cancel, keep).map(drop)
}

/// The path and the name of each sheet. Any that the index does not list come last.
fn tabs<'a>(
    parts: &Parts<'a>,
    cancel: &Cancel,
) -> Result<Vec<(&'a str, Option<String>)>, ReadError> {
    let owned = |element: &Element, name| element.attribute(name).unwrap_or_default().to_owned();
    let mut paths = HashMap::new();
    for_each(
        parts,
        "xl/_rels/workbook.xml.rels",
        "Relationship",
        cancel,
        |link| {
            let target = owned(link, "Target");
            let path = target
                .strip_prefix('/')
                .map_or(format!("xl/{target}"), str::to_owned);
            paths.insert(owned(link, "Id"), path);
            Ok(())
        },
    )?;
    let mut listed = HashMap::new();
    for_each(parts, INDEX, "sheet", cancel, |sheet| {
        let tab = (listed.len(), owned(sheet, "name"));
        listed.extend(paths.remove(&owned(sheet, "id")).map(|path| (path, tab)));
        Ok(())
    })?;
    let is_sheet = |path: &&str| {
        listed.contains_key(*path) || path.starts_with("xl/worksheets/") && path.ends_with(".xml")
    };
    let mut sheets: Vec<_> = parts.keys().copied().filter(is_sheet).collect();
    sheets.sort_by_key(|&path| {
        (
            listed.get(path).map_or(usize::MAX, |tab| tab.0),
            path.len(),
            path,
        )
    });
    let named = |path| (path, listed.remove(path).map(|(_, name)| name));
    Ok(sheets.into_iter().map(named).collect())
}

fn value_of(cell: &Element, strings: &[String]) -> String {
    let value = cell.child("v").map(Element::all_text).unwrap_or_default();
    match cell.attribute("t") {
        Some("s") => {
            let shared = value
                .trim()
                .parse()
                .ok()
                .and_then(|at: usize| strings.get(at));
            shared.cloned().unwrap_or_else(|| "#REF!".to_owned())
        }
        Some("b") => (value == "1").to_string(),
        Some("str") => value,
        _ if value.is_empty() && cell.child("f").is_some() => UNCALCULATED.to_owned(),
        _ => cell.child("is").map_or(value, text_of),
    }
}

/// A string's text, without the guide to its pronunciation.
fn text_of(string: &Element) -> String {
    let runs = string.children.iter().filter(|part| &*part.name != "rPh");
    let texts = runs.map(|run| run.child("t").unwrap_or(run));
    texts.map(Element::all_text).collect()
}

/// The column of a reference such as `C7`, from 0.
fn column_index(reference: &str) -> Option<usize> {
    let letters = reference.bytes().take_while(u8::is_ascii_uppercase).take(3);
    let number = letters.fold(0, |number, letter| {
        number * 26 + usize::from(letter - b'A') + 1
    });
    number.checked_sub(1)
}
