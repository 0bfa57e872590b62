//! The screens that Return leads back through, and the work that was left unfinished on others.

use super::chain_pad::ChainPad;
use super::screen::Screen;
use super::typing::Typing;

#[derive(Default)]
pub struct ScreenStack {
    /// The nearest last.
    behind: Vec<Screen>,
    /// What was being typed when that screen was left.
    pub unfinished: Option<Box<Typing>>,
    /// The chain that was being drawn when that screen was left.
    pub left_chain: Option<Box<ChainPad>>,
}

/// How one screen gives way to another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turning {
    /// With no way back.
    To,
    /// So that Return leads back.
    Into,
    /// In the place of the one that is left, with the same way back.
    Beside,
    Back,
}

impl ScreenStack {
    pub fn pop(&mut self) -> Screen {
        self.behind.pop().unwrap_or(Screen::Play)
    }

    /// Takes the screen that has just been left.
    pub fn keep(&mut self, left: Screen, turning: Turning) {
        match (left, turning) {
            (Screen::Typing(typing), _) if !typing.is_correcting => {
                self.unfinished = typing.worth_keeping()
            }
            (Screen::Typing(_) | Screen::Proofreading(_), _) => {}
            (Screen::Chain(pad), Turning::Back) => self.left_chain = Some(pad),
            (left, Turning::Into) => self.behind.push(left),
            _ => {}
        }
        if turning == Turning::To {
            self.behind.clear();
        }
    }

    /// Whether Return leads somewhere that has no button of its own.
    pub fn has_way_back(&self) -> bool {
        !matches!(
            self.behind.last(),
            None | Some(Screen::Play | Screen::Course)
        )
    }

    /// Whether the learner is at work on their game.
    pub fn is_solving(&self, present: &Screen) -> bool {
        matches!(
            (present, &self.behind[..]),
            (Screen::Play, _) | (Screen::Chain(_), [Screen::Play])
        )
    }
}
