//! Typing in a puzzle's givens, or correcting them.

use super::activity::{Activity, UnderBoard};
use super::card::{Bar, Block, ButtonStyle, Card, Piece, Tone};
use super::export::Subject;
use super::intent::Intent;
use super::shared::Shared;
use super::tools::Tools;
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::drawing::Scene;
use crate::narrate::sentence;
use crate::search;

type Givens = [Option<Digit>; 81];

pub struct Typing {
    givens: Givens,
    tools: Tools,
    /// Whether these are the givens of the game in progress.
    pub is_correcting: bool,
    /// The givens and the cursor before each keystroke, and after each that was undone.
    done: Vec<(Givens, Cell)>,
    undone: Vec<(Givens, Cell)>,
    solutions: usize,
    /// What was typed the last time, and left unfinished.
    earlier: Option<Box<Typing>>,
}

impl Typing {
    pub fn new(earlier: Option<Box<Typing>>) -> Typing {
        Typing {
            earlier,
            is_correcting: false,
            ..Typing::correcting(&Grid::EMPTY)
        }
    }

    pub fn correcting(givens: &Grid) -> Typing {
        let mut typing = Typing {
            givens: [None; 81],
            tools: Tools::default(),
            is_correcting: true,
            done: Vec::new(),
            undone: Vec::new(),
            solutions: 0,
            earlier: None,
        };
        typing.restore((*givens.digits(), Cell::from_index(0)));
        typing
    }

    /// These digits or, if there are none, the earlier ones.
    pub fn worth_keeping(mut self: Box<Self>) -> Option<Box<Typing>> {
        let earlier = self.earlier.take();
        if self.count() > 0 {
            Some(self)
        } else {
            earlier
        }
    }

    pub fn grid(&self) -> Grid {
        Grid::from_digits(self.givens)
    }

    fn count(&self) -> usize {
        self.givens.iter().flatten().count()
    }

    fn cursor(&self) -> Cell {
        self.tools.cursor.unwrap_or(Cell::from_index(0))
    }

    fn restore(&mut self, (givens, cursor): (Givens, Cell)) {
        self.givens = givens;
        self.tools.select(cursor);
        // No grid with fewer than 17 givens has one solution, and those are the slow ones to search.
        self.solutions = match self.count() {
            ..17 => 2,
            _ => search::solve(&self.grid()).count(),
        };
    }

    /// Writes in a cell, and leaves the cursor on another.
    fn write(&mut self, cell: usize, digit: Option<Digit>, cursor: usize) {
        self.done.push((self.givens, self.cursor()));
        self.undone.clear();
        self.givens[cell] = digit;
        self.restore((self.givens, Cell::from_index(cursor.min(80))));
    }

    /// Where the cursor was before the last keystroke.
    fn last_typed_at(&self) -> Option<usize> {
        self.done.last().map(|(_, cell)| cell.index())
    }

    fn verdict(&self) -> (&'static str, Tone) {
        match self.solutions {
            _ if !self.grid().clashes().is_empty() => ("Digits clash", Tone::Bad),
            0 => ("No solution", Tone::Bad),
            1 => ("✓ One solution", Tone::Good),
            _ => ("More givens needed", Tone::Notable),
        }
    }
}

impl Activity for Typing {
    fn tools(&self) -> &Tools {
        &self.tools
    }

    fn tools_mut(&mut self) -> &mut Tools {
        &mut self.tools
    }

    fn plain_scene(&self, _: &Shared) -> Scene {
        Scene::new(self.grid(), !self.grid().open_cells())
    }

    fn scene(&self, shared: &Shared) -> Scene {
        let mut scene = self.plain_scene(shared);
        (scene.shaded, scene.errors) = (self.cursor().row().cells(), scene.grid.clashes());
        self.tools.show(&mut scene, false);
        scene
    }

    fn card(&self, _: &Shared) -> Card {
        let (title, how) = match self.is_correcting {
            true => (
                "Correct the givens",
                sentence!(
                    "Click a cell and type its printed digit, or 0 for a blank. Your own digits are kept."
                ),
            ),
            false => (
                "Type in a puzzle",
                sentence!(
                    "Type the printed digits straight through, row by row. For a blank, type 0, a dot or a space."
                ),
            ),
        };
        let keys = "Backspace goes back, and the arrow keys move. Digits that you found yourself come afterwards.";
        let (verdict, tone) = self.verdict();
        let count = match self.count() {
            1 => "1 given".to_owned(),
            count => format!("{count} givens"),
        };
        let clashing: CellSet = self.grid().clashes().iter().take(8).collect();
        let clash = sentence!(
            "A digit stands twice in a row, column or box: {clashing}.",
            clashing
        );
        let bring_back = Block::link("Bring back what you typed before", Intent::BringBackTyping);
        let card = Card {
            head: vec![Bar::of([Piece::Heading(title.to_owned())])],
            body: vec![
                Block::Prose(how),
                Block::note(keys),
                Block::Line(Bar::of([
                    Piece::Chip(verdict.to_owned(), tone),
                    Piece::Note(count),
                ])),
            ],
            foot: Bar::of([
                ButtonStyle::Primary.button("Done", Intent::FinishTyping),
                ButtonStyle::Plain.button("Cancel", Intent::BackToGame),
            ]),
            spoken: format!("{title}. {verdict}"),
            ..Card::default()
        };
        card.with((!clashing.is_empty()).then_some(Block::Prose(clash)))
            .with((self.earlier.is_some() && self.count() == 0).then_some(bring_back))
    }

    fn under_board(&self) -> UnderBoard {
        let tools = vec![
            ("Blank", Intent::Blank, None),
            ("Back", Intent::RubOut, None),
        ];
        UnderBoard::Pad { left: None, tools }
    }

    fn subject(&self, shared: &Shared) -> Subject {
        Subject::new("", self.plain_scene(shared))
    }

    fn allows(&self, intent: Intent, _: &Shared) -> bool {
        use Intent::*;
        match intent {
            Undo => !self.done.is_empty(),
            Redo => !self.undone.is_empty(),
            FinishTyping => self.count() > 0,
            Select(_) | Extend(_) | ToggleSelected(_) | Go(_) | Stretch(_) => true,
            Type { .. } | PadKey { .. } | Blank | Erase | RubOut | EndLine => true,
            BringBackTyping | Escape => true,
            _ => false,
        }
    }

    fn act(&mut self, intent: Intent, _: &mut Shared) -> Option<Intent> {
        // Typing has one cell in hand, however it was chosen.
        self.tools.select(self.cursor());
        let (at, present) = (self.cursor().index(), (self.givens, self.cursor()));
        match intent {
            Intent::Type { digit, .. } => self.write(at, Some(digit), at + 1),
            Intent::Blank => self.write(at, None, at + 1),
            Intent::Erase => self.write(at, None, at),
            Intent::RubOut => {
                let stayed = self.is_correcting || self.last_typed_at() == Some(80);
                let here = stayed && self.givens[at].is_some();
                let cell = if here { at } else { at.saturating_sub(1) };
                self.write(cell, None, cell);
            }
            Intent::Undo => {
                let earlier = self.done.pop()?;
                self.undone.push(present);
                self.restore(earlier);
            }
            Intent::Redo => {
                let later = self.undone.pop()?;
                self.done.push(present);
                self.restore(later);
            }
            Intent::EndLine => {
                // Text typed or sent a row a line has an Enter after each row.
                let ended_a_row = at % 9 == 0 && self.last_typed_at().map(|it| it + 1) == Some(at);
                return (self.is_correcting || !ended_a_row).then_some(Intent::FinishTyping);
            }
            Intent::BringBackTyping => *self = *self.earlier.take()?,
            Intent::Escape => return Some(Intent::BackToGame),
            _ => {}
        }
        None
    }
}
