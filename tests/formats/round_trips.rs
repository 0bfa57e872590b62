//! What a format can hold reads back the same, and the rest is declared.

use proptest::prelude::*;
use sudoku_teacher::{Cell, Format, Record};

use crate::support::{SOLUTION, brief, fixture, seeded};

/// A position with any share of givens, placed digits and removed candidates, some of them wrong.
fn position() -> impl Strategy<Value = Record> {
    let cells = prop::collection::vec((0..100_u8, 1..=9_u8), 81);
    let removed = prop::collection::vec("[1-9]{3}", 0..60);
    (cells, 0..60_u8, 0..45_u8, 0..3_u8, removed).prop_map(
        |(cells, given, placed, wrong, removed)| {
            let cell = |((roll, any), right): ((u8, u8), char)| match roll {
                _ if roll < given => right.to_string(),
                _ if roll < given + placed => format!("+{right}"),
                _ if roll >= 100 - wrong => format!("+{any}"),
                _ => ".".to_owned(),
            };
            let digits: String = cells.into_iter().zip(SOLUTION.chars()).map(cell).collect();
            format!(":0000:x:{digits}:{}::", removed.join(" "))
                .parse()
                .unwrap()
        },
    )
}

fn givens(record: &Record) -> String {
    Format::Line.write(record).text
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_format_keeps_the_givens_and_declares_any_loss(record in position()) {
        for format in Format::ALL {
            let written = format.write(&record);
            let again: Record = written.text.parse().unwrap();
            prop_assert_eq!(givens(&again), givens(&record), "{:?}", format);
            prop_assert_eq!(written.left_out.is_empty(), again == record, "{:?}", format);
        }
    }

    #[test]
    fn formats_for_positions_lose_nothing(record in position()) {
        for format in [Format::Library, Format::SimpleSudoku] {
            let again: Record = format.write(&record).text.parse().unwrap();
            prop_assert_eq!(&again, &record, "{:?}", format);
        }
        let grid: Record = Format::Grid.write(&record).text.parse().unwrap();
        prop_assert!(Cell::all().all(|cell| grid.digit(cell) == record.digit(cell)));

        // These write no marks for a cell that has lost them all, as for a cell that has none yet.
        let is_dead = |cell| record.digit(cell).is_none() && record.candidates(cell).is_empty();
        if !Cell::all().any(is_dead) {
            for format in [Format::Candidates, Format::Sdk, Format::Json] {
                let again: Record = format.write(&record).text.parse().unwrap();
                prop_assert_eq!(brief(&again), brief(&record), "{:?}", format);
            }
        }
    }
}

#[test]
fn what_is_left_out_is_counted() {
    let parse = |name| {
        str::from_utf8(&fixture(name))
            .unwrap()
            .parse::<Record>()
            .unwrap()
    };
    let (position, noted) = (parse("text/library.txt"), parse("json/gnome.save"));
    for (format, record, sentence) in [
        (
            Format::Csv,
            &position,
            "This format leaves out 2 placed digits and 3 removed candidates.",
        ),
        (
            Format::Grid,
            &position,
            "This format leaves out 3 removed candidates.",
        ),
        (
            Format::Library,
            &noted,
            "This format leaves out 3 pencil marks.",
        ),
        (Format::Json, &noted, "Nothing is left out."),
    ] {
        assert_eq!(format.write(record).left_out.to_string(), sentence);
    }
}

#[test]
fn a_row_of_long_candidate_lists_is_not_a_puzzle_on_one_line() {
    let sparse: Record = format!(":0000:x:5{}:199::", ".".repeat(80))
        .parse()
        .unwrap();
    assert_eq!(Format::Candidates.write(&sparse).text.parse(), Ok(sparse));
}
