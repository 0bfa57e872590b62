//! ZIP files: HoDoKu's `.hsol`, spreadsheets, and plain archives of puzzle files.

use std::io::Cursor;

use zip::ZipArchive;
use zip::result::ZipError;

use super::decode::{self, Stoppable};
use super::{MAX_BYTES, ReadFault, shortened};
use crate::cancel::Cancel;
use crate::words::msg;

/// One file of an archive, unpacked.
pub struct ArchivedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The limit holds for all members together, whatever sizes the archive declares.
pub fn unpack(bytes: Vec<u8>, cancel: &Cancel) -> Result<Vec<ArchivedFile>, ReadFault> {
    let damaged = |error: ZipError| {
        ReadFault::Damaged(msg!(
            read_zip_damaged,
            error_text = shortened(&error.to_string())
        ))
    };
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut members = Vec::new();
    let mut room = MAX_BYTES;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        let name = file.name().map_err(damaged)?.into_owned();
        if file.is_dir() {
            continue;
        }
        if file.size() > room as u64 {
            return Err(ReadFault::TooLarge);
        }
        let bytes = decode::read_at_most(Stoppable(file, cancel.clone()), room)?;
        room -= bytes.len();
        members.push(ArchivedFile { name, bytes });
    }
    Ok(members)
}
