//! The application in a window that needs no display.
//!
//! Every action returns once the window has come to rest and all background work has ended.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use eframe::egui::accesskit::{Role, Toggled};
use eframe::egui::{
    DroppedFile, Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Vec2, ViewportCommand,
    ViewportId, vec2,
};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use crate::drawing::Scene;
use crate::game::Game;
use crate::picture::Original;
use crate::session::{Session, ThemeChoice};
use crate::storage::DataFolder;
use crate::ui::app::App;
use crate::ui::clipboard::Clipboard;
use crate::ui::file_dialog::FileDialog;
use crate::ui::theme;
use crate::ui::widgets::board;
use crate::workers::Store;

pub struct Window {
    pub harness: Harness<'static, App>,
    /// The text that was copied last.
    pub clipboard: String,
    home: Rc<TempDir>,
    seconds: f64,
}

/// A window that still asks to be drawn after this many frames would never go idle.
const MOST_FRAMES: usize = 400;

impl Window {
    /// A first start.
    pub fn new() -> Window {
        Window::open(Rc::new(TempDir::new().unwrap()), None)
    }

    /// A first start with this command-line argument.
    pub fn with(puzzle: &str) -> Window {
        Window::open(Rc::new(TempDir::new().unwrap()), Some(puzzle))
    }

    pub fn at_course() -> Window {
        let mut window = Window::new();
        window.open_course();
        window
    }

    pub fn open_course(&mut self) {
        self.choose(["Learn", "Course and Progress"]);
    }

    /// Quits, does something to the data folder, and starts again.
    pub fn restart_after(mut self, meanwhile: impl FnOnce(&Path)) -> Window {
        eframe::App::on_exit(self.harness.state_mut());
        let (home, data) = (Rc::clone(&self.home), self.path("data"));
        drop(self);
        meanwhile(&data);
        Window::open(home, None)
    }

    pub fn restart(self) -> Window {
        self.restart_after(|_| {})
    }

    fn open(home: Rc<TempDir>, argument: Option<&str>) -> Window {
        let start = Store::open(
            Some(DataFolder::at(home.path().join("data"))),
            crate::ui::language::current(),
        );
        let harness = Harness::builder()
            .with_size(vec2(1120.0, 780.0))
            .with_step_dt(0.001)
            .with_max_steps(0)
            .build_eframe(|creation| {
                theme::apply(&creation.egui_ctx, ThemeChoice::Light);
                // Nobody sees the letters, and drawing them finely takes half of a test's time.
                creation.egui_ctx.all_styles_mut(|style| {
                    let text = &mut style.visuals.text_options;
                    (text.subpixel_binning, text.font_hinting) = (false, false);
                });
                App::new(
                    &creation.egui_ctx,
                    start,
                    FileDialog::default(),
                    Arc::new(Copied::default()),
                    argument.map(Into::into),
                )
            });
        let mut window = Window {
            harness,
            clipboard: String::new(),
            home,
            seconds: 1.0,
        };
        window.settle();
        window
    }

    pub fn session(&self) -> &Session {
        &self.harness.state().session
    }

    pub fn game(&self) -> &Game {
        self.session().games.play.game()
    }

    /// What the board showed last.
    pub fn scene(&self) -> Scene {
        board::last_drawn(&self.harness.ctx).unwrap().0.clone()
    }

    /// Selects a cell, given by its name, and types in it.
    pub fn write(&mut self, cell: impl Display, text: impl Display) {
        self.click(&format!("{cell}, *"));
        self.type_text(&text.to_string());
    }

    pub fn right_click(&mut self, cell: impl Display) {
        self.click_with(
            &format!("{cell}, *"),
            PointerButton::Secondary,
            Modifiers::NONE,
        );
    }

    /// A path in this test's own folder. The application's data is in `data`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Draws one frame with these events, and says whether the window wants another at once.
    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) -> bool {
        self.seconds += 0.02;
        let input = self.harness.input_mut();
        input.time = Some(self.seconds);
        input.events.extend(events);
        self.harness.step();
        let output = self.harness.output();
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
        let viewport = &output.viewport_output[&ViewportId::ROOT];
        // As the toolkit answers them.
        let answers = Vec::from_iter(viewport.commands.iter().filter_map(|it| match it {
            ViewportCommand::RequestPaste if !self.clipboard.is_empty() => {
                Some(Event::Paste(self.clipboard.clone()))
            }
            ViewportCommand::RequestCut => Some(Event::Cut),
            _ => None,
        }));
        let wants_another = viewport.repaint_delay.is_zero();
        self.harness.input_mut().events.extend(answers);
        wants_another
    }

    /// Draws until no work is left and the window is idle.
    pub fn settle(&mut self) {
        let mut was_idle = false;
        for _ in 0..MOST_FRAMES {
            // What the workers bring meanwhile is heard in the second idle frame.
            let is_idle = !self.frame([]);
            self.harness.state_mut().workers.finish_all();
            if std::mem::replace(&mut was_idle, is_idle) && is_idle {
                return;
            }
        }
        let causes = self.harness.ctx.repaint_causes();
        panic!("the window never comes to rest: {causes:?}");
    }

    /// Moves the window's clock on.
    pub fn let_pass(&mut self, seconds: f64) {
        self.seconds += seconds;
        self.settle();
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.frame(events);
        self.settle();
    }

    pub fn resize(&mut self, size: Vec2) {
        self.harness.set_size(size);
        self.settle();
    }

    /// Everything that a screen reader can name, in its order.
    pub fn nodes(&self) -> impl Iterator<Item = (String, Node<'_>)> {
        let named = |node: Node<'_>| match node.accesskit_node().role() {
            Role::TextRun => None,
            Role::Label => node.value(),
            _ => node.accesskit_node().label(),
        };
        let all = self.harness.root().children_recursive();
        all.filter_map(move |node| Some((named(node)?, node)))
    }

    pub fn names(&self) -> Vec<String> {
        self.nodes().map(|(name, _)| name).collect()
    }

    /// The topmost thing with this name. A `*` at either end of `pattern` stands for any text.
    pub fn find(&self, pattern: &str) -> Option<Node<'_>> {
        let core = pattern.trim_matches('*');
        let fits = |name: &str| match (pattern.starts_with('*'), pattern.ends_with('*')) {
            (true, true) => name.contains(core),
            (true, false) => name.ends_with(core),
            (false, true) => name.starts_with(core),
            (false, false) => name == core,
        };
        let found = self.nodes().filter(|(name, _)| fits(name));
        let is_control =
            |node: &Node| !matches!(node.accesskit_node().role(), Role::Label | Role::Status);
        found.map(|(_, node)| node).max_by_key(is_control)
    }

    #[track_caller]
    pub fn get(&self, pattern: &str) -> Node<'_> {
        match self.find(pattern) {
            Some(node) => node,
            None => panic!("no {pattern:?} among {:?}", self.names()),
        }
    }

    /// Asserts that some name holds these words.
    #[track_caller]
    pub fn expect(&self, words: &str) {
        self.get(&format!("*{words}*"));
    }

    /// Whether some name holds these words.
    pub fn shows(&self, words: &str) -> bool {
        self.find(&format!("*{words}*")).is_some()
    }

    #[track_caller]
    pub fn is_on(&self, pattern: &str) -> bool {
        let node = self.get(pattern).accesskit_node();
        node.toggled() == Some(Toggled::True) || node.is_selected() == Some(true)
    }

    /// The name of what has the keyboard.
    pub fn focus(&self) -> String {
        let focused = self.nodes().find(|(_, node)| node.is_focused());
        focused.map(|(name, _)| name).unwrap_or_default()
    }

    /// Clicks with the pointer, after scrolling to the control if it is out of sight.
    #[track_caller]
    pub fn click(&mut self, pattern: &str) {
        self.click_with(pattern, PointerButton::Primary, Modifiers::NONE);
    }

    #[track_caller]
    pub fn click_with(&mut self, pattern: &str, button: PointerButton, modifiers: Modifiers) {
        if !self.point_at(pattern) {
            self.get(pattern).scroll_to_me();
            self.send([]);
            self.point_at(pattern);
        }
        let pos = self.get(pattern).rect().center();
        // Far enough from the last click not to make a double one.
        self.seconds += 0.7;
        let [down, up] = click_at(pos, button, modifiers);
        self.frame([Event::ModifiersChanged(modifiers), down]);
        self.frame([up]);
        self.send([Event::ModifiersChanged(Modifiers::NONE)]);
    }

    /// Uses a control as a screen reader does, wherever it has scrolled to.
    pub fn activate(&mut self, pattern: &str) {
        self.get(pattern).click_accesskit();
        self.settle();
    }

    /// Moves the pointer to a control, and says whether it can be hit there.
    #[track_caller]
    fn point_at(&mut self, pattern: &str) -> bool {
        let node = self.get(pattern);
        let ((target, _), pos) = (node.accesskit_node().locate(), node.rect().center());
        self.frame([Event::PointerMoved(pos)]);
        self.harness.ctx.interaction_snapshot(|under| {
            under
                .contains_pointer
                .iter()
                .any(|id| id.accesskit_id() == target)
        })
    }

    /// Clicks through a menu, such as `["View", "Theme", "Dark"]`.
    #[track_caller]
    pub fn choose<'a>(&mut self, entries: impl IntoIterator<Item = &'a str>) {
        for entry in entries {
            self.click(entry);
        }
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.send(stroke(modifiers, key, key));
    }

    /// Types on an American keyboard.
    pub fn type_text(&mut self, text: &str) {
        self.send(text.chars().flat_map(|character| {
            let key = Key::from_name(&character.to_string());
            let keys = key.map(|key| stroke(Modifiers::NONE, key, key));
            keys.into_iter()
                .flatten()
                .chain([Event::Text(character.into())])
        }));
    }

    pub fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
    }

    /// Writes these files, given as name and content, and drops them on the window.
    pub fn drop_files(&mut self, files: &[(&str, &str)]) {
        for (name, content) in files {
            let path = self.path(name);
            std::fs::write(&path, content).unwrap();
            let dropped = &mut self.harness.input_mut().dropped_files;
            dropped.push(Arc::new(Dropped(path)));
        }
        self.settle();
    }
}

/// A key going down and up: the one that the layout gives, at the `place` of an American one.
pub fn stroke(modifiers: Modifiers, key: Key, place: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: Some(place),
        pressed,
        repeat: false,
        modifiers,
    })
}

pub fn click_at(pos: Pos2, button: PointerButton, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers,
    })
}

/// What the clipboard holds besides its text.
#[derive(Default)]
pub struct Copied(pub Vec<PathBuf>, pub Option<Original>);

impl Clipboard for Copied {
    fn files(&self) -> Vec<PathBuf> {
        self.0.clone()
    }

    fn picture(&self) -> Option<Original> {
        self.1.clone()
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}
