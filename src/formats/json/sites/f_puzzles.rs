//! The JSON of f-puzzles, which SudokuPad's links may hold too.

use super::cages::{add_cages, without_notes};
use super::cells::{boxless, read_cells};
use super::{f_puzzles_clues, f_puzzles_drawing, metadata};
use crate::board::{CellSet, Clue, ClueKind, Declaration, Size};
use crate::formats::json::grid::size_of;
use crate::formats::json::value::{Value, is_among};
use crate::formats::{CellContent, ReadFault, Reading, RuleText, drawn, rule_phrases, shortened};
use crate::words::msg;

const KEYS: &str = "size grid disabledlogic truecandidatesoptions highlightconflicts diagonal+ \
    diagonal extraregion killercage disjointgroups antiknight antiking nonconsecutive negative \
    cage line circle rectangle text";
const CELL_KEYS: &str = "value given region centerpencilmarks cornerpencilmarks \
    givenpencilmarks candidates highlight highlightarray c carray";

pub fn read(puzzle: &Value) -> Result<Reading, ReadFault> {
    metadata::with_rule_text(puzzle, read_marks)
}

fn read_marks(puzzle: &Value, text: Option<&RuleText>) -> Result<Reading, ReadFault> {
    let rows = puzzle.get("grid").items();
    let size = size_of(rows.len())?;
    let cells = Vec::from_iter(rows.iter().flat_map(Value::items));
    let mut reading = read_cells(size, &cells, "givenpencilmarks")?;
    let mut rules = regions(size, &cells);
    add_houses(puzzle, &mut rules);
    let groups = ["extraregion", "killercage"].map(|it| puzzle.get(it).entries());
    add_cages(&groups.concat(), 1, &mut rules)?;
    rules.add_clues(f_puzzles_clues::read(puzzle, size, &mut reading.leftovers)?);
    add_switches(puzzle, &mut rules, &mut reading)?;
    sort_digits(&cells, rules != Declaration::plain(size), &mut reading);
    let known = format!("{KEYS} {}", f_puzzles_clues::keys());
    metadata::add(&mut reading, puzzle, &known);
    if !without_notes(&mut reading, puzzle.get("cage")).is_empty() {
        let doubt = ReadFault::PossibleRule(msg!(read_has_drawings));
        reading.leftovers.doubt(doubt);
    }
    let drawing = f_puzzles_drawing::read(puzzle, &rules);
    let drawn = drawn::signs_and_named_lines(&drawing, text);
    let mut with_drawn = rules.clone();
    with_drawn.add_clues(drawn.clone());
    // Our own links draw their signs, as f-puzzles has no key for them.
    if drawing.is_empty() || text.is_some_and(|it| it.states(&with_drawn)) {
        add_ways(with_drawn, &mut reading);
    } else {
        add_ways(rules, &mut reading);
        reading.add_drawn(&drawn);
    }
    Ok(reading)
}

/// A cell whose region is `null` is in none.
fn regions(size: Size, cells: &[&Value]) -> Declaration {
    let (mut rules, boxes) = (Declaration::plain(size), size.boxes());
    let labels = Vec::from_iter(size.cells().iter().zip(cells).map(|(cell, value)| {
        // A size with no boxes starts with its rows as regions.
        let usual = boxes.iter().position(|it| it.contains(cell));
        let usual = usual.or(Some(cell.row().offset()));
        value.find("region").map_or(usual, Value::number)
    }));
    rules.set_regions(&labels);
    let labelled = size.cells().iter().zip(&labels);
    let free = CellSet::from_iter(labelled.filter(|it| it.1.is_none()).map(|it| it.0));
    if rules.regions.len() == 1 || rules.is_boxless() || free.len() > size.get() {
        rules.regions.retain(|&it| it != free && it != size.cells());
        return Declaration {
            extra: rules.regions,
            ..boxless(size)
        };
    }
    rules
}

fn add_houses(puzzle: &Value, rules: &mut Declaration) {
    let diagonals = rules.size.diagonals();
    // Keys are otherwise compared without their dashes.
    for (key, _) in puzzle.members().iter().filter(|it| it.1.is_set()) {
        match &**key {
            "diagonal-" => rules.extra.push(diagonals[0]),
            "diagonal+" => rules.extra.push(diagonals[1]),
            _ if is_among(key, "diagonal") => rules.extra.extend(diagonals),
            _ if is_among(key, "disjointgroups") => rules.extra.extend(rules.disjoint_groups()),
            _ => {}
        }
    }
}

/// The rules of the whole grid.
fn add_switches(
    puzzle: &Value,
    rules: &mut Declaration,
    reading: &mut Reading,
) -> Result<(), ReadFault> {
    let negative = puzzle.get("negative").texts();
    let is_other = |it: &&&str| !["", "null", "false", "difference", "ratio", "xv"].contains(it);
    if let Some(other) = negative.iter().find(is_other) {
        return Err(ReadFault::UnknownRule(shortened(other)));
    }
    let all_white = puzzle.has("nonconsecutive") || negative.contains(&"difference");
    let all_black = negative.contains(&"ratio");
    if all_black && !all_white {
        return Err(ReadFault::Lacking(msg!(read_has_all_black_dots)));
    }
    // There a black dot also excuses a 1 beside a 2. Here it does so only if all dots are given.
    if all_white && !all_black && rules.clues().any(|it| it.kind == ClueKind::BlackDot) {
        reading.leftovers.doubt(ReadFault::UnsoundByMarks);
    }
    let switches = [
        (ClueKind::AntiKnight, puzzle.has("antiknight")),
        (ClueKind::AntiKing, puzzle.has("antiking")),
        (ClueKind::AllDots, all_black),
        (ClueKind::NonConsecutive, all_white),
        (ClueKind::AllXv, negative.contains(&"xv")),
    ];
    for (kind, _) in switches.into_iter().filter(|it| it.1) {
        rule_phrases::add_everywhere(rules, kind);
    }
    Ok(())
}

/// Tells the givens from the digits and marks that someone has entered.
fn sort_digits(cells: &[&Value], is_variant: bool, reading: &mut Reading) {
    let is_flagged = is_variant || cells.iter().any(|it| it.has("given"));
    // Setters often leave their solution standing in the grid.
    let is_solved = reading.draft.is_full();
    for (cell, value) in reading.draft.size.cells().iter().zip(cells) {
        let is_given = !is_flagged || value.has("given");
        let digit = reading.draft[cell].digit();
        let marks = value.get("centerpencilmarks candidates").digits();
        reading.draft[cell] =
            CellContent::of_game(digit.filter(|_| is_given || !is_solved), is_given, marks);
        metadata::leave_keys(reading, value, CELL_KEYS);
        if value.has("c") || value.has("carray") {
            let doubt = ReadFault::PossibleRule(msg!(read_has_shading));
            reading.leftovers.doubt(doubt);
        }
    }
}

/// A pill is read from the left or from the top, but some programs go by the order of its cells.
fn add_ways(rules: Declaration, reading: &mut Reading) {
    let sorted = |clue: &Clue| {
        let mut clue = clue.clone();
        clue.circle.sort_unstable();
        clue
    };
    if rules.clues().any(|it| !it.circle.is_sorted()) {
        let mut as_seen = rules.clone();
        as_seen.constraints.retain(|it| it.clue().is_none());
        as_seen.add_clues(rules.clues().map(sorted));
        reading.rules.push(as_seen);
        reading.leftovers.doubt(ReadFault::UnsoundByMarks);
    }
    reading.rules.push(rules);
}
