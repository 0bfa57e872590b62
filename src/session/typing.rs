//! Typing in a puzzle's givens, or correcting them.

use super::activity::{Activity, UnderBoard};
use super::card::{Bar, Block, ButtonStyle, Card, Piece, Tone};
use super::export::Subject;
use super::inquest::Inquest;
use super::intent::Intent;
use super::job::{JobId, Outcome, Pending};
use super::shared::Shared;
use super::tools::Tools;
use crate::board::{Cell, CellSet, Digit, Grid, Position};
use crate::drawing::Scene;
use crate::formats;
use crate::game::{Defect, Diagnosis};
use crate::narrate::{Sentence, sentence};
use crate::open::Source;
use crate::search;
use crate::solve::{Breach, Puzzle};

const LAST: usize = 80;

/// The 81 cells in reading order, and then any that were pushed off the end. Deleting a cell brings
/// those back.
type TypedCells = Vec<Option<Digit>>;

pub struct Typing {
    cells: TypedCells,
    tools: Tools,
    /// Whether these are the givens of the game in progress.
    pub is_correcting: bool,
    /// The cells and the cursor before each keystroke, and after each that was undone.
    done: Vec<(TypedCells, Cell)>,
    undone: Vec<(TypedCells, Cell)>,
    /// None while a worker counts them.
    solutions: Option<usize>,
    /// Whether the typing has come to the last cell. Until then, missing givens are no slip.
    has_reached_end: bool,
    inquest: Pending<Inquest>,
    /// What was typed the last time, and left unfinished.
    earlier: Option<Box<Typing>>,
}

impl Typing {
    pub fn new(earlier: Option<Box<Typing>>) -> Typing {
        Typing {
            earlier,
            has_reached_end: false,
            ..Typing::of(Vec::new())
        }
    }

    pub fn correcting(givens: &Grid) -> Typing {
        Typing {
            is_correcting: true,
            ..Typing::of(givens.digits().to_vec())
        }
    }

    /// A pasted line with a cell too few or too many, to be mended by hand, and the words that say so.
    pub fn miscounted(sources: &[Source]) -> Option<(Typing, String)> {
        let [Source::Text(text)] = sources else {
            return None;
        };
        let line = text.trim();
        let is_miscounted = matches!(line.len(), 80 | 82)
            && line.chars().all(|it| it == '.' || it.is_ascii_digit())
            && formats::read_text(line).all(|reading| reading.is_err());
        is_miscounted.then(|| {
            let cells = line.chars().map(Digit::from_char).collect();
            let count = line.len();
            let words =
                format!("The text has {count} cells, not 81. Check it against your source.");
            (Typing::of(cells), words)
        })
    }

    fn of(cells: TypedCells) -> Typing {
        let mut typing = Typing {
            cells: Vec::new(),
            tools: Tools::default(),
            is_correcting: false,
            done: Vec::new(),
            undone: Vec::new(),
            solutions: None,
            has_reached_end: true,
            inquest: Pending::Unasked,
            earlier: None,
        };
        typing.restore((cells, Cell::from_index(0)));
        typing
    }

    /// These digits or, if there are none, the earlier ones.
    pub fn worth_keeping(mut self: Box<Self>) -> Option<Box<Typing>> {
        self.inquest.abandon();
        let earlier = self.earlier.take();
        if self.count() > 0 {
            Some(self)
        } else {
            earlier
        }
    }

    pub fn grid(&self) -> Grid {
        Grid::from_digits(Cell::table(|cell| self.cells[cell.index()]))
    }

    fn count(&self) -> usize {
        self.cells[..=LAST].iter().flatten().count()
    }

    fn cursor(&self) -> Cell {
        self.tools.cursor.unwrap_or(Cell::from_index(0))
    }

    fn restore(&mut self, (mut cells, cursor): (TypedCells, Cell)) {
        cells.resize(cells.len().max(81), None);
        self.cells = cells;
        self.tools.select(cursor);
        self.solutions = search::solve_briefly(&self.grid()).map(|it| it.count());
        self.has_reached_end = self.count() > 0 && (self.has_reached_end || cursor.index() == LAST);
        self.inquest = Pending::Unasked;
    }

    /// Makes one change that can be undone, and leaves the cursor on this cell.
    fn change(&mut self, cursor: usize, change: impl FnOnce(&mut TypedCells)) {
        let mut cells = self.cells.clone();
        self.done.push((cells.clone(), self.cursor()));
        self.undone.clear();
        change(&mut cells);
        self.restore((cells, Cell::from_index(cursor.min(LAST))));
    }

    fn write(&mut self, cell: usize, digit: Option<Digit>, cursor: usize) {
        self.change(cursor, |cells| cells[cell] = digit);
    }

    /// Where the cursor was before the last keystroke.
    fn last_typed_at(&self) -> Option<usize> {
        self.done.last().map(|(_, cell)| cell.index())
    }

    fn has_digits_from(&self, cell: usize) -> bool {
        self.cells[cell..].iter().any(Option::is_some)
    }

    /// Whether enough is typed for a guess at the whole puzzle. People leave out the last blanks.
    fn seems_whole(&self) -> bool {
        self.has_reached_end || self.solutions == Some(0) && self.has_digits_from(LAST - 8)
    }

    /// The inquest, if it has a slip to name.
    fn slip_on_show(&self) -> Option<&Inquest> {
        let inquest = self.inquest.ready();
        inquest.filter(|it| self.seems_whole() && it.suspect().is_some())
    }

    /// Why there is no solution. A plain cause needs no worker, and so does not blink at each key.
    fn cause(&self) -> Option<Sentence> {
        match self.inquest.ready().map(|it| &it.diagnosis.defect) {
            Some(Defect::NoSolution(impasse)) => Some(impasse.sentence()),
            _ if self.solutions == Some(0) => Breach::in_grid(&self.grid()).map(Breach::sentence),
            _ => None,
        }
    }

    fn verdict(&self) -> (&'static str, Tone) {
        match self.solutions {
            _ if !self.grid().clashes().is_empty() => ("Digits clash", Tone::Bad),
            None => ("Checking…", Tone::Plain),
            Some(0) => ("No solution", Tone::Bad),
            Some(1) => ("✓ One solution", Tone::Good),
            _ if self.slip_on_show().is_some() => ("More than one solution", Tone::Notable),
            _ => ("More givens needed", Tone::Notable),
        }
    }

    /// Offered once there is something after the cursor to move.
    fn shifting_blocks(&self) -> Vec<Block> {
        let offer = |(label, intent)| ButtonStyle::Quiet.offer(label, intent);
        let buttons = [
            ("Insert a cell", Intent::InsertCell),
            ("Delete this cell", Intent::DeleteCell),
        ];
        let mut blocks = Vec::new();
        if self.has_digits_from(self.cursor().index() + 1) {
            blocks.push(Block::Buttons(buttons.map(offer).into()));
        }
        if self.has_digits_from(LAST + 1) {
            blocks.push(Block::note(
                "A digit lies beyond the last cell. Deleting a cell brings it back.",
            ));
        }
        blocks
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
        if let Some(inquest) = self.slip_on_show() {
            (scene.marks, scene.shaded) = (inquest.marks(), CellSet::EMPTY);
        }
        let is_arguing = !scene.marks.is_empty();
        self.tools.show(&mut scene, is_arguing);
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
        let slip = self.slip_on_show();
        let mut card = Card {
            head: vec![Bar::of([Piece::Heading(title.to_owned())])],
            body: match slip {
                Some(_) if self.is_correcting => vec![Block::Prose(how)],
                Some(_) => Vec::new(),
                None => vec![Block::Prose(how), Block::note(keys)],
            },
            foot: Bar::of([
                ButtonStyle::primary_if(slip.is_none()).button("Done", Intent::FinishTyping),
                ButtonStyle::Plain.button("Cancel", Intent::BackToGame),
            ]),
            spoken: format!("{title}. {verdict}"),
            is_tall: true,
            ..Card::default()
        };
        if let Some((_, suspect)) = slip.and_then(Inquest::suspect) {
            card.announce(suspect.sentence().text());
        }
        let standing = Bar::of([Piece::Chip(verdict.to_owned(), tone), Piece::Note(count)]);
        let bring_back = Block::link("Bring back what you typed before", Intent::BringBackTyping);
        card.with([Block::Line(standing)])
            .with(self.cause().map(Block::Prose))
            .with(slip.into_iter().flat_map(Inquest::suspect_blocks))
            .with(self.shifting_blocks())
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
            InsertCell | DeleteCell => self.has_digits_from(self.cursor().index()),
            Mend | Examine(_) => self.slip_on_show().is_some(),
            Select(_) | Extend(_) | ToggleSelected(_) | Go(_) | Stretch(_) => true,
            Type { .. } | PadKey { .. } | Blank | Erase | RubOut | EndLine => true,
            BringBackTyping | Escape => true,
            _ => false,
        }
    }

    fn act(&mut self, intent: Intent, _: &mut Shared) -> Option<Intent> {
        // Typing has one cell in hand, however it was chosen.
        self.tools.select(self.cursor());
        let (at, present) = (self.cursor().index(), (self.cells.clone(), self.cursor()));
        match intent {
            Intent::Type { digit, .. } => self.write(at, Some(digit), at + 1),
            Intent::Blank => self.write(at, None, at + 1),
            Intent::Erase => self.write(at, None, at),
            Intent::RubOut => {
                let stayed = self.is_correcting || self.last_typed_at() == Some(LAST);
                let here = stayed && self.cells[at].is_some();
                let cell = if here { at } else { at.saturating_sub(1) };
                self.write(cell, None, cell);
            }
            Intent::InsertCell => self.change(at, |cells| cells.insert(at, None)),
            Intent::DeleteCell => self.change(at, |cells| _ = cells.remove(at)),
            Intent::Examine(exhibit) => self.inquest.ready_mut()?.exhibit = exhibit,
            Intent::Mend => {
                let meant = self.inquest.ready()?.mended()?;
                self.change(at, |cells| *cells = meant.digits().to_vec());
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

    fn hear(&mut self, id: JobId, outcome: Outcome, _: &mut Shared) -> Option<Intent> {
        let mut diagnosis = match outcome {
            _ if !self.inquest.awaits(id) => return None,
            Outcome::Diagnosis(diagnosis) => Some(diagnosis),
            _ => None,
        };
        self.solutions = match diagnosis.as_ref().map(|it| &it.defect) {
            Some(Defect::NoSolution(_)) => Some(0),
            Some(Defect::Several(_)) => Some(2),
            None => self.solutions,
        };
        // A digit that was pushed off the end need not be guessed.
        if let (Some(diagnosis), Some(&last @ Some(_))) = (&mut diagnosis, self.cells.get(LAST + 1))
        {
            diagnosis
                .suspects
                .sort_by_key(|it| it.meant().digits()[LAST] != last);
        }
        self.inquest.settle(id, diagnosis.map(Inquest::new));
        None
    }

    fn catch_up(&mut self, shared: &mut Shared) -> Option<Intent> {
        if self.solutions == Some(1) || self.solutions == Some(2) && !self.has_reached_end {
            return None;
        }
        let position = Position::new(self.grid());
        self.inquest.want(|| {
            shared.think(move |job| {
                Puzzle::unless_cancelled(&position, &job.cancel)
                    .and_then(|puzzle| Diagnosis::of(&puzzle, &job.cancel))
                    .map_or(Outcome::Failed, Outcome::Diagnosis)
            })
        });
        None
    }
}
