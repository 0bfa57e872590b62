//! One sum, and all that it gives: in its own cells first, and then around it.

use super::reasons::{Narrowing, Reason};
use super::results::{self, Change, Clearing};
use super::told_sum::{SumSource, ToldSum};
use super::ways::{self, MOST_LISTED, Ways};
use super::{total, witnesses};
use crate::board::{Candidate, CandidateSet, DigitSet};
use crate::narrate::Role;
use crate::narrate::narrator::{Narrator, ask, conclude, say, summarize};
use crate::step::Technique;
use crate::words::{Message, msg};

/// What a step removes, and what it leaves in the sum.
struct Outcome {
    within: CandidateSet,
    left: CandidateSet,
    clearings: Vec<Clearing>,
    /// The digits that the sum is shown to need.
    required: DigitSet,
}

pub fn tell(narrator: &mut Narrator, told: &ToldSum) {
    let (grid, step, removed) = (narrator.grid, narrator.step, narrator.removed());
    let options = told.sum.candidates(told.options);
    let (within, outside) = (removed & options, removed - options);
    let needed = outside.iter().chain(step.placement());
    let outcome = Outcome {
        within,
        left: options - within,
        clearings: Clearing::all(options - within, outside, grid),
        required: needed.map(|it| it.digit).collect(),
    };
    ask_about(narrator, told, outcome.required);
    if step.placement().is_some() && told.sum.len() == 1 {
        return last_cell(narrator, told);
    }
    let mut opening = told.open(narrator, Role::Pattern);
    if step.technique == Technique::SplitCage && told.standing(narrator).is_none() {
        split(narrator, told);
    }
    let ways = needs_a_list(narrator, told, &outcome)
        .then(|| list(narrator, told, std::mem::take(&mut opening), &outcome));
    let marker = narrator.out.keep();
    marker.contents(grid, told.cells(), Role::Pattern);

    let sets = ways.as_ref().map(|it| &it.sets[..]);
    let mut narrowing = Narrowing {
        sum: &told.sum,
        grid,
        options,
        to_go: within,
        ways: sets,
    };
    let unused = sets.and_then(|sets| keep_the_used(narrator, &mut narrowing, sets));
    let reasons = Vec::from_iter(narrowing);
    for Reason {
        words,
        removed,
        witnesses,
    } in &reasons
    {
        let marker = narrator.conclude_keeping(*removed, (std::mem::take(&mut opening), words));
        marker.cells(*witnesses, Role::Fin);
        narrator.out.keep().candidates(*removed, Role::Removed);
    }
    let need = |digits: DigitSet| match sets {
        Some(sets) => (sets.len() > 1).then(|| msg!(sum_each_has, digits)),
        None => Some(msg!(sum_needs_digits, sum = told.amount(), digits)),
    };
    if let Some(Candidate { cell, digit }) = step.placement() {
        conclude!(narrator: {std::mem::take(&mut opening)}; {need(DigitSet::of(digit))}; sum_only_place, cell, digit);
    }
    let all_digits = DigitSet::from_iter(outside.iter().map(|it| it.digit));
    let (mut needed, mut last_fit) = (need(all_digits), None);
    for clearing in &outcome.clearings {
        let (digits, places, removed) = (clearing.digits, clearing.places, clearing.removed);
        let is_news = last_fit.replace((digits, places)) != Some((digits, places));
        let fits = (places != told.cells() && is_news)
            .then(|| msg!(sum_digits_fit, digits, cells = places));
        let words = (
            std::mem::take(&mut opening),
            (needed.take(), (fits, clearing.sentence())),
        );
        let marker = narrator.conclude_keeping(removed, words);
        marker.houses(clearing.houses(), Role::Context);
        narrator.out.keep().candidates(removed, Role::Removed);
    }
    let reason = match (&ways, &reasons[..]) {
        (Some(ways), _)
            if unused.is_some() || !outcome.required.is_empty() || step.premises.len() > 1 =>
        {
            Some(ways.in_brief.clone())
        }
        (None, []) => need(outcome.required),
        _ => None,
    };
    summarize_it(narrator, told, &outcome, reason, &reasons);
}

/// The sum, one reason, and then all the results that the reason does not give itself.
fn summarize_it(
    narrator: &mut Narrator,
    told: &ToldSum,
    outcome: &Outcome,
    reason: Option<Message>,
    reasons: &[Reason],
) {
    let (grid, step) = (narrator.grid, narrator.step);
    let (reason, said) = match (reason, reasons) {
        (None, [first, ..]) => (Some(first.words.clone()), first.removed),
        (reason, _) => (reason, CandidateSet::EMPTY),
    };
    let unsaid =
        outcome.within & CandidateSet::product(DigitSet::ALL, (outcome.within - said).cells());
    let is_long = reason.as_ref().is_some_and(|it| it.sentence_count() > 1);
    let (reason, unsaid) = match is_long && !unsaid.is_empty() {
        true => (Some(msg!(sum_tried)), outcome.within),
        false => (reason, unsaid),
    };
    let names = results::names(unsaid, &outcome.clearings, grid);
    let result = match step.placement() {
        Some(Candidate { cell, digit }) => Some(msg!(sum_must_take, cell, digit)),
        None => (!names.is_empty())
            .then(|| msg!(sum_results, is_second = unsaid != outcome.within, names)),
    };
    let marker = narrator.summarize_with_result((told.in_brief(narrator), (reason, result)));
    let houses = outcome.clearings.iter().flat_map(Clearing::houses);
    let witnesses = step.premises[1..].iter();
    witnesses.fold(marker.houses(houses, Role::Context), |marker, it| {
        marker.premise(it, Role::Fin, grid.rules())
    });
}

fn ask_about(narrator: &mut Narrator, told: &ToldSum, required: DigitSet) {
    let is_new = told.standing(narrator).is_none();
    match (told.source, told.sum.len()) {
        _ if narrator.step.premises.len() > 1 => ask!(narrator: sum_witness_question),
        (SumSource::Total(total), count) if is_new => {
            let (houses, (sum, _)) = (total.houses, total::amounts(total, told.grid));
            ask!(narrator: sum_total_question, houses, sum, count, has_clues = total.clues != 0)
        }
        (_, 1) => ask!(narrator: sum_last_cell_question),
        _ if !required.is_empty() => ask!(narrator: sum_required_question),
        _ => ask!(narrator: sum_cage_question),
    }
}

fn last_cell(narrator: &mut Narrator, told: &ToldSum) {
    match told.source {
        SumSource::Cage(cage) if cage.cells.len() == 1 => {
            told.open(narrator, Role::Pattern);
            conclude!(narrator: sum_lone_cell);
            summarize!(narrator: sum_lone_cell_summary, cage);
            return;
        }
        SumSource::Total(total) if told.standing(narrator).is_none() => {
            let last = total::work_out(narrator, total, told.sum.equation, told.grid);
            narrator.conclude_with_result(last);
        }
        _ => {
            let opening = told.open(narrator, Role::Pattern);
            narrator.conclude_with_result(opening);
        }
    }
    narrator.summarize_with_result(told.in_brief(narrator));
}

/// Says what the two parts of the cage make.
fn split(narrator: &mut Narrator, told: &ToldSum) {
    let (cells, sum) = (told.cells(), told.amount());
    if let Some(cage) = cells.first().and_then(|it| told.grid.rules().cage_at(it)) {
        let (rest, rest_sum) = (cage.cells - cells, cage.sum.map_or(0, i32::from) - sum);
        say!(narrator: sum_split, cage, sum, cells, rest_sum, rest_count = rest.len())
            .cells(rest, Role::Fin);
    }
}

/// Whether the step is best told by the sum's combinations, rather than cell by cell.
fn needs_a_list(narrator: &Narrator, told: &ToldSum, outcome: &Outcome) -> bool {
    if !told.sum.is_distinct || told.sum.len() == 1 {
        return false;
    }
    if narrator.step.premises.len() > 1 || !outcome.required.is_empty() {
        return true;
    }
    // Arithmetic on single cells would not show what crossing off has ruled out.
    if !told.sum.crossed_off.is_empty() {
        return true;
    }
    let all = told.all_combinations();
    let usable: DigitSet = all.iter().copied().collect();
    let is_arithmetic = outcome.within.iter().all(|it| !usable.contains(it.digit));
    let (options, to_go) = (outcome.left | outcome.within, outcome.within);
    let by_cells = || {
        Narrowing {
            sum: &told.sum,
            grid: told.grid,
            options,
            to_go,
            ways: None,
        }
        .take(3)
        .count()
    };
    let is_short = || all.len().min(told.fitting_combinations().len() + 2) <= MOST_LISTED;
    is_arithmetic && all.len() <= MOST_LISTED
        || by_cells() > 1 + usize::from(told.sum.len() == 2) && is_short()
}

/// Lists the combinations, and drops all that would spoil the outcome.
fn list(narrator: &mut Narrator, told: &ToldSum, opening: Message, outcome: &Outcome) -> Ways {
    let witnesses = &narrator.step.premises[1..];
    let kept = DigitSet::from_iter(outcome.left.iter().map(|it| it.digit));
    let lost = DigitSet::from_iter(outcome.within.iter().map(|it| it.digit));
    let spoils = |set: DigitSet| !outcome.required.is_subset(set) || set.intersects(lost);
    let is_in_the_way = |set: DigitSet| {
        let is_absent = !set.is_subset(kept | lost);
        spoils(set)
            && (is_absent
                || !witnesses
                    .iter()
                    .any(|it| witnesses::rules_out(it, told, set)))
    };
    let mut ways = ways::list(narrator, told, opening, is_in_the_way);
    witnesses::tell(narrator, told, witnesses, &mut ways);
    ways
}

/// Concludes that the cells keep only the digits that the ways use, if that removes any.
fn keep_the_used(
    narrator: &mut Narrator,
    narrowing: &mut Narrowing,
    sets: &[DigitSet],
) -> Option<()> {
    let (used, cells) = (
        DigitSet::from_iter(sets.iter().copied()),
        narrowing.sum.cells(),
    );
    let unused = narrowing.options & CandidateSet::product(!used, cells);
    let removed = Some(unused & narrowing.to_go).filter(|it| !it.is_empty())?;
    let gone = DigitSet::from_iter(removed.iter().map(|it| it.digit));
    let Change {
        is_left, digits, ..
    } = Change::new(narrator.grid.candidates_in(removed.cells()), gone);
    match removed == unused {
        true => narrator.conclude_keeping(
            removed,
            msg!(sum_keeping, cells = removed.cells(), is_left, digits),
        ),
        false => narrator.conclude_some(removed, Message::default()),
    };
    narrator.out.keep().candidates(removed, Role::Removed);
    (narrowing.options, narrowing.to_go) = (narrowing.options - removed, narrowing.to_go - removed);
    Some(())
}
