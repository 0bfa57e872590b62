//! Files that hold no readable puzzle, named for what they are.

use super::ReadFault;
use crate::picture::PictureKind;
use crate::words::msg;

pub const PICTURE: ReadFault = ReadFault::Foreign(msg!(read_is_picture));
const PDF: ReadFault = ReadFault::Foreign(msg!(read_is_pdf));
pub const DOCUMENT: ReadFault = ReadFault::Foreign(msg!(read_is_document));
pub const WEB_PAGE: ReadFault = ReadFault::Foreign(msg!(read_is_web_page));
pub const ARCHIVE: ReadFault = ReadFault::Foreign(msg!(read_is_archive));

/// What these first bytes show the file to be, if it is of a kind that cannot be read.
pub fn by_signature(sample: &[u8]) -> Option<ReadFault> {
    let has = |at: usize, signature: &[u8]| sample.get(at..at + signature.len()) == Some(signature);
    let any = |signatures: &[&[u8]]| signatures.iter().any(|signature| has(0, signature));
    let is_archive = any(&[b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"PK\x03\x04"])
        || any(&[b"\x28\xb5\x2f\xfd", b"\x1f\x8b"])
        || has(0, b"BZh") && has(4, b"1AY&SY")
        || has(257, b"ustar");
    match PictureKind::of(sample) {
        Some(PictureKind::Pdf) => Some(PDF),
        Some(_) => Some(PICTURE),
        None if any(&[b"\xd0\xcf\x11\xe0", b"{\\rtf"]) => Some(DOCUMENT),
        None => is_archive.then_some(ARCHIVE),
    }
}

/// Refuses bytes that are not text. A few stray control characters are let through.
pub fn unless_text(sample: &[u8]) -> Option<ReadFault> {
    let is_stray = |byte: &&u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    (sample.iter().filter(is_stray).count() * 20 > sample.len())
        .then_some(ReadFault::Foreign(msg!(read_is_binary)))
}
