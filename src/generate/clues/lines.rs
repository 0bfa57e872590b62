//! Draws a line that a full grid obeys, in a shape that is easy to follow.

use std::ops::RangeInclusive;

use crate::board::{Cell, CellSet, Clue, ClueKind};
use crate::generate::Random;
use crate::search::Solution;

const SHORTEST: usize = 3;
/// So many cells of a line may share an edge with the other clues.
const MOST_TOUCHING: usize = 2;
const DIRECTIONS: [(isize, isize); 8] = [
    (-1, 0),
    (0, 1),
    (1, 0),
    (0, -1),
    (-1, -1),
    (-1, 1),
    (1, 1),
    (1, -1),
];

/// A line of this kind that keeps off the taken cells. It is shorter than usual only if it must be.
pub fn line(
    kind: ClueKind,
    solution: &Solution,
    taken: CellSet,
    random: &mut Random,
) -> Option<Clue> {
    let (size, usual) = (solution.rules().size(), usual_lengths(kind));
    let wanted = usual.start() + random.below(usual.clone().count());
    let mut starts = Vec::from_iter(size.cells() - taken);
    random.shuffle(&mut starts);
    // Starting far from the others spreads the lines over the grid.
    starts.sort_by_key(|&it| taken.grown().grown().contains(it));
    let mut lengths = (SHORTEST..=wanted.min(size.get() - 1)).rev();
    let mut cells = lengths.find_map(|length| {
        let wish = Wish {
            kind,
            length,
            solution,
            taken,
        };
        starts.iter().find_map(|&it| wish.grown(vec![it], random))
    })?;
    let circle = Vec::from_iter((kind == ClueKind::Arrow).then(|| cells.remove(0)));
    Some(Clue {
        circle,
        ..Clue::new(kind, cells)
    })
}

/// In cells, with the circles.
fn usual_lengths(kind: ClueKind) -> RangeInclusive<usize> {
    match kind {
        ClueKind::Arrow => 3..=4,
        ClueKind::Renban => 3..=5,
        ClueKind::Between => 4..=5,
        ClueKind::Thermometer => 4..=6,
        _ => 4..=7,
    }
}

struct Wish<'a> {
    kind: ClueKind,
    length: usize,
    solution: &'a Solution,
    taken: CellSet,
}

impl Wish<'_> {
    fn grown(&self, line: Vec<Cell>, random: &mut Random) -> Option<Vec<Cell>> {
        if line.len() == self.length {
            return Some(line);
        }
        let (last, mut directions) = (*line.last()?, DIRECTIONS);
        random.shuffle(&mut directions);
        // A straight line is the easiest to read, and a slanting one the hardest.
        let ahead = line.windows(2).last().map(|it| direction(it[0], it[1]));
        directions.sort_by_key(|&it| (Some(it) != ahead, it.0 != 0 && it.1 != 0));
        directions.into_iter().find_map(|towards| {
            let next = moved(last, towards).filter(|&it| self.has_room(&line, last, it))?;
            let longer = [&line[..], &[next]].concat();
            (is_smooth(&longer, self.length) && self.may_be_obeyed(&longer)).then_some(())?;
            self.grown(longer, random)
        })
    }

    /// Whether the line can go on to this cell, and neither cross nor crowd itself or another.
    fn has_room(&self, line: &[Cell], last: Cell, next: Cell) -> bool {
        let own = CellSet::from_iter(line.iter().copied());
        let free = self.solution.rules().cells() - self.taken - own - own.without(last).grown();
        let passed = CellSet::of(last).grown() & CellSet::of(next).grown();
        free.contains(next)
            && !passed.is_subset(self.taken | own)
            && (own.with(next) & self.taken.grown()).len() <= MOST_TOUCHING
    }

    /// Whether a whole line obeys its rule, or a beginning still can.
    fn may_be_obeyed(&self, line: &[Cell]) -> bool {
        let digits = Vec::from_iter(line.iter().map(|&it| self.solution.digit(it)));
        let ([first, rest @ ..], [earlier @ .., last]) = (&digits[..], &digits[..]) else {
            return true;
        };
        let missing = self.length - line.len();
        match self.kind {
            ClueKind::Thermometer => earlier.last() < Some(last),
            ClueKind::Arrow => {
                let left = first.value() - rest.iter().map(|it| it.value()).sum::<i32>();
                left >= 0 && (left == 0) == (missing == 0)
            }
            ClueKind::Renban => earlier
                .iter()
                .all(|it| (1..self.length).contains(&it.index().abs_diff(last.index()))),
            ClueKind::Palindrome => digits.get(missing).is_none_or(|it| it == last),
            ClueKind::Between => {
                let mut middle = earlier.iter().skip(1);
                match missing {
                    0 => middle.all(|it| first.min(last) < it && it < first.max(last)),
                    _ => last != first && middle.all(|it| it.cmp(first) == last.cmp(first)),
                }
            }
            ClueKind::RegionSum => self.has_equal_parts(line, missing == 0),
            kind => earlier.last().is_none_or(|&it| kind.joins(it, *last)),
        }
    }

    fn has_equal_parts(&self, line: &[Cell], is_whole: bool) -> bool {
        let regions = &self.solution.rules().declaration().regions;
        let region = |cell: &Cell| regions.iter().position(|it| it.contains(*cell));
        let parts = Vec::from_iter(line.chunk_by(|one, next| region(one) == region(next)));
        let sum = |part: &&[Cell]| part.iter().map(|&it| self.solution.digit(it).value()).sum();
        let sums: Vec<i32> = parts.iter().map(sum).collect();
        // Setters disagree on what a second visit to a box means.
        let returns = |part: &&[Cell]| part.first().map(region) == line.last().map(region);
        match &sums[..] {
            [first, middle @ .., last] => {
                middle.iter().all(|it| it == first)
                    && (last == first || last < first && !is_whole)
                    && !parts.iter().rev().skip(1).any(returns)
            }
            _ => !is_whole,
        }
    }
}

/// Whether it has few enough bends for a line that will have this length.
fn is_smooth(line: &[Cell], length: usize) -> bool {
    let bends = line
        .windows(3)
        .filter(|it| direction(it[0], it[1]) != direction(it[1], it[2]));
    bends.count() <= length / 2
}

fn direction(from: Cell, to: Cell) -> (isize, isize) {
    (
        to.row().offset() as isize - from.row().offset() as isize,
        to.column().offset() as isize - from.column().offset() as isize,
    )
}

/// The cell so many rows down and columns to the right, if a 9x9 grid has it.
pub fn moved(cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
    let row = cell.row().offset().checked_add_signed(down)?;
    let column = cell.column().offset().checked_add_signed(right)?;
    (row < 9 && column < 9).then(|| Cell::at(row, column))
}
