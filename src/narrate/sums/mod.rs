//! A killer's cages and totals.

mod amounts;
mod combinations;
mod told_sum;

pub use told_sum::{SumSource, ToldSum, additions};

use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::phrase::{Phrase, from_fn};
use super::template::{borrowing, put};
use super::words::{a, agree, all, any, can_only_be, number, them_all};
use super::{Mark, Role};
use crate::board::{CellSet, Digit, DigitSet};
use crate::step::{KillerSubset, Premise, Technique};
use combinations::listed;

pub fn tell(narrator: &mut Narrator, told: &ToldSum) {
    ask_about(narrator, told);
    if narrator.step.placement().is_some() && told.sum.len() == 1 {
        return last_cell(narrator, told);
    }
    told.introduce(narrator, Role::Pattern);
    if narrator.step.technique == Technique::SplitCage {
        split(narrator, told);
    }
    if narrator.step.placement().is_some() {
        conclude!(narrator: "Their [candidates] allow only one way to do that, so");
    } else if told.sum.is_distinct {
        return by_combinations(narrator, told);
    } else {
        amounts::conclude(narrator, told);
    }
    summarize!(narrator: "{brief}, so", brief = told.in_brief());
}

fn ask_about(narrator: &mut Narrator, told: &ToldSum) {
    let has_witnesses = narrator.step.premises.len() > 1;
    match (told.source, told.sum.len()) {
        _ if has_witnesses => {
            ask!(narrator: "List the ways to make the marked sum. Which of them do the other marked cells not allow?")
        }
        (SumSource::Cage(_), 1) => {
            ask!(narrator: "One cell of the marked [cage] is empty. How much of its sum is missing?")
        }
        (SumSource::Cage(_), _) => {
            ask!(narrator: "List the ways to make the sum of the marked [cage]. Which digits can its cells then take?")
        }
        (SumSource::Total(total), _) => {
            let (houses, (whole, _)) = (total.houses, told.known_in(total));
            ask!(narrator: "{houses} must add up to {whole}. Add up the [cages] there. What does that leave for the marked {cells}?", houses, whole, cells = agree(told.sum.len(), "cell", "cells"))
        }
    }
}

fn last_cell(narrator: &mut Narrator, told: &ToldSum) {
    match told.source {
        SumSource::Cage(cage) if cage.cells.len() == 1 => {
            narrator
                .out
                .keep()
                .mark([Mark::Cage(cage.cells, Role::Pattern)]);
            conclude!(narrator: "This [cage] has only one cell, which must make the whole sum, so");
            summarize!(narrator: "{cage} has only one cell, so", cage);
        }
        SumSource::Cage(cage) => {
            let line = told.lead_up(narrator);
            conclude!(narrator: "{line}, so", line);
            summarize!(narrator: "{cage} already has {made}, so", cage, made = cage.sum.map_or(0, i32::from) - told.amount());
        }
        SumSource::Total(total) => {
            let (line, (whole, known)) = (told.lead_up(narrator), told.known_in(total));
            conclude!(narrator: "{line}, so", line);
            let (houses, count) = (total.houses, total.cages.len());
            let has_digits = told.premise.summed_cells(narrator.rules()) != told.cells();
            let sums: i32 = total
                .cages()
                .filter_map(|it| narrator.rules().cage_at(it)?.sum)
                .map(i32::from)
                .sum();
            let cages = from_fn(|out| match (count, has_digits) {
                (1, false) => put!(out: "this [cage] makes {known}", known),
                (_, false) => {
                    put!(out: "these {count} [cages] make {known}", count = number(count), known)
                }
                (1, true) => {
                    put!(out: "this [cage] makes {sums}, or {known} with the filled cells allowed for", sums, known)
                }
                (_, true) => {
                    put!(out: "these {count} [cages] make {sums}, or {known} with the filled cells allowed for", count = number(count), sums, known)
                }
            });
            summarize!(narrator: "{houses} {add} up to {whole} and {cages}, so", houses, add = agree(houses.len(), "adds", "add"), whole, cages);
        }
    }
}

/// Says what the two parts of the cage make.
fn split(narrator: &mut Narrator, told: &ToldSum) {
    let (grid, cells) = (narrator.grid, told.cells());
    if let Some(cage) = cells.first().and_then(|it| grid.rules().cage_at(it)) {
        let (amount, whole) = (told.amount(), cage.sum.map_or(0, i32::from));
        say!(narrator: "That splits {cage} into two smaller [cages]: {amount} for {cells}, and {rest} for its other {others}.", cage, amount, cells, rest = whole - amount, others = agree(cage.cells.len() - cells.len(), "cell", "cells"))
            .cells(cage.cells - cells, Role::Fin);
    }
}

fn by_combinations(narrator: &mut Narrator, told: &ToldSum) {
    let (step, lost) = (narrator.step, narrator.step.changed_digits());
    if let (SumSource::Total(_), Some(unit)) =
        (told.source, told.cells().common_unit(narrator.rules()))
    {
        say!(narrator: "They share {unit}, so they are all different.", unit)
            .mark([Mark::of_unit(unit, Role::Fin)]);
    }
    let is_enough =
        |sets: &[DigitSet]| step.premises.len() == 1 && sets.iter().all(|it| !it.intersects(lost));
    let mut sets = combinations::list(narrator, told, is_enough);
    for witness in &step.premises[1..] {
        combinations::rule_out(narrator, told, witness, &mut sets);
    }
    let are_all = sets == told.all_combinations();
    combinations::conclude(narrator, told, &sets, are_all);
    let (grid, rules) = (narrator.grid, narrator.rules());
    let witnesses = all(step.premises[1..].iter().map(|premise| {
        from_fn(move |out| match (premise, ToldSum::new(premise, grid)) {
            (&Premise::House(house, digit), _) => put!(out: "the {digit} of {house}", digit, house),
            (&Premise::Cell(cell), _) => cell.write(out),
            (_, other) => other.as_ref().map(ToldSum::name).write(out),
        })
    }));
    let (brief, sets) = (told.in_brief(), listed(&sets));
    let marker = match step.premises.len() {
        1 if are_all => summarize!(narrator: "{brief}, which takes {sets}, so", brief, sets),
        1 => {
            summarize!(narrator: "{brief}, and their [candidates] allow only {sets}, so", brief, sets)
        }
        _ => {
            summarize!(narrator: "{brief}, and to leave room for {witnesses} that must be {sets}, so", brief, witnesses, sets)
        }
    };
    step.premises[1..]
        .iter()
        .fold(marker, |marker, it| marker.premise(it, Role::Fin, rules));
}

pub fn required(narrator: &mut Narrator, told: &ToldSum, digit: Digit) {
    let (places, one) = (told.cells() & narrator.grid.places(digit), a(digit));
    ask!(narrator: "Can the marked sum be made without {one}? If not, where does that {digit} go?", one, digit);
    told.introduce(narrator, Role::Pattern);
    if told.sum.is_distinct {
        let sets = combinations::list(narrator, told, |sets| {
            sets.iter().all(|it| it.contains(digit))
        });
        match sets.len() {
            1 => say!(narrator: "So they need the {digit} of {sets}.", digit, sets = listed(&sets)),
            _ => {
                say!(narrator: "So they are {sets}, and each of those has {one}.", sets = listed(&sets), one)
            }
        };
    } else {
        say!(narrator: "Their [candidates] cannot make {amount} without {one}.", amount = told.amount(), one);
    }
    narrator.out.keep().places(digit, places, Role::Assumed);
    let lead = borrowing!(
        "Among them, it fits only in {places}.",
        places = any(places)
    );
    narrator.conclude_seeing(lead, them_all(places.len()));
    summarize!(narrator: "{brief}, which takes {one} in {places}, so", brief = told.in_brief(), one, places = any(places));
}

pub fn killer_subset(narrator: &mut Narrator, KillerSubset { house, digits }: KillerSubset) {
    let (grid, premises, count) = (narrator.grid, &narrator.step.premises, number(digits.len()));
    let one = any(digits.iter().map(a));
    ask!(narrator: "Each marked part of {house} must take {one}. Where else can those digits not go?", house, one);
    for premise in premises {
        match (premise, ToldSum::new(premise, grid)) {
            (_, Some(told)) => {
                told.introduce(narrator, Role::Pattern);
                say!(narrator: "Their [candidates] allow only {sets}, so they take {one}.", sets = listed(&told.fitting_combinations()), one)
                    .contents(grid, told.cells(), Role::Pattern);
            }
            (&Premise::Cell(cell), _) => {
                narrator
                    .out
                    .keep()
                    .whole_cells(grid, CellSet::of(cell), Role::Pattern);
                say!(narrator: "{options}.", options = can_only_be(cell, grid.candidates(cell)));
            }
            _ => {}
        }
    }
    narrator.out.keep().house(house, Role::Context);
    conclude!(narrator: "These {count} parts of {house} each take one of {digits}. That uses up those digits, so", count, house, digits);
    summarize!(narrator: "In {house}, {count} [cages] or cells must each take {one}, so", house, count, one);
}
