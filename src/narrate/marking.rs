//! Shorthand for the marks that go with a sentence.

use super::narration::Marker;
use super::{Mark, Role, Strength};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid, House, HouseSet};
use crate::step::{Node, Premise};

impl Marker<'_> {
    pub fn house(self, house: House, role: Role) -> Self {
        self.mark([Mark::House(house, role)])
    }

    pub fn houses(self, houses: impl IntoIterator<Item = House>, role: Role) -> Self {
        self.mark(houses.into_iter().map(|house| Mark::House(house, role)))
    }

    /// The first house that holds all of these cells, if one does.
    pub fn shared_house(self, cells: CellSet, role: Role) -> Self {
        self.houses(HouseSet::first(cells.common_houses()), role)
    }

    pub fn cell(self, cell: Cell, role: Role) -> Self {
        self.mark([Mark::Cell(cell, role)])
    }

    pub fn cells(self, cells: CellSet, role: Role) -> Self {
        self.mark(cells.iter().map(|cell| Mark::Cell(cell, role)))
    }

    pub fn set(self, cells: CellSet, role: Role) -> Self {
        self.mark([Mark::Set(cells, role)])
    }

    /// The digits that stand in these cells.
    pub fn digits(self, cells: CellSet, role: Role) -> Self {
        self.mark(cells.iter().map(|cell| Mark::Digit(cell, role)))
    }

    pub fn candidate(self, candidate: Candidate, role: Role) -> Self {
        self.mark([Mark::Candidate(candidate, role)])
    }

    pub fn candidates(self, candidates: CandidateSet, role: Role) -> Self {
        self.with(|marker| marker.mark(candidates.iter().map(|one| Mark::Candidate(one, role))))
    }

    /// One digit's candidates in these cells.
    pub fn places(self, digit: Digit, cells: CellSet, role: Role) -> Self {
        let mark = |cell| Mark::Candidate(Candidate::new(cell, digit), role);
        self.mark(cells.iter().map(mark))
    }

    /// Every candidate of these cells.
    pub fn contents(self, grid: &Grid, cells: CellSet, role: Role) -> Self {
        cells.iter().fold(self, |marker, cell| {
            let mark = |digit| Mark::Candidate(Candidate::new(cell, digit), role);
            marker.mark(grid.candidates(cell).iter().map(mark))
        })
    }

    /// Supposed digits. Each takes the place of the pattern's pencil marks in its cell.
    pub fn ghosts(self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        candidates.into_iter().fold(self, |marker, ghost| {
            let is_covered = |mark: &Mark| match *mark {
                Mark::Candidate(_, Role::Removed | Role::Excluded | Role::Conflict) => false,
                Mark::Candidate(candidate, _) => candidate.cell == ghost.cell,
                _ => false,
            };
            marker
                .without(is_covered)
                .mark([Mark::Ghost(ghost, Role::Assumed)])
        })
    }

    pub fn ghost(self, cell: Cell, digit: Digit) -> Self {
        self.ghosts([Candidate::new(cell, digit)])
    }

    /// A node's candidates, ringed as one if they are a group.
    pub fn node(self, node: Node, role: Role) -> Self {
        let group = (node.cells.len() > 1).then_some(Mark::Set(node.cells, role));
        self.mark(group).places(node.digit, node.cells, role)
    }

    /// A node that is supposed true. A group has no one cell for a ghost to stand in.
    pub fn true_node(self, node: Node) -> Self {
        match node.single() {
            Some(candidate) => self.ghosts([candidate]),
            None => self.node(node, Role::Assumed),
        }
    }

    pub fn link(self, from: impl Into<Node>, to: impl Into<Node>, strength: Strength) -> Self {
        let first = |node: Node| Some(Candidate::new(node.cells.first()?, node.digit));
        let ends = first(from.into()).zip(first(to.into()));
        self.mark(ends.map(|(from, to)| Mark::Link { from, to, strength }))
    }

    /// The cell or house that a premise is about.
    pub fn premise(self, premise: &Premise, role: Role) -> Self {
        match premise {
            &Premise::Cell(cell) => self.cell(cell, role),
            &Premise::House(house, _) => self.house(house, role),
            Premise::Deadly(deadly) => self.cells(deadly.cells(), role),
        }
    }
}
