//! Undo and redo, for whatever is small enough to keep whole. A game has its journal instead.

use std::mem::replace;

use crate::game::{Command, Game};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Travel {
    Back,
    Forward,
}

impl Travel {
    /// The same in a game, if it can go that way.
    pub fn command(self, game: &Game) -> Option<Command> {
        match self {
            Travel::Back => game.can_undo().then_some(Command::Undo),
            Travel::Forward => game.can_redo().then_some(Command::Redo),
        }
    }
}

/// The states before the present one, and those that were undone. The nearest is last.
pub struct History<T> {
    done: Vec<T>,
    undone: Vec<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        let (done, undone) = Default::default();
        History { done, undone }
    }
}

impl<T> History<T> {
    /// Takes what stood before a change.
    pub fn record(&mut self, before: T) {
        self.done.push(before);
        self.undone.clear();
    }

    /// What stood before the last change.
    pub fn last(&self) -> Option<&T> {
        self.done.last()
    }

    /// Gives that up, as if the change had never been made.
    pub fn retract(&mut self) -> Option<T> {
        self.done.pop()
    }

    pub fn can_go(&self, travel: Travel) -> bool {
        match travel {
            Travel::Back => !self.done.is_empty(),
            Travel::Forward => !self.undone.is_empty(),
        }
    }

    pub fn go(&mut self, travel: Travel, present: &mut T) {
        let (from, to) = match travel {
            Travel::Back => (&mut self.done, &mut self.undone),
            Travel::Forward => (&mut self.undone, &mut self.done),
        };
        to.extend(from.pop().map(|state| replace(present, state)));
    }
}
