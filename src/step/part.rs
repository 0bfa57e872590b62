//! The part of a clue that a step rests on.

use crate::board::{Cell, CellSet, Choices, Clue, Form, Grid, Relation, Rules};

/// All that one constraint, other than a cage, says among some of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part {
    pub(crate) clue: usize,
    pub(crate) cells: CellSet,
}

impl Part {
    /// The constraint's place in the puzzle's list of them, from 0.
    pub fn constraint(&self) -> usize {
        self.clue
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells.iter()
    }

    pub(crate) fn of(&Relation { clue, cells, .. }: &Relation) -> Self {
        Self { clue, cells }
    }

    /// What is pencilled in at one go: each clue, or for a rule of the whole grid each cell with
    /// its neighbours, the filled cells first.
    pub(crate) fn all(grid: &Grid) -> Vec<Self> {
        let (rules, mut parts) = (grid.rules(), Vec::new());
        for (clue, stated) in rules.clues().iter().enumerate() {
            let cells = stated.cell_set();
            if stated.kind.barred().is_empty() {
                parts.extend((!cells.is_empty()).then_some(Self { clue, cells }));
                continue;
            }
            parts.extend(
                grid.filled_cells()
                    .iter()
                    .chain(grid.open_cells())
                    .map(|cell| {
                        let own = rules.relations_at(cell).filter(|it| it.clue == clue);
                        let cells = own.map(|it| it.cells).collect();
                        Self { clue, cells }
                    }),
            );
        }
        parts.retain(|it| it.cells.intersects(grid.open_cells()));
        parts
    }

    pub(crate) fn stated(self, rules: &Rules) -> Option<&Clue> {
        rules.clues().get(self.clue)
    }

    /// Whether it is of a rule that has no cells of its own.
    pub(crate) fn is_of_the_grid(self, rules: &Rules) -> bool {
        self.stated(rules)
            .is_some_and(|it| it.kind.form() == Form::Everywhere)
    }

    /// Its whole clue, if that has cells of its own.
    pub(crate) fn widened(self, rules: &Rules) -> Self {
        let cells = self.cells | self.stated(rules).map_or(CellSet::EMPTY, Clue::cell_set);
        Self { cells, ..self }
    }

    pub(crate) fn holds(self, relation: &Relation) -> bool {
        relation.clue == self.clue && relation.cells.is_subset(self.cells)
    }

    pub(crate) fn relations(self, rules: &Rules) -> impl Iterator<Item = &Relation> + Clone {
        self.cells.iter().flat_map(move |cell| {
            let near = rules.relations_at(cell);
            near.filter(move |it| self.holds(it) && it.cells.first() == Some(cell))
        })
    }

    /// The one that has all its cells. A net cites no other kind of part.
    pub(crate) fn relation(self, rules: &Rules) -> Option<&Relation> {
        self.relations(rules).find(|it| it.cells == self.cells)
    }

    /// What is left once its relations remove no more. None if one cannot be met.
    pub(crate) fn narrowed(self, mut choices: Choices, rules: &Rules) -> Option<Choices> {
        loop {
            let before = choices;
            self.relations(rules)
                .try_for_each(|it| it.narrow(&mut choices))?;
            if choices == before {
                return Some(choices);
            }
        }
    }
}
