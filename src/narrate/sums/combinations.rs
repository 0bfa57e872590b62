//! A sum of different digits, told by its combinations.

use super::told_sum::{SumSource, ToldSum, additions};
use crate::board::{CandidateSet, Cell, DigitSet};
use crate::narrate::Role;
use crate::narrate::facts::{can_only_be, fits_only};
use crate::narrate::narrator::{Narrator, say, sentences};
use crate::step::Premise;
use crate::words::{Message, msg};

/// More combinations than this are only counted.
pub const MOST_LISTED: usize = 7;

/// "1+5 or 2+4", or "one of nine combinations".
pub fn listed(sets: &[DigitSet]) -> Message {
    match sets.len() {
        ..=MOST_LISTED => additions(sets),
        count => msg!(name_many_combinations, count),
    }
}

/// Tells which combinations there are, and gives them. Those that do not fit the candidates are
/// dropped unless arithmetic alone is enough.
pub fn list(
    narrator: &mut Narrator,
    told: &ToldSum,
    is_enough: impl Fn(&[DigitSet]) -> bool,
) -> Vec<DigitSet> {
    let grid = narrator.grid;
    let (all, fitting) = (told.all_combinations(), told.fitting_combinations());
    let (count, sum) = (told.sum.len(), told.amount());
    let is_arithmetic = is_enough(&all) || all == fitting;
    if all.len() > MOST_LISTED && !is_arithmetic {
        say!(narrator: sum_fitting_combinations, count, sum, ways_name = listed(&fitting))
            .contents(grid, told.cells(), Role::Pattern);
        return fitting;
    }
    let has_digits = matches!(told.source, SumSource::Cage(cage) if cage.cells != told.cells());
    say!(narrator: sum_combinations, count, has_digits, sum, ways_name = listed(&all));
    if is_arithmetic {
        return all;
    }
    let absent = all.iter().copied().collect::<DigitSet>() - grid.candidates_in(told.cells());
    let dropped = all.iter().filter(|it| !fitting.contains(it));
    let (lacking, tangled): (Vec<DigitSet>, Vec<_>) = dropped.partition(|it| it.intersects(absent));
    narrator
        .out
        .keep()
        .contents(grid, told.cells(), Role::Pattern);
    if !lacking.is_empty() {
        say!(narrator: sum_lacking, digits = absent, ways_name = additions(&lacking));
    }
    if !tangled.is_empty() {
        say!(narrator: sum_tangled, ways_name = additions(&tangled));
    }
    fitting
}

/// Tells which of the combinations another premise rules out, and drops them.
pub fn rule_out(
    narrator: &mut Narrator,
    told: &ToldSum,
    witness: &Premise,
    sets: &mut Vec<DigitSet>,
) {
    let (grid, kept) = (narrator.grid, narrator.out.kept());
    let mut drop_where = |is_dropped: &dyn Fn(DigitSet) -> bool| {
        Vec::from_iter(sets.extract_if(.., |it| is_dropped(*it)))
    };
    match (witness, ToldSum::new(witness, grid)) {
        (&Premise::House(house, digit), _) => {
            let dropped = drop_where(&|set| !set.contains(digit));
            narrator.out.keep().house(house, Role::Context).places(
                digit,
                grid.places_in(house, digit),
                Role::Fin,
            );
            narrator.out.say(fits_only(grid, house, digit));
            say!(narrator: sum_must_use, digit, ways_name = listed(&dropped));
        }
        (&Premise::Cell(cell), _) => {
            let dropped = drop_where(&|set| grid.candidates(cell).is_subset(set));
            narrator
                .out
                .keep()
                .whole_cells(grid, [cell].into_iter().collect(), Role::Fin);
            say!(narrator: {can_only_be(grid, cell)}; sum_cell_sees);
            say!(narrator: sum_would_empty, ways_name = listed(&dropped), cell);
        }
        (_, Some(other)) => {
            let others = other.fitting_combinations();
            let dropped = drop_where(&|set| others.iter().all(|it| it.intersects(set)));
            other.introduce(narrator, Role::Fin);
            say!(narrator: sum_other_sum, ways_name = listed(&others), cells = told.cells());
            say!(narrator: sum_would_rob, cells = told.cells(), ways_name = listed(&dropped),
                count = others.len());
        }
        _ => {}
    }
    narrator.out.restore(kept);
}

/// Concludes from the combinations that are left.
pub fn conclude(narrator: &mut Narrator, told: &ToldSum, sets: &[DigitSet], are_all: bool) {
    let (grid, removed) = (narrator.grid, narrator.removed());
    let used: DigitSet = sets.iter().copied().collect();
    let unused = removed & CandidateSet::product(!used, told.cells());
    let left = (!are_all).then(|| msg!(sum_leaves, ways_name = listed(sets)));
    let is_whole = unused == CandidateSet::product(!used, told.cells()) & *grid.all_candidates();
    if unused.is_empty() && !are_all {
        narrator.out.say(left);
    } else if unused.len() > 2
        && is_whole
        && used.len() <= (grid.candidates_in(told.cells()) - used).len() + 2
    {
        let keeping = sentences!({left}; sum_keeping, cells = told.cells(), digits = used);
        narrator.conclude_keeping(unused, keeping);
    } else if !unused.is_empty() {
        narrator.conclude_some(unused, left);
    }
    for cell in (removed - unused).cells() {
        let digits = (removed - unused).digits_at(cell);
        conclude_in_cell(narrator, told, sets, cell, digits);
    }
}

/// These digits are in some combination, but not with this cell taking them.
fn conclude_in_cell(
    narrator: &mut Narrator,
    told: &ToldSum,
    sets: &[DigitSet],
    cell: Cell,
    digits: DigitSet,
) {
    let (grid, cells) = (narrator.grid, told.cells().without(cell));
    let rests = digits.iter().flat_map(|digit| {
        sets.iter()
            .filter(move |it| it.contains(digit))
            .map(move |it| it.without(digit))
    });
    let rests = Vec::from_iter(rests);
    let ways_name = match rests.len() {
        ..=4 => additions(&rests),
        _ => msg!(name_rest_of_combination),
    };
    let reason = sentences!(sum_would_need, cell, digits, cells, ways_name;
        sum_not_allowed, count = cells.len());
    let marker = narrator.conclude_some(digits.at(cell).collect(), reason);
    marker.contents(grid, cells, Role::Pattern);
}
