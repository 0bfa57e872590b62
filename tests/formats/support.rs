//! The puzzle that all fixtures hold, and ways to write it and to read it back.

use std::io::Cursor;
use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use sudoku_teacher::{Format, Record};

pub const PUZZLE: &str =
    ".1..95..4.7.1..8....9...2....13....6.839.614.9....73....6...4....8..9.1.1..24..8.";
pub const SOLUTION: &str =
    "812695734674132895539874261741328956283956147965417328396581472428769513157243689";
/// The second puzzle of each collection: the first, turned round.
pub const TURNED: &str =
    ".8..42..1.1.9..8....4...6....37....9.416.938.6....31....2...9....8..1.7.4..59..1.";

pub fn fixtures() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/formats/fixtures"]
        .iter()
        .collect()
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(fixtures().join(name)).unwrap()
}

/// The name and the bytes of every fixture, in order.
pub fn all_fixtures() -> Vec<(String, Vec<u8>)> {
    let mut all = Vec::new();
    for folder in ["json", "links", "text", "variants", "xml"] {
        for file in std::fs::read_dir(fixtures().join(folder)).unwrap() {
            let name = format!("{folder}/{}", file.unwrap().file_name().display());
            all.push((name.clone(), fixture(&name)));
        }
    }
    all.sort();
    all
}

/// Each reading in brief: 81 characters for a puzzle not yet begun, the digits and the removed
/// candidates of a library line for a position, or else the error. A variant's name comes first.
pub fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    read_stream(Cursor::new(input.as_ref().to_vec()))
}

pub fn read_stream(input: impl std::io::Read + Send + 'static) -> Vec<String> {
    let readings = sudoku_teacher::read(input);
    readings
        .map(|reading| reading.map_or_else(|error| error.to_string(), |record| brief(&record)))
        .collect()
}

pub fn brief(record: &Record) -> String {
    let line = Format::Library.write(record).text;
    let line = line.trim_start_matches(":0000:x:");
    let kind = record.variant().map(|name| format!("{name}: "));
    kind.unwrap_or_default() + line.trim_end_matches([':', '\n'])
}

#[track_caller]
pub fn assert_variant(input: impl AsRef<[u8]>, name: &str) {
    assert_eq!(open(input).unwrap().variant().as_deref(), Some(name));
}

#[track_caller]
pub fn assert_refused(input: impl AsRef<[u8]>, cause: &str) {
    let readings = read(input);
    assert!(
        matches!(&readings[..], [error] if error.contains(cause)),
        "{readings:?} should be one error with {cause:?}"
    );
}

/// The cells of each row, with this sign for a blank.
pub fn cells(puzzle: &str, blank: &str) -> Vec<Vec<String>> {
    let cell = |&byte: &u8| char::from(byte).to_string().replace('.', blank);
    let rows = puzzle.as_bytes().chunks(9);
    rows.map(|row| row.iter().map(cell).collect()).collect()
}

/// Nine lines, each made by `line` from the row's number and its cells.
pub fn lines(puzzle: &str, blank: &str, line: impl Fn(usize, &[String]) -> String) -> String {
    let rows = (1..).zip(cells(puzzle, blank));
    rows.map(|(number, row)| line(number, &row) + "\n")
        .collect()
}

pub fn table(puzzle: &str, blank: &str, separator: &str) -> String {
    lines(puzzle, blank, |_, row| row.join(separator))
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn titles(input: impl AsRef<[u8]>) -> Vec<String> {
    let records = sudoku_teacher::read(Cursor::new(input.as_ref().to_vec()));
    let title = |record: Record| record.title().unwrap_or_default().to_owned();
    records.map(|record| title(record.unwrap())).collect()
}

/// The solution with the cells of some rows and columns erased, and every fourth of the others.
pub fn erased(is_erased: impl Fn(usize, usize) -> bool) -> String {
    let keep = |(at, cell)| match is_erased(at / 9, at % 9) || (at + at / 9) % 4 == 0 {
        true => '.',
        false => cell,
    };
    SOLUTION.char_indices().map(keep).collect()
}

/// Two texts, line beside line.
pub fn beside(left: &str, gap: &str, right: &str) -> String {
    let lines = left.lines().zip(right.lines());
    lines
        .map(|(left, right)| format!("{left}{gap}{right}\n"))
        .collect()
}

/// Too few givens for the classic rules alone.
pub fn loose() -> String {
    PUZZLE[..54].to_owned() + &".".repeat(27)
}

pub fn open_all(text: impl AsRef<[u8]>) -> Vec<Result<Record, String>> {
    let records = sudoku_teacher::read(Cursor::new(text.as_ref().to_vec()));
    records
        .map(|it| it.map_err(|error| error.to_string()))
        .collect()
}

/// The one puzzle of a text, which may be a variant.
#[track_caller]
pub fn open(text: impl AsRef<[u8]>) -> Result<Record, String> {
    let mut all = open_all(&text);
    assert_eq!(
        all.len(),
        1,
        "{all:?} from {}",
        text.as_ref().escape_ascii()
    );
    all.remove(0)
}

#[track_caller]
pub fn refusal(text: impl AsRef<[u8]>) -> String {
    open(&text).expect_err(&String::from_utf8_lossy(text.as_ref()))
}

/// A variant of the fixtures, without its title.
pub fn sample(name: &str) -> Value {
    untitled(&fixture(&format!("variants/{name}.json")))
}

fn untitled(json: &[u8]) -> Value {
    let mut puzzle: Value = serde_json::from_slice(json).unwrap();
    puzzle.as_object_mut().unwrap().remove("title");
    puzzle
}

#[track_caller]
pub fn assert_opens_as(text: &str, expected: &Value) {
    let record = open(text).unwrap_or_else(|error| panic!("{error} from {text:?}"));
    assert_eq!(
        &untitled(Format::Json.write(&record).text.as_bytes()),
        expected,
        "{text}"
    );
}

pub type Place = [usize; 2];

/// The sample killer's cages: a sum, and rows and columns from 0.
pub fn cages() -> Vec<(u64, Vec<Place>)> {
    let place =
        |name: &Value| [1, 3].map(|at| usize::from(name.as_str().unwrap().as_bytes()[at] - b'1'));
    let cage = |it: &Value| {
        (
            it["sum"].as_u64().unwrap(),
            it["cells"].as_array().unwrap().iter().map(place).collect(),
        )
    };
    sample("killer")["cages"]
        .as_array()
        .unwrap()
        .iter()
        .map(cage)
        .collect()
}

/// Each clue as its rule, any circle with `=`, its cells and its figures.
#[track_caller]
pub fn assert_clues(text: impl AsRef<[u8]>, expected: &[&str]) {
    let written = untitled(Format::Json.write(&open(text).unwrap()).text.as_bytes());
    let spelled = |clue: &Value| {
        let equals = clue["circle"].as_array().map(|_| "=");
        let parts = ["rule", "circle", "cells", "sum", "digits"].map(|key| &clue[key]);
        let text = serde_json::json!([parts[..2], equals, parts[2..]]).to_string();
        let words = text.split(['[', ']', ',', '"']);
        Vec::from_iter(words.filter(|it| !["", "null"].contains(it))).join(" ")
    };
    let clues = written["constraints"].as_array().into_iter().flatten();
    assert_eq!(Vec::from_iter(clues.map(spelled)), expected);
}
