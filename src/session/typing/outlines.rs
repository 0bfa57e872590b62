//! Drawing cages and pieces, with the mouse or the keys.

use super::rule_draft::RuleDraft;
use crate::board::{Cell, CellSet};
use crate::session::intent::{CursorIntent, Layer};

/// Changes the chosen cells, as the cursor moves from `before` to `cursor`.
pub fn choose(
    draft: &mut RuleDraft,
    layer: Layer,
    intent: CursorIntent,
    [before, cursor]: [Cell; 2],
) {
    let chosen = draft.chosen;
    // On free cells an arrow draws, which spares a finger on Shift for every cage.
    let draws = chosen.with(cursor).is_subset(free_cells(draft, layer))
        && CellSet::of(before).grown().contains(cursor);
    draft.choose(match intent {
        CursorIntent::Go(_) if draws => chosen.with(cursor),
        CursorIntent::Go(_) | CursorIntent::Select(_) => CellSet::of(cursor),
        CursorIntent::Stretch(_) => chosen.with(cursor),
        CursorIntent::Extend(_) => chosen | passed_over(before, cursor),
        CursorIntent::ToggleSelected(cell) if chosen.contains(cell) && chosen.len() > 1 => {
            chosen.without(cell)
        }
        CursorIntent::ToggleSelected(cell) => chosen.with(cell),
    })
}

/// Takes one figure of a sum, and gives the cursor after it.
pub fn type_figure(draft: &mut RuleDraft, figure: u8, cursor: Cell) -> Cell {
    match draft.type_figure(figure) {
        true => go_on(draft, draft.uncaged(), cursor),
        false => cursor,
    }
}

/// Removes the cages or the pieces that have a chosen cell, and gives the cursor after it.
pub fn remove(draft: &mut RuleDraft, layer: Layer, cursor: Cell) -> Cell {
    match layer {
        Layer::Pieces => draft.remove_pieces(),
        _ => draft.remove_cages(),
    }
    go_on(draft, draft.chosen, cursor)
}

pub fn free_cells(draft: &RuleDraft, layer: Layer) -> CellSet {
    match layer {
        Layer::Pieces => draft.in_no_piece(),
        _ => draft.uncaged(),
    }
}

/// Starts afresh at the first of these cells.
pub fn go_on(draft: &mut RuleDraft, cells: CellSet, otherwise: Cell) -> Cell {
    let next = cells.first().unwrap_or(otherwise);
    draft.choose(CellSet::of(next));
    next
}

/// A quick drag along a line is seen only in some of its cells.
fn passed_over(from: Cell, to: Cell) -> CellSet {
    let span = |one: usize, other: usize| one.min(other)..=one.max(other);
    let rows = span(from.row().offset(), to.row().offset());
    let is_straight = from.row() == to.row() || from.column() == to.column();
    match is_straight {
        true => CellSet::rectangle(rows, span(from.column().offset(), to.column().offset())),
        false => CellSet::of(to),
    }
}
