//! A cell's menu: questions about it, and how it lost its candidates.

use super::teacher::would_spoil_a_trial;
use crate::board::{Candidate, Cell};
use crate::game::{Author, Game};
use crate::session::card::ListRow;
use crate::session::intent::{self, Dialog, Intent};
use crate::solve::Goal;

pub fn questions(cell: Cell, game: &Game) -> Vec<ListRow> {
    let author = game.board().author(cell);
    let placed_by = game
        .steps()
        .filter(|step| step.cells().contains(cell))
        .last();
    let mut rows = Vec::new();
    let mut add = |label: &str, intent: Intent| rows.push(ListRow::new(["", label, ""], intent));
    match (author, placed_by) {
        (None, _) => add("Why this digit?", intent::Why(Goal::Digit(cell)).into()),
        (Some(Author::Teacher | Author::Search), Some(step)) => {
            add("Why this digit?", intent::ShowStep(step.number).into())
        }
        (Some(Author::Given), _) => add("Correct the Givens", intent::CorrectGivens.into()),
        _ => {}
    }
    for digit in game.grid().candidates(cell) {
        let goal = Goal::Not(Candidate { cell, digit });
        add(&format!("Why not {digit} here?"), intent::Why(goal).into());
    }
    if game.answer(cell).is_some() && matches!(author, None | Some(Author::Learner)) {
        add("Show Answer", intent::ShowAnswer(cell).into());
    }
    add("Colour…", intent::Show(Dialog::Colours).into());
    if game.board().is_on_trial() {
        rows.retain(|row| !matches!(row.intent, Intent::Play(it) if would_spoil_a_trial(it)));
    }
    rows
}

pub fn history(cell: Cell, game: &Game) -> Vec<ListRow> {
    let rows = game.history(cell).into_iter().map(|loss| {
        let (leads_to, intent) = match loss.step {
            Some(number) => ("›", intent::ShowStep(number)),
            None => ("", intent::WhyLost(Candidate::new(cell, loss.digit))),
        };
        let row = ListRow::new(["", &loss.to_string(), leads_to], intent);
        row.lighting(loss.because_of.into_iter().collect())
    });
    rows.collect()
}
