//! A game as other programs use it: plain calls that ask the teacher and wait for the answer.

mod answers;
mod game;
#[cfg(test)]
mod tests;

pub use answers::{Explanation, Fact, HintRung, Loss, SolutionCount};
