//! What the teacher makes of an answer, and the argument behind it.

use eframe::egui::Ui;

use super::card::callout;
use super::pending::Pending;
use super::worksheet::Worksheet;
use crate::board::CellSet;
use crate::course::Verdict;
use crate::ui::theme::Theme;
use crate::ui::widgets::prose::{announce, prose};
use crate::ui::widgets::walkthrough::Walkthrough;

/// Returns the cells being pointed at.
pub fn show(ui: &mut Ui, sheet: &mut Worksheet) -> CellSet {
    let Some(verdict) = sheet.attempt.verdict() else {
        return CellSet::EMPTY;
    };
    let palette = Theme::of(ui).board;
    let (title, hue) = match verdict {
        _ if sheet.attempt.was_shown() => ("The answer".to_owned(), palette.learner),
        _ if verdict.is_right() => (format!("✓  {}", verdict.title()), palette.good),
        Verdict::False(..) => (format!("✗  {}", verdict.title()), palette.bad),
        _ => (verdict.title().to_owned(), palette.pattern),
    };
    let explanation = sheet.explanation.as_ref();
    let words = explanation.map_or_else(
        || verdict.to_string(),
        |it| it.narration().summary().to_owned(),
    );
    let mut pointed_at = callout(ui, &title, hue, |ui| prose(ui, &words));

    if let Verdict::False(mistake, None) = *verdict {
        if sheet.disproof.is_none() && ui.button("Show me why").clicked() {
            sheet.disproof = Some(Pending::Unasked);
        }
        if let Some(disproof) = &mut sheet.disproof {
            let exercise = sheet.attempt.exercise().clone();
            disproof.want(ui, move |cancel| {
                let mut argument = Walkthrough::new(exercise.disprove(mistake, cancel)?);
                // Its summary only says again that the mark is wrong.
                argument.forward();
                Some(argument)
            });
            disproof.or_excuse(ui);
        }
    }

    let mut spoken = format!("{title}. {words}");
    if let Some(argument) = sheet.walkthrough() {
        ui.horizontal(|ui| argument.show_pager(ui));
        if !argument.at_summary() {
            pointed_at |= argument.show_words(ui);
            argument.text().clone_into(&mut spoken);
        }
    }
    announce(ui, "lesson", &spoken);
    pointed_at
}
