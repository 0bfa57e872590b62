//! What the card says when nothing has been asked: a welcome, a nudge, or how the game went.

use std::time::Duration;

use eframe::egui::{Label, RichText, Ui};

use super::Reply;
use super::card::Card;
use super::teaching::Teaching;
use super::trouble::{obstacle, offer};
use super::tutor::Question;
use crate::game::{Command, Game, NoteMeaning, Obstacle};
use crate::solve::Path;
use crate::step::Technique;
use crate::ui::action::{Action, Move};
use crate::ui::desk::Desk;
use crate::ui::theme::bold;
use crate::ui::widgets::controls::{caption, choice, link, note, primary, quiet};

pub(super) fn show(card: &mut Card, game: &Game, standard_path: Option<&Path>, desk: &mut Desk) {
    if game.is_solved() {
        summary(card, game, standard_path);
    } else if game.puzzle().solutions().count() == 0 {
        obstacle(card, Obstacle::NoSolution);
    } else if game.grid().is_full() {
        card.heading("Teacher", "Not solved yet", false);
        card.say(
            "Every cell has a digit, but a row, column or box holds one twice.",
            |ui, reply| {
                offer(
                    ui,
                    reply,
                    [("Show the first mistake", Reply::Ask(Question::Hint))],
                );
            },
        );
    } else if desk.settings.tour_offered {
        nudge(card, game);
    } else {
        welcome(card, desk);
    }
}

fn welcome(card: &mut Card, desk: &mut Desk) {
    card.heading("Welcome", "Here is a puzzle to start on", false);
    card.say(
        "Click a cell and type a digit. When you are stuck, Hint gives away as little as it can.",
        |ui, _| {
            ui.horizontal(|ui| {
                if primary(ui, "Take the tour").clicked() {
                    desk.ask_for(Action::Tour);
                }
                desk.settings.tour_offered |= ui.add(quiet("Skip")).clicked();
            });
            if link(ui, "New to sudoku? Start with the rules").clicked() {
                desk.ask_for(Action::Course);
            }
        },
    );
}

fn nudge(card: &mut Card, game: &Game) {
    card.heading(
        if game.title().is_empty() {
            "Teacher"
        } else {
            game.title()
        },
        "Your move",
        false,
    );
    let has_notes = !game.board().notes().is_empty();
    let words = match has_notes {
        true => "Stuck? Hint gives away as little as it can.",
        false => {
            "Select a cell and type a digit. Stuck? Hint gives away as little as it can, and a right-click on a cell lets you ask why."
        }
    };
    card.say(words, |ui, reply| {
        if game.puzzle().solution().is_none()
            && link(ui, "This puzzle has more than one solution").clicked()
        {
            *reply = Some(Reply::Ask(Question::Diagnosis));
        }
        if has_notes {
            caption(ui, "Are your notes complete?");
            let mut meaning = game.board().note_meaning();
            if choice(
                ui,
                &mut meaning,
                NOTE_MEANINGS.map(|(meaning, label, _)| (meaning, label)),
            ) {
                *reply = Some(Reply::Command(Command::SetNoteMeaning(meaning)));
            }
            NOTE_MEANINGS
                .iter()
                .filter(|row| row.0 == meaning)
                .for_each(|row| drop(note(ui, row.2)));
        }
    });
}

pub const NOTE_MEANINGS: [(NoteMeaning, &str, &str); 3] = [
    (
        NoteMeaning::Automatic,
        "Automatic",
        "Once a cell's notes have listed every candidate, one that you rub out counts as ruled out.",
    ),
    (
        NoteMeaning::Partial,
        "Partial",
        "Your notes are reminders. They rule nothing out.",
    ),
    (
        NoteMeaning::Complete,
        "Complete",
        "In a cell with any note, a digit that you left out counts as ruled out.",
    ),
];

pub(super) fn invitation(card: &mut Card) {
    card.heading("The givens are in", "Add your own digits", true);
    card.say("Have you started on paper? Type in the digits that you have found, and the teacher will go on from there.", |ui, reply| {
        let choices = [
            ("Give me a hint", Reply::Do(Action::Play(Move::Hint))),
            ("Just play", Reply::Teach(Teaching::Resting)),
            ("Correct the Givens", Reply::Do(Action::CorrectGivens)),
        ];
        offer(ui, reply, choices);
    });
}

fn summary(card: &mut Card, game: &Game, standard_path: Option<&Path>) {
    let summary = game.summary();
    let title = match (summary.by_search, summary.by_teacher + summary.hints) {
        (0, 0) if summary.by_learner > 0 => "Solved, all by yourself",
        (0, _) => "Solved",
        _ => "Finished, with search",
    };
    card.heading("Summary", title, false);
    let time = clock(summary.time);
    card.announce(&format!("Time {time}, hints {}.", summary.hints));
    card.body_over_buttons("summary", |ui, _| {
        let counts = [
            ("Hints", summary.hints),
            ("By you", summary.by_learner),
            ("Taught", summary.by_teacher),
            ("Search", summary.by_search),
        ];
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 18.0;
            figure(ui, "Time", &time);
            for (label, count) in counts
                .into_iter()
                .filter(|&(label, count)| count > 0 || label == "Hints")
            {
                figure(ui, label, &count.to_string());
            }
        });
        ui.spacing_mut().item_spacing.y = 4.0;
        let needed = standard_path
            .filter(|_| summary.techniques.is_empty())
            .map(Path::techniques)
            .unwrap_or_default();
        for (lead, techniques) in [
            ("Techniques used", &summary.techniques),
            ("It takes", &needed),
            ("Hints on", &summary.hinted),
        ] {
            if !techniques.is_empty() {
                note(ui, format!("{lead}: {}.", listed(techniques)));
            }
        }
        crate::board::CellSet::EMPTY
    });
    card.buttons(|ui, reply| {
        offer(
            ui,
            reply,
            [
                ("New puzzle", Reply::Do(Action::NewPuzzle)),
                ("One at my level", Reply::Do(Action::PuzzleAtMyLevel)),
            ],
        );
    });
}

fn figure(ui: &mut Ui, label: &str, value: &str) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(RichText::new(value).font(bold(20.0))).extend());
        ui.add(Label::new(RichText::new(label).small().weak()).extend());
    });
}

fn listed(techniques: &[(Technique, usize)]) -> String {
    let each = techniques
        .iter()
        .map(|(technique, count)| format!("{}\u{a0}×{count}", technique.name()));
    each.collect::<Vec<_>>().join(", ")
}

/// `4:07`, or `1:04:07`.
pub(super) fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
