//! What each key and click would do while lines, dots and other clues are drawn.

use super::clue_pen::CluePen;
use super::state::Typing;
use crate::board::{Digit, Form};
use crate::session::action::{Action, Actor};
use crate::session::intent::*;

fn with_pen(stroke: impl FnOnce(&mut CluePen) + 'static) -> Option<Action<Typing>> {
    Typing::act(|it, _| it.draw_clue(stroke))
}

impl Typing {
    pub fn clue_action(&self, intent: ClueIntent) -> Option<Action<Self>> {
        let (rules, is_open) = (&self.typed.rules, self.layer == Layer::Clues);
        match intent {
            _ if !self.layers().contains(&Layer::Clues) => None,
            ChooseTool(tool) => Self::act(move |it, _| {
                it.pen.tool = tool;
                match is_open {
                    true => it.draw_clue(CluePen::lift),
                    false => it.show_layer(Layer::Clues),
                }
            }),
            NextTool | PreviousTool if !is_open => self.clue_action(ChooseTool(self.pen.tool)),
            NextTool | PreviousTool => {
                let all = ClueTool::ALL;
                let place = all.iter().position(|&it| it == self.pen.tool)?;
                let step = if intent == NextTool { 1 } else { all.len() - 1 };
                self.clue_action(ChooseTool(all[(place + step) % all.len()]))
            }
            EndClue => with_pen(CluePen::lift).filter(|_| self.pen.is_down()),
            RemoveClue(place) => {
                let clue = rules.declaration.clues().nth(place)?.clone();
                Self::act(move |it, _| it.change(|it| it.rules.remove_clue(&clue)))
            }
            SwitchRule(rule) => Self::act_if(rules.can_switch(rule), move |it, _| {
                it.change(|it| it.rules.switch(rule))
            }),
        }
    }

    pub(super) fn figure_action(&self, figure: Option<Digit>) -> Option<Action<Self>> {
        let (cursor, figure) = (self.typed.cursor, figure.map_or(0, Digit::get));
        with_pen(move |pen| pen.type_figure(figure, cursor))
            .filter(|_| self.pen.takes_figures(self.typed.rules.size()))
    }

    /// The space bar is a click on the cursor's cell, except where a sum may need its 0.
    pub(super) fn blank_action(&self) -> Option<Action<Self>> {
        let (cursor, is_summed) = (self.typed.cursor, self.pen.form() != Form::Corner);
        let nought = self.figure_action(None).filter(|_| is_summed);
        nought.or_else(|| with_pen(move |pen| pen.click(cursor)))
    }

    /// Removes the clue in hand. With none, it takes one from the cursor's cell, of the chosen kind if it can.
    pub(super) fn erase_action(&self) -> Option<Action<Self>> {
        let rules = &self.typed.rules;
        let in_hand = self.pen.clue(rules.size());
        let here = rules.clues_at(self.typed.cursor);
        let (place, _) = here
            .max_by_key(|&(_, it)| (Some(it) == in_hand.as_ref(), it.kind == self.pen.tool.kind))?;
        self.clue_action(RemoveClue(place))
    }

    pub(super) fn rub_out_action(&self) -> Option<Action<Self>> {
        if !self.pen.is_written {
            return self.erase_action();
        }
        Self::act(|it, _| {
            let mut last = None;
            it.draw_clue(|pen| last = pen.rub_out());
            it.typed.cursor = last.unwrap_or(it.typed.cursor);
            it.show_cursor();
        })
    }

    /// Puts the clue in hand on the board as far as it goes. However it grows, it is one undo.
    pub(super) fn draw_clue(&mut self, stroke: impl FnOnce(&mut CluePen)) {
        let (size, old) = (self.typed.rules.size(), self.pen.clone());
        stroke(&mut self.pen);
        let clue = self.pen.clue(size);
        let is_same = clue == old.clue(size) && self.pen.is_written == old.is_written;
        let is_begun = clue.is_some() || self.pen.is_written;
        if !is_begun || is_same {
            return self.show_cursor();
        }
        let earlier = self
            .pen
            .is_written
            .then(|| self.history.retract())
            .flatten();
        let before = earlier.unwrap_or_else(|| self.typed.clone());
        let mut typed = before.clone();
        typed.cursor = self.typed.cursor;
        clue.into_iter().for_each(|it| typed.rules.put_clue(it));
        self.pen.is_written = typed.rules.declaration != before.rules.declaration;
        if self.pen.is_written {
            self.history.record(before);
        }
        self.restore(typed);
    }
}
