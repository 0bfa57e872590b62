//! How a game went.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Author, Game};
use crate::step::Technique;

/// The account of the present attempt, for the end of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub time: Duration,
    pub hints: usize,
    /// The techniques of the steps taken, easiest first, and how often each was used.
    pub techniques: Vec<(Technique, usize)>,
    /// The techniques that hints were asked for, likewise.
    pub hinted: Vec<(Technique, usize)>,
    /// How many cells each of the three filled.
    pub by_learner: usize,
    pub by_teacher: usize,
    pub by_search: usize,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let hints = game.journal.hints.iter().skip(game.setup.earlier_hints);
        let steps = game.steps().filter_map(|step| step.record());
        Self {
            time: game.time(),
            hints: hints.len(),
            techniques: tally(steps.map(|step| step.technique)),
            hinted: tally(hints.copied()),
            by_learner: game.board.written_by(Author::Learner).len(),
            by_teacher: game.board.written_by(Author::Teacher).len(),
            by_search: game.board.written_by(Author::Search).len(),
        }
    }
}

fn tally(techniques: impl Iterator<Item = Technique>) -> Vec<(Technique, usize)> {
    let mut counts = BTreeMap::new();
    techniques.for_each(|technique| *counts.entry(technique).or_default() += 1);
    counts.into_iter().collect()
}
