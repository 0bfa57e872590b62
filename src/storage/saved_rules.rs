//! A variant's rules as they stand in a saved game.

use serde::{Deserialize, Serialize};

use super::spelling::{Parsed, cells, parsed, read_cells, read_digit, words};
use crate::board::{Cage, Clue, ClueKind, Constraint, Declaration, RuleFault, Rules, Size};
use crate::words::{escaped, msg};

/// Each `String` is a list of cells.
#[derive(PartialEq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRules {
    size: usize,
    regions: Vec<String>,
    extra: Vec<String>,
    /// Each with its sum.
    cages: Vec<(Option<u8>, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<SavedClue>,
}

#[derive(Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SavedClue {
    rule: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    circle: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    cells: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<u16>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    digits: Vec<u8>,
}

impl SavedClue {
    fn of(clue: &Clue) -> Self {
        Self {
            rule: clue.kind.id().to_owned(),
            circle: words(clue.circle.iter()),
            cells: words(clue.cells.iter()),
            sum: clue.sum,
            digits: clue.digits.iter().map(|it| it.get()).collect(),
        }
    }

    fn to_constraint(&self) -> Parsed<Constraint> {
        let in_order = |list: &str| list.split_whitespace().map(parsed).collect::<Parsed<_>>();
        let shown = String::from_iter(self.rule.chars().take(40));
        let unknown = || msg!(stored_no_such_rule, text = escaped(&shown));
        Ok(Constraint::Clue(Clue {
            kind: ClueKind::from_id(&self.rule).ok_or_else(unknown)?,
            circle: in_order(&self.circle)?,
            cells: in_order(&self.cells)?,
            sum: self.sum,
            digits: self
                .digits
                .iter()
                .map(|&it| read_digit(it))
                .collect::<Parsed<_>>()?,
        }))
    }
}

impl SavedRules {
    /// None for the classic rules.
    pub fn of(rules: &Rules) -> Option<Self> {
        let Declaration {
            size,
            regions,
            extra,
            ..
        } = rules.declaration();
        (!rules.is_classic()).then(|| Self {
            size: size.get(),
            regions: regions.iter().copied().map(cells).collect(),
            extra: extra.iter().copied().map(cells).collect(),
            cages: Vec::from_iter(rules.cages().iter().map(|it| (it.sum, cells(it.cells)))),
            clues: rules.clues().iter().map(SavedClue::of).collect(),
        })
    }

    pub fn to_rules(&self) -> Parsed<Rules> {
        Rules::new(self.to_declaration()?).map_err(RuleFault::message)
    }

    pub fn to_declaration(&self) -> Parsed<Declaration> {
        let houses =
            |lists: &[String]| lists.iter().map(|it| read_cells(it)).collect::<Parsed<_>>();
        let cage = |(sum, list): &(_, String)| {
            Ok(Constraint::Cage(Cage {
                cells: read_cells(list)?,
                sum: *sum,
            }))
        };
        Ok(Declaration {
            size: Size::new(self.size).map_err(RuleFault::message)?,
            regions: houses(&self.regions)?,
            extra: houses(&self.extra)?,
            constraints: self
                .cages
                .iter()
                .map(cage)
                .chain(self.clues.iter().map(SavedClue::to_constraint))
                .collect::<Parsed<_>>()?,
        })
    }
}
