//! The lists of keys and of terms, and the About box.

use eframe::egui::{CollapsingHeader, Image, Label, Modifiers, RichText, TextureOptions, Ui, vec2};

use crate::session::Switch;
use crate::ui::commands::{self, ALL_STEPS};
use crate::ui::theme::{BODY, ICON, NAME, bold};
use crate::ui::widgets::controls::{caption, note};
use crate::words::Term;

pub fn keys(ui: &mut Ui) {
    use crate::session::intent::*;
    let ctx = ui.ctx().clone();
    let of = |intents: &[Intent]| {
        let row = |&intent| {
            (
                commands::keys(&ctx, intent),
                commands::label(intent).trim_end_matches('…'),
            )
        };
        intents.iter().map(row).collect::<Vec<_>>()
    };
    let plain = |keys: &str, meaning| (keys.to_owned(), meaning);
    let held = |modifiers, keys: &str, meaning| {
        (
            format!("{}+{keys}", ctx.format_modifiers(modifiers)),
            meaning,
        )
    };
    let board = vec![
        plain("1 to 9", "Enter a Digit"),
        held(Modifiers::SHIFT, "1 to 9", "Add or Remove a Note"),
        held(Modifiers::ALT | Modifiers::SHIFT, "1 to 9", "A Corner Note"),
        held(Modifiers::ALT, "1 to 9", "Highlight a Digit"),
        held(Modifiers::COMMAND, "1 to 6", "Colour the Selected Cells"),
        held(
            commands::candidate_colour_modifiers(&ctx),
            "1 to 9",
            "Colour That Candidate",
        ),
        plain("Arrows", "Move"),
        held(Modifiers::SHIFT, "Arrows", "Select Several Cells"),
    ];
    let editing = of(&intents![
        NotesMode,
        CornerMode,
        Toggle(Switch::DigitFirst),
        Erase,
        Show(Dialog::Colours),
        FillCandidates,
        SelectAll,
        OpenCellMenu,
        Undo,
        Redo,
    ]);
    let asking = of(&intents![
        Hint,
        SingleStep,
        SolveCell,
        SolveAll,
        ALL_STEPS,
        CheckForMistakes,
        Show(Dialog::Techniques),
    ]);
    let following = of(&intents![NextFrame, PreviousFrame, EarlierStep, LaterStep]);
    let aids = of(&intents![
        Toggle(Switch::Candidates),
        Toggle(Switch::TintSolvable)
    ]);
    let views = of(&intents![TwoCandidateCells, ZoomIn, ZoomOut, ZoomReset]);
    let files = of(&intents![
        Show(Dialog::NewPuzzle),
        TypeIn,
        Open,
        AllGames,
        CopyShown,
        Paste,
        Save,
        SaveAs,
    ]);
    let more_files = of(&intents![
        Show(Dialog::PrintSheet),
        NextPuzzle,
        PreviousPuzzle,
        Quit
    ]);
    let typing = vec![
        (commands::keys(&ctx, TypeInKiller), "Type In a Variant"),
        (commands::keys(&ctx, InsertCell), "Typing In: Insert a Cell"),
        (commands::keys(&ctx, DeleteCell), "Typing In: Delete a Cell"),
    ];
    let course = vec![
        plain("Enter", "Go On, or Check"),
        plain("1 to 9", "Cross Out or Place"),
    ];
    let around = vec![
        plain("Tab", "Next Control"),
        plain("F6", "The Card"),
        plain("F10", "The Menus"),
        plain("Esc", commands::label(Escape)),
    ];
    ui.columns_const(|[left, right]| {
        key_list(left, "On the board", [board, editing].concat());
        key_list(left, "Puzzles", [files, more_files, typing].concat());
        let checking = of(&intents![NextDoubt, Confirm, SwitchGiven]);
        key_list(left, "Checking a picture", checking);
        key_list(right, "Help", [asking, following].concat());
        key_list(
            right,
            "Your own ideas",
            of(&intents![DrawChain, BeginTrial, KeepTrial, ReviewGame]),
        );
        key_list(right, "View", [aids, views].concat());
        key_list(
            right,
            "In the course",
            [of(&intents![Course]), course].concat(),
        );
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
    ui.spacing_mut().item_spacing.y = 2.0;
    for term in Term::all() {
        ui.label(RichText::new(term.name().to_string()).font(bold(BODY)));
        ui.add(Label::new(term.meaning().to_string()).wrap());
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
    note(
        ui,
        "The model that reads pictures was trained on openly licensed typefaces, and on MNIST's \
         handwritten digits by Yann LeCun, Corinna Cortes and Christopher Burges (CC BY-SA 3.0).",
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
