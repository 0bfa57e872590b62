//! The clues other than lines that are true of a full grid.

use std::iter::successors;
use std::ops::RangeInclusive;

use super::lines::moved;
use crate::board::{Cell, CellSet, Clue, ClueKind, Form};
use crate::generate::Random;
use crate::search::Solution;

/// A longer diagonal says too little.
const DIAGONAL_LENGTHS: RangeInclusive<usize> = 2..=6;

/// Every one of this kind, in a random order.
pub fn marks(kind: ClueKind, solution: &Solution, random: &mut Random) -> Vec<Clue> {
    let size = solution.rules().size();
    let cells = size.cells().iter();
    let mut all = match kind.form() {
        Form::OneCell => {
            let is_odd = |&cell: &Cell| solution.digit(cell).get() % 2 == 1;
            let own = cells.filter(|it| is_odd(it) == (kind == ClueKind::Odd));
            Vec::from_iter(own.map(|it| Clue::new(kind, [it])))
        }
        Form::TwoCells => on_edges(kind, solution),
        Form::Corner => Vec::from_iter(cells.filter_map(|it| quadruple(it, solution, random))),
        Form::WholeLine => Vec::from_iter(size.lines().map(|it| sandwich(it, solution))),
        Form::Diagonal => little_killers(solution),
        Form::Line | Form::Arrow | Form::Everywhere => Vec::new(),
    };
    random.shuffle(&mut all);
    all
}

fn on_edges(kind: ClueKind, solution: &Solution) -> Vec<Clue> {
    let (cells, regions) = (
        solution.rules().cells(),
        &solution.rules().declaration().regions,
    );
    let neighbours = cells.iter().flat_map(|one| {
        let around = (CellSet::of(one).grown() & cells).without(one);
        around.iter().map(move |other| [one, other])
    });
    let is_marked = |pair: &[Cell; 2]| {
        let [one, other] = pair.map(|it| solution.digit(it));
        // A sign on the thick line between two boxes is hard to see.
        let holds_both = |region: &CellSet| pair.iter().all(|&it| region.contains(it));
        match kind {
            ClueKind::Greater => one > other && regions.iter().any(holds_both),
            _ => one > other && kind.joins(one, other),
        }
    };
    Vec::from_iter(neighbours.filter(is_marked).map(|it| Clue::new(kind, it)))
}

/// At the lower right corner of this cell, with three or four of its digits.
fn quadruple(cell: Cell, solution: &Solution, random: &mut Random) -> Option<Clue> {
    let on_board = |step| moved(cell, step).filter(|&it| solution.rules().cells().contains(it));
    let cells = [
        cell,
        on_board((0, 1))?,
        on_board((1, 0))?,
        on_board((1, 1))?,
    ];
    let mut digits = cells.map(|it| solution.digit(it)).to_vec();
    random.shuffle(&mut digits);
    digits.truncate(if random.below(3) == 0 { 3 } else { 4 });
    Some(Clue {
        digits,
        ..Clue::new(ClueKind::Quadruple, cells)
    })
}

fn sandwich(line: CellSet, solution: &Solution) -> Clue {
    let highest = solution.rules().size().highest_digit().get();
    let is_filling = |&digit: &u8| digit != 1 && digit != highest;
    let digits = line.iter().map(|it| solution.digit(it).get());
    let inside = digits.skip_while(is_filling).skip(1).take_while(is_filling);
    Clue {
        sum: Some(inside.map(u16::from).sum()),
        ..Clue::new(ClueKind::Sandwich, line)
    }
}

/// Those of one side all point the same way, so that no two numbers stand in one place.
fn little_killers(solution: &Solution) -> Vec<Clue> {
    let size = solution.rules().size();
    let last = size.get() - 1;
    let starts = (0..=last).flat_map(|place| {
        [
            (Cell::at(0, place), (1, -1)),
            (Cell::at(place, last), (-1, -1)),
            (Cell::at(last, place), (-1, 1)),
            (Cell::at(place, 0), (1, 1)),
        ]
    });
    let clues = starts.map(|(start, towards)| {
        let along = successors(Some(start), |&it| moved(it, towards));
        let cells = Vec::from_iter(along.take_while(|&it| size.cells().contains(it)));
        let digits = cells.iter().map(|&it| u16::from(solution.digit(it).get()));
        Clue {
            sum: Some(digits.sum()),
            ..Clue::new(ClueKind::LittleKiller, cells)
        }
    });
    Vec::from_iter(clues.filter(|it| DIAGONAL_LENGTHS.contains(&it.cells.len())))
}
