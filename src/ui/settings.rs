//! What the person has chosen, kept from one start to the next.

use eframe::egui::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::theme::ThemeChoice;
use super::zoom::SMALLEST_LAYOUT;
use crate::solve::Repertoire;
use crate::step::Technique;
use crate::storage::Kind;

pub const SETTINGS: Kind = Kind {
    name: "settings",
    version: 1,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: ThemeChoice,
    pub zoom_percent: u16,
    window_size: [f32; 2],
    pub maximized: bool,
    pub tour_offered: bool,
    pub mistakes: ShowMistakes,
    pub candidates: bool,
    pub tint_solvable: bool,
    pub shade_houses: bool,
    pub highlight_digit: bool,
    pub timer: bool,
    pub tidy_notes: bool,
    pub find_the_digit: bool,
    pub full_pass: bool,
    pub essential_only: bool,
    /// The ids of the enabled techniques, in order. None follows the standard repertoire.
    techniques: Option<Vec<String>>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: ThemeChoice::System,
            zoom_percent: 100,
            window_size: [1120.0, 780.0],
            maximized: false,
            tour_offered: false,
            mistakes: ShowMistakes::AtOnce,
            candidates: false,
            tint_solvable: true,
            shade_houses: true,
            highlight_digit: true,
            timer: false,
            tidy_notes: true,
            find_the_digit: false,
            full_pass: false,
            essential_only: false,
            techniques: None,
        }
    }
}

impl Settings {
    /// Within reason, whatever the file says.
    pub fn window_size(&self) -> Vec2 {
        Vec2::from(self.window_size)
            .max(SMALLEST_LAYOUT / 2.0)
            .min(vec2(7680.0, 4320.0))
    }

    pub fn set_window_size(&mut self, size: Vec2) {
        self.window_size = size.into();
    }

    pub fn repertoire(&self) -> Repertoire {
        match &self.techniques {
            Some(ids) => Repertoire::new(ids.iter().filter_map(|id| Technique::from_id(id))),
            None => Repertoire::default(),
        }
    }

    pub fn set_repertoire(&mut self, repertoire: &Repertoire) {
        let ids = || {
            repertoire
                .techniques()
                .iter()
                .map(|technique| technique.id().to_owned())
                .collect()
        };
        self.techniques = (*repertoire != Repertoire::default()).then(ids);
    }

    /// Switches a technique on, in its place by difficulty.
    pub fn enable(&mut self, technique: Technique) {
        let mut enabled = self.repertoire().techniques().to_vec();
        if !enabled.contains(&technique) {
            let place = enabled
                .iter()
                .rposition(|&other| other < technique)
                .map_or(0, |easier| easier + 1);
            enabled.insert(place, technique);
        }
        self.set_repertoire(&Repertoire::new(enabled));
    }
}

/// When a wrong digit or a wrongly removed candidate is pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShowMistakes {
    AtOnce,
    OnRequest,
    Never,
}

impl ShowMistakes {
    pub const ALL: [ShowMistakes; 3] = [Self::AtOnce, Self::OnRequest, Self::Never];

    pub fn name(self) -> &'static str {
        match self {
            Self::AtOnce => "At Once",
            Self::OnRequest => "On Request",
            Self::Never => "Never",
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Candidates,
    TintSolvable,
    ShadeHouses,
    HighlightDigit,
    Timer,
    TidyNotes,
    FindTheDigit,
    FullPass,
    EssentialOnly,
}

impl Switch {
    pub fn label(self) -> &'static str {
        match self {
            Self::Candidates => "Show Candidates",
            Self::TintSolvable => "Tint Solvable Cells Green",
            Self::ShadeHouses => "Shade the Selected Cell's Houses",
            Self::HighlightDigit => "Highlight the Selected Digit",
            Self::Timer => "Timer",
            Self::TidyNotes => "Remove Notes Automatically",
            Self::FindTheDigit => "Let me find the digit",
            Self::FullPass => "One full pass",
            Self::EssentialOnly => "Essential steps only",
        }
    }

    pub fn toggle(self, settings: &mut Settings) {
        *self.of(settings) ^= true;
        // Solve Cell can do only one of these two.
        match self {
            Self::FindTheDigit => settings.full_pass &= !settings.find_the_digit,
            Self::FullPass => settings.find_the_digit &= !settings.full_pass,
            _ => {}
        }
    }

    pub fn of(self, settings: &mut Settings) -> &mut bool {
        match self {
            Self::Candidates => &mut settings.candidates,
            Self::TintSolvable => &mut settings.tint_solvable,
            Self::ShadeHouses => &mut settings.shade_houses,
            Self::HighlightDigit => &mut settings.highlight_digit,
            Self::Timer => &mut settings.timer,
            Self::TidyNotes => &mut settings.tidy_notes,
            Self::FindTheDigit => &mut settings.find_the_digit,
            Self::FullPass => &mut settings.full_pass,
            Self::EssentialOnly => &mut settings.essential_only,
        }
    }
}
