//! What a whisper line says as a whole. Its pairs say that it has no 5.

use super::reason::{Now, Reason};
use crate::board::{CandidateSet, CellSet, Whisper};
use crate::words::msg;

/// More cells than this are shown on the board, and not named.
const MOST_NAMED: usize = 6;

pub fn reasons(line: &Whisper, now: Now) -> Vec<Reason> {
    let mut reasons = Vec::new();
    let (digits, flanked) = (line.lonely, now.choices.places(line.lonely, line.flanked));
    if !flanked.is_empty() {
        let cells = CellSet::from_iter(flanked.iter().take(MOST_NAMED));
        let reason = Reason::new(msg!(whisper_flanked, cells), cells, digits);
        reasons.push(
            reason
                .after([msg!(whisper_lonely, digits)])
                .from(CellSet::EMPTY, 1),
        );
    }
    let [one, other] = line.sides;
    for (own, opposite) in [(one, other), (other, one)] {
        for (is_low, same, different) in [
            (true, Whisper::LOW, Whisper::HIGH),
            (false, Whisper::HIGH, Whisper::LOW),
        ] {
            let known = own.iter().filter(|&it| now.choices[it].is_subset(same));
            let Some(cell) = known.min_by_key(|&it| now.choices[it].len()) else {
                continue;
            };
            let (cells, other_cells) = (
                now.choices.places(different, own),
                now.choices.places(same, opposite),
            );
            let (low_cells, high_cells) = if is_low {
                (cells, other_cells)
            } else {
                (other_cells, cells)
            };
            let result = match (low_cells.is_empty(), high_cells.is_empty()) {
                _ if (cells | other_cells).len() > MOST_NAMED => msg!(whisper_every_second, is_low),
                (false, false) => msg!(whisper_sides, low_cells, high_cells),
                (has_no_low, _) => msg!(
                    whisper_side,
                    cells = cells | other_cells,
                    is_low = !has_no_low
                ),
            };
            let reason = Reason {
                preface: vec![msg!(whisper_by_turns)],
                words: msg!(whisper_known, cell, digits = now.choices[cell], is_low).then(result),
                excluded: CandidateSet::product(different, own)
                    | CandidateSet::product(same, opposite),
                ..Reason::default()
            };
            // A pair says more of a near neighbour, so this is for what goes further.
            let rank = if (cells | other_cells).len() > 1 {
                1
            } else {
                4
            };
            reasons.push(reason.from(CellSet::of(cell), rank).concluded());
        }
    }
    reasons
}
