//! The lessons' boards, in `puzzles/course.txt` and `puzzles/clues.txt`.
//!
//! A line is a technique's id, a purpose and a position, with a tab between them. The purpose is
//! `example`, `exercise`, or for a near miss the spoiler, such as `9r4c5`.

use super::near_miss::NearMiss;
use super::tour;
use crate::board::Position;
use crate::formats::{self, Format, Record};
use crate::step::Technique;

pub const EXAMPLE: &str = "example";
pub const EXERCISE: &str = "exercise";

pub fn example(technique: Technique) -> Option<Position> {
    stored(technique).find_map(|(purpose, position)| (purpose == EXAMPLE).then_some(position))
}

/// The plainest first.
pub fn exercises(technique: Technique) -> Vec<Position> {
    stored(technique)
        .filter(|(purpose, _)| *purpose == EXERCISE)
        .map(|(_, position)| position)
        .collect()
}

pub fn near_miss(technique: Technique) -> Option<NearMiss> {
    stored(technique).find_map(|(purpose, position)| {
        Some(NearMiss {
            technique,
            position,
            spoiler: tour::candidate(purpose)?,
        })
    })
}

/// A line of such a file.
pub fn line(technique: Technique, purpose: &str, position: &Position) -> String {
    let position = match position.rules().is_classic() {
        true => formats::library_line(position),
        false => Format::Json
            .write(&Record::new(position.clone()))
            .text
            .trim_end()
            .to_owned(),
    };
    format!("{}\t{purpose}\t{position}\n", technique.id())
}

fn stored(technique: Technique) -> impl Iterator<Item = (&'static str, Position)> {
    let lines = include_str!("../../puzzles/course.txt").lines();
    let lines = lines.chain(include_str!("../../puzzles/clues.txt").lines());
    lines.filter_map(move |line| {
        let rest = line.strip_prefix(technique.id())?.strip_prefix('\t')?;
        let (purpose, position) = rest.split_once('\t')?;
        Some((purpose, formats::read_one(position).ok()?.position))
    })
}
