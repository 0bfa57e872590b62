//! The list of a collection, a page at a time so that a million puzzles stay easy to reach.

use eframe::egui::{DragValue, Key, Ui};

use crate::open::{Collection, Playable};
use crate::session::{ButtonStyle, ListOrder, ListedRating, Listing, PAGE, Sifting, intent};
use crate::step::Grade;
use crate::ui::view::View;
use crate::ui::widgets::controls::{
    from_the_right, has_changed, list_row, note, primary, switch, symbol_button,
};
use crate::ui::widgets::{focus, modal};

const ORDERS: [(ListOrder, &str); 3] = [
    (ListOrder::AsInFile, "As in the file"),
    (ListOrder::EasiestFirst, "Easiest first"),
    (ListOrder::HardestFirst, "Hardest first"),
];

/// `chosen` is a row of the list.
pub fn show(ui: &mut Ui, view: &mut View, chosen: &mut usize) {
    let Some(leafing) = &view.session.games.leafing else {
        return;
    };
    let (collection, listing) = (&leafing.collection, &leafing.listing);
    let (rows, sent) = (&listing.rows, view.sent.len());
    let shown = (*chosen).min(rows.len().saturating_sub(1));
    let first = shown / PAGE * PAGE;
    let end = (first + PAGE).min(rows.len());
    ui.horizontal(|ui| sifting(ui, view, listing.sifting));
    *chosen = if view.sent.len() > sent { 0 } else { shown };
    if first != listing.first_shown {
        view.ask(intent::ListFrom(first));
    }
    ui.horizontal(|ui| pager(ui, listing, chosen, first..end));
    let mut opened = None;
    modal::scrolling(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        // The box keeps its size, and its controls their places, whatever the filter leaves.
        ui.set_min_height(ui.available_height().min(28.0 * collection.len() as f32) - 8.0);
        if rows.is_empty() {
            note(
                ui,
                if listing.awaited > 0 {
                    "None so far."
                } else {
                    "No puzzle here fits."
                },
            );
        }
        for (number, &place) in (first..).zip(&rows[first..end]) {
            let label = collection.label(place).to_string();
            let words = [
                (place + 1).to_string(),
                label.clone(),
                state(collection, listing, place),
            ];
            let mut row = list_row(ui, &words.map(Into::into), number == shown);
            if number == shown && has_changed(ui, "chosen puzzle", number) {
                row.scroll_to_me(None);
            }
            if label.len() > 40 {
                row = row.on_hover_text(label);
            }
            opened = row.clicked().then_some(place).or(opened);
        }
    });
    from_the_right(ui, |ui| {
        let open = ui
            .add_enabled_ui(!rows.is_empty(), |ui| primary(ui, "Open"))
            .inner;
        focus::by_default(&open);
        for (key, way) in [(Key::ArrowUp, -1), (Key::ArrowDown, 1)] {
            if open.has_focus() && ui.input(|input| input.key_pressed(key)) {
                focus::keep(ui);
                *chosen = chosen.saturating_add_signed(way);
                ui.request_repaint();
            }
        }
        opened = rows
            .get(shown)
            .copied()
            .filter(|_| open.clicked())
            .or(opened);
        // A broken record only says what is wrong, and the others are still to be had.
        let is_chosen = opened.is_some_and(|it| collection.get(it).is_ok());
        if ui.button("Cancel").clicked() || is_chosen {
            ui.close();
        }
        if listing.awaited > 0 {
            note(
                ui,
                format!(
                    "Rated {} of {}",
                    collection.len() - listing.awaited,
                    collection.len()
                ),
            );
        }
    });
    opened
        .into_iter()
        .for_each(|place| view.ask(intent::Choose(place)));
}

fn sifting(ui: &mut Ui, view: &mut View, present: Sifting) {
    let offer = |name: &str, sifting| {
        ButtonStyle::Choice(sifting == present).offer(name, intent::Sift(sifting))
    };
    view.dropdown(
        ui,
        "Order",
        &ORDERS.map(|(order, name)| offer(name, Sifting { order, ..present })),
    );
    let grades = [None].into_iter().chain(Grade::ALL.map(Some));
    let grades = grades.map(|grade| {
        offer(
            grade.map_or("Any grade", Grade::name),
            Sifting { grade, ..present },
        )
    });
    view.dropdown(ui, "Grade", &Vec::from_iter(grades));
    let toggled = Sifting {
        only_unsolved: !present.only_unsolved,
        ..present
    };
    view.control(ui, intent::Sift(toggled), |ui| {
        switch(ui, &mut { present.only_unsolved }, "Not yet solved")
    });
}

fn pager(ui: &mut Ui, listing: &Listing, chosen: &mut usize, page: std::ops::Range<usize>) {
    let (rows, count) = (&listing.rows, listing.ratings.len());
    let mut number = rows.get(*chosen).map_or(1, |place| place + 1);
    let label = ui.label("Number");
    if ui
        .add(
            DragValue::new(&mut number)
                .range(1..=count)
                .update_while_editing(false),
        )
        .labelled_by(label.id)
        .changed()
    {
        let nearest = (0..rows.len()).min_by_key(|&row| rows[row].abs_diff(number - 1));
        *chosen = nearest.unwrap_or(0);
    }
    note(ui, format!("of {count}"));
    from_the_right(ui, |ui| {
        if rows.len() > PAGE {
            if symbol_button(ui, "→", "Next page", page.end < rows.len()).clicked() {
                *chosen = page.end;
            }
            note(ui, format!("{} to {}", page.start + 1, page.end));
            if symbol_button(ui, "←", "Previous page", page.start > 0).clicked() {
                *chosen = page.start - PAGE;
            }
        }
        if rows.len() < count {
            note(ui, format!("{} listed", rows.len()));
        }
    });
}

fn state(collection: &Collection, listing: &Listing, place: usize) -> String {
    let rating = match (listing.ratings[place], collection.get(place)) {
        (ListedRating::Is(rating), _) => format!("{} {rating}", rating.grade().name()),
        (_, Err(_)) => "⚠ unreadable".to_owned(),
        (_, Ok(Playable::Picture(reading, _))) if reading.scan.is_err() => {
            "⚠ no grid found".to_owned()
        }
        (ListedRating::None, _) => "no rating".to_owned(),
        (ListedRating::Awaited, _) => "…".to_owned(),
    };
    if listing.solved[place] {
        format!("✓ Solved · {rating}")
    } else {
        rating
    }
}
