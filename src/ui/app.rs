//! The application: one frame from input to picture, and what each action does.

use std::ffi::OsString;

use eframe::egui::{Context, Key, Panel, RichText, Ui, ViewportCommand};

use super::action::Action;
use super::arrivals::Shelf;
use super::desk::{Desk, Errand};
use super::dialogs::{Dialog, Forms};
use super::exports::Export;
use super::file_dialog::Picker;
use super::jobs::{Jobs, Purpose};
use super::keys::{self, Press};
use super::learn::{self, Learn};
use super::play::Play;
use super::theme::{self, Theme};
use super::tour::Tour;
use super::typing::{Typed, Typing};
use super::widgets::{board, controls};
use super::{NAME, zoom};
use crate::board::{Grid, Position};
use crate::game::{Command, Game};
use crate::open::Source;

pub struct App {
    pub(super) desk: Desk,
    pub(super) play: Play,
    pub(super) view: View,
    pub(super) learn: Learn,
    pub(super) dialog: Option<Dialog>,
    pub(super) forms: Forms,
    pub(super) jobs: Jobs,
    pub(super) shelf: Shelf,
    tour: Option<Tour>,
    /// Givens that were being typed when that view was left.
    unfinished: Option<Box<Typing>>,
    /// Whether a button or a link had the keyboard when the last frame ended.
    control_had_keyboard: bool,
    title: String,
}

pub(super) enum View {
    Play,
    Typing(Box<Typing>),
    Learn,
}

impl App {
    pub fn new(ctx: &Context, mut desk: Desk, picker: Picker, input: Option<OsString>) -> App {
        theme::install_fonts(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let (shelf, game) = Shelf::resume(ctx, &mut desk);
        let mut app = App {
            learn: Learn::new(desk.folder.clone()),
            desk,
            play: Play::new(game),
            view: View::Play,
            dialog: None,
            forms: Forms::default(),
            jobs: Jobs::new(picker),
            shelf,
            tour: None,
            unfinished: None,
            control_had_keyboard: false,
            title: String::new(),
        };
        if let Some(argument) = input {
            app.load(ctx, vec![Source::from_argument(argument)]);
        }
        app
    }

    fn frame(&mut self, ui: &mut Ui) {
        // Fonts that were installed during a pass are there from the next.
        if !theme::has_fonts(ui) {
            return ui.request_repaint();
        }
        self.desk.settings.theme.apply(ui);
        ui.set_style(ui.global_style());
        zoom::apply(ui, self.desk.settings.zoom_percent);
        let is_playing = matches!(self.view, View::Play);
        self.play
            .keep_time(ui, is_playing && ui.input(|input| input.focused));
        self.finish_jobs(ui);
        self.take_drops(ui);
        self.play.catch_up(ui, &mut self.desk);
        if !self.play.has_menu_open() {
            for press in keys::presses(ui) {
                self.press(&press, ui);
            }
        }

        self.menu_bar(ui);
        self.saving_failure(ui);
        self.view(ui);
        self.show_dialog(ui);
        if self.tour.as_mut().is_some_and(|tour| !tour.show(ui)) {
            self.tour = None;
        }
        self.jobs.show(ui);
        if let Some(problem) = self.learn.take_problem() {
            self.desk.notices.warn(problem);
        }
        self.desk.notices.show(ui);
        controls::show_focus(ui);
        self.control_had_keyboard = !board::has_keyboard(ui);

        self.run_errands(ui);
        self.shelf.keep(self.play.game());
        self.desk.remember(ui);
        self.name_window(ui);
    }

    fn view(&mut self, ui: &mut Ui) {
        match &mut self.view {
            View::Play => self.play.show(ui, &mut self.desk),
            View::Typing(typing) => {
                if let Some(typed) = typing.show(ui) {
                    self.finish_typing(typed);
                    ui.request_repaint();
                }
            }
            View::Learn => match self.learn.show(ui) {
                Some(learn::Request::BackToGame) => {
                    self.view = View::Play;
                    ui.request_repaint();
                }
                Some(learn::Request::NewPuzzle(wish)) => self.generate(ui, wish),
                None => {}
            },
        }
    }

    fn press(&mut self, press: &Press, ctx: &Context) {
        match press {
            Press::Paste(text) => return self.load(ctx, vec![Source::Text(text.clone())]),
            Press::PastePicture => return self.desk.notices.refuse(
                "The clipboard holds a picture, which cannot be read. Use File > Type In Puzzle.",
            ),
            Press::Other(keys)
                if keys.logical_key == Key::Escape
                    && (self.jobs.stop() || self.desk.notices.dismiss()) =>
            {
                return;
            }
            Press::Other(keys) => {
                if let Some(action) = Action::for_keys(*keys).filter(|&action| self.allows(action))
                {
                    return self.perform(action, ctx);
                }
            }
            _ => {}
        }
        match (&mut self.view, press) {
            (View::Typing(typing), _) => {
                if let Some(typed) = typing.press(press) {
                    self.finish_typing(typed);
                }
            }
            (View::Learn, _) => self.learn.press(press),
            (View::Play, &Press::Digit(digit, modifiers)) => {
                self.play.press_digit(digit, modifiers, &self.desk.settings)
            }
            (View::Play, &Press::Arrow(direction, modifiers)) => {
                self.play.press_arrow(direction, modifiers)
            }
            // From a control, Escape only leads back to the board.
            (View::Play, Press::Other(keys))
                if keys.logical_key == Key::Escape && !self.control_had_keyboard =>
            {
                self.play.escape()
            }
            (View::Play, Press::Copy) => self.copy(ctx, Export::whole_position(self.play.game())),
            _ => {}
        }
    }

    pub(super) fn allows(&self, action: Action) -> bool {
        let (is_playing, is_typing) = (
            matches!(self.view, View::Play),
            matches!(self.view, View::Typing(_)),
        );
        let place = self.shelf.place_in_collection();
        match action {
            Action::Play(play) => is_playing && self.play.allows(play, &self.desk),
            Action::Toggle(_) | Action::Tour | Action::CorrectGivens => is_playing,
            // These would throw away what has been typed.
            Action::TypeIn | Action::Course => !is_typing,
            Action::ChoosePuzzle => self.shelf.collection().is_some(),
            Action::NextPuzzle => place.is_some_and(|(place, count)| place + 1 < count),
            Action::PreviousPuzzle => place.is_some_and(|(place, _)| place > 0),
            _ => true,
        }
    }

    pub(super) fn perform(&mut self, action: Action, ctx: &Context) {
        let zoom = self.desk.settings.zoom_percent;
        match action {
            Action::TypeIn => {
                self.desk.notices.clear_refusals();
                self.view = View::Typing(Box::new(Typing::new(self.unfinished.take())));
            }
            Action::CorrectGivens => {
                self.view = View::Typing(Box::new(Typing::correcting(
                    self.play.game().puzzle().start(),
                )))
            }
            Action::Open => self.jobs.pick(ctx, Purpose::Open, ""),
            Action::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Save => self.save(ctx),
            Action::SaveAs => self
                .jobs
                .pick(ctx, Purpose::SaveGame, self.play.game().title()),
            Action::PrintSheet => self.dialog = Some(Dialog::PrintSheet),
            Action::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Action::NewPuzzle => self.dialog = Some(Dialog::NewPuzzle),
            Action::PuzzleAtMyLevel => self.generate(ctx, self.learn.wish_at_my_level()),
            Action::ChoosePuzzle => self.show_collection(),
            Action::NextPuzzle => self.leaf(1),
            Action::PreviousPuzzle => self.leaf(-1),
            Action::Course => {
                self.learn.open_course();
                self.view = View::Learn;
            }
            Action::Techniques => self.dialog = Some(Dialog::Techniques),
            Action::Glossary => self.dialog = Some(Dialog::Glossary),
            Action::Keys => self.dialog = Some(Dialog::Keys),
            Action::About => self.dialog = Some(Dialog::About),
            Action::Tour => {
                (self.tour, self.desk.settings.tour_offered) = (Some(Tour::default()), true)
            }
            Action::ZoomIn if !zoom::has_room_to_grow(ctx, zoom) => self
                .desk
                .notices
                .tell("Make the window larger to zoom in further."),
            Action::ZoomIn => self.desk.settings.zoom_percent = zoom::larger(zoom),
            Action::ZoomOut => self.desk.settings.zoom_percent = zoom::smaller(zoom),
            Action::ZoomReset => self.desk.settings.zoom_percent = 100,
            Action::Toggle(switch) => switch.toggle(&mut self.desk.settings),
            Action::Play(play) => self.play.make(play, ctx, &mut self.desk),
        }
        ctx.request_repaint();
    }

    fn run_errands(&mut self, ctx: &Context) {
        for errand in std::mem::take(&mut self.desk.errands) {
            match errand {
                Errand::Do(action) => self.perform(action, ctx),
                Errand::OpenLesson(technique) => {
                    self.learn.open_lesson(technique);
                    self.view = View::Learn;
                }
                Errand::CountHint(technique) => self.learn.note_hint(technique),
            }
            ctx.request_repaint();
        }
    }

    fn finish_typing(&mut self, typed: Typed) {
        let Typed::Done(givens) = typed else {
            return self.leave_typing();
        };
        match std::mem::replace(&mut self.view, View::Play) {
            View::Typing(typing) if typing.correcting => {
                self.play.command(Command::CorrectGivens(givens))
            }
            _ => self.begin_typed(*givens),
        }
    }

    /// Goes to the game from any view, keeping what was being typed.
    pub(super) fn leave_typing(&mut self) {
        if let View::Typing(typing) = std::mem::replace(&mut self.view, View::Play)
            && !typing.correcting
        {
            self.unfinished = typing.worth_keeping();
        }
    }

    fn begin_typed(&mut self, givens: Grid) {
        self.begin(Game::new(Position::new(givens)));
        self.play.invite();
    }

    /// A strip that stays for as long as the game cannot be saved.
    fn saving_failure(&mut self, ui: &mut Ui) {
        let Some(failure) = self.shelf.failure() else {
            return;
        };
        let hue = Theme::of(ui).board.bad;
        let frame = controls::margin(ui, [16, 6, 16, 6]).fill(theme::colour(hue.wash));
        Panel::top("saving failure").resizable(false).frame(frame).show(ui, |ui| {
            let words = format!("⚠ Your game is not being saved. {failure} File > Save As can keep it somewhere else.");
            super::widgets::prose::announce(ui, "saving", &words);
            ui.label(RichText::new(words).color(theme::colour(hue.ink)));
        });
    }

    fn name_window(&mut self, ctx: &Context) {
        let title = match self.play.game().title() {
            "" => NAME.to_owned(),
            title => format!("{title} – {NAME}"),
        };
        if self.title != title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn on_exit(&mut self) {
        self.shelf.close(self.play.game());
        self.desk.store();
    }
}
