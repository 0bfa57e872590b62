//! Variants in each program's spelling.

use serde_json::{Value, json};
use sudoku_teacher::{Format, Game, Record};

use crate::support::{assert_opens_as, cages, open, sample};

#[test]
fn our_own_json_reads_back_with_a_position_part_way_through() {
    for name in ["killer", "jigsaw", "diagonal"] {
        assert_opens_as(&sample(name).to_string(), &sample(name));
        let mut game = Game::from(open(sample(name).to_string()).unwrap());
        (0..12).for_each(|_| _ = game.step().unwrap());
        let record = Record::from(&game);
        assert_eq!(open(Format::Json.write(&record).text).as_ref(), Ok(&record));
        let saved = game.to_saved().unwrap();
        let opened = Game::from_saved(saved.as_bytes()).unwrap();
        assert_eq!(Record::from(&opened), record);
        let parsed: Game = sample(name).to_string().parse().unwrap();
        assert_eq!(parsed.rules(), record.rules());
    }
}

#[test]
fn a_title_of_null_is_none() {
    let mut killer = sample("killer");
    killer["title"] = Value::Null;
    assert_eq!(open(killer.to_string()).unwrap().title(), None);
}

#[test]
fn a_killer_opens_from_f_puzzles() {
    let killer = sample("killer");
    let cages = cages();
    let names = |cells: &[[usize; 2]]| {
        Vec::from_iter(
            cells
                .iter()
                .map(|[row, column]| format!("R{}C{}", row + 1, column + 1)),
        )
    };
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
    puzzle["antiknight"] = json!(true);
    let name = open(link(&puzzle)).unwrap().variant().unwrap();
    assert!(name.contains("Killer") && name.contains("Knight"), "{name}");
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
            "\"r1c1 r7c1\" names a cell twice, or one that is not on this 6x6 grid",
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
            ![Format::Json, Format::FPuzzles, Format::SudokuPad].contains(&format),
            "{format:?}"
        );
    }
}
