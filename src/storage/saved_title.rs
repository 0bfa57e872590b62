//! A title that the program made up, as it stands in a saved game.

use serde::{Deserialize, Serialize};

use super::spelling::{Parsed, grade, technique};
use crate::game::Title;

/// A grade or a technique goes by its id.
#[derive(Serialize, Deserialize)]
pub enum SavedTitle {
    Bundled(String, usize),
    MadeForGrade(String),
    MadeForTechnique(String),
    Daily(String, String),
    InCollection(String, usize),
}

impl SavedTitle {
    pub fn new(title: &Title) -> Option<Self> {
        Some(match title.clone() {
            Title::None | Title::Own(_) => return None,
            Title::Bundled(grade, number) => Self::Bundled(grade.id().into(), number),
            Title::MadeForGrade(grade) => Self::MadeForGrade(grade.id().into()),
            Title::MadeForTechnique(technique) => Self::MadeForTechnique(technique.id().into()),
            Title::Daily(grade, date) => Self::Daily(grade.id().into(), date),
            Title::InCollection(name, number) => Self::InCollection(name, number),
        })
    }

    /// Before version 5 every title was saved as text, and so stays as it was written.
    pub fn read(own: &str, made_up: Option<Self>) -> Parsed<Title> {
        Ok(match made_up.filter(|_| own.is_empty()) {
            None => own.into(),
            Some(Self::Bundled(id, number)) => Title::Bundled(grade(&id)?, number),
            Some(Self::MadeForGrade(id)) => Title::MadeForGrade(grade(&id)?),
            Some(Self::MadeForTechnique(id)) => Title::MadeForTechnique(technique(&id)?),
            Some(Self::Daily(id, date)) => Title::Daily(grade(&id)?, date),
            Some(Self::InCollection(name, number)) => Title::InCollection(name, number),
        })
    }
}
