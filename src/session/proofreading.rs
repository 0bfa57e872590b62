//! Checking what was read from a picture against the picture, before it is played.

use super::activity::{Activity, UnderBoard};
use super::card::{Bar, Block, ButtonStyle, Card, Piece, Tone};
use super::corners::Corners;
use super::export::Subject;
use super::intent::Intent;
use super::job::{JobId, Outcome, Pending, Ticket};
use super::shared::Shared;
use super::tools::Tools;
use crate::board::{CellSet, Digit, Grid, Position};
use crate::drawing::Scene;
use crate::narrate::{Sentence, sentence};
use crate::picture::{Original, PictureFault, PictureReading, Scan, ShownPicture};
use crate::search;

/// The digits as they now stand, and the cells that are still to be checked.
#[derive(Clone, Copy)]
struct Proofs {
    position: Position,
    doubts: CellSet,
}

pub struct Proofreading {
    pub title: String,
    /// The puzzle's place in the collection.
    pub place: Option<usize>,
    original: Original,
    scan: Result<Scan, PictureFault>,
    shown: Pending<ShownPicture>,
    /// Set while the person is placing the grid's corners.
    pub corners: Option<Corners>,
    rereading: Option<Ticket>,
    proofs: Proofs,
    done: Vec<Proofs>,
    undone: Vec<Proofs>,
    tools: Tools,
}

impl Proofreading {
    pub fn new(reading: PictureReading, title: String, place: Option<usize>) -> Proofreading {
        let mut proofreading = Proofreading {
            title,
            place,
            original: reading.original,
            scan: reading.scan,
            shown: Pending::Unasked,
            corners: None,
            rereading: None,
            proofs: Proofs {
                position: Position::new(Grid::default()),
                doubts: CellSet::EMPTY,
            },
            done: Vec::new(),
            undone: Vec::new(),
            tools: Tools::default(),
        };
        proofreading.begin();
        proofreading
    }

    fn begin(&mut self) {
        if let Ok(Scan {
            position, doubts, ..
        }) = self.scan
        {
            self.proofs = Proofs { position, doubts };
            self.tools = Tools::default();
            self.go_to_next_doubt();
        }
    }

    pub fn position(&self) -> Position {
        self.proofs.position
    }

    pub fn shown(&self) -> Option<&ShownPicture> {
        self.shown.ready()
    }

    /// Whether the whole picture takes the board's place.
    pub fn wants_corners(&self) -> bool {
        self.corners.is_some() || self.scan.is_err()
    }

    fn solutions(&self) -> usize {
        // With fewer givens there cannot be just one, and those grids are the slow ones to search.
        match self.position().givens.len() {
            ..17 => 2,
            _ => search::solve(&self.position().givens_grid()).count(),
        }
    }

    fn go_to_next_doubt(&mut self) {
        let doubts = self.proofs.doubts;
        let later = self.tools.cursor.and_then(|it| doubts.after(it).first());
        if let Some(cell) = later.or(doubts.first()) {
            self.tools.select(cell);
        }
    }

    /// Changes the selected cells, which counts as checking them.
    fn change(&mut self, change: impl Fn(&mut Option<Digit>, &mut bool)) {
        let (before, selected) = (self.proofs, self.tools.selected);
        let (mut digits, mut givens) = (
            *before.position.grid.digits(),
            before.position.givens - selected,
        );
        for cell in selected {
            let mut is_given = before.position.givens.contains(cell);
            change(&mut digits[cell.index()], &mut is_given);
            if is_given && digits[cell.index()].is_some() {
                givens.insert(cell);
            }
        }
        let grid = Grid::classic(digits);
        self.proofs = Proofs {
            position: Position { grid, givens },
            doubts: before.doubts - selected,
        };
        self.done.push(before);
        self.undone.clear();
        if before.doubts.intersects(selected) {
            self.go_to_next_doubt();
        }
    }

    fn write(&mut self, digit: Option<Digit>) {
        // A digit that was missed is a given, unless the givens are complete and play has begun.
        let is_played = self.solutions() == 1 && !self.position().entries().is_empty();
        self.change(|held, is_given| {
            *is_given |= held.is_none() && !is_played;
            *held = digit;
        });
    }

    fn selected_digits(&self) -> CellSet {
        self.tools.selected - self.position().grid.open_cells()
    }

    fn advice(&self) -> Sentence {
        let Proofs { position, doubts } = self.proofs;
        let clashes = position.givens_grid().clashes();
        match self.tools.cursor.filter(|&it| doubts.contains(it)) {
            Some(cell) => match position.grid.digit(cell) {
                Some(digit) => sentence!(
                    "Does the picture show {digit} in {cell}? If not, type the right digit, or 0 for a blank.",
                    digit,
                    cell
                ),
                None => sentence!(
                    "Is {cell} blank in the picture? If not, type its digit.",
                    cell
                ),
            },
            None if !clashes.is_empty() => sentence!(
                "The givens in {clashes} clash. Compare them with the picture before you start.",
                clashes
            ),
            None if !doubts.is_empty() => sentence!(
                "The cells with a question mark were hard to read. Tab goes to the next one."
            ),
            None => match self.solutions() {
                0 => sentence!(
                    "These givens have no solution. Look for a misread digit, or for one of your own that is shown in bold."
                ),
                1 => sentence!(
                    "Compare the board with the picture. To correct a cell, click it and type."
                ),
                _ => sentence!(
                    "These givens have several solutions. Look for one that was missed, or taken for your own digit."
                ),
            },
        }
    }

    fn checking_card(&self) -> Card {
        let Proofs { position, doubts } = self.proofs;
        let (verdict, tone) = match (doubts.len(), self.solutions()) {
            (0, 0) => ("No solution".to_owned(), Tone::Bad),
            (0, 1) => ("✓ One solution".to_owned(), Tone::Good),
            (0, _) => ("Several solutions".to_owned(), Tone::Notable),
            (count, _) => (format!("{count} to check"), Tone::Notable),
        };
        let mut offers = Vec::new();
        if self.tools.selected.intersects(doubts) {
            offers.push(ButtonStyle::Primary.offer("Yes", Intent::Confirm));
        }
        if !self.selected_digits().is_empty() {
            let label = match self.selected_digits().is_subset(position.givens) {
                true => "I wrote this digit",
                false => "It was printed",
            };
            offers.push(ButtonStyle::Plain.offer(label, Intent::SwitchGiven));
        }
        let roles = match (position.givens.len(), position.entries().len()) {
            (givens, 0) => format!("Givens: {givens}. Digits of your own: none."),
            (givens, own) => {
                format!("Givens, in bold: {givens}. Digits of your own, in blue: {own}.")
            }
        };
        let heading = Piece::Heading("Check the puzzle".to_owned());
        let card = Card {
            head: vec![Bar::of([heading]).and([Piece::Chip(verdict.clone(), tone)])],
            spoken: format!("Check the puzzle. {verdict}."),
            ..Card::default()
        };
        let start = ButtonStyle::primary_if(doubts.is_empty() && self.solutions() == 1)
            .button("Start", Intent::FinishProofreading);
        let foot = Bar::of([
            start,
            ButtonStyle::Plain.button("Cancel", Intent::BackToGame),
        ]);
        card.say(self.advice())
            .with((!offers.is_empty()).then_some(Block::Buttons(offers)))
            .with([Block::note(roles)])
            .footed(foot.and([ButtonStyle::Quiet.button("Set corners", Intent::SetCorners)]))
    }

    fn reread(&mut self, shared: &mut Shared) -> Option<()> {
        let (shown, corners) = (self.shown()?.clone(), self.corners?);
        self.rereading = Some(shared.think(move |_| {
            let scan = shown.scan_within(corners.within(shown.size()));
            Outcome::Picture(shown.showing(&scan), Some(Box::new(scan)))
        }));
        None
    }

    fn act_on_corners(&mut self, intent: Intent, shared: &mut Shared) -> Option<Intent> {
        self.rereading = None;
        match intent {
            Intent::FinishProofreading => _ = self.reread(shared),
            Intent::Escape if self.scan.is_ok() => self.corners = None,
            Intent::Escape => return Some(Intent::BackToGame),
            _ => self.corners.as_mut()?.apply(intent),
        }
        None
    }
}

impl Activity for Proofreading {
    fn tools(&self) -> &Tools {
        &self.tools
    }

    fn tools_mut(&mut self) -> &mut Tools {
        &mut self.tools
    }

    fn plain_scene(&self, _: &Shared) -> Scene {
        Scene::new(self.position().grid, self.position().givens)
    }

    fn scene(&self, shared: &Shared) -> Scene {
        let mut scene = self.plain_scene(shared);
        (scene.doubts, scene.errors) = (self.proofs.doubts, scene.grid.clashes());
        self.tools.show(&mut scene, false);
        scene
    }

    fn card(&self, shared: &Shared) -> Card {
        match self.wants_corners() {
            true => {
                Corners::card(self.scan.as_ref().err()).with(Block::excuse(&self.shown, shared.now))
            }
            false => self.checking_card(),
        }
    }

    fn under_board(&self) -> UnderBoard {
        let tools = vec![("Blank", Intent::Erase, None)];
        UnderBoard::Pad { left: None, tools }
    }

    fn subject(&self, shared: &Shared) -> Subject {
        Subject::new(&self.title, self.plain_scene(shared))
    }

    fn allows(&self, intent: Intent, _: &Shared) -> bool {
        use Intent::*;
        if self.wants_corners() {
            return match intent {
                FinishProofreading => self.corners.is_some_and(|it| it.is_square()),
                _ => matches!(
                    intent,
                    DragCorner(..) | NextCorner | Go(_) | Stretch(_) | Escape
                ),
            };
        }
        match intent {
            Undo => !self.done.is_empty(),
            Redo => !self.undone.is_empty(),
            NextDoubt => !self.proofs.doubts.is_empty(),
            Confirm => self.tools.selected.intersects(self.proofs.doubts),
            SwitchGiven => !self.selected_digits().is_empty(),
            FinishProofreading => !self.position().givens.is_empty(),
            SetCorners => self.shown().is_some(),
            Type { .. } | PadKey { .. } | Erase => self.tools.cursor.is_some(),
            Select(_) | Extend(_) | ToggleSelected(_) | SelectAll | Go(_) | Stretch(_) | Escape => {
                true
            }
            _ => false,
        }
    }

    fn act(&mut self, intent: Intent, shared: &mut Shared) -> Option<Intent> {
        if self.wants_corners() {
            return self.act_on_corners(intent, shared);
        }
        match intent {
            Intent::Type { digit, .. } => self.write(Some(digit)),
            Intent::Erase => self.write(None),
            Intent::Confirm => self.change(|_, _| {}),
            Intent::SwitchGiven => {
                let are_given = self.selected_digits().is_subset(self.position().givens);
                self.change(|_, is_given| *is_given = !are_given);
            }
            Intent::NextDoubt => self.go_to_next_doubt(),
            Intent::Undo => self
                .undone
                .push(std::mem::replace(&mut self.proofs, self.done.pop()?)),
            Intent::Redo => self
                .done
                .push(std::mem::replace(&mut self.proofs, self.undone.pop()?)),
            Intent::SetCorners => {
                self.corners = Some(Corners::at(
                    self.scan.as_ref().ok()?.outline(),
                    self.shown()?.size(),
                ));
            }
            Intent::FinishProofreading => return Some(Intent::PlayProofread),
            // Leaving would lose the corrections, so only Cancel does that.
            Intent::Escape => self.tools.put_down(),
            _ => {}
        }
        None
    }

    fn hear(&mut self, id: JobId, outcome: Outcome, shared: &mut Shared) -> Option<Intent> {
        let is_reread = self.rereading.take_if(|ticket| ticket.is(id)).is_some();
        match outcome {
            Outcome::Picture(shown, Some(scan)) if is_reread => {
                if !self.done.is_empty() {
                    shared
                        .notices
                        .tell("The grid was read afresh. Undo brings back your corrections.");
                }
                self.done.push(self.proofs);
                (self.shown, self.scan, self.corners) = (Pending::Ready(shown), Ok(*scan), None);
                self.begin();
            }
            Outcome::Picture(shown, _) => self.shown.settle(id, Some(shown)),
            _ => self.shown.settle(id, None),
        }
        None
    }

    fn catch_up(&mut self, shared: &mut Shared) -> Option<Intent> {
        self.shown.want(|| {
            let (original, scan) = (self.original.clone(), self.scan.clone());
            shared.think(
                move |_| match (original.picture().map(ShownPicture::new), scan) {
                    (Ok(shown), Ok(scan)) => Outcome::Picture(shown.showing(&scan), None),
                    (Ok(shown), Err(_)) => Outcome::Picture(shown, None),
                    (Err(_), _) => Outcome::Failed,
                },
            )
        });
        if self.scan.is_err() && self.corners.is_none() {
            self.corners = self.shown().map(|it| Corners::in_the_middle(it.size()));
        }
        None
    }

    fn awaited(&self) -> Option<&Ticket> {
        self.rereading.as_ref()
    }
}
