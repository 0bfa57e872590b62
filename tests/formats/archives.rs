//! ZIP files, gzip and workbooks.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::{PUZZLE, TURNED, assert_refused, fixture, read};

pub fn zipped(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_hodoku_save_is_its_xml() {
    let xml = fixture("xml/hodoku.xml");
    assert_eq!(read(zipped(&[("SudokuData", &xml)])), read(xml));
}

#[test]
fn an_archive_gives_its_puzzles_and_passes_over_its_notes() {
    let archive = zipped(&[
        ("readme.txt", b"Enjoy these."),
        ("a.txt", PUZZLE.as_bytes()),
        ("b.txt", &PUZZLE.as_bytes()[..80]),
        ("c.txt", TURNED.as_bytes()),
    ]);
    let broken = "\"b.txt\", line 1: The puzzle has 80 cells, not 81.";
    assert_eq!(read(archive), [PUZZLE, broken, TURNED]);
    assert_eq!(read(gzipped(&fixture("text/euler.txt"))), [PUZZLE, TURNED]);
}

#[test]
fn workbooks() {
    let excel = zipped(&[
        ("xl/workbook.xml", b"<workbook/>"),
        ("xl/sharedStrings.xml", b"<sst><si><t>5</t></si></sst>"),
        ("xl/worksheets/sheet1.xml", &fixture("xml/excel-sheet.xml")),
    ]);
    assert_eq!(read(excel), [PUZZLE]);
    let open_document = zipped(&[
        (
            "mimetype",
            b"application/vnd.oasis.opendocument.spreadsheet",
        ),
        ("content.xml", &fixture("xml/open-document.xml")),
    ]);
    assert_eq!(read(open_document), [PUZZLE]);
}

#[test]
fn other_archives_are_refused() {
    let archive = zipped(&[("a.txt", PUZZLE.as_bytes())]);
    assert_refused(&archive[..archive.len() / 2], "The ZIP file is damaged");
    assert_refused(zipped(&[("inner.zip", &archive)]), "Unpack it first");
    assert_refused(
        zipped(&[("[Content_Types].xml", b"<Types/>")]),
        "an office document",
    );
}
