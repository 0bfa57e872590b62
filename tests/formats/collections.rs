//! Which grids are one puzzle, and what a bad record does to the others.

use crate::support::{PUZZLE, SOLUTION, TURNED, read, table};

#[track_caller]
fn assert_only_the_middle_is_bad(text: &str, cause: &str) {
    let readings = read(text);
    assert!(
        matches!(&readings[..], [first, error, last] if first == PUZZLE && error.contains(cause) && last == TURNED),
        "{readings:?} from\n{text}"
    );
}

#[test]
fn a_bad_line_has_an_error_in_its_place() {
    for (bad, cause) in [
        (&PUZZLE[..70], "Line 2: The puzzle has 70 cells"),
        ("12345", "Line 2: The puzzle has 5 cells"),
        ("not a puzzle", "Line 2: \"not a puzzle\" is not a puzzle"),
        (
            &PUZZLE.replacen('9', "q", 1),
            "Line 2: Row 1, column 5 holds \"q\"",
        ),
        ("https://sudokupad.app/abcd", "Line 2: The link"),
        ("{\"puzzle\":", "Line 2: The JSON is damaged"),
    ] {
        assert_only_the_middle_is_bad(&format!("{PUZZLE}\n{bad}\n{TURNED}"), cause);
    }
}

#[test]
fn a_bad_grid_item_or_game_has_an_error_in_its_place() {
    let three = [PUZZLE, &PUZZLE[..80], TURNED];
    let grids = three.map(|puzzle| table(puzzle, "0", ""));
    assert_only_the_middle_is_bad(&grids.join("\n"), "Line 19: Row 9 has 8 cells");
    assert_only_the_middle_is_bad(&format!("{three:#?}"), "Item 2: The puzzle has 80 cells");
    let games = three
        .map(|puzzle| format!("<game data='{puzzle}'/>"))
        .concat();
    assert_only_the_middle_is_bad(&format!("<opensudoku>{games}</opensudoku>"), "Game 2");
}

#[test]
fn a_loose_ampersand_does_not_spoil_a_collection() {
    let games = format!("<name>Tom & Ann&nbsp;</name><game data='{PUZZLE}'/>");
    assert_eq!(read(format!("<opensudoku>{games}</opensudoku>")), [PUZZLE]);
}

#[test]
fn a_heading_over_a_list_does_not_make_titles_of_its_bad_lines() {
    let readings = read(format!("My list\n{PUZZLE}\n{TURNED}\noops\n{PUZZLE}"));
    assert_eq!(readings[2..], ["Line 4: \"oops\" is not a puzzle.", PUZZLE]);
}

#[test]
fn a_solution_beside_or_below_its_puzzle_is_no_puzzle() {
    let (zeros, grid) = ("0".repeat(81), |puzzle| table(puzzle, ".", " "));
    for text in [
        format!("{PUZZLE}\n{SOLUTION}"),
        format!("{SOLUTION},{PUZZLE}"),
        format!("{zeros},{PUZZLE}"),
        format!("{}\nSolution\n{}", grid(PUZZLE), grid(SOLUTION)),
        format!("{:?}", [PUZZLE, SOLUTION]),
    ] {
        assert_eq!(read(&text), [PUZZLE], "{text}");
    }
    assert_eq!(read(SOLUTION), [SOLUTION]);
}

#[test]
fn nine_puzzles_are_not_one_sukaku() {
    assert_eq!(read(format!("{PUZZLE}\n").repeat(9)), [PUZZLE; 9]);
}
