//! Clues in f-puzzles links, a setter's words, and the links that we write.

use serde_json::{Value, json};
use sudoku_teacher::{Format, Game, Record};

use crate::other_rules::f_puzzles;
use crate::support::{PUZZLE, SOLUTION, assert_clues, loose, open, refusal};

/// Each list, and its clues as `assert_clues` spells them.
fn lists() -> Vec<(Value, &'static [&'static str])> {
    let line = json!([{"lines": [["R1C1", "R1C2", "R2C3"]]}]);
    let pair = |value| json!([{"cells": ["R1C2", "R1C1"], "value": value}]);
    let fork = json!([{"lines": [["R1C1", "R1C2", "R1C3"], ["R1C1", "R1C2", "R2C2"]]}]);
    let pill = json!([{
        "cells": ["R1C1", "R1C2"],
        "lines": [["R1C2", "R1C3", "R1C4"], ["R1C1", "R2C1", "R3C1"]],
    }]);
    vec![
        (
            json!({"thermometer": fork}),
            &["thermometer r1c1 r1c2 r1c3", "thermometer r1c1 r1c2 r2c2"],
        ),
        (
            json!({"arrow": pill}),
            &["arrow r1c1 r1c2 = r1c3 r1c4", "arrow r1c1 r1c2 = r2c1 r3c1"],
        ),
        (
            json!({"littlekillersum": [{"cell": "R10C7", "direction": "UR", "value": "9"}]}),
            &["little-killer r9c8 r8c9 9"],
        ),
        (
            json!({"sandwichsum": [{"cell": "R10C2", "value": "0"}]}),
            &["sandwich r1c2 r2c2 r3c2 r4c2 r5c2 r6c2 r7c2 r8c2 r9c2 0"],
        ),
        (json!({"difference": pair("1")}), &["white-dot r1c1 r1c2"]),
        (json!({"ratio": pair("")}), &["black-dot r1c1 r1c2"]),
        (
            json!({"xv": pair("V"), "negative": ["xv"]}),
            &["v r1c1 r1c2", "all-xv"],
        ),
        (
            json!({"odd": [{"cell": "R1C3"}], "even": [{"cell": "R1C1"}]}),
            &["odd r1c3", "even r1c1"],
        ),
        (
            json!({"quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [8, 6]}]}),
            &["quadruple r1c1 r1c2 r2c1 r2c2 6 8"],
        ),
        (
            json!({"maximum": [{"cell": "R1C1"}, {"cell": "R2C1"}], "minimum": [{"cell": "R9C9"}]}),
            &[
                "greater r1c1 r1c2",
                "greater r2c1 r2c2",
                "greater r2c1 r3c1",
                "greater r8c9 r9c9",
                "greater r9c8 r9c9",
            ],
        ),
        (json!({"palindrome": line}), &["palindrome r1c1 r1c2 r2c3"]),
        (json!({"betweenline": line}), &["between r1c1 r1c2 r2c3"]),
        (json!({"whispers": line}), &["whisper r1c1 r1c2 r2c3"]),
        (
            json!({"renban": line, "line": line}),
            &["renban r1c1 r1c2 r2c3"],
        ),
        (
            json!({"regionsumline": line}),
            &["region-sum r1c1 r1c2 r2c3"],
        ),
        (
            json!({"antiknight": true, "antiking": true, "nonconsecutive": true}),
            &["anti-knight", "anti-king", "non-consecutive"],
        ),
        (
            json!({"nonconsecutive": true, "difference": pair("")}),
            &["white-dot r1c1 r1c2", "all-white-dots"],
        ),
        (
            json!({"nonconsecutive": true, "negative": ["ratio"]}),
            &["all-dots"],
        ),
    ]
}

#[track_caller]
fn assert_links_read_back(record: &Record) {
    for format in [Format::FPuzzles, Format::SudokuPad, Format::Json] {
        let written = format.write(record);
        assert!(written.left_out.is_empty(), "{format:?} {record:?}");
        assert_eq!(open(written.text).as_ref(), Ok(record));
    }
}

fn with_constraints(constraints: Value) -> String {
    json!({"puzzle": PUZZLE, "constraints": constraints}).to_string()
}

#[test]
fn every_list_opens_and_is_written_back() {
    for (list, clues) in lists() {
        let link = f_puzzles(PUZZLE, list);
        assert_clues(&link, clues);
        assert_links_read_back(&open(link).unwrap());
    }
}

#[test]
fn houses_of_every_kind_are_written_back() {
    let boxless = json!({"grid": vec![vec![json!({"region": null}); 5]; 5], "size": 5});
    for (more, name) in [
        (json!({"disjointgroups": true}), "Disjoint"),
        (json!({"diagonal+": true}), "Diagonal"),
        (boxless, "5x5"),
    ] {
        let record = open(f_puzzles(PUZZLE, more)).unwrap();
        assert!(record.variant().unwrap().contains(name), "{record:?}");
        assert_links_read_back(&record);
    }
    for name in ["killer", "jigsaw"] {
        let record = open(crate::support::sample(name).to_string()).unwrap();
        assert!(Format::SudokuPad.write(&record).left_out.is_empty());
    }
}

#[test]
fn signs_that_make_no_fortress_are_drawn() {
    let signs = ["r1c1 r1c2", "r1c4 r1c3", "r5c5 r6c5", "r8c1 r7c1"];
    let signs = signs.map(|cells| json!({"rule": "greater", "cells": cells}));
    assert_links_read_back(&open(with_constraints(json!(signs))).unwrap());
}

#[test]
fn no_link_is_written_without_one_of_its_clues() {
    let apart = json!([{"rule": "white-dot", "cells": ["r1c2", "r5c5"]}]);
    let written = Format::FPuzzles.write(&open(with_constraints(apart)).unwrap());
    assert_eq!(written.text, "");
    assert!(written.left_out.to_string().contains("rules"));
}

#[test]
fn what_we_lack_is_refused_by_name() {
    let pair = |value| json!([{"cells": ["R1C1", "R1C2"], "value": value}]);
    let whisper = json!([{"lines": [["R1C1", "R1C2"]], "value": "4"}]);
    for (more, cause) in [
        (
            json!({"ratio": pair("3")}),
            r#""ratio" clue with the value "3""#,
        ),
        (json!({"difference": pair("4")}), r#""difference" clue"#),
        (json!({"whispers": whisper}), r#"the value "4""#),
        (json!({"negative": ["ratio"]}), "all black dots"),
        (json!({"clone": pair("")}), r#""clone""#),
        (json!({"odd": [{"cell": "R12C1"}]}), r#"at "R12C1""#),
        (json!({"sandwichsum": [{"cell": "R3C3"}]}), r#"at "R3C3""#),
    ] {
        let refusal = refusal(f_puzzles(PUZZLE, more));
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_setters_words_are_kept_if_the_marks_settle_the_puzzle() {
    let text = "Digits rise along the <b>diagonal</b> thermo.\n\n{ Enjoy }\u{1b}";
    let thermometer = json!([{"lines": [["R1C2", "R1C1"]]}]);
    let more = json!({"ruleset": text, "thermometer": thermometer});
    let record = open(f_puzzles(PUZZLE, more.clone())).unwrap();
    let kept = "Digits rise along the <b>diagonal</b> thermo.\n{ Enjoy }\u{fffd}";
    assert_eq!(record.rule_text(), Some(kept));
    assert_eq!(record.variant().as_deref(), Some("Thermo"));
    assert_links_read_back(&record);
    let saved = Game::from(record).to_saved().unwrap();
    let game = Game::from_saved(saved.as_bytes()).unwrap();
    assert_eq!(Record::from(&game).rule_text(), Some(kept));

    let refusal = refusal(f_puzzles(&loose(), more));
    assert!(
        refusal.contains("Its rules say: \"Digits rise"),
        "{refusal}"
    );
}

#[test]
fn a_solution_that_the_marks_do_not_give_is_refused() {
    let more = json!({
        "ruleset": "Thermometers run backwards.",
        "thermometer": [{"lines": [["R1C1", "R1C2"]]}],
        "solution": SOLUTION,
    });
    assert!(refusal(f_puzzles(PUZZLE, more)).contains("run backwards"));
}

#[test]
fn rules_that_only_the_words_state_are_tried() {
    let mut grid = vec![vec![json!({}); 4]; 4];
    for (column, value) in [1, 2, 3].into_iter().enumerate() {
        grid[0][column] = json!({"value": value, "given": true});
    }
    let link = |text: &str| f_puzzles(PUZZLE, json!({"size": 4, "grid": grid, "ruleset": text}));
    let knight = "Cells a knight's move apart cannot contain the same digit.";
    assert_clues(link(knight), &["anti-knight"]);
    let twist = "Even digits a knight's move apart cannot be the same.";
    assert!(refusal(link(twist)).contains(twist));
}

#[test]
fn a_line_that_is_only_drawn_takes_its_rule_from_the_words() {
    let line = json!([{"lines": [["R1C1", "R1C2"]], "outlineC": "#67F067", "width": 0.3}]);
    let link = |puzzle, text: &str| f_puzzles(puzzle, json!({"line": line, "ruleset": text}));
    let whisper = "Neighbours on the green line differ by at least 5.";
    assert_clues(link(PUZZLE, whisper), &["whisper r1c1 r1c2"]);
    assert_clues(link(PUZZLE, ""), &[]);
    assert!(refusal(link(&loose(), "")).contains("drawing"));
}

#[test]
fn a_penpa_link_is_named() {
    let link = format!(
        "https://example.org/penpa-edit/#m=solve&p={}",
        "7VXLb".repeat(30)
    );
    assert!(refusal(link).starts_with("Line 1: This is a Penpa+ link"));
}

#[test]
fn a_faulty_constraint_is_named() {
    let sound = json!({"rule": "odd", "cells": ["r1c2"]});
    for (faulty, cause) in [
        (
            json!({"rule": "zipper"}),
            r#"Constraint 2 has the rule "zipper""#,
        ),
        (json!({"cells": ["r1c1"]}), "Constraint 2 does not say"),
        (
            json!({"rule": "even", "cells": ["r0c1"]}),
            r#""r0c1" in the place of a cell"#,
        ),
        (
            json!({"rule": "sandwich", "sum": "ten"}),
            r#""ten" in the place of its sum"#,
        ),
        (
            json!({"rule": "little-killer", "cells": ["r1c1"]}),
            "little killer at r1c1",
        ),
    ] {
        let refusal = refusal(with_constraints(json!([sound, faulty])));
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_title_or_a_text_may_name_the_clues_that_are_there() {
    let clue = json!([{"rule": "little-killer", "cells": ["r1c2", "r2c1"], "sum": 3}]);
    let small = json!({"title": "Little Killer 12", "puzzle": ".".repeat(16), "constraints": clue});
    assert_eq!(open(small.to_string()).unwrap().size(), 4);
    let clue = json!([{"rule": "little-killer", "cells": ["r1c2", "r2c1"], "sum": 7}]);
    let told = json!({"puzzle": PUZZLE, "constraints": clue, "rules": "Add up the diagonal."});
    let record = open(told.to_string()).unwrap();
    assert_eq!(record.variant().as_deref(), Some("Little Killer"));
}
