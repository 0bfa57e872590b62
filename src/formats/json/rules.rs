//! The keys by which an object shows that its puzzle has other rules.
//!
//! A site's own form has a known set of keys, so any other is refused. Anyone's JSON may have any
//! key, so there an unknown one is refused only if the puzzle is not sound without it.

use super::grid;
use super::value::{Value, is_among};
use crate::board::{Cell, Digit, House, Rules};
use crate::formats::{ReadFault, Record, foreign, variants};

/// A variant's name, and the keys that hold its rules.
const RULE_KEYS: &[(&str, &[&str])] = &[
    ("little killer", &["littlekillersum"]),
    ("thermometer", &["thermometer", "thermometers", "thermos"]),
    ("arrow", &["arrow", "arrows"]),
    ("diagonal", &["diagonal", "diagonal+", "diagonals"]),
    ("anti-knight", &["antiknight"]),
    ("anti-king", &["antiking"]),
    ("sandwich", &["sandwichsum"]),
    (
        "kropki",
        &["difference", "ratio", "kropki", "nonconsecutive"],
    ),
    (
        "line",
        &[
            "palindrome",
            "renban",
            "whispers",
            "betweenline",
            "regionsumline",
            "line",
        ],
    ),
    ("odd-even", &["odd", "even"]),
    (
        "extra-region",
        &["extraregion", "extraregions", "disjointgroups"],
    ),
    ("minimum-maximum", &["minimum", "maximum"]),
    ("XV", &["xv"]),
    ("clone", &["clone"]),
    ("quadruple", &["quadruple"]),
    ("killer", &["cages", "killercage", "killercages"]),
];

/// Keys whose words may state rules.
const WORDING_KEYS: &[&str] = &["rules", "ruleset", "constraints", "global"];
const KIND_KEYS: &[&str] = &["type", "variant", "variants", "kind", "mode"];

/// Switches and lists that anyone's JSON may have beside a classic puzzle.
const HARMLESS_KEYS: &[&str] = &[
    "success",
    "ok",
    "valid",
    "isvalid",
    "unique",
    "solved",
    "solvable",
    "completed",
    "paused",
    "symmetric",
    "symmetrical",
    "symmetry",
    "steps",
    "hints",
    "moves",
    "history",
    "undo",
    "redo",
    "mistakes",
    "repairs",
    "suspects",
    "doubts",
    "techniques",
    "tags",
    "notes",
    "marks",
    "candidates",
    "pencilmarks",
    "fixed",
    "mask",
    "colors",
    "colours",
    "regions",
];

/// The rule that this object states under any key but the `known` ones.
pub fn unsupported(object: &Value, known: &[&str]) -> Option<ReadFault> {
    let is_rule = |value: &Value| !value.items().is_empty() || value.is_true();
    let has = |key: &&str| !known.contains(key) && object.get(&[key]).is_some_and(is_rule);
    if let Some((name, _)) = RULE_KEYS.iter().find(|(_, keys)| keys.iter().any(has)) {
        return Some(ReadFault::variant(name));
    }
    let rule = object.items_of(&["givenconstraints"]).first()?;
    let name = rule.text_of(&["type"]).unwrap_or("givenConstraints");
    Some(variants::named_in(name).unwrap_or(variants::unknown_rule(name)))
}

/// Why this object is not a classic 9x9 puzzle, if it says so.
pub fn stated(object: &Value) -> Option<ReadFault> {
    if let Some(cause) = unsupported(object, &[]) {
        return Some(cause);
    }
    if object.members().iter().any(|(_, value)| are_cages(value)) {
        return Some(ReadFault::variant("killer"));
    }
    if let Some(cause) = object
        .text_of(&["type", "variant"])
        .and_then(foreign::variant_named_in)
    {
        return Some(cause);
    }

    let side = object.get(&["gridsize"]).and_then(Value::number);
    if let Some(side) = side.filter(|&side| side != 9) {
        return Some(ReadFault::OtherSize(side));
    }
    moves_cells(object.items_of(&["grid"])).then(|| ReadFault::variant("jigsaw"))
}

/// Whether this is a list of cells with their sums, whatever its key.
pub fn are_cages(list: &Value) -> bool {
    let has_sum =
        |cage: &Value| cage.get(&["sum", "total"]).is_some() && cage.get(&["cells"]).is_some();
    list.items().first().is_some_and(has_sum)
}

/// f-puzzles gives a cell its `region`, where it need not be the cell's box.
fn moves_cells(rows: &[Value]) -> bool {
    let cells = rows.iter().flat_map(Value::items);
    let region = |(cell, value): (Cell, &Value)| match value.get(&["region"]) {
        Some(region) => region.number(),
        None => Some(cell.block().offset()),
    };
    cells.clone().count() == 81
        && cells.clone().any(|cell| cell.get(&["region"]).is_some())
        && !variants::are_boxes(&Vec::from_iter(Cell::all().zip(cells).map(region)))
}

/// Refuses, by name, any key of a site's form that is in use and not known to be harmless.
pub fn check_keys(object: &Value, harmless: &[&str]) -> Result<(), ReadFault> {
    let mut members = object.members().iter();
    match members.find(|(key, value)| value.is_set() && !is_among(key, harmless)) {
        Some((key, _)) => Err(variants::named_in(key).unwrap_or(variants::unknown_rule(key))),
        None => Ok(()),
    }
}

/// Refuses regions that are not the nine boxes. They are a label for each cell, or lists of cells.
pub fn check_regions(regions: &Value) -> Result<(), ReadFault> {
    let labels: Vec<_> = match regions.texts()[..] {
        [] => return Err(ReadFault::variant("Latin square")),
        ref rows if rows.len() <= 9 => rows
            .iter()
            .flat_map(|row| row.split_inclusive(|_| true))
            .collect(),
        ref labels => labels.to_vec(),
    };
    let lists_boxes = |first| {
        let cells = |region| cells_of(region, first).filter(|cells| cells.len() == 9);
        let is_listed = |block: House| {
            let mut regions = regions.items().iter().filter_map(cells);
            regions.any(|cells| {
                block
                    .members(Rules::classic())
                    .iter()
                    .all(|cell| cells.contains(cell))
            })
        };
        regions.items().len() == 9 && (0..9).map(House::block).all(is_listed)
    };
    match variants::are_boxes(&labels) || lists_boxes(0) || lists_boxes(1) {
        true => Ok(()),
        false => Err(ReadFault::variant("jigsaw")),
    }
}

/// The cells of a list of `[row, column]`, of indices or of names, with numbers from `first`.
pub fn cells_of(list: &Value, first: usize) -> Option<Vec<Cell>> {
    let below = |value: &Value, end| value.number()?.checked_sub(first).filter(|&at| at < end);
    let cell = |place: &Value| match place.items() {
        [row, column] => Some(Cell::at(below(row, 9)?, below(column, 9)?)),
        _ => below(place, 81)
            .map(Cell::from_index)
            .or_else(|| place.text()?.parse().ok()),
    };
    let cells = list.get(&["cells"]).unwrap_or(list).items();
    cells.iter().map(cell).collect()
}

/// Refuses what stands beside a puzzle in anyone's JSON, if it is a rule or may be one.
pub fn check_beside(object: &Value, puzzle: &Record) -> Result<(), ReadFault> {
    for (key, value) in object.members().iter().filter(|(_, value)| value.is_set()) {
        if is_among(key, &["regions"]) && value.number().is_none() {
            check_regions(value)?;
        } else if is_among(key, WORDING_KEYS) {
            variants::check_wording(&wording(value), puzzle)?;
        } else if is_among(key, KIND_KEYS) {
            let is_x = value
                .text()
                .is_some_and(|kind| kind.eq_ignore_ascii_case("x"));
            let named = variants::named_in(&wording(value));
            let named = named.or(is_x.then(|| ReadFault::variant("diagonal")));
            // "Killer" is also a name for a hard puzzle.
            let is_level = is_among(key, &["mode", "kind"]) && variants::is_proper(puzzle);
            named.filter(|_| !is_level).map_or(Ok(()), Err)?;
        } else if !is_among(key, HARMLESS_KEYS) {
            check_unknown(key, value, puzzle)?;
        }
    }
    Ok(())
}

fn check_unknown(key: &str, value: &Value, puzzle: &Record) -> Result<(), ReadFault> {
    let mut switches = value.members().iter().filter(|(_, value)| value.is_true());
    if let Some(variant) = switches.find_map(|(key, _)| variants::named_in(key)) {
        return Err(variant);
    }
    let is_shape = |item: &Value| match item.text() {
        Some(name) => name.parse::<Digit>().is_err() && name.parse::<Cell>().is_ok(),
        None => grid::read(item).is_none(),
    };
    let are_shapes = value.items().first().is_some_and(is_shape) && grid::read(value).is_none();
    if !value.is_true() && !are_shapes {
        return Ok(());
    }
    let mut houses = value.items().iter().filter_map(|house| cells_of(house, 0));
    match variants::named_in(key) {
        Some(variant) => Err(variant),
        None if key == "extra" && houses.any(|cells| cells.len() > 1) => {
            Err(ReadFault::variant("extra-region"))
        }
        None if variants::is_proper(puzzle) => Ok(()),
        None => Err(variants::unknown_rule(key)),
    }
}

/// The words of a text or a list of texts, or the keys that an object sets.
pub fn wording(value: &Value) -> String {
    let set = value.members().iter().filter(|(_, value)| value.is_set());
    let keys = set.flat_map(|(key, value)| [key.to_string(), wording(value)]);
    let items = value.items().iter().map(wording);
    let own = value.text().map(str::to_owned);
    Vec::from_iter(own.into_iter().chain(items).chain(keys)).join(" ")
}
