//! What a screen reader says of the lines, dots and other clues of a cell.

use crate::board::{Cell, Clue, ClueKind, Declaration, Form};
use crate::words::{Message, msg};

/// Such as "bulb of a thermometer that goes on through r1c2 and r1c3".
pub fn clues_at(rules: &Declaration, cell: Cell) -> impl Iterator<Item = Message> {
    let own = rules.clues().filter(move |it| it.cell_set().contains(cell));
    own.map(move |clue| place_on(clue, cell))
}

fn place_on(clue: &Clue, cell: Cell) -> Message {
    let (kind_name, other_cells) = (clue.kind, clue.cell_set().without(cell));
    let (clue_name, count) = (Message::from(clue), clue.cells.len());
    let place_in = |cells: &[Cell]| cells.iter().position(|&it| it == cell).map(|it| it + 1);
    let in_order = |cells: &[Cell]| Vec::from_iter(cells.iter().copied().filter(|&it| it != cell));
    let (number, cell_names) = (place_in(&clue.cells).unwrap_or(0), in_order(&clue.cells));
    match (clue.kind, clue.kind.form(), place_in(&clue.circle)) {
        (.., Some(_)) if clue.circle.len() == 1 => msg!(name_spoken_arrow_circle, cell_names),
        (.., Some(number)) => {
            msg!(
                name_spoken_arrow_pill,
                number,
                count = clue.circle.len(),
                cell_names
            )
        }
        (ClueKind::Thermometer, ..) if number == 1 => msg!(name_spoken_bulb, cell_names),
        (ClueKind::Thermometer | ClueKind::Arrow, ..) if number == count => {
            msg!(name_spoken_tip, clue_name)
        }
        (ClueKind::Between, ..) if number == 1 || number == count => {
            msg!(name_spoken_between_end, cell_names)
        }
        (ClueKind::Greater, ..) if number == 1 => msg!(name_spoken_greater, other_cells),
        (ClueKind::Greater, ..) => msg!(name_spoken_less, other_cells),
        (_, Form::TwoCells, _) => msg!(name_spoken_pair_mark, kind_name, other_cells),
        (_, Form::Corner, _) => {
            let digit_names = clue
                .digits
                .iter()
                .map(|it| Message::verbatim(it.to_string()));
            msg!(name_spoken_quadruple, digit_names, other_cells)
        }
        (_, Form::OneCell | Form::Everywhere, _) => kind_name.into(),
        (_, Form::WholeLine | Form::Diagonal, _) => clue_name,
        (_, Form::Line, _) if number == 1 => msg!(name_spoken_line_start, kind_name, cell_names),
        (_, Form::Line | Form::Arrow, _) => msg!(name_spoken_on_line, number, count, clue_name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::samples::{cell, clued};

    #[test]
    fn a_cell_says_where_it_is_on_each_of_its_clues() {
        let rules = clued();
        for (name, words) in [
            (
                "r3c1",
                "bulb of a thermometer that goes on through r2c1 and r1c1",
            ),
            ("r2c1", "cell 2 of 3 on the thermometer at r3c1"),
            ("r1c1", "tip of the thermometer at r3c1"),
            ("r1c3", "circle of an arrow through r1c4 and r2c5"),
            ("r5c3", "circle at one end of a between line"),
            ("r8c2", "less than r8c1"),
            ("r9c1", "white dot with r9c2"),
            ("r8c8", "quadruple of 1, 1 and 2 with"),
        ] {
            let said = Vec::from_iter(clues_at(&rules, cell(name)).map(|it| it.to_string()));
            assert!(said.iter().any(|it| it.contains(words)), "{said:?}");
        }
    }
}
