//! What no file of text can bring about, such as a picture's doubts.

use super::query::Query;
use super::report;
use crate::formats::read_one;
use crate::game::samples::{EASY, candidate, cell, cells};
use crate::solve::Mistake;

#[test]
fn a_doubtful_digit_is_never_a_mistake() {
    let mut record = read_one(EASY).unwrap();
    let (wrong, right) = (candidate("r1c4", 5), candidate("r1c7", 7));
    record.position.grid.place(wrong);
    record.position.grid.place(right);
    let why = Query::Why(cell("r1c6"), None);
    for query in [
        Query::Explain { essential: false },
        Query::Next,
        Query::Rate,
        why,
    ] {
        record.doubts = Some(cells("r1c7"));
        assert_eq!(query.ask(&record).mistakes, [Mistake::WrongDigit(wrong)]);

        record.doubts = Some(cells("r1c4 r1c7"));
        let (answer, mut text) = (query.ask(&record), String::new());
        assert_eq!(answer.mistakes, []);
        assert_eq!(answer.position.entries(), cells("r1c7"));
        assert!(!answer.steps.is_empty());
        report::write(&query, None, &record, &answer, &mut text);
        assert!(text.contains("The 5 in r1c4 may have been misread") && !text.contains("wrong"));
    }
    assert_eq!(Query::Solve.ask(&record).position, record.position);
}

#[test]
fn any_text_is_escaped_as_the_formats_escape_it() {
    let text = String::from_iter(('\0'..='\u{ff}').chain(['\u{2028}', '数', '🧩']));
    let mut line = Vec::new();
    super::json::write_line(&text, &mut line);
    assert_eq!(line, format!("{}\n", serde_json::json!(text)).as_bytes());
}
