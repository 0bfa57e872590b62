//! The very first thing in the course: three digits to place, with one rule for each.

use crate::board::{Candidate, Cell, CellSet, Digit, Grid, House};
use crate::drawing::Scene;
use crate::generate::bundled;
use crate::narrate::words::a;
use crate::narrate::{Mark, Role, Sentence, sentence};
use crate::search::{self, Solution};
use crate::session::card::{Bar, Block, ButtonStyle, Card, Tone};
use crate::session::intent::Intent;

/// A house with one gap. The three gaps lie in no other of them.
const GAPS: [(House, Cell); 3] = [
    (House::row(4), Cell::at(4, 3)),
    (House::column(7), Cell::at(1, 7)),
    (House::block(6), Cell::at(7, 1)),
];

pub struct FirstDigits {
    solution: Solution,
    placed: usize,
    wrong: Option<Digit>,
}

impl FirstDigits {
    pub fn new() -> Option<FirstDigits> {
        let solution = search::any_solution(&bundled().last()?.position.grid)?;
        Some(FirstDigits {
            solution,
            placed: 0,
            wrong: None,
        })
    }

    /// The cell to fill, until all are.
    pub fn gap(&self) -> Option<Cell> {
        GAPS.get(self.placed).map(|&(_, cell)| cell)
    }

    /// Any digit goes in the gap, so that nothing has to be selected first.
    pub fn answer(&mut self, digit: Digit) {
        if let Some(cell) = self.gap() {
            let is_right = self.solution.holds(Candidate::new(cell, digit));
            self.placed += usize::from(is_right);
            self.wrong = (!is_right).then_some(digit);
        }
    }

    /// The cell of the house that already holds the wrong digit.
    fn holder(&self) -> Option<Cell> {
        let (house, _) = GAPS.get(self.placed)?;
        house
            .cells()
            .iter()
            .find(|&it| Some(self.solution.digit(it)) == self.wrong)
    }

    pub fn scene(&self) -> Scene {
        let so_far = GAPS.iter().take(self.placed + 1);
        let shown: CellSet = so_far.map(|(house, _)| house.cells()).collect();
        let digit = |cell| {
            (shown.contains(cell) && Some(cell) != self.gap()).then(|| self.solution.digit(cell))
        };
        let gaps: CellSet = GAPS.iter().map(|&(_, cell)| cell).collect();
        let mut scene = Scene::new(Grid::from_digits(Cell::table(digit)), shown - gaps);
        (scene.coordinates, scene.cursor, scene.selection) =
            (false, self.gap(), self.gap().into_iter().collect());
        scene.marks.extend(
            GAPS.get(self.placed)
                .map(|&(house, _)| Mark::House(house, Role::Context)),
        );
        scene
            .marks
            .extend(self.holder().map(|cell| Mark::Digit(cell, Role::Conflict)));
        scene
    }

    pub fn fill(&self, mut card: Card) -> Card {
        let feedback = match (self.wrong, GAPS.get(self.placed)) {
            (Some(digit), Some((house, _))) => Some((
                "Not that one",
                Tone::Notable,
                sentence!(
                    "This {kind} has {one} already. Count from 1 to 9, and see which you cannot find.",
                    kind = house.kind().name(),
                    one = a(digit)
                ),
            )),
            _ => GAPS[..self.placed].last().map(|&(_, cell)| {
                (
                    "✓  Right",
                    Tone::Good,
                    sentence!(
                        "{digit} was the only one missing.",
                        digit = self.solution.digit(cell)
                    ),
                )
            }),
        };
        if let Some((title, tone, words)) = feedback {
            card.announce(&format!("{title}. {words}"));
            card.body
                .push(Block::Callout(title.to_owned(), tone, words));
        }
        let card = card.say(Sentence::from(match self.placed {
            0 => "In a sudoku, every row holds the digits 1 to 9, once each. This row has one gap. Which digit is missing?",
            1 => "Every column holds 1 to 9 too. Which digit is missing from this one?",
            2 => "And so does every box of nine cells. Which digit is missing from this box?",
            _ => "Those are all the rules: 1 to 9 in every row, every column and every box. You have just used each of them.",
        }));
        match self.gap() {
            Some(_) => card
                .with([Block::note("Type the digit, or click it under the board.")])
                .footed(Bar::default().and([ButtonStyle::Quiet.button("Skip", Intent::GoOn)])),
            None => card.footed(Bar::of(
                [ButtonStyle::Primary.button("Go on", Intent::GoOn)],
            )),
        }
    }
}
