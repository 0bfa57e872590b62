//! One move of a net that a clue makes.

use std::slice::from_ref;

use super::reasons::Reasons;
use crate::board::{Candidate, CandidateSet, Cell, DigitSet};
use crate::narrate::clues::{Argument, Told};
use crate::narrate::marker::Marker;
use crate::narrate::narrator::Narrator;
use crate::narrate::{Role, removals};
use crate::step::Premise;
use crate::words::{Message, msg};

/// Tells why the clue rules out the `refuted` candidates once it has lost those that `reasons` accounts
/// for, or with none, why it cannot be met. The marker is that of the last frame.
pub fn tell<'a>(
    narrator: &'a mut Narrator,
    premise: &Premise,
    reasons: &Reasons,
    refuted: &[Candidate],
) -> Option<Marker<'a>> {
    let (grid, rules) = (narrator.grid, narrator.rules());
    let (mut argument, relation) = (
        Argument::new(premise.part()?, grid)?,
        premise.relation(rules)?,
    );
    argument.choices = argument.choices.without(&reasons.lost());
    let (start, refuted) = (
        argument.choices,
        CandidateSet::from_iter(refuted.iter().copied()),
    );
    let left = relation.narrowed(start).unwrap_or(start);
    let own = refuted & (start.candidates(relation.cells) - left.candidates(relation.cells));
    let outside = if relation.narrowed(start).is_some() {
        refuted - own
    } else {
        refuted - start.candidates(relation.cells)
    };
    let (mut wanted, mut needed) = (refuted - outside, DigitSet::EMPTY);
    // A candidate outside sees a cell that is left with its digit, or each place of a digit that is needed.
    for Candidate { cell, digit } in outside.iter() {
        let takes_it = |&it: &Cell| left[it] == DigitSet::of(digit);
        match (cell.peers(rules) & relation.cells).iter().find(takes_it) {
            Some(taker) => wanted |= start[taker].without(digit).at(taker).collect(),
            None => needed.insert(digit),
        }
    }
    let mut frames = Vec::new();
    for digit in needed {
        frames.extend(
            argument
                .for_needing(digit)
                .into_iter()
                .map(|it| (it, CandidateSet::EMPTY)),
        );
        let cells = start.places(DigitSet::of(digit), relation.cells);
        frames.push((
            msg!(clue_digits_go, digits = digit, cells),
            CandidateSet::EMPTY,
        ));
    }
    let told = if refuted.is_empty() {
        argument.to_a_dead_end()
    } else {
        argument.against(wanted)
    };
    for Told {
        preface,
        words,
        removed,
        ..
    } in told
    {
        frames.extend(preface.into_iter().map(|it| (it, CandidateSet::EMPTY)));
        frames.push((words, removed));
    }
    let ending = match refuted.is_empty() {
        true => msg!(that_is_a_dead_end),
        false => rules_out(outside),
    };
    let (last, gone) = frames.pop().unwrap_or_default();
    if !reasons.is_empty() {
        reasons.tell(narrator, from_ref(premise), Message::default());
    }
    let opening = Some((argument.opening(), CandidateSet::EMPTY)).filter(|it| !it.0.is_empty());
    for (words, gone) in opening.into_iter().chain(frames) {
        let marker = narrator
            .out
            .say(words)
            .premise(premise, Role::Pattern, rules);
        marker.candidates(gone & *grid.all_candidates(), Role::Excluded);
    }
    let marker = narrator
        .out
        .say((last, ending))
        .premise(premise, Role::Pattern, rules);
    Some(marker.candidates((gone | outside) & *grid.all_candidates(), Role::Excluded))
}

pub fn rules_out(removed: CandidateSet) -> Message {
    let parts = removals::in_parts(removed).into_iter();
    parts
        .map(|candidates| msg!(net_rules_out, candidates))
        .collect()
}
