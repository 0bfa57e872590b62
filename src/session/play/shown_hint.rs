//! A hint on show, whose last rung can be walked through before it is applied.

use crate::board::Grid;
use crate::game::{Hint, RungKind};
use crate::narrate::{Mark, Narration};
use crate::session::walkthrough::Walkthrough;
use crate::words::Message;

pub struct ShownHint {
    pub hint: Hint,
    /// A word on the learner's own marks and moves.
    pub remark: Option<Message>,
    pub walkthrough: Walkthrough,
}

impl ShownHint {
    pub fn new(hint: Hint, grid: &Grid, remark: Option<Message>) -> ShownHint {
        let walkthrough = Walkthrough::at_summary(Narration::of(hint.step(), grid));
        ShownHint {
            hint,
            remark,
            walkthrough,
        }
    }

    /// The argument, once nothing is kept back.
    pub fn argument(&self) -> Option<&Walkthrough> {
        Some(&self.walkthrough).filter(|_| !self.hint.rung().kind.hides_result())
    }

    /// Whether the pattern is in sight, and with it what the step rests on.
    pub fn shows_pattern(&self) -> bool {
        self.hint.rung().kind >= RungKind::Pattern
    }

    pub fn marks(&self) -> &[Mark] {
        self.argument()
            .map_or(&self.hint.rung().marks, Walkthrough::marks)
    }
}
