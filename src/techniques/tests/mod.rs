mod soundness;
mod textbook;

use super::{Context, Found, find};
use crate::board::Position;
use crate::cancel::Cancel;
use crate::step::{Difficulty, Step, Technique};

/// Every step of one finder, taking the givens to have one solution.
fn steps(technique: Technique, position: &Position) -> Vec<Step> {
    let context = Context::new(&position.grid, Some(position.givens), &Cancel::NEVER);
    let mut found = Found::every(&context, Difficulty::MAX, usize::MAX);
    find(technique, &context, &mut found);
    found.into_steps()
}
