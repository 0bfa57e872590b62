//! What the first rungs say. The last two take their words from the narrator.

use crate::board::{DigitSet, Unit};
use crate::narrate::words::plurals;
use crate::narrate::{Sentence, sentence};
use crate::step::Technique;

pub fn place(house: Unit, holds_the_pattern: bool) -> Sentence {
    match holds_the_pattern {
        true => sentence!("Look at {house}.", house),
        false => sentence!("Start from {house}, and look beyond it too.", house),
    }
}

/// The house is given if it holds the whole pattern.
pub fn digits(digits: DigitSet, are_all: bool, house: Option<Unit>) -> Sentence {
    let named = plurals(digits);
    match (are_all, house) {
        (true, Some(house)) => sentence!("Think about the {named} in {house}.", named, house),
        (true, None) => sentence!("Think about the {named}.", named),
        (false, _) => sentence!(
            "Begin with the {named}, though other digits take part too.",
            named
        ),
    }
}

pub fn technique(technique: Technique) -> Sentence {
    sentence!("{technique}: {idea}", technique, idea = idea(technique))
}

/// What to look for, in words that fit every instance.
pub fn idea(technique: Technique) -> Sentence {
    technique.idea()
}
