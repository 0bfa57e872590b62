//! What the teacher makes of an answer, and the argument behind it.

use eframe::egui::Ui;

use super::answering::Answering;
use super::card::callout;
use super::pending::Pending;
use crate::board::CellSet;
use crate::course::Verdict;
use crate::ui::theme::Theme;
use crate::ui::widgets::prose::{announce, prose};
use crate::ui::widgets::walkthrough::Walkthrough;

/// Returns the cells being pointed at.
pub fn show(ui: &mut Ui, answering: &mut Answering) -> CellSet {
    let Some(verdict) = answering.attempt.verdict() else {
        return CellSet::EMPTY;
    };
    let palette = Theme::of(ui).board;
    let (title, hue) = match verdict {
        _ if answering.attempt.was_shown() => ("The answer".to_owned(), palette.learner),
        _ if verdict.is_right() => (format!("✓  {}", verdict.title()), palette.good),
        Verdict::False(..) => (format!("✗  {}", verdict.title()), palette.bad),
        _ => (verdict.title().to_owned(), palette.pattern),
    };
    let explanation = answering.explanation.as_ref();
    let words = explanation.map_or_else(
        || verdict.sentence(),
        |it| it.narration().summary_sentence(),
    );
    let mut pointed_at = callout(ui, &title, hue, |ui| prose(ui, &words));

    if let Some(disproof) = &mut answering.disproof {
        disproof.or_excuse(ui);
    } else if let Verdict::False(mistake, None) = *verdict
        && ui.button("Show me why").clicked()
    {
        let exercise = answering.attempt.exercise().clone();
        answering.disproof = Some(Pending::start(ui, move |cancel| {
            let mut argument = Walkthrough::new(exercise.disprove(mistake, cancel)?);
            // Its summary only says again that the mark is wrong.
            argument.forward();
            Some(argument)
        }));
    }

    let mut spoken = format!("{title}. {words}");
    if let Some(argument) = answering.walkthrough() {
        ui.horizontal(|ui| argument.show_pager(ui));
        if !argument.at_summary() {
            pointed_at |= argument.show_words(ui);
            spoken = argument.sentence().to_string();
        }
    }
    announce(ui, "lesson", &spoken);
    pointed_at
}
