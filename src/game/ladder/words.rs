//! What each rung says. Nothing here names a cell: that is left to the conclusion.

use crate::board::{DigitSet, House};
use crate::step::{Family, Pattern, Step, Technique};

pub fn place(house: House, holds_the_pattern: bool) -> String {
    match holds_the_pattern {
        true => format!("Look at {house}."),
        false => format!("Start from {house}, and look beyond it too."),
    }
}

pub fn digits(digits: DigitSet, are_all: bool, house: House) -> String {
    let named = listed(digits, "s");
    match are_all {
        true => format!("Think about the {named}, starting in {house}."),
        false => format!("Several digits take part. Begin with the {named}."),
    }
}

pub fn technique(technique: Technique) -> String {
    format!("{}: {}.", technique.name(), idea(technique))
}

/// What to look for, in words that fit every instance.
fn idea(technique: Technique) -> &'static str {
    use Technique::*;
    match technique {
        FullHouse => "a row, column or box with one open cell",
        HiddenSingle => "a digit with only one place left in a row, column or box",
        NakedSingle => "a cell with only one digit left",
        Pointing => "a digit whose places in a box all lie in one row or column",
        Claiming => "a digit whose places in a row or column all lie in one box",
        DirectPointing => {
            "a digit confined to one line of a box, which leaves it one place in another box"
        }
        DirectClaiming => {
            "a digit confined to one box of a line, which leaves it one place in another line"
        }
        DirectHiddenPair | DirectHiddenTriple => {
            "digits that use up as many cells, which leaves another digit one place"
        }
        NakedPair | NakedTriple | NakedQuad => {
            "cells of one house with only as many digits between them"
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            "digits that fit only in as many cells of one house"
        }
        BugPlusOne => {
            "every open cell but one has two candidates, and that one must prevent a second solution"
        }
        WWing => "two cells with the same pair, joined by a strong link on one of its digits",
        PatternOverlay => "every way in which one digit could be completed",
        _ => match technique.family() {
            Family::Fish => "houses whose places for one digit line up in as many other houses",
            Family::SingleDigit => "two strong links on one digit that are joined at one end",
            Family::Wings => {
                "a few cells with few candidates, one of which must take a digit that they share"
            }
            Family::Uniqueness => {
                "cells whose digits could swap, which would give the puzzle two solutions"
            }
            Family::Coloring => {
                "candidates joined by strong links, which fall into two opposite colours"
            }
            Family::Chains => "strong and weak links in turn, so that one end or the other is true",
            Family::AlmostLockedSets => {
                "sets of cells with hardly more digits than cells, which restrict each other"
            }
            _ => "suppose a candidate, and follow what that forces",
        },
    }
}

/// Describes what the board now shows, and asks the question that the conclusion answers.
pub fn pattern(step: &Step) -> String {
    match &step.pattern {
        Pattern::FullHouse(house) => format!("Only one cell of {house} is open. Which digit is missing?"),
        Pattern::HiddenSingle(house) => format!(
            "Rule out each cell of {house} that cannot take {}. Which cell is left?",
            listed(step.changed_digits(), "")
        ),
        Pattern::NakedSingle => {
            "Go through the digits for the marked cell. Which is the only one that it can still take?".into()
        }
        Pattern::Locked(locked) => format!(
            "In {}, the {}s fit only in the marked cells. What does that mean for the rest of {}?",
            locked.base, locked.digit, locked.cover
        ),
        Pattern::DirectLocked(locked, house) => format!(
            "In {}, the {}s fit only in the marked cells. Where does that leave the {} of {house}?",
            locked.base, locked.digit, locked.digit
        ),
        Pattern::NakedSubset { digits, .. } => format!(
            "The marked cells must take {} between them. Where else can those digits not go?",
            listed(*digits, "")
        ),
        Pattern::HiddenSubset(subset) => format!(
            "In {}, {} fit only in the marked cells. What else can those cells not take?",
            subset.house,
            listed(subset.digits, "")
        ),
        Pattern::DirectSubset(subset) => format!(
            "In {}, {} use up the marked cells. Which other digit then has only one place?",
            subset.house,
            listed(subset.digits, "")
        ),
        Pattern::Fish(fish) if fish.fins.is_empty() => format!(
            "The marked houses must take their {}s in the marked cells. Which other {0}s does that leave no room for?",
            fish.digit
        ),
        Pattern::Fish(fish) => format!(
            "Either a fin is {}, or the other marked cells form a fish. Which candidates fail both ways?",
            fish.digit
        ),
        Pattern::Wing { .. } => {
            "Try each digit of the pivot. Which digit must one of the marked cells take, and which cells see all that might?".into()
        }
        Pattern::Uniqueness(deadly) => format!(
            "If the marked cells held only {}, those could swap and give a second solution. What must happen to prevent it?",
            listed(deadly.digits, "")
        ),
        Pattern::Bug => {
            "The marked cells have two candidates each. In the one cell with more, which digit stands three times in its houses?".into()
        }
        Pattern::Coloring(_) => {
            "Of two opposite colours, one is true throughout. Does a colour break a rule, or does a candidate fail either way?".into()
        }
        Pattern::Chain(_) => {
            "Follow the links: if one end is false, the other is true. What fails whichever end is true?".into()
        }
        Pattern::SueDeCoq(_) => {
            "The marked cells have as many digits as cells, so each digit is used once. Where else can those digits not go?".into()
        }
        Pattern::Blossom(_) => {
            "Each digit of the stem locks one of the marked sets. Which digit do they all then hold, and who sees it everywhere?".into()
        }
        Pattern::Overlay(digit) => format!(
            "List the ways to place all the remaining {digit}s. Which places does none of them use?"
        ),
        Pattern::Net(_) => {
            "The marked candidates force one another. Which supposition sets them off, and where does it end?".into()
        }
    }
}

/// `3, 5 and 7`, with an ending after each.
fn listed(digits: DigitSet, ending: &str) -> String {
    let named: Vec<_> = digits
        .iter()
        .map(|digit| format!("{digit}{ending}"))
        .collect();
    match named.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => named.concat(),
    }
}
