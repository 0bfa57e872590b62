//! XML, archives and workbooks. No mutated archive passes its checksums, so the input is also
//! packed into sound ones.
#![no_main]

use std::io::{Cursor, Write};

use sudoku_teacher_fuzz::read;
use zip::write::{SimpleFileOptions, ZipWriter};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes);
    if bytes.starts_with(b"<worksheet") {
        read(&zipped(&[
            ("xl/workbook.xml", b""),
            ("xl/sharedStrings.xml", b"<sst><si><t>5</t></si></sst>"),
            ("xl/worksheets/sheet1.xml", bytes),
        ]));
    } else if bytes.starts_with(b"<office") {
        read(&zipped(&[
            ("mimetype", b"opendocument.spreadsheet"),
            ("content.xml", bytes),
        ]));
    }
});

fn zipped(members: &[(&str, &[u8])]) -> Vec<u8> {
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive.start_file(name, stored).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
