//! One lesson: its board, and beside it the idea, the example, the near miss and practice.

use eframe::egui::{Align, Key, Label, Layout, RichText, Ui, UiBuilder};

use super::pending::Pending;
use super::practice::Practice;
use super::showing::Showing;
use super::{Reply, card, idea};
use crate::board::{Cell, CellSet, Grid};
use crate::course::{Lesson, Paragraph, Progress, ProgressEvent};
use crate::drawing::Scene;
use crate::ui::action::{Action, Move};
use crate::ui::keys::Press;
use crate::ui::stage;
use crate::ui::theme::Theme;
use crate::ui::widgets::board::board;
use crate::ui::widgets::controls::{self, chip, from_the_right, note, primary, quiet};
use crate::ui::widgets::prose::announce;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Idea,
    Example,
    NearMiss,
    Practice,
}

const PARTS: [(Part, &str); 4] = [
    (Part::Idea, "Idea"),
    (Part::Example, "Example"),
    (Part::NearMiss, "Near miss"),
    (Part::Practice, "Practice"),
];

pub struct LessonPage {
    pub lesson: &'static Lesson,
    part: Part,
    example: Pending<Showing>,
    near_miss: Pending<Showing>,
    /// None for a lesson on no technique.
    practice: Option<Practice>,
    cursor: Option<Cell>,
}

impl LessonPage {
    /// Practice goes on after the exercises that have been `tried`.
    pub fn new(lesson: &'static Lesson, part: Part, tried: u32) -> LessonPage {
        LessonPage {
            lesson,
            part,
            example: Pending::Unasked,
            near_miss: Pending::Unasked,
            practice: Practice::new(lesson, tried),
            cursor: None,
        }
    }

    fn parts(&self) -> &'static [(Part, &'static str)] {
        &PARTS[..if self.practice.is_some() { 4 } else { 2 }]
    }

    fn practising(&mut self) -> Option<&mut Practice> {
        self.practice
            .as_mut()
            .filter(|_| self.part == Part::Practice)
    }

    fn showing(&mut self) -> Option<&mut Showing> {
        match self.part {
            Part::Example => self.example.ready(),
            Part::NearMiss => self.near_miss.ready(),
            Part::Idea | Part::Practice => None,
        }
    }

    pub fn press(&mut self, press: &Press, replies: &mut Vec<Reply>) {
        if let Some(practice) = self.practising() {
            return practice.press(press, replies);
        }
        match *press {
            Press::Arrow(direction, _) => {
                let next = self.cursor.map(|cursor| direction.from(cursor));
                self.cursor = next.or(CellSet::ALL.first());
            }
            Press::Other(keys) => match (keys.logical_key, Action::for_keys(keys)) {
                // These scroll the text.
                (Key::PageUp | Key::PageDown, _) if self.part == Part::Idea => {}
                (Key::Enter | Key::Space, _) | (_, Some(Action::Play(Move::NextFrame))) => {
                    self.turn(true, replies)
                }
                (_, Some(Action::Play(Move::PreviousFrame))) => self.turn(false, replies),
                _ => {}
            },
            _ => {}
        }
    }

    /// Goes one sentence on or back, and from the last or first to the neighbouring part.
    fn turn(&mut self, forward: bool, replies: &mut Vec<Reply>) {
        if self.showing().is_some_and(|showing| showing.turn(forward)) {
            if self.practice.is_none() && self.showing().is_some_and(|it| it.is_at_end()) {
                replies.push(Reply::Record(ProgressEvent::Read(self.lesson)));
            }
            return;
        }
        let place = (self.part as usize).saturating_add_signed(if forward { 1 } else { -1 });
        if let Some(&(part, _)) = self.parts().get(place) {
            self.part = part;
        } else {
            let next = self.lesson.next();
            replies.push(next.map_or(Reply::Overview, |next| Reply::Open(next, Part::Idea)));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, progress: &Progress, replies: &mut Vec<Reply>) {
        let mut pointed_at = CellSet::EMPTY;
        stage::side_panel(ui, |ui| {
            let margin = if stage::is_cramped(ui) { 12.0 } else { 16.0 };
            let rect = ui
                .max_rect()
                .with_max_y(ui.max_rect().bottom() - margin + 8.0);
            ui.painter()
                .add(controls::card(ui).inner_margin(0).paint(rect.shrink(1.0)));
            let inside = UiBuilder::new().max_rect(rect.shrink(margin));
            pointed_at = self.card(&mut ui.new_child(inside), progress, replies);
            ui.take_available_space();
        });
        stage::board_and_pad(ui, |board_ui, pad_ui| match self.practising() {
            Some(practice) => practice.surface(board_ui, pad_ui, pointed_at),
            None => {
                self.board(board_ui, pointed_at);
                self.neighbours(pad_ui, replies);
            }
        });
    }

    fn card(&mut self, ui: &mut Ui, progress: &Progress, replies: &mut Vec<Reply>) -> CellSet {
        let lesson = self.lesson;
        title(ui, lesson);
        self.part = card::tabs(ui, self.part, self.parts()).unwrap_or(self.part);
        if let Some(practice) = self.practising() {
            return practice.card(ui, progress, replies);
        }
        match self.part {
            Part::NearMiss => {
                let work = move |cancel: &_| lesson.look_alike(cancel).map(Showing::new);
                self.near_miss.want(ui, work)
            }
            _ => self
                .example
                .want(ui, |cancel| lesson.example(cancel).map(Showing::new)),
        }
        let topic = format!("{} {:?}", lesson.id, self.part);
        let pointed_at = card::body(ui, &topic, |ui| self.words(ui));
        card::buttons(ui, |ui| self.buttons(ui, replies));
        pointed_at
    }

    fn words(&mut self, ui: &mut Ui) -> CellSet {
        let (lesson, mut pointed_at) = (self.lesson, CellSet::EMPTY);
        let pending = match self.part {
            Part::NearMiss => &mut self.near_miss,
            _ => &mut self.example,
        };
        if self.part == Part::Idea {
            announce(ui, "lesson", lesson.title);
            card::turn_pages(ui);
            pointed_at = idea::show(ui, lesson);
            if let Some(example) = pending.ready().filter(|_| lesson.technique.is_some()) {
                let summary = Paragraph::Plain(example.summary());
                pointed_at |= idea::section(ui, "On this board", &[summary]);
            }
        } else if let Some(showing) = pending.or_excuse(ui) {
            pointed_at = showing.show(ui);
        }
        pointed_at
    }

    fn buttons(&mut self, ui: &mut Ui, replies: &mut Vec<Reply>) {
        let place = self.showing().map(|showing| showing.place());
        let label = match (self.showing().is_some_and(|it| !it.is_at_end()), self.part) {
            (true, _) => "Next",
            (_, Part::Idea) => "Step through the example",
            (_, Part::Example) if self.practice.is_none() => "Next lesson",
            (_, Part::Example) => "See a near miss",
            _ => "Practise",
        };
        if primary(ui, label).on_hover_text("Enter").clicked() {
            self.turn(true, replies);
        }
        if let Some(place) = place {
            from_the_right(ui, |ui| {
                if ui.button("Back").on_hover_text("Shift+W").clicked() {
                    self.turn(false, replies);
                }
                note(ui, place);
            });
        }
    }

    fn board(&mut self, ui: &mut Ui, pointed_at: CellSet) {
        let scene = match self.part {
            Part::Idea => self.example.ready().map(|example| example.overview()),
            _ => self.showing().map(|showing| showing.scene()),
        };
        let scene = Scene {
            cursor: self.cursor,
            pointed_at,
            ..scene.unwrap_or_else(|| Scene::new(Grid::EMPTY, CellSet::EMPTY))
        };
        self.cursor = board(ui, &scene).pressed.or(self.cursor);
    }

    /// The lessons before and after this one, under the board.
    fn neighbours(&self, ui: &mut Ui, replies: &mut Vec<Reply>) {
        let mut offer = |ui: &mut Ui, lesson: &'static Lesson, which: &str, label: String| {
            let button = ui.add(quiet(&label).truncate());
            if button
                .accessible_name(format!("{which} lesson: {}", lesson.title))
                .clicked()
            {
                replies.push(Reply::Open(lesson, Part::Idea));
            }
        };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if let Some(previous) = self.lesson.previous() {
                offer(ui, previous, "Previous", format!("‹  {}", previous.title));
            }
            if let Some(next) = self.lesson.next() {
                from_the_right(ui, |ui| {
                    offer(ui, next, "Following", format!("{}  ›", next.title))
                });
            }
        });
    }
}

fn title(ui: &mut Ui, lesson: &Lesson) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        from_the_right(ui, |ui| {
            // A long name needs the whole line of a narrow card.
            let has_room = ui.available_width() > 10.0 * lesson.title.len() as f32 + 70.0;
            if let Some(technique) = lesson.technique.filter(|_| has_room) {
                let grade = technique.difficulty().grade();
                chip(ui, grade.name(), Theme::of(ui).board.learner);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(lesson.title).heading()).truncate());
            });
        });
    });
    ui.add_space(-4.0);
}
