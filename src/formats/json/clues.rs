//! The list of constraints in our own JSON.

use super::value::{Value, is_among, plain_key};
use crate::board::{Clue, ClueKind};
use crate::formats::{ReadFault, shortened};
use crate::words::msg;

/// Whether this is such a list. It still is if some of its items are at fault.
pub fn is_list(value: &Value) -> bool {
    value.items().iter().any(|it| it.has("rule"))
}

/// `number` is the item's place in the list, from 1.
pub fn read(number: usize, item: &Value) -> Result<Clue, ReadFault> {
    let rule = item.find("rule").unwrap_or(item).text();
    let is_named = |kind: &&ClueKind| plain_key(kind.id()).eq(plain_key(rule));
    let kind = *ClueKind::ALL.iter().find(is_named).ok_or_else(|| {
        ReadFault::Damaged(match rule {
            "" => msg!(read_constraint_no_rule, number),
            _ => msg!(read_constraint_unknown, number, text = shortened(rule)),
        })
    })?;
    let is_strange = |key: &str| !is_among(key, "rule cells circle sum digits");
    if let Some((key, _)) = item.members().iter().find(|it| is_strange(&it.0)) {
        let text = shortened(key);
        return Err(ReadFault::Damaged(msg!(read_constraint_key, number, text)));
    }
    let no_cell = |it: &str| msg!(read_constraint_cell, number, text = shortened(it));
    let no_digit = |it: &str| msg!(read_constraint_digit, number, text = shortened(it));
    let no_sum = |it: &Value| msg!(read_constraint_sum, number, text = shortened(it.text()));
    let cells = |key| parsed(item.get(key)).map_err(|it| ReadFault::Damaged(no_cell(it)));
    let sum = item.find("sum").filter(|it| !it.name().is_empty());
    let sum = sum.map(|it| {
        let sum = it.number().and_then(|it| u16::try_from(it).ok());
        sum.ok_or_else(|| ReadFault::Damaged(no_sum(it)))
    });
    Ok(Clue {
        kind,
        cells: cells("cells")?,
        circle: cells("circle")?,
        sum: sum.transpose()?,
        digits: parsed(item.get("digits")).map_err(|it| ReadFault::Damaged(no_digit(it)))?,
    })
}

/// The words of a list or of a string, or the first that is not of their kind.
fn parsed<'a, T: std::str::FromStr>(list: &'a Value) -> Result<Vec<T>, &'a str> {
    let words = list.texts().into_iter().flat_map(|it| it.split([' ', ',']));
    let words = words.filter(|it| !it.is_empty() && *it != "null");
    words.map(|it| it.parse().map_err(|_| it)).collect()
}
