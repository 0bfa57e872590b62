//! XML of no particular program: a puzzle as an element's text, as rows, or as cells.

use super::Element;
use crate::formats::json::{self, Value};
use crate::formats::{ReadFault, ReadResult, text, token, variants};

/// Nine children of another name may be boxes or columns.
const ROW_NAMES: [&str; 8] = [
    "row",
    "r",
    "line",
    "tr",
    "array",
    "arrayofint",
    "string",
    "item",
];
/// The attributes by which a cell or a row says where it belongs.
const ROW_NUMBERS: &[&str] = &["row", "r", "y"];
const COLUMN_NUMBERS: &[&str] = &["col", "column", "c", "x"];
const INDICES: &[&str] = &["index", "idx", "i", "id", "n", "pos", "position"];
const PUZZLE_NAMES: [&str; 4] = ["puzzle", "sudoku", "grid", "givens"];
const RULE_NAMES: [&str; 6] = [
    "cage",
    "cages",
    "constraint",
    "constraints",
    "rules",
    "regions",
];

fn is_named(element: &Element, names: &[&str]) -> bool {
    names.iter().any(|name| {
        element
            .name
            .trim_end_matches(char::is_numeric)
            .eq_ignore_ascii_case(name)
    })
}

pub fn is_solution(element: &Element) -> bool {
    is_named(element, &["solution", "solutions", "answer", "solved"])
}

/// The variant that the element states, by an attribute or a child.
pub fn other_rules(element: &Element) -> Option<ReadFault> {
    let kinds = ["type", "variant"].into_iter().filter_map(|name| {
        let child = || element.child(name).map(Element::all_text);
        element.attribute(name).map(str::to_owned).or_else(child)
    });
    let switches = element.attributes().filter(|&(_, value)| value == "true");
    let switches = switches.map(|(name, _)| name.to_owned());
    let rules = element
        .children
        .iter()
        .filter(|child| is_named(child, &RULE_NAMES));
    let is_jigsaw = |rule: &Element| {
        let labels = rule
            .all_text()
            .replace(|c: char| !c.is_ascii_alphanumeric(), "");
        variants::is_jigsaw_map(labels.as_bytes())
    };
    if rules.clone().any(is_jigsaw) {
        return Some(ReadFault::variant("jigsaw"));
    }
    let mut texts = kinds.chain(switches).chain(rules.map(wording));
    texts.find_map(|text| variants::named_in(&text))
}

/// The names and texts within a rule. An empty one has none.
fn wording(rule: &Element) -> String {
    let own = rule
        .attributes()
        .flat_map(|(_, value)| [&*rule.name, value]);
    let names = rule.children.iter().map(|child| &*child.name);
    let inner = rule.children.iter().map(wording).chain([rule.all_text()]);
    Vec::from_iter(own.chain(names).map(str::to_owned).chain(inner)).join(" ")
}

/// The puzzles that this element is, apart from those further down. Text counts under the usual
/// names, or, if `any_name`, wherever it is a whole puzzle.
pub fn read(element: &Element, title: &str, any_name: bool) -> Vec<ReadResult> {
    if let Some(draft) = shape(element).as_ref().and_then(json::read_grid) {
        return vec![
            draft
                .map(|draft| draft.record().titled(title))
                .map_err(Into::into),
        ];
    }
    let own = element.children.is_empty().then(|| element.all_text());
    if !any_name {
        let own = own.filter(|_| is_named(element, &PUZZLE_NAMES));
        return text::read_embedded(&own.unwrap_or_default(), title);
    }
    let values = element.attributes().filter(|(name, _)| *name != "solution");
    let texts = own
        .as_deref()
        .into_iter()
        .chain(values.map(|(_, value)| value));
    let readings = texts.flat_map(|text| text::read_embedded(text, title));
    readings.filter(Result::is_ok).collect()
}

/// The element's rows or cells, as JSON would list them.
fn shape(element: &Element) -> Option<Value<'_>> {
    let mut rows = Vec::from_iter(
        element
            .children
            .iter()
            .filter(|child| is_named(child, &ROW_NAMES)),
    );
    let is_short = |row: &&Element| {
        row.children.is_empty()
            && row.attributes().all(|(_, value)| value.len() < 9)
            && row.all_text().trim().len() < 3
    };
    if rows.iter().all(is_short) {
        let name = &element.children.get(element.children.len() / 2)?.name;
        let cells = Vec::from_iter(element.children.iter().filter(|child| child.name == *name));
        return Some(listed_cells(&cells));
    }
    let number = |row: &Element| number_of(row, ROW_NUMBERS).or(number_of(row, INDICES));
    rows.sort_by_key(|row| number(row));
    let column = |cell: &Element| {
        number_of(cell, COLUMN_NUMBERS).or(number_of(cell, INDICES).filter(|&at| at <= 9))
    };
    let cells = || rows.iter().flat_map(|row| &row.children);
    if cells().next().is_none() || cells().any(|cell| column(cell).is_none()) {
        return Some(Value::List(rows.into_iter().map(row).collect()));
    }
    // Rows with no numbers are counted as the columns are, from 0 or from 1.
    let first = usize::from(cells().all(|cell| column(cell) != Some(0)));
    let mut placed = Vec::new();
    for (count, row) in (first..).zip(&rows) {
        let number = number(row).or((rows.len() == 9).then_some(count))?;
        placed.extend(
            row.children
                .iter()
                .map(|it| cell(it, Some(number).zip(column(it)))),
        );
    }
    Some(Value::List(placed.into()))
}

/// Cells with no rows around them. Each may state its row and column, or its place among the 81.
fn listed_cells<'a>(cells: &[&'a Element]) -> Value<'a> {
    let indices = cells.iter().map(|cell| number_of(cell, INDICES));
    let indices: Option<Vec<_>> = indices.collect();
    let first = match indices.as_deref().unwrap_or_default() {
        all if all.len() < token::MIN_GIVENS => None,
        all if all.contains(&0) => Some(0),
        all if all.contains(&81) => Some(1),
        // Nothing shows where the count begins, unless the attribute's name does.
        _ => number_of(cells[0], &["index", "idx"]).map(|_| 0),
    };
    let place = |cell: &Element| {
        let counted = || {
            number_of(cell, INDICES)?
                .checked_sub(first?)
                .filter(|&at| at < 81)
        };
        let stated = number_of(cell, ROW_NUMBERS).zip(number_of(cell, COLUMN_NUMBERS));
        stated.or_else(|| counted().map(|at| (at / 9, at % 9)))
    };
    Value::List(cells.iter().map(|it| cell(it, place(it))).collect())
}

fn row(row: &Element) -> Value<'_> {
    if !row.children.is_empty() {
        return Value::List(row.children.iter().map(|it| cell(it, None)).collect());
    }
    let own = row.all_text();
    let attribute = row
        .attributes()
        .map(|(_, value)| value)
        .find(|value| value.len() >= 9);
    let text = attribute.filter(|_| own.is_empty()).unwrap_or(&own);
    let text = if text.len() == 9 { text } else { text.trim() };
    match text.matches(',').count() {
        8 => Value::List(
            text.split(',')
                .map(|cell| Value::Text(cell.trim().to_owned().into()))
                .collect(),
        ),
        _ => Value::Text(text.to_owned().into()),
    }
}

fn number_of(element: &Element, names: &[&str]) -> Option<usize> {
    let is_wanted = |key: &str| names.iter().any(|name| key.eq_ignore_ascii_case(name));
    let (_, value) = element.attributes().find(|(key, _)| is_wanted(key))?;
    value.trim().parse().ok()
}

fn cell(cell: &Element, place: Option<(usize, usize)>) -> Value<'_> {
    let text = |element: &Element| Value::Text(element.all_text().trim().to_owned().into());
    let attributes = cell
        .attributes()
        .map(|(name, value)| (name.into(), Value::Text(value.into())));
    let children = cell
        .children
        .iter()
        .map(|child| ((*child.name).into(), text(child)));
    let mut members = Vec::new();
    if let Some((row, column)) = place {
        let number = |number: usize| Value::Text(number.to_string().into());
        members.extend([("row".into(), number(row)), ("col".into(), number(column))]);
    }
    let has_text = cell.children.is_empty() && !cell.all_text().trim().is_empty();
    members.extend(has_text.then(|| ("value".into(), text(cell))));
    members.extend(attributes.chain(children));
    Value::Object(members.into())
}
