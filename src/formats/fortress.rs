//! Cells that are higher or lower than all around them, which we keep as signs.

use crate::board::{Cell, CellSet, Clue, ClueKind, Size};

/// The signs between each such cell and its neighbours that are not of its kind.
pub fn signs(highs: CellSet, lows: CellSet, size: Size) -> Vec<Clue> {
    let sign = |high, low| Clue::new(ClueKind::Greater, [high, low]);
    let mut signs = Vec::new();
    for cell in highs {
        signs.extend(around(cell, highs, size).map(|it| sign(cell, it)));
    }
    for cell in lows {
        signs.extend(around(cell, lows, size).map(|it| sign(it, cell)));
    }
    signs
}

/// The high and the low cells that say just what these signs do, if there are such.
pub fn cells(stated: &[&Clue], size: Size) -> Option<[CellSet; 2]> {
    let has = |high, low| stated.iter().any(|it| it.cells == [high, low]);
    let walled = |end: usize, is_signed: &dyn Fn(Cell, Cell) -> bool| {
        let mut cells = CellSet::from_iter(stated.iter().map(|it| it.cells[end]));
        // A cell that is not one of them bares a side of its neighbours.
        while let Some(open) = cells
            .iter()
            .find(|&cell| !around(cell, cells, size).all(|it| is_signed(cell, it)))
        {
            cells.remove(open);
        }
        cells
    };
    let (highs, lows) = (walled(0, &has), walled(1, &|low, high| has(high, low)));
    let says_all = |&[highs, lows]: &[CellSet; 2]| {
        let signs = signs(highs, lows, size);
        stated.iter().all(|it| signs.contains(it))
    };
    let ways = [
        [highs, CellSet::EMPTY],
        [CellSet::EMPTY, lows],
        [highs, lows],
    ];
    ways.into_iter().find(says_all)
}

fn around(cell: Cell, alike: CellSet, size: Size) -> impl Iterator<Item = Cell> {
    ((CellSet::of(cell).grown() & size.cells()) - alike).iter()
}
