//! Choosing, naming, resetting and removing profiles.

use eframe::egui::{Button, Context, Id, Key, Modal, Popup, RichText, TextEdit, Ui};

use crate::storage::{Profiles, StorageError};
use crate::ui::dialogs::{self, focus_by_default};
use crate::ui::widgets::controls::{from_the_right, primary};
use crate::ui::widgets::menu;
use crate::ui::widgets::prose::announce;

const LONGEST_NAME: usize = 24;

#[derive(Default)]
pub struct ProfileMenu {
    /// Read from the folder as the menu opens.
    names: Vec<String>,
    form: Option<Form>,
}

struct Form {
    change: Change,
    name: String,
    refusal: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Add,
    Rename,
    Reset,
    Remove,
}

impl Change {
    const ALL: [Change; 4] = [Self::Add, Self::Rename, Self::Reset, Self::Remove];

    /// The title of its form, and the word on the button that makes it.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Add => ("New Profile", "Add"),
            Self::Rename => ("Rename Profile", "Rename"),
            Self::Reset => ("Reset Progress", "Reset"),
            Self::Remove => ("Remove Profile", "Remove"),
        }
    }
}

impl ProfileMenu {
    /// Returns whether another profile was chosen.
    pub fn show_button(&mut self, ui: &mut Ui, profiles: &mut Profiles) -> bool {
        let button = Button::new(profiles.name()).right_text(RichText::new("▼").size(8.0));
        let button = ui
            .add(button)
            .accessible_name(format!("Profile: {}", profiles.name()));
        if button.clicked() {
            self.names = profiles.names();
        }
        let mut chosen = None;
        Popup::menu(&button).style(menu::style).show(|ui| {
            menu::scrolling(ui, |ui| chosen = self.entries(ui, profiles.name()));
        });
        chosen.map(|name| profiles.switch_to(&name)).is_some()
    }

    fn entries(&mut self, ui: &mut Ui, present: &str) -> Option<String> {
        let mut chosen = None;
        menu::heading(ui, "Who is learning?");
        for name in &self.names {
            if menu::entry(ui, name, "", Some(name == present)).clicked() && name != present {
                chosen = Some(name.clone());
            }
        }
        menu::divider(ui);
        let is_offered = |&change: &Change| change != Change::Remove || self.names.len() > 1;
        for change in Change::ALL.into_iter().filter(is_offered) {
            if menu::entry(ui, &format!("{}…", change.words().0), "", None).clicked() {
                let name = if change == Change::Add { "" } else { present };
                self.form = Some(Form {
                    change,
                    name: name.to_owned(),
                    refusal: None,
                });
            }
        }
        chosen
    }

    /// Returns whether a change was made.
    pub fn show_form(&mut self, ctx: &Context, profiles: &mut Profiles) -> bool {
        let Some(form) = &mut self.form else {
            return false;
        };
        let (id, (title, _)) = (Id::unique("profile form"), form.change.words());
        let modal = Modal::new(id)
            .area(Modal::default_area(id).accessible_name(title))
            .frame(dialogs::frame(ctx))
            .backdrop_color(dialogs::SHADE);
        let shown = modal.show(ctx, |ui| {
            ui.set_width(360.0);
            ui.heading(title);
            form.show(ui)
        });
        let outcome = shown.inner.then(|| form.carry_out(profiles));
        if let Some(Err(refusal)) = &outcome {
            form.refusal = Some(refusal.to_string());
            ctx.request_repaint();
        }
        let is_done = outcome == Some(Ok(()));
        if is_done || shown.should_close() {
            self.form = None;
            ctx.request_repaint();
        }
        is_done
    }
}

impl Form {
    /// Returns whether the change was confirmed.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let name = &self.name;
        ui.label(match self.change {
            Change::Add => "Each profile has its own progress. Games and settings are shared.".to_owned(),
            Change::Rename => "The progress stays as it is.".to_owned(),
            Change::Reset => format!("This starts the course afresh for {name}. Games and other profiles are not touched."),
            Change::Remove => format!("This removes {name} and their progress. Games and other profiles are not touched."),
        });
        let is_naming = matches!(self.change, Change::Add | Change::Rename);
        let entered = is_naming && self.name_field(ui);
        if let Some(refusal) = &self.refusal {
            announce(ui, "profile", refusal);
            ui.colored_label(ui.visuals().error_fg_color, refusal);
        }
        ui.add_space(4.0);
        from_the_right(ui, |ui| {
            let confirmed = primary(ui, self.change.words().1).clicked();
            let cancel = ui.button("Cancel");
            // A stray Enter must not cost anyone their progress.
            focus_by_default(&cancel);
            if cancel.clicked() {
                ui.close();
            }
            confirmed || entered
        })
    }

    /// Returns whether Enter was pressed in it.
    fn name_field(&mut self, ui: &mut Ui) -> bool {
        let field = TextEdit::singleline(&mut self.name)
            .hint_text("Name")
            .char_limit(LONGEST_NAME)
            .margin(7)
            .desired_width(f32::INFINITY);
        let field = ui.add(field).accessible_name("Name");
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        focus_by_default(&field);
        entered
    }

    fn carry_out(&self, profiles: &mut Profiles) -> Result<(), StorageError> {
        match self.change {
            Change::Add => profiles.add(&self.name),
            Change::Rename => profiles.rename(&self.name),
            Change::Reset => profiles.reset(),
            Change::Remove => profiles.remove(),
        }
    }
}
