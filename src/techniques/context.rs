use std::cell::OnceCell;

use super::Cancel;
use super::slots::Slots;
use crate::board::{CellSet, Grid};

/// All that a finder may know. It never holds the solution.
pub struct Context<'a> {
    pub grid: &'a Grid,
    /// The givens, if they alone have exactly one solution. Uniqueness techniques need both.
    pub unique_givens: Option<CellSet>,
    cancel: Option<&'a Cancel>,
    slots: OnceCell<Slots>,
}

impl<'a> Context<'a> {
    pub fn new(grid: &'a Grid, unique_givens: Option<CellSet>, cancel: Option<&'a Cancel>) -> Self {
        Self {
            grid,
            unique_givens,
            cancel,
            slots: OnceCell::new(),
        }
    }

    pub(super) fn slots(&self) -> &Slots {
        self.slots.get_or_init(|| Slots::of(self.grid))
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_some_and(Cancel::is_cancelled)
    }
}
