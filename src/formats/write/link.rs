//! A puzzle as the data of an f-puzzles link, which SudokuPad takes too.

use serde_json::{Map, Value, json};

use super::link_clues::{self, names};
use crate::board::{CellSet, Clue, Declaration, Digit, Grid, Rule};
use crate::formats::{Record, RuleText};
use crate::search::{self, Solutions};

pub fn f_puzzles(record: &Record) -> String {
    let link = |data| format!("https://www.f-puzzles.com/?load={data}\n");
    packed(record).map(link).unwrap_or_default()
}

pub fn sudokupad(record: &Record) -> String {
    // Its data is part of the path, where a slash would not last.
    let link = |data: String| {
        format!(
            "https://sudokupad.app/fpuzzles{}\n",
            data.replace('/', "%2F")
        )
    };
    packed(record).map(link).unwrap_or_default()
}

/// A clue that the sites have no way to show.
pub fn misfit(rules: &Declaration) -> Option<&Clue> {
    rules.clues().find(|it| !link_clues::fits(it, rules.size))
}

fn packed(record: &Record) -> Option<String> {
    let givens = record.position.givens_grid();
    let rules = givens.rules().declaration();
    misfit(rules).is_none().then_some(())?;
    let text = record.rule_text.clone();
    let text = text.unwrap_or_else(|| RuleText::stating(rules));
    let mut puzzle = Map::new();
    puzzle.insert("size".into(), rules.size.get().into());
    puzzle.extend(record.title().map(|it| ("title".into(), it.into())));
    puzzle.insert("ruleset".into(), text.as_str().into());
    puzzle.insert("grid".into(), grid(&givens));
    add_groups(rules, &mut puzzle);
    link_clues::add(rules, &mut puzzle);
    if let Solutions::One(solution) = search::solve(&givens) {
        let digits = solution.digits().map(Digit::get);
        puzzle.insert("solution".into(), digits.collect());
    }
    Some(lz_str::compress_to_base64(&Value::from(puzzle).to_string()))
}

fn grid(givens: &Grid) -> Value {
    let rules = givens.rules().declaration();
    let entry = |cell| {
        let mut entry = match givens.digit(cell) {
            Some(digit) => json!({"value": digit.get(), "given": true}),
            None => json!({}),
        };
        if rules.regions != rules.size.boxes() {
            let region = rules.regions.iter().position(|it| it.contains(cell));
            entry["region"] = region.filter(|_| !rules.is_boxless()).into();
        }
        entry
    };
    let cells = Vec::from_iter(rules.size.cells().iter().map(entry));
    cells.chunks(rules.size.get()).collect()
}

fn add_groups(rules: &Declaration, puzzle: &mut Map<String, Value>) {
    let mut extra: Vec<CellSet> = rules.extra.clone();
    let [falling, rising] = rules.size.diagonals().map(|it| vec![it]);
    let disjoint = rules.has(Rule::Disjoint).then(|| rules.disjoint_groups());
    let switches = [
        ("diagonal-", falling),
        ("diagonal+", rising),
        ("disjointgroups", disjoint.unwrap_or_default()),
    ];
    for (key, houses) in switches {
        if extra.extract_if(.., |it| houses.contains(it)).count() > 0 {
            puzzle.insert(key.into(), true.into());
        }
    }
    for cells in extra {
        link_clues::push(puzzle, "extraregion", json!({"cells": names(cells)}));
    }
    for cage in rules.cages() {
        let mut entry = json!({"cells": names(cage.cells)});
        if let Some(sum) = cage.sum {
            entry["value"] = sum.to_string().into();
        }
        link_clues::push(puzzle, "killercage", entry);
    }
}
