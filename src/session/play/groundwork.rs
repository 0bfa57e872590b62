//! The earlier steps that a step rests on, each with a way back to it.

use crate::board::{CandidateSet, Grid};
use crate::game::{Game, ListedStep};
use crate::session::card::Block;
use crate::session::intent;
use crate::step::Step;
use crate::words::msg;

/// The candidates that a step speaks of, and that were removed before it.
pub fn struck_earlier(step: &Step, grid: &Grid) -> CandidateSet {
    step.scope(grid.rules()) & grid.removed()
}

/// A line for each of the game's steps before number `before` that made this one possible.
pub fn links(step: &Step, grid: &Grid, game: &Game, before: usize) -> Vec<Block> {
    let struck = struck_earlier(step, grid);
    let link = |earlier: ListedStep| {
        let removed = earlier.record()?.eliminations.iter().copied();
        let removed: CandidateSet = removed.filter(|&it| struck.contains(it)).collect();
        let words = msg!(
            teach_made_possible,
            number = earlier.number,
            name = earlier.name(),
            candidates = removed
        );
        (!removed.is_empty()).then(|| Block::link(words, intent::ShowStep(earlier.number)))
    };
    game.steps()
        .take_while(|it| it.number < before)
        .filter_map(link)
        .collect()
}

/// A line for each of the steps with these numbers.
pub fn recap(game: &Game, numbers: std::ops::Range<usize>) -> impl Iterator<Item = Block> {
    game.steps()
        .filter(move |it| numbers.contains(&it.number))
        .map(|step| {
            let words = msg!(
                teach_recap,
                number = step.number,
                name = step.name(),
                message = step.summary()
            );
            Block::link(words, intent::ShowStep(step.number))
        })
}
