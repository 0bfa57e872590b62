//! A constraint that is not a cage: a line, a dot, a number outside the grid, or a rule for all of it.

use super::kind::Kind;
use crate::board::{
    Cell, CellSet, ClueKind, Digit, Equation, Form, Primitives, Rule, RuleFault, Size,
};

/// Its kind's [`Form`] says which fields it uses. The others are empty.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    pub kind: ClueKind,
    /// A thermometer's go from the bulb, and of a sign's two the larger is first. A line may cross itself.
    pub cells: Vec<Cell>,
    /// An arrow's circle. Several cells are a number, read in this order.
    pub circle: Vec<Cell>,
    pub sum: Option<u16>,
    pub digits: Vec<Digit>,
}

impl Clue {
    /// No line that a person would draw is longer.
    const LONGEST: usize = 100;
    const LONGEST_CIRCLE: usize = 3;

    pub fn new(kind: ClueKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            kind,
            cells: cells.into_iter().collect(),
            circle: Vec::new(),
            sum: None,
            digits: Vec::new(),
        }
    }

    /// Those of its line and of its circle.
    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().chain(&self.circle).copied().collect()
    }

    /// The cell by which it is named. None for a rule of the whole grid.
    pub fn start(&self) -> Option<Cell> {
        self.circle.first().or(self.cells.first()).copied()
    }

    /// Puts in order what has no order of its own.
    pub fn tidy(&mut self) {
        let has_order = match self.kind.form() {
            Form::Line | Form::Arrow | Form::Diagonal => true,
            _ => self.kind == ClueKind::Greater,
        };
        if !has_order {
            self.cells.sort_unstable();
        }
        self.digits.sort_unstable();
    }

    /// What its cells less its circle make, if it says that.
    pub fn amount(&self) -> Option<i32> {
        match self.kind {
            ClueKind::Arrow => Some(0),
            ClueKind::LittleKiller => self.sum.map(i32::from),
            ClueKind::X => Some(10),
            ClueKind::V => Some(5),
            _ => None,
        }
    }

    /// The same as an equation, if each cell counts once.
    pub fn equation(&self) -> Option<Equation> {
        let count = self.cells.len() + self.circle.len();
        (self.circle.len() <= 1 && self.cell_set().len() == count).then_some(Equation {
            plus: self.cells.iter().copied().collect(),
            minus: self.circle.iter().copied().collect(),
            amount: self.amount()?,
        })
    }

    /// Whether it is a rule by which these two cells differ.
    pub fn parts(&self, one: Cell, other: Cell) -> bool {
        let rows = one.row().offset().abs_diff(other.row().offset());
        let columns = one.column().offset().abs_diff(other.column().offset());
        self.kind.chess_move() == Some((rows.min(columns), rows.max(columns)))
    }

    fn is_well_formed(&self, size: Size) -> bool {
        let (form, cells, count) = (self.kind.form(), self.cell_set(), self.cells.len());
        let has_just = |wanted: usize| count == wanted && cells.len() == wanted;
        let has_its_cells = match form {
            Form::Line => (2..=Self::LONGEST).contains(&count),
            Form::Arrow | Form::Diagonal => (1..=Self::LONGEST).contains(&count),
            Form::WholeLine => has_just(size.get()) && size.lines().any(|it| it == cells),
            Form::TwoCells => has_just(2),
            Form::OneCell => has_just(1),
            Form::Corner => has_just(4),
            Form::Everywhere => count == 0,
        };
        let has = |count: usize, most: usize, is_wanted: bool| match is_wanted {
            true => (1..=most).contains(&count),
            false => count == 0,
        };
        has_its_cells
            && has(self.circle.len(), Self::LONGEST_CIRCLE, form == Form::Arrow)
            && has(self.digits.len(), 4, form == Form::Corner)
            && self.sum.is_some() == matches!(form, Form::Diagonal | Form::WholeLine)
    }
}

impl Kind for Clue {
    fn rule(&self) -> Rule {
        self.kind.rule()
    }

    fn cells(&self) -> CellSet {
        self.cell_set()
    }

    fn check(&self, size: Size, _: CellSet) -> Result<(), RuleFault> {
        match self.is_well_formed(size) {
            true => Ok(()),
            false => Err(RuleFault::Clue(self.kind, self.start())),
        }
    }

    /// What else it means depends on who sees whom, and so comes later, from `relations`.
    fn lower(&self, primitives: &mut Primitives) {
        for one in Cell::all().filter(|_| self.kind.chess_move().is_some()) {
            let later = CellSet::ALL.after(one).iter();
            let pairs = later.filter(|&it| self.parts(one, it));
            primitives
                .groups
                .extend(pairs.map(|it| CellSet::of(one).with(it)));
        }
    }
}
