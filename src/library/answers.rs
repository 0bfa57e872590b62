//! What the teacher tells another program.

use std::fmt;

use crate::board::{Candidate, Grid};
use crate::game::RungKind;
use crate::narrate::Narration;
use crate::step::{Difficulty, Premise, Step, Technique};

/// A step of the teacher's, and why. It displays as its summary.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The technique that found the step.
    pub technique: Technique,
    /// How hard this instance of it is to see.
    pub difficulty: Difficulty,
    /// The digits placed. Each also leaves the candidates of its row, column and box.
    pub placements: Vec<Candidate>,
    /// The other candidates removed.
    pub eliminations: Vec<Candidate>,
    /// The facts that force those changes, given that rival candidates exclude each other.
    pub premises: Vec<Fact>,
    /// The whole step in one sentence.
    pub summary: String,
    /// The reasoning, one thing at a time.
    pub walkthrough: Vec<String>,
}

impl Explanation {
    pub(super) fn new((step, grid): (&Step, Grid)) -> Self {
        let mut narration = Narration::words_only();
        narration.rewrite(step, &grid);
        let fact = |premise: &Premise| Fact {
            premise: premise.clone(),
            options: premise.options(&grid).iter().collect(),
        };
        Self {
            technique: step.technique,
            difficulty: step.difficulty,
            placements: step.placements.to_vec(),
            eliminations: step.eliminations.to_vec(),
            premises: step.premises.iter().map(fact).collect(),
            summary: narration.summary().to_owned(),
            walkthrough: narration
                .frames()
                .map(|frame| frame.sentence().to_string())
                .collect(),
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.summary)
    }
}

/// A premise as it stood before its step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fact {
    /// What it is about.
    pub premise: Premise,
    /// The candidates of which at least one is true.
    pub options: Vec<Candidate>,
}

/// One rung of a hint. It displays as its text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HintRung {
    /// What it gives away.
    pub kind: RungKind,
    /// What to tell the learner.
    pub text: String,
}

impl fmt::Display for HintRung {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// How many solutions a puzzle has. The search stops at the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionCount {
    /// No way of filling the grid keeps the rules.
    None,
    /// It is a proper puzzle.
    One,
    /// Two or more.
    Several,
}
