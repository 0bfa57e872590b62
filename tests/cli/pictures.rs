//! Pictures and PDFs as input. The program prints them itself.

use serde_json::json;

use super::support::{PUZZLE, json, run, text};

#[test]
fn a_printed_sheet_is_read_back_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let puzzles = text(&["generate", "--grade", "easy", "--count", "5", "--seed", "3"]);
    std::fs::write(path("five.txt"), &puzzles).unwrap();
    text(&[
        "sheet",
        &path("five.txt"),
        "--per-page",
        "4",
        "--output",
        &path("five.pdf"),
    ]);
    let lines = |name| text(&["convert", &path(name), "--to", "line"]);
    let givens = |lines: String| Vec::from_iter(lines.lines().map(|line| line[..81].to_owned()));
    assert_eq!(givens(lines("five.pdf")), givens(lines("five.txt")));
}

#[test]
fn only_a_picture_has_doubts() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("puzzle.png");
    let picture = picture.to_str().unwrap();
    text(&["sheet", PUZZLE, "--output", picture]);
    let answer = json(&["solve", picture]);
    assert_eq!(
        (&answer["puzzle"], &answer["doubts"]),
        (&json!(PUZZLE), &json!([]))
    );
    assert!(json(&["solve", PUZZLE]).get("doubts").is_none());

    text(&[
        "sheet",
        &PUZZLE.replacen(".1.", "11.", 1),
        "--output",
        picture,
    ]);
    assert!(text(&["solve", picture]).contains("Check r1c1, r1c2"));
    let converted = run(&["convert", picture, "--to", "line"]);
    assert!(converted.errors.contains("Check r1c1, r1c2"));
}

#[test]
fn a_picture_with_no_puzzle_fails_with_the_cause() {
    let icon = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/icon.png");
    run(&["solve", icon]).assert_fails(1, "icon.png. No sudoku grid was found in the picture.");
}

#[test]
fn a_picture_that_ends_early_fails_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["puzzle.png", "puzzle.pdf"] {
        let path = folder.path().join(name);
        let picture = path.to_str().unwrap();
        text(&["sheet", PUZZLE, "--output", picture]);
        let whole = std::fs::read(picture).unwrap();
        std::fs::write(picture, &whole[..whole.len() * 9 / 10]).unwrap();
        run(&["solve", picture]).assert_fails(1, "The file is cut short");
    }
}
