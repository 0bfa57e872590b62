//! Clues that a file only draws. Nothing says what a drawing means, so what is found here counts
//! only if it leads to the one solution.

mod hue;
mod lines;
mod marks;
mod outside;
mod point;
mod shapes;

pub use hue::Hue;
pub use point::{Point, cells_from};
pub use shapes::{Drawing, Shape, Stroke};

use super::RuleText;
use crate::board::Clue;

/// All that looks like a clue, for a site that has no other way to state one.
pub fn all_clues(drawing: &Drawing, text: Option<&RuleText>) -> Vec<Clue> {
    let mut clues = lines::thermometers(drawing);
    clues.extend(lines::named(drawing, text, &clues));
    clues.extend(lines::arrows(drawing));
    clues.extend(marks::parities(drawing, text, &clues));
    clues.extend(marks::signs(drawing));
    clues.extend(marks::chevrons(drawing));
    clues.extend(marks::on_edges(drawing));
    clues.extend(marks::quadruples(drawing));
    clues.extend(outside::sums(drawing, text));
    clues
}

/// For a site that states most clues by name. A dot that is merely drawn there means something else.
pub fn signs_and_named_lines(drawing: &Drawing, text: Option<&RuleText>) -> Vec<Clue> {
    [marks::signs(drawing), lines::named(drawing, text, &[])].concat()
}
