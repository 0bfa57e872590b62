//! The Learn view.

use eframe::egui::Ui;

use crate::generate::Wish;
use crate::step::Technique;
use crate::storage::DataFolder;

pub struct Learn;

pub enum Request {
    BackToGame,
    NewPuzzle(Wish),
}

impl Learn {
    pub fn new(_: Option<DataFolder>) -> Learn {
        Learn
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Request> {
        ui.button("Back to the game")
            .clicked()
            .then_some(Request::BackToGame)
    }

    pub fn open_course(&mut self) {}

    pub fn open_lesson(&mut self, _: Technique) {}

    pub fn note_hint(&mut self, _: Technique) {}

    pub fn wish_at_my_level(&self) -> Wish {
        Wish::default()
    }
}
