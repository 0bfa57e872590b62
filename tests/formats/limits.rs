//! Size, depth and streaming. The inputs here never end, so a reader with no limit would not pass.

use std::io::{self, Cursor, Read, Write};

use crate::archives::{gzipped, zipped};
use crate::support::{PUZZLE, assert_refused, cells, read, read_stream};

/// The same bytes for ever.
struct Endless(Cursor<Vec<u8>>);

impl Endless {
    fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self(Cursor::new(bytes.as_ref().repeat(1024)))
    }
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.position() == self.0.get_ref().len() as u64 {
            self.0.set_position(0);
        }
        self.0.read(buffer)
    }
}

#[test]
fn a_list_of_lines_is_streamed() {
    let line = format!("{PUZZLE}\r\n");
    let wide: Vec<_> = line.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (mark, bytes) in [
        (&b""[..], line.clone().into()),
        (b"", gzipped(line.as_bytes())),
        (b"\xff\xfe", wide),
    ] {
        let records = sudoku_teacher::read(mark.chain(Endless::of(bytes))).take(2000);
        assert_eq!(records.filter(Result::is_ok).count(), 2000);
    }
}

#[test]
fn other_input_stops_at_64_mib() {
    let too_large = "It is too large. The limit is 64 MiB";
    let json = Cursor::new("[\n").chain(Endless::of(format!("\"{PUZZLE}\",\n")));
    assert!(read_stream(json)[0].starts_with(too_large));
    let near_puzzles = Endless::of(format!("{}\n", "1234567890".repeat(10)));
    assert!(read_stream(near_puzzles)[0].starts_with(too_large));
}

#[test]
fn a_line_over_the_limit_ends_a_list() {
    let list = Cursor::new(format!("{PUZZLE}\n").repeat(12));
    let readings = read_stream(list.chain(io::repeat(b'1')));
    assert_eq!(readings[..12], [PUZZLE; 12]);
    assert_eq!(
        readings[12..],
        ["Line 13: The line is too long. The limit is 64 MiB."]
    );
}

#[test]
fn a_zip_file_that_declares_too_much_is_not_unpacked() {
    let mut archive = zipped(&[("a.txt", PUZZLE.as_bytes())]);
    let directory = archive.windows(4).position(|bytes| bytes == b"PK\x01\x02");
    let size = directory.unwrap() + 24;
    archive[size..size + 4].copy_from_slice(&(65_u32 << 20).to_le_bytes());
    assert_refused(archive, "It is too large");
}

#[test]
fn a_link_is_unpacked_only_so_far_and_only_once() {
    let code = |json: String| {
        let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
        encoder.write_all(json.as_bytes()).unwrap();
        let packed = data_encoding::BASE32HEX_NOPAD.encode(&encoder.finish().unwrap());
        format!("SCv7_32_{packed}")
    };
    let game = format!(r#"{{"givenDigits": "{PUZZLE}"}}"#);
    assert_eq!(read(code(game.clone())), [PUZZLE]);
    assert_refused(code(game.clone() + &" ".repeat(1 << 20)), "far longer");
    assert_refused(code(format!("{:?}", [code(game)])), "No sudoku was found");
}

#[test]
fn nesting_stops_at_64_levels() {
    let nested = |depth| {
        format!(
            "{}{:?}{}",
            "[".repeat(depth),
            cells(PUZZLE, "0"),
            "]".repeat(depth)
        )
    };
    assert_eq!(read(nested(62)), [PUZZLE]);
    assert_refused(nested(63), "nested too deeply. The limit is 64");
    for opener in ["[", "[\n", "{\"a\":", "<a>", "x = ("] {
        assert_refused(opener.repeat(10_000), "nested too deeply");
    }
}

#[test]
fn nested_rows_are_looked_at_once() {
    let nested = format!("{}1{}", "<item>".repeat(60), "</item>".repeat(60));
    assert_refused(nested, "No sudoku was found");
}
