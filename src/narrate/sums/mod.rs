//! A killer's cages and totals.

mod amounts;
mod combinations;
mod told_sum;

pub use told_sum::{SumSource, ToldSum, additions};

use super::facts::can_only_be;
use super::narrator::{Narrator, ask, conclude, say, sentences, summarize};
use super::{Mark, Role};
use crate::board::{Candidate, CellSet, Digit, DigitSet};
use crate::step::{KillerSubset, Premise, Technique};
use crate::words::{Message, msg};
use combinations::listed;

pub fn tell(narrator: &mut Narrator, told: &ToldSum) {
    ask_about(narrator, told);
    if let (Some(placed), 1) = (narrator.step.placement(), told.sum.len()) {
        return last_cell(narrator, told, placed);
    }
    told.introduce(narrator, Role::Pattern);
    if narrator.step.technique == Technique::SplitCage {
        split(narrator, told);
    }
    if narrator.step.placement().is_some() {
        conclude!(narrator: sum_one_way);
    } else if told.sum.is_distinct {
        return by_combinations(narrator, told);
    } else {
        amounts::conclude(narrator, told);
    }
    narrator.summarize(told.in_brief());
}

fn ask_about(narrator: &mut Narrator, told: &ToldSum) {
    match (told.source, told.sum.len()) {
        _ if narrator.step.premises.len() > 1 => ask!(narrator: sum_witness_question),
        (SumSource::Cage(_), 1) => ask!(narrator: sum_last_cell_question),
        (SumSource::Cage(_), _) => ask!(narrator: sum_cage_question),
        (SumSource::Total(total), count) => {
            let (houses, (sum, _)) = (total.houses, told.known_in(total));
            ask!(narrator: sum_total_question, houses, sum, count)
        }
    }
}

fn last_cell(narrator: &mut Narrator, told: &ToldSum, Candidate { cell, digit }: Candidate) {
    let rules = narrator.rules();
    if let SumSource::Cage(cage) = told.source
        && cage.cells.len() == 1
    {
        let marker = narrator.out.keep();
        marker.mark([Mark::Cage(cage.cells, Role::Pattern)]);
        conclude!(narrator: sum_lone_cell);
        summarize!(narrator: sum_lone_cell_summary, cage);
        return;
    }
    let arithmetic_text = told.lead_up(narrator);
    narrator.conclude_with_result(sentences!(sum_last_line, arithmetic_text, cell, digit));
    match told.source {
        SumSource::Cage(cage) => {
            summarize!(narrator: sum_last_cell_summary, cage, sum = narrator.grid.total_in(cage.cells))
        }
        SumSource::Total(total) => {
            let (houses, (sum, known_sum)) = (total.houses, told.known_in(total));
            let has_digits = told.premise.summed_cells(rules) != told.cells();
            let sums = total.cages().filter_map(|it| rules.cage_at(it)?.sum);
            summarize!(narrator: total_last_cell_summary, houses, sum, count = total.cages.len(),
                has_digits, cage_sum = sums.map(i32::from).sum::<i32>(), known_sum)
        }
    };
}

/// Says what the two parts of the cage make.
fn split(narrator: &mut Narrator, told: &ToldSum) {
    let (cells, sum) = (told.cells(), told.amount());
    if let Some(cage) = cells.first().and_then(|it| narrator.rules().cage_at(it)) {
        let (rest, rest_sum) = (cage.cells - cells, cage.sum.map_or(0, i32::from) - sum);
        say!(narrator: sum_split, cage, sum, cells, rest_sum, rest_count = rest.len())
            .cells(rest, Role::Fin);
    }
}

fn by_combinations(narrator: &mut Narrator, told: &ToldSum) {
    let (grid, step, lost) = (narrator.grid, narrator.step, narrator.step.changed_digits());
    let (rules, witnesses) = (grid.rules(), &step.premises[1..]);
    if let (SumSource::Total(_), Some(house)) = (told.source, told.cells().common_unit(rules)) {
        say!(narrator: sum_all_differ, house).mark([Mark::of_unit(house, Role::Fin)]);
    }
    let is_enough =
        |sets: &[DigitSet]| witnesses.is_empty() && sets.iter().all(|it| !it.intersects(lost));
    let mut sets = combinations::list(narrator, told, is_enough);
    for witness in witnesses {
        combinations::rule_out(narrator, told, witness, &mut sets);
    }
    let are_all = sets == told.all_combinations();
    combinations::conclude(narrator, told, &sets, are_all);
    let name = |premise| match (premise, ToldSum::new(premise, grid)) {
        (&Premise::House(house, digit), _) => msg!(name_digit_of_house, digit, house),
        (&Premise::Cell(cell), _) => Message::from(cell),
        (_, other) => other.map(|it| it.name()).unwrap_or_default(),
    };
    let (names, ways_name) = (witnesses.iter().map(name), listed(&sets));
    let ways = match witnesses {
        [] if are_all => msg!(sum_takes, ways_name),
        [] => msg!(sum_candidates_allow, ways_name),
        _ => msg!(sum_leaving_room, names, ways_name),
    };
    let marker = summarize!(narrator: {told.in_brief()}; {ways});
    witnesses
        .iter()
        .fold(marker, |marker, it| marker.premise(it, Role::Fin, rules));
}

pub fn required(narrator: &mut Narrator, told: &ToldSum, digit: Digit) {
    let cells = told.cells() & narrator.grid.places(digit);
    ask!(narrator: sum_required_question, digit);
    told.introduce(narrator, Role::Pattern);
    if told.sum.is_distinct {
        let all_have_it = |sets: &[DigitSet]| sets.iter().all(|it| it.contains(digit));
        let sets = combinations::list(narrator, told, all_have_it);
        say!(narrator: sum_each_has, count = sets.len(), ways_name = listed(&sets), digit);
    } else {
        say!(narrator: sum_needs_digit, sum = told.amount(), digit);
    }
    narrator.out.keep().places(digit, cells, Role::Pattern);
    narrator.conclude_seeing(sentences!(sum_digit_fits, digit, cells), cells);
    summarize!(narrator: {told.in_brief()}; sum_required_summary, digit, cells);
}

pub fn killer_subset(narrator: &mut Narrator, KillerSubset { house, digits }: KillerSubset) {
    let (grid, premises) = (narrator.grid, &narrator.step.premises);
    ask!(narrator: killer_subset_question, house, digits);
    for premise in premises {
        if let Some(told) = ToldSum::new(premise, grid) {
            told.introduce(narrator, Role::Pattern);
            let ways_name = listed(&told.fitting_combinations());
            let marker = say!(narrator: killer_subset_part, ways_name, digits);
            marker.contents(grid, told.cells(), Role::Pattern);
        } else if let &Premise::Cell(cell) = premise {
            let marker = narrator.out.keep();
            marker.whole_cells(grid, CellSet::of(cell), Role::Pattern);
            narrator.out.say(can_only_be(grid, cell));
        }
    }
    narrator.out.keep().house(house, Role::Context);
    conclude!(narrator: killer_subset_used, house, digits);
    summarize!(narrator: killer_subset_summary, house, digits);
}
