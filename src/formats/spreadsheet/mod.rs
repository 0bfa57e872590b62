//! Excel and OpenDocument workbooks, turned into the text that copying their cells would give.
//! Not calamine: it unfolds repeated cells before any limit of ours can apply, to gigabytes.

mod excel;
mod open_document;
mod workbook;

use std::collections::HashMap;

use self::workbook::Workbook;
use super::ReadError;
use super::archive::ArchivedFile;
use crate::cancel::Cancel;

/// Each sheet as tab-separated text, in the order of the tabs, if the archive is a workbook.
pub fn sheets(
    members: &[ArchivedFile],
    cancel: &Cancel,
) -> Result<Option<Vec<ArchivedFile>>, ReadError> {
    let parts = members.iter().map(|member| (&*member.name, &*member.bytes));
    let parts: HashMap<_, _> = parts.collect();
    let is_open_document = |kind: &&[u8]| kind.ends_with(b"opendocument.spreadsheet");
    let mut book = Workbook::new(cancel);
    if parts.contains_key(excel::INDEX) {
        excel::read(&parts, &mut book, cancel)?;
    } else if parts.get("mimetype").is_some_and(is_open_document)
        && let Some(content) = parts.get("content.xml")
    {
        open_document::read(content, &mut book, cancel)?;
    } else {
        return Ok(None);
    }
    Ok(Some(book.into_sheets()))
}
