//! The words for every technique, kept in a file so that a change of wording shows in review.
//!
//! `UPDATE_SNAPSHOTS=1 cargo test wording` writes the file again.

use std::fmt::Write;

use crate::game::Ladder;
use crate::narrate::samples::example;
use crate::narrate::{Narration, notation};
use crate::step::Technique;

const SNAPSHOT: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/snapshots/walkthroughs.txt"
);

fn words_for(technique: Technique) -> String {
    let (step, grid) = example(technique);
    let narration = Narration::of(&step, &grid);
    let mut words = format!("## {}\n", technique.id());
    writeln!(words, "Notation: {}", notation(&step, &grid)).unwrap();
    writeln!(words, "Summary: {}", narration.summary()).unwrap();
    for (index, frame) in narration.frames().enumerate() {
        for part in narration.outline().filter(|it| it.first_frame == index) {
            writeln!(words, "Part: {}", part.title).unwrap();
        }
        writeln!(words, "- {}", frame.text).unwrap();
    }
    for rung in Ladder::new(&step, &grid).rungs() {
        writeln!(words, "{}: {}", rung.kind.title(), rung.text).unwrap();
    }
    words
}

#[test]
fn every_walkthrough_and_hint_reads_as_in_the_snapshot() {
    let sections: Vec<_> = Technique::ALL.iter().copied().map(words_for).collect();
    let words = sections.join("\n");
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(SNAPSHOT, &words).unwrap();
    }
    let kept = std::fs::read_to_string(SNAPSHOT).unwrap();
    let advice = "if the change is meant, run this test with UPDATE_SNAPSHOTS=1";
    for (now, before) in words.lines().zip(kept.lines()) {
        assert_eq!(now, before, "{advice}");
    }
    assert_eq!(words.lines().count(), kept.lines().count(), "{advice}");
}
