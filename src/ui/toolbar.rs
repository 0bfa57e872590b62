//! The strip over the board: the teaching buttons in a game, and the way back in the course.

use eframe::egui::{Align, Button, CornerRadius, Label, Layout, Popup, Response, RichText, Ui};

use super::landmarks::Landmark;
use super::theme::{RADIUS, Theme};
use super::view::View;
use super::widgets::controls::{chip, from_the_right, link, primary, quiet, switch, symbol_button};
use super::widgets::menu;
use super::{commands, layout, menus};
use crate::course::{Lesson, ProfileChange};
use crate::formats::printable;
use crate::session::{Dialog, Intent, Screen, ShowMistakes, Switch, intent};

pub fn show(ui: &mut Ui, view: &mut View) {
    match &view.session.screen {
        Screen::Play => layout::toolbar(ui, |ui| in_game(ui, view)),
        Screen::Course | Screen::PlacementTest(_) => {
            layout::toolbar(ui, |ui| in_course(ui, view, None))
        }
        Screen::Lesson(page) => layout::toolbar(ui, |ui| in_course(ui, view, Some(page.lesson))),
        Screen::Chain(_) | Screen::Review(_) => layout::toolbar(ui, |ui| way_back(ui, view)),
        Screen::Games => layout::toolbar(ui, |ui| back_to_the_game(ui, view)),
        Screen::Typing(_) | Screen::Proofreading(_) => {}
    }
}

fn button(
    ui: &mut Ui,
    view: &mut View,
    intent: impl Into<Intent>,
    tip: &str,
    add: impl FnOnce(&mut Ui, &str) -> Response,
) {
    let intent = intent.into();
    let tip = commands::tip(ui, tip, intent);
    view.control(ui, intent, |ui| add(ui, commands::label(intent)))
        .on_hover_text(tip);
}

fn in_game(ui: &mut Ui, view: &mut View) {
    let settings = &view.session.shared.settings;
    let is_narrow = ui.available_width() < 860.0;
    let plain = |ui: &mut Ui, label: &str| ui.button(label);
    let help = ui.scope(|ui| {
        button(
            ui,
            view,
            intent::Hint,
            "A little more with each press",
            |ui, label| primary(ui, label),
        );
        button(
            ui,
            view,
            intent::SingleStep,
            "Take one step and explain it",
            plain,
        );
        ui.scope(|ui| solve_cell(ui, view));
        button(ui, view, intent::SolveAll, "Run to the end", plain);
        if settings.mistakes == ShowMistakes::OnRequest {
            button(
                ui,
                view,
                intent::CheckForMistakes,
                "Look for mistakes",
                |ui, _| ui.button("Check"),
            );
        }
    });
    Landmark::Help.is_at(ui, help.response.rect);
    ui.add_space(if is_narrow { 0.0 } else { 10.0 });
    for (intent, symbol) in [(intent::Undo, "↺"), (intent::Redo, "↻")] {
        button(
            ui,
            view,
            intent,
            commands::label(intent),
            |ui, label| match is_narrow {
                true => symbol_button(ui, symbol, label, true),
                false => ui
                    .add(quiet(&format!("{symbol}  {label}")))
                    .accessible_name(label),
            },
        );
    }
    from_the_right(ui, |ui| {
        let add = |ui: &mut Ui, _: &str| switch(ui, &mut settings.candidates.clone(), "Candidates");
        button(
            ui,
            view,
            intent::Toggle(Switch::Candidates),
            "Show every candidate",
            add,
        );
    });
}

/// One button with its options joined to it.
fn solve_cell(ui: &mut Ui, view: &mut View) {
    let round = |left, right| CornerRadius {
        nw: left,
        sw: left,
        ne: right,
        se: right,
    };
    ui.spacing_mut().item_spacing.x = -1.0;
    button(
        ui,
        view,
        intent::SolveCell,
        "Go as far as the next digit",
        |ui, label| ui.add(Button::new(label).corner_radius(round(RADIUS, 0))),
    );
    ui.spacing_mut().button_padding.x = 7.0;
    let settings = &view.session.shared.settings;
    let arrow = Button::new(RichText::new("▼").size(8.0))
        .selected(settings.find_the_digit || settings.full_pass);
    let arrow = ui
        .add(arrow.corner_radius(round(0, RADIUS)))
        .accessible_name("Solve Cell options");
    let options = [Switch::FindTheDigit, Switch::FullPass].map(intent::Toggle);
    Popup::menu(&arrow)
        .style(menu::style)
        .show(|ui| menus::entries(ui, view, options));
}

fn way_back(ui: &mut Ui, view: &mut View) {
    view.control(ui, intent::Escape, |ui| {
        ui.button("← Back").accessible_name("Back")
    });
}

fn back_to_the_game(ui: &mut Ui, view: &mut View) {
    view.control(ui, intent::BackToGame, |ui| {
        ui.button("←  Back to the game")
            .accessible_name("Back to the game")
    });
}

fn in_course(ui: &mut Ui, view: &mut View, lesson: Option<&Lesson>) {
    match view.session.stack.has_way_back() {
        true => way_back(ui, view),
        false => back_to_the_game(ui, view),
    }
    if !matches!(view.session.screen, Screen::Course) {
        ui.add_space(10.0);
        view.control(ui, intent::Course, |ui| link(ui, "All lessons"));
    }
    from_the_right(ui, |ui| {
        profile_menu(ui, view);
        if let Some(failure) = &view.session.shared.profile.failure {
            chip(ui, "⚠ Progress is not being saved", Theme::of(ui).board.bad)
                .on_hover_text(failure.text());
        }
        if let Some(chapter) = lesson.and_then(Lesson::chapter) {
            let words =
                Label::new(RichText::new(format!("›  {}", chapter.title)).weak()).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(words));
        }
    });
}

fn profile_menu(ui: &mut Ui, view: &mut View) {
    let profile = &view.session.shared.profile;
    let name = printable(&profile.name);
    let button = ui.add(Button::new(&*name).right_text(RichText::new("▼").size(8.0)));
    let button = button.accessible_name(format!("Profile: {name}"));
    Popup::menu(&button).style(menu::style).show(|ui| {
        menu::scrolling(ui, |ui| {
            menu::heading(ui, "Who is learning?");
            for (place, name) in profile.all_names.iter().enumerate() {
                view.entry(
                    ui,
                    &*printable(name),
                    intent::SwitchProfile(place),
                    Some(*name == profile.name),
                );
            }
            menu::divider(ui);
            let changes = [
                ("New Profile…", ProfileChange::Add),
                ("Rename Profile…", ProfileChange::Rename),
                ("Reset Progress…", ProfileChange::Reset),
                ("Remove Profile…", ProfileChange::Remove),
            ];
            for (label, change) in changes {
                if change != ProfileChange::Remove || profile.all_names.len() > 1 {
                    view.entry(ui, label, intent::Show(Dialog::Profile(change)), None);
                }
            }
        });
    });
}
