//! ZIP files: HoDoKu's `.hsol`, spreadsheets, and plain archives of puzzle files.

use std::io::Cursor;

use zip::ZipArchive;

use super::detect::{self, Records};
use super::error::{Cause, ReadError};
use super::record::shortened;
use super::{MAX_BYTES, decode, foreign, spreadsheet};

/// One file of an archive, unpacked.
pub(super) struct Member {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub(super) fn read(bytes: Vec<u8>) -> Result<Records, ReadError> {
    let mut members = unpack(bytes)?;
    if let Some(sheets) = spreadsheet::sheets(&members)? {
        members = sheets;
    } else if members.iter().any(|member| is_office_part(&member.name)) {
        return Err(foreign::DOCUMENT.into());
    }
    let mut found = Vec::new();
    let mut first_refusal = None;
    let is_alone = members.len() == 1;
    for Member { name, bytes } in members {
        let name = shortened(&name);
        match detect::read_unpacked(Box::new(Cursor::new(bytes))) {
            Ok(records) if is_alone => return Ok(records),
            Ok(records) => found.push((name, records)),
            // Notes and pictures lie beside the puzzles in many archives.
            Err(error) if is_no_puzzle(&error) => {
                first_refusal.get_or_insert(error.within(name));
            }
            Err(error) => found.push((name, Records::new([Err(error)]))),
        }
    }
    if found.is_empty() {
        return Err(first_refusal.unwrap_or(Cause::Empty.into()));
    }
    Ok(Records::new(found.into_iter().flat_map(
        |(name, records)| {
            records.map(move |reading| match reading {
                Ok(record) => Ok(record.titled(&name)),
                Err(error) => Err(error.within(&name)),
            })
        },
    )))
}

fn is_no_puzzle(error: &ReadError) -> bool {
    use Cause::{Empty, Foreign, NeedsSite, NoPuzzle};
    matches!(
        error.cause(),
        Empty | NoPuzzle | Foreign { .. } | NeedsSite(_)
    )
}

fn is_office_part(name: &str) -> bool {
    name == "[Content_Types].xml" || name == "content.xml"
}

/// The limit holds for all members together, whatever sizes the archive declares.
fn unpack(bytes: Vec<u8>) -> Result<Vec<Member>, Cause> {
    let damaged = |error| Cause::damaged("ZIP file", error);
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
            return Err(Cause::TooLarge);
        }
        let bytes = decode::read_at_most(file, room)?;
        room -= bytes.len();
        members.push(Member { name, bytes });
    }
    Ok(members)
}
