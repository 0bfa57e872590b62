//! The rules of the lines, dots and other clues on which the cursor stands.

use crate::board::{Cell, ClueKind, Rules};
use crate::session::card::Block;
use crate::words::{Message, msg};

/// A panel for each kind of clue at a cell, with the rule that it states.
pub fn panels(rules: &Rules, cell: Cell) -> Vec<(Block, Message)> {
    let panel = |&kind: &ClueKind| {
        let clues = rules.clues().iter();
        let mut here = clues.filter(|it| it.kind == kind && it.cell_set().contains(cell));
        let title = match (here.next()?, here.next()) {
            (only, None) => msg!(label_clue, clue_name = only),
            _ => msg!(label_clue, clue_name = kind),
        };
        Some((
            Block::Panel(title, kind.statement(), Vec::new()),
            kind.statement(),
        ))
    };
    ClueKind::ALL.iter().filter_map(panel).collect()
}
