//! The bar over every page: the way back, where the learner is, and whose progress this is.

use eframe::egui::{Align, Label, Layout, Panel, RichText, Ui};

use super::{Learn, Reply, Request};
use crate::ui::stage;
use crate::ui::theme::Theme;
use crate::ui::widgets::controls::{chip, from_the_right, link, margin};

impl Learn {
    pub(super) fn header(&mut self, ui: &mut Ui, replies: &mut Vec<Reply>) {
        let (edge, above) = if stage::is_cramped(ui) {
            (10, 2)
        } else {
            (16, 4)
        };
        let panel = Panel::top("learn header")
            .resizable(false)
            .show_separator_line(false)
            .frame(margin(ui, [edge, above, edge, 0]));
        panel.show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 32.0;
            ui.horizontal(|ui| {
                let back = ui.button("←  Back to the game");
                if back.accessible_name("Back to the game").clicked() {
                    replies.push(Reply::Ask(Request::BackToGame));
                }
                if self.lesson.is_some() {
                    ui.add_space(8.0);
                    if link(ui, "All lessons").clicked() {
                        replies.push(Reply::Overview);
                    }
                }
                from_the_right(ui, |ui| {
                    if self.profile_menu.show_button(ui, &mut self.profiles) {
                        replies.push(Reply::Overview);
                    }
                    self.saving_failure(ui);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.trail(ui));
                });
            });
        });
    }

    fn trail(&self, ui: &mut Ui) {
        if let Some(chapter) = self.lesson.as_ref().and_then(|page| page.lesson.chapter()) {
            let words = RichText::new(format!("›  {}", chapter.title)).weak();
            ui.add(Label::new(words).truncate());
        }
    }

    fn saving_failure(&self, ui: &mut Ui) {
        if self.profiles.has_unsaved() {
            let sign = chip(ui, "⚠ Progress is not being saved", Theme::of(ui).board.bad);
            if let Some(problem) = &self.last_problem {
                sign.on_hover_text(problem.to_string());
            }
        }
    }
}
