//! One pass: events go to the session, its effects to the workers, and its state to the views.

use std::ffi::OsString;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use eframe::egui::{Context, Popup, RawInput, Ui, ViewportCommand, Visuals, accesskit_root_id};

use super::clipboard::Clipboard;
use super::clipboard_keys::ClipboardKeys;
use super::dialogs::{self, Forms};
use super::file_dialog::FileDialog;
use super::input_habits::{self, ControlClick};
use super::input_queue::{InputQueue, MOST_PASSES};
use super::language::text;
use super::view::View;
use super::widgets::{board, controls, focus};
use super::{
    board_screen, course, desktop, games_page, keys, language, menus, notices, theme, toolbar,
};
use crate::board::CellSet;
use crate::open::Source;
use crate::session::{Dialog, Effect, Event, Intent, Screen, Session, WindowShape, intent};
use crate::words::msg;
use crate::workers::{Store, Workers, seed, tick};

/// Most answers come within this time, and then no frame is drawn without them.
const BRIEF_WAIT: Duration = Duration::from_millis(10);

pub struct App {
    pub(super) session: Session,
    pub(super) workers: Workers,
    pub(super) file_dialog: FileDialog,
    pub(super) clipboard: Arc<dyn Clipboard>,
    /// What the desktop asks for by ways that the toolkit does not know.
    pub(super) from_desktop: Option<Receiver<Event>>,
    control_click: ControlClick,
    forms: Forms,
    /// The row that the keyboard is on in the page of games.
    chosen_game: usize,
    /// Whether a button or a link had the keyboard when the last pass ended.
    control_had_keyboard: bool,
    is_to_be_maximised: bool,
    is_asked_to_close: bool,
    may_close: bool,
}

impl App {
    pub fn new(
        ctx: &Context,
        (store, session): (Store, Session),
        file_dialog: FileDialog,
        clipboard: Arc<dyn Clipboard>,
        input: Option<OsString>,
    ) -> App {
        theme::install_fonts(ctx);
        ctx.add_plugin(ClipboardKeys::default());
        ctx.add_plugin(InputQueue::default());
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A slow frame between a press and its release must not cost the click.
            options.input_options.max_click_duration = f64::INFINITY;
            options.max_passes = NonZero::new(MOST_PASSES).unwrap_or(options.max_passes);
        });
        let waker = ctx.clone();
        let mut app = App {
            is_to_be_maximised: session.window.shape.maximized,
            session,
            workers: Workers::new(store, move || waker.request_repaint()),
            file_dialog,
            clipboard,
            from_desktop: None,
            control_click: ControlClick::default(),
            forms: Forms::default(),
            chosen_game: 0,
            control_had_keyboard: false,
            is_asked_to_close: false,
            may_close: false,
        };
        // The work that the session begins with need not wait for the window to show.
        app.send(ctx, tick(Duration::ZERO, false));
        app.send(ctx, seed());
        if let Some(argument) = input {
            app.send(ctx, Event::Open(vec![Source::from_argument(argument)]));
        }
        app
    }

    fn send(&mut self, ctx: &Context, event: Event) {
        for effect in self.session.handle(event) {
            match effect {
                Effect::Work(job, task) => self.workers.start(job, task, language::current()),
                Effect::Store(request) => self.workers.store(request),
                Effect::Pick(suggested_name) => self.file_dialog.open(ctx, suggested_name),
                Effect::Copy(lines) => ctx.copy_text(language::current().lines(&lines)),
                Effect::CopyPicture(png) => {
                    let pixels = eframe::icon_data::from_png_bytes(&png);
                    pixels.into_iter().for_each(|it| ctx.copy_image(it.into()));
                }
                Effect::Paste => ctx.plugin::<ClipboardKeys>().lock().paste(),
                Effect::Close => {
                    self.may_close = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
    }

    fn take_answers(&mut self, ctx: &Context) {
        let patience = |app: &App| {
            if app.session.is_about_to_change() {
                BRIEF_WAIT
            } else {
                Duration::ZERO
            }
        };
        while let Some(event) = self.workers.next_event(patience(self)) {
            self.send(ctx, event);
        }
    }

    fn take_input(&mut self, ctx: &Context) {
        let (now, focused) =
            ctx.input(|input| (Duration::from_secs_f64(input.time), input.focused));
        self.send(ctx, tick(now, focused));
        // X11 forgets what a window asks for before it is shown, as it surely is once it has focus.
        if self.is_to_be_maximised {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            self.is_to_be_maximised = ctx.input(|input| input.viewport().focused) != Some(true);
        }
        let shape = window_shape(ctx);
        let [width, height] = self.session.window.shape.size;
        // Zooming moves the measured size by a rounding.
        let is_resized = (shape.size[0] - width).hypot(shape.size[1] - height) > 1.5;
        if is_resized || shape.maximized != self.session.window.shape.maximized {
            self.send(ctx, Event::Reshaped(shape));
        }
        let is_repeat = ctx.plugin::<InputQueue>().lock().is_repeat;
        match keys::event(ctx, &self.session, &self.clipboard, is_repeat) {
            // From a control, Escape leads back to the board and leaves the card open.
            Some(Event::Asked(Intent::Window(intent::Escape)))
                if self.control_had_keyboard && matches!(self.session.screen, Screen::Play) =>
            {
                self.send(ctx, Event::Asked(intent::Stop.into()))
            }
            Some(event) => self.send(ctx, event),
            None => {}
        }
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        if !dropped.is_empty() {
            Popup::close_all(ctx);
            let sources = dropped
                .iter()
                .map(|file| Source::Path(file.path().to_owned()));
            self.send(ctx, Event::Open(sources.collect()));
        }
    }

    /// Draws everything, and gives what the views have sent.
    fn draw(&mut self, ui: &mut Ui) -> Vec<Event> {
        let (session, settings) = (&self.session, &self.session.shared.settings);
        theme::apply(ui, settings.theme);
        ui.set_style(ui.global_style());
        let zoom = session.window.zoom_factor(settings.zoom_percent);
        if (zoom - ui.zoom_factor()).abs() > 0.001 {
            ui.set_zoom_factor(zoom);
        }
        let title = text(match session.games.play.game().title() {
            untitled if untitled.is_empty() => msg!(name_program),
            game_name => msg!(name_window, game_name),
        });
        ui.accesskit_node_builder(accesskit_root_id(), |root| root.set_label(title.as_str()));
        if controls::has_changed(ui, "title", &title) {
            ui.send_viewport_cmd(ViewportCommand::Title(title));
        }
        let view = &mut View {
            session,
            sent: Vec::new(),
            pointed_at: CellSet::EMPTY,
        };
        menus::show(ui, view);
        notices::saving_failure(ui, view);
        toolbar::show(ui, view);
        match session.activity() {
            Some(activity) => board_screen::show(ui, view, activity),
            None if matches!(session.screen, Screen::Games) => {
                games_page::show(ui, view, &mut self.chosen_game)
            }
            None => course::show(ui, view),
        }
        dialogs::show(ui, view, &mut self.forms);
        view.sent
            .extend(self.file_dialog.show(ui).map(Event::Picked));
        notices::show(ui, view);
        focus::show_ring(ui);
        self.control_had_keyboard = !board::has_keyboard(ui);
        std::mem::take(&mut view.sent)
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if desktop::hides_shift() {
            input_habits::restore_shift(&mut input.events);
        }
        if ctx.os().is_mac() {
            self.control_click.translate(&mut input.events);
        }
    }

    /// Without a graphics card, clearing is far quicker than painting a backdrop.
    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    /// This runs while the window is minimised too.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let (wants_to_close, is_hidden) =
            ctx.input(|it| (it.viewport().close_requested(), it.viewport().minimized));
        if wants_to_close && !self.may_close {
            self.is_asked_to_close = true;
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
        // What was typed before the window was closed comes first.
        let is_caught_up =
            ctx.plugin::<InputQueue>().lock().is_settled() || is_hidden == Some(true);
        if is_caught_up && std::mem::take(&mut self.is_asked_to_close) {
            self.send(ctx, Event::Asked(intent::Quit.into()));
        }
        while let Some(event) = self.from_desktop.as_ref().and_then(|it| it.try_recv().ok()) {
            if matches!(event, Event::Open(_)) {
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
            self.send(ctx, event);
        }
        self.take_answers(ctx);
        if self.session.dialog == Some(Dialog::Unsaved) && is_hidden == Some(true) {
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        // The first frame is painted before the window shows. Fonts that were installed during a
        // pass are there from the next.
        if ui.cumulative_frame_nr() == 0 || !theme::has_fonts(ui) {
            theme::apply(ui, self.session.shared.settings.theme);
            return ui.request_repaint();
        }
        self.take_input(ui);
        self.take_answers(ui);
        for event in self.draw(ui) {
            self.send(ui, event);
            ui.request_repaint();
        }
        if self.is_asked_to_close {
            ui.request_repaint();
        }
        if let Some(at) = self.session.next_change() {
            // egui takes a frame's time off the delay.
            let frame = Duration::from_secs_f32(ui.input(|input| input.predicted_dt));
            ui.request_repaint_after(at - self.session.shared.now + frame);
        }
        let pause = self.session.is_about_to_change();
        ui.plugin::<InputQueue>().lock().end_pass(ui, pause);
    }

    fn on_exit(&mut self) {
        self.send(&Context::default(), Event::Asked(intent::QuitAnyway.into()));
        self.workers.finish_storing();
    }
}

fn window_shape(ctx: &Context) -> WindowShape {
    let size = (ctx.content_rect().size() * ctx.zoom_factor())
        .round()
        .into();
    ctx.input(|input| WindowShape {
        size,
        maximized: input.viewport().maximized == Some(true),
        fullscreen: input.viewport().fullscreen == Some(true),
    })
}
