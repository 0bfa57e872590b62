//! A variant's rules while they are typed in: its kind, its pieces, its cages and its clues.

use std::mem::replace;

use crate::board::{Cage, Cell, CellSet, Clue, Declaration, Form, Rule, Rules, Size};
use crate::generate::PuzzleKind;
use crate::session::intent::{GridRule, Layer};

#[derive(Clone, PartialEq)]
pub struct RuleDraft {
    pub kind: PuzzleKind,
    pub declaration: Declaration,
    /// The cells chosen for the next cage or piece.
    pub chosen: CellSet,
    /// The first figure of a sum that needs a second.
    tens: Option<u8>,
}

impl RuleDraft {
    pub fn of(rules: &Rules) -> Self {
        Self {
            kind: PuzzleKind::of(rules),
            declaration: rules.declaration().clone(),
            chosen: CellSet::of(Cell::from_index(0)),
            tens: None,
        }
    }

    pub fn size(&self) -> Size {
        self.declaration.size
    }

    /// Keeps the pieces and the cages, as far as the new kind has them, and all else that fits its size.
    pub fn set_kind(&mut self, kind: PuzzleKind) {
        let kind = if kind.has(Rule::Windoku) && kind.size != Size::FULL {
            kind.resized(kind.size)
        } else {
            kind
        };
        let switched = [GridRule::NoBoxes, GridRule::Disjoint].map(|it| (it, self.is_on(it)));
        let before = replace(&mut self.kind, kind);
        let old = replace(&mut self.declaration, kind.declaration());
        let keeps = |rule| kind.has(rule) && before.has(rule) && kind.size == before.size;
        let fits = |clue: &&Clue| kind.size == before.size || clue.start().is_none();
        self.declaration.constraints.clear();
        self.declaration
            .add_clues(old.clues().filter(fits).cloned());
        if kind.size == before.size {
            self.declaration.extra.extend(old.shaded_areas());
        }
        if keeps(Rule::Killer) {
            self.declaration.add_cages(old.cages());
        }
        match (kind.has(Rule::Jigsaw), before.has(Rule::Jigsaw)) {
            (true, _) if !keeps(Rule::Jigsaw) => self.declaration.regions.clear(),
            (is, was) if is == was && kind.size == before.size => {
                self.declaration.regions = old.regions
            }
            _ => {}
        }
        let wants_pieces = kind.has(Rule::Jigsaw) && kind.size == before.size;
        for (rule, was_on) in switched {
            if was_on && !wants_pieces && !self.is_on(rule) && self.can_switch(rule) {
                self.switch(rule);
            }
        }
    }

    pub fn is_on(&self, rule: GridRule) -> bool {
        match rule {
            GridRule::Clue(kind) => self.declaration.clues().any(|it| it.kind == kind),
            GridRule::Disjoint => self.declaration.has(Rule::Disjoint),
            GridRule::NoBoxes => self.declaration.is_boxless(),
        }
    }

    /// Disjoint groups go by the places in a box.
    pub fn can_switch(&self, rule: GridRule) -> bool {
        rule != GridRule::Disjoint || self.declaration.has_boxes() || self.is_on(rule)
    }

    pub fn switch(&mut self, rule: GridRule) {
        let (size, groups) = (self.size(), self.declaration.disjoint_groups());
        match (rule, self.is_on(rule)) {
            (GridRule::Clue(kind), true) => self.remove_clue(&Clue::new(kind, [])),
            (GridRule::Clue(kind), false) => self.put_clue(Clue::new(kind, [])),
            (GridRule::Disjoint, true) => self.declaration.extra.retain(|it| !groups.contains(it)),
            (GridRule::Disjoint, false) => self.declaration.extra.extend(groups),
            (GridRule::NoBoxes, true) => self.declaration.regions = size.boxes(),
            (GridRule::NoBoxes, false) => {
                self.declaration.extra.retain(|it| !groups.contains(it));
                self.kind = self.kind.with(Rule::Jigsaw, false);
                self.declaration.regions = size.lines().step_by(2).collect();
            }
        }
    }

    /// The clues of a cell, each with its place among all.
    pub fn clues_at(&self, cell: Cell) -> impl Iterator<Item = (usize, &Clue)> {
        let clues = self.declaration.clues().enumerate();
        clues.filter(move |(_, it)| it.cell_set().contains(cell))
    }

    /// Adds a clue in place of any of its sort that stands just there. An odd or even cell's own shape takes it off.
    pub fn put_clue(&mut self, clue: Clue) {
        let form = clue.kind.form();
        let is_replaced = |old: &Clue| match form {
            Form::Line | Form::Arrow | Form::Everywhere => *old == clue,
            _ => old.kind.rule() == clue.kind.rule() && old.cell_set() == clue.cell_set(),
        };
        let is_taken_off = form == Form::OneCell && self.declaration.clues().any(|it| *it == clue);
        self.declaration
            .constraints
            .retain(|it| !it.clue().is_some_and(is_replaced));
        self.declaration.add_clues((!is_taken_off).then_some(clue));
    }

    pub fn remove_clue(&mut self, clue: &Clue) {
        self.declaration
            .constraints
            .retain(|it| it.clue() != Some(clue));
    }

    pub fn uncaged(&self) -> CellSet {
        let caged = self.declaration.cages().map(|cage| cage.cells);
        self.size().cells() - caged.collect()
    }

    /// The cells that are still to be drawn on.
    pub fn free_cells(&self, layer: Layer) -> CellSet {
        match layer {
            Layer::Pieces => self.in_no_piece(),
            Layer::Cages => self.uncaged(),
            Layer::Digits | Layer::Clues => CellSet::EMPTY,
        }
    }

    pub fn sum_of_cages(&self) -> i32 {
        self.declaration
            .cages()
            .filter_map(|it| it.sum)
            .map(i32::from)
            .sum()
    }

    pub fn sum_of_grid(&self) -> i32 {
        self.size().house_sum() * self.size().get() as i32
    }

    pub fn in_no_piece(&self) -> CellSet {
        self.size().cells() - self.declaration.regions.iter().copied().collect()
    }

    pub fn choose(&mut self, cells: CellSet) {
        (self.chosen, self.tens) = (cells, None);
    }

    /// The cells that a sum would be for: those chosen, or the whole cage of a single one.
    pub fn cage_in_hand(&self) -> CellSet {
        let whole = self
            .chosen
            .single()
            .and_then(|cell| self.declaration.cage_at(cell));
        whole.map_or(self.chosen, |cage| cage.cells)
    }

    pub fn awaits_figure(&self) -> bool {
        self.tens.is_some()
    }

    /// Takes one figure of the sum of the cage in hand, and says whether the sum is whole and possible.
    ///
    /// No key need end a sum: a first figure of up to 4 that is too low for its cage has a second.
    pub fn type_figure(&mut self, figure: u8) -> bool {
        let cells = self.cage_in_hand();
        let sum = self.tens.unwrap_or(0) * 10 + figure;
        let is_possible = !self
            .size()
            .digits()
            .combinations(cells.len(), sum.into())
            .is_empty();
        self.tens = (self.tens.is_none() && !is_possible && figure <= 4 && cells.len() > 1)
            .then_some(figure);
        self.remove(Layer::Cages);
        self.declaration.add_cages([Cage {
            cells,
            sum: Some(sum),
        }]);
        self.chosen = cells;
        is_possible
    }

    /// Takes the cells in hand out of their cages. What is left of those keeps its sum.
    pub fn free_cage_in_hand(&mut self) {
        let taken = self.cage_in_hand();
        let cages = self.declaration.cages().map(|cage| Cage {
            cells: cage.cells - taken,
            ..cage
        });
        self.declaration = self
            .declaration
            .with_cages(cages.filter(|it| !it.cells.is_empty()));
        self.chosen = taken;
    }

    /// Removes each piece or each cage that has a chosen cell.
    pub fn remove(&mut self, layer: Layer) {
        let (declaration, chosen) = (&mut self.declaration, self.chosen);
        match layer {
            Layer::Pieces => declaration.regions.retain(|it| !it.intersects(chosen)),
            _ => declaration
                .constraints
                .retain(|it| it.cage().is_none_or(|cage| !cage.cells.intersects(chosen))),
        }
    }

    /// Makes the chosen cells a piece, and the cells that are left too, once they can be only one.
    pub fn make_piece(&mut self) {
        let (size, regions) = (self.size().get(), &mut self.declaration.regions);
        regions.iter_mut().for_each(|piece| *piece -= self.chosen);
        regions.retain(|piece| !piece.is_empty());
        regions.push(self.chosen);
        let left = self.in_no_piece();
        if self.declaration.regions.len() + 1 == size && left.len() == size {
            self.declaration.regions.push(left);
        }
        self.declaration.regions.sort_by_key(|piece| piece.first());
    }

    /// The pieces with too few cells or too many.
    pub fn faulty_pieces(&self) -> CellSet {
        let regions = self.declaration.regions.iter().copied();
        regions
            .filter(|piece| piece.len() != self.size().get())
            .collect()
    }
}
