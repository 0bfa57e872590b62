//! The menu bar.

use std::time::SystemTime;

use eframe::egui::{Key, MenuBar, Modifiers, Panel, Popup, Ui};

use super::action::{Action, Move};
use super::app::{App, View};
use super::arrivals::bundled_game;
use super::exports::Export;
use super::jobs::Purpose;
use super::play::NOTE_MEANINGS;
use super::settings::{ShowMistakes, Switch};
use super::theme::ThemeChoice;
use super::tour::Spot;
use super::widgets::controls::margin;
use super::widgets::menu::{self, divider, entry, heading, submenu};
use crate::formats::{Format, printable};
use crate::game::Command;
use crate::generate::bundled;
use crate::sheet::FileKind;

type Menu = (&'static str, fn(&mut App, &mut Ui));

const MENUS: [Menu; 6] = [
    ("File", App::file_menu),
    ("Edit", App::edit_menu),
    ("Puzzle", App::puzzle_menu),
    ("Learn", App::learn_menu),
    ("View", App::view_menu),
    ("Help", App::help_menu),
];

impl App {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui) {
        let summoned =
            ui.input(|input| input.key_pressed(Key::F10) && input.modifiers == Modifiers::NONE);
        if !Popup::is_any_open(ui) {
            self.shelf.recent = None;
        }
        let panel = Panel::top("menus")
            .resizable(false)
            .show_separator_line(false);
        panel.frame(margin(ui, [8, 4, 8, 4])).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 26.0;
            MenuBar::new()
                .style(menu::style)
                .config(menu::config())
                .ui(ui, |ui| {
                    for (place, (name, contents)) in MENUS.into_iter().enumerate() {
                        let button = ui
                            .menu_button(name, |ui| menu::scrolling(ui, |ui| contents(self, ui)))
                            .response;
                        if summoned && place == 0 {
                            button.request_focus();
                        }
                        Spot::Menus.is_at(ui, ui.min_rect().with_max_x(button.rect.right()));
                    }
                    if matches!(self.view, View::Play) {
                        self.masthead(ui);
                    }
                });
        });
    }

    fn actions(&mut self, ui: &mut Ui, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            let ticked = match action {
                Action::Toggle(switch) => Some(*switch.of(&mut self.desk.settings)),
                Action::Play(play) => self.play.is_on(play),
                _ => None,
            };
            let shown = ui.add_enabled_ui(self.allows(action), |ui| {
                entry(ui, action.label(), &action.keys(ui), ticked)
            });
            if shown.inner.clicked() {
                self.desk.ask_for(action);
            }
        }
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        self.actions(ui, [Action::TypeIn, Action::Open]);
        submenu(ui, "Recent", |ui| self.recent_menu(ui));
        submenu(ui, "Bundled Puzzles", |ui| {
            for puzzle in bundled() {
                if entry(ui, puzzle.title, puzzle.grade.name(), None).clicked() {
                    self.begin(bundled_game(&puzzle));
                }
            }
        });
        divider(ui);
        self.actions(ui, [Action::Save, Action::SaveAs]);
        let mut chosen = None;
        submenu(ui, "Export", |ui| {
            chosen = self.text_exports(ui, ["Puzzle As", "Position As", "Explanation as Text…"]);
            for (label, kind) in [
                ("Board as SVG…", FileKind::Svg),
                ("Board as PNG…", FileKind::Png),
            ] {
                chosen = entry(ui, label, "", None)
                    .clicked()
                    .then_some(Export::Picture(kind))
                    .or(chosen);
            }
        });
        if let Some(export) = chosen {
            self.jobs
                .pick(ui, Purpose::Export(export), self.play.game().title());
        }
        self.actions(ui, [Action::PrintSheet]);
        divider(ui);
        self.actions(ui, [Action::Quit]);
    }

    fn recent_menu(&mut self, ui: &mut Ui) {
        let mut chosen = None;
        if self.shelf.recent().is_empty() {
            heading(ui, "No other games yet");
        }
        for recent in self.shelf.recent() {
            let title = match recent.title.as_str() {
                "" => format!("Puzzle {}…", &recent.givens.to_string()[..9]),
                title => printable(title).chars().take(32).collect(),
            };
            let state = if recent.cells_left == 0 {
                "finished".to_owned()
            } else {
                format!("{} left", recent.cells_left)
            };
            if entry(
                ui,
                &title,
                &format!("{state} · {}", age(recent.saved_at)),
                None,
            )
            .clicked()
            {
                chosen = Some(recent.clone());
            }
        }
        chosen.inspect(|recent| self.reopen(recent));
    }

    /// Entries for the puzzle and the position in each format, and for the explanation.
    fn text_exports(
        &self,
        ui: &mut Ui,
        [puzzle, position, explanation]: [&str; 3],
    ) -> Option<Export> {
        let mut chosen = None;
        for (label, export) in [
            (puzzle, Export::Puzzle as fn(Format) -> Export),
            (position, Export::Position),
        ] {
            submenu(ui, label, |ui| {
                for &format in Format::ALL {
                    chosen = entry(ui, format.name(), "", None)
                        .clicked()
                        .then_some(export(format))
                        .or(chosen);
                }
            });
        }
        let has_steps = self.play.game().steps().next().is_some();
        let shown = ui.add_enabled_ui(has_steps, |ui| entry(ui, explanation, "", None));
        shown
            .inner
            .clicked()
            .then_some(Export::Explanation)
            .or(chosen)
    }

    fn edit_menu(&mut self, ui: &mut Ui) {
        self.actions(ui, [Move::Undo, Move::Redo].map(Action::Play));
        divider(ui);
        if let Some(export) = self.text_exports(
            ui,
            ["Copy Puzzle As", "Copy Position As", "Copy Explanation"],
        ) {
            self.copy(ui, export);
        }
        self.actions(ui, [Action::Paste]);
        divider(ui);
        self.actions(
            ui,
            [Move::Notes, Move::FillCandidates, Move::ClearNotes].map(Action::Play),
        );
        self.actions(ui, [Action::Toggle(Switch::TidyNotes)]);
        submenu(ui, "My Notes Are", |ui| {
            for (meaning, label, help) in NOTE_MEANINGS {
                let ticked = Some(meaning == self.play.game().board().note_meaning());
                if entry(ui, label, "", ticked).on_hover_text(help).clicked() {
                    self.play.command(Command::SetNoteMeaning(meaning));
                }
            }
        });
        divider(ui);
        self.actions(ui, [Move::SelectAll, Move::ClearColours].map(Action::Play));
    }

    fn puzzle_menu(&mut self, ui: &mut Ui) {
        self.actions(ui, [Action::NewPuzzle]);
        if self.shelf.collection().is_some() {
            self.actions(
                ui,
                [
                    Action::ChoosePuzzle,
                    Action::NextPuzzle,
                    Action::PreviousPuzzle,
                ],
            );
        }
        self.actions(ui, [Action::CorrectGivens, Action::Play(Move::Restart)]);
        divider(ui);
        self.actions(
            ui,
            [
                Move::Hint,
                Move::SingleStep,
                Move::SolveCell,
                Move::SolveAll,
                Move::AllSteps,
                Move::Check,
            ]
            .map(Action::Play),
        );
        divider(ui);
        self.actions(
            ui,
            [
                Switch::FindTheDigit,
                Switch::FullPass,
                Switch::EssentialOnly,
            ]
            .map(Action::Toggle),
        );
        submenu(ui, "Show Mistakes", |ui| {
            one_of(
                ui,
                &mut self.desk.settings.mistakes,
                ShowMistakes::ALL,
                ShowMistakes::name,
            )
        });
        self.actions(ui, [Action::Techniques]);
    }

    fn learn_menu(&mut self, ui: &mut Ui) {
        self.actions(
            ui,
            [Action::Course, Action::PuzzleAtMyLevel, Action::Glossary],
        );
        if matches!(self.view, View::Learn) && entry(ui, "Back to the Game", "", None).clicked() {
            self.view = View::Play;
        }
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        use Switch::{Candidates, HighlightDigit, ShadeHouses, Timer, TintSolvable};
        self.actions(
            ui,
            [Candidates, TintSolvable, ShadeHouses, HighlightDigit].map(Action::Toggle),
        );
        self.actions(
            ui,
            [Action::Play(Move::TwoCandidateCells), Action::Toggle(Timer)],
        );
        divider(ui);
        submenu(ui, "Theme", |ui| {
            one_of(
                ui,
                &mut self.desk.settings.theme,
                ThemeChoice::ALL,
                ThemeChoice::name,
            )
        });
        divider(ui);
        heading(ui, &format!("Zoom {}%", self.desk.settings.zoom_percent));
        self.actions(ui, [Action::ZoomIn, Action::ZoomOut, Action::ZoomReset]);
    }

    fn help_menu(&mut self, ui: &mut Ui) {
        self.actions(ui, [Action::Keys, Action::Tour, Action::About]);
    }
}

fn one_of<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    all: impl IntoIterator<Item = T>,
    name: fn(T) -> &'static str,
) {
    for value in all {
        if entry(ui, name(value), "", Some(value == *chosen)).clicked() {
            *chosen = value;
            ui.request_repaint();
        }
    }
}

fn age(saved_at: SystemTime) -> String {
    match saved_at.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "just now".to_owned(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
