//! The words for every technique, kept in files so that a change of wording shows in review.
//!
//! `UPDATE_SNAPSHOTS=1 cargo test wording` writes the files again.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::game::Ladder;
use crate::narrate::samples::example;
use crate::narrate::{Narration, notation};
use crate::step::Technique;

/// Holds a file to the text that `make` makes of it.
fn assert_up_to_date(path: &str, make: impl Fn(&str) -> String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    let kept = fs::read_to_string(&path).unwrap();
    let made = make(&kept);
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        return fs::write(path, made).unwrap();
    }
    let advice = "if the change is meant, run this test with UPDATE_SNAPSHOTS=1";
    for (now, before) in made.lines().zip(kept.lines()) {
        assert_eq!(now, before, "{advice}");
    }
    assert_eq!(made.lines().count(), kept.lines().count(), "{advice}");
}

fn words_for(technique: Technique) -> String {
    let (step, grid) = example(technique);
    let narration = Narration::of(&step, &grid);
    let mut words = format!("## {}\n", technique.id());
    writeln!(words, "Notation: {}", notation(&step, &grid)).unwrap();
    writeln!(words, "Summary: {}", narration.summary().text()).unwrap();
    for (index, frame) in narration.frames().enumerate() {
        for part in narration.outline().filter(|it| it.first_frame == index) {
            writeln!(words, "Part: {}", part.title).unwrap();
        }
        writeln!(words, "- {}", frame.text()).unwrap();
    }
    for rung in Ladder::new(&step, &grid).rungs() {
        writeln!(words, "{}: {}", rung.kind.title(), rung.text).unwrap();
    }
    words
}

#[test]
fn every_walkthrough_and_hint_reads_as_in_the_snapshot() {
    let sections: Vec<_> = Technique::ALL.iter().copied().map(words_for).collect();
    assert_up_to_date("tests/snapshots/walkthroughs.txt", |_| sections.join("\n"));
}

#[test]
fn the_manual_ends_with_the_catalogue() {
    const HEAD: &str = "| Family | Technique | Id | Difficulty | Idea |\n|---|---|---|---|---|\n";
    let mut techniques = Technique::ALL.to_vec();
    techniques.sort_by_key(|technique| technique.family());
    let rows = techniques.iter().map(|&it| {
        let (family, name, id) = (crate::words::Message::from(it.family()), it.name(), it.id());
        let (difficulty, idea) = (it.difficulty(), it.idea());
        format!("| {family} | {name} | `{id}` | {difficulty} | {idea} |\n")
    });
    let rows: String = rows.collect();
    assert_up_to_date("docs/techniques.md", |manual| {
        let written_by_hand = manual
            .lines()
            .take_while(|line| line.is_empty() || !HEAD.starts_with(line));
        written_by_hand
            .flat_map(|line| [line, "\n"])
            .chain([HEAD, &rows])
            .collect()
    });
}
