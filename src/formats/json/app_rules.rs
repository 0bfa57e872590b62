//! The rules of a variant as f-puzzles, SudokuPad and sudoku.coach state them.

use super::value::Value;
use super::variant::{self, Places};
use crate::board::{Cage, Cell, CellSet, Declaration, Rules, Size};
use crate::formats::{ReadFault, variants};

/// The keys of f-puzzles whose rules we have.
pub const F_PUZZLES_RULES: &[&str] = &[
    "diagonal",
    "diagonal+",
    "extraregion",
    "killercage",
    "disjointgroups",
];

pub fn size_of(rows: usize) -> Result<Size, ReadFault> {
    match rows {
        0 => Err(ReadFault::NoPuzzle),
        _ => Size::new(rows).map_err(|_| ReadFault::OtherSize(rows)),
    }
}

pub fn of_f_puzzles(puzzle: &Value, size: Size) -> Result<Declaration, ReadFault> {
    let mut declaration = Declaration::plain(size);
    let (boxes, places) = (size.boxes(), Places::from_zero(size));
    // A size with no boxes starts with its rows as regions.
    let usual = |cell: Cell| {
        boxes
            .iter()
            .position(|it| it.contains(cell))
            .unwrap_or(cell.row().offset())
    };
    let cells = puzzle.items_of(&["grid"]).iter().flat_map(Value::items);
    declaration.set_regions(size.cells().iter().zip(cells).map(|(cell, value)| {
        match value.get(&["region"]) {
            Some(region) => region.number(),
            None => Some(usual(cell)),
        }
    }));
    // Keys are otherwise compared without their dashes.
    let is_on = |key: &str| {
        puzzle
            .members()
            .iter()
            .any(|(name, value)| name == key && value.is_set())
    };
    let diagonals = ["diagonal-", "diagonal+"].into_iter().zip(size.diagonals());
    declaration
        .extra
        .extend(diagonals.filter(|it| is_on(it.0)).map(|it| it.1));
    for region in puzzle.items_of(&["extraregion"]) {
        add_without_sum(places.cells(region)?, &mut declaration);
    }
    if is_on("disjointgroups") {
        let in_slot = |slot| {
            declaration
                .regions
                .iter()
                .filter_map(|it| it.iter().nth(slot))
                .collect::<CellSet>()
        };
        let groups = Vec::from_iter((0..size.get()).map(in_slot));
        declaration.extra.extend(groups);
    }
    for cage in puzzle.items_of(&["killercage"]) {
        add_cage(places.cage(cage)?, &mut declaration);
    }
    Ok(declaration)
}

fn add_cage(cage: Cage, declaration: &mut Declaration) {
    match cage.sum {
        Some(_) => declaration.cages.push(cage),
        None => add_without_sum(cage.cells, declaration),
    }
}

fn add_without_sum(cells: CellSet, declaration: &mut Declaration) {
    match cells.len() == declaration.size.get() {
        true => declaration.extra.push(cells),
        false => declaration.cages.push(Cage { cells, sum: None }),
    }
}

pub fn of_coach(game: &Value) -> Result<Declaration, ReadFault> {
    let size = size_of(game.get(&["gridsize"]).and_then(Value::number).unwrap_or(9))?;
    let mut declaration = Declaration::plain(size);
    read_regions(game.get(&["regions"]), &mut declaration)?;
    Ok(declaration)
}

fn read_regions(regions: Option<&Value>, declaration: &mut Declaration) -> Result<(), ReadFault> {
    let Some(regions) = regions else {
        return Ok(());
    };
    if !regions.is_set() {
        return Err(ReadFault::variant("Latin square"));
    }
    variant::read_regions(regions, Places::from_zero(declaration.size), declaration)?;
    declaration.regions.retain(|it| !it.is_empty());
    declaration.regions.sort_by_key(|it| it.first());
    Ok(())
}

/// SudokuPad only draws its rules, so any drawing but a diagonal or the shade of a house is refused.
pub fn of_sudokupad(puzzle: &Value, size: Size) -> Result<Declaration, ReadFault> {
    let (mut declaration, places) = (Declaration::plain(size), Places::from_zero(size));
    read_regions(
        Some(puzzle.get(&["re", "regions"]).unwrap_or(&Value::BLANK)),
        &mut declaration,
    )?;
    let houses = Rules::new(declaration.clone())?;
    for drawn in puzzle
        .items_of(&["ca", "cages"])
        .iter()
        .filter(|it| it.get(&["ce", "cells"]).is_some_and(Value::is_set))
    {
        let cage = places.cage(drawn)?;
        let is_hidden = drawn.get(&["hidden"]).is_some_and(Value::is_set);
        if drawn.get(&["unique"]).is_some_and(|it| !it.is_set()) {
            return Err(variants::unknown_rule("a cage whose digits may repeat"));
        }
        // A hidden cage with no sum says nothing new if it lies within a house.
        if !is_hidden || cage.sum.is_some() || cage.cells.common_houses(houses).is_empty() {
            add_cage(cage, &mut declaration);
        }
    }
    for line in puzzle.items_of(&["l", "lines"]) {
        declaration
            .extra
            .push(diagonal_along(line, size).ok_or_else(|| variants::unknown_rule("lines"))?);
    }
    let extra: CellSet = declaration.extra.iter().copied().collect();
    let shades_a_house =
        |it: &Value| shaded_cell(it, size).is_some_and(|cell| extra.contains(cell));
    match () {
        _ if !puzzle.items_of(&["a", "arrows"]).is_empty() => Err(ReadFault::variant("arrow")),
        _ if !puzzle.items_of(&["o", "overlays"]).is_empty() => {
            Err(variants::unknown_rule("overlays"))
        }
        _ if !puzzle
            .items_of(&["u", "underlays"])
            .iter()
            .all(shades_a_house) =>
        {
            Err(variants::unknown_rule("underlays"))
        }
        _ => Ok(declaration),
    }
}

fn numbers(value: Option<&Value>) -> Vec<f32> {
    value.map_or(Vec::new(), |it| {
        it.texts()
            .into_iter()
            .filter_map(|it| it.parse().ok())
            .collect()
    })
}

fn diagonal_along(line: &Value, size: Size) -> Option<CellSet> {
    let side = size.get() as f32;
    let [top, left, bottom, right] = numbers(line.get(&["wp", "waypoints"]))[..] else {
        return None;
    };
    let spans = |one: f32, other: f32| one.min(other) == 0.0 && one.max(other) == side;
    (spans(top, bottom) && spans(left, right)).then(|| size.diagonals()[usize::from(top != left)])
}

/// The cell that a plain square of its own size covers.
fn shaded_cell(underlay: &Value, size: Size) -> Option<Cell> {
    let is_whole = |keys| numbers(underlay.get(keys)) == [1.0];
    let is_plain = !underlay.get(&["r", "rounded"]).is_some_and(Value::is_set)
        && !underlay.get(&["te", "text"]).is_some_and(Value::is_set);
    let [row, column] = numbers(underlay.get(&["ct", "center"]))[..] else {
        return None;
    };
    let is_inside = [row, column]
        .iter()
        .all(|it| (0.0..size.get() as f32).contains(it));
    (is_plain && is_inside && is_whole(&["w", "width"]) && is_whole(&["h", "height"]))
        .then(|| Cell::at(row as usize, column as usize))
}
