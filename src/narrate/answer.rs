//! Ties the last step of a route to the question that was asked.

use crate::board::{Candidate, Rules};
use crate::step::Step;
use crate::words::{Message, msg};

/// How a step's placement rules out a candidate. None if the step lists that candidate itself, or
/// does not rule it out.
pub fn placement_rules_out(step: &Step, asked: Candidate, rules: &Rules) -> Option<Message> {
    let placed = step
        .placement()
        .filter(|placed| placed.excludes(asked, rules) && *placed != asked)?;
    let Candidate { cell, digit } = asked;
    let placed_cell = placed.cell;
    Some(match placed_cell.unit_with(cell, rules) {
        Some(house) if placed_cell != cell => {
            msg!(answer_shares_house, placed_cell, house, cell, digit)
        }
        _ if let Some(words) = super::moves::seen_by_move(cell, placed, rules) => {
            words.then(msg!(result_cannot_be, cells = cell, digits = digit))
        }
        _ => msg!(answer_one_digit, cell, digit),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Digit;
    use crate::step::{Pattern, Technique};

    fn candidate(cell: &str, digit: u8) -> Candidate {
        Candidate::new(cell.parse().unwrap(), Digit::new(digit).unwrap())
    }

    #[test]
    fn the_answer_names_the_house_or_the_cell() {
        let placed = candidate("r1c8", 1);
        let step = Step::placing(Technique::NakedSingle, placed, [], Pattern::NakedSingle);
        let answer = |cell, digit| {
            placement_rules_out(&step, candidate(cell, digit), Rules::classic())
                .map(|it| it.to_string())
        };
        assert_eq!(
            answer("r1c3", 1).unwrap(),
            "r1c8 shares row 1 with r1c3, so r1c3 cannot be 1."
        );
        assert_eq!(
            answer("r1c8", 2).unwrap(),
            "A cell takes only one digit, so r1c8 cannot be 2."
        );
        assert_eq!((answer("r2c3", 1), answer("r1c8", 1)), (None, None));
    }
}
