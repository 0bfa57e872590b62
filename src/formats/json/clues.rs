//! The list of constraints in our own JSON.

use super::value::{Value, is_among, plain_key};
use crate::board::{Cell, Clue, ClueKind, Digit};
use crate::formats::{ReadFault, shortened};

/// Whether this is such a list: each item names a rule that we have.
pub fn is_list(value: &Value) -> bool {
    !value.items().is_empty() && value.items().iter().all(|it| kind_of(it).is_some())
}

fn kind_of(item: &Value) -> Option<ClueKind> {
    let is_named = |kind: &&ClueKind| plain_key(kind.id()).eq(plain_key(item.get("rule").text()));
    ClueKind::ALL.iter().find(is_named).copied()
}

pub fn read(item: &Value) -> Result<Clue, ReadFault> {
    let unknown = |text: &str| ReadFault::UnknownRule(shortened(text));
    let kind = kind_of(item).ok_or_else(|| unknown(item.get("rule").text()))?;
    let is_strange = |key: &str| !is_among(key, "rule cells circle sum digits");
    if let Some((key, _)) = item.members().iter().find(|it| is_strange(&it.0)) {
        return Err(unknown(&format!("{}: {key}", kind.id())));
    }
    let strange = |text: &str| unknown(&format!("{}: {text}", kind.id()));
    let words = |key| {
        let texts = item
            .find(key)
            .map(Value::texts)
            .unwrap_or_default()
            .into_iter();
        texts.flat_map(|it| it.split([' ', ',']).filter(|it| !it.is_empty()))
    };
    let cells = |key| -> Result<Vec<Cell>, _> {
        words(key)
            .map(|it| it.parse().map_err(|_| strange(it)))
            .collect()
    };
    let digit = |it: &str| it.parse::<Digit>().map_err(|_| strange(it));
    let sum = item
        .find("sum")
        .filter(|it| !it.name().is_empty())
        .map(|it| {
            let sum = it.number().and_then(|it| u16::try_from(it).ok());
            sum.ok_or_else(|| strange(it.text()))
        });
    Ok(Clue {
        kind,
        cells: cells("cells")?,
        circle: cells("circle")?,
        sum: sum.transpose()?,
        digits: words("digits").map(digit).collect::<Result<_, _>>()?,
    })
}
