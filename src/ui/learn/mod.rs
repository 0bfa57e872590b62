//! The Learn view: the course at a glance, its lessons, and practice with a verdict.

mod answering;
mod card;
mod header;
mod idea;
mod lesson;
mod overview;
mod pending;
mod practice;
mod profiles;
mod showing;
mod standing;
mod suggestions;
#[cfg(test)]
mod tests;
mod verdict;

use eframe::egui::{Key, Ui};

use super::keys::Press;
use crate::course::{Lesson, Moment, ProgressEvent};
use crate::generate::PuzzleRequest;
use crate::step::Technique;
use crate::storage::{DataFolder, Profiles, StorageError};
use lesson::{LessonPage, Part};
use overview::Overview;
use profiles::ProfileMenu;

pub struct Learn {
    profiles: Profiles,
    profile_menu: ProfileMenu,
    overview: Overview,
    /// The open lesson. Without one, the overview shows.
    lesson: Option<LessonPage>,
    /// Whether the learner came from a step in their game, so that Escape leads back there.
    came_from_game: bool,
    request: Option<Request>,
    last_problem: Option<StorageError>,
}

/// What only the application can do.
pub enum Request {
    BackToGame,
    NewPuzzle(PuzzleRequest),
}

/// What the learner chose or did on a page.
enum Reply {
    Overview,
    Open(&'static Lesson, Part),
    Record(ProgressEvent),
    Ask(Request),
}

impl Learn {
    pub fn new(folder: Option<DataFolder>) -> Learn {
        Learn {
            profiles: Profiles::open(folder),
            profile_menu: ProfileMenu::default(),
            overview: Overview::default(),
            lesson: None,
            came_from_game: false,
            request: None,
            last_problem: None,
        }
    }

    pub fn open_course(&mut self) {
        self.follow([Reply::Overview]);
    }

    pub fn open_lesson(&mut self, technique: Technique) {
        self.follow(Lesson::of(technique).map(|lesson| Reply::Open(lesson, Part::Idea)));
        self.came_from_game = true;
    }

    pub fn note_hint(&mut self, technique: Technique) {
        self.follow([Reply::Record(ProgressEvent::HintInGame(technique))]);
    }

    pub fn wish_at_my_level(&self) -> PuzzleRequest {
        self.profiles.progress().wish_at_my_level()
    }

    /// Trouble with stored progress. The same trouble is not told twice running.
    pub fn take_problem(&mut self) -> Option<StorageError> {
        let problem = self.profiles.take_warning()?;
        let earlier = self.last_problem.replace(problem.clone());
        (earlier.as_ref() != Some(&problem)).then_some(problem)
    }

    pub fn press(&mut self, press: &Press) {
        let mut replies = Vec::new();
        let is_escape = matches!(press, Press::Other(keys) if keys.logical_key == Key::Escape);
        match &mut self.lesson {
            Some(_) if is_escape && !self.came_from_game => replies.push(Reply::Overview),
            _ if is_escape => replies.push(Reply::Ask(Request::BackToGame)),
            Some(page) => page.press(press, &mut replies),
            None => self.overview.press(press),
        }
        self.follow(replies);
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Request> {
        let mut replies = Vec::new();
        self.header(ui, &mut replies);
        let progress = self.profiles.progress();
        match &mut self.lesson {
            Some(page) => page.show(ui, progress, &mut replies),
            None => self.overview.show(ui, progress, &mut replies),
        }
        if self.profile_menu.show_form(ui, &mut self.profiles) {
            replies.push(Reply::Overview);
        }
        if !replies.is_empty() {
            ui.request_repaint();
        }
        self.follow(replies);
        self.request.take()
    }

    fn follow(&mut self, replies: impl IntoIterator<Item = Reply>) {
        for reply in replies {
            match reply {
                Reply::Overview => (self.lesson, self.came_from_game) = (None, false),
                Reply::Open(lesson, part) => self.open(lesson, part),
                Reply::Record(event) => self.profiles.record(event, Moment::now()),
                Reply::Ask(request) => self.request = Some(request),
            }
        }
    }

    fn open(&mut self, lesson: &'static Lesson, part: Part) {
        let tally = self.profiles.progress().tally(lesson);
        self.lesson = Some(LessonPage::new(lesson, part, tally.attempts));
        // A lesson with nothing to practise counts as read only at its end.
        if lesson.technique.is_some() && !tally.read {
            self.profiles
                .record(ProgressEvent::Read(lesson), Moment::now());
        }
    }
}
