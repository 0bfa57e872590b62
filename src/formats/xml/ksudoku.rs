//! KSudoku's saved games: letters for digits, column by column, and a history of moves.

use super::Element;
use crate::board::{Cell, Digit};
use crate::formats::{CellContent, Draft, ReadFault, rule_names, shortened};
use crate::words::msg;

pub fn read(root: &Element) -> Result<Draft, ReadFault> {
    let first = |name| root.descendants(name).into_iter().next();
    if let Some(graph) = first("graph") {
        check_rules(graph)?;
    }
    let values = first("values").ok_or(ReadFault::NoPuzzle)?.text();
    let letters: Vec<_> = values.chars().filter(|c| !c.is_whitespace()).collect();
    if letters.len() != 81 {
        return Err(ReadFault::cell_count(letters.len()));
    }
    let mut draft = Draft::default();
    for (index, letter) in letters.into_iter().enumerate() {
        let cell = cell_at(index);
        draft[cell] = match letter {
            '_' => CellContent::Blank,
            'b'..='j' => CellContent::Given(Digit::from_index(letter as usize - 'b' as usize)),
            _ => return Err(ReadFault::bad_cell(cell, &letter.to_string())),
        };
    }
    for (number, event) in root.descendants("simple-event").into_iter().enumerate() {
        let damaged = || ReadFault::Damaged(msg!(read_bad_numbered_move, number = number + 1));
        replay(event, &mut draft).ok_or_else(damaged)?;
    }
    Ok(draft)
}

fn check_rules(graph: &Element) -> Result<(), ReadFault> {
    let differs = |attribute, plain: &str| {
        graph
            .attribute(attribute)
            .filter(|kind| !kind.eq_ignore_ascii_case(plain))
    };
    if let Some(kind) = differs("specific-type", "plain").or(differs("type", "sudoku")) {
        return Err(match rule_names::named_in(kind).first() {
            Some(&name) => ReadFault::Variant(name),
            None => ReadFault::UnknownKind(shortened(kind)),
        });
    }
    match graph.number("order") {
        None | Some(9) => Ok(()),
        Some(side) => Err(ReadFault::OtherSize(side)),
    }
}

fn replay(event: &Element, draft: &mut Draft) -> Option<()> {
    let cell = cell_at(event.number("index").filter(|&index| index < 81)?);
    let value = event.number("value").unwrap_or(0);
    let value = u8::try_from(value).ok().filter(|&value| value <= 9)?;
    let flags = event.attribute("markers").unwrap_or_default().chars();
    let marks = Digit::all().zip(flags).filter(|&(_, flag)| flag == '1');
    let is_given = event.attribute("given") == Some("true");
    if is_given || !matches!(draft[cell], CellContent::Given(_)) {
        let marks = marks.map(|(digit, _)| digit).collect();
        draft[cell] = CellContent::of_game(Digit::new(value), is_given, marks);
    }
    Some(())
}

fn cell_at(index: usize) -> Cell {
    Cell::at(index % 9, index / 9)
}
