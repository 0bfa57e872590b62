//! What each key and click would do while a puzzle is typed in.

use super::state::Typing;
use super::typed::Typed;
use crate::board::{Cage, CellSet};
use crate::session::action::{Action, Actor};
use crate::session::input::{Edit, Input};
use crate::session::intent::*;
use crate::session::rule_draft::RuleDraft;
use crate::slips::MiscopiedSum;

fn change(change: impl FnOnce(&mut Typed) + 'static) -> Option<Action<Typing>> {
    Typing::act(|it, _| it.change(change))
}

fn draw(stroke: impl FnOnce(&mut Typed) + 'static) -> Option<Action<Typing>> {
    Typing::act(|it, _| it.draw(stroke))
}

impl Typing {
    pub(super) fn input_action(&self, input: Input) -> Option<Action<Self>> {
        let (layer, at) = (self.layer, self.typed.place());
        let is_drawing = layer != Layer::Digits;
        match input {
            Input::Cursor(intent) => Self::act(move |it, _| it.move_cursor(intent)),
            Input::Edit(Edit::Digit(digit) | Edit::Note(digit)) => match layer {
                Layer::Digits => change(move |it| it.write(at, Some(digit), at + 1)),
                Layer::Cages => draw(move |it| it.type_figure(digit.get())),
                Layer::Pieces => None,
                Layer::Clues => self.figure_action(Some(digit)),
            },
            Input::Edit(Edit::Erase) if layer == Layer::Clues => self.erase_action(),
            Input::Edit(Edit::Erase) if is_drawing => draw(move |it| {
                it.rules.remove(layer);
                it.go_on(it.rules.chosen)
            }),
            Input::Edit(Edit::Erase) => change(move |it| it.write(at, None, at)),
            Input::Travel(travel) => Self::act_if(self.history.can_go(travel), move |it, _| {
                let mut typed = it.typed.clone();
                it.history.go(travel, &mut typed);
                it.pen.lift();
                it.restore(typed);
            }),
            Input::Escape if self.pen.is_down() => self.clue_action(EndClue),
            Input::Escape if is_drawing && self.typed.rules.chosen.len() != 1 => {
                draw(|it| it.go_on(CellSet::EMPTY))
            }
            Input::Escape => Self::lead_to(BackToGame),
            Input::Edit(Edit::Click(_) | Edit::DoubleClick(_) | Edit::Annotate(_))
            | Input::Tool(_)
            | Input::Trial(_)
            | Input::Help(_)
            | Input::Frame(_)
            | Input::Card(_) => None,
        }
    }

    pub fn own_action(&self, intent: TypingIntent) -> Option<Action<Self>> {
        use Layer::{Cages, Clues, Digits, Pieces};
        let (rules, at) = (&self.typed.rules, self.typed.place());
        let (free, only_chosen) = (rules.free_cells(self.layer), rules.chosen.single());
        let can_shift = self.layer == Digits && self.typed.has_digits_from(at);
        match (intent, self.layer) {
            (ShowKinds, _) => Self::act(|it, _| it.shows_kinds = true),
            (SetKind(kind), _) if self.is_correcting && kind.size != rules.size() => None,
            (SetKind(kind), _) => Self::act(move |it, _| it.set_kind(kind)),
            (ShowLayer(layer), _) => Self::act(move |it, _| it.show_layer(layer)),
            (BringBackTyping, _) => Self::act_if(self.earlier.is_some(), |it, _| {
                if let Some(earlier) = it.earlier.take() {
                    *it = *earlier
                }
            }),
            (InsertCell, _) => change(move |it| it.cells.insert(at, None)).filter(|_| can_shift),
            (DeleteCell, _) => change(move |it| _ = it.cells.remove(at)).filter(|_| can_shift),

            (Blank, Digits) => change(move |it| it.write(at, None, at + 1)),
            (RubOut, Digits) => {
                let stayed = self.is_correcting || self.last_typed_at() == Some(self.typed.last());
                let here = stayed && self.typed.cells[at].is_some();
                let place = if here { at } else { at.saturating_sub(1) };
                change(move |it| it.write(place, None, place))
            }
            (EndLine, Digits) => {
                // Text typed or sent a row a line has an Enter after each row.
                let ended_a_row = at % self.typed.side() == 0
                    && self.last_typed_at().map(|it| it + 1) == Some(at);
                Self::lead_to(FinishTyping).filter(|_| self.is_correcting || !ended_a_row)
            }

            (Blank, Clues) => self.blank_action(),
            (RubOut, Clues) => self.rub_out_action(),
            (EndLine, Clues) if self.pen.is_down() || self.solutions != Some(1) => {
                self.clue_action(EndClue)
            }

            (EndLine, _)
                if free.is_empty() && only_chosen.is_some() || self.solutions == Some(1) =>
            {
                Self::lead_to(FinishTyping)
            }
            (RubOut, _) if only_chosen.is_some_and(|it| free.contains(it)) => Self::lead_to(Undo),
            (RubOut, Cages | Pieces) => self.input_action(Input::Edit(Edit::Erase)),
            (Blank, Cages) if rules.awaits_figure() => draw(|it| it.type_figure(0)),
            (Blank, Cages) => draw(move |it| it.go_on(free.after(it.cursor))),
            (EndLine | Blank | MakePiece, Pieces) => Self::act(|it, _| it.make_piece()),
            (EndLine | MakePiece, Cages | Clues) | (MakePiece, Digits) => None,
        }
    }

    pub fn diagnosis_action(&self, intent: DiagnosisIntent) -> Option<Action<Self>> {
        match intent {
            Examine(part) => Self::act_if(self.slip_on_show().is_some(), move |it, _| {
                if let Some(shown) = it.shown_diagnosis.ready_mut() {
                    shown.part = part
                }
            }),
            Mend if let Some(MiscopiedSum { cage, meant }) = self.miscopied => change(move |it| {
                let declaration = &mut it.rules.declaration;
                let others = declaration.cages().filter(|it| it.cells != cage.cells);
                let mended = Cage {
                    sum: Some(meant),
                    ..cage
                };
                *declaration = declaration.with_cages(others.chain([mended]));
            }),
            Mend => match self.slip_on_show()?.guess()?.meant {
                meant if meant.rules() == self.grid.rules() => {
                    change(move |it| it.cells = Typed::of(&meant).cells)
                }
                meant => Self::act(move |it, _| {
                    it.shows_kinds = true;
                    it.change(|it| it.rules = RuleDraft::of(meant.rules()));
                }),
            },
        }
    }

    fn move_cursor(&mut self, intent: CursorIntent) {
        let (layer, before) = (self.layer, self.typed.cursor);
        self.tools.move_cursor(intent, self.typed.rules.size());
        self.typed.cursor = self.tools.cursor.unwrap_or(before);
        match layer {
            // Typing has one cell in hand, however it was chosen.
            Layer::Digits => self.show_cursor(),
            Layer::Cages | Layer::Pieces => self.draw(|it| it.choose(layer, intent, before)),
            Layer::Clues => {
                // A click with Shift on a selected cell would send the cursor to another.
                if let ToggleSelected(cell) = intent {
                    self.typed.cursor = cell;
                }
                let cursor = self.typed.cursor;
                self.draw_clue(|pen| pen.follow(intent, before, cursor))
            }
        }
    }

    fn make_piece(&mut self) {
        self.draw(|it| {
            it.rules.make_piece();
            it.go_on(it.rules.in_no_piece())
        });
        if self.fault.is_none() {
            self.show_layer(self.layers()[1]);
        }
    }

    /// Changes the cages or the pieces.
    fn draw(&mut self, stroke: impl FnOnce(&mut Typed)) {
        let mut typed = self.typed.clone();
        stroke(&mut typed);
        if self.typed.rules.awaits_figure() {
            // Both figures of a sum are one undo.
            self.restore(typed);
        } else if typed.rules.declaration == self.typed.rules.declaration {
            self.typed = typed;
            self.show_cursor();
        } else {
            self.change(|old| *old = typed);
        }
    }
}
