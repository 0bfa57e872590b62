//! A puzzle's totals, kept from one grid to the next.
//!
//! Their areas depend on the rules alone, and their cells on the digits. Most steps place no digit
//! and touch few totals, so each thread keeps what it worked out for its latest grid.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use super::open_sum::{MOST_IN_A_TOTAL, MOST_IN_ANY_TOTAL, OpenSum};
use crate::board::{Addend, Area, CandidateSet, Combination, Equation, Grid, Rules};

/// Whether the houses of a total share cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Apart,
    Overlapping,
}

/// The digits on a board, and the totals that they leave.
type Latest = Option<(CandidateSet, Rc<[OpenSum]>)>;

/// Each array has an entry for each layout.
#[derive(Default)]
struct TotalTable {
    rules: Rules,
    crossed_off: Vec<Combination>,
    areas: [Option<Vec<Area>>; 2],
    /// By the number of open cells.
    latest: [[Latest; MOST_IN_A_TOTAL + 1]; 2],
}

/// The totals that leave this many open cells. Of those that say the same, a cage or else the one
/// with the fewest houses stands for all, and one with no overlap for any with.
pub fn totals(grid: &Grid, layout: Layout, cells: usize) -> Rc<[OpenSum]> {
    thread_local!(static TABLE: RefCell<TotalTable> = RefCell::default());
    if !grid.rules().has_totals() {
        return Rc::default();
    }
    let all = TABLE.with_borrow_mut(|table| {
        if table.rules != *grid.rules() || table.crossed_off != grid.crossed_off() {
            *table = TotalTable {
                rules: grid.rules().clone(),
                crossed_off: grid.crossed_off().to_vec(),
                ..TotalTable::default()
            };
        }
        table.totals(grid, layout, cells)
    });
    match cells {
        ..=MOST_IN_ANY_TOTAL => all,
        _ => all.iter().filter(|it| it.is_tight()).cloned().collect(),
    }
}

impl TotalTable {
    fn totals(&mut self, grid: &Grid, layout: Layout, cells: usize) -> Rc<[OpenSum]> {
        let totals: Rc<[_]> = match &self.latest[layout as usize][cells] {
            Some((placed, totals)) if placed == grid.all_placed() => {
                totals.iter().map(|it| it.on(grid)).collect()
            }
            _ => self.work_out(grid, layout, cells),
        };
        self.latest[layout as usize][cells] = Some((*grid.all_placed(), totals.clone()));
        totals
    }

    fn work_out(&mut self, grid: &Grid, layout: Layout, cells: usize) -> Rc<[OpenSum]> {
        let (rules, open) = (grid.rules(), grid.open_cells());
        let has_the_size = |it: &Equation| (it.cells() & open).len() == cells;
        let addends = Addend::all(rules);
        let cages = addends.iter().map(|it| it.equation);
        let cages = cages.filter(has_the_size).map(|it| it.open_part(grid));
        let mut known: HashSet<_> = cages.collect();
        if layout == Layout::Overlapping {
            let plain = self.totals(grid, Layout::Apart, cells);
            known.extend(plain.iter().map(|it| it.sum.equation));
        }
        let areas = self.areas[layout as usize].get_or_insert_with(|| match layout {
            Layout::Apart => Area::plain(rules, &addends),
            Layout::Overlapping => Area::overlapping(rules, &addends),
        });
        let mut totals = Vec::new();
        for area in areas {
            area.each_total(open, cells, &mut |total, equation| {
                if has_the_size(&equation) && known.insert(equation.open_part(grid)) {
                    totals.extend(OpenSum::total(grid, total, equation));
                }
            });
        }
        totals.into()
    }
}
