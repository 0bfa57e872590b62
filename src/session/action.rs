//! What an intent comes to. Whoever takes an intent gives an action for it or none, so a control is
//! enabled by the very code that would act on it.

use super::intent::Intent;
use super::shared::Shared;

/// A change to a `T` that has been decided on, and is still to be made.
pub type Action<T> = Box<dyn FnOnce(&mut T, &mut Shared)>;

/// The ways to give an action.
pub trait Actor: Sized + 'static {
    fn act(change: impl FnOnce(&mut Self, &mut Shared) + 'static) -> Option<Action<Self>> {
        Some(Box::new(change))
    }

    fn act_if(
        is_possible: bool,
        change: impl FnOnce(&mut Self, &mut Shared) + 'static,
    ) -> Option<Action<Self>> {
        Self::act(change).filter(|_| is_possible)
    }

    fn lead_to(intent: impl Into<Intent>) -> Option<Action<Self>> {
        let intent = intent.into();
        Self::act(move |_, shared| shared.ask(intent))
    }

    /// The action of one of its parts.
    fn within<Part: 'static>(
        action: Option<Action<Part>>,
        part: fn(&mut Self) -> Option<&mut Part>,
    ) -> Option<Action<Self>> {
        let action = action?;
        Self::act(move |whole, shared| {
            if let Some(part) = part(whole) {
                action(part, shared);
            }
        })
    }
}

impl<T: 'static> Actor for T {}
