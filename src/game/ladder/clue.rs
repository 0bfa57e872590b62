//! Why to look in a house: the thing about it that would catch a practised eye.

use crate::board::{Candidate, CellSet, Digit, DigitSet, Grid, House, HouseSet};
use crate::step::{HiddenSubset, Pattern, Premise, Step};
use crate::words::{Message, msg};

/// Each is a fact about one house that can be checked on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The last digit went into it.
    JustFilled,
    /// The last digit is this one. The house lacks it, and it blocks some of the empty cells.
    JustCrossed(Digit),
    /// A step has crossed out candidates in it.
    Narrowed,
    /// It has this many empty cells.
    NearlyFull(usize),
    /// A digit that it lacks is on the board this many times.
    OftenPlaced(usize),
    /// So many of one digit that it lacks block its empty cells.
    Crossed(usize),
    /// Each of these digits that it lacks is blocked from all of the same `shut` of its empty cells.
    ShutOut {
        digits: DigitSet,
        open: usize,
        shut: usize,
    },
    /// This other house meets it in an empty cell, and has so many digits.
    CrowdedCrossing(House, usize),
    FewPlaces(Digit, usize),
    /// So many of its cells have at most `most` candidates.
    FewCandidates {
        count: usize,
        most: usize,
    },
}

impl Clue {
    /// `last_digit` is the one that was placed last.
    pub fn to(
        step: &Step,
        house: House,
        grid: &Grid,
        last_digit: Option<Candidate>,
    ) -> Option<Self> {
        let view = View {
            grid,
            house,
            last_digit,
        };
        let is_narrowed = (step.scope(grid.rules()) & grid.removed()).cells();
        let is_narrowed = step.is_a_single() && is_narrowed.intersects(view.open());
        let narrowed = is_narrowed.then_some(Self::Narrowed);
        match (&step.pattern, step.placement()) {
            _ if view.open().len() == 1 => Some(Self::NearlyFull(1)),
            // In a killer that is so of nearly every house.
            _ if is_narrowed && !grid.rules().has_pencilling() => narrowed,
            (Pattern::HiddenSingle(_), Some(placed)) => view.to_a_place(placed.digit).or(narrowed),
            (Pattern::NakedSingle, Some(placed)) => view.to_a_cell(placed).or(narrowed),
            (&(Pattern::HiddenSubset(subset) | Pattern::DirectSubset(subset)), _) => {
                Some(view.shut_out(subset))
            }
            _ => view.to_a_pattern(step),
        }
    }

    /// Those that it names.
    pub fn digits(self) -> DigitSet {
        match self {
            Self::JustCrossed(digit) | Self::FewPlaces(digit, _) => DigitSet::of(digit),
            Self::ShutOut { digits, .. } => digits,
            _ => DigitSet::EMPTY,
        }
    }

    /// It follows "Look at row 2."
    pub fn message(self) -> Message {
        match self {
            Self::JustFilled => msg!(clue_just_filled),
            Self::JustCrossed(digit) => msg!(clue_just_crossed, digit),
            Self::Narrowed => msg!(clue_narrowed),
            Self::NearlyFull(count) => msg!(clue_nearly_full, count),
            Self::OftenPlaced(count) => msg!(clue_often_placed, count),
            Self::Crossed(count) => msg!(clue_crossed, count),
            Self::ShutOut { digits, open, shut } => {
                msg!(clue_shut_out, digits, open_count = open, count = shut)
            }
            Self::CrowdedCrossing(house, count) => msg!(clue_crowded_crossing, house, count),
            Self::FewPlaces(digit, count) => msg!(clue_few_places, digit, count),
            Self::FewCandidates { count, most } => {
                msg!(clue_few_candidates, count, most_count = most)
            }
        }
    }
}

/// The house in which to look for a cell's last digit: the fullest of its three.
pub fn fullest_house(placed: Candidate, grid: &Grid) -> House {
    let (cell, rules) = (placed.cell, grid.rules());
    let houses = [cell.region(rules), cell.row(), cell.column()];
    let gaps = |house: &House| (grid.open_cells() & house.cells(rules)).len();
    houses.into_iter().min_by_key(gaps).unwrap_or(houses[0])
}

struct View<'a> {
    grid: &'a Grid,
    house: House,
    last_digit: Option<Candidate>,
}

impl View<'_> {
    fn open(&self) -> CellSet {
        self.grid.open_cells() & self.house.cells(self.grid.rules())
    }

    fn size(&self) -> usize {
        self.grid.rules().size().get()
    }

    /// With at most this many ninths of its cells empty.
    fn nearly_full(&self, ninths: usize) -> Option<Clue> {
        let count = self.open().len();
        (9 * count <= ninths * self.size()).then_some(Clue::NearlyFull(count))
    }

    fn just_filled(&self) -> Option<Clue> {
        let cells = self.house.cells(self.grid.rules());
        cells
            .contains(self.last_digit?.cell)
            .then_some(Clue::JustFilled)
    }

    /// The cells with this digit that block an empty cell of the house.
    fn blockers(&self, digit: Digit) -> CellSet {
        let in_sight = self
            .open()
            .iter()
            .map(|it| it.plain_peers(self.grid.rules()));
        self.grid.placed(digit) & in_sight.collect()
    }

    fn to_a_place(&self, digit: Digit) -> Option<Clue> {
        let (blockers, placed) = (self.blockers(digit), self.grid.placed(digit).len());
        let is_fresh = self.last_digit.is_some_and(|it| blockers.contains(it.cell));
        let often = (3 * placed >= 2 * self.size()).then_some(Clue::OftenPlaced(placed));
        let is_by_eye = !self.grid.removed()[digit].intersects(self.open());
        let crossed = is_by_eye.then_some(Clue::Crossed(blockers.len()));
        (is_fresh.then_some(Clue::JustCrossed(digit)))
            .or(self.just_filled())
            .or(self.nearly_full(3))
            .or(often)
            .or(crossed)
            .or(self.nearly_full(5))
    }

    fn to_a_cell(&self, placed: Candidate) -> Option<Clue> {
        let rules = self.grid.rules();
        let others = (placed.cell.houses(rules) - HouseSet::HIDDEN).without(self.house);
        let count = |house: House| (self.grid.filled_cells() & house.cells(rules)).len();
        let crowded = others.iter().max_by_key(|&it| count(it));
        let crowded = crowded.filter(|&it| 3 * count(it) >= self.size());
        (self.just_filled().or(self.nearly_full(3)))
            .or(crowded.map(|it| Clue::CrowdedCrossing(it, count(it))))
            .or(self.nearly_full(7))
    }

    fn shut_out(&self, HiddenSubset { digits, cells, .. }: HiddenSubset) -> Clue {
        let (open, shut) = (self.open().len(), (self.open() - cells).len());
        Clue::ShutOut { digits, open, shut }
    }

    /// A digit with few places, or cells with few candidates, whichever the pattern has more of here.
    fn to_a_pattern(&self, step: &Step) -> Option<Clue> {
        const FEW: usize = 4;
        let grid = self.grid;
        let mut places = step.premises.iter().filter_map(|premise| match *premise {
            Premise::House(house, digit) if house == self.house => {
                Some((digit, grid.places_in(house, digit).len()))
            }
            _ => None,
        });
        let candidates = step.premises.iter().filter_map(|premise| match *premise {
            Premise::Cell(cell) if self.open().contains(cell) => Some(grid.candidates(cell).len()),
            _ => None,
        });
        let of_cells = || {
            let most = candidates.max().filter(|it| (2..=FEW).contains(it))?;
            let cells = self.open().iter();
            let count = cells
                .filter(|&it| grid.candidates(it).len() <= most)
                .count();
            Some(Clue::FewCandidates { count, most })
        };
        // A larger pattern's digit here may be the very one that it places.
        let is_told = |digit| {
            matches!(step.pattern, Pattern::DirectLocked(..))
                || step.placement().is_none_or(|it| it.digit != digit)
        };
        let few = places.find(|&(digit, count)| (2..=FEW).contains(&count) && is_told(digit));
        let of_a_digit = few.map(|(digit, count)| Clue::FewPlaces(digit, count));
        match step.pattern {
            Pattern::NakedSubset { .. } => self.nearly_full(4).or_else(of_cells),
            _ => of_a_digit.or_else(of_cells).or(self.nearly_full(4)),
        }
    }
}
