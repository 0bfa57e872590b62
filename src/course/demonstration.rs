//! What a lesson shows on its board.

use super::{Backdrop, Lesson, positions, tour};
use crate::board::Position;
use crate::narrate::{Frame, Mark, Narration};
use crate::solve::{Cancel, Repertoire, Solver};
use crate::step::{Step, Technique};

/// A board, and words that go through it one frame at a time.
#[derive(Clone, Debug)]
pub struct Demonstration {
    pub backdrop: Backdrop,
    pub narration: Narration,
}

impl Demonstration {
    /// The first sentence also serves as the summary.
    pub(super) fn scripted(backdrop: Backdrop, script: &[(String, Vec<Mark>)]) -> Option<Self> {
        let frames = script.iter().map(|(text, marks)| Frame { text, marks });
        let narration = Narration::compose(frames.clone().next()?, frames);
        Some(Self {
            backdrop,
            narration,
        })
    }
}

impl Lesson {
    /// The worked example. None only if cancelled.
    pub fn example(&self, cancel: &Cancel) -> Option<Demonstration> {
        let Some(technique) = self.technique else {
            return tour::read(self.tour?, self.id != "rules");
        };
        let (position, step) = example_step(technique, cancel)?;
        let narration = Narration::of(&step, &position.grid);
        Some(Demonstration {
            backdrop: Backdrop::for_technique(position, technique),
            narration,
        })
    }

    /// A look-alike of the technique, and why it fails.
    pub fn look_alike(&self, cancel: &Cancel) -> Option<Demonstration> {
        positions::near_miss(self.technique?)?.demonstrate(self.near_miss?, cancel)
    }
}

pub(super) fn example_step(technique: Technique, cancel: &Cancel) -> Option<(Position, Step)> {
    let position = positions::example(technique)?;
    let solver = Solver::for_unique(position.givens).with_cancel(cancel.clone());
    Some((position, simplest(&solver, &position, technique)?))
}

/// The instance that is easiest to see. This is much quicker than listing them all.
pub(super) fn simplest(solver: &Solver, position: &Position, technique: Technique) -> Option<Step> {
    let only = Repertoire::new([technique]);
    solver
        .clone()
        .with_repertoire(only)
        .next_step(&position.grid)
}
