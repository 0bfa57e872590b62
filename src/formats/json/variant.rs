//! A variant in this program's own JSON, and in anyone's that is like it.

use super::rules;
use super::value::Value;
use crate::board::{Cage, Candidate, Cell, CellSet, Declaration, Digit, Size};
use crate::formats::{ReadFault, Record, RecordDraft, token, variants};

const PUZZLE_KEYS: &[&str] = &["puzzle", "givens", "clues", "grid", "board"];
const CAGE_KEYS: &[&str] = &["cages", "killercages"];
const EXTRA_KEYS: &[&str] = &["extra", "extraregions"];
const DIAGONAL_KEYS: &[&str] = &["diagonal", "diagonals"];

/// None unless the object states rules other than the classic ones.
pub fn read(object: &Value) -> Option<Result<Record, ReadFault>> {
    let stated = object
        .get(&["rules"])
        .filter(|it| it.get(&["size"]).is_some())
        .unwrap_or(object);
    let has_puzzle = object
        .get(PUZZLE_KEYS)
        .is_some_and(|it| !spellings(it).is_empty());
    if !has_puzzle && !stated.get(CAGE_KEYS).is_some_and(rules::are_cages) {
        return None;
    }
    let has_list = |keys| {
        stated
            .items_of(keys)
            .first()
            .is_some_and(|it| it.text().is_none())
    };
    let is_stated = stated
        .get(&["size"])
        .and_then(Value::number)
        .is_some_and(|it| it != 9 && it != 81 && it != 3)
        || stated.get(&["regions"]).is_some_and(|it| {
            it.is_set() && it.number().is_none_or(|it| it > 9) && rules::check_regions(it).is_err()
        })
        || stated.get(DIAGONAL_KEYS).is_some_and(Value::is_true)
        || has_list(CAGE_KEYS)
        || has_list(EXTRA_KEYS)
            && stated
                .items_of(EXTRA_KEYS)
                .iter()
                .all(|it| listed(it).len() > 3);
    is_stated.then(|| read_stated(object, stated))
}

fn read_stated(object: &Value, stated: &Value) -> Result<Record, ReadFault> {
    let known = [CAGE_KEYS, EXTRA_KEYS, DIAGONAL_KEYS].concat();
    rules::unsupported(object, &known)
        .or_else(|| rules::unsupported(stated, &known))
        .map_or(Ok(()), Err)?;
    let cells = object
        .get(PUZZLE_KEYS)
        .map(spellings)
        .filter(|it| !it.is_empty());
    let size = match stated.get(&["size"]).and_then(Value::number) {
        Some(size) => Size::new(size).map_err(|_| ReadFault::OtherSize(size))?,
        None => cells
            .as_ref()
            .and_then(|it| Size::of_cells(it.len()))
            .unwrap_or(Size::FULL),
    };
    let mut declaration = Declaration::plain(size);
    let lists = [
        stated.items_of(CAGE_KEYS),
        stated.items_of(EXTRA_KEYS),
        stated.items_of(&["regions"]),
    ];
    let places = Places::counted_as_in(&lists.concat(), size);
    if let Some(regions) = stated.get(&["regions"]).filter(|it| it.is_set()) {
        read_regions(regions, places, &mut declaration)?;
    }
    declaration.extra = stated
        .items_of(EXTRA_KEYS)
        .iter()
        .map(|it| places.cells(it))
        .collect::<Result<_, _>>()?;
    declaration.extra.extend(
        size.diagonals()
            .into_iter()
            .filter(|_| stated.get(DIAGONAL_KEYS).is_some_and(Value::is_true)),
    );
    declaration.cages = stated
        .items_of(CAGE_KEYS)
        .iter()
        .map(|it| places.cage(it))
        .collect::<Result<_, _>>()?;
    let mut draft = cells.map_or(Ok(RecordDraft::EMPTY), |cells| {
        token::read_spellings(size, &cells)
    })?;
    let removed = match object.text_of(&["position"]) {
        Some(line) => advance(&mut draft, line, size)?,
        None => Vec::new(),
    };
    let mut record = draft.record_under(declaration)?;
    record.position.grid.eliminate_all(removed);
    for keys in [
        &["rules", "ruleset", "constraints"][..],
        &["type", "variant"],
    ] {
        let wording = object
            .get(keys)
            .filter(|it| !std::ptr::eq(*it, stated))
            .map(rules::wording);
        variants::named_beyond(&wording.unwrap_or_default(), record.position.rules())
            .map_or(Ok(()), Err)?;
    }
    let mut switches = object.members().iter().filter(|(_, value)| {
        value.is_true() || value.items().first().is_some_and(|it| it.text().is_none())
    });
    switches
        .find_map(|(key, _)| variants::named_beyond(key, record.position.rules()))
        .map_or(Ok(()), Err)?;
    Ok(record.titled(object.text_of(&["title", "name"]).unwrap_or_default()))
}

/// Each cell's text, from one string, from rows, or from one list.
fn spellings(grid: &Value) -> Vec<String> {
    let characters = |text: &str| {
        Vec::from_iter(
            text.chars()
                .filter(|it| !it.is_whitespace())
                .map(String::from),
        )
    };
    let texts = grid.texts();
    match texts.len() {
        ..=9 => texts.into_iter().flat_map(characters).collect(),
        _ => texts.into_iter().map(str::to_owned).collect(),
    }
}

fn listed<'a>(list: &'a Value<'a>) -> &'a [Value<'a>] {
    list.get(&["ce", "cells"]).unwrap_or(list).items()
}

/// A label for each cell, or a list of cells for each region. Labels from 1 up keep their numbers.
pub fn read_regions(
    regions: &Value,
    places: Places,
    declaration: &mut Declaration,
) -> Result<(), ReadFault> {
    let size = declaration.size;
    let first = regions.items().first().and_then(|it| listed(it).first());
    let labels = spellings(regions);
    let is_label = |it: &String| it.len() == 1;
    if first.is_some_and(|it| it.text().is_none_or(|it| it.len() > 1))
        || first.is_some() && !labels.iter().all(is_label)
    {
        declaration.regions = regions
            .items()
            .iter()
            .map(|it| places.cells(it))
            .collect::<Result<_, _>>()?;
        return Ok(());
    }
    if labels.len() != size.cells().len() {
        return Err(ReadFault::damaged(
            "map of regions",
            format!(
                "it has {} labels for {} cells",
                labels.len(),
                size.cells().len()
            ),
        ));
    }
    declaration.set_regions(&labels);
    let label_of = |cells: &CellSet| {
        size.cells()
            .iter()
            .zip(&labels)
            .find(|it| cells.contains(it.0))
            .map(|it| it.1.clone())
    };
    declaration.regions.sort_by_cached_key(label_of);
    Ok(())
}

/// How a document names cells: as `r1c1`, or by numbers that start from 0 or from 1.
#[derive(Clone, Copy)]
pub struct Places {
    size: Size,
    /// None if the numbers could be meant either way.
    first: Option<usize>,
}

impl Places {
    pub fn from_zero(size: Size) -> Self {
        Self {
            size,
            first: Some(0),
        }
    }

    fn counted_as_in(lists: &[Value], size: Size) -> Self {
        let places = lists.iter().flat_map(listed);
        let mut numbers = places.flat_map(|place| {
            let last = if place.text().is_some() {
                size.cells().len()
            } else {
                size.get()
            };
            place
                .texts()
                .into_iter()
                .filter_map(move |it| Some((it.parse::<usize>().ok()?, last)))
        });
        let first = numbers
            .find_map(|(number, last)| (number == 0 || number == last).then_some(number.min(1)));
        Self { size, first }
    }

    pub fn cells(self, list: &Value) -> Result<CellSet, ReadFault> {
        let mut cells = CellSet::EMPTY;
        for place in listed(list) {
            let cell = self.cell(place)?;
            if cells.contains(cell) {
                return Err(ReadFault::damaged(
                    "list of cells",
                    format!("it has {cell} twice"),
                ));
            }
            cells.insert(cell);
        }
        Ok(cells)
    }

    fn cell(self, place: &Value) -> Result<Cell, ReadFault> {
        if let Some(cell) = place.text().and_then(|it| it.trim().parse().ok()) {
            return Ok(cell);
        }
        let damaged = |detail: String| ReadFault::damaged("list of cells", detail);
        let unknown = || {
            damaged(format!(
                "{:?} is not a cell of a {} grid",
                place.texts().join(","),
                self.size
            ))
        };
        let numbers: Vec<usize> = place
            .texts()
            .into_iter()
            .map(|it| it.parse().ok())
            .collect::<Option<_>>()
            .ok_or_else(unknown)?;
        let first = self
            .first
            .ok_or_else(|| damaged("its numbers could count from 0 or 1; write r1c1".into()))?;
        let below = |number: usize, end| number.checked_sub(first).filter(|&it| it < end);
        let side = self.size.get();
        let cell = match numbers[..] {
            [row, column] => below(row, side).zip(below(column, side)),
            [index] => below(index, side * side).map(|it| (it / side, it % side)),
            _ => None,
        };
        cell.map(|(row, column)| Cell::at(row, column))
            .ok_or_else(unknown)
    }

    pub fn cage(self, cage: &Value) -> Result<Cage, ReadFault> {
        let written = ["sum", "total", "value", "v"]
            .iter()
            .find_map(|key| cage.get(&[key]).filter(|it| it.is_set()));
        let sum = |it: &Value| {
            let sum = it
                .text()
                .and_then(|it| it.trim().trim_end_matches(".0").parse().ok());
            sum.ok_or_else(|| variants::unknown_rule(&format!("a cage of {}", it.texts().concat())))
        };
        Ok(Cage {
            cells: self.cells(cage)?,
            sum: written.map(sum).transpose()?,
        })
    }
}

/// Adds the placed digits of a library line, and gives its removed candidates.
fn advance(draft: &mut RecordDraft, line: &str, size: Size) -> Result<Vec<Candidate>, ReadFault> {
    let mut fields = line.split(':').skip(3);
    let cells = fields
        .next()
        .unwrap_or_default()
        .split_inclusive(|it| it != '+');
    let later = token::read_spellings(size, &Vec::from_iter(cells))?;
    draft.check_givens(&later)?;
    draft.advance(&later);
    let candidate = |triple: &str| {
        let [digit, row, column] = <[u8; 3]>::try_from(triple.as_bytes())
            .ok()?
            .map(|it| it.wrapping_sub(b'0'));
        Some(Candidate::new(Cell::new(row, column)?, Digit::new(digit)?))
    };
    let removed = fields
        .next()
        .unwrap_or_default()
        .split_whitespace()
        .map(candidate);
    removed
        .collect::<Option<_>>()
        .ok_or_else(|| ReadFault::damaged("position", "a removed candidate is not three digits"))
}
