//! The commands that make something: `generate`, `convert` and `sheet`.

use std::fs;

use serde_json::json;
use sudoku_teacher::Format;

use crate::support::{POSITION, PUZZLE, SOLUTION, json, run, run_on, starting_with, text};

#[test]
fn one_seed_gives_the_same_puzzles_on_any_number_of_jobs() {
    let generate = |seed, jobs| {
        text(&[
            "generate", "--grade", "easy", "--count", "3", "--seed", seed, "--jobs", jobs,
        ])
    };
    let made = generate("5", "1");
    assert_eq!(made, generate("5", "3"));
    assert_ne!(made, generate("6", "1"));
    let rated = run_on(&["rate", "--json", "-"], &made).objects();
    assert_eq!(rated.len(), 3);
    assert!(
        rated
            .iter()
            .all(|puzzle| puzzle["solutions"] == 1 && puzzle["grade"] == "easy")
    );
}

#[test]
fn a_puzzle_has_the_technique_and_the_symmetry_asked_for() {
    let made = json(&[
        "generate",
        "--technique",
        "pointing",
        "--symmetry",
        "rotational",
        "--seed",
        "1",
    ]);
    let puzzle = made["puzzle"].as_str().unwrap();
    let blanks = || puzzle.chars().map(|cell| cell == '.');
    assert!(blanks().eq(blanks().rev()), "{puzzle}");
    let path = json(&["explain", "--essential", puzzle]);
    assert_eq!(path["rating"], made["rating"]);
    assert!(path["steps"].to_string().contains("\"pointing\""));
    run(&["generate", "--technique", "x-wing", "--grade", "easy"])
        .assert_fails(1, "of a puzzle that is graded Easy");
}

#[test]
fn a_collection_converts_to_every_format_and_back() {
    // Each of these could pass for a later state, or the solution, of the one before.
    let lines = [PUZZLE, PUZZLE, &starting_with("8"), SOLUTION].join("\n") + "\n";
    for format in Format::ALL {
        let converted = run_on(&["convert", "-", "--to", format.id()], &lines).out;
        let back = run_on(&["convert", "-", "--to", "line"], &converted);
        assert_eq!(back.out, lines, "{converted}{}", back.errors);
    }
}

#[test]
fn convert_says_what_is_left_out() {
    assert_eq!(
        text(&["convert", POSITION, "--to", "library"]).trim_end(),
        POSITION
    );
    let outcome = run(&["convert", POSITION, "--to", "line"]);
    assert_eq!((outcome.status, outcome.out.trim_end()), (Some(0), PUZZLE));
    assert_eq!(
        outcome.errors,
        "This format leaves out 1 placed digit and 2 removed candidates.\n"
    );
}

#[test]
fn convert_replaces_a_file_only_with_all_of_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.txt");
    let file = path.to_str().unwrap();
    let convert = |input: &str| run_on(&["convert", "-", "--to", "line", "--output", file], input);
    fs::write(file, "old").unwrap();
    assert_eq!(convert(POSITION).status, Some(0));
    assert_eq!(fs::read_to_string(file).unwrap().trim_end(), PUZZLE);

    let broken = format!("{PUZZLE}\n{}", &PUZZLE[1..]);
    fs::write(file, "old").unwrap();
    convert(&broken).assert_fails(1, "the file was left as it is");
    assert_eq!(fs::read_to_string(file).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    let folder = folder.path().to_str().unwrap();
    run(&["convert", PUZZLE, "--to", "csv", "-o", folder]).assert_fails(1, "It is a folder");
}

#[test]
fn sheet_warns_of_letters_that_it_cannot_print() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.pdf");
    for (title, warns) in [("\u{10fffd}", true), ("Θέμα", false)] {
        let outcome = run(&[
            "sheet",
            PUZZLE,
            "-o",
            file.to_str().unwrap(),
            "--title",
            title,
        ]);
        assert_eq!(
            (outcome.status, outcome.errors.contains("boxes")),
            (Some(0), warns)
        );
    }
}

#[test]
fn sheet_writes_the_kind_of_file_that_its_name_says() {
    let folder = tempfile::tempdir().unwrap();
    for (name, signature) in [("a.pdf", "%PDF-"), ("a.svg", "<svg"), ("a.png", "PNG\r\n")] {
        let path = folder.path().join(name);
        let file = path.to_str().unwrap();
        let receipt = json(&["sheet", PUZZLE, "--output", file, "--per-page", "4"]);
        assert_eq!(receipt, json!({"puzzles": 1, "files": [file]}));
        assert!(String::from_utf8_lossy(&fs::read(file).unwrap()[..100]).contains(signature));
    }
    let path = folder.path().join("b.svg");
    let receipt = json(&[
        "sheet",
        PUZZLE,
        "-o",
        path.to_str().unwrap(),
        "--answers",
        "--worked",
    ]);
    assert!(receipt["files"][2].as_str().unwrap().ends_with("b-3.svg"));
}
