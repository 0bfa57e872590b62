//! Which puzzle was meant, when the one that was typed has no solution or several.
//!
//! Every slip is undone in turn. Those that leave one solution are ranked by Bayes's rule: the
//! chance of the slip, times the chance that anyone would publish the puzzle.

mod misread;
mod missing_rule;
mod published;
mod slip;
mod sums;
mod suspect;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod typist;

use std::collections::BTreeMap;

pub use misread::maybe_misread;
pub use missing_rule::{ExtraHouses, MissingRule};
pub use slip::{Givens, Slip};
pub use sums::MiscopiedSum;
pub use suspect::Suspect;

use crate::board::Grid;
use crate::cancel::Cancel;

/// Every suspect for these givens, the likeliest first. There are at most some thousands of slips,
/// and each gets a bounded search.
pub fn suspects(typed: &Grid, cancel: &Cancel) -> Vec<Suspect> {
    // The slips and their chances are those of copying a classic grid.
    if !typed.rules().is_classic() {
        return Vec::new();
    }
    let givens = typed.digits();
    // The slips that undo to one puzzle add their chances, and the likeliest speaks for them.
    let mut puzzles = BTreeMap::<Givens, (Slip, f64)>::new();
    for slip in Slip::all(givens) {
        let (likeliest, chance) = puzzles.entry(slip.undone(givens)).or_insert((slip, 0.0));
        *chance += slip.chance(givens);
        if slip.chance(givens) >= likeliest.chance(givens) {
            *likeliest = slip;
        }
    }
    puzzles.remove(givens);
    let weigh = |(meant, (slip, chance)): (Givens, (Slip, f64))| {
        let weight = chance * published::weight(&Grid::classic(meant))?;
        Some((Suspect::new(typed, slip), weight))
    };
    let puzzles = puzzles.into_iter().take_while(|_| !cancel.is_cancelled());
    let mut weighed = Vec::from_iter(puzzles.filter_map(weigh));
    weighed.sort_by(|(_, first), (_, second)| second.total_cmp(first));
    weighed.into_iter().map(|(suspect, _)| suspect).collect()
}
