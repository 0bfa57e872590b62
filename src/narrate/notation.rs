//! A step as the players' forums write it.

use crate::step::Step;

/// One line in the forums' notation, Eureka for chains.
pub fn notation(step: &Step) -> String {
    format!(
        "{}: {:?} {:?}",
        step.technique.name(),
        step.placements,
        step.eliminations
    )
}
