//! Killers and jigsaws as people write them: lists of cages, and maps of labels with sums.

use serde_json::{Value, json};

use crate::support::{Place, assert_opens_as, cages, fixture, open, open_all, refusal, sample};

/// A cage's text from its number, its sum and its cells as `cell` spells them.
fn listed(
    cell: fn(Place) -> String,
    between: &str,
    cage: impl Fn(usize, u64, String) -> String,
) -> String {
    let spell = |(number, (sum, cells)): (usize, (u64, Vec<Place>))| {
        cage(
            number,
            sum,
            Vec::from_iter(cells.into_iter().map(cell)).join(between),
        )
    };
    (1..).zip(cages()).map(spell).collect()
}

fn named([row, column]: Place) -> String {
    format!("r{}c{}", row + 1, column + 1)
}

/// Each cell's text, from its cage's place in the list and whether it is the cage's first cell.
fn by_cell(text: impl Fn(usize, bool) -> String) -> Vec<String> {
    let mut cells = vec![String::new(); 81];
    for (number, (_, places)) in cages().into_iter().enumerate() {
        for (at, [row, column]) in places.into_iter().enumerate() {
            cells[row * 9 + column] = text(number, at == 0);
        }
    }
    cells
}

fn rows(cells: &[String], between: &str) -> String {
    cells
        .chunks(cells.len().isqrt())
        .map(|row| row.join(between) + "\n")
        .collect()
}

fn letter(number: usize) -> String {
    ('a'..='z')
        .chain('A'..='Z')
        .nth(number)
        .unwrap()
        .to_string()
}

fn characters(text: &str) -> Vec<String> {
    text.chars().map(String::from).collect()
}

fn solution(puzzle: &Value) -> String {
    let game = sudoku_teacher::Game::from(open(puzzle.to_string()).unwrap());
    let digits = sudoku_teacher::Cell::all().filter_map(|it| game.answer(it));
    digits.map(|it| it.get().to_string()).collect()
}

#[test]
fn a_list_of_cages_in_any_punctuation() {
    type Spelling = fn(Place) -> String;
    let cells: [(Spelling, &str); 9] = [
        (named, " "),
        (named, ""),
        (
            |[row, column]| format!("{}{}", char::from(b'A' + row as u8), column + 1),
            "+",
        ),
        (|[row, column]| format!("{},{}", row + 1, column + 1), " "),
        (|[row, column]| format!("({row}, {column})"), ", "),
        (|[row, column]| format!("{row}-{column}"), ","),
        (|[row, column]| format!("{}{}", row + 1, column + 1), " "),
        (|[row, column]| (row * 9 + column).to_string(), ","),
        (|[row, column]| (row * 9 + column + 1).to_string(), "\t"),
    ];
    let entries: [fn(usize, u64, String) -> String; 9] = [
        |_, sum, cells| format!("{sum}: {cells}\n"),
        |_, sum, cells| format!("{cells} = {sum}\r\n"),
        |number, sum, cells| format!("Cage {number}: sum {sum}, cells {cells}\n"),
        |number, sum, cells| format!("{number};{cells};{sum}\n"),
        |_, sum, cells| format!("{sum}={cells};"),
        |_, sum, cells| format!("{sum}.0,{cells}\n"),
        |_, sum, cells| format!("cage({sum}, [{cells}]), "),
        |_, sum, cells| format!("{sum}\n{cells}\n"),
        |_, sum, cells| format!("[cage]\ncells = {cells}\ntotal = {sum}\n\n"),
    ];
    for (cell, between) in cells {
        for entry in entries {
            assert_opens_as(&listed(cell, between, entry), &sample("killer"));
        }
        let list = listed(cell, between, entries[0]);
        assert_opens_as(
            &format!("Killer no. 12\n\n9 9\n{list}Have fun."),
            &sample("killer"),
        );
    }
}

#[test]
fn givens_tell_whether_rows_or_columns_come_first() {
    let mut killer = sample("killer");
    let givens = solution(&killer)[..7].to_owned() + &".".repeat(74);
    killer["puzzle"] = json!(givens);
    let grid = rows(&characters(&givens), " ");
    let cells: [fn(Place) -> String; 2] = [
        |[row, column]| format!("{row},{column}"),
        |[row, column]| format!("{column},{row}"),
    ];
    for cell in cells {
        let list = listed(cell, " ", |_, sum, cells| format!("{sum} {cells}\n"));
        assert_opens_as(&format!("{grid}{list}"), &killer);
        assert_opens_as(&format!("{list}\n{givens}"), &killer);
    }
}

#[test]
fn a_slip_in_a_list_of_cages_is_named() {
    let list = listed(named, " ", |_, sum, cells| format!("{sum}: {cells}\n"));
    assert!(refusal(list.replacen("r9c9", "r1c1", 1)).contains("r1c1 is in two cages"));
    assert!(refusal(list.replacen(" r9c9", "", 1)).contains("r9c9 is in no cage"));
    assert!(
        refusal(list.replacen(&format!("{}:", cages()[0].0), "n/a:", 1)).contains("is in no cage")
    );
    // A wrong sum is for the teacher to find.
    let mut killer = sample("killer");
    killer["cages"][0]["sum"] = json!(cages()[0].0 + 1);
    let wrong = listed(named, " ", |number, sum, cells| {
        format!("{}: {cells}\n", sum + u64::from(number == 1))
    });
    assert_opens_as(&wrong, &killer);
}

#[test]
fn a_map_of_labels_with_sums() {
    let sums = Vec::from_iter(cages().into_iter().map(|it| it.0));
    let (letters, numbers) = (by_cell(|it, _| letter(it)), by_cell(|it, _| it.to_string()));
    let each = |entry: fn(usize, u64) -> String| {
        String::from_iter((0..).zip(&sums).map(|(at, &sum)| entry(at, sum)))
    };
    let in_corners = |blank: &str| {
        by_cell(|it, is_first| {
            if is_first {
                sums[it].to_string()
            } else {
                blank.into()
            }
        })
    };
    let beside = Vec::from_iter(
        letters
            .chunks(9)
            .map(|it| format!("......... {}\n", it.concat())),
    );
    for text in [
        rows(&letters, "") + &each(|at, sum| format!("{}+{sum}\n", letter(at))),
        each(|at, sum| format!("Cage {}: {sum}\n", letter(at))) + &rows(&letters, " "),
        beside.concat() + &each(|at, sum| format!("{}={sum} ", letter(at))),
        format!("Monday\n{}\nsums = {sums:?}", letters.concat()),
        rows(&numbers, ",") + &each(|at, sum| format!("{at},{sum}\n")),
        format!("9 9\n{}{}", rows(&in_corners("-"), " "), rows(&numbers, " ")),
        format!("{}\n{}", rows(&numbers, ";"), rows(&in_corners(""), ";")),
        rows(&letters, "\t") + &rows(&by_cell(|it, _| sums[it].to_string()), "\t"),
        json!({"cage_map": letters.chunks(9).collect::<Vec<_>>(), "cage_sums": Value::from_iter((0..).zip(&sums).map(|(at, &sum)| (letter(at), sum)))}).to_string(),
        json!({"board": vec![0; 81], "cages": letters.concat(), "sums": sums}).to_string(),
        json!({"problem": in_corners("-"), "areas": numbers}).to_string(),
    ] {
        assert_opens_as(&text, &sample("killer"));
    }
    assert!(refusal(rows(&letters, "")).contains("no sums or digits match it"));
}

#[test]
fn cages_in_anyones_json_or_xml() {
    let each = |cage: fn(u64, Vec<Place>) -> Value| {
        Value::from_iter(cages().into_iter().map(|it| cage(it.0, it.1)))
    };
    let xml = listed(named, " ", |_, sum, cells| {
        format!("<cage sum='{sum}' cells='{cells}'/>")
    });
    for text in [
        each(|sum, cells| json!({"sum": sum, "squares": cells})).to_string(),
        each(|sum, cells| json!([sum, cells])).to_string(),
        json!({"groups": each(|sum, cells| json!({"total": sum, "cells": Vec::from_iter(cells.iter().map(|it| json!({"row": it[0], "col": it[1]})))}))}).to_string(),
        json!({"cages": each(|_, cells| json!(cells)), "sums": each(|sum, _| json!(sum))}).to_string(),
        format!("<killer><cages>{xml}</cages></killer>"),
    ] {
        assert_opens_as(&text, &sample("killer"));
    }
}

#[test]
fn several_killers_or_jigsaws_in_one_text() {
    let list = listed(named, " ", |_, sum, cells| format!("{sum}: {cells}\n"));
    let jigsaw = sample("jigsaw");
    let [digits, map] = ["puzzle", "regions"].map(|key| jigsaw[key].as_str().unwrap());
    let grids = [digits, map]
        .map(|it| rows(&characters(it), " "))
        .join("\n");
    for (one, count) in [
        (list, 3),
        (grids, 3),
        (format!("{digits} {map}"), 30),
        (format!("{digits}\n{map}"), 30),
    ] {
        let expected = open(&one).unwrap();
        assert!(expected.variant().is_some());
        assert_eq!(
            open_all(format!("{one}\n\n").repeat(count)),
            vec![Ok(expected); count],
            "{one}"
        );
    }
}

#[test]
fn a_jigsaw_in_any_layout() {
    let jigsaw = sample("jigsaw");
    let [digits, map] = ["puzzle", "regions"].map(|key| characters(jigsaw[key].as_str().unwrap()));
    let cells = |label: &str| {
        Vec::from_iter(
            (0..36)
                .filter(|&at| map[at] == label)
                .map(|at| [at / 6, at % 6]),
        )
    };
    let pieces = ["1", "2", "3", "4", "5", "6"].map(cells);
    let mut drawn = "+---".repeat(6) + "+\n";
    for row in (0..36).step_by(6) {
        let is_wall = |at: usize, other: usize| map.get(other) != Some(&map[at]);
        let cell = |at: usize| {
            format!(
                "{} {} ",
                if at == row || is_wall(at, at - 1) {
                    '|'
                } else {
                    ' '
                },
                digits[at]
            )
        };
        let below = |at| if is_wall(at, at + 6) { "+---" } else { "+   " };
        drawn += &format!(
            "{}|\n{}+\n",
            String::from_iter((row..row + 6).map(cell)),
            String::from_iter((row..row + 6).map(below))
        );
    }
    for text in [
        format!("{} {}", digits.concat(), map.concat()),
        format!("{}\n{}", rows(&map, ""), rows(&digits, "")),
        format!(
            "Puzzle\n{}Pieces\n{}Solution\n{}",
            rows(&digits, ","),
            rows(&map, ","),
            rows(&characters(&solution(&jigsaw)), ",")
        ),
        rows(&digits, " ") + &String::from_iter(pieces.iter().map(|it| format!("{it:?}\n"))),
        json!({"data": {"problem": digits, "areas": map}}).to_string(),
        json!({"grid": digits.concat(), "shapes": pieces}).to_string(),
        json!({"grid": Value::from_iter(digits.iter().zip(&map).map(|it| json!({"value": it.0, "region": it.1})))}).to_string(),
        drawn.replace('.', " "),
        drawn,
    ] {
        assert_opens_as(&text, &jigsaw);
    }
    let mut slipped = map.clone();
    slipped[0] = map[35].clone();
    assert!(
        refusal(format!("{}\n{}", rows(&digits, ""), rows(&slipped, "")))
            .contains("The piece that starts at")
    );
}

#[test]
fn the_forums_lines() {
    let cages = cages();
    let numbers = by_cell(|it, _| (cages[it].0 as usize * 256 + it).to_string());
    let jsudoku = format!("3x3::k:{}:", numbers.join(":"));
    let corner = |it: usize| cages[it].1[0][0] * 9 + cages[it].1[0][1];
    let sumocue = by_cell(|it, is_first| {
        if is_first {
            format!("={}", cages[it].0)
        } else {
            format!("+{}", corner(it))
        }
    });
    for line in [jsudoku.clone(), format!("SumoCueV1{}", sumocue.concat())] {
        assert_opens_as(&line, &sample("killer"));
        assert_opens_as(
            &format!("Monday\n{}\n{}\nEnjoy!", &line[..150], &line[150..]),
            &sample("killer"),
        );
    }
    assert!(
        refusal(format!(
            "Rules: no digit is a knight's move from its like.\n{jsudoku}"
        ))
        .contains("anti-knight")
    );
}

#[test]
fn the_fixtures_in_other_layouts_are_the_same_puzzles() {
    for name in [
        "killer-list",
        "killer-map",
        "killer-arrows",
        "killer-sumocue",
        "jigsaw-drawn",
    ] {
        let text = String::from_utf8(fixture(&format!("variants/{name}.txt"))).unwrap();
        assert_opens_as(&text, &sample(name.split('-').next().unwrap()));
    }
}
