//! The reasons that one result of a clue needs, in the order of telling.

use std::cmp::Reverse;

use super::reason::{Now, Reason};
use super::{between, pair, quadruple, region_sum, renban, sandwich, sum, thermometer, whisper};
use crate::board::{
    CandidateSet, CellSet, Choices, Clue, ClueKind, DigitSet, Grid, Relation, Test,
};
use crate::narrate::sums::Change;
use crate::step::Part;
use crate::words::{Message, Value, msg};

/// More cells than this are shown on the board, and not named.
const MOST_NAMED: usize = 7;
const MOST_LACKING: usize = 3;
/// The cells and digits that one frame has room for.
const MOST_LISTED: usize = 13;

/// A reason with its result.
pub struct Told {
    pub preface: Vec<Message>,
    pub words: Message,
    /// Those words without their result.
    reason: Message,
    pub removed: CandidateSet,
    pub witnesses: CellSet,
    /// Whether it shows that the clue cannot be met.
    pub is_dead_end: bool,
}

/// A part of a clue, and the choices that its cells have left.
pub struct Argument<'a> {
    grid: &'a Grid,
    pub part: Part,
    pub clue: &'a Clue,
    pub choices: Choices,
}

impl<'a> Argument<'a> {
    pub fn new(part: Part, grid: &'a Grid) -> Option<Self> {
        Some(Self {
            grid,
            part,
            clue: part.stated(grid.rules())?,
            choices: grid.choices(part.cells),
        })
    }

    /// Points at the clue, and says its rule.
    pub fn opening(&self) -> Message {
        let (clue, cells) = (self.clue, self.part.cells);
        let (Some(cell), sum) = (clue.start().or(cells.first()), clue.amount().unwrap_or(0)) else {
            return Message::default();
        };
        match (
            clue.kind,
            self.part.relation(self.grid.rules()).map(|it| &it.test),
        ) {
            (_, Some(Test::Sandwich(it))) => sandwich::opening(it),
            (ClueKind::Odd | ClueKind::Even, _) => Message::default(),
            (ClueKind::Thermometer, _) => msg!(thermo_opening, cell),
            (ClueKind::Greater, _) => msg!(sign_opening, cell, other_cell = clue.cells[1]),
            (ClueKind::Arrow, _) => msg!(
                arrow_opening,
                cells = CellSet::from_iter(clue.circle.iter().copied())
            ),
            (ClueKind::LittleKiller, _) => msg!(little_killer_opening, cell, sum),
            (ClueKind::WhiteDot, _) => msg!(white_dot_opening, cells),
            (ClueKind::BlackDot, _) => msg!(black_dot_opening, cells),
            (ClueKind::X | ClueKind::V, _) => msg!(xv_opening, cells, sum),
            (ClueKind::Quadruple, _) => quadruple::opening(clue),
            (ClueKind::Renban, _) => msg!(renban_opening, cell, count = cells.len()),
            (ClueKind::Between, Some(Test::Between(it))) => {
                msg!(between_opening, cells = CellSet::from_iter(it.ends))
            }
            (ClueKind::RegionSum, Some(Test::RegionSum(it))) => {
                msg!(region_sum_opening, cell, count = it.0.len())
            }
            (kind, _) => kind.statement(),
        }
    }

    /// Shows that these candidates of its own cells are false.
    pub fn against(&mut self, wanted: CandidateSet) -> Vec<Told> {
        self.argue(Some(wanted))
    }

    /// Shows that it cannot be met.
    pub fn dead_end(&mut self) -> Vec<Told> {
        self.argue(None)
    }

    /// Shows that its cells must hold these digits.
    pub fn for_needing(&self, digits: DigitSet) -> Vec<Message> {
        let Some(relation) = self.part.relation(self.grid.rules()) else {
            return Vec::new();
        };
        let now = self.now(&CandidateSet::EMPTY);
        match &relation.test {
            Test::Pair(it) => vec![pair::needs(it, now, digits)],
            Test::Renban(it) => renban::needs(it, now),
            Test::WeightedSum(sum) if let Some(it) = sum.plain(&self.choices) => digits
                .iter()
                .map(|digit| sum::needs(it, now, digit))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn now<'s>(&'s self, wanted: &'s CandidateSet) -> Now<'s> {
        let Self {
            grid,
            clue,
            choices,
            ..
        } = self;
        Now {
            grid,
            clue,
            choices,
            wanted,
        }
    }

    /// With nothing wanted, it goes on until the clue fails.
    fn argue(&mut self, goal: Option<CandidateSet>) -> Vec<Told> {
        let (cells, mut chain) = (self.part.cells, Vec::<(bool, Told)>::new());
        loop {
            let open = self.choices.candidates(cells);
            let wanted = goal.map_or(open, |it| it & open);
            let Some(reason) = (!wanted.is_empty())
                .then(|| self.best(&wanted, goal.is_none()))
                .flatten()
            else {
                break;
            };
            let mut removed = reason.excluded & open;
            let emptied = removed.cells() - (open - removed).cells();
            let is_the_end = reason.is_dead_end || !emptied.is_empty();
            let is_wanted = goal.is_some() && removed.intersects(&wanted);
            if is_wanted && !reason.is_concluded {
                removed = removed & wanted;
            }
            let result = match emptied.first() {
                _ if reason.is_dead_end => Message::default(),
                Some(cell) => msg!(clue_leaves_nothing, cell, digits = self.choices[cell]),
                None if reason.is_concluded => Message::default(),
                None => self.result(removed, &reason.excluded),
            };
            self.choices = self.choices.without(&removed);
            let Reason {
                mut preface,
                mut words,
                witnesses,
                ..
            } = reason;
            // What a cell is left without takes a frame of its own after a long reason.
            let lists = result.values().iter();
            let is_crowded = match lists.filter(|it| matches!(it, Value::Digits(_))).count() {
                // It also says what was ruled out before.
                2.. => listed(&words) > 2 || listed(&result) > 6 || words.sentence_count() > 1,
                _ => listed(&words) + listed(&result) > MOST_LISTED,
            };
            let is_long = words.sentence_count() > 1 + usize::from(!is_the_end);
            if !result.is_empty() && (is_long || is_crowded) {
                preface.push(std::mem::take(&mut words));
            }
            let (reason, words) = (words.clone(), words.then(result));
            chain.push((
                is_wanted,
                Told {
                    preface,
                    words,
                    reason,
                    removed,
                    witnesses,
                    is_dead_end: is_the_end,
                },
            ));
            if is_the_end {
                break;
            }
        }
        without_detours(chain)
    }

    /// The plainest reason that removes something wanted, or else one that brings that nearer.
    fn best(&self, wanted: &CandidateSet, seeks_an_end: bool) -> Option<Reason> {
        let (open, now) = (self.choices.candidates(self.part.cells), self.now(wanted));
        if let Some(cell) = (self.part.cells - open.cells()).first() {
            return Some(Reason::dead_end(
                msg!(net_no_digit, cell),
                CellSet::of(cell),
            ));
        }
        let relations = self.part.relations(self.grid.rules());
        let mut all = Vec::from_iter(relations.flat_map(|it| reasons(it, now)));
        if self.part.is_of_the_grid(self.grid.rules()) {
            all = pair::merged(all);
        }
        all.retain(|it| it.is_dead_end || it.excluded.intersects(&open));
        all.into_iter().min_by_key(|it| {
            let is_an_end = it.is_dead_end || (open - it.excluded).cells() != open.cells();
            let count = (it.excluded & *wanted).len();
            (
                is_an_end != seeks_an_end,
                count == 0,
                it.rank,
                Reverse(count),
            )
        })
    }

    /// What the cells keep, or what they lose. If the reason allows a cell more than it keeps, that is said too.
    fn result(&self, removed: CandidateSet, excluded: &CandidateSet) -> Message {
        let (cells, gone) = (
            removed.cells(),
            DigitSet::from_iter(removed.iter().map(|it| it.digit)),
        );
        let Change {
            is_left, digits, ..
        } = Change::new(self.choices.among(cells), gone);
        let is_left = is_left && cells.iter().all(|it| self.choices[it] - gone == digits);
        let digits = if is_left { digits } else { gone };
        if let Some(cell) = cells.single().filter(|_| is_left) {
            let lacking_digits =
                self.grid.rules().digits() - excluded.digits_at(cell) - self.choices[cell];
            match lacking_digits.len() {
                0 => {}
                1..=MOST_LACKING => return msg!(clue_keeps_the_rest, cell, lacking_digits, digits),
                _ => return msg!(clue_keeps_of_its_own, cell, digits),
            }
        }
        match cells.len() {
            ..=MOST_NAMED if is_left && digits.len() == 1 => msg!(clue_must_be, cells, digits),
            ..=MOST_NAMED => msg!(sum_keeping, cells, is_left, digits),
            _ => msg!(clue_line_lacks, digits = gone),
        }
    }
}

/// How many cells and digits a message names.
fn listed(words: &Message) -> usize {
    let count = |value: &Value| match value {
        Value::Cells(cells) => cells.len(),
        Value::Digits(digits) => digits.len(),
        _ => usize::from(matches!(value, Value::Cell(_) | Value::Digit(_))),
    };
    words.values().iter().map(count).sum()
}

fn reasons(relation: &Relation, now: Now) -> Vec<Reason> {
    match &relation.test {
        Test::Parity(it) => {
            let words = msg!(
                parity_reason,
                cell = it.cell,
                is_odd = now.clue.kind == ClueKind::Odd
            );
            vec![Reason::new(words, relation.cells, !it.digits)]
        }
        Test::Pair(it) => pair::reasons(it, now),
        Test::Rising(it) => thermometer::reasons(it, now),
        Test::WeightedSum(sum) if let Some(it) = sum.plain(now.choices) => sum::reasons(it, now),
        Test::WeightedSum(it) => sum::weighted_reasons(it, now),
        Test::Whisper(it) => whisper::reasons(it, now),
        Test::Renban(it) => renban::reasons(it, now),
        Test::Between(it) => between::reasons(it, now),
        Test::Quadruple(it) => quadruple::reasons(it, now),
        Test::RegionSum(it) => region_sum::reasons(it, now),
        Test::Sandwich(it) => sandwich::reasons(it, now),
    }
}

/// Drops each reason that is not needed for itself, nor by a later one, and each preface that has been said.
fn without_detours(chain: Vec<(bool, Told)>) -> Vec<Told> {
    let (mut read, mut kept) = (CellSet::EMPTY, Vec::new());
    for (is_needed, told) in chain.into_iter().rev() {
        if is_needed || told.is_dead_end || told.removed.cells().intersects(read) {
            read |= told.witnesses | told.removed.cells();
            kept.push(told);
        }
    }
    kept.reverse();
    let mut said = Vec::new();
    for told in &mut kept {
        told.preface.retain(|it| !said.contains(it));
        said.extend_from_slice(&told.preface);
        said.push(std::mem::take(&mut told.reason));
    }
    kept
}
