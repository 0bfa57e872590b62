//! The JSON of the commands that answer a question about a puzzle.

use serde_json::{Value, json};

use crate::support::{POSITION, PUZZLE, SOLUTION, json, list, run, starting_with, two_solutions};

/// The place in an 81-character line, and the digit, of `{"cell": "r1c2", "digit": 3}`.
fn place(candidate: &Value) -> (usize, u8) {
    let &[b'r', row, b'c', column] = candidate["cell"].as_str().unwrap().as_bytes() else {
        panic!("{candidate} names no cell");
    };
    let digit = u8::try_from(candidate["digit"].as_u64().unwrap()).unwrap();
    (usize::from((row - b'1') * 9 + column - b'1'), b'0' + digit)
}

/// Checks each step's fields and its truth, and returns the puzzle with the steps' digits in it.
fn followed(answer: &Value) -> String {
    let mut digits = answer["puzzle"].as_str().unwrap().as_bytes().to_vec();
    for step in list(&answer["steps"]) {
        assert!(step["technique"].is_string() && step["difficulty"].is_f64());
        assert!(step["text"].as_str().unwrap().ends_with('.'));
        assert!(!list(&step["walkthrough"]).is_empty() && !list(&step["premises"]).is_empty());
        for premise in list(&step["premises"]) {
            let is_house = premise["house"].is_string() && premise["digit"].is_u64();
            assert!(is_house || premise["cell"].is_string() || premise["deadly"].is_array());
        }
        for (at, digit) in list(&step["placements"]).iter().map(place) {
            assert_eq!(SOLUTION.as_bytes()[at], digit, "{step}");
            digits[at] = digit;
        }
        for (at, digit) in list(&step["eliminations"]).iter().map(place) {
            assert_ne!(SOLUTION.as_bytes()[at], digit, "{step}");
        }
    }
    String::from_utf8(digits).unwrap()
}

#[test]
fn explain_reaches_the_solution_and_rates_its_hardest_step() {
    let answer = json(&["explain", PUZZLE]);
    assert_eq!(
        (&answer["puzzle"], &answer["solutions"]),
        (&json!(PUZZLE), &json!(1))
    );
    assert_eq!(followed(&answer), SOLUTION);
    let difficulties = list(&answer["steps"])
        .iter()
        .filter_map(|step| step["difficulty"].as_f64());
    assert_eq!(answer["rating"].as_f64(), difficulties.reduce(f64::max));
    assert_eq!(
        followed(&json(&["explain", PUZZLE, "--essential"])),
        SOLUTION
    );
}

#[test]
fn rate_agrees_with_explain() {
    let (rated, explained) = (json(&["rate", PUZZLE]), json(&["explain", PUZZLE]));
    assert!(rated["rating"].as_f64() > Some(1.5));
    assert_eq!(
        (&rated["rating"], &rated["grade"]),
        (&explained["rating"], &explained["grade"])
    );
    let easy = json(&["rate", &SOLUTION.replacen('8', ".", 1)]);
    assert_eq!(
        (&easy["rating"], &easy["grade"]),
        (&json!(1.0), &json!("easy"))
    );
}

#[test]
fn solve_counts_solutions_and_shows_a_position_as_it_was_read() {
    let expected = json!({"puzzle": PUZZLE, "solutions": 1, "solution": SOLUTION});
    assert_eq!(json(&["solve", PUZZLE]), expected);
    let begun = json(&["solve", POSITION]);
    assert_eq!(
        (&begun["puzzle"], &begun["position"]),
        (&json!(PUZZLE), &json!(POSITION))
    );
    let none = json(&["solve", &starting_with("9")]);
    assert_eq!(
        (&none["solutions"], none.get("solution")),
        (&json!(0), Some(&Value::Null))
    );
    let many = json(&["solve", &two_solutions()]);
    assert_eq!(
        (&many["solutions"], many["solution"].as_str().map(str::len)),
        (&json!(2), Some(81))
    );
}

#[test]
fn several_solutions_have_no_rating() {
    for command in ["rate", "explain"] {
        let answer = json(&[command, &two_solutions()]);
        assert_eq!(
            (&answer["solutions"], answer.get("rating")),
            (&json!(2), Some(&Value::Null))
        );
    }
}

#[test]
fn steps_lists_what_is_available_or_only_what_is_named() {
    let all = json(&["steps", POSITION]);
    assert_ne!(followed(&all), PUZZLE);
    let named = json(&["steps", PUZZLE, "--technique", "naked-single,full-house"]);
    let placed: Vec<_> = list(&named["steps"])
        .iter()
        .map(|step| place(&step["placements"][0]))
        .collect();
    assert_eq!(placed.len(), 2);
    assert!(placed.contains(&(2, b'2')) && placed.contains(&(77, b'3')));
}

#[test]
fn next_places_one_digit_with_its_last_step_and_so_finishes_the_puzzle() {
    let (mut line, mut longest) = (PUZZLE.to_owned(), 0);
    while line != SOLUTION {
        let answer = json(&["next", &line]);
        let placed = |step: &Value| list(&step["placements"]).len();
        let placed = Vec::from_iter(list(&answer["steps"]).iter().map(placed));
        assert_eq!((placed.last(), placed.iter().sum()), (Some(&1), 1));
        (line, longest) = (followed(&answer), longest.max(placed.len()));
    }
    assert!(longest > 1, "no route needed a removal");
    assert_eq!(json(&["next", SOLUTION])["steps"], json!([]));
}

#[test]
fn why_ends_with_the_step_that_was_asked_for() {
    let answer = json(&["why", PUZZLE, "--cell", "r1c1"]);
    assert!(followed(&answer).starts_with('8'));
    let last = list(&answer["steps"]).last().unwrap();
    assert_eq!(last["placements"], json!([{"cell": "r1c1", "digit": 8}]));
    let answer = json(&["why", PUZZLE, "--cell", "r1c3", "--not", "2"]);
    assert_eq!(answer["steps"], json!([]));
    assert_eq!(
        answer["note"],
        "r1c3 is 2 in the solution, so nothing rules that out."
    );
    let answer = json(&["why", PUZZLE, "--cell", "r1c1", "--not", "2"]);
    assert!(followed(&answer).starts_with(".12"));
}

#[test]
fn mistakes_are_named_and_nothing_is_built_on_them() {
    let position = format!(":0000:x:{}:621::", starting_with("+3"));
    for command in ["explain", "steps"] {
        let answer = json(&[command, &position]);
        assert_eq!(answer["steps"], json!([]));
        let mut mistakes: Vec<_> = list(&answer["mistakes"]).iter().map(place).collect();
        mistakes.sort_unstable();
        assert_eq!(mistakes, [(0, b'3'), (9, b'6')]);
    }
}

#[test]
fn a_puzzle_with_no_solution_gets_repairs() {
    let answer = json(&["explain", &starting_with("9")]);
    assert_eq!(
        (&answer["solutions"], &answer["steps"]),
        (&json!(0), &json!([]))
    );
    let repairs = json!([{"cell": "r1c1", "digit": 0}, {"cell": "r1c1", "digit": 8}]);
    assert_eq!(answer["repairs"], repairs);
    let cause = answer["cause"].as_str().unwrap();
    assert!(
        cause.contains("has more than one 9: in r1c1 and"),
        "{cause}"
    );
}

#[test]
fn a_puzzle_with_no_solution_or_several_gets_suspects() {
    let stray = json(&["explain", &starting_with("9")]);
    let text = "The 9 in r1c1 may have been typed in place of a blank.";
    assert_eq!(
        stray["suspects"][0],
        json!({"puzzle": PUZZLE, "text": text})
    );
    let missed = json(&["explain", &PUZZLE.replacen('5', ".", 1)]);
    assert_eq!(missed["solutions"], 2);
    let text = "r1c6 may be missing a 5.";
    assert_eq!(
        missed["suspects"][0],
        json!({"puzzle": PUZZLE, "text": text})
    );
    assert_eq!(json(&["explain", &".".repeat(81)])["suspects"], json!([]));
    assert_eq!(json(&["explain", PUZZLE]).get("suspects"), None);
}

#[test]
fn a_cell_whose_candidates_are_all_removed_is_named_as_the_cause() {
    let removed = "145 245 345 445 545 645 745 845 945";
    let position = format!(":0000:x:1{}:{removed}::", ".".repeat(80));
    for command in ["explain", "solve", "next"] {
        let cause = &json(&[command, &position])["cause"];
        assert!(cause.as_str().unwrap().starts_with("r4c5 has no candidate"));
    }
}

#[test]
fn techniques_has_a_line_for_each() {
    let listed = run(&["techniques", "--json"]).objects();
    assert_eq!(listed.len(), sudoku_teacher::Technique::ALL.len());
    let fish = listed.iter().find(|line| line["id"] == "x-wing").unwrap();
    let facts = [&fish["name"], &fish["family"], &fish["difficulty"]];
    assert_eq!(facts, [&json!("X-Wing"), &json!("Fish"), &json!(3.2)]);
}
