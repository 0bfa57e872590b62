//! What is broken, ambiguous or no classic sudoku is refused with the cause and the place.

use crate::support::{
    PUZZLE, SOLUTION, TURNED, assert_refused, assert_variant, cells, fixture, lines, table,
};

/// The puzzle as a table, with a change to its fourth row.
fn with_row_4(blank: &str, separator: &str, change: impl Fn(&mut Vec<String>)) -> String {
    lines(PUZZLE, blank, |number, row| {
        let mut row = row.to_vec();
        if number == 4 {
            change(&mut row);
        }
        row.join(separator)
    })
}

fn altered(name: &str, old: &str, new: &str) -> String {
    let text = String::from_utf8(fixture(name)).unwrap();
    assert!(text.contains(old), "{name}");
    text.replacen(old, new, 1)
}

#[test]
fn a_wrong_count_of_cells_or_rows() {
    for (blank, separator) in [(".", ""), ("0", " "), ("", ","), ("", "\t")] {
        let short = with_row_4(blank, separator, |row| drop(row.remove(0)));
        assert_refused(short, "Line 4: Row 4 has 8 cells, not 9");
        let long = with_row_4(blank, separator, |row| row.push("2".into()));
        assert_refused(long, "Line 4: Row 4 has 10 cells, not 9");
        assert_refused(
            table(&PUZZLE[..72], blank, separator),
            "The grid has 8 rows",
        );
    }
    assert_refused("1\n2\n3\n4\n5\n", "Line 1: The grid has 5 rows");
    assert_refused(&PUZZLE[..80], "80 cells, not 81");
    assert_refused(format!("{PUZZLE}."), "82 cells, not 81");
    let mut rows = cells(PUZZLE, "0");
    rows[3].pop();
    assert_refused(format!("{rows:?}"), "Row 4 has 8 cells");
}

#[test]
fn a_cell_that_is_no_digit() {
    for text in [
        "a", "13", "10", "-3", "3.5", "?", "n/a", "about 3", "#DIV/0!",
    ] {
        let table = with_row_4("", ",", |row| row[3] = text.into());
        assert_refused(table, &format!("Line 4: Row 4, column 4 holds {text:?}"));
    }
    let first = with_row_4("", ",", |row| row[0] = "seven".into());
    assert_refused(first, "Row 4, column 1 holds \"seven\"");
}

#[test]
fn ambiguous_tables() {
    let no_first_column = lines(PUZZLE, "", |_, row| format!(",{},", row[1..].join(",")));
    // With a slip in it, neither choice of columns has a solution.
    assert_refused(
        no_first_column.replacen('1', "9", 1),
        "unclear which empty columns",
    );
    let lower = |cell: char| {
        cell.to_digit(10)
            .map_or("null".into(), |digit| (digit - 1).to_string())
    };
    let from_zero: Vec<_> = PUZZLE.chars().map(lower).collect();
    assert_refused(format!("[{}]", from_zero.join(",")), "may run from 0 to 8");
    assert_refused("puzzle\n4.30021E+78", "A spreadsheet has rounded");
}

#[test]
fn a_solution_does_not_stand_in_for_its_broken_puzzle() {
    assert_refused(format!("{},{SOLUTION}", &PUZZLE[..60]), "60 cells");
    assert_refused(format!("7,,{SOLUTION}"), "its puzzle is missing");
    assert_refused(
        format!(r#"{{"puzzle": "1..2", "solution": "{SOLUTION}"}}"#),
        "its puzzle is missing",
    );
}

#[test]
fn other_sizes() {
    for side in [4, 6, 12, 16, 25] {
        let number = |row: u32, column: u32| match (row * 7 + column * 3) % 5 {
            ..2 => (row * 3 + column) % side + 1,
            _ => 0,
        };
        let row = |row| (0..side).map(|column| number(row, column)).collect();
        let rows: Vec<Vec<_>> = (0..side).map(row).collect();
        let written = |cell: fn(u32) -> String| -> String {
            let line = |row: &Vec<u32>| row.iter().copied().map(cell).collect::<String>() + "\n";
            rows.iter().map(line).collect()
        };
        let letters = written(|n| char::from_digit(n, 36).unwrap().to_uppercase().to_string());
        let spaced = written(|n| format!("{n:3}"));
        for text in [
            letters.replace('\n', ""),
            letters,
            spaced,
            format!("{rows:?}"),
        ] {
            assert_refused(text, &format!("This puzzle is {side}x{side}"));
        }
    }
    assert_refused(
        altered("xml/ksudoku.xml", "order=\"9\"", "order=\"16\""),
        "16x16",
    );
}

#[test]
fn killers_and_other_variants() {
    let cages = r#"[{"sum": 9, "cells": [[0, 0], [0, 1]]}]"#;
    for key in ["cages", "groups"] {
        assert_variant(
            format!(r#"{{"puzzle": "{PUZZLE}", "{key}": {cages}}}"#),
            "Killer",
        );
    }
    assert_variant(cages, "Killer");
    for killer in [
        format!("{}15: r1c1 r1c2\n7: r1c3 r1c4", table(PUZZLE, ".", "")),
        "3=A1+A2\n15=A3+A4+A5".to_owned(),
        format!("Killer sudoku\n{}", ".".repeat(81)),
    ] {
        assert_refused(killer, "This is a killer puzzle");
    }
    assert_refused(
        "https://www.sudokuwiki.org/killersudoku.htm?bd=1122,0300",
        "a killer needs 81 colours",
    );
    assert_refused(
        altered("xml/ksudoku.xml", "Plain", "Jigsaw"),
        "jigsaw puzzle",
    );
}

#[test]
fn files_of_other_kinds() {
    let inputs: [(&[u8], &str); 12] = [
        (b"", "It is empty"),
        (b"\xef\xbb\xbf \r\n", "It is empty"),
        (include_bytes!("../../assets/icon.png"), "a picture"),
        (include_bytes!("../../assets/icon.svg"), "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture"),
        (b"%PDF-1.7", "a PDF document"),
        (b"{\\rtf1 123}", "an office document"),
        (b"<!DOCTYPE html><p>Sudoku", "a web page"),
        (b"7z\xbc\xaf\x27\x1c", "Unpack it first"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0", "binary data"),
        (
            b"Dear Ann,\nthank you for the puzzles.",
            "No sudoku was found",
        ),
        (b"quizzes,solutions\n", "No sudoku was found"),
    ];
    for (bytes, kind) in inputs {
        assert_refused(bytes, kind);
    }
}

#[test]
fn links_that_need_their_site_or_are_cut_short() {
    assert_refused(
        "https://sudokupad.app/abcd1234",
        "needs its site, sudokupad.app",
    );
    assert_refused(
        "https://sudoku.coach/en/s/abCD",
        "needs its site, sudoku.coach",
    );
    for name in [
        "coach-state",
        "f-puzzles",
        "sudokuwiki-s9b",
        "sudokupad-scl",
    ] {
        assert_refused(
            &fixture(&format!("links/{name}.txt"))[..150],
            "The link is damaged",
        );
    }
    let invalid = format!(
        "https://www.sudokuwiki.org/sudoku.htm?bd={}",
        "0v".repeat(81)
    );
    assert_refused(invalid, "162-character form");
}

#[test]
fn damaged_saved_positions() {
    for (name, old, new, cause) in [
        ("text/moves.ss", "I008", "I018", "\"I018\" is not a move"),
        ("text/sadman.sdk", "81..95", "83..95", "the given in r1c2"),
        ("text/library.txt", "221", "201", "\"201\" is not a removed"),
        ("xml/progress-3.opensudoku", ": 3", ": 7", "is unknown"),
        ("xml/hodoku.xml", "</java>", "", "The XML is damaged"),
        ("json/rows.json", "]]", "]", "before its brackets"),
    ] {
        assert_refused(altered(name, old, new), cause);
    }
    let other_state = format!(r#"{{"puzzle": "{PUZZLE}", "state": "{TURNED}"}}"#);
    assert_refused(other_state, "changes the given in r1c2");
}

#[test]
fn a_refusal_names_the_kind_of_puzzle() {
    assert_refused(r#"{"arrows": [1]}"#, "This is an arrow puzzle");
    assert_refused(format!("{:?}", [[0; 8]; 8]), "This puzzle is 8x8");
    assert_refused(format!("{:?}", [[0; 11]; 11]), "This puzzle is 11x11");
}
