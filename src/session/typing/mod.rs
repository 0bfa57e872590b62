//! Typing in a puzzle's givens and a variant's rules, or correcting them.

mod actions;
mod card;
mod clue_actions;
mod clue_card;
mod clue_pen;
mod state;
mod typed;

pub use state::Typing;

use super::action::Action;
use super::activity::{Activity, UnderBoard};
use super::card::Card;
use super::export::Subject;
use super::input::Input;
use super::intent::Layer;
use super::job::Answer;
use super::pad::PadTool;
use super::shared::Shared;
use super::shown_diagnosis::ShownDiagnosis;
use super::tools::Tools;
use crate::board::{CellSet, DigitSet, Form, Position};
use crate::drawing::Scene;
use crate::game::{Defect, Diagnosis};
use crate::narrate::{Mark, Role};
use crate::solve::{Breach, Puzzle};
use crate::words::Message;

impl Activity for Typing {
    fn tools(&self) -> &Tools {
        &self.tools
    }

    fn tools_mut(&mut self) -> &mut Tools {
        &mut self.tools
    }

    fn plain_scene(&self, _: &Shared) -> Scene {
        let unfinished = self.fault.map(|_| self.typed.rules.declaration.clone());
        Scene {
            unfinished,
            ..Scene::new(self.grid.clone(), self.grid.filled_cells())
        }
    }

    fn add_aids(&self, scene: &mut Scene, _: &Shared) {
        let rules = &self.typed.rules;
        scene.shaded = match self.layer {
            Layer::Digits => {
                CellSet::rectangle([self.typed.cursor.row().offset()], 0..self.typed.side())
            }
            Layer::Clues => CellSet::EMPTY,
            layer => rules.size().cells() - rules.free_cells(layer),
        };
        scene.errors = if self.fault.is_some() {
            rules.faulty_pieces()
        } else {
            scene.grid.clashes()
        };
        if let Some(shown_diagnosis) = self.slip_on_show() {
            (scene.marks, scene.shaded) = (shown_diagnosis.marks(), CellSet::EMPTY);
        } else if let Some(slip) = &self.miscopied {
            scene.marks = vec![Mark::Cage(slip.cage.cells, Role::Conflict)];
        } else if let Some(breach @ (Breach::CageSum(_) | Breach::WrongTotal(..))) = self.breach {
            scene.marks = breach.marks();
        }
        let is_arguing = !scene.marks.is_empty();
        self.tools.show(scene, is_arguing);
        if self.layer == Layer::Cages && !is_arguing {
            scene.selection = rules.cage_in_hand();
        }
    }

    fn card(&self, _: &Shared) -> Card {
        card::card(self)
    }

    fn digit_keys(&self, _: &Shared) -> DigitSet {
        match self.layer {
            Layer::Digits => self.typed.rules.size().digits(),
            Layer::Cages => DigitSet::ALL,
            Layer::Pieces => DigitSet::EMPTY,
            Layer::Clues => match self.pen.form() {
                Form::Corner => self.typed.rules.size().digits(),
                Form::Diagonal | Form::WholeLine => DigitSet::ALL,
                _ => DigitSet::EMPTY,
            },
        }
    }

    fn under_board(&self) -> UnderBoard {
        let first = match self.layer {
            Layer::Digits => PadTool::Blank,
            Layer::Cages => PadTool::Zero,
            Layer::Pieces => PadTool::MakePiece,
            Layer::Clues => match self.pen.form() {
                Form::Diagonal | Form::WholeLine => PadTool::Zero,
                Form::Line | Form::Arrow => PadTool::EndClue,
                _ => return UnderBoard::pad([PadTool::Erase]),
            },
        };
        UnderBoard::pad([first, PadTool::Back])
    }

    fn takes_lines(&self) -> bool {
        self.layer == Layer::Clues
    }

    fn subject(&self, shared: &Shared) -> Subject {
        Subject::new(Message::default(), self.plain_scene(shared))
    }

    fn action(&self, input: Input) -> Option<Action<Self>> {
        self.input_action(input)
    }

    fn on_answer(&mut self, answer: &mut Answer, shared: &mut Shared) {
        if let Some(picture) = &mut self.picture {
            picture.on_answer(answer, shared);
        }
        if !matches!(self.shown_diagnosis.waiting(), Some(it) if answer.is_for(it)) {
            return;
        }
        let Some(ShownDiagnosis { diagnosis, .. }) = self.shown_diagnosis.settle(answer) else {
            // A search that ran to its end found no defect.
            self.solutions.get_or_insert(1);
            return;
        };
        self.solutions = match diagnosis.defect {
            Defect::NoSolution(_) => Some(0),
            Defect::Several(_) => Some(2),
            Defect::Unknown => None,
        };
        // A digit that was pushed off the end need not be guessed.
        let last = self.typed.last();
        if let Some(&beyond @ Some(_)) = self.typed.cells.get(last + 1) {
            diagnosis
                .suspects
                .sort_by_key(|it| it.meant().digits()[last] != beyond);
        }
    }

    fn sync(&mut self, shared: &mut Shared) {
        if let Some(picture) = &mut self.picture {
            picture.sync(shared);
        }
        let is_unfinished = self.fault.is_some() || self.typed.rules.awaits_figure();
        if is_unfinished
            || self.solutions == Some(1)
            || self.solutions == Some(2) && !self.seems_whole()
        {
            return;
        }
        let position = Position::new(self.grid.clone());
        self.shown_diagnosis.want(|| {
            shared.think(move |job| {
                Puzzle::unless_cancelled(&position, &job.cancel)
                    .and_then(|puzzle| Diagnosis::of(&puzzle, &job.cancel))
                    .map(ShownDiagnosis::new)
            })
        });
    }
}
