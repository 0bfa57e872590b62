//! What the card says when nothing has been asked: a welcome, a nudgeor an invitation.

use super::Reply;
use super::card::Card;
use super::teaching::Teaching;
use super::trouble::{obstacle, offer};
use super::tutor::Question;
use crate::game::{Command, Game, NoteMeaning, Obstacle};
use crate::solve::Path;

use crate::ui::action::{Action, Move};
use crate::ui::desk::Desk;

use crate::ui::widgets::controls::{caption, choice, link, note, primary, quiet};

pub(super) fn show(card: &mut Card, game: &Game, standard_path: Option<&Path>, desk: &mut Desk) {
    if game.is_solved() {
        super::summary::show(card, game, standard_path);
    } else if game.puzzle().solutions().count() == 0 {
        obstacle(card, Obstacle::NoSolution);
    } else if game.grid().is_full() {
        card.heading("Teacher", "Not solved yet", false);
        card.say(
            &"Every cell has a digit, but a row, column or box holds one twice.".into(),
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
    card.heading("Welcome", "Learn as you play", false);
    card.say(
        &"Click a cell and type a digit. When you are stuck, Hint gives away as little as it can."
            .into(),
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
    card.heading("Teacher", "Your move", false);
    let has_notes = !game.board().notes().is_empty();
    let words = match has_notes {
        true => "Stuck? Hint gives away as little as it can.",
        false => {
            "Select a cell and type a digit. Stuck? Hint gives away as little as it can, and a right-click on a cell lets you ask why."
        }
    };
    card.say(&words.into(), |ui, reply| {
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
        } else {
            note(
                ui,
                "H gives a hint, N switches to notes, and F1 lists every key.",
            );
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
    card.say(&"Have you started on paper? Type in the digits that you have found, and the teacher will go on from there.".into(), |ui, reply| {
        let choices = [
            ("Give me a hint", Reply::Do(Action::Play(Move::Hint))),
            ("Just play", Reply::Teach(Teaching::Resting)),
            ("Correct the Givens", Reply::Do(Action::CorrectGivens)),
        ];
        offer(ui, reply, choices);
    });
}
