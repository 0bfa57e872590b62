//! Where input comes from, many puzzles at once, and bad records.

use std::io::{BufRead, BufReader, Write};

use sudoku_teacher::{Game, Record};

use crate::support::{POSITION, PUZZLE, SOLUTION, json, run, run_on, start};

#[test]
fn a_file_an_argument_and_standard_input_give_one_answer() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("misleading name.png");
    std::fs::write(&file, PUZZLE).unwrap();
    let expected = json(&["solve", PUZZLE]);
    assert_eq!(json(&["solve", file.to_str().unwrap()]), expected);
    assert_eq!(json(&["solve", &PUZZLE.replace('.', "-")]), expected);
    assert_eq!(
        run_on(&["solve", "--json", "-"], PUZZLE).objects(),
        [expected]
    );
}

#[test]
fn a_saved_game_is_input_unless_it_is_from_a_newer_version() {
    let saved = Game::from(POSITION.parse::<Record>().unwrap())
        .to_saved()
        .unwrap();
    assert_eq!(
        run_on(&["solve", "--json", "-"], &saved).objects()[0]["position"],
        POSITION
    );
    let newer = saved.replacen("version: ", "version: 99", 1);
    run_on(&["solve", "-"], &newer).assert_fails(1, "a newer version");
}

#[test]
fn unreadable_input_gives_status_1_and_the_cause() {
    run(&["solve", "missing.txt"])
        .assert_fails(1, "Cannot read missing.txt. There is no such file.");
    run(&["solve", env!("CARGO_MANIFEST_DIR")]).assert_fails(1, "This is a folder");
    run(&["solve", "-"]).assert_fails(1, "Cannot read standard input. It is empty.");
    run(&["solve", &PUZZLE[1..]]).assert_fails(1, "80 cells");
}

#[test]
fn a_bad_record_gets_an_error_in_its_place() {
    let input = format!("{PUZZLE}\n{}\n{SOLUTION}\n", &PUZZLE[1..]);
    for command in ["solve", "rate", "explain"] {
        let outcome = run_on(&[command, "--json", "-"], &input);
        outcome.assert_fails(1, "Line 2: The puzzle has 80 cells");
        let [first, error, last] = &outcome.objects()[..] else {
            panic!("{}", outcome.out);
        };
        assert_eq!([&first["puzzle"], &last["puzzle"]], [PUZZLE, SOLUTION]);
        assert_eq!(error["error"], outcome.errors.trim_end());
    }
}

#[test]
fn any_number_of_jobs_keeps_the_order() {
    let erased = |at| format!("{}.{}", &SOLUTION[..at], &SOLUTION[at + 1..]);
    let puzzle = |number: usize| match number % 50 {
        0 => PUZZLE.to_owned(),
        _ => erased(number % 81),
    };
    let puzzles: Vec<_> = (0..300).map(puzzle).collect();
    for (command, jobs) in [("solve", "1"), ("solve", "5"), ("rate", "5")] {
        let answers = run_on(
            &[command, "-", "--json", "--jobs", jobs],
            &puzzles.join("\n"),
        )
        .objects();
        let order: Vec<_> = answers
            .iter()
            .filter_map(|answer| answer["puzzle"].as_str())
            .collect();
        assert_eq!(order, puzzles);
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    for arguments in [&["solve", "-"][..], &["convert", "-", "--to", "line"]] {
        let mut child = start(arguments);
        let mut stdin = child.stdin.take().unwrap();
        let feeder = std::thread::spawn(move || while writeln!(stdin, "{PUZZLE}").is_ok() {});
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
        assert_eq!(first.unwrap().unwrap().len(), 81);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]));
        feeder.join().unwrap();
    }
}

#[test]
fn a_title_cannot_steer_the_terminal_or_break_the_json() {
    let input = format!("A \"quoted\" \\ \u{1b}[2J title\n{PUZZLE}");
    let title = "A \"quoted\" \\ \u{fffd}[2J title";
    assert!(run_on(&["rate", "-"], &input).out.starts_with(title));
    assert_eq!(
        run_on(&["rate", "-", "--json"], &input).objects()[0]["title"],
        title
    );
}
