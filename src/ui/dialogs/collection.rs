//! The list of a collection, a page at a time so that a million puzzles stay easy to reach.

use eframe::egui::{DragValue, Key, Ui};

use super::{focus_by_default, keep_focus, scrolling};
use crate::open::{Collection, Item};
use crate::ui::widgets::controls::{from_the_right, list_row, note, primary, symbol_button};

const PAGE: usize = 100;

/// `number` counts from 1. Returns the place of the puzzle that is chosen.
pub fn show(ui: &mut Ui, collection: &Collection, number: &mut usize) -> Option<usize> {
    let (count, before) = (collection.len(), *number);
    let first = (before - 1) / PAGE * PAGE;
    let end = (first + PAGE).min(count);
    ui.horizontal(|ui| {
        let label = ui.label("Number");
        ui.add(DragValue::new(number).range(1..=count))
            .labelled_by(label.id);
        note(ui, format!("of {count}"));
        if count > PAGE {
            from_the_right(ui, |ui| {
                if symbol_button(ui, "→", "Next page", end < count).clicked() {
                    *number = end + 1;
                }
                note(ui, format!("{} to {end}", first + 1));
                if symbol_button(ui, "←", "Previous page", first > 0).clicked() {
                    *number = first + 1 - PAGE;
                }
            });
        }
    });
    let mut chosen = None;
    let is_new = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.scope_id()), before))
        != before;
    scrolling(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for place in first..end {
            let (label, is_current) = (collection.label(place), place + 1 == before);
            let row = list_row(
                ui,
                [&(place + 1).to_string(), &label, &state(collection, place)],
                is_current,
            );
            if is_current && is_new {
                row.scroll_to_me(None);
            }
            let row = if label.len() > 48 {
                row.on_hover_text(label)
            } else {
                row
            };
            chosen = row.clicked().then_some(place).or(chosen);
        }
    });
    from_the_right(ui, |ui| {
        let open = primary(ui, "Open");
        focus_by_default(&open);
        let presses = |key| ui.input(|input| input.num_presses(key));
        let (up, down) = (presses(Key::ArrowUp), presses(Key::ArrowDown));
        if open.has_focus() && up + down > 0 {
            keep_focus(ui);
            *number = (*number + down).saturating_sub(up).clamp(1, count);
            ui.request_repaint();
        }
        if ui.button("Cancel").clicked() {
            ui.close();
        }
        open.clicked().then_some(*number - 1).or(chosen)
    })
}

fn state(collection: &Collection, place: usize) -> String {
    match collection.get(place) {
        Ok(Item::Game(_)) => "saved game".to_owned(),
        Ok(Item::Position(record)) => format!("{} givens", record.position.givens.len()),
        Err(_) => "⚠ unreadable".to_owned(),
    }
}
