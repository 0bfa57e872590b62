//! Tests that use the window as a person does, through its accessible names.

mod access;
pub(super) mod driver;
mod help;
mod keeping;
mod mistakes;
mod opening;
mod playing;
mod random;
mod teaching;

use crate::game::samples::{EASY, before_an_elimination};
use driver::Window;

/// A window on a puzzle whose next step only removes candidates.
fn at_an_elimination() -> Window {
    Window::with(&before_an_elimination().to_string())
}

/// [`EASY`] with 3 for the 2 in r1c3: nothing clashes, but there is no solution.
fn mistyped() -> String {
    EASY.replacen('2', "3", 1)
}

/// [`EASY`] with too few givens left.
const AMBIGUOUS: &str =
    "8...9...4.5.124....4.7......9.4.2.56..5...2..27.3.8.4......7.2....216.9.5........";
