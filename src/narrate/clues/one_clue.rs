//! One clue, and all that it gives: in its own cells, or around it.

use super::argument::{Argument, Told};
use crate::board::CandidateSet;
use crate::narrate::Role;
use crate::narrate::narrator::{Narrator, ask};
use crate::narrate::sums::{Clearing, result_names};
use crate::words::{Message, Value, msg};

/// A summary says what each cell keeps only if there are this few.
const MOST_SUMMED_UP: usize = 5;
/// And it gives the reason only if that leaves it this short.
const MOST_SENTENCES: usize = 3;

pub fn tell(narrator: &mut Narrator, mut argument: Argument) {
    let (grid, removed, cells) = (narrator.grid, narrator.removed(), argument.part.cells);
    let marker = narrator
        .out
        .keep()
        .part(argument.part, Role::Pattern, grid.rules());
    // A mark on a placed digit would hide the bulb or the circle beneath it.
    marker.contents(grid, cells, Role::Pattern);
    let opening = argument.opening();
    if !opening.is_empty() {
        narrator.out.say(&opening);
    }
    if !removed.cells().intersects(cells) {
        return needed_digits(narrator, &argument, opening);
    }
    ask!(narrator: {argument.clue.kind.statement()}; clue_question);
    let reasons = argument.against(removed);
    for Told {
        preface,
        words,
        removed: gone,
        witnesses,
        ..
    } in &reasons
    {
        for words in preface {
            narrator.out.say(words).cells(*witnesses, Role::Fin);
        }
        narrator
            .conclude_keeping(*gone & removed, words)
            .cells(*witnesses, Role::Fin);
        narrator
            .out
            .keep()
            .candidates(*gone & removed, Role::Removed);
    }
    let whole = |only: &Told| opening.clone().then(only.preface.last()).then(&only.words);
    match &reasons[..] {
        [only] if whole(only).sentence_count() <= MOST_SENTENCES => {
            narrator.summarize_with_result(whole(only))
        }
        _ if removed.cells().len() <= MOST_SUMMED_UP => {
            let names = result_names(removed, &[], grid);
            narrator.summarize_with_result((opening, msg!(sum_results, is_second = false, names)))
        }
        _ => {
            let first = reasons
                .first()
                .and_then(|it| Value::sentences(it.words.values()).next());
            let is_settled = (cells & grid.open_cells())
                .iter()
                .all(|it| argument.choices[it].len() == 1);
            let result = if is_settled {
                msg!(clue_settles_all)
            } else {
                msg!(clue_in_all, count = removed.len())
            };
            narrator.summarize_with_result((opening, (first, result)))
        }
    };
}

fn needed_digits(narrator: &mut Narrator, argument: &Argument, opening: Message) {
    let (grid, removed) = (narrator.grid, narrator.removed());
    let (places, digits) = (
        argument.choices.candidates(argument.part.cells),
        narrator.step.changed_digits(),
    );
    ask!(narrator: {argument.clue.kind.statement()}; clue_digit_question);
    for words in argument.for_needing(digits) {
        narrator.out.say(words);
    }
    let clearings = Clearing::all(places, removed, grid);
    for clearing in &clearings {
        let fits = msg!(
            clue_digits_go,
            digits = clearing.digits,
            cells = clearing.places
        );
        let marker = narrator.conclude_keeping(clearing.removed, (fits, clearing.sentence()));
        marker.houses(clearing.houses(), Role::Context);
    }
    let names = result_names(CandidateSet::EMPTY, &clearings, grid);
    let result = (
        msg!(clue_must_hold, digits),
        msg!(sum_results, is_second = false, names),
    );
    let marker = narrator.summarize_with_result((opening, result));
    marker.houses(clearings.iter().flat_map(Clearing::houses), Role::Context);
}
