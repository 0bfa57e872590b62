//! Why a digit cannot go in some cells of a house: the digits on the board that block them.

use super::narration::Marker;
use super::teller::{Teller, say};
use super::words::{agree, all, the_digits_in};
use super::{Mark, Role};
use crate::board::{Cell, CellSet, Digit, Grid, House};

/// The empty cells of a house where a digit is no candidate, and the reasons.
#[derive(Clone, Copy)]
pub struct CrossHatch {
    house: House,
    digit: Digit,
    /// Cells that hold the digit, none of them spare.
    blockers: CellSet,
    blocked: CellSet,
    /// Cells that no digit blocks: the candidate was removed.
    removed: CellSet,
}

impl CrossHatch {
    pub fn new(grid: &Grid, house: House, digit: Digit) -> Self {
        let closed = (grid.open_cells() & house.cells()) - grid.places(digit);
        let seen_by = |cells: CellSet| cells.iter().map(Cell::peers).collect::<CellSet>() & closed;
        let mut blockers = grid.placed(digit);
        let blocked = seen_by(blockers);
        // Those that block least are offered up first.
        for most in 0..=3 {
            for blocker in blockers {
                let reach = (blocker.peers() & closed).len();
                let others = blockers.without(blocker);
                if reach == most && (reach == 0 || seen_by(others) == blocked) {
                    blockers = others;
                }
            }
        }
        Self {
            house,
            digit,
            blockers,
            blocked,
            removed: closed - blocked,
        }
    }

    /// A frame for the blocked cells and one for the removed candidates, where there are any. The
    /// lines stay on the board.
    pub fn tell(&self, teller: &mut Teller) {
        let digit = self.digit;
        if !self.blocked.is_empty() {
            teller.out.keep().with(|marker| self.draw(marker));
            let block = agree(self.blockers.len(), "blocks", "block");
            let blockers = the_digits_in(digit, self.blockers);
            say!(teller, "{blockers} {block} {}.", all(self.blocked))
                .cells(self.blocked, Role::Excluded);
        }
        if !self.removed.is_empty() {
            let marker = teller.out.keep();
            marker.places(digit, self.removed, Role::Excluded);
            let cells = all(self.removed);
            say!(
                teller,
                "The candidate {digit} was removed from {cells} earlier."
            );
        }
    }

    /// The blocking digits, each with its line, or with its box if it blocks through that.
    pub fn draw<'a>(&self, mut marker: Marker<'a>) -> Marker<'a> {
        for from in self.blockers {
            let reach = from.peers() & self.blocked;
            let mut lines = [from.row(), from.column()].into_iter();
            let line = lines.find(|line| *line != self.house && reach.is_subset(line.cells()));
            let distance = |cell: &Cell| cell.index().abs_diff(from.index());
            marker = match (line, reach.iter().max_by_key(distance)) {
                (Some(_), Some(to)) => marker.mark([Mark::Sight { from, to }]),
                _ => marker.house(from.block(), Role::Context),
            };
        }
        marker.digits(self.blockers, Role::Pattern)
    }
}
