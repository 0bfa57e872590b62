//! The menu bar.

use crate::course::side_paths;
use crate::session::LessonPart;
use eframe::egui::{Key, MenuBar, Panel, Popup, Ui};

use super::commands::{self, ALL_STEPS};
use super::landmarks::Landmark;
use super::title_bar;
use super::view::View;
use super::widgets::controls::{from_the_right, has_changed, margin};
use super::widgets::focus;
use super::widgets::menu::{self, divider, heading, submenu};
use crate::formats::Format;
use crate::generate::bundled;
use crate::session::intent::*;
use crate::session::{self, Dialog, NOTE_MEANINGS, Screen, ShowMistakes, Switch, ThemeChoice};
use crate::sheet::FileKind;
use crate::storage::{GameSummary, KeptGame, Location};

type Menu = (&'static str, fn(&mut Ui, &mut View));

const MENUS: [Menu; 6] = [
    ("File", file_menu),
    ("Edit", edit_menu),
    ("Puzzle", puzzle_menu),
    ("Learn", learn_menu),
    ("View", view_menu),
    ("Help", help_menu),
];

pub fn show(ui: &mut Ui, view: &mut View) {
    let summoned = ui.input(|input| input.key_pressed(Key::F10) && input.modifiers.is_none());
    let panel = Panel::top("menus")
        .resizable(false)
        .show_separator_line(false);
    panel.frame(margin([8, 4, 8, 4])).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 26.0;
        let bar = MenuBar::new().style(menu::style).config(menu::config());
        bar.ui(ui, |ui| {
            for (place, (name, contents)) in MENUS.into_iter().enumerate() {
                let button = ui
                    .menu_button(name, |ui| menu::scrolling(ui, |ui| contents(ui, view)))
                    .response;
                if button.has_focus()
                    && ui.input(|it| it.key_pressed(Key::ArrowDown))
                    && !Popup::is_any_open(ui)
                {
                    Popup::open_id(ui, Popup::default_response_id(&button));
                    focus::keep(ui);
                    ui.request_repaint();
                }
                if summoned && place == 0 {
                    button.request_focus();
                }
                Landmark::Menus.is_at(ui, ui.min_rect().with_max_x(button.rect.right()));
            }
            if matches!(view.session.screen, Screen::Play) {
                from_the_right(ui, |ui| title_bar::show(ui, view));
            }
        });
    });
}

/// An entry for each intent, under its usual name.
pub fn entries(ui: &mut Ui, view: &mut View, intents: impl IntoIterator<Item = impl Into<Intent>>) {
    let tools = view.session.activity().map(|activity| activity.tools());
    for intent in intents.into_iter().map(Into::<Intent>::into) {
        let ticked = match intent {
            Intent::Window(Toggle(switch)) => Some(switch.is_on(&view.session.shared.settings)),
            Intent::Tool(NotesMode) => tools.map(|tools| tools.notes_mode && !tools.corner_mode),
            Intent::Tool(CornerMode) => tools.map(|tools| tools.corner_mode),
            Intent::Tool(TwoCandidateCells) => tools.map(|tools| tools.two_candidate_filter),
            _ => None,
        };
        view.entry(ui, commands::label(intent), intent, ticked);
    }
}

fn one_of<T: Copy + PartialEq>(
    ui: &mut Ui,
    view: &mut View,
    chosen: T,
    set: fn(T) -> WindowIntent,
    all: &[(T, &str)],
) {
    for &(value, name) in all {
        view.entry(ui, name, set(value), Some(value == chosen));
    }
}

fn file_menu(ui: &mut Ui, view: &mut View) {
    if has_changed(ui, "the File menu is open", ()) {
        view.ask(ListRecent);
    }
    entries(ui, view, intents![TypeIn, TypeInKiller, Open]);
    submenu(ui, "Recent", |ui| {
        let games = &view.session.games;
        match &games.list.recent(games.slot())[..] {
            _ if games.list.kept.is_none() => heading(ui, "Looking…"),
            [] => heading(ui, "No other games yet"),
            recent => {
                for &(place, game, summary) in recent {
                    view.control(ui, Reopen(place), |ui| recent_entry(ui, game, summary));
                }
            }
        }
    });
    entries(ui, view, [AllGames]);
    submenu(ui, "Bundled Puzzles", |ui| {
        for (place, puzzle) in bundled().iter().enumerate() {
            view.control(ui, OpenBundled(place), |ui| {
                menu::entry(ui, puzzle.title().text(), puzzle.grade.name(), None)
            });
        }
    });
    divider(ui);
    entries(ui, view, [Save, SaveAs]);
    submenu(ui, "Export", |ui| {
        text_exports(
            ui,
            view,
            ExportAs,
            ["Puzzle As", "Position As", "Explanation as Text…"],
        );
        for (label, kind) in [
            ("Board as SVG…", FileKind::Svg),
            ("Board as PNG…", FileKind::Png),
        ] {
            view.entry(ui, label, ExportAs(session::Export::Picture(kind)), None);
        }
    });
    entries(ui, view, [Show(Dialog::PrintSheet)]);
    divider(ui);
    entries(ui, view, [Quit]);
}

fn recent_entry(ui: &mut Ui, game: &KeptGame, summary: &GameSummary) -> eframe::egui::Response {
    let title = String::from_iter(session::name_of_game(summary).chars().take(32));
    let state = match summary.progress() {
        _ if summary.is_solved => "finished".to_owned(),
        (filled, all) => format!("{} left", all - filled),
    };
    let age = match game.location {
        Location::Memory(_) => "not saved".to_owned(),
        Location::File(_, saved_at) => {
            match saved_at.elapsed().unwrap_or_default().as_secs() / 60 {
                0 => "just now".to_owned(),
                minutes @ ..120 => format!("{minutes} min ago"),
                minutes @ ..2880 => format!("{} hours ago", minutes / 60),
                minutes => format!("{} days ago", minutes / 1440),
            }
        }
    };
    menu::entry(ui, &title, &format!("{state} · {age}"), None)
}

/// Entries for the puzzle and the position in each format, and for the explanation.
fn text_exports(
    ui: &mut Ui,
    view: &mut View,
    send: fn(session::Export) -> FileIntent,
    labels: [&str; 3],
) {
    let kinds: [fn(Format) -> session::Export; 2] =
        [session::Export::Puzzle, session::Export::Position];
    for (label, export) in labels.into_iter().zip(kinds) {
        submenu(ui, label, |ui| {
            for &format in Format::ALL {
                view.entry(ui, format.name(), send(export(format)), None);
            }
        });
    }
    view.entry(ui, labels[2], send(session::Export::Explanation), None);
}

fn edit_menu(ui: &mut Ui, view: &mut View) {
    entries(ui, view, [Undo, Redo]);
    if let Screen::Typing(_) = view.session.screen {
        entries(ui, view, [InsertCell, DeleteCell]);
    }
    divider(ui);
    text_exports(
        ui,
        view,
        CopyAs,
        ["Copy Puzzle As", "Copy Position As", "Copy Explanation"],
    );
    let for_a_forum = [
        session::Export::Link,
        session::Export::Picture(FileKind::Png),
    ];
    entries(ui, view, for_a_forum.map(CopyAs).into_iter().chain([Paste]));
    divider(ui);
    entries(
        ui,
        view,
        intents![
            Toggle(Switch::DigitFirst),
            NotesMode,
            CornerMode,
            FillCandidates,
            ClearNotes,
            Toggle(Switch::TidyNotes),
        ],
    );
    submenu(ui, "My Notes Are", |ui| {
        let present = view.session.games.play.game().board().note_meaning();
        for (meaning, label, help) in NOTE_MEANINGS {
            view.entry(ui, label, SetNoteMeaning(meaning), Some(meaning == present))
                .on_hover_text(help);
        }
    });
    divider(ui);
    entries(ui, view, intents![SelectAll, ClearColours]);
}

fn puzzle_menu(ui: &mut Ui, view: &mut View) {
    entries(ui, view, [Show(Dialog::NewPuzzle)]);
    submenu(ui, "Today's Puzzle", |ui| {
        for grade in session::DAILY_GRADES {
            view.entry(ui, grade.name(), TodaysPuzzle(grade), None);
        }
    });
    if view.session.games.leafing.is_some() {
        entries(
            ui,
            view,
            intents![
                Show(Dialog::Collection),
                NextPuzzle,
                PreviousPuzzle,
                CloseCollection,
            ],
        );
    }
    entries(ui, view, intents![CorrectGivens, Restart]);
    divider(ui);
    entries(
        ui,
        view,
        intents![
            Hint,
            SingleStep,
            SolveCell,
            SolveAll,
            ALL_STEPS,
            CheckForMistakes,
        ],
    );
    divider(ui);
    entries(ui, view, [DrawChain]);
    match view.session.allows(KeepTrial) {
        true => entries(ui, view, [KeepTrial, DropTrial]),
        false => entries(ui, view, [BeginTrial]),
    }
    divider(ui);
    entries(
        ui,
        view,
        [
            Switch::FindTheDigit,
            Switch::FullPass,
            Switch::EasiestFirst,
            Switch::EssentialOnly,
        ]
        .map(Toggle),
    );
    submenu(ui, "Show Mistakes", |ui| {
        use ShowMistakes::*;
        let all = [
            (AtOnce, "At Once"),
            (OnRequest, "On Request"),
            (Never, "Never"),
        ];
        one_of(
            ui,
            view,
            view.session.shared.settings.mistakes,
            SetShowMistakes,
            &all,
        );
    });
    entries(ui, view, [Show(Dialog::Techniques)]);
}

fn learn_menu(ui: &mut Ui, view: &mut View) {
    entries(
        ui,
        view,
        intents![
            Course,
            StartPlacement,
            ReviewGame,
            PuzzleAtMyLevel,
            Show(Dialog::Statistics),
            Show(Dialog::Glossary),
        ],
    );
    ui.separator();
    for path in side_paths() {
        if let Some(first) = path.lessons.first() {
            view.entry(ui, path.title, OpenLesson(first, LessonPart::Idea), None);
        }
    }
    if !matches!(
        view.session.screen,
        Screen::Play | Screen::Typing(_) | Screen::Proofreading(_)
    ) {
        entries(ui, view, [BackToGame]);
    }
}

fn view_menu(ui: &mut Ui, view: &mut View) {
    use Switch::{Candidates, HighlightDigit, ShadeHouses, Timer, TintSolvable};
    let settings = &view.session.shared.settings;
    entries(
        ui,
        view,
        [Candidates, TintSolvable, ShadeHouses, HighlightDigit].map(Toggle),
    );
    entries(
        ui,
        view,
        intents![
            TwoCandidateCells,
            Toggle(Switch::CentreNotes),
            Toggle(Timer),
        ],
    );
    divider(ui);
    submenu(ui, "Theme", |ui| {
        use ThemeChoice::*;
        let all = [
            (System, "Follow the System"),
            (Light, "Light"),
            (Dark, "Dark"),
            (HighContrast, "High Contrast"),
        ];
        one_of(ui, view, settings.theme, SetTheme, &all);
    });
    divider(ui);
    heading(ui, &format!("Zoom {}%", settings.zoom_percent));
    entries(ui, view, [ZoomIn, ZoomOut, ZoomReset]);
}

fn help_menu(ui: &mut Ui, view: &mut View) {
    entries(
        ui,
        view,
        [Dialog::Guide, Dialog::Keys, Dialog::Tour, Dialog::About].map(Show),
    );
}
