//! The rule of 45, worked out one line at a time.

use crate::board::{Cage, CellSet, Digit, Equation, Grid, Total};
use crate::narrate::narrator::{Narrator, say};
use crate::narrate::{Mark, Role};
use crate::words::{Message, msg};

/// The sum of more numbers than this would not fit in a frame.
const MOST_ADDED: usize = 16;

/// "3 + 5 = 8", or only the total of one number or of very many.
pub fn added_up(numbers: impl Iterator<Item = i32> + Clone) -> String {
    let terms = Vec::from_iter(numbers.clone().map(|it| it.to_string()));
    let total: i32 = numbers.sum();
    match terms.len() {
        2..=MOST_ADDED => format!("{} = {total}", terms.join(" + ")),
        _ => total.to_string(),
    }
}

/// The same of the digits that stand in these cells.
pub fn digits_added(grid: &Grid, cells: CellSet) -> String {
    let digits = cells.iter().filter_map(|cell| grid.digit(cell));
    added_up(digits.map(Digit::value))
}

/// The cells that make more, those that make less, and by how much.
pub fn sides(open: Equation) -> (CellSet, CellSet, i32) {
    match open.amount < 0 {
        true => (open.minus, open.plus, -open.amount),
        false => (open.plus, open.minus, open.amount),
    }
}

/// What a total's houses hold, and what is known to lie in them or to cover them.
pub fn amounts(total: Total, grid: &Grid) -> (i32, i32) {
    let whole = grid.rules().size().house_sum() * total.houses.len() as i32;
    let equation = total.equation(grid.rules());
    let left = equation.map_or(0, |it| {
        it.amount - grid.total_in(it.plus) + grid.total_in(it.minus)
    });
    (whole, whole - left)
}

/// The two amounts, and what their difference says.
pub fn in_brief(total: Total, open: Equation, grid: &Grid) -> Message {
    let ((whole_sum, known_sum), (cells, other_cells, sum)) = (amounts(total, grid), sides(open));
    let caged_sum = whole_sum - total.equation(grid.rules()).map_or(0, |it| it.amount);
    let has_digits = caged_sum != known_sum;
    let (houses, count) = (total.houses, total.addends());
    if total.clues != 0 {
        return msg!(
            total_with_clues,
            houses,
            whole_sum,
            count,
            cells,
            sum,
            has_others = !other_cells.is_empty(),
            other_cells
        );
    }
    match other_cells.is_empty() {
        true => msg!(
            total_in_brief,
            houses,
            whole_sum,
            count,
            has_digits,
            caged_sum,
            known_sum,
            cells,
            sum
        ),
        false => msg!(
            difference_in_brief,
            houses,
            whole_sum,
            count,
            has_digits,
            caged_sum,
            known_sum,
            cells,
            sum,
            other_cells
        ),
    }
}

/// Tells all the arithmetic but the last frame, whose words it gives. The marks for that are kept.
pub fn work_out(narrator: &mut Narrator, total: Total, open: Equation, grid: &Grid) -> Message {
    let houses = total.houses;
    let (rules, (whole, known)) = (grid.rules(), amounts(total, grid));
    narrator.out.keep().houses(houses, Role::Context);
    say!(narrator: total_of_houses, houses, house_sum = rules.size().house_sum(), sum = whole);
    let twice = total.counted_twice(rules).unwrap_or_default();
    if !twice.is_empty() {
        say!(narrator: total_counted_twice, cells = twice).cells(twice, Role::Fin);
    }
    let cages = Vec::from_iter(total.cages().filter_map(|corner| rules.cage_at(corner)));
    let (sum, cage_count) = (add_cages(narrator, &cages), total.addends());
    let sum = add_clues(narrator, total, sum);

    if !twice.is_empty() {
        say!(narrator: total_covered_once, cage_count, cells = twice).cells(twice, Role::Fin);
    }
    let (innies, outies) = total
        .equation(rules)
        .map(|it| (it.plus, it.minus))
        .unwrap_or_default();
    let (inside, outside) = (innies - grid.open_cells(), outies - grid.open_cells());
    if !inside.is_empty() {
        narrator.out.keep().digits(inside, Role::Pattern);
        let (arithmetic_text, sum) = (digits_added(grid, inside), sum + grid.total_in(inside));
        match inside.is_subset(houses.cells(rules)) {
            true => say!(narrator: total_add, arithmetic_text, houses, count = inside.len(), sum),
            false => {
                say!(narrator: total_add_circles, arithmetic_text, sum, has_more = sum != grid.total_in(inside))
            }
        };
    }
    if !outside.is_empty() {
        narrator.out.keep().digits(outside, Role::Fin);
        let (arithmetic_text, sum) = (digits_added(grid, outside), known);
        match total.clues {
            0 => say!(narrator: total_take_off, arithmetic_text, cage_count, houses, sum),
            _ => say!(narrator: total_take_off_clues, arithmetic_text, houses, sum),
        };
    }

    let (innies, outies) = (innies - inside, outies - outside);
    narrator
        .out
        .keep()
        .mark([Mark::of_total(total, open, Role::Fin, rules)]);
    let (larger, smaller) = (whole.max(known), whole.min(known));
    let arithmetic_text = format!("{larger} − {smaller} = {}", larger - smaller);
    match (innies.is_empty(), outies.is_empty()) {
        (_, true) if total.clues != 0 => msg!(total_rest_of_clues, cells = innies, arithmetic_text),
        (_, true) => msg!(total_innies, cells = innies, arithmetic_text),
        (true, _) => msg!(total_outies, houses, cells = outies, arithmetic_text),
        _ => {
            say!(narrator: total_both, cells = innies, other_cells = outies);
            let (cells, other_cells, sum) = sides(open);
            msg!(
                difference_worked_out,
                arithmetic_text,
                cells,
                sum,
                other_cells
            )
        }
    }
}

/// Marks the cages, tells what they make together, and gives that.
fn add_cages(narrator: &mut Narrator, cages: &[Cage]) -> i32 {
    let sums = cages.iter().map(|cage| cage.sum.map_or(0, i32::from));
    let (sum, marker) = (sums.clone().sum::<i32>(), narrator.out.keep());
    marker.mark(cages.iter().map(|it| Mark::Cage(it.cells, Role::Pattern)));
    match cages {
        [] => return 0,
        [only] => say!(narrator: total_one_cage, cell = only.corner(), sum),
        _ => say!(narrator: total_cages, count = cages.len(), arithmetic_text = added_up(sums)),
    };
    sum
}

/// Marks the clues, tells what each makes, and gives what is known with them.
fn add_clues(narrator: &mut Narrator, total: Total, caged: i32) -> i32 {
    let mut sums = Vec::from_iter((caged != 0).then_some(caged));
    for place in total.constraints() {
        let Some(clue) = narrator.rules().clues().get(place) else {
            continue;
        };
        narrator.out.keep().mark([Mark::Clue(place, Role::Pattern)]);
        match (clue.circle.first(), clue.amount().unwrap_or(0)) {
            (Some(&cell), _) => say!(narrator: total_arrow, cell),
            (None, sum) => {
                sums.push(sum);
                say!(narrator: total_clue, clue_name = clue, sum)
            }
        };
    }
    if total.clues != 0 && sums.len() > 1 {
        say!(narrator: total_so_far, arithmetic_text = added_up(sums.iter().copied()));
    }
    sums.iter().sum()
}
