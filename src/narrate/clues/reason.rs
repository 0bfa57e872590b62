//! One thing that a clue rules out, and why.

use crate::board::{Candidate, CandidateSet, Cell, CellSet, Choices, Clue, DigitSet, Grid};
use crate::words::{Message, msg};

/// A clue part-way through its telling.
#[derive(Clone, Copy)]
pub struct Now<'a> {
    pub grid: &'a Grid,
    pub clue: &'a Clue,
    pub choices: &'a Choices,
    /// The candidates that are yet to go. A rule may offer reasons for others too.
    pub wanted: &'a CandidateSet,
}

#[derive(Clone, Default)]
pub struct Reason {
    /// Frames that lead up to it. One that another reason has said is not said again.
    pub preface: Vec<Message>,
    pub words: Message,
    /// What it makes false, whether or not that was possible.
    pub excluded: CandidateSet,
    /// The cells whose choices it argues from.
    pub witnesses: CellSet,
    /// Whether its words give the result themselves.
    pub is_concluded: bool,
    /// Whether they show that the clue cannot be met.
    pub is_dead_end: bool,
    /// A reason of a lower rank is plainer, and is told first.
    pub rank: u8,
}

impl Reason {
    /// These cells can be none of these digits.
    pub fn new(words: Message, cells: CellSet, digits: DigitSet) -> Self {
        Self {
            words,
            excluded: CandidateSet::product(digits, cells),
            ..Self::default()
        }
    }

    pub fn dead_end(words: Message, witnesses: CellSet) -> Self {
        Self {
            words,
            witnesses,
            is_dead_end: true,
            ..Self::default()
        }
    }

    pub fn from(self, witnesses: CellSet, rank: u8) -> Self {
        Self {
            witnesses,
            rank,
            ..self
        }
    }

    pub fn after(self, preface: impl IntoIterator<Item = Message>) -> Self {
        let preface = preface.into_iter().chain(self.preface).collect();
        Self { preface, ..self }
    }

    pub fn concluded(self) -> Self {
        Self {
            is_concluded: true,
            ..self
        }
    }
}

impl Now<'_> {
    /// "r1c1 is 4", or "r1c1 can only be 4 or 6".
    pub fn holds(&self, cell: Cell) -> Message {
        msg!(clue_holds, cell, digits = self.choices[cell])
    }

    /// The digits on the board that keep these few out of a cell, and where they stand. None unless they all do.
    pub fn sees(&self, cell: Cell, digits: DigitSet) -> Option<(Message, CellSet)> {
        const MOST_NAMED: usize = 3;
        let peers = cell.plain_peers(self.grid.rules());
        let seen = |digit| {
            Some(Candidate::new(
                (self.grid.placed(digit) & peers).first()?,
                digit,
            ))
        };
        let all: Vec<_> = digits.iter().map(seen).collect::<Option<_>>()?;
        let is_news = self.grid.digit(cell).is_none() && (1..=MOST_NAMED).contains(&all.len());
        let cells = all.iter().map(|it| it.cell).collect();
        is_news.then(|| (msg!(net_sees, cell, candidate_names = all), cells))
    }

    /// Whether a reason against these digits in these cells would remove anything.
    pub fn has_any(&self, cells: CellSet, digits: DigitSet) -> bool {
        self.choices.among(cells).intersects(digits)
    }
}

pub fn numbers(numbers: impl IntoIterator<Item = i32>) -> Vec<Message> {
    let spelled = numbers.into_iter().map(|it| it.to_string());
    spelled.map(Message::verbatim).collect()
}
