//! A sum of different digits, told by its combinations.

use super::told_sum::{SumSource, ToldSum, additions};
use crate::board::{CandidateSet, Cell, DigitSet};
use crate::narrate::Role;
use crate::narrate::narrator::{Narrator, say};
use crate::narrate::phrase::{Phrase, from_fn};
use crate::narrate::template::{borrowing, put};
use crate::narrate::words::{a, agree, any, can_only_be, fits_only, number};
use crate::step::Premise;

/// More combinations than this are only counted.
pub const MOST_LISTED: usize = 7;

/// "1+5 or 2+4", or "one of nine combinations".
pub fn listed(sets: &[DigitSet]) -> impl Phrase {
    from_fn(move |out| match sets.len() {
        ..=MOST_LISTED => additions(sets).write(out),
        count => put!(out: "one of {count} [combinations]", count = number(count)),
    })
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
    let (count, amount) = (number(told.sum.len()), told.amount());
    let is_arithmetic = is_enough(&all) || all == fitting;
    if all.len() > MOST_LISTED && !is_arithmetic {
        say!(narrator: "With these [candidates], {count} different digits can make {amount} only as {sets}.", count, amount, sets = listed(&fitting))
            .contents(grid, told.cells(), Role::Pattern);
        return fitting;
    }
    let has_digits = matches!(told.source, SumSource::Cage(cage) if cage.cells != told.cells());
    let unused = if has_digits {
        " that it does not have yet"
    } else {
        ""
    };
    say!(narrator: "{count} different digits{unused} can make {amount} only as {sets}.", count, unused, amount, sets = listed(&all));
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
        say!(narrator: "None of these cells can be {absent}, so they are not {sets}.", absent = any(absent), sets = additions(&lacking));
    }
    if !tangled.is_empty() {
        say!(narrator: "Their [candidates] cannot be shared out, one to each cell, as {sets}.", sets = additions(&tangled));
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
            say!(narrator: "{fits}.", fits = fits_only(grid, house, digit));
            say!(narrator: "Those cells are part of the sum, so it must use {one}. It is not {sets}.", one = a(digit), sets = listed(&dropped));
        }
        (&Premise::Cell(cell), _) => {
            let dropped = drop_where(&|set| grid.candidates(cell).is_subset(set));
            narrator
                .out
                .keep()
                .whole_cells(grid, [cell].into_iter().collect(), Role::Fin);
            say!(narrator: "{options}, and it [sees] each of these cells.", options = can_only_be(cell, grid.candidates(cell)));
            say!(narrator: "So they are not {sets}, which would leave {cell} with no digit.", sets = listed(&dropped), cell);
        }
        (_, Some(other)) => {
            let others = other.fitting_combinations();
            let dropped = drop_where(&|set| others.iter().all(|it| it.intersects(set)));
            other.introduce(narrator, Role::Fin);
            say!(narrator: "Its [candidates] allow only {others}, and its cells all [see] {cells}.", others = listed(&others), cells = told.cells());
            say!(narrator: "So {cells} are not {sets}, which would take a digit from {each}.", cells = told.cells(), sets = listed(&dropped), each = agree(others.len(), "it", "each of those"));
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
    let lead = from_fn(|out| match are_all {
        true => put!(out: "So"),
        false => put!(out: "That leaves {sets}, so", sets = listed(sets)),
    });
    let is_whole = unused == CandidateSet::product(!used, told.cells()) & *grid.all_candidates();
    if unused.is_empty() && !are_all {
        say!(narrator: "That leaves {sets}.", sets = listed(sets));
    } else if unused.len() > 2
        && is_whole
        && used.len() <= (grid.candidates_in(told.cells()) - used).len() + 2
    {
        let keeping = borrowing!(
            "{lead} {cells} must each be {used}.",
            lead,
            cells = told.cells(),
            used = any(used)
        );
        narrator.conclude_keeping(unused, keeping);
    } else if !unused.is_empty() {
        narrator.conclude_some(unused, lead);
    }
    for cell in (removed - unused).cells() {
        conclude_in_cell(
            narrator,
            told,
            sets,
            cell,
            (removed - unused).digits_at(cell),
        );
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
    let (grid, others) = (narrator.grid, told.cells().without(cell));
    let rests = digits.iter().flat_map(|digit| {
        sets.iter()
            .filter(move |it| it.contains(digit))
            .map(move |it| it.without(digit))
    });
    let rests = Vec::from_iter(rests);
    let need = from_fn(|out| match rests.len() {
        ..=4 => additions(&rests).write(out),
        _ => put!(out: "the rest of a [combination]"),
    });
    let lead = borrowing!(
        "If {cell} were {digits}, {others} would have to be {need}. {their} [candidates] do not allow that, so",
        cell,
        digits = any(digits),
        others,
        need,
        their = agree(others.len(), "Its", "Their")
    );
    narrator
        .conclude_some(digits.at(cell).collect(), lead)
        .contents(grid, others, Role::Pattern);
}
