//! Variants in each program's spelling, which the first release's readers go on refusing.

use std::io::Cursor;

use serde_json::{Value, json};
use sudoku_teacher::{Format, Game, Record, read_with_variants};

use crate::support::{assert_refused, fixture};

fn open(text: impl AsRef<[u8]>) -> Result<Record, String> {
    let mut records = read_with_variants(Cursor::new(text.as_ref().to_vec()));
    records.next().unwrap().map_err(|error| error.to_string())
}

fn sample(name: &str) -> Value {
    let mut sample: Value =
        serde_json::from_slice(&fixture(&format!("variants/{name}.json"))).unwrap();
    sample.as_object_mut().unwrap().remove("title");
    sample
}

#[track_caller]
fn assert_opens_as(text: &str, expected: &Value) {
    let mut read: Value =
        serde_json::from_str(&Format::Json.write(&open(text).unwrap()).text).unwrap();
    read.as_object_mut().unwrap().remove("title");
    assert_eq!(&read, expected, "{text}");
    assert_refused(text, "only classic 9x9 sudoku is supported");
}

/// Each cage's sum, and its cells as rows and columns from 0.
fn cages(killer: &Value) -> Vec<(u64, Vec<[usize; 2]>)> {
    let place =
        |name: &Value| [1, 3].map(|at| usize::from(name.as_str().unwrap().as_bytes()[at] - b'1'));
    let cage = |it: &Value| {
        (
            it["sum"].as_u64().unwrap(),
            it["cells"].as_array().unwrap().iter().map(place).collect(),
        )
    };
    killer["cages"]
        .as_array()
        .unwrap()
        .iter()
        .map(cage)
        .collect()
}

#[test]
fn our_own_json_reads_back_with_a_position_part_way_through() {
    for name in ["killer", "jigsaw", "diagonal"] {
        assert_opens_as(&sample(name).to_string(), &sample(name));
        let mut game = Game::from(open(sample(name).to_string()).unwrap());
        (0..12).for_each(|_| _ = game.step().unwrap());
        let saved = game.to_saved().unwrap();
        assert!(Game::from_saved(saved.as_bytes()).is_err());
        assert_eq!(
            Game::from_saved_with_variants(saved.as_bytes())
                .unwrap()
                .to_string(),
            game.to_string()
        );
        assert!(sample(name).to_string().parse::<Game>().is_err());
    }
}

#[test]
fn a_killer_opens_from_each_program() {
    let (killer, mut numbers) = (sample("killer"), [0; 81]);
    let cages = cages(&killer);
    for (label, (sum, cells)) in (0..).zip(&cages) {
        cells
            .iter()
            .for_each(|[row, column]| numbers[row * 9 + column] = sum * 256 + label);
    }
    let line = format!("3x3::k:{}:", numbers.map(|it| it.to_string()).join(":"));
    assert_opens_as(&line, &killer);
    assert_opens_as(&format!("{}\n{}", &line[..150], &line[150..]), &killer);

    let names = |cells: &[[usize; 2]]| {
        Vec::from_iter(
            cells
                .iter()
                .map(|[row, column]| format!("R{}C{}", row + 1, column + 1)),
        )
    };
    let listed = cages
        .iter()
        .map(|(sum, cells)| format!("{sum}: {}\n", names(cells).join(", ")));
    assert_opens_as(
        &format!("Sunday's killer\n\n{}", String::from_iter(listed)),
        &killer,
    );

    let drawn = Value::from_iter(
        cages
            .iter()
            .map(|(sum, cells)| json!({"value": sum.to_string(), "cells": names(cells)})),
    );
    let mut puzzle = json!({"size": 9, "grid": vec![vec![json!({}); 9]; 9], "killercage": drawn});
    let link = |puzzle: &Value| {
        format!(
            "https://f-puzzles.com/?load={}",
            lz_str::compress_to_base64(&puzzle.to_string())
        )
    };
    assert_opens_as(&link(&puzzle), &killer);
    for (key, value, name) in [
        ("antiknight", json!(true), "anti-knight"),
        (
            "thermometer",
            json!([{"lines": [["R1C1", "R1C2"]]}]),
            "thermo",
        ),
    ] {
        puzzle[key] = value;
        assert!(open(link(&puzzle)).unwrap_err().contains(name), "{key}");
        puzzle.as_object_mut().unwrap().remove(key);
    }
}

#[test]
fn a_diagonal_opens_from_solo_and_from_sudokuwiki() {
    let diagonal = sample("diagonal");
    let cells = diagonal["puzzle"].as_str().unwrap().chars();
    let packed = cells
        .clone()
        .map(|cell| format!("0{}", cell.to_digit(10).unwrap_or(0)));
    assert_opens_as(&format!("X9B{}", String::from_iter(packed)), &diagonal);
    let runs = cells.map(|cell| {
        if cell == '.' {
            "a".to_owned()
        } else {
            format!("{cell}_")
        }
    });
    assert_opens_as(&format!("3x3x:{}", String::from_iter(runs)), &diagonal);
}

#[test]
fn a_jigsaw_opens_from_its_digits_and_a_map() {
    let jigsaw = sample("jigsaw");
    let [digits, map] = ["puzzle", "regions"].map(|key| jigsaw[key].as_str().unwrap());
    assert_opens_as(&format!("{digits} {map}"), &jigsaw);
    let rows =
        |text: &str| String::from_iter((0..6).map(|row| format!("{}\n", &text[row * 6..][..6])));
    assert_opens_as(&format!("{}\n{}", rows(map), rows(digits)), &jigsaw);
}

#[test]
fn a_small_grid_opens_as_people_type_it() {
    let expected = json!({"size": 4, "puzzle": "1..4..1..1.34..."});
    for text in [
        "1..4..1..1.34...",
        "```\n1.0,0.0,0.0,4.0,\n0,0,1,0,\n0,1,0,3,\n4,0,0,0,\n```",
        "Monday\n1 0 0 4\n0 0 1 0\n\n0 1 0 3\n4 0 0 0\n",
        "1;;;4\r\n;;1;\r\n;1;;3\r\n4;;;\r\n",
    ] {
        assert_opens_as(text, &expected);
    }
}

#[test]
fn a_rule_that_we_lack_or_a_fault_in_one_is_named() {
    for (key, value, cause) in [
        ("antiKnight", json!(true), "anti-knight"),
        ("arrows", json!([["r1c1", "r1c2"]]), "arrow"),
        ("size", json!(12), "12x12"),
        ("regions", json!("111"), "3 labels for 36 cells"),
        (
            "cages",
            json!([{"sum": 3, "cells": ["r1c1", "r7c1"]}]),
            "r7c1 is not on a 6x6 grid",
        ),
    ] {
        let mut puzzle = sample("jigsaw");
        puzzle[key] = value;
        let refusal = open(puzzle.to_string()).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_format_that_cannot_hold_the_rules_says_so() {
    let record = open(sample("diagonal").to_string()).unwrap();
    for &format in Format::ALL {
        assert_eq!(
            format.write(&record).left_out.to_string().contains("rules"),
            format != Format::Json,
            "{format:?}"
        );
    }
}
