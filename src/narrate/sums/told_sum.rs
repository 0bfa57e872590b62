//! Where a sum comes from: a cage's own number, or the rule of 45 worked one line at a time.

use crate::board::{Cage, CellOptions, CellSet, Digit, DigitSet, Equation, Grid, Sum, Total};
use crate::narrate::narrator::{Narrator, say};
use crate::narrate::{Mark, Role};
use crate::step::{Premise, Step};
use crate::words::{Message, msg};

/// The sums of more cages than this are given only as their total.
const MOST_ADDED: usize = 8;

/// A cage or a total as it stands on a grid.
pub struct ToldSum<'a> {
    pub premise: &'a Premise,
    pub sum: Sum,
    pub options: CellOptions,
    pub source: SumSource,
    grid: &'a Grid,
}

#[derive(Clone, Copy)]
pub enum SumSource {
    Cage(Cage),
    Total(Total),
}

/// "1+5 or 2+4".
pub fn additions(sets: &[DigitSet]) -> Message {
    let added = |set: &DigitSet| Vec::from_iter(set.iter().map(|it| it.to_string())).join("+");
    msg!(
        name_combinations,
        names = sets.iter().map(added).map(Message::verbatim)
    )
}

/// "3 + 5 = 8", or only the total of one number or of many.
fn added_up(numbers: impl Iterator<Item = i32> + Clone) -> String {
    let terms = Vec::from_iter(numbers.clone().map(|it| it.to_string()));
    let total: i32 = numbers.sum();
    match terms.len() {
        2..=MOST_ADDED => format!("{} = {total}", terms.join(" + ")),
        _ => total.to_string(),
    }
}

impl<'a> ToldSum<'a> {
    pub fn new(premise: &'a Premise, grid: &'a Grid) -> Option<Self> {
        let sum = premise.sum(grid)?;
        let source = match premise {
            Premise::Total(total) => SumSource::Total(**total),
            _ => SumSource::Cage(grid.rules().cage_at(sum.cells().first()?)?),
        };
        let options = sum.options(|cell| grid.candidates(cell));
        Some(Self {
            premise,
            sum,
            options,
            source,
            grid,
        })
    }

    pub fn first_of(step: &'a Step, grid: &'a Grid) -> Option<Self> {
        Self::new(step.premises.first()?, grid)
    }

    pub fn cells(&self) -> CellSet {
        self.sum.cells()
    }

    pub fn amount(&self) -> i32 {
        self.sum.equation.amount
    }

    /// The cage, or the cells of a total.
    pub fn name(&self) -> Message {
        match self.source {
            SumSource::Cage(cage) => msg!(name_cage, cage),
            SumSource::Total(_) => msg!(name_of_cells, cells = self.cells()),
        }
    }

    /// Every combination that arithmetic allows, whatever the candidates.
    pub fn all_combinations(&self) -> Vec<DigitSet> {
        let used = match self.source {
            SumSource::Cage(cage) => self.grid.digits_in(cage.cells),
            SumSource::Total(_) => DigitSet::EMPTY,
        };
        (self.grid.rules().digits() - used).combinations(self.sum.len(), self.amount())
    }

    pub fn fitting_combinations(&self) -> Vec<DigitSet> {
        self.sum
            .combinations(&self.options)
            .into_iter()
            .map(|(set, _)| set)
            .collect()
    }

    /// The cells that make more, those that make less if there are any, and by how much.
    fn sides(&self) -> (CellSet, Option<CellSet>, i32) {
        let Equation { plus, minus, .. } = self.sum.equation;
        let (more, less) = if self.amount() < 0 {
            (minus, plus)
        } else {
            (plus, minus)
        };
        (
            more,
            (!less.is_empty()).then_some(less),
            self.amount().abs(),
        )
    }

    /// What the cells make, and where that comes from.
    pub fn in_brief(&self) -> Message {
        let ((cells, other_cells, sum), count) = (self.sides(), self.sum.len());
        let house_sum = self.grid.rules().size().house_sum();
        match (self.source, other_cells) {
            (SumSource::Cage(cage), _) if cage.cells == cells => {
                msg!(sum_of_cage, cell = cage.corner(), sum, count)
            }
            (SumSource::Cage(cage), _) => msg!(sum_of_rest, cage, sum, cells),
            (SumSource::Total(Total { houses, .. }), None) => {
                msg!(sum_by_rule, house_sum, houses, cells, sum)
            }
            (SumSource::Total(Total { houses, .. }), Some(other_cells)) => {
                msg!(
                    difference_by_rule,
                    house_sum,
                    houses,
                    cells,
                    sum,
                    other_cells
                )
            }
        }
    }

    /// Tells all but the last line of the arithmetic, and gives that line: "45 − 38 = 7".
    pub fn lead_up(&self, narrator: &mut Narrator) -> String {
        let (whole, part) = match self.source {
            SumSource::Cage(cage) => self.lead_up_in_cage(narrator, cage),
            SumSource::Total(total) => self.lead_up_in_houses(narrator, total),
        };
        let (larger, smaller) = (whole.max(part), whole.min(part));
        format!("{larger} − {smaller} = {}", larger - smaller)
    }

    /// Tells where the sum comes from, and leaves its cells marked.
    pub fn introduce(&self, narrator: &mut Narrator, role: Role) {
        let kept = narrator.out.kept();
        if let SumSource::Cage(cage) = self.source
            && cage.cells == self.cells()
        {
            narrator.out.keep().mark([Mark::Cage(cage.cells, role)]);
            say!(narrator: cage_has_cells, cell = cage.corner(), count = cage.cells.len(),
                sum = self.amount());
            return;
        }
        let (arithmetic_text, (cells, other_cells, sum)) = (self.lead_up(narrator), self.sides());
        match other_cells {
            None => say!(narrator: sum_worked_out, arithmetic_text, cells, sum),
            Some(other_cells) => {
                say!(narrator: difference_worked_out, arithmetic_text, cells, sum, other_cells)
            }
        }
        .cells(self.cells(), role);
        narrator.out.restore(kept);
        match self.source {
            SumSource::Cage(cage) => narrator.out.keep().mark([Mark::Cage(cage.cells, role)]),
            SumSource::Total(total) => narrator
                .out
                .keep()
                .houses(total.houses, Role::Context)
                .cells(self.cells(), role),
        };
    }

    fn lead_up_in_cage(&self, narrator: &mut Narrator, cage: Cage) -> (i32, i32) {
        let (filled, whole) = (cage.cells - self.cells(), cage.sum.map_or(0, i32::from));
        narrator
            .out
            .keep()
            .mark([Mark::Cage(cage.cells, Role::Pattern)])
            .digits(filled, Role::Pattern);
        say!(narrator: cage_already_has, cell = cage.corner(), sum = whole,
            arithmetic_text = self.added(filled));
        (whole, self.grid.total_in(cage.cells))
    }

    /// The answer is what the houses hold, and what is known to lie in them or to cover them.
    pub fn known_in(&self, total: Total) -> (i32, i32) {
        let whole = self.grid.rules().size().house_sum() * total.houses.len() as i32;
        let equation = total.equation(self.grid.rules());
        let left = equation.map_or(0, |it| {
            it.amount - self.grid.total_in(it.plus) + self.grid.total_in(it.minus)
        });
        (whole, whole - left)
    }

    fn lead_up_in_houses(&self, narrator: &mut Narrator, total: Total) -> (i32, i32) {
        let (grid, rules, houses) = (self.grid, self.grid.rules(), total.houses);
        let (house_sum, (whole, known)) = (rules.size().house_sum(), self.known_in(total));
        narrator.out.keep().houses(houses, Role::Context);
        say!(narrator: total_of_houses, houses, house_sum, sum = whole);
        let cages = Vec::from_iter(total.cages().filter_map(|corner| rules.cage_at(corner)));
        let sums = cages.iter().map(|cage| cage.sum.map_or(0, i32::from));
        let (sum, cage_count) = (sums.clone().sum::<i32>(), cages.len());
        let marker = narrator.out.keep();
        marker.mark(cages.iter().map(|it| Mark::Cage(it.cells, Role::Pattern)));
        match total.cages.single() {
            Some(cell) => say!(narrator: total_one_cage, cell, sum).cell(cell, Role::Context),
            None => {
                say!(narrator: total_cages, count = cage_count, arithmetic_text = added_up(sums))
            }
        };
        let caged: CellSet = cages.iter().map(|cage| cage.cells).collect();
        let (innies, outies) = (houses.cells(rules) - caged, caged - houses.cells(rules));
        let (inside, outside) = (innies - grid.open_cells(), outies - grid.open_cells());
        if !inside.is_empty() {
            narrator.out.keep().digits(inside, Role::Pattern);
            say!(narrator: total_add, arithmetic_text = self.added(inside), houses, cage_count,
                sum = sum + grid.total_in(inside));
        }
        if !outside.is_empty() {
            narrator.out.keep().digits(outside, Role::Fin);
            say!(narrator: total_take_off, arithmetic_text = self.added(outside), cage_count, houses,
                sum = known);
        }
        let (innies, outies) = (innies - inside, outies - outside);
        narrator.out.keep().cells(innies | outies, Role::Fin);
        match (innies.is_empty(), outies.is_empty()) {
            (_, true) => say!(narrator: total_innies, cells = innies),
            (true, _) => say!(narrator: total_outies, houses, cells = outies),
            _ => say!(narrator: total_both, cells = innies, other_cells = outies),
        };
        (whole, known)
    }

    fn added(&self, filled: CellSet) -> String {
        let digits = filled.iter().filter_map(|cell| self.grid.digit(cell));
        added_up(digits.map(Digit::value))
    }
}
