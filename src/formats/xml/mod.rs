//! The formats that are XML, told apart by their root element.

mod collection;
mod element;
mod hodoku;
mod ksudoku;
mod open_sudoku;
mod plain;

pub use element::Element;

use super::error::{ReadError, ReadFault};
use super::foreign;
use super::record::ReadResult;
use crate::cancel::Cancel;

/// Whether the text begins as XML does. A candidate grid may begin with `<5>`, and a pasted one
/// with `<pre>`.
pub fn opens_document(text: &str) -> bool {
    let tag = text.trim_start().strip_prefix('<').unwrap_or_default();
    tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '?' || c == '!')
        && !tag.starts_with("pre>")
        && !tag.starts_with("code>")
}

pub fn read(document: &str, cancel: &Cancel) -> Result<Vec<ReadResult>, ReadError> {
    let opening = document[..document.floor_char_boundary(512)].to_ascii_lowercase();
    if ["<html", "<!doctype html", "<table>", "<table "]
        .iter()
        .any(|tag| opening.contains(tag))
    {
        return Err(foreign::WEB_PAGE.into());
    }
    if opening.contains("<svg") {
        return Err(foreign::PICTURE.into());
    }
    let root = Element::parse(document, cancel)?;
    let readings = match &*root.name {
        "ksudoku" => vec![Ok(ksudoku::read(&root)?)],
        "java" => vec![Ok(hodoku::read(&root)?)],
        _ => collection::read(&root, cancel),
    };
    if readings.is_empty() {
        return Err(ReadFault::NoPuzzle.into());
    }
    Ok(readings)
}
