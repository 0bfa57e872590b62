//! What clues add to a single. Their pencilling took no step, so its reasons are told here.

use super::argument::{Argument, Told};
use crate::board::{Candidate, CandidateSet, DigitSet};
use crate::narrate::Role;
use crate::narrate::narrator::{Narrator, say};
use crate::step::{Part, pencillers};
use crate::words::msg;

/// A clue that would take more frames than this, after its rule, is only named.
const MOST_FRAMES: usize = 4;

fn frames(told: &[Told]) -> usize {
    told.iter().map(|it| 1 + it.preface.len()).sum()
}

fn tell(narrator: &mut Narrator, argument: &Argument, told: &[Told], gone: CandidateSet) {
    let (rules, kept) = (narrator.rules(), narrator.out.kept());
    let marker = narrator
        .out
        .keep()
        .part(argument.part, Role::Context, rules);
    marker.candidates(gone, Role::RemovedEarlier);
    if let opening = argument.opening()
        && !opening.is_empty()
    {
        narrator.out.say(opening);
    }
    for Told {
        preface,
        words,
        witnesses,
        ..
    } in told
    {
        for words in preface.iter().chain([words]) {
            narrator.out.say(words).cells(*witnesses, Role::Fin);
        }
    }
    narrator.out.restore(kept);
}

/// Tells a single whose digit one clue gives by itself, as an arrow does for its last cell. False if none does.
pub fn tell_decided(
    narrator: &mut Narrator,
    placed @ Candidate { cell, digit }: Candidate,
) -> bool {
    let (grid, rules) = (narrator.grid, narrator.rules());
    let Some(mut argument) = grid
        .deciding(placed)
        .and_then(|it| Argument::new(Part::of(it), grid))
    else {
        return false;
    };
    argument.choices = grid.bare_choices(argument.part.cells);
    let told = argument.against(rules.digits().without(digit).at(cell).collect());
    if frames(&told) > MOST_FRAMES {
        return false;
    }
    tell(narrator, &argument, &told, CandidateSet::EMPTY);
    let words = msg!(clue_decides, clue_name = argument.clue, cell, digit);
    narrator
        .conclude_with_result(&words)
        .part(argument.part, Role::Context, rules);
    narrator
        .summarize_with_result(words)
        .part(argument.part, Role::Context, rules);
    true
}

/// Tells which of these candidates the clues rule out by the digits on the board alone, and gives the rest.
pub fn tell_pencilled(narrator: &mut Narrator, mut left: CandidateSet) -> CandidateSet {
    let (grid, rules) = (narrator.grid, narrator.rules());
    if rules.relations().is_empty() {
        return left;
    }
    let clues = pencillers(grid, left.cells()).into_iter();
    let clues = Vec::from_iter(clues.filter_map(|it| Some((it.0.part()?, it.1))));
    let plain = grid.with_digits(*grid.digits());
    while let Some(&(part, gone)) = clues.iter().min_by_key(|it| (left - it.1).len())
        && gone.intersects(&left)
        && let Some(mut argument) = Argument::new(part, &plain)
    {
        let (gone, clue_name) = (gone & left, argument.clue);
        let told = argument.against(gone);
        if frames(&told) <= MOST_FRAMES {
            tell(narrator, &argument, &told, gone);
        } else {
            let digits = DigitSet::from_iter(gone.iter().map(|it| it.digit));
            say!(narrator: clue_rules_out, clue_name, digits, cells = gone.cells())
                .part(part, Role::Context, rules)
                .candidates(gone, Role::RemovedEarlier);
        }
        left = left - gone;
    }
    left
}
