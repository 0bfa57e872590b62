//! Removed candidates: named one by one if that is short, or else counted and listed later.

use crate::board::{Bundle, CandidateSet};
use crate::words::{Message, msg};

/// The most that is listed after a reason, and in a sentence of its own.
const MOST_AFTER_A_REASON: usize = 18;
const MOST_IN_A_LIST: usize = 30;

/// Its cells and digits, and what joins them.
fn size((cells, digits): Bundle) -> usize {
    let in_list = |items: usize| items + usize::from(items > 1);
    in_list(cells.len()) + 2 + in_list(digits.len())
}

pub fn are_few(removed: CandidateSet) -> bool {
    removed.bundles().into_iter().map(size).sum::<usize>() <= MOST_AFTER_A_REASON
}

/// The sentence that follows a reason, or that comes second to a placement.
pub fn result(candidates: CandidateSet, is_second: bool) -> Message {
    match candidates.bundles()[..] {
        _ if !are_few(candidates) => msg!(result_counted, count = candidates.len(), is_second),
        [(cells, digits)] if !is_second => msg!(result_cannot_be, cells, digits),
        _ => msg!(result_cross_out, candidates, is_second),
    }
}

/// Parts that each fit in a sentence.
pub fn in_parts(removed: CandidateSet) -> Vec<CandidateSet> {
    let (mut parts, mut room) = (Vec::<CandidateSet>::new(), 0);
    for bundle @ (cells, digits) in removed.bundles() {
        if size(bundle) > room {
            parts.push(CandidateSet::EMPTY);
            room = MOST_IN_A_LIST;
        }
        room = room.saturating_sub(size(bundle));
        if let Some(part) = parts.last_mut() {
            *part |= CandidateSet::product(digits, cells);
        }
    }
    parts
}
