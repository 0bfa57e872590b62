//! Why a digit cannot go in some cells of a house: the digits on the board that block them.

use super::clues::tell_pencilled;
use super::marker::Marker;
use super::moves::move_name;
use super::narrator::{Narrator, say};
use super::{Mark, Role};
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet, Rules};
use crate::step::{Premise, Technique, unfit_in};
use crate::words::{Message, msg};

/// The empty cells of a house where a digit is no candidate, and the reasons.
#[derive(Clone)]
pub struct CrossHatch {
    house: House,
    digit: Digit,
    /// Cells that hold the digit, none of them spare.
    blockers: CellSet,
    blocked: CellSet,
    /// Cells that no digit blocks: the candidate was removed.
    removed: CellSet,
    rules: Rules,
}

impl CrossHatch {
    /// Leaves out the cells that are `ruled_out` in some other way.
    pub fn new(grid: &Grid, house: House, digit: Digit, ruled_out: CellSet) -> Self {
        let rules = grid.rules();
        let closed = (grid.open_cells() & house.cells(rules)) - grid.places(digit) - ruled_out;
        let reach = |blocker: Cell| blocker.plain_peers(rules) & closed;
        let in_sight: CellSet = closed.iter().map(|it| it.plain_peers(rules)).collect();
        let mut blockers = grid.placed(digit) & in_sight;
        let blocked = loop {
            let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
            for cells in blockers.iter().map(reach) {
                twice |= once & cells;
                once |= cells;
            }
            if twice.is_empty() {
                break once;
            }
            // Those that block least are offered up first.
            let spare = blockers.iter().filter(|&cell| reach(cell).is_subset(twice));
            match spare.min_by_key(|&cell| reach(cell).len()) {
                Some(cell) => blockers.remove(cell),
                None => break once,
            }
        };
        Self {
            house,
            digit,
            blockers,
            blocked,
            removed: closed - blocked,
            rules: rules.clone(),
        }
    }

    /// A frame for the blocked cells and one for the removed candidates, where there are any. The
    /// lines stay on the board.
    pub fn tell(&self, narrator: &mut Narrator) {
        let digit = self.digit;
        if !self.blocked.is_empty() {
            narrator.out.keep().with(|marker| self.draw(marker));
            let in_units = |from: Cell| {
                let reach = (from.plain_peers(&self.rules) & self.blocked).iter();
                CellSet::from_iter(reach.filter(|&it| move_name(from, it, &self.rules).is_none()))
            };
            let (mut blocker_cells, mut cells) = (self.blockers, self.blocked);
            if Technique::ChessMove.suits(&self.rules) {
                cells = self.blockers.iter().map(in_units).collect();
                blocker_cells = self
                    .blockers
                    .iter()
                    .filter(|&it| !in_units(it).is_empty())
                    .collect();
            }
            if !cells.is_empty() {
                say!(narrator: digits_block, digit, blocker_cells, cells)
                    .cells(cells, Role::Excluded);
            }
            self.tell_moves(narrator, self.blocked - cells);
        }
        if self.removed.is_empty() {
            return;
        }
        narrator
            .out
            .keep()
            .places(digit, self.removed, Role::RemovedEarlier);
        let cells = tell_pencilled(narrator, CandidateSet::of(digit, self.removed))[digit];
        if !cells.is_empty() {
            // Routine arithmetic was never shown, so there is no earlier step to remember.
            match cells.is_subset(unfit_in(narrator.grid, cells)[digit]) {
                true => say!(narrator: cages_rule_out, digit, cells),
                false => say!(narrator: crossed_out_earlier, digit, cells),
            };
        }
    }

    /// A frame for each digit that blocks some of these cells by a knight's or a king's move.
    fn tell_moves(&self, narrator: &mut Narrator, mut left: CellSet) {
        while let Some(cell) = left.first()
            && let Some(other_cell) = (self.blockers & cell.plain_peers(&self.rules)).first()
            && let Some(name) = move_name(cell, other_cell, &self.rules)
        {
            let is_alike =
                |&it: &Cell| move_name(it, other_cell, &self.rules).as_ref() == Some(&name);
            let cells = CellSet::from_iter(left.iter().filter(is_alike));
            say!(narrator: move_blocks, digit = self.digit, other_cell, move_name = &name, cells)
                .cells(cells, Role::Excluded);
            left -= cells;
        }
    }

    /// The sentence that follows "a 5 fits only in…" to say why.
    pub fn reason(&self) -> Message {
        let (digit, cells) = (self.digit, self.blockers);
        match (cells.is_empty(), self.removed.is_empty()) {
            (true, true) => msg!(rest_are_filled),
            (true, false) => msg!(rest_crossed_out),
            (false, true) => msg!(rest_blocked, digit, cells),
            (false, false) => msg!(rest_blocked_or_crossed_out, digit, cells),
        }
    }

    /// Shows why the digit fits only where it does in the house.
    pub fn show<'a>(&self, marker: Marker<'a>) -> Marker<'a> {
        marker.with(|marker| {
            self.draw(marker)
                .places(self.digit, self.removed, Role::RemovedEarlier)
        })
    }

    /// The blocking digits, each with its line, or with its box if it blocks through that.
    fn draw<'a>(&self, mut marker: Marker<'a>) -> Marker<'a> {
        let rules = self.rules.clone();
        for from in self.blockers {
            let reach = from.plain_peers(&rules) & self.blocked;
            let mut lines = [from.row(), from.column()].into_iter();
            let line =
                lines.find(|line| *line != self.house && reach.is_subset(line.cells(&rules)));
            let distance = |cell: &Cell| cell.index().abs_diff(from.index());
            marker = match (line, reach.iter().max_by_key(distance)) {
                (Some(_), Some(to)) => marker.mark([Mark::Sight { from, to }]),
                _ if reach.is_subset(from.region(&rules).cells(&rules)) => {
                    marker.house(from.region(&rules), Role::Context)
                }
                _ => {
                    let units = reach.iter().filter_map(|to| from.unit_with(to, &rules));
                    marker.mark(units.map(|unit| Mark::of_unit(unit, Role::Context)))
                }
            };
        }
        marker.digits(self.blockers, Role::Pattern)
    }
}

/// What goes with a sentence that says where a digit fits.
impl Marker<'_> {
    /// The digits that block its other cells of the house, with their lines.
    pub fn cross_hatch(self, grid: &Grid, house: House, digit: Digit) -> Self {
        self.with(|marker| CrossHatch::new(grid, house, digit, CellSet::EMPTY).show(marker))
    }

    /// The same without the lines, where they would be a tangle or would cross arrows.
    pub fn blockers(self, grid: &Grid, houses: HouseSet, digits: DigitSet) -> Self {
        self.with(|mut marker| {
            for house in houses {
                for digit in digits {
                    let hatch = CrossHatch::new(grid, house, digit, CellSet::EMPTY);
                    marker = marker.digits(hatch.blockers, Role::Context);
                    // A killer shows what is left.
                    if !grid.rules().has_pencilling() {
                        marker = marker.places(digit, hatch.removed, Role::RemovedEarlier);
                    }
                }
            }
            marker
        })
    }

    /// The same for a premise, if it is about a digit's places.
    pub fn blockers_of(self, grid: &Grid, premise: &Premise) -> Self {
        match *premise {
            Premise::House(house, digit) => {
                self.blockers(grid, HouseSet::of(house), DigitSet::of(digit))
            }
            _ => self,
        }
    }
}
