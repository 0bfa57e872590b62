//! Which steps of a path earn a diagram, and the short form of the rest.

use std::cmp::Reverse;

use crate::board::{Candidate, Digit};
use crate::step::{Family, Step};
use crate::words::{Message, msg};

/// More than this would be a book, not a worksheet.
const MOST_DIAGRAMS: usize = 12;

/// The places of the key steps, in order: the advanced ones, those of the hardest technique, and the
/// first of each kind. Singles count only in a puzzle that needs nothing else.
pub fn choose(steps: &[Step]) -> Vec<usize> {
    let is_single = |step: &Step| step.technique.family() == Family::Singles;
    let beyond_singles = steps.iter().filter(|step| !is_single(step));
    let hardest = beyond_singles.max_by_key(|step| step.difficulty);
    let is_key = |&index: &usize| {
        let step = &steps[index];
        let kind = |step: &Step| (step.technique, step.difficulty);
        let is_new = steps[..index].iter().all(|other| kind(other) != kind(step));
        match hardest {
            None => is_new,
            Some(_) if is_single(step) => false,
            Some(hardest) => {
                is_new || step.technique.is_advanced() || step.technique == hardest.technique
            }
        }
    };
    let mut chosen: Vec<usize> = (0..steps.len()).filter(is_key).collect();
    chosen.sort_by_key(|&index| Reverse(steps[index].difficulty));
    chosen.truncate(MOST_DIAGRAMS);
    chosen.sort_unstable();
    chosen
}

/// A run of steps in a few words: `Singles: r1c2 = 5 and r3c3 = 4. Pointing: r4c1 ≠ 7.`
pub fn in_brief(steps: &[Step]) -> Message {
    let beyond_singles =
        |step: &Step| Some(step.technique).filter(|it| it.family() != Family::Singles);
    let runs = steps.chunk_by(|a, b| beyond_singles(a) == beyond_singles(b));
    Message::from_iter(runs.map(|run| {
        let result_names = run.iter().flat_map(results);
        match beyond_singles(&run[0]) {
            Some(technique_name) => msg!(sheet_brief, technique_name, result_names),
            None => msg!(sheet_brief_singles, result_names),
        }
    }))
}

fn results(step: &Step) -> Vec<Message> {
    if let Some(Candidate { cell, digit }) = step.placement() {
        return vec![msg!(name_sheet_placed, cell, digit)];
    }
    let by_cell = step.eliminations.chunk_by(|a, b| a.cell == b.cell);
    by_cell
        .map(|gone| {
            let digits = gone.iter().map(|gone| Digit::to_string(&gone.digit));
            let digits_text = Vec::from_iter(digits).join("/");
            msg!(name_sheet_ruled_out, cell = gone[0].cell, digits_text)
        })
        .collect()
}
