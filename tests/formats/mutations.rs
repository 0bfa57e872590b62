//! No input makes a reader panic, fall silent, or pass on a character that steers a terminal.

use std::io::Cursor;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::archives::{gzipped, zipped};
use crate::support::{all_fixtures, fixture, seeded};

fn assert_answered(bytes: Vec<u8>) {
    let mut count = 0;
    for reading in sudoku_teacher::read(Cursor::new(bytes)) {
        let shown = match reading {
            Ok(record) => record.title().unwrap_or_default().to_owned(),
            Err(error) => error.to_string(),
        };
        assert!(!shown.contains(char::is_control), "{shown:?}");
        count += 1;
    }
    assert!(count > 0);
}

fn samples() -> Vec<Vec<u8>> {
    let hodoku = fixture("xml/hodoku.xml");
    let packed = [zipped(&[("SudokuData", &hodoku)]), gzipped(&hodoku)];
    let plain = all_fixtures().into_iter().map(|(_, bytes)| bytes);
    plain.chain(packed).collect()
}

/// Something that means much to one reader or another.
const SIGN: &str = r#"[0-9.,;:|+*<>#=\[\]{}()"'\\ \t\r\n\x1bAIEé…９│-]"#;

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn arbitrary_bytes(bytes in prop::collection::vec(any::<u8>(), 0..300)) {
        assert_answered(bytes);
    }

    #[test]
    fn arbitrary_signs(signs in prop::collection::vec(SIGN, 0..120)) {
        assert_answered(signs.concat().into_bytes());
    }

    #[test]
    fn mutated_files(
        mut bytes in select(samples()),
        edits in prop::collection::vec((any::<Index>(), 0..12_usize, SIGN, 0..4_usize), 1..5),
    ) {
        for (at, removed, sign, repeats) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), sign.repeat(repeats).into_bytes());
        }
        assert_answered(bytes);
    }
}
