//! What is left over beside a puzzle, and a solution in its file, decide whether it is taken.

use serde_json::{Value, json};

use crate::support::{
    PUZZLE, SOLUTION, TURNED, assert_opens_as, loose, open, open_all, read, refusal, sample, table,
};

fn diagonal_givens() -> String {
    sample("diagonal")["puzzle"].as_str().unwrap().to_owned()
}

#[test]
fn our_json_keeps_its_rules_among_words() {
    for name in ["killer", "jigsaw", "diagonal"] {
        for json in [format!("{:#}", sample(name)), sample(name).to_string()] {
            for [above, below] in [
                ["```json\n", "\n```"],
                ["", "\nFrom Monday's paper"],
                ["Try this:\n", ""],
                ["const puzzle = ", ";"],
            ] {
                assert_opens_as(&format!("{above}{json}{below}"), &sample(name));
            }
        }
        let broken = format!("{:#}", sample(name)).replacen(",\n", "\n", 1);
        assert!(
            refusal(format!("```\n{broken}\n```")).contains("The JSON is damaged"),
            "{name}"
        );
    }
}

#[test]
fn a_title_states_its_rule() {
    let givens = diagonal_givens();
    for text in [
        format!("Sudoku X\n{}", table(&givens, ".", "")),
        format!("{givens} Diagonal no. 4"),
        format!("Sudoku X\n{}\n{}", &givens[..40], &givens[40..]),
        format!("{}Both diagonals too", table(&givens, "0", " ")),
        json!({"name": "X-Sudoku", "grid": givens}).to_string(),
        json!({"type": "X", "puzzles": [givens]}).to_string(),
        format!("<sudoku variant='diagonal'>{givens}</sudoku>"),
    ] {
        assert_opens_as(&text, &sample("diagonal"));
    }
    let list = open_all(format!("Sudoku X\n{}", format!("{givens}\n").repeat(20)));
    assert!(
        list.iter()
            .all(|it| it.as_ref().unwrap().variant().unwrap() == "Diagonal")
    );
    for title in ["Sudoku X-Wing", "Sudoku 9x9", "Diagonal symmetry"] {
        assert_eq!(
            open(format!("{title}\n{givens}")).unwrap().variant(),
            None,
            "{title}"
        );
    }
}

#[test]
fn lines_that_may_be_rules_stop_only_a_puzzle_that_needs_some() {
    for (lines, cause) in [
        ("SR121;\nSR229;\nSC30;", "SR121"),
        ("Cells a knight's move apart differ", "anti-knight"),
        ("The shaded cells are even", "shaded cells"),
        ("r1c1 < r1c2", "r1c1 < r1c2"),
        ("Rows: 21 29 20 23 13 0 5 27 8", "Rows: 21"),
    ] {
        for gap in ["", "\n"] {
            assert_eq!(
                read(format!("{}{gap}{lines}", table(PUZZLE, ".", ""))),
                [PUZZLE]
            );
            assert!(
                refusal(format!("{}{gap}{lines}", table(&loose(), ".", ""))).contains(cause),
                "{lines}"
            );
        }
    }
    // A mistyped puzzle opens, so that its slip can be found.
    assert_eq!(
        read(format!(
            "The Times, no. 4512\n{}\nRating: 7.2/1.2/1.2\n2024-05-17",
            loose()
        )),
        [loose()]
    );
}

#[test]
fn a_solution_that_is_not_ours_is_proof_of_a_misread() {
    // Its rows and columns are whole, but not its boxes.
    let latin = String::from_iter((0..81).map(|at| char::from(b'1' + (at / 9 + at % 9) % 9)));
    let sparse = String::from_iter(
        latin
            .char_indices()
            .map(|(at, it)| if at % 7 == 0 { it } else { '.' }),
    );
    for (puzzle, solution) in [(&*sparse, &*latin), (TURNED, SOLUTION)] {
        for text in [
            format!("{puzzle},{solution}"),
            format!(
                "{}\nSolution\n{}",
                table(puzzle, ".", ""),
                table(solution, "", "")
            ),
            json!({"puzzle": puzzle, "solution": solution}).to_string(),
        ] {
            assert!(
                refusal(&text).contains("The solution that comes with the puzzle does not fit"),
                "{text}"
            );
        }
    }
}

#[test]
fn a_sites_raw_json_is_read_as_its_link_is() {
    let cell = |digit: char| {
        digit
            .to_digit(10)
            .map_or(json!({}), |it| json!({"value": it, "given": true}))
    };
    let grid = Value::from_iter(
        loose()
            .as_bytes()
            .chunks(9)
            .map(|row| Value::from_iter(row.iter().map(|&it| cell(it.into())))),
    );
    for (key, value, cause) in [
        ("negative", json!(["fog"]), "\"fog\""),
        ("title", json!("Anti-Knight Sudoku"), "anti-knight"),
        ("solution", json!(SOLUTION), "allow several"),
    ] {
        assert!(
            refusal(json!({"size": 9, "grid": grid, key: value}).to_string()).contains(cause),
            "{key}"
        );
    }
    let note = json!([{"cells": ["R1C1"], "value": "msgcorrect: Well done"}]);
    assert_eq!(
        read(json!({"size": 9, "grid": grid, "cage": note}).to_string()),
        [loose()]
    );
}

#[test]
fn windows_drawn_as_cages_of_45_are_no_killer() {
    let square = |top: usize, left: usize| {
        Value::from_iter((0..9).map(|at| json!([top + at / 3, left + at % 3])))
    };
    let boxes = Value::from_iter((0..9).map(|at| square(at / 3 * 3, at % 3 * 3)));
    let windows = [[1, 1], [1, 5], [5, 1], [5, 5]]
        .map(|[top, left]| json!({"sum": 45, "cells": square(top, left)}));
    let puzzle = json!({"cellSize": 50, "cells": vec![vec![json!({}); 9]; 9], "regions": boxes, "cages": windows});
    assert_eq!(
        open(puzzle.to_string()).unwrap().variant().unwrap(),
        "Windoku"
    );
}

#[test]
fn sudokuwikis_offsets_follow_the_size() {
    let code = |head: &str, first: &str, cells: usize| {
        format!("{head}{first}{}", "00".repeat(cells - first.len() / 2))
    };
    // A given 6, a placed 1 and a placed 6.
    for code in [
        code("S6B", "06070c", 36),
        code("s8b", "06090e", 64),
        code("S9B", "060a0f", 81),
    ] {
        let record = open(&code).unwrap();
        let cells = Vec::from_iter(sudoku_teacher::Cell::all().take(3));
        let read = cells
            .iter()
            .map(|&it| (record.digit(it).unwrap().get(), record.is_given(it)));
        assert_eq!(
            Vec::from_iter(read),
            [(6, true), (1, false), (6, false)],
            "{code}"
        );
    }
}

#[test]
fn a_small_grid_takes_its_solution_and_letters_are_named() {
    let expected = json!({"size": 4, "puzzle": "1..4..1..1.34..."});
    let text = "Puzzle\tSolution\n1004001001034000\t1234341221434321";
    assert_opens_as(text, &expected);
    assert_eq!(open(text).unwrap().title(), None);
    assert_opens_as("1  4\n  1 \n 1 3\n4   ", &expected);
    assert_opens_as("[[1,0,0,4],[0,0,1,0],[0,1,0,3],[4,0,0,0]]", &expected);
    assert_opens_as(
        "1,2,,4\n,4,1,\n,,,\n4,,2,1",
        &json!({"size": 4, "puzzle": "12.4.41.....4.21"}),
    );
    assert!(refusal("1.0E+15\t1234341221434321").contains("its puzzle is missing"));
    let letters = PUZZLE
        .bytes()
        .map(|it| char::from(if it == b'.' { it } else { it - b'1' + b'K' }));
    assert!(
        refusal(table(&String::from_iter(letters), ".", "")).contains("letters in place of digits")
    );
}
