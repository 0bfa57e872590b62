//! Puzzles as people type, paste and save them. Each gives the same puzzle as the clean form.

use sudoku_teacher::Record;

use crate::support::{PUZZLE, cells, lines, read, table};

/// Checks a layout on puzzles whose empty rows and columns, or whose first row of 1 to 9, could
/// pass for margins, borders or headings.
#[track_caller]
fn assert_reads(layout: impl Fn(&str) -> String) {
    let without = |is_erased: fn(usize, usize) -> bool| -> String {
        let keep = |(at, cell)| if is_erased(at / 9, at % 9) { '.' } else { cell };
        PUZZLE.char_indices().map(keep).collect()
    };
    for puzzle in [
        PUZZLE,
        &without(|row, column| row == 0 || column == 8),
        &without(|row, column| row == 8 || column == 0),
        &without(|row, column| row == 3 || column == 4),
        "1234567894..7..1..7..1..4..2..5..8..5..8..2..8..2..5..3..6..9..6..9..3..9..3..6..",
    ] {
        let text = layout(puzzle);
        assert_eq!(read(&text), [puzzle], "\n{text}");
    }
}

fn boxed(row: &[String], within: &str, between: &str) -> String {
    let boxes: Vec<_> = row.chunks(3).map(|three| three.join(within)).collect();
    boxes.join(between)
}

/// The rule that follows a row, if it ends a band.
fn rule_after(number: usize, rule: &str) -> String {
    if [3, 6].contains(&number) {
        format!("\n{rule}")
    } else {
        String::new()
    }
}

#[test]
fn any_usual_blank_with_any_separator() {
    for blank in [".", "0", "_", "x", "X", "-", "*", "?", "·"] {
        assert_reads(|puzzle| puzzle.replace('.', blank));
        for separator in ["", " ", "  ", ",", ", ", ";", "\t", "|", "\u{a0}"] {
            assert_reads(|puzzle| table(puzzle, blank, separator));
        }
    }
}

#[test]
fn borders_and_gaps_between_boxes() {
    for blank in [".", "0", "-"] {
        for (within, between, rule) in [
            (" ", " | ", "------+-------+------"),
            ("", "|", "-----------"),
            ("", " ", ""),
            (" ", " │ ", "──────┼───────┼──────"),
        ] {
            let line =
                |number, row: &[String]| boxed(row, within, between) + &rule_after(number, rule);
            assert_reads(|puzzle| lines(puzzle, blank, line));
        }
    }
}

#[test]
fn a_box_drawn_round_every_cell() {
    let rule = "╟───┼───┼───╫───┼───┼───╫───┼───┼───╢";
    let line = |_, row: &[String]| format!("║ {} ║\n{rule}", boxed(row, " │ ", " ║ "));
    assert_reads(|puzzle| format!("{rule}\n{}", lines(puzzle, " ", line)));
}

#[test]
fn a_frame_with_coordinates() {
    let rule = "  +-------+-------+-------+";
    for (blank, labels) in [(".", "ABCDEFGHJ"), (" ", "123456789")] {
        let line = |number: usize, row: &[String]| {
            let label = &labels[number - 1..number];
            format!(
                "{label} | {} |{}",
                boxed(row, " ", " | "),
                rule_after(number, rule)
            )
        };
        assert_reads(|puzzle| {
            format!(
                "    1 2 3   4 5 6   7 8 9\n{rule}\n{}{rule}",
                lines(puzzle, blank, line)
            )
        });
    }
}

#[test]
fn a_spreadsheets_cells() {
    for separator in [",", ";", "\t"] {
        for blank in ["", " ", "\"\"", "NULL", "nan"] {
            assert_reads(|puzzle| table(puzzle, blank, separator));
        }
        let quoted = |_, row: &[String]| format!("\"{}\"", row.join(&format!("\"{separator}\"")));
        assert_reads(|puzzle| lines(puzzle, "", quoted));
        assert_reads(|puzzle| cells(puzzle, "").concat().join(separator));
        assert_reads(|puzzle| table(puzzle, "", separator).replace('\n', "\r\r\n"));
    }
}

#[test]
fn digits_written_as_decimals() {
    for ending in [".0", ".0000000", ".000000000000000000e+00", "E+00"] {
        for separator in [" ", ",", ";", "\t"] {
            let line = |_, row: &[String]| row.join(&format!("{ending}{separator}")) + ending;
            assert_reads(|puzzle| lines(puzzle, "0", line));
        }
    }
}

#[test]
fn row_and_column_headings() {
    for separator in [",", ";", "\t"] {
        for (column, row) in [("", ""), ("c", "r"), ("Column ", "Row ")] {
            let top: Vec<_> = (1..=9).map(|number| format!("{column}{number}")).collect();
            let top = top.join(separator);
            let labelled = |number, cells: &[String]| {
                format!("{row}{number}{separator}{}", cells.join(separator))
            };
            for blank in ["", "0"] {
                assert_reads(|puzzle| format!("{top}\n{}", table(puzzle, blank, separator)));
                assert_reads(|puzzle| lines(puzzle, blank, labelled));
                assert_reads(|puzzle| {
                    format!("{separator}{top}\n{}", lines(puzzle, blank, labelled))
                });
            }
        }
    }
}

#[test]
fn markdown() {
    let rows = |puzzle: &str| lines(puzzle, " ", |_, row| format!("| {} |", row.join(" | ")));
    let rule = "|---".repeat(9) + "|\n";
    assert_reads(|puzzle| {
        format!(
            "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{rule}{}",
            rows(puzzle)
        )
    });
    assert_reads(|puzzle| rows(puzzle).replacen('\n', &format!("\n{rule}"), 1));
    assert_reads(|puzzle| format!("```csv\n{}```\n", table(puzzle, "", ",")));
    assert_reads(|puzzle| lines(puzzle, ".", |_, row| format!("> {}", row.join(" "))));
    assert_reads(|puzzle| lines(puzzle, ".", |_, row| format!("- {}", row.concat())));
}

#[test]
fn lists_from_program_source() {
    for (before, [open, close], blank, after) in [
        ("board = [", ["    [", "],"], "0", "]\nprint(solve(board))"),
        ("[", [" (", "),"], "None", "]"),
        ("int grid[9][9] = {", ["  {", "}, // a row"], "0", "};"),
        ("const GRID: [[u8; 9]; 9] = [", ["    [", "],"], "0", "];"),
        ("np.array([", ["[", "],"], "0", "], dtype=np.int8)"),
        ("puzzle:", ["  - [", "]"], "0", ""),
    ] {
        let line = |_, row: &[String]| format!("{open}{}{close}", row.join(", "));
        assert_reads(|puzzle| format!("{before}\n{}{after}", lines(puzzle, blank, line)));
    }
    assert_reads(|puzzle| format!("grid = {:?}", cells(puzzle, ".")));
    assert_reads(|puzzle| lines(puzzle, ".", |_, row| format!("\"{}\" +", row.concat())));
    assert_reads(|puzzle| table(puzzle, ".", "").trim().replace('\n', "/"));
}

#[test]
fn titles_and_notes_above_or_below() {
    let grids = [
        PUZZLE.to_owned() + "\n",
        table(PUZZLE, ".", ""),
        table(PUZZLE, "", ","),
        table(PUZZLE, "0", " "),
    ];
    for words in [
        "Sudoku #4512 (hard)",
        "12",
        "9x9",
        "2024-05-17",
        "20240517",
        "12:30",
        "Title\n-----",
        "Rating: 7.2/1.2/1.2",
        "Killer hard one",
        "Answer on page 12",
        "数独 第１問",
        "https://example.com/today",
    ] {
        for grid in &grids {
            for text in [format!("{words}\n{grid}"), format!("\n{grid}{words}\n\n")] {
                assert_eq!(read(&text), [PUZZLE], "\n{text}");
            }
        }
    }
}

#[test]
fn full_width_characters() {
    let widen = |c: char| match c {
        '!'..='~' => char::from_u32(u32::from(c) + 0xfee0).unwrap(),
        ' ' => '\u{3000}',
        _ => c,
    };
    assert_reads(|puzzle| table(puzzle, "0", " ").chars().map(widen).collect());
    assert_reads(|puzzle| table(puzzle, "", ",").chars().map(widen).collect());
}

#[test]
fn windows_1252() {
    let read = |text: String| {
        let bytes = encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
        sudoku_teacher::read(std::io::Cursor::new(bytes)).last()
    };
    let title = "Rätsel für 5 €";
    let expected: Record = format!("{title}\n{PUZZLE}").parse().unwrap();
    assert_eq!(expected.title(), Some(title));
    let expected = Some(Ok(expected));
    for (blank, gap) in [("·", "\u{a0}"), ("·", ""), ("•", " "), ("×", "")] {
        let grid = table(PUZZLE, blank, gap);
        assert_eq!(read(format!("{title}\r\n{grid}")), expected, "{grid}");
    }
    // The first accent may come long after a list has begun to stream.
    let list = format!("{PUZZLE}\r\n").repeat(2000);
    assert_eq!(read(format!("{list}{PUZZLE} {title}")), expected);
}
