//! What a lesson shows on its board.

use super::Backdrop;
use crate::board::Position;
use crate::narrate::{Mark, Narration};
use crate::solve::{Repertoire, Solver};
use crate::step::{Step, Technique};
use crate::words::Message;

/// A board, and words that go through it one frame at a time.
#[derive(Clone, Debug)]
pub struct Demonstration {
    pub backdrop: Backdrop,
    pub narration: Narration,
}

impl Demonstration {
    /// The first sentence also serves as the summary.
    pub(super) fn scripted(backdrop: Backdrop, script: &[(Message, Vec<Mark>)]) -> Option<Self> {
        let frames = script.iter().map(|(text, marks)| (text, &marks[..]));
        let narration = Narration::compose(frames.clone().next()?, frames);
        Some(Self {
            backdrop,
            narration,
        })
    }
}

/// The instance that is easiest to see. This is much quicker than listing them all.
pub fn simplest(solver: &Solver, position: &Position, technique: Technique) -> Option<Step> {
    let only = Repertoire::new([technique]);
    solver
        .clone()
        .with_repertoire(only)
        .next_step(&position.grid)
}
