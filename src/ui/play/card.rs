//! The teacher's card: a lead-in, a title, words that scroll, and buttons that stay put.

use eframe::egui::{
    Align, Context, Id, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2,
};

use super::explanation::needs_candidates;
use super::teaching::Teaching;
use super::{Play, Reply};
use crate::board::CellSet;
use crate::drawing::Hue;
use crate::game::{Challenge, Diagnosis, Game, Hint, RungKind};
use crate::narrate::Sentence;
use crate::ui::action::{Action, Move};
use crate::ui::desk::Desk;
use crate::ui::settings::Switch;
use crate::ui::stage;
use crate::ui::theme::{SMALL, bold};
use crate::ui::tour::Spot;
use crate::ui::widgets::controls::{
    self, chip, from_the_right, link, note, primary, symbol_button,
};
use crate::ui::widgets::prose::{announce, prose};

pub(super) struct Card {
    ui: Ui,
    title: String,
    reply: Option<Reply>,
    pointed_at: CellSet,
}

const BUTTON_ROW: f32 = 32.0;

impl Card {
    pub fn ctx(&self) -> &Context {
        self.ui.ctx()
    }

    /// The top line, filled from the right.
    pub fn top(&mut self, closable: bool, contents: impl FnOnce(&mut Ui, &mut Option<Reply>)) {
        self.ui.scope(|ui| {
            ui.spacing_mut().interact_size = vec2(22.0, 22.0);
            ui.spacing_mut().item_spacing.x = 4.0;
            from_the_right(ui, |ui| {
                if closable
                    && symbol_button(ui, "×", "Close", true)
                        .on_hover_text("Close (Esc)")
                        .clicked()
                {
                    self.reply = Some(Reply::Teach(Teaching::Resting));
                }
                contents(ui, &mut self.reply);
            });
        });
        self.ui.add_space(-6.0);
    }

    /// The words at the left of the top line, and what follows them.
    pub fn lead_in(ui: &mut Ui, words: &str, after: impl FnOnce(&mut Ui)) {
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(words).font(bold(SMALL)).weak()).truncate());
            after(ui);
        });
    }

    pub fn title<'a>(&mut self, title: &str, chips: impl IntoIterator<Item = (&'a str, Hue)>) {
        title.clone_into(&mut self.title);
        self.ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 24.0;
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.horizontal_wrapped(|ui| {
                ui.add(Label::new(RichText::new(title).heading()).truncate());
                for (text, hue) in chips {
                    chip(ui, text, hue);
                }
            });
        });
    }

    /// A plain top line and title.
    pub fn heading(&mut self, lead_in: &str, title: &str, closable: bool) {
        self.top(closable, |ui, _| Card::lead_in(ui, lead_in, |_| {}));
        self.title(title, []);
    }

    /// Has a screen reader say the title and these words.
    pub fn announce(&self, words: &str) {
        announce(&self.ui, "teacher", &format!("{}. {words}", self.title));
    }

    /// Words, and below them whatever `more` adds.
    pub fn say(&mut self, words: &Sentence, more: impl FnOnce(&mut Ui, &mut Option<Reply>)) {
        self.announce(words.text());
        self.body(words.text(), 0.0, |ui, reply| {
            let pointed_at = prose(ui, words);
            ui.add_space(2.0);
            more(ui, reply);
            pointed_at
        });
    }

    /// The part that scrolls, leaving room for [`Self::buttons`].
    pub fn body_over_buttons(
        &mut self,
        topic: &str,
        contents: impl FnOnce(&mut Ui, &mut Option<Reply>) -> CellSet,
    ) {
        self.body(topic, BUTTON_ROW + 6.0, contents);
    }

    /// Each `topic` starts at its top.
    fn body(
        &mut self,
        topic: &str,
        room_below: f32,
        contents: impl FnOnce(&mut Ui, &mut Option<Reply>) -> CellSet,
    ) {
        let height = (self.ui.available_height() - room_below).max(0.0);
        let mut area = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .max_height(height);
        let (slot, topic) = (self.ui.scope_id(), Id::unique(topic));
        if self
            .ui
            .data_mut(|data| std::mem::replace(data.get_temp_mut_or(slot, topic), topic))
            != topic
        {
            area = area.vertical_scroll_offset(0.0);
        }
        self.pointed_at = area
            .show(&mut self.ui, |ui| contents(ui, &mut self.reply))
            .inner;
    }

    pub fn buttons(&mut self, contents: impl FnOnce(&mut Ui, &mut Option<Reply>)) {
        let room = self.ui.max_rect();
        let row = UiBuilder::new()
            .max_rect(room.with_min_y(room.bottom() - BUTTON_ROW))
            .layout(Layout::left_to_right(Align::Center));
        let mut ui = self
            .ui
            .new_child(row.scope_id(self.ui.scope_id().with("buttons")));
        contents(&mut ui, &mut self.reply);
    }
}

impl Play {
    /// The card keeps its height from one step to the next, so that its buttons and the list below
    /// stay where they are. Only a list of its own makes it taller.
    pub(super) fn card_height(&self, room: f32) -> f32 {
        let has_list = match &self.teaching {
            Teaching::Explaining(explanation) => {
                explanation.has_outline() && !self.lists.offers_steps()
            }
            Teaching::Diagnosing { diagnosis, .. } => matches!(diagnosis, Diagnosis::Repairs(_)),
            Teaching::Resting => self.game.is_solved(),
            _ => false,
        };
        let usual = (room * 0.45).clamp(284.0, 320.0);
        let wanted = if has_list {
            usual.max(room * 0.68)
        } else {
            usual
        };
        wanted.min(room - 76.0).max(100.0).round()
    }

    pub(super) fn teacher(&mut self, ui: &mut Ui, height: f32, desk: &mut Desk) -> Option<Reply> {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        Spot::Teacher.is_at(ui, rect);
        let inside = sheet(ui, rect, if stage::is_cramped(ui) { 12.0 } else { 16.0 });
        let mut card = Card {
            ui: inside,
            title: String::new(),
            reply: None,
            pointed_at: CellSet::EMPTY,
        };
        let mistake = self.mistake_on_show(&desk.settings);
        match (&mut self.teaching, mistake) {
            (Teaching::Mistaken(mistake, proof), _) => {
                super::trouble::mistake(&mut card, *mistake, proof.as_ref(), &self.game)
            }
            (_, Some(mistake)) => super::trouble::mistake(&mut card, mistake, None, &self.game),
            (Teaching::Resting, _) => {
                super::resting::show(&mut card, &self.game, self.tutor.standard_path(), desk)
            }
            (Teaching::Inviting, _) => super::resting::invitation(&mut card),
            (Teaching::Hinting { hint, remark }, _) => {
                let sees_candidates = desk.settings.candidates
                    || !self.game.board().cells_with_complete_notes().is_empty();
                let lacks_candidates =
                    !sees_candidates && needs_candidates(hint.step(), self.game.grid());
                ladder(&mut card, hint, remark.as_ref(), lacks_candidates);
            }
            (Teaching::Challenging { challenge, remark }, _) => {
                challenge_card(&mut card, challenge, remark.as_ref(), &self.game)
            }
            (Teaching::Explaining(explanation), _) => {
                explanation.show(&mut card, &self.game, &mut desk.notices)
            }
            (Teaching::Remarking(remark), _) => {
                card.heading("Teacher", remark.title, true);
                card.say(&remark.text, |ui, reply| {
                    if self.game.is_solved() && primary(ui, "Finish").clicked() {
                        *reply = Some(Reply::Teach(Teaching::Resting));
                    }
                });
            }
            (Teaching::Blocked(obstacle), _) => super::trouble::obstacle(&mut card, *obstacle),
            (
                Teaching::Diagnosing {
                    diagnosis,
                    solution,
                },
                _,
            ) => {
                self.pointed_at |=
                    super::trouble::diagnosis(&mut card, diagnosis, solution, &self.game);
            }
        }
        self.pointed_at |= card.pointed_at;
        card.reply
    }
}

/// Paints a card of exactly this size, and gives the room inside it.
pub(super) fn sheet(ui: &mut Ui, rect: Rect, margin: f32) -> Ui {
    let frame = controls::card(ui).inner_margin(0);
    ui.painter()
        .add(frame.paint(rect.shrink(frame.stroke.width)));
    let mut inside =
        ui.new_child(UiBuilder::new().max_rect(rect.shrink2(vec2(margin, margin.min(12.0)))));
    inside.shrink_clip_rect(rect.shrink(2.0));
    inside
}

fn ladder(card: &mut Card, hint: &Hint, remark: Option<&Sentence>, lacks_candidates: bool) {
    let (rung, step) = (hint.rung(), hint.step());
    let is_named = !rung.kind.hides_technique();
    card.top(true, |ui, reply| {
        if is_named && link(ui, "Learn this").clicked() {
            *reply = Some(Reply::Lesson(step.technique));
        }
        Card::lead_in(ui, &format!("Hint {}", hint.rungs().len()), |_| {});
    });
    card.title(rung.kind.title(), []);
    card.announce(remark.unwrap_or(&rung.text).text());
    card.body_over_buttons(rung.text.text(), |ui, reply| {
        let mut pointed_at = prose(ui, &rung.text);
        if let Some(remark) = remark {
            pointed_at |= prose(ui, remark);
        }
        if is_named && lacks_candidates && link(ui, "This needs candidates: show them").clicked() {
            *reply = Some(Reply::Do(Action::Toggle(Switch::Candidates)));
        }
        if rung.kind <= RungKind::Technique {
            ui.spacing_mut().item_spacing.y = 2.0;
            for earlier in hint.rungs().iter().rev().skip(1) {
                note(ui, earlier.text.text());
            }
        }
        pointed_at
    });
    card.buttons(|ui, reply| {
        let label = if rung.kind.hides_result() {
            "Tell me more"
        } else {
            "Apply it"
        };
        if primary(ui, label).on_hover_text("H").clicked() {
            *reply = Some(Reply::Do(Action::Play(Move::Hint)));
        }
        note(ui, "or make the move");
    });
}

fn challenge_card(card: &mut Card, challenge: &Challenge, remark: Option<&Sentence>, game: &Game) {
    card.heading(
        "Your turn",
        if remark.is_some() {
            "Not that one"
        } else {
            "Find the digit"
        },
        true,
    );
    card.say(remark.unwrap_or(&challenge.text()), |ui, reply| {
        ui.horizontal_wrapped(|ui| {
            if let Some(groundwork) = challenge.groundwork(game)
                && ui.button("Rule them out for me").clicked()
            {
                *reply = Some(Reply::ChallengeAfter(groundwork));
            }
            if ui.button("Show me").clicked() {
                *reply = Some(Reply::Take(challenge.give_up()));
            }
        });
    });
}
