//! The fast search: one 27-bit word for each digit in each band of three rows.

use crate::processor::at_its_best;
use std::{array, ops::ControlFlow};

use super::tables::{BAND, BY_COLUMNS, BY_SEGMENTS, COLUMN, ROW, SEGMENTS_OF_ROW};
use super::{EarlyEnd, SolutionsMet};
use crate::board::Rules;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit};

/// Adds the solutions among `options` to `found`, until that is full or `guesses` are spent.
pub fn explore(
    options: &CandidateSet,
    mut guesses: u32,
    found: &mut SolutionsMet,
) -> ControlFlow<EarlyEnd> {
    Bands::new(options).explore(&mut guesses, found)
}

/// The options that are left once each has been supposed, and dropped if that breaks the grid.
pub fn sift(options: &CandidateSet) -> CandidateSet {
    let mut bands = Bands::new(options);
    if bands.settle().is_err() {
        return CandidateSet::EMPTY;
    }
    let open = join(bands.open);
    let survives = |option: &Candidate| {
        !open.contains(option.cell) || bands.assuming(*option).settle().is_ok()
    };
    bands.options().iter().filter(survives).collect()
}

#[derive(Clone, Copy)]
struct Bands {
    /// Where each digit is or may go, by band and digit.
    places: [[u32; 9]; 3],
    /// `places` as `narrow` last left them, so that it looks only at what has changed.
    narrowed: [[u32; 9]; 3],
    /// The cells whose digit is not yet known.
    open: [u32; 3],
    /// The cells with exactly two candidates, as of the last `settle`.
    pairs: [u32; 3],
}

struct DeadEnd;

/// The cells of a band but for its last column.
const BUT_LAST: u32 = 0xff * COLUMN;

impl Bands {
    fn new(options: &CandidateSet) -> Self {
        let band = |shift: u32| {
            array::from_fn(|digit| {
                (options[Digit::from_index(digit)].bits() >> shift) as u32 & BAND
            })
        };
        Self {
            places: [band(0), band(27), band(54)],
            narrowed: [[u32::MAX; 9]; 3],
            open: [BAND; 3],
            pairs: [0; 3],
        }
    }

    fn options(&self) -> CandidateSet {
        let mut options = CandidateSet::EMPTY;
        for digit in Digit::all() {
            options[digit] = join(self.places.map(|band| band[digit.index()]));
        }
        options
    }

    fn explore(&mut self, guesses: &mut u32, found: &mut SolutionsMet) -> ControlFlow<EarlyEnd> {
        at_its_best(
            #[inline(always)]
            || self.explore_inlined(guesses, found),
        )
    }

    #[inline(always)]
    fn explore_inlined(
        &mut self,
        guesses: &mut u32,
        found: &mut SolutionsMet,
    ) -> ControlFlow<EarlyEnd> {
        while self.settle().is_ok() {
            if self.open == [0; 3] {
                return found.add(&self.options());
            }
            let Some(left) = guesses.checked_sub(1) else {
                return ControlFlow::Break(EarlyEnd::OutOfGuesses);
            };
            *guesses = left;
            let cell = self.busiest_cell();
            let (band, bit) = locate(cell);
            let digit = self.places[band]
                .iter()
                .take_while(|&places| places & bit == 0)
                .count();
            self.assuming(Candidate::new(cell, Digit::from_index(digit)))
                .explore(guesses, found)?;
            self.places[band][digit] &= !bit;
        }
        ControlFlow::Continue(())
    }

    /// Clears the digit from the rest of its row; `settle` does all that follows.
    fn assuming(mut self, Candidate { cell, digit }: Candidate) -> Self {
        let (band, bit) = locate(cell);
        self.places[band][digit.index()] &= !(ROW << (cell.index() % 27 / 9 * 9)) | bit;
        self
    }

    /// Applies singles and locked candidates until nothing changes.
    #[inline(always)]
    fn settle(&mut self) -> Result<(), DeadEnd> {
        loop {
            while self.narrow::<0>()? | self.narrow::<1>()? | self.narrow::<2>()? {}
            if !(self.place_naked_singles(0)?
                | self.place_naked_singles(1)?
                | self.place_naked_singles(2)?)
            {
                return Ok(());
            }
        }
    }

    /// Narrows each digit whose places in band `B` have changed, and says whether there was one.
    #[inline(always)]
    fn narrow<const B: usize>(&mut self) -> Result<bool, DeadEnd> {
        let mut changed = 0u32;
        for digit in 0..9 {
            changed |= u32::from(self.places[B][digit] != self.narrowed[B][digit]) << digit;
        }
        if changed == 0 {
            return Ok(false);
        }
        let mut taken = 0;
        let mut own = [0; 9];
        while changed != 0 {
            let digit = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            let cells = self.places[B][digit] & !taken;
            let segments_of = |row: u32| {
                usize::from(SEGMENTS_OF_ROW[(cells >> (9 * row) & ROW) as usize]) << (3 * row)
            };
            let segments = BY_SEGMENTS[(segments_of(0) | segments_of(1) | segments_of(2)) & 511];
            let cells = cells & segments.possible;
            if cells == 0 {
                return Err(DeadEnd);
            }
            let columns = BY_COLUMNS[((cells | cells >> 9 | cells >> 18) & ROW) as usize];
            self.places[(B + 1) % 3][digit] &= columns.possible;
            self.places[(B + 2) % 3][digit] &= columns.possible;
            self.places[B][digit] = cells;
            self.narrowed[B][digit] = cells;
            own[digit] = cells & segments.certain & columns.certain;
            taken |= own[digit];
        }
        self.open[B] &= !taken;
        for (places, own) in self.places[B].iter_mut().zip(own) {
            *places &= !taken | own;
        }
        Ok(true)
    }

    /// Clears each naked single's digit from its row; `narrow` does the rest.
    #[inline(always)]
    fn place_naked_singles(&mut self, band: usize) -> Result<bool, DeadEnd> {
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for cells in self.places[band] {
            thrice |= twice & cells;
            twice |= once & cells;
            once |= cells;
        }
        if once != BAND {
            return Err(DeadEnd);
        }
        self.pairs[band] = twice & !thrice;
        let singles = self.open[band] & !twice;
        if singles == 0 {
            return Ok(false);
        }
        for cells in &mut self.places[band] {
            let own = *cells & singles;
            // Adding to a row's first eight bits carries into its last if any of them was set.
            let row_ends = (((own & BUT_LAST) + BUT_LAST) | own) & !BUT_LAST;
            let row_starts = row_ends >> 8;
            let rows = row_ends | (row_ends - row_starts);
            // Of two singles in one row only the first is kept, which leaves the other cell empty.
            let first = own & !((own | row_ends) - row_starts);
            *cells = *cells & !rows | first;
        }
        Ok(true)
    }

    /// The cell to guess in: one with two candidates if there is one, and the most open peers.
    #[inline(always)]
    fn busiest_cell(&self) -> Cell {
        let open = join(self.open);
        let choice = if self.pairs == [0; 3] {
            open
        } else {
            join(self.pairs)
        };
        let rules = Rules::classic();
        let mut busiest = 0;
        for cell in choice {
            busiest = busiest.max((cell.peers(rules) & open).len() << 8 | cell.index());
        }
        Cell::from_index(busiest & 0xff)
    }
}

/// A cell's band, and its bit there.
fn locate(cell: Cell) -> (usize, u32) {
    (cell.index() / 27, 1 << (cell.index() % 27))
}

fn join(bands: [u32; 3]) -> CellSet {
    let [top, middle, bottom] = bands.map(u128::from);
    CellSet::from_bits(top | middle << 27 | bottom << 54)
}
