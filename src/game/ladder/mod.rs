//! Help towards one step, a little more on each rung. No rung gives away a later one.

mod clue;
mod pattern;
mod sums;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use crate::board::{
    Candidate, CandidateSet, CellSet, Digit, DigitSet, Grid, House, HouseSet, Unit,
};
use crate::narrate::{Mark, Narration, Role};
use crate::step::{KnownTotals, Pattern, Premise, Step, Technique};
use crate::words::{Message, msg};
use clue::Clue;

/// What a rung tells, in the order of telling. A hint may skip a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum RungKind {
    /// The house to look at, and why there.
    Where,
    /// The digits to look at.
    Digit,
    /// The technique's name and idea.
    Technique,
    /// The cells of the pattern.
    Pattern,
    /// What follows from it.
    Conclusion,
}

/// A heading for the rung.
impl From<RungKind> for Message {
    fn from(kind: RungKind) -> Self {
        match kind {
            RungKind::Where => msg!(rung_where),
            RungKind::Digit => msg!(rung_digit),
            RungKind::Technique => msg!(rung_technique),
            RungKind::Pattern => msg!(rung_pattern),
            RungKind::Conclusion => msg!(rung_conclusion),
        }
    }
}

impl RungKind {
    /// Whether the technique's name, its difficulty and its lesson must still be kept back.
    pub(crate) fn hides_technique(self) -> bool {
        self < Self::Technique
    }

    /// Whether all that points to the result must be kept back: the tint of solvable cells, the
    /// list of available steps and the walkthrough.
    pub(crate) fn hides_result(self) -> bool {
        self < Self::Conclusion
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rung {
    pub kind: RungKind,
    pub text: Message,
    /// All that the board shows on this rung.
    pub marks: Vec<Mark>,
}

/// The rungs for one step. There are four or five: a digit gets no rung of its own if it is the
/// answer, or if the first rung has named it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    rungs: Vec<Rung>,
}

impl Ladder {
    /// The ladder to a step, on the grid as it stands before it.
    pub fn new(step: &Step, grid: &Grid) -> Self {
        Self::citing(step, grid, KnownTotals::NONE, None)
    }

    /// The same on a board where these totals stand, and this digit was the last to be placed.
    pub fn citing(
        step: &Step,
        grid: &Grid,
        totals: &KnownTotals,
        last_digit: Option<Candidate>,
    ) -> Self {
        let narration = Narration::citing(step, grid, totals);
        let parts = parts(step, grid);
        let rules = grid.rules();
        let house = starting_house(step, &parts, grid);
        let clue = Clue::to(step, house, grid, last_digit);
        let house = Unit::House(house);
        let whole = parts
            .iter()
            .fold(CandidateSet::EMPTY, |all, &part| all | part);
        let is_net = matches!(step.pattern, Pattern::Net(_));
        let is_within = !is_net && whole.cells().is_subset(house.cells(rules));

        let mut rungs = Vec::new();
        let mut add = |kind, text, marks: &[Mark]| {
            let marks = marks.to_vec();
            rungs.push(Rung { kind, text, marks });
        };
        let sum = sums::where_to_look(step, grid, totals);
        let (is_sum, clue) = (sum.is_some(), clue.filter(|_| sum.is_none()));
        let (place, mut marks) = sum.unwrap_or_else(|| {
            let (why, more) = (
                clue.map(Clue::message),
                msg!(hint_needs_more_outside, house),
            );
            let words = match is_within {
                true => msg!(hint_look_at, house).then(why),
                false => msg!(hint_start_at, house).then(why).then(more),
            };
            (words, vec![Mark::of_unit(house, Role::Context)])
        });
        let (digits, unmarked) = (telling_digits(step, grid, &whole, house), marks.clone());
        let named = clue.map_or(DigitSet::EMPTY, Clue::digits);
        let told = digits.filter(|it| it.0.is_subset(named));
        if let Some(digit) = digits.and_then(|it| it.0.single()) {
            let placed = grid.placed(digit).iter();
            marks.extend(placed.map(|cell| Mark::Digit(cell, Role::Context)));
        }
        add(RungKind::Where, place, told.map_or(&unmarked, |_| &marks));
        if let Some((digits, is_all)) = digits.filter(|_| told.is_none()) {
            let text = match (is_all, is_within) {
                (true, _) if is_sum => msg!(hint_sum_without, digits),
                (true, true) => msg!(hint_digits_in, digits, house),
                (true, false) => msg!(hint_digits, digits),
                (false, _) => msg!(hint_first_digits, digits),
            };
            add(RungKind::Digit, text, &marks);
        }
        let name = msg!(hint_technique, technique_name = step.technique);
        add(
            RungKind::Technique,
            name.then(step.technique.idea()),
            &marks,
        );
        let pattern = pattern::marks(step, grid, totals, narration.overview());
        add(RungKind::Pattern, narration.question(), &pattern);
        let conclusion = narration.summary();
        add(RungKind::Conclusion, conclusion, narration.overview());
        Self { rungs }
    }

    pub fn leave_out(&mut self, kind: RungKind) {
        self.rungs.retain(|it| it.kind != kind);
    }

    pub fn rungs(&self) -> &[Rung] {
        &self.rungs
    }
}

/// The candidates that a person sees in each premise. Of a deadly pattern they see the pairs; the
/// other candidates are already the answer. Of a net they see only where it starts.
fn parts(step: &Step, grid: &Grid) -> Vec<CandidateSet> {
    let rules = grid.rules();
    let present = *grid.all_candidates() | *grid.all_placed();
    let seen = |premise: &Premise| match premise {
        Premise::Deadly(deadly) => {
            CandidateSet::product(DigitSet::ALL, deadly.cells()) - premise.scope(rules)
        }
        _ => premise.scope(rules),
    };
    if let Pattern::Net(net) = &step.pattern {
        let choice = pattern::choice(step, net, grid);
        return Vec::from_iter(choice.map(|choice| choice.options(grid)));
    }
    let premises = step.premises.iter();
    premises.map(|premise| seen(premise) & present).collect()
}

/// The house that holds most of the pattern.
fn starting_house(step: &Step, parts: &[CandidateSet], grid: &Grid) -> House {
    let rules = grid.rules();
    match step.pattern {
        Pattern::NakedSingle if let Some(placed) = step.placement() => {
            clue::fullest_house(placed, grid)
        }
        Pattern::HiddenWindow(house) | Pattern::CommonPeers(house, _) => house,
        Pattern::KillerSubset(subset) => subset.house,
        Pattern::HiddenKillerSubset(subset) => subset.house,
        Pattern::CombinedCages(ref combined) => combined.house,
        Pattern::Leftovers(pattern) if let Some(line) = pattern.lines.first() => line,
        Pattern::FullHouse(house) | Pattern::HiddenSingle(house) => house,
        Pattern::Locked(locked) | Pattern::DirectLocked(locked, _) => locked.base,
        Pattern::HiddenSubset(subset) | Pattern::DirectSubset(subset) => subset.house,
        _ => {
            let cells: CellSet = parts.iter().map(CandidateSet::cells).collect();
            let share = |&house: &House| {
                let is_named =
                    |premise: &Premise| matches!(*premise, Premise::House(of, _) if of == house);
                let held = parts
                    .iter()
                    .filter(|part| part.cells().is_subset(house.cells(rules)));
                let touched = (cells & house.cells(rules)).len();
                (held.count(), step.premises.iter().any(is_named), touched)
            };
            // Among equals the last is taken, which makes it a box: the easiest house to take in.
            let houses = (rules.houses() - HouseSet::HIDDEN).iter();
            houses.max_by_key(share).unwrap_or(House::block(0))
        }
    }
}

/// The digits to name and whether they are all that take part, unless that would be the answer.
fn telling_digits(
    step: &Step,
    grid: &Grid,
    whole: &CandidateSet,
    house: Unit,
) -> Option<(DigitSet, bool)> {
    const MOST_NAMED: usize = 4;

    let all: DigitSet = Digit::all().filter(|&d| !whole[d].is_empty()).collect();
    match step.pattern {
        Pattern::FullHouse(_)
        | Pattern::NakedSingle
        | Pattern::Bug
        | Pattern::Sum
        | Pattern::Clue
        | Pattern::CombinedCages(_)
        | Pattern::HiddenWindow(_) => None,
        Pattern::Required(digits) => Some((digits, true)),
        Pattern::Blocked(_) => Some((step.changed_digits(), false)),
        Pattern::KillerSubset(subset) => Some((subset.digits, true)),
        Pattern::HiddenKillerSubset(subset) => Some((subset.digits, true)),
        Pattern::HiddenSingle(house) if has_one_gap(grid, house) => None,
        // The digit that it leaves a place for is the answer.
        Pattern::DirectSubset(subset) => Some((subset.digits, false)),
        Pattern::Net(_) => Some((all, step.technique == Technique::Nishio)),
        _ if all.len() <= MOST_NAMED => Some((all, true)),
        _ => {
            let uses = |&digit: &Digit| {
                (
                    whole[digit].intersects(house.cells(grid.rules())),
                    whole[digit].len(),
                )
            };
            let placed = step.placement().map(|placed| placed.digit);
            let others = all.iter().filter(|&digit| Some(digit) != placed);
            Some((
                DigitSet::of(others.min_by_key(|digit| Reverse(uses(digit)))?),
                false,
            ))
        }
    }
}

fn has_one_gap(grid: &Grid, house: House) -> bool {
    (grid.open_cells() & house.cells(grid.rules())).len() == 1
}
