use std::{fmt, str::FromStr};

use super::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, ParseError};

/// The digits on a board and the candidates that remain.
///
/// Candidates are kept twice, by cell and by digit, because finders ask both ways. Digits may
/// clash, since people mistype.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    digits: [Option<Digit>; 81],
    by_cell: [DigitSet; 81],
    by_digit: CandidateSet,
    placed: CandidateSet,
    open: CellSet,
}

impl Grid {
    /// No digit, and every candidate.
    pub const EMPTY: Self = Self {
        digits: [None; 81],
        by_cell: [DigitSet::ALL; 81],
        by_digit: CandidateSet::ALL,
        placed: CandidateSet::EMPTY,
        open: CellSet::ALL,
    };

    /// These digits, with every candidate that they allow.
    pub fn from_digits(digits: [Option<Digit>; 81]) -> Self {
        let mut grid = Self {
            digits,
            ..Self::EMPTY
        };
        let mut in_house = [DigitSet::EMPTY; 27];
        for cell in Cell::all() {
            if let Some(digit) = grid.digit(cell) {
                grid.placed[digit].insert(cell);
                grid.by_digit[digit] -= cell.peers();
                for house in cell.houses() {
                    in_house[house.index()].insert(digit);
                }
            }
        }
        grid.open = !grid.placed.cells();
        for digit in Digit::all() {
            grid.by_digit[digit] &= grid.open;
        }
        grid.by_cell = [DigitSet::EMPTY; 81];
        for cell in grid.open {
            let [row, column, block] = cell.houses().map(|house| in_house[house.index()]);
            grid.by_cell[cell.index()] = !(row | column | block);
        }
        grid
    }

    pub fn digits(&self) -> &[Option<Digit>; 81] {
        &self.digits
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.index()]
    }

    /// The candidates of a cell; none once it has a digit.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The digits that are a candidate in any of these cells.
    pub fn candidates_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.candidates(cell)).collect()
    }

    pub fn all_candidates(&self) -> &CandidateSet {
        &self.by_digit
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The open cells where this digit is a candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit]
    }

    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// Those of these cells whose candidates include all of `digits`.
    pub fn with_all(&self, digits: DigitSet, cells: CellSet) -> CellSet {
        let places = digits.iter().map(|digit| self.places(digit));
        places.fold(cells, |cells, places| cells & places)
    }

    /// The cells that hold this digit.
    pub fn placed(&self, digit: Digit) -> CellSet {
        self.placed[digit]
    }

    /// Every digit on the board.
    pub fn all_placed(&self) -> &CandidateSet {
        &self.placed
    }

    /// The cells with no digit.
    pub fn open_cells(&self) -> CellSet {
        self.open
    }

    pub fn is_full(&self) -> bool {
        self.open.is_empty()
    }

    /// The cells with exactly one, two and three candidates.
    pub fn cells_by_count(&self) -> [CellSet; 3] {
        let mut at_least = [CellSet::EMPTY; 4];
        for digit in Digit::all() {
            let places = self.places(digit);
            at_least[3] |= at_least[2] & places;
            at_least[2] |= at_least[1] & places;
            at_least[1] |= at_least[0] & places;
            at_least[0] |= places;
        }
        [0, 1, 2].map(|count| at_least[count] - at_least[count + 1])
    }

    /// The cells with exactly two candidates.
    pub fn two_candidate_cells(&self) -> CellSet {
        self.cells_by_count()[1]
    }

    /// The cells whose digit stands twice in a house.
    pub fn clashes(&self) -> CellSet {
        let clashing = |entry: &Candidate| entry.cell.peers().intersects(self.placed(entry.digit));
        let clashes = self.placed.iter().filter(clashing);
        clashes.map(|entry| entry.cell).collect()
    }

    /// The candidates that no digit on the board rules out, and yet are gone.
    pub fn removed(&self) -> CandidateSet {
        Self::from_digits(self.digits).by_digit - self.by_digit
    }

    /// Writes a digit into an open cell and clears it from the cell's peers. A cell that already
    /// has a digit keeps it.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        if !self.open.contains(cell) {
            return;
        }
        for other in std::mem::take(&mut self.by_cell[cell.index()]) {
            self.by_digit[other].remove(cell);
        }
        for peer in self.by_digit[digit] & cell.peers() {
            self.by_cell[peer.index()].remove(digit);
        }
        self.by_digit[digit] -= cell.peers();
        self.digits[cell.index()] = Some(digit);
        self.placed[digit].insert(cell);
        self.open.remove(cell);
    }

    pub fn eliminate(&mut self, candidate: Candidate) {
        self.by_cell[candidate.cell.index()].remove(candidate.digit);
        self.by_digit.remove(candidate);
    }

    pub fn eliminate_all(&mut self, candidates: impl IntoIterator<Item = Candidate>) {
        candidates.into_iter().for_each(|gone| self.eliminate(gone));
    }
}

/// The digits as 81 characters, with `.` for an open cell.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self
            .digits
            .map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get()));
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self} without {:?}", self.removed())
    }
}

/// Exactly 81 characters, with `.` or `0` for an open cell.
impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let line = <&[u8; 81]>::try_from(text.as_bytes()).ok();
        let is_cell = |byte: &u8| matches!(byte, b'.' | b'0'..=b'9');
        line.filter(|line| line.iter().all(is_cell))
            .map(|line| Self::from_digits(line.map(|byte| Digit::new(byte.wrapping_sub(b'0')))))
            .ok_or_else(|| ParseError::new(text, "a line of 81 digits and dots"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn candidate(cell: &str, digit: u8) -> Candidate {
        Candidate::new(cell.parse().unwrap(), Digit::new(digit).unwrap())
    }

    #[test]
    fn placing_one_by_one_equals_building_at_once() {
        let mut grid = Grid::EMPTY;
        for entry in [
            candidate("r1c1", 5),
            candidate("r5c5", 5),
            candidate("r1c9", 2),
        ] {
            grid.place(entry);
        }
        assert_eq!(grid, Grid::from_digits(*grid.digits()));
        assert!(!grid.has(candidate("r3c3", 5)));
        assert_eq!(grid.candidates("r1c5".parse().unwrap()).len(), 7);
    }

    #[test]
    fn removed_candidates_and_clashes_are_found() {
        let mut grid = Grid::EMPTY;
        grid.place(candidate("r1c1", 5));
        grid.place(candidate("r2c2", 5));
        grid.eliminate(candidate("r9c9", 1));
        assert_eq!(format!("{:?}", grid.clashes()), "{r1c1, r2c2}");
        assert_eq!(format!("{:?}", grid.removed()), "{(1)r9c9}");
    }
}
