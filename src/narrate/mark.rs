//! What a sentence points at. A mark has a role; the theme gives the role a look.

use crate::board::{Candidate, Cell, CellSet, Clue, Equation, House, Rules, Total, Unit};

/// The part that a marked thing plays in the argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The pattern itself: what the argument rests on.
    Pattern,
    /// What the pattern acts on or through: a cover line, the house that two cells share.
    Context,
    /// The exception that the argument allows for: a fin, a rectangle's extra candidate.
    Fin,
    /// One of several sets or colours, counted from 0. The text calls them A, B, C and so on, so
    /// the drawing shows that letter.
    Group(u8),
    /// True under the present assumption.
    Assumed,
    /// False under the present assumption.
    Excluded,
    /// Where an assumption breaks a rule.
    Conflict,
    /// A digit that the step places, or its cell.
    Placed,
    /// A candidate that the step removes, or its cell.
    Removed,
    /// A candidate that an earlier step removed, and whose absence this one rests on.
    RemovedEarlier,
    /// A candidate that is left in a cell from which the step takes most.
    Left,
}

impl Role {
    /// The letter that names a group, in the text and on the board.
    pub fn letter(group: u8) -> char {
        (b'A' + group % 26) as char
    }
}

/// The two kinds of link in a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// If the start is false, the end is true.
    Strong,
    /// If the start is true, the end is false.
    Weak,
}

/// One thing to show on the board. Where two marks name the same thing, the later one wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    House(House, Role),
    Cage(CellSet, Role),
    /// A line, a dot or the like, by its place among the puzzle's clues.
    Clue(usize, Role),
    /// A sum that the puzzle does not print, drawn as a cage of its own: the innies, less the
    /// outies, make the amount. With `Context` it only stands there, and tints nothing.
    Total(Equation, Role),
    Cell(Cell, Role),
    /// Cells that act as one: an almost locked set, or a group in a chain.
    Set(CellSet, Role),
    /// A pencil mark. It is shown even while candidates are hidden.
    Candidate(Candidate, Role),
    /// A full-size digit in an open cell: supposed (`Assumed`) or concluded (`Placed`).
    Ghost(Candidate, Role),
    /// A digit already on the board that matters to the argument.
    Digit(Cell, Role),
    /// An arrow between two candidates; a group is stood for by its first.
    Link {
        from: Candidate,
        to: Candidate,
        strength: Strength,
    },
    /// An arrow in a net: one supposed digit forces another, alone or with others.
    Forces {
        from: Candidate,
        to: Candidate,
    },
    /// A supposed digit's turn in a net, counted from 1 at the supposition.
    Turn(Candidate, u8),
    /// A cross-hatch line: the digit in `from` blocks its house as far as `to`. The two cells
    /// share a row or a column.
    Sight {
        from: Cell,
        to: Cell,
    },
}

impl Mark {
    pub fn of_unit(unit: Unit, role: Role) -> Self {
        match unit {
            Unit::House(house) => Self::House(house, role),
            Unit::Cage(cage) => Self::Cage(cage.cells, role),
        }
    }

    /// What a total says of some of its cells, whichever way round the equation is written.
    pub fn of_total(total: Total, equation: Equation, role: Role, rules: &Rules) -> Self {
        let inside = total.houses.cells(rules) | total.circles(rules);
        let mut facing = equation;
        if !equation.plus.is_subset(inside)
            || equation.plus.is_empty() && equation.minus.is_subset(inside)
        {
            (facing.plus, facing.minus) = (equation.minus, equation.plus);
            facing.amount = -equation.amount;
        }
        Self::Total(facing, role)
    }

    /// The cells that this mark draws attention to.
    pub fn cells(&self, rules: &Rules) -> CellSet {
        match *self {
            Self::House(house, _) => house.cells(rules),
            Self::Set(cells, _) | Self::Cage(cells, _) => cells,
            Self::Clue(place, _) => rules
                .clues()
                .get(place)
                .map_or(CellSet::EMPTY, Clue::cell_set),
            Self::Total(equation, _) => equation.cells(),
            Self::Cell(cell, _) | Self::Digit(cell, _) => CellSet::of(cell),
            Self::Candidate(candidate, _)
            | Self::Ghost(candidate, _)
            | Self::Turn(candidate, _) => CellSet::of(candidate.cell),
            Self::Link { from, to, .. } | Self::Forces { from, to } => {
                CellSet::of(from.cell).with(to.cell)
            }
            Self::Sight { from, to } => CellSet::of(from).with(to),
        }
    }
}
