//! What each rung says. Nothing here names a cell that changes: that is left to the conclusion.

use super::has_one_gap;
use super::ideas::idea;
use crate::board::{DigitSet, Grid, House};
use crate::narrate::words::{a, all, any, houses, plurals};
use crate::step::{Basis, Chain, Fish, Locked, Net, Pattern, Step, Technique};

pub fn place(house: House, holds_the_pattern: bool) -> String {
    match holds_the_pattern {
        true => format!("Look at {house}."),
        false => format!("Start from {house}, and look beyond it too."),
    }
}

/// The house is given if it holds the whole pattern.
pub fn digits(digits: DigitSet, are_all: bool, house: Option<House>) -> String {
    let named = plurals(digits);
    match (are_all, house) {
        (true, Some(house)) => format!("Think about the {named} in {house}."),
        (true, None) => format!("Think about the {named}."),
        (false, _) => format!("Begin with the {named}, though other digits take part too."),
    }
}

pub fn technique(technique: Technique) -> String {
    format!("{}: {}.", technique.name(), idea(technique))
}

/// Describes what the board now shows, and asks the question that the conclusion answers.
pub fn pattern(step: &Step, grid: &Grid) -> String {
    match step.pattern {
        Pattern::HiddenSingle(house) if !has_one_gap(grid, house) => {
            let digit = any(step.changed_digits().iter().map(a));
            format!("Rule out each cell of {house} that cannot take {digit}. Which cell is left?")
        }
        Pattern::FullHouse(house) | Pattern::HiddenSingle(house) => {
            format!("Only one cell of {house} is empty. Which digit is missing?")
        }
        Pattern::NakedSingle => {
            "Go through the digits for the marked cell. Which one can it still take?".into()
        }
        Pattern::Locked(locked) => confined(locked, &format!("What does that mean for the rest of {}?", locked.cover)),
        Pattern::DirectLocked(locked, house) => confined(locked, &format!("Where does that leave {house} room for one?")),
        Pattern::NakedSubset { digits, .. } => {
            let digits = all(digits);
            format!("The marked cells must take {digits} between them. Where else can those digits not go?")
        }
        Pattern::HiddenSubset(subset) | Pattern::DirectSubset(subset) => {
            let question = match step.placement() {
                None => "What else can those cells not take?",
                Some(_) => "Which other digit then has only one place?",
            };
            let (house, digits) = (subset.house, all(subset.digits));
            format!("In {house}, the digits {digits} fit only in the marked cells. {question}")
        }
        Pattern::Fish(fish) => of_fish(fish),
        Pattern::Wing { pivot, .. } => {
            format!("Try each digit of the pivot, {pivot}. Which digit always lands in a marked cell, and which cells does that affect?")
        }
        Pattern::Uniqueness(deadly) => {
            let digits = all(deadly.digits);
            let shape = if deadly.cells.len() == 4 { "rectangle" } else { "loop" };
            format!("If the marked {shape} held only {digits}, they could swap and give a second solution. What must happen to prevent that?")
        }
        Pattern::Bug => {
            "The marked cells have two candidates each. In the one cell with more, which digit stands three times in its houses?".into()
        }
        Pattern::Colouring(_) => {
            "Of two opposite colours, one is true throughout. Does a colour break a rule, or does a candidate fail either way?".into()
        }
        Pattern::Chain(ref chain) => of_chain(chain).into(),
        Pattern::SueDeCoq(_) => {
            "The marked cells need every digit that they have. Where else can those digits not go?".into()
        }
        Pattern::Blossom(ref blossom) => {
            let stem = blossom.stem;
            format!("Try each digit of the stem, {stem}. Which digit must a petal then take, and which cells does that affect?")
        }
        Pattern::Overlay(digit) => {
            format!("List the ways to place all the remaining {digit}s. Which places does none of them use?")
        }
        Pattern::Net(ref net) => of_net(net).into(),
    }
}

fn confined(Locked { digit, base, .. }: Locked, question: &str) -> String {
    format!(
        "In {base}, {} fits only in the marked places. {question}",
        a(digit)
    )
}

fn of_fish(
    Fish {
        digit,
        base,
        cover,
        fins,
    }: Fish,
) -> String {
    let claim = format!("the {digit}s of {} go in {}", houses(base), houses(cover));
    match fins.is_empty() {
        true => format!("All {claim}. Which other {digit}s does that leave no room for?"),
        false => format!("Unless a fin is {digit}, {claim}. What fails either way?"),
    }
}

fn of_chain(chain: &Chain) -> &'static str {
    let has_sets = chain
        .links
        .iter()
        .any(|link| matches!(link.basis, Basis::Set(_)));
    if chain.is_loop {
        "The links close into a loop, so there are only two cases. Which candidates fail in both?"
    } else if chain.start() == chain.end() {
        "The chain starts and ends at the same place. Suppose that start is false, and follow the links. What goes wrong?"
    } else if has_sets {
        "Each marked set can go without only one of its digits. Follow the links from one end to the other. What fails whichever end is true?"
    } else {
        "Follow the links: if one end is false, the other is true. What fails whichever end is true?"
    }
}

fn of_net(net: &Net) -> &'static str {
    if net.branches.iter().all(|branch| branch.dead_end.is_some()) {
        "Suppose each marked candidate in turn, and follow what it forces. Which leads to a dead end?"
    } else {
        "Suppose each marked candidate in turn, and follow what it forces. What do all the cases agree on?"
    }
}
