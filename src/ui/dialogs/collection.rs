//! The list of a collection, a page at a time so that a million puzzles stay easy to reach.

use eframe::egui::{DragValue, Key, Ui};

use crate::board::Position;
use crate::formats::counted;
use crate::open::{Collection, Playable};
use crate::session::Intent;
use crate::ui::view::View;
use crate::ui::widgets::controls::{
    from_the_right, has_changed, list_row, note, primary, symbol_button,
};
use crate::ui::widgets::{focus, modal};

const PAGE: usize = 100;

pub fn show(ui: &mut Ui, view: &mut View, chosen: &mut usize) {
    let Some(collection) = &view.session.games.collection else {
        return;
    };
    let count = collection.len();
    let mut number = (*chosen + 1).min(count);
    let first = (number - 1) / PAGE * PAGE;
    let (end, shown) = ((first + PAGE).min(count), number - 1);
    ui.horizontal(|ui| {
        let label = ui.label("Number");
        ui.add(DragValue::new(&mut number).range(1..=count))
            .labelled_by(label.id);
        note(ui, format!("of {count}"));
        if count > PAGE {
            from_the_right(ui, |ui| {
                if symbol_button(ui, "→", "Next page", end < count).clicked() {
                    number = end + 1;
                }
                note(ui, format!("{} to {end}", first + 1));
                if symbol_button(ui, "←", "Previous page", first > 0).clicked() {
                    number = first + 1 - PAGE;
                }
            });
        }
    });
    let mut opened = None;
    modal::scrolling(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for place in first..end {
            let label = collection.label(place);
            let mut row = list_row(
                ui,
                [&(place + 1).to_string(), &label, &state(collection, place)],
                place == shown,
            );
            if place == shown && has_changed(ui, "chosen puzzle", place) {
                row.scroll_to_me(None);
            }
            if label.len() > 48 {
                row = row.on_hover_text(label);
            }
            opened = row.clicked().then_some(place).or(opened);
        }
    });
    from_the_right(ui, |ui| {
        let open = primary(ui, "Open");
        focus::by_default(&open);
        for (key, way) in [(Key::ArrowUp, -1), (Key::ArrowDown, 1)] {
            if open.has_focus() && ui.input(|input| input.key_pressed(key)) {
                focus::keep(ui);
                number = number.saturating_add_signed(way).clamp(1, count);
                ui.request_repaint();
            }
        }
        opened = open.clicked().then_some(number - 1).or(opened);
        if ui.button("Cancel").clicked() || opened.is_some() {
            ui.close();
        }
    });
    *chosen = number - 1;
    opened
        .into_iter()
        .for_each(|place| view.ask(Intent::Choose(place)));
}

fn state(collection: &Collection, place: usize) -> String {
    let givens = |position: &Position| counted(position.givens.len(), "given");
    match collection.get(place) {
        Ok(Playable::Game(_)) => "saved game".to_owned(),
        Ok(Playable::Position(record)) => givens(&record.position),
        Ok(Playable::Picture(reading, _)) => match reading.scan {
            Ok(scan) => givens(&scan.position),
            Err(_) => "⚠ no grid found".to_owned(),
        },
        Err(_) => "⚠ unreadable".to_owned(),
    }
}
