//! What the card says when the puzzle is solved: how the game went.

use eframe::egui::{Label, RichText, Ui};

use super::card::Card;
use super::trouble::offer;
use super::{Reply, clock};
use crate::board::CellSet;
use crate::game::{Game, Summary};
use crate::solve::Path;
use crate::ui::action::Action;
use crate::ui::theme::{Theme, bold};
use crate::ui::widgets::controls::{caption, list_row};

pub(super) fn show(card: &mut Card, game: &Game, standard_path: Option<&Path>) {
    let summary = game.summary();
    let title = match (summary.by_search, summary.by_teacher + summary.hints) {
        (0, 0) if summary.by_learner > 0 => "Solved, all by yourself",
        (0, _) => "Solved",
        _ => "Finished, with search",
    };
    let good = Theme::of(card.ctx()).board.good;
    card.top(false, |ui, _| Card::lead_in(ui, "Summary", |_| {}));
    card.title(title, (summary.by_search == 0).then_some(("✓", good)));
    let time = clock::reading(summary.time);
    card.announce(&format!("Time {time}, hints {}.", summary.hints));
    card.body_over_buttons("summary", |ui, reply| {
        figures(ui, &summary, &time);
        // The teacher cannot see how a learner who took no steps reasoned.
        let needed = standard_path.filter(|_| summary.techniques.is_empty());
        let needed = needed.map(Path::techniques).unwrap_or_default();
        ui.spacing_mut().item_spacing.y = 0.0;
        for (heading, techniques) in [
            ("Hints on", &summary.hinted),
            ("Techniques used", &summary.techniques),
            ("Techniques that it takes", &needed),
        ] {
            if !techniques.is_empty() {
                ui.add_space(6.0);
                caption(ui, heading);
                ui.add_space(2.0);
            }
            for &(technique, count) in techniques.iter().rev() {
                let row = list_row(ui, ["", technique.name(), &format!("×{count}")], false);
                if row.on_hover_text("Open its lesson").clicked() {
                    *reply = Some(Reply::Lesson(technique));
                }
            }
        }
        CellSet::EMPTY
    });
    let next = [
        ("New puzzle", Reply::Do(Action::NewPuzzle)),
        ("One at my level", Reply::Do(Action::PuzzleAtMyLevel)),
    ];
    card.buttons(|ui, reply| offer(ui, reply, next));
}

fn figures(ui: &mut Ui, summary: &Summary, time: &str) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 18.0;
        figure(ui, "Time", time);
        figure(ui, "Hints", &summary.hints.to_string());
        for (label, count) in [
            ("By you", summary.by_learner),
            ("Taught", summary.by_teacher),
            ("Search", summary.by_search),
        ] {
            if count > 0 {
                figure(ui, label, &count.to_string());
            }
        }
    });
}

fn figure(ui: &mut Ui, label: &str, value: &str) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(RichText::new(value).font(bold(20.0))).extend());
        ui.add(Label::new(RichText::new(label).small().weak()).extend());
    });
}
