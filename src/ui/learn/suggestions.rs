//! What to learn, review and play next.

use eframe::egui::{Label, RichText, Ui};

use super::lesson::Part;
use super::{Reply, Request};
use crate::course::{Moment, Progress, Standing};
use crate::ui::theme::bold;
use crate::ui::widgets::controls::{caption, card, note, primary};

/// Room for two lines of reasons, so that the three cards are as high as each other.
const REASON_HEIGHT: f32 = 38.0;

struct Suggestion {
    lead_in: &'static str,
    title: String,
    reason: String,
    button: Option<(&'static str, Reply)>,
}

/// Three cards in a row. The first button among them is the suggested one, and may `take_focus`.
pub fn show(ui: &mut Ui, progress: &Progress, take_focus: bool, replies: &mut Vec<Reply>) {
    let suggestions = [to_learn(progress), to_review(progress), to_play(progress)];
    let first = suggestions.iter().position(|it| it.button.is_some());
    ui.columns(suggestions.len(), |columns| {
        for (place, (ui, suggestion)) in columns.iter_mut().zip(suggestions).enumerate() {
            card(ui).inner_margin(14).show(ui, |ui| {
                ui.take_available_width();
                // Columns would stretch the button and the words to their width.
                ui.vertical(|ui| {
                    replies.extend(suggestion.show(ui, first == Some(place), take_focus))
                });
            });
        }
    });
}

impl Suggestion {
    fn show(self, ui: &mut Ui, is_first: bool, take_focus: bool) -> Option<Reply> {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().interact_size.y = 32.0;
        caption(ui, self.lead_in);
        ui.add(Label::new(RichText::new(self.title).font(bold(17.0))).truncate());
        let reason = note(ui, self.reason);
        ui.add_space((REASON_HEIGHT - reason.rect.height()).max(0.0) + 2.0);
        let Some((label, reply)) = self.button else {
            ui.allocate_space(ui.spacing().interact_size);
            return None;
        };
        let button = if is_first {
            primary(ui, label)
        } else {
            ui.button(label)
        };
        if is_first && take_focus {
            button.request_focus();
        }
        button.clicked().then_some(reply)
    }
}

fn to_learn(progress: &Progress) -> Suggestion {
    let lead_in = "Learn next";
    let Some(lesson) = progress.next_lesson() else {
        return Suggestion {
            lead_in,
            title: "You know it all".to_owned(),
            reason: "Every lesson is learned. Reviews will keep it that way.".to_owned(),
            button: None,
        };
    };
    let chapter = lesson.chapter().map_or("", |chapter| chapter.title);
    let (reason, label, part) = match progress.tally(lesson).attempts {
        0 if lesson.previous().is_none() => {
            let reason = "Never played? Start here. Or open any lesson below.";
            (reason.to_owned(), "Start the course", Part::Idea)
        }
        0 => (format!("From “{chapter}”."), "Open the lesson", Part::Idea),
        _ => (
            progress.tally(lesson).still_to_do(),
            "Go on practising",
            Part::Practice,
        ),
    };
    Suggestion {
        lead_in,
        title: lesson.title.to_owned(),
        reason,
        button: Some((label, Reply::Open(lesson, part))),
    }
}

fn to_review(progress: &Progress) -> Suggestion {
    let (lead_in, now) = ("Review", Moment::now());
    let Some(lesson) = progress.next_review(now) else {
        return Suggestion {
            lead_in,
            title: "Nothing is due".to_owned(),
            reason: "Techniques come back here when they need practice.".to_owned(),
            button: None,
        };
    };
    let (reason, label, part) = match progress.standing(lesson, now) {
        Standing::Review if progress.tally(lesson).streak > 0 => (
            "It is a while since you practised it.",
            "Practise it",
            Part::Practice,
        ),
        Standing::Review => (
            "It gave you trouble last time.",
            "Practise it",
            Part::Practice,
        ),
        _ => (
            "You have needed hints for it in your games.",
            "Study it",
            Part::Idea,
        ),
    };
    Suggestion {
        lead_in,
        title: lesson.title.to_owned(),
        reason: reason.to_owned(),
        button: Some((label, Reply::Open(lesson, part))),
    }
}

fn to_play(progress: &Progress) -> Suggestion {
    let wish = progress.wish_at_my_level();
    let (title, reason) = match wish.technique {
        Some(technique) => (technique.name(), "It needs this, and nothing new to you."),
        None => (
            "An easy puzzle",
            "The first two techniques are all that it needs.",
        ),
    };
    Suggestion {
        lead_in: "Play",
        title: title.to_owned(),
        reason: reason.to_owned(),
        button: Some(("A puzzle at my level", Reply::Ask(Request::NewPuzzle(wish)))),
    }
}
