//! A puzzle with further rules is never opened as a classic one, and what is harmless stops none.

use std::io::Write;

use serde_json::{Value, json};

use crate::support::{
    PUZZLE, assert_refused, assert_variant, cells, fixture, loose, read, table, titles,
};

const BOXES: &str =
    "111222333111222333111222333444555666444555666444555666777888999777888999777888999";
const PIECES: &str =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

fn merged(mut object: Value, more: Value) -> String {
    object
        .as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    object.to_string()
}

pub fn cell_objects(puzzle: &str) -> Value {
    let cell = |digit: &String| match digit.parse::<u8>() {
        Ok(value) => json!({"value": value, "given": true}),
        Err(_) => json!({}),
    };
    cells(puzzle, "")
        .iter()
        .map(|row| Value::from_iter(row.iter().map(cell)))
        .collect()
}

fn regions(map: &str) -> Value {
    let region = |label| {
        Value::from_iter(
            map.match_indices(label)
                .map(|(at, _)| json!([at / 9, at % 9])),
        )
    };
    ('1'..='9').map(region).collect()
}

fn labels(map: &str) -> Value {
    map.bytes().map(|label| label - b'1').collect()
}

pub fn f_puzzles(puzzle: &str, more: Value) -> String {
    let json = merged(json!({"size": 9, "grid": cell_objects(puzzle)}), more);
    format!(
        "https://f-puzzles.com/?load={}",
        lz_str::compress_to_base64(&json)
    )
}

pub fn sudokupad(more: Value) -> String {
    let json = merged(
        json!({"cells": cell_objects(PUZZLE), "regions": regions(BOXES)}),
        more,
    );
    format!(
        "https://sudokupad.app/scl{}",
        lz_str::compress_to_base64(&json)
    )
}

fn coach(more: Value) -> String {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder
        .write_all(merged(json!({"givenDigits": PUZZLE}), more).as_bytes())
        .unwrap();
    format!(
        "SCv7_32_{}",
        data_encoding::BASE32HEX_NOPAD.encode(&encoder.finish().unwrap())
    )
}

/// An f-puzzles link whose first cell, which is empty, has these keys.
fn with_first_cell(puzzle: &str, cell: Value) -> String {
    let mut grid = cell_objects(puzzle);
    grid[0][0] = cell;
    f_puzzles(puzzle, json!({"grid": grid}))
}

#[test]
fn f_puzzles_keys() {
    for (more, cause) in [
        (json!({"somethingNew": true}), "\"somethingNew\""),
        (json!({"fogofwar": ["R1C1"]}), "\"fogofwar\""),
    ] {
        assert_refused(f_puzzles(PUZZLE, more), cause);
    }
    assert_variant(f_puzzles(PUZZLE, json!({"diagonal-": true})), "Diagonal");
    assert_refused(
        with_first_cell(PUZZLE, json!({"region": 1})),
        "piece that starts at r1c1 has 10 cells",
    );
    assert_eq!(
        read(with_first_cell(PUZZLE, json!({"givenPencilMarks": [2, 8]}))),
        [format!("{PUZZLE}:311 611")]
    );
    assert_refused(
        with_first_cell(&loose(), json!({"givenPencilMarks": [2, 8]})),
        "given pencil marks",
    );
    for link in [
        f_puzzles(
            PUZZLE,
            json!({"line": [], "antiking": false, "author": "Me", "solution": [1]}),
        ),
        with_first_cell(
            PUZZLE,
            json!({"region": 0, "givenPencilMarks": null, "highlight": "#F00"}),
        ),
    ] {
        assert_eq!(read(link), [PUZZLE]);
    }
}

#[test]
fn marks_in_most_cells_of_an_f_puzzles_link() {
    let grid = cell_objects(PUZZLE)
        .to_string()
        .replace("{}", r#"{"centerPencilMarks":[1,2,3,4,5,6,7,8,9]}"#);
    let grid: Value = grid.parse().unwrap();
    assert_eq!(read(f_puzzles(PUZZLE, json!({"grid": grid}))), [PUZZLE]);
}

#[test]
fn words_and_colours_are_rules_if_the_puzzle_needs_them() {
    let words = json!({"ruleset": "Have fun with the corners."});
    assert_eq!(read(f_puzzles(PUZZLE, words.clone())), [PUZZLE]);
    assert_refused(f_puzzles(&loose(), words), "Have fun with the corners.");
    let stock = json!({"ruleset": "Normal sudoku rules apply."});
    assert_eq!(read(f_puzzles(&loose(), stock)), [loose()]);
    assert_eq!(
        read(with_first_cell(PUZZLE, json!({"c": "#AAA"}))),
        [PUZZLE]
    );
    assert_refused(with_first_cell(&loose(), json!({"c": "#AAA"})), "shaded");
}

#[test]
fn sudokupad_keys() {
    let hidden = |cells| json!({"cages": [{"hidden": true, "unique": true, "cells": cells}]});
    for (more, cause) in [
        (json!({"global": ["antiknight"]}), "anti-knight"),
        (json!({"metadata": {"antiking": true}}), "anti-king"),
        (
            json!({"cages": [{"value": "foglight: r1c1"}]}),
            "\"foglight\"",
        ),
        (json!({"regions": []}), "no boxes"),
    ] {
        assert_refused(sudokupad(more), cause);
    }
    assert_variant(sudokupad(json!({"regions": regions(PIECES)})), "Jigsaw");
    assert_variant(sudokupad(hidden(json!([[0, 0], [4, 4]]))), "Killer");
    assert_eq!(read(sudokupad(hidden(json!([[0, 0], [0, 8]])))), [PUZZLE]);
    assert_eq!(
        titles(sudokupad(json!({"cages": [{"value": "title: Monday"}]}))),
        ["Monday"]
    );
}

#[test]
fn sudokupads_short_form() {
    let link = String::from_utf8(fixture("links/sudokupad-scf.txt")).unwrap();
    let with = |extras| format!("{}{extras}", link.trim());
    assert_eq!(read(with("*tDay%20one*aMe")), [PUZZLE]);
    assert_eq!(titles(with("*tDay%20**1*aMe")), ["Day *1"]);
    assert_variant(with("*xtDay"), "Diagonal");
    assert_variant(with("*tDay*w"), "Windoku");
    assert_variant(with("x"), "Diagonal");
}

#[test]
fn coach_keys() {
    assert_variant(coach(json!({"regions": labels(PIECES)})), "Jigsaw");
    assert_refused(coach(json!({"regions": []})), "no boxes");
    assert_refused(
        coach(json!({"givenConstraints": [{"type": "antiKnight"}]})),
        "antiKnight",
    );
    assert_refused(coach(json!({"fog": [1]})), "\"fog\"");
    let harmless =
        json!({"regions": labels(BOXES), "givenConstraints": [], "meta": {"puzzleName": "Monday"}});
    assert_eq!(titles(coach(harmless)), ["Monday"]);
}

#[test]
fn pages_and_codes_of_variants() {
    let wiki = |page| format!("https://www.sudokuwiki.org/{page}.htm?bd={PUZZLE}");
    assert_refused(wiki("ColourSudoku"), "colour");
    assert_variant(wiki("SudokuX"), "Diagonal");
    assert_refused(wiki("Tetris"), "tetris");
    assert_variant(format!("X9B{}", "ep".repeat(81)), "Diagonal");
    assert_refused(
        format!("https://example.com/anti-knight/{PUZZLE}"),
        "anti-knight",
    );
    assert_variant(
        format!("https://example.com/play?p={PUZZLE}&diagonal=1"),
        "Diagonal",
    );
    assert_eq!(
        read(format!("https://example.com/play?p={PUZZLE}&diagonal=0")),
        [PUZZLE]
    );
}

#[test]
fn anyones_json() {
    let object = |puzzle: &str, more| merged(json!({"puzzle": puzzle}), more);
    for (more, cause) in [
        (
            json!({"extra": [["r1c1", "r2c2", "r5c5"]]}),
            "A shaded area has 3 cells",
        ),
        (json!({"variant": "Anti-Knight"}), "anti-knight"),
        (
            json!({"constraints": ["nonconsecutive"]}),
            "non-consecutive",
        ),
    ] {
        assert_refused(object(PUZZLE, more), cause);
    }
    for (more, name) in [
        (json!({"regions": PIECES}), "Jigsaw"),
        (json!({"regions": cells(PIECES, "")}), "Jigsaw"),
        (json!({"type": "X"}), "Diagonal"),
        (json!({"options": {"isDiagonal": true}}), "Diagonal"),
    ] {
        assert_variant(object(PUZZLE, more), name);
    }
    let dots = json!({"dots": [[0, 1], [4, 5]]});
    assert_refused(object(&loose(), dots.clone()), "\"dots\"");
    for more in [
        dots,
        json!({"regions": BOXES, "extra": [], "size": 9}),
        json!({"regions": regions(BOXES), "mode": "killer"}),
        json!({"symmetry": "diagonal", "title": "The knight"}),
    ] {
        assert_eq!(read(object(PUZZLE, more)), [PUZZLE]);
    }
    assert_eq!(
        read(object(&loose(), json!({"success": true, "seed": 7}))),
        [loose()]
    );
}

#[test]
fn text_and_xml() {
    assert_variant(format!("{PUZZLE} {PIECES}"), "Jigsaw");
    assert_variant(
        format!("{}\n{}", table(PUZZLE, "0", " "), table(PIECES, "", " ")),
        "Jigsaw",
    );
    assert_variant(format!("Sudoku X\n{}", loose()), "Diagonal");
    assert_variant(format!("Windoku\n{}", loose()), "Windoku");
    assert_refused(
        format!("Anti-knight no. 4\n{}", loose()),
        "This is an anti-knight",
    );
    for title in ["Sudoku X", "Anti-knight no. 4", "Windoku"] {
        assert_eq!(read(format!("{title}\n{PUZZLE}")), [PUZZLE]);
    }
    let xml = |attribute: &str, child: &str| {
        format!("<sudoku {attribute}><grid>{PUZZLE}</grid>{child}</sudoku>")
    };
    assert_variant(xml("type='diagonal'", ""), "Diagonal");
    assert_refused(xml("", "<cages><cage sum='3'/></cages>"), "killer");
    assert_variant(xml("", &format!("<regions>{PIECES}</regions>")), "Jigsaw");
    assert_eq!(read(xml("type='classic'", "<cages/>")), [PUZZLE]);
}
