//! Narrowing the list of available steps by technique, digit and cell.

use std::collections::BTreeSet;

use crate::board::{CellSet, DigitSet};
use crate::session::card::{Bar, ButtonStyle, Piece};
use crate::session::intent::{self, StepFilter};
use crate::step::Step;

impl StepFilter {
    pub(super) fn passes(self, step: &Step) -> bool {
        let changes = || step.placements.iter().chain(&step.eliminations);
        self.technique.is_none_or(|it| it == step.technique)
            && changes().any(|change| {
                self.digit.is_none_or(|it| it == change.digit)
                    && self.cell.is_none_or(|it| it == change.cell)
            })
    }

    /// Each list offers what the other two leave, and what is chosen in it.
    pub(super) fn choices(self, steps: &[Step]) -> Bar {
        let passing = |filter: StepFilter| steps.iter().filter(move |it| filter.passes(it));
        let techniques = passing(Self {
            technique: None,
            ..self
        })
        .map(|it| it.technique);
        let techniques: BTreeSet<_> = techniques.chain(self.technique).collect();
        let digits: DigitSet = passing(Self {
            digit: None,
            ..self
        })
        .map(Step::changed_digits)
        .collect();
        let cells: CellSet = passing(Self { cell: None, ..self })
            .map(Step::changed_cells)
            .collect();
        let offer = |label: Option<String>, any: &str, filter| {
            ButtonStyle::Choice(filter == self)
                .offer(label.unwrap_or(any.to_owned()), intent::FilterSteps(filter))
        };
        let digits = or_any(digits | self.digit.into_iter().collect());
        let cells = or_any(cells | self.cell.into_iter().collect());
        let digits = digits.map(|digit| {
            offer(
                digit.map(|it| format!("Digit {it}")),
                "Any digit",
                Self { digit, ..self },
            )
        });
        let cells = cells.map(|cell| {
            offer(
                cell.map(|it| it.to_string()),
                "Any cell",
                Self { cell, ..self },
            )
        });
        let techniques = or_any(techniques).map(|technique| {
            offer(
                technique.map(|it| it.name().to_owned()),
                "Any technique",
                Self { technique, ..self },
            )
        });
        Bar::of([
            Piece::Dropdown("Digit", digits.collect()),
            Piece::Dropdown("Cell", cells.collect()),
            Piece::Dropdown("Technique", techniques.collect()),
        ])
    }
}

fn or_any<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(values.into_iter().map(Some))
}
