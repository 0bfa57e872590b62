use crate::board::{Choices, DigitSet};

/// What a rule does to the choices of its cells.
///
/// It removes only what a person can be told the reason for, so it may leave digits that no way
/// uses. But once each cell has one digit, it fails if they break the rule.
pub trait Narrow {
    /// None if the rule cannot be met.
    fn narrow(&self, choices: &mut Choices) -> Option<()>;

    /// Digits that one of its cells must take.
    fn required(&self, _: &Choices) -> DigitSet {
        DigitSet::EMPTY
    }
}
