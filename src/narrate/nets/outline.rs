//! The titles in the outline of a long net.

use crate::board::Candidate;
use crate::narrate::narrator::Narrator;
use crate::narrate::removals;
use crate::step::Branch;
use crate::words::{Message, msg};

/// What a part of a branch shows. It forces `result` last, and `is_inner` means that the branch lies
/// inside another.
pub fn title(
    narrator: &Narrator,
    branch: &Branch,
    result: Option<Candidate>,
    is_last: bool,
    is_inner: bool,
) -> Message {
    let (supposed_cell, supposed_digit) = (branch.assumed.cell, branch.assumed.digit);
    let (cell, digit, candidates) = (supposed_cell, supposed_digit, narrator.removed());
    match (is_last, &branch.dead_end, narrator.step.placement(), result) {
        (true, Some(_), ..) => msg!(outline_cannot_be, is_inner, cell, digit),
        (true, None, None, _) if removals::are_few(candidates) => {
            msg!(outline_removes, cell, digit, candidates)
        }
        (true, None, None, _) => msg!(outline_removes_many, cell, digit, count = candidates.len()),
        (true, None, Some(Candidate { cell, digit }), _)
        | (false, _, _, Some(Candidate { cell, digit })) => {
            msg!(
                outline_is,
                is_inner,
                supposed_cell,
                supposed_digit,
                cell,
                digit
            )
        }
        (false, _, _, None) => msg!(outline_suppose, is_inner, cell, digit),
    }
}
