use super::Part;
use crate::board::{
    CandidateSet, Cell, CellSet, Digit, DigitSet, Equation, Grid, House, Relation, Rules, Sum,
    Total,
};

/// A fact that a step rests on: a set of candidates of which at least one is true.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Premise {
    /// This cell takes one of its candidates.
    Cell(Cell),
    /// This digit goes in one of its places in this house.
    House(House, Digit),
    /// One of these cells takes a digit outside its pair.
    Deadly(Box<Deadly>),
    /// In a killer, the cells of the cage that holds this cell take candidates that make its sum.
    Cage(Cell),
    /// The cells that this total leaves take candidates that make its difference.
    Total(Box<Total>),
    /// These cells of a thermometer, a dot or another constraint take candidates that obey it.
    Constraint(Box<Part>),
}

impl Premise {
    /// The candidates that the premise speaks of, whether or not they are still possible.
    pub(crate) fn scope(&self, rules: &Rules) -> CandidateSet {
        match self {
            &Self::Cell(cell) => CandidateSet::product(DigitSet::ALL, CellSet::of(cell)),
            &Self::House(house, digit) => CandidateSet::of(digit, house.cells(rules)),
            Self::Cage(_) | Self::Total(_) | Self::Constraint(_) => {
                CandidateSet::product(DigitSet::ALL, self.ruled_cells(rules))
            }
            Self::Deadly(deadly) => deadly
                .0
                .iter()
                .fold(CandidateSet::EMPTY, |all, &(cell, pair)| {
                    all | CandidateSet::product(!pair, CellSet::of(cell))
                }),
        }
    }

    /// The candidates, or the placed digit, of which one is true on this grid.
    pub(crate) fn options(&self, grid: &Grid) -> CandidateSet {
        self.scope(grid.rules()) & (*grid.all_candidates() | *grid.all_placed())
    }

    /// Each sum that the puzzle states, with the premise that cites it.
    pub(crate) fn stated_sums(rules: &Rules) -> impl Iterator<Item = (Self, Equation)> {
        let cages = rules.cages().iter();
        cages.filter_map(|cage| Some((Self::Cage(cage.corner()), cage.equation()?)))
    }

    pub(crate) fn is_sum(&self) -> bool {
        matches!(self, Self::Cage(_) | Self::Total(_))
    }

    /// Whether it is a sum or a part of a clue, and so no mere set of options.
    pub(crate) fn is_rule(&self) -> bool {
        self.is_sum() || self.part().is_some()
    }

    pub(crate) fn part(&self) -> Option<Part> {
        match self {
            Self::Constraint(part) => Some(**part),
            _ => None,
        }
    }

    pub(crate) fn relation<'a>(&self, rules: &'a Rules) -> Option<&'a Relation> {
        self.part()?.relation(rules)
    }

    /// What a cage or a total says, if these rules have it.
    pub(crate) fn equation(&self, rules: &Rules) -> Option<Equation> {
        match self {
            &Self::Cage(cell) => rules.cage_at(cell)?.equation(),
            Self::Total(total) => total.equation(rules),
            _ => None,
        }
    }

    /// The cells of a cage, a total or a part of a clue, the filled ones too.
    pub(crate) fn ruled_cells(&self, rules: &Rules) -> CellSet {
        match self {
            Self::Constraint(part) => part.cells,
            _ => self.equation(rules).map_or(CellSet::EMPTY, Equation::cells),
        }
    }

    /// The open part of a cage or a total.
    pub(crate) fn sum(&self, grid: &Grid) -> Option<Sum> {
        Sum::on(grid, self.equation(grid.rules())?)
    }

    /// One premise for each of these cells.
    pub(crate) fn cells(cells: CellSet) -> impl Iterator<Item = Self> {
        cells.iter().map(Self::Cell)
    }
}

impl From<Part> for Premise {
    fn from(part: Part) -> Self {
        Self::Constraint(Box::new(part))
    }
}

/// Cells with two digits each. If each took one of its two, they could all take the other instead,
/// and the puzzle would have two solutions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Deadly(pub(crate) Vec<(Cell, DigitSet)>);

impl Deadly {
    /// Each cell with its two digits.
    pub fn pairs(&self) -> &[(Cell, DigitSet)] {
        &self.0
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.0.iter().map(|&(cell, _)| cell).collect()
    }

    /// Whether the swap works: no cell is a given, and in every house each digit stands in the
    /// pattern twice or not at all. Any further rule could break it.
    pub(crate) fn is_valid(&self, givens: CellSet, rules: &Rules) -> bool {
        let cells = self.cells();
        let pairs_up = |digit| {
            let holders = self.0.iter().filter(|(_, pair)| pair.contains(digit));
            let holders: CellSet = holders.map(|&(cell, _)| cell).collect();
            holders
                .houses(rules)
                .iter()
                .all(|house| (holders & house.cells(rules)).len() == 2)
        };
        rules.is_classic()
            && cells.len() == self.0.len()
            && cells.len() >= 4
            && !cells.intersects(givens)
            && self.0.iter().all(|(_, pair)| pair.len() == 2)
            && Digit::all().all(pairs_up)
    }
}
