//! Why a grid has no solution, in the plainest terms that there are.

use crate::board::{
    Cage, Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet, Rules, Sum, Total, Unit,
};
use crate::step::Part;

/// A rule that can be seen to be broken, with no digit placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// The digit stands in each of these cells of the house or cage.
    Clash(Unit, Digit, CellSet),
    NoCandidate(Cell),
    NoPlace(House, Digit),
    /// These cells of the house have fewer digits among them than they need.
    TooFewDigits(House, CellSet, DigitSet),
    /// No candidates make this cage's sum.
    CageSum(Cage),
    /// Two cells that are a knight's or a king's move apart both have the digit.
    MoveClash(Digit, [Cell; 2]),
    /// No candidates meet this part of a clue.
    Clue(Part),
    /// Cages fill these houses exactly, and their sums are this much more than the houses hold.
    WrongTotal(HouseSet, i32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impasse {
    /// These singles, in this order, lead to the breach. There may be none.
    Forced(Vec<Candidate>, Breach),
    /// Each of the cell's candidates leads to a breach by singles.
    EveryCandidate(Cell, DigitSet),
    /// Only a search shows it.
    Deep,
}

impl Breach {
    /// The one that is easiest to see.
    pub fn in_grid(grid: &Grid) -> Option<Self> {
        let rules = grid.rules();
        let clash = |(unit, digit): (Unit, Digit)| {
            let cells = grid.placed(digit) & unit.cells(rules);
            (cells.len() > 1).then_some(Self::Clash(unit, digit, cells))
        };
        let cages = rules.cages().iter().copied();
        let units = rules
            .houses()
            .iter()
            .map(Unit::House)
            .chain(cages.clone().map(Unit::Cage));
        let empty_cells = grid.open_cells().iter().map(Self::NoCandidate);
        let homeless =
            with_digits(rules.houses(), rules).map(|(house, digit)| Self::NoPlace(house, digit));
        let clues = rules.relations().iter().map(|it| Self::Clue(Part::of(it)));
        let mut others = empty_cells
            .chain(homeless)
            .chain(cages.map(Self::CageSum))
            .chain(clues);
        let by_move = |Candidate { cell, digit }| {
            let other = (grid.placed(digit) & cell.peers(rules)).first()?;
            Some(Self::MoveClash(digit, [cell, other]))
        };
        with_digits(units, rules)
            .find_map(clash)
            .or_else(|| grid.all_placed().iter().find_map(by_move))
            .or_else(|| others.find(|it| it.shows_in(grid)))
            .or_else(|| Self::too_few_digits(grid))
    }

    /// A fault in the sums themselves, whatever the digits. The fewest houses that show it are named.
    pub fn in_sums(rules: &Rules) -> Option<Self> {
        let empty = Grid::empty(rules);
        let mut cages = rules.cages().iter().map(|&cage| Self::CageSum(cage));
        cages.find(|it| it.shows_in(&empty)).or_else(|| {
            let totals = Total::all(&empty, rules.cages(), 0..=0);
            let (total, equation) = totals.into_iter().find(|(_, it)| it.amount != 0)?;
            Some(Self::WrongTotal(total.houses, -equation.amount))
        })
    }

    fn too_few_digits(grid: &Grid) -> Option<Self> {
        let crowd = |house: House, digits: DigitSet| {
            let open = (house.cells(grid.rules()) & grid.open_cells()).iter();
            let confined = open.filter(|&cell| grid.candidates(cell).is_subset(digits));
            let cells: CellSet = confined.take(digits.len() + 1).collect();
            (cells.len() > digits.len()).then_some(Self::TooFewDigits(house, cells, digits))
        };
        // With one digit, a single shows it more plainly. With many, it is no longer plain to see.
        (2..=3).find_map(|size| {
            let sets = (0..=DigitSet::ALL.bits()).map(DigitSet::from_bits);
            sets.filter(|digits| digits.len() == size)
                .find_map(|digits| {
                    grid.rules()
                        .houses()
                        .iter()
                        .find_map(|house| crowd(house, digits))
                })
        })
    }

    fn shows_in(self, grid: &Grid) -> bool {
        let options = |digit| grid.placed(digit) | grid.places(digit);
        match self {
            Self::Clash(..) | Self::MoveClash(..) | Self::WrongTotal(..) => true,
            Self::Clue(part) => part
                .narrowed(grid.choices(part.cells), grid.rules())
                .is_none(),
            Self::CageSum(cage) => cage
                .equation()
                .and_then(|it| Sum::on(grid, it))
                .is_some_and(|sum| !sum.can_make(&sum.options(|cell| grid.candidates(cell)))),
            Self::NoCandidate(cell) => {
                grid.digit(cell).is_none() && grid.candidates(cell).is_empty()
            }
            Self::NoPlace(house, digit) => !options(digit).intersects(house.cells(grid.rules())),
            Self::TooFewDigits(_, cells, digits) => {
                cells.is_subset(grid.open_cells()) && grid.candidates_in(cells).is_subset(digits)
            }
        }
    }
}

impl Impasse {
    /// For a grid that is known to have no solution. It does no search.
    pub fn of(grid: &Grid) -> Self {
        if let Some(breach) = Breach::in_sums(grid.rules()) {
            return Self::Forced(Vec::new(), breach);
        }
        if let Some((forced, breach)) = follow_singles(grid.clone()) {
            return Self::Forced(needed(grid, forced, breach), breach);
        }
        let fails = |candidate| {
            let mut supposed = grid.clone();
            supposed.place(candidate);
            follow_singles(supposed).is_some()
        };
        let [_, two, three] = grid.cells_by_count();
        let hopeless = two.iter().chain(three).find(|&cell| {
            let mut digits = grid.candidates(cell).iter();
            digits.all(|digit| fails(Candidate::new(cell, digit)))
        });
        hopeless.map_or(Self::Deep, |it| {
            Self::EveryCandidate(it, grid.candidates(it))
        })
    }
}

fn with_digits<T: Copy>(
    units: impl IntoIterator<Item = T>,
    rules: &Rules,
) -> impl Iterator<Item = (T, Digit)> {
    units
        .into_iter()
        .flat_map(move |unit| rules.digits().iter().map(move |digit| (unit, digit)))
}

fn is_single(grid: &Grid, candidate: Candidate) -> bool {
    let Candidate { cell, digit } = candidate;
    let is_only_place = |house| grid.places_in(house, digit).len() == 1;
    grid.has(candidate)
        && (grid.candidates(cell).len() == 1
            || (cell.houses(grid.rules()) & grid.houses())
                .iter()
                .any(is_only_place))
}

/// Places singles, a round at a time so that the nearest breach is met first.
fn follow_singles(mut grid: Grid) -> Option<(Vec<Candidate>, Breach)> {
    let mut forced = Vec::new();
    loop {
        if let Some(breach) = Breach::in_grid(&grid) {
            return Some((forced, breach));
        }
        let before = grid.clone();
        for candidate in before.all_candidates().iter() {
            if is_single(&before, candidate) && grid.has(candidate) {
                grid.place(candidate);
                forced.push(candidate);
            }
        }
        if grid == before {
            return None;
        }
    }
}

/// The singles without those that the breach does not rest on.
fn needed(start: &Grid, mut forced: Vec<Candidate>, breach: Breach) -> Vec<Candidate> {
    for spared in forced.clone().into_iter().rev() {
        let mut grid = start.clone();
        let still_follow = forced.iter().filter(|&&it| it != spared).all(|&single| {
            let follows = is_single(&grid, single);
            grid.place(single);
            follows
        });
        if still_follow && breach.shows_in(&grid) {
            forced.retain(|&it| it != spared);
        }
    }
    forced
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::banked_puzzles;
    use crate::search;

    #[test]
    fn a_wrong_given_leads_by_singles_to_the_breach_that_is_named() {
        let (mut at_once, mut later, mut supposed) = (0, 0, 0);
        for puzzle in banked_puzzles().iter().step_by(10) {
            let solution = search::any_solution(&puzzle.grid).unwrap();
            let mut grid = puzzle.grid.clone();
            let mut candidates = puzzle.grid.all_candidates().iter();
            let Some(wrong) = candidates.find(|&it| !solution.holds(it)) else {
                continue;
            };
            grid.place(wrong);
            match Impasse::of(&grid) {
                Impasse::Forced(forced, breach) => {
                    for &single in &forced {
                        assert!(is_single(&grid, single));
                        grid.place(single);
                    }
                    assert!(breach.shows_in(&grid));
                    at_once += usize::from(forced.is_empty());
                    later += usize::from(!forced.is_empty());
                }
                Impasse::EveryCandidate(..) => supposed += 1,
                Impasse::Deep => {}
            }
            assert_eq!(Breach::in_grid(&puzzle.grid), None);
        }
        assert!(at_once > 0 && later > 0 && supposed > 0);
    }
}
