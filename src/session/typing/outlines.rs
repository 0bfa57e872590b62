//! Drawing cages and pieces, with the mouse or the keys.

use super::rule_draft::RuleDraft;
use crate::board::{Cell, CellSet};
use crate::session::intent::{Intent, Layer};

/// Carries out an intent on the cages or the pieces, and gives the cursor after it. The tools have
/// already moved the cursor from `before` to `cursor`.
pub fn act(
    draft: &mut RuleDraft,
    layer: Layer,
    intent: Intent,
    [before, cursor]: [Cell; 2],
) -> Cell {
    let free = free_cells(draft, layer);
    let is_done = match (intent, layer) {
        (Intent::Go(_), _) => {
            // On free cells an arrow draws, which spares a finger on Shift for every cage.
            let draws = draft.chosen.with(cursor).is_subset(free)
                && CellSet::of(before).grown().contains(cursor);
            draft.choose(if draws {
                draft.chosen.with(cursor)
            } else {
                CellSet::of(cursor)
            });
            false
        }
        (Intent::Extend(_) | Intent::Stretch(_), _) => {
            draft.choose(draft.chosen | passed_over(before, cursor, intent));
            false
        }
        (Intent::ToggleSelected(cell), _) => {
            let others = draft.chosen.without(cell);
            draft.choose(if others == draft.chosen || others.is_empty() {
                others.with(cell)
            } else {
                others
            });
            false
        }
        (Intent::Select(_) | Intent::Escape, _) => {
            draft.choose(CellSet::of(cursor));
            false
        }
        (Intent::Type { digit, .. }, Layer::Cages) => draft.type_digit(digit),
        (Intent::Blank, Layer::Cages) if draft.awaits_figure() => draft.type_figure(0),
        (Intent::Blank, Layer::Cages) => return go_on(draft, free.after(cursor), cursor),
        (Intent::EndLine | Intent::Blank | Intent::MakePiece, Layer::Pieces) => {
            draft.make_piece();
            true
        }
        (Intent::Erase | Intent::RubOut, _) => {
            match layer {
                Layer::Pieces => draft.remove_pieces(),
                _ => draft.remove_cages(),
            }
            return go_on(draft, draft.chosen, cursor);
        }
        _ => false,
    };
    match is_done {
        true => go_on(draft, free_cells(draft, layer), cursor),
        false => cursor,
    }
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
fn passed_over(from: Cell, to: Cell, intent: Intent) -> CellSet {
    let span = |one: usize, other: usize| one.min(other)..=one.max(other);
    let rows = span(from.row().offset(), to.row().offset());
    let is_straight = from.row() == to.row() || from.column() == to.column();
    match intent {
        Intent::Extend(_) if is_straight => {
            CellSet::rectangle(rows, span(from.column().offset(), to.column().offset()))
        }
        _ => CellSet::of(to),
    }
}
