//! The first nudge towards a step that starts from a cage, a total or a clue.

use crate::board::{Grid, Unit};
use crate::narrate::{Mark, Role};
use crate::step::{Family, KnownTotals, Pattern, Premise, Step};
use crate::words::{Message, msg};

const FEW: usize = 3;

/// The sum to look at, and the question that a killer solver would ask of it.
pub fn where_to_look(
    step: &Step,
    grid: &Grid,
    totals: &KnownTotals,
) -> Option<(Message, Vec<Mark>)> {
    if let (Pattern::Clue, [Premise::Constraint(part)]) = (&step.pattern, &step.premises[..]) {
        // A rule of the whole grid has no drawing to look at, so its hint starts from a house.
        let clue = part.stated(grid.rules());
        let clue = clue.filter(|_| !part.is_of_the_grid(grid.rules()))?;
        let mark = Mark::Clue(part.clue, Role::Context);
        return Some((msg!(hint_look_at_clue, clue_name = clue), vec![mark]));
    }
    let starts_from_a_sum = matches!(step.technique.family(), Family::Cages | Family::RuleOf45)
        && !matches!(step.pattern, Pattern::KillerSubset(_));
    let (premise, rules) = (
        step.premises.first().filter(|_| starts_from_a_sum)?,
        grid.rules(),
    );
    let open = premise.equation(rules)?.open_part(grid);
    let count = open.cells().len();
    let question = match count {
        1 => msg!(clue_nearly_full, count).then(msg!(hint_sum_missing)),
        _ => Message::of(few_ways(premise, grid)).then(match step.pattern {
            Pattern::Required(_) => msg!(hint_cage_must_hold),
            _ => msg!(hint_cage_ways),
        }),
    };
    let (words, marks) = match premise {
        Premise::Total(_) if let Some(known) = totals.saying(open, grid) => (
            msg!(hint_known_total).then(question),
            vec![Mark::of_total(
                known.total,
                known.equation,
                Role::Pattern,
                rules,
            )],
        ),
        Premise::Total(total) if total.clues != 0 => (
            msg!(hint_look_at_houses, houses = total.houses).then(msg!(hint_sums_of_houses)),
            Vec::from_iter(total.houses().map(|it| Mark::House(it, Role::Context))),
        ),
        Premise::Total(total) => (
            msg!(hint_look_at_houses, houses = total.houses)
                .then(
                    (count <= FEW && step.premises.len() == 1)
                        .then(|| msg!(clue_cages_nearly_fit, count)),
                )
                .then(msg!(hint_houses, houses = total.houses)),
            Vec::from_iter(total.houses().map(|it| Mark::House(it, Role::Context))),
        ),
        _ => {
            let cage = rules.cage_at(open.cells().first()?)?;
            let words = msg!(hint_look_at, house = Unit::Cage(cage));
            (
                words.then(question),
                vec![Mark::Cage(cage.cells, Role::Context)],
            )
        }
    };
    let more = (step.premises.len() > 1).then_some(msg!(hint_needs_more));
    Some((words.then(more), marks))
}

/// A cage stands out if arithmetic alone leaves it few combinations.
fn few_ways(premise: &Premise, grid: &Grid) -> Option<Message> {
    let (rules, Premise::Cage(_)) = (grid.rules(), premise) else {
        return None;
    };
    let (cells, open) = (
        premise.ruled_cells(rules),
        premise.equation(rules)?.open_part(grid),
    );
    let unused = rules.digits() - grid.digits_in(cells);
    let ways = unused.combinations(open.plus.len(), open.amount).len();
    (ways <= FEW).then(|| msg!(clue_few_ways, sum = open.amount, count = open.plus.len()))
}
