//! What play, a lesson, a review and the other screens with a board have in common: one board, one set of tools and one card.

use std::any::Any;

use super::action::{Action, Actor};
use super::card::{Bar, Card};
use super::export::Subject;
use super::input::Input;
use super::intent::{CursorIntent, ToolIntent};
use super::job::{Answer, Waiting};
use super::pad::PadTool;
use super::shared::Shared;
use super::tools::Tools;
use crate::board::DigitSet;
use crate::drawing::Scene;
use crate::step::Step;
use crate::words::Reader;

pub trait Activity: Any {
    fn tools(&self) -> &Tools;
    fn tools_mut(&mut self) -> &mut Tools;

    /// The board with its marks, without what only serves the pointer and the keyboard.
    fn plain_scene(&self, shared: &Shared) -> Scene;
    /// Adds that.
    fn add_aids(&self, scene: &mut Scene, shared: &Shared);
    /// The board as the window shows it.
    fn scene(&self, shared: &Shared) -> Scene {
        let mut scene = self.plain_scene(shared);
        scene.tints_cages = shared.settings.tint_cages;
        self.add_aids(&mut scene, shared);
        scene
    }
    fn card(&self, shared: &Shared) -> Card;
    /// Whom that card is worded for.
    fn reader(&self, _: &Shared) -> Reader {
        Reader::Adult
    }
    fn under_board(&self) -> UnderBoard;
    /// The digits that can be typed.
    fn digit_keys(&self, shared: &Shared) -> DigitSet {
        self.plain_scene(shared).rules().digits()
    }

    /// Whether the learner may choose a digit and then its cells.
    fn takes_digit_first(&self) -> bool {
        false
    }

    /// Whether a drag draws a line, and so is taken cell by cell in its order.
    fn takes_lines(&self) -> bool {
        false
    }

    /// The board to draw a chain on, if one can be drawn now.
    fn chain_board(&self, _: &Shared) -> Option<Scene> {
        None
    }

    /// Takes what a chain on that board proves.
    fn take_chain(&mut self, _: Step, _: &mut Shared) {}

    /// Cancels all work, as it goes out of sight. What is still wanted starts again on its return.
    fn leave(&mut self) {}

    /// What copying, exporting and printing act on.
    fn subject(&self, shared: &Shared) -> Subject;

    fn action(&self, input: Input) -> Option<Action<Self>>
    where
        Self: Sized;

    /// Takes what a job came to, if it holds the ticket.
    fn on_answer(&mut self, _: &mut Answer, _: &mut Shared) {}

    /// Sets going the work that the present state calls for.
    fn sync(&mut self, _: &mut Shared) {}

    /// The work whose end the learner is waiting for.
    fn awaited(&self) -> Option<&Waiting> {
        None
    }
}

pub fn move_cursor<A: Activity>(intent: CursorIntent) -> Option<Action<A>> {
    A::act(move |activity, shared| {
        let size = activity.plain_scene(shared).declaration().size;
        activity.tools_mut().move_cursor(intent, size)
    })
}

pub fn set_tool<A: Activity>(intent: ToolIntent) -> Option<Action<A>> {
    A::act(move |activity, shared| {
        let size = activity.plain_scene(shared).declaration().size;
        activity.tools_mut().set(intent, size)
    })
}

pub enum UnderBoard {
    Pad {
        /// How many of each digit are left to place.
        left: Option<[usize; 9]>,
        tools: Vec<PadTool>,
    },
    Buttons(Bar),
}

impl UnderBoard {
    pub fn pad(tools: impl Into<Vec<PadTool>>) -> UnderBoard {
        let (left, tools) = (None, tools.into());
        UnderBoard::Pad { left, tools }
    }
}
