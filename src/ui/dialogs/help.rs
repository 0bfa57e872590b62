//! The lists of keys and of terms, and the About box.

use eframe::egui::{CollapsingHeader, Image, Label, Modifiers, RichText, TextureOptions, Ui, vec2};

use crate::narrate::GLOSSARY;
use crate::ui::action::{Action, Move};
use crate::ui::settings::Switch;
use crate::ui::theme::{BODY, bold};
use crate::ui::widgets::controls::{caption, note};
use crate::ui::{ICON, NAME};

pub fn keys(ui: &mut Ui) {
    let ctx = ui.ctx().clone();
    let of = |action: Action| (action.keys(&ctx), action.label().trim_end_matches('…'));
    let moves = |moves: &[Move]| {
        moves
            .iter()
            .map(|&play| of(Action::Play(play)))
            .collect::<Vec<_>>()
    };
    let held = |modifiers, keys: &str| format!("{}+{keys}", ctx.format_modifiers(modifiers));
    let board = vec![
        ("1 to 9".to_owned(), "Enter a Digit"),
        (held(Modifiers::SHIFT, "1 to 9"), "Add or Remove a Note"),
        (held(Modifiers::ALT, "1 to 9"), "Highlight a Digit"),
        (
            held(Modifiers::COMMAND, "1 to 6"),
            "Colour the Selected Cells",
        ),
        (
            held(Modifiers::COMMAND | Modifiers::SHIFT, "1 to 9"),
            "Colour That Candidate",
        ),
        ("Arrows".to_owned(), "Move"),
        (held(Modifiers::SHIFT, "Arrows"), "Select Several Cells"),
    ];
    use Move::*;
    let editing = moves(&[
        Notes,
        Erase,
        Colours,
        FillCandidates,
        SelectAll,
        CellMenu,
        Undo,
        Redo,
    ]);
    let help = moves(&[
        Hint,
        SingleStep,
        SolveCell,
        SolveAll,
        AllSteps,
        Check,
        NextFrame,
        PreviousFrame,
        EarlierStep,
        LaterStep,
    ]);
    let views = [
        Action::Toggle(Switch::Candidates),
        Action::Toggle(Switch::TintSolvable),
        Action::Play(TwoCandidateCells),
        Action::ZoomIn,
        Action::ZoomOut,
    ];
    let files = [
        Action::NewPuzzle,
        Action::TypeIn,
        Action::Open,
        Action::Paste,
        Action::Save,
        Action::PrintSheet,
        Action::NextPuzzle,
        Action::PreviousPuzzle,
    ];
    let around = vec![
        ("Tab".to_owned(), "Next Control"),
        ("F10".to_owned(), "The Menus"),
        ("Esc".to_owned(), "Stop, Close or Deselect"),
    ];
    let course = vec![
        of(Action::Course),
        ("Enter".to_owned(), "Go On, or Check"),
        ("1 to 9".to_owned(), "Cross Out or Place"),
    ];
    ui.columns_const(|[left, right]| {
        key_list(left, "On the board", [board, editing].concat());
        key_list(left, "Puzzles", files.map(of).into());
        key_list(right, "Help", help);
        key_list(right, "View", views.map(of).into());
        key_list(right, "In the course", course);
        key_list(right, "Getting around", around);
    });
}

fn key_list(ui: &mut Ui, title: &str, rows: Vec<(String, &str)>) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 19.0;
    caption(ui, title);
    for (keys, meaning) in rows {
        ui.horizontal(|ui| {
            let keys = ui.label(RichText::new(keys).font(bold(13.0)));
            ui.add_space((112.0 - keys.rect.width()).max(0.0));
            ui.label(RichText::new(meaning).size(13.0));
        });
    }
    ui.add_space(10.0);
}

pub fn glossary(ui: &mut Ui) {
    let mut terms = GLOSSARY.to_vec();
    terms.sort_by_key(|term| term.term.to_lowercase());
    ui.spacing_mut().item_spacing.y = 2.0;
    for term in terms {
        ui.label(RichText::new(term.term).font(bold(BODY)));
        ui.add(Label::new(term.definition).wrap());
        ui.add_space(10.0);
    }
}

const LICENCES: [(&str, &str); 3] = [
    ("MIT License", include_str!("../../../LICENSE-MIT")),
    (
        "Apache License 2.0",
        include_str!("../../../LICENSE-APACHE"),
    ),
    (
        "SIL Open Font License (Inter)",
        include_str!("../../../assets/fonts/OFL.txt"),
    ),
];

pub fn about(ui: &mut Ui) {
    ui.horizontal(|ui| {
        if let Some(icon) = icon(ui) {
            ui.add(
                Image::new(&icon)
                    .fit_to_exact_size(vec2(64.0, 64.0))
                    .alt_text("Icon"),
            );
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add_space(8.0);
            ui.heading(NAME);
            note(ui, concat!("Version ", env!("CARGO_PKG_VERSION")));
        });
    });
    ui.label(concat!(env!("CARGO_PKG_DESCRIPTION"), "."));
    note(
        ui,
        "Free software under the MIT License or the Apache License 2.0, as you choose. The typeface is \
         Inter, by the Inter Project Authors. The window is made with egui (MIT or Apache 2.0), whose \
         fallback fonts are under the SIL Open Font, Ubuntu Font and MIT licences.",
    );
    ui.spacing_mut().item_spacing.y = 0.0;
    for (name, text) in LICENCES {
        CollapsingHeader::new(name).show(ui, |ui| {
            ui.add(Label::new(RichText::new(text).size(11.0)).wrap())
        });
    }
}

fn icon(ui: &Ui) -> Option<eframe::egui::TextureHandle> {
    let id = eframe::egui::Id::unique("icon");
    ui.data(|data| data.get_temp(id)).or_else(|| {
        let pixels = eframe::icon_data::from_png_bytes(ICON).ok()?;
        let smooth = TextureOptions::LINEAR;
        let texture = ui.load_texture("icon", eframe::egui::ColorImage::from(pixels), smooth);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        Some(texture)
    })
}
