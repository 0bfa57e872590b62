use std::cell::OnceCell;
use std::rc::Rc;

use super::als::Als;
use super::nets::{Network, OpenNeeds};
use super::open_sum::{MOST_IN_A_NET, MOST_IN_A_TOTAL, OpenSum};
use super::slots::Slots;
use super::uniqueness::Ring;
use super::{completions, links};
use crate::board::{CandidateSet, CellSet, Digit, DigitSet, Grid, HouseSet, Rules};
use crate::cancel::Cancel;
use crate::step::Link;

/// All that a finder may know: the position, and tables about it that are built on first use and
/// shared. It never holds the solution.
pub struct Context<'a> {
    pub grid: &'a Grid,
    /// The houses that can be reasoned from.
    pub houses: HouseSet,
    /// The givens, if they alone have exactly one solution. Uniqueness techniques need both.
    pub unique_givens: Option<CellSet>,
    pub cancel: &'a Cancel,
    slots: OnceCell<Slots>,
    /// Boxed, since most positions have a single and never need them.
    tables: OnceCell<Box<Tables>>,
}

#[derive(Default)]
struct Tables {
    unusable: OnceCell<CandidateSet>,
    plain_links: [OnceCell<Vec<Link>>; 9],
    grouped_links: [OnceCell<Vec<Link>>; 9],
    rectangles: OnceCell<Vec<Ring>>,
    almost_locked_sets: OnceCell<Vec<Als>>,
    cages: OnceCell<Vec<OpenSum>>,
    /// By the number of their open cells.
    totals: [OnceCell<Vec<OpenSum>>; MOST_IN_A_TOTAL + 1],
    network: OnceCell<Rc<Network>>,
    doomed: OnceCell<CandidateSet>,
}

impl<'a> Context<'a> {
    pub fn new(grid: &'a Grid, unique_givens: Option<CellSet>, cancel: &'a Cancel) -> Self {
        Self {
            grid,
            houses: grid.houses(),
            unique_givens,
            cancel,
            slots: OnceCell::new(),
            tables: OnceCell::new(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.grid.rules()
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    fn tables(&self) -> &Tables {
        self.tables.get_or_init(Box::default)
    }

    pub(super) fn slots(&self) -> &Slots {
        self.slots.get_or_init(|| Slots::of(self.grid))
    }

    /// The places that no way of completing the digit uses: all that an argument about this digit
    /// alone can remove.
    pub(super) fn unusable_places(&self, digit: Digit) -> CellSet {
        let of_every_digit = || {
            let mut unusable = CandidateSet::EMPTY;
            for digit in Digit::all() {
                unusable[digit] = completions::unusable(self.grid, digit);
            }
            unusable
        };
        self.tables().unusable.get_or_init(of_every_digit)[digit]
    }

    pub(super) fn digits_with_unusable_places(&self) -> DigitSet {
        Digit::all()
            .filter(|&digit| !self.unusable_places(digit).is_empty())
            .collect()
    }

    pub(super) fn plain_links(&self, digit: Digit) -> &[Link] {
        self.tables().plain_links[digit.index()].get_or_init(|| links::plain(self.grid, digit))
    }

    pub(super) fn grouped_links(&self, digit: Digit) -> &[Link] {
        self.tables().grouped_links[digit.index()].get_or_init(|| links::grouped(self.grid, digit))
    }

    pub(super) fn rectangles(&self) -> &[Ring] {
        self.tables().rectangles.get_or_init(|| {
            self.unique_givens
                .map_or(Vec::new(), |_| Ring::rectangles(self.grid))
        })
    }

    pub(super) fn almost_locked_sets(&self) -> &[Als] {
        self.tables()
            .almost_locked_sets
            .get_or_init(|| Als::all(self.grid))
    }

    /// The cages that have a sum and an open cell.
    pub(super) fn cages(&self) -> &[OpenSum] {
        self.tables()
            .cages
            .get_or_init(|| OpenSum::cages(self.grid))
    }

    /// The totals with this many open cells.
    pub(super) fn totals(&self, cells: usize) -> &[OpenSum] {
        self.tables().totals[cells].get_or_init(|| OpenSum::totals(self.grid, cells))
    }

    pub(super) fn network(&self) -> &Rc<Network> {
        self.tables().network.get_or_init(|| {
            let totals = (1..=MOST_IN_A_NET).flat_map(|cells| self.totals(cells));
            let sums = self
                .cages()
                .iter()
                .chain(totals.filter(|it| it.suits_a_net()));
            Network::of(self.grid, sums.map(|it| it.premise.clone()))
        })
    }

    pub(super) fn options(&self) -> OpenNeeds<'_> {
        OpenNeeds::of(self.grid, self.network())
    }

    /// The candidates from which singles lead to a dead end: all that a net without nesting can remove.
    pub(super) fn doomed(&self) -> &CandidateSet {
        self.tables().doomed.get_or_init(|| {
            let mut doomed = CandidateSet::EMPTY;
            self.options()
                .each_doomed(|candidate, _| doomed.insert(candidate));
            doomed
        })
    }
}
