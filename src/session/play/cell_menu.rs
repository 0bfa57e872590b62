//! A cell's menu: questions about it, and how it lost its candidates.

use super::teacher::would_spoil_a_trial;
use crate::board::{Candidate, Cell};
use crate::game::{Author, Game};
use crate::session::card::ListRow;
use crate::session::intent::{Dialog, Intent};
use crate::solve::Goal;

pub fn questions(cell: Cell, game: &Game) -> Vec<ListRow> {
    let author = game.board().author(cell);
    let placed_by = game
        .steps()
        .filter(|step| step.cells().contains(cell))
        .last();
    let mut rows = Vec::new();
    let mut add = |label: &str, intent| rows.push(ListRow::new(["", label, ""], intent));
    match (author, placed_by) {
        (None, _) => add("Why this digit?", Intent::Why(Goal::Digit(cell))),
        (Some(Author::Teacher | Author::Search), Some(step)) => {
            add("Why this digit?", Intent::ShowStep(step.number))
        }
        (Some(Author::Given), _) => add("Correct the Givens", Intent::CorrectGivens),
        _ => {}
    }
    for digit in game.grid().candidates(cell) {
        let goal = Goal::Not(Candidate { cell, digit });
        add(&format!("Why not {digit} here?"), Intent::Why(goal));
    }
    if game.answer(cell).is_some() && matches!(author, None | Some(Author::Learner)) {
        add("Show Answer", Intent::ShowAnswer(cell));
    }
    add("Colour…", Intent::Show(Dialog::Colours));
    rows.retain(|row| !game.board().is_on_trial() || !would_spoil_a_trial(row.intent));
    rows
}

pub fn history(cell: Cell, game: &Game) -> Vec<ListRow> {
    let rows = game.history(cell).into_iter().map(|loss| {
        let (leads_to, intent) = match loss.step {
            Some(number) => ("›", Intent::ShowStep(number)),
            None => ("", Intent::WhyLost(Candidate::new(cell, loss.digit))),
        };
        let row = ListRow::new(["", &loss.to_string(), leads_to], intent);
        row.lighting(loss.because_of.into_iter().collect())
    });
    rows.collect()
}
