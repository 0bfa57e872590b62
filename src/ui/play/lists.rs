//! The lists under the teacher's card: steps so far, steps available, and what the puzzle needs.

use std::collections::BTreeSet;

use eframe::egui::{Align, Align2, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::card::sheet;
use super::explanation::{Explanation, Occasion};
use super::tutor::{Basis, Question};
use super::{Play, Reply};
use crate::game::{Game, Obstacle};
use crate::step::{Step, Technique};
use crate::ui::desk::Desk;
use crate::ui::settings::Settings;
use crate::ui::theme::{Theme, bold};
use crate::ui::widgets::controls::{ROW_HEIGHT, link, list_row, note};

#[derive(Default)]
pub(super) struct Lists {
    tab: Tab,
    /// What the available steps were last asked for.
    asked_for: Option<Basis>,
    available: Option<Result<Vec<Step>, Obstacle>>,
    unfolded: BTreeSet<Technique>,
    /// The step that the list last scrolled to.
    followed: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Tab {
    #[default]
    Taken,
    Available,
    Rating,
}

const TABS: [(Tab, &str); 3] = [
    (Tab::Taken, "Steps so far"),
    (Tab::Available, "All steps here"),
    (Tab::Rating, "Rating"),
];

impl Lists {
    pub fn offers_steps(&self) -> bool {
        self.tab == Tab::Available
    }

    /// Whether the list of available steps is open and out of date.
    pub fn wants_steps(&self, game: &Game, settings: &Settings) -> bool {
        self.offers_steps() && self.asked_for != Some(Basis::of(game, settings))
    }

    pub fn await_steps(&mut self, game: &Game, settings: &Settings) {
        (self.tab, self.available) = (Tab::Available, None);
        self.asked_for = Some(Basis::of(game, settings));
    }

    pub fn offer(&mut self, steps: Result<Vec<Step>, Obstacle>) {
        self.unfolded.extend(
            steps
                .iter()
                .flatten()
                .next()
                .map(|easiest| easiest.technique),
        );
        self.available = Some(steps);
    }

    /// The other lists would tell what a hint keeps back.
    pub fn give_nothing_away(&mut self) {
        (self.tab, self.asked_for) = (Tab::Taken, None);
    }
}

impl Play {
    pub(super) fn lists(&mut self, ui: &mut Ui, height: f32, desk: &Desk) -> Option<Reply> {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let ui = &mut sheet(ui, rect, 6.0);
        tabs(ui, &mut self.lists.tab);
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical()
            .id_salt(self.lists.tab)
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        let shown = area.show(ui, |ui| match self.lists.tab {
            Tab::Taken => self.taken_steps(ui),
            Tab::Available if self.lists.wants_steps(&self.game, &desk.settings) => {
                ui.request_repaint();
                None
            }
            Tab::Available => self.available_steps(ui),
            Tab::Rating => self.rating(ui),
        });
        shown.inner
    }

    fn taken_steps(&mut self, ui: &mut Ui) -> Option<Reply> {
        let (count, shown) = (
            self.game.steps().count(),
            self.explanation().and_then(Explanation::number),
        );
        if count == 0 {
            remark(
                ui,
                "Each step that the teacher takes is listed here. Click one to see the board at that moment.",
            );
        }
        let mut reply = None;
        let to_follow = shown.unwrap_or(count);
        for step in self.game.steps() {
            let row = list_row(
                ui,
                [&step.number.to_string(), step.name(), &step.result()],
                shown == Some(step.number),
            );
            if step.number == to_follow && self.lists.followed != to_follow {
                row.scroll_to_me(None);
            }
            if row.hovered() {
                self.pointed_at |= step.cells();
            }
            if row.clicked() {
                reply = Some(Reply::Ask(Question::Review(step.number)));
            }
        }
        self.lists.followed = to_follow;
        reply
    }

    fn available_steps(&mut self, ui: &mut Ui) -> Option<Reply> {
        let previewed = self
            .explanation()
            .and_then(|explanation| match explanation.occasion {
                Occasion::Offered(place) => Some(place),
                _ => None,
            });
        let steps = match &self.lists.available {
            Some(Ok(steps)) => steps,
            Some(Err(obstacle)) => return remark(ui, &obstacle.to_string()),
            None if self.tutor.is_thinking() => return remark(ui, "Looking…"),
            None => {
                remark(ui, "The search was stopped.");
                return ui
                    .indent("again", |ui| link(ui, "Look again"))
                    .inner
                    .clicked()
                    .then_some(Reply::Ask(Question::AllSteps));
            }
        };
        let (mut reply, mut place) = (None, 0);
        for group in steps.chunk_by(|a, b| a.technique == b.technique) {
            let technique = group[0].technique;
            let unfolded = self.lists.unfolded.contains(&technique);
            let heading = list_row(
                ui,
                [
                    if unfolded { "−" } else { "+" },
                    technique.name(),
                    &format!("×{}", group.len()),
                ],
                false,
            );
            if heading.clicked() && !self.lists.unfolded.remove(&technique) {
                self.lists.unfolded.insert(technique);
            }
            for (place, step) in (place..).zip(group).filter(|_| unfolded) {
                let row = list_row(
                    ui,
                    [" ", &result(step), &step.difficulty.to_string()],
                    previewed == Some(place),
                );
                if row.hovered() {
                    self.pointed_at |= step.changed_cells();
                }
                if row.clicked() {
                    reply = Some(Reply::Teach(Explanation::of_offered(
                        &self.game,
                        place,
                        step.clone(),
                    )));
                }
            }
            place += group.len();
        }
        reply
    }

    fn rating(&self, ui: &mut Ui) -> Option<Reply> {
        let Some(path) = self.tutor.standard_path() else {
            return remark(ui, "Rating…");
        };
        let Some(rating) = path.rating() else {
            return remark(ui, "Only a puzzle that logic can finish has a rating.");
        };
        remark(
            ui,
            &format!(
                "{}, {rating} on Sudoku Explainer's scale. It needs these techniques; click one for its lesson.",
                rating.grade().name()
            ),
        );
        let mut reply = None;
        for (technique, count) in path.techniques() {
            if list_row(
                ui,
                [
                    &technique.difficulty().to_string(),
                    technique.name(),
                    &format!("×{count}"),
                ],
                false,
            )
            .clicked()
            {
                reply = Some(Reply::Lesson(technique));
            }
        }
        reply
    }
}

/// What a step does, in a few characters: `r4c7 = 5`, or `r4c7 ≠ 5, r4c8 ≠ 5`.
fn result(step: &Step) -> String {
    let placed = step
        .placements
        .iter()
        .map(|placed| format!("{} = {}", placed.cell, placed.digit));
    let removed = step
        .eliminations
        .iter()
        .map(|gone| format!("{} ≠ {}", gone.cell, gone.digit));
    placed.chain(removed).take(6).collect::<Vec<_>>().join(", ")
}

fn remark(ui: &mut Ui, words: &str) -> Option<Reply> {
    eframe::egui::Frame::new()
        .inner_margin(vec2(9.0, 6.0))
        .show(ui, |ui| note(ui, words));
    None
}

fn tabs(ui: &mut Ui, chosen: &mut Tab) {
    let theme = Theme::of(ui);
    ui.spacing_mut().item_spacing = vec2(0.0, 4.0);
    let row = ui.horizontal(|ui| {
        for (tab, label) in TABS {
            let on = *chosen == tab;
            let galley = ui.painter().layout_no_wrap(
                label.to_owned(),
                bold(13.0),
                if on { theme.text } else { theme.weak },
            );
            let (rect, response) = ui.allocate_exact_size(
                vec2(galley.size().x + 18.0, ROW_HEIGHT + 2.0),
                Sense::click(),
            );
            response.widget_info(|| WidgetInfo::selected(Role::Tab, true, on, label));
            if response.hovered() {
                ui.painter()
                    .rect_filled(rect.shrink2(vec2(0.0, 2.0)), 6, theme.hover);
            }
            if on {
                let under = Rect::from_x_y_ranges(
                    rect.x_range().shrink(9.0),
                    rect.bottom() - 2.0..=rect.bottom(),
                );
                ui.painter().rect_filled(under, 1, theme.accent);
            }
            ui.painter().galley(
                Align2([Align::Center; 2])
                    .align_size_within_rect(galley.size(), rect)
                    .min,
                galley,
                theme.text,
            );
            if response.clicked() {
                *chosen = tab;
            }
        }
    });
    ui.painter().hline(
        ui.max_rect().x_range().expand(5.0),
        row.response.rect.bottom() + 0.5,
        (1.0, theme.border),
    );
}
