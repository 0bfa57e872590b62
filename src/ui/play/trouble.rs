//! What the card says when something has gone wrong: a mistake, a dead end or a mistyped puzzle.

use eframe::egui::Ui;

use super::Reply;
use super::card::Card;
use super::teaching::Remark;
use super::tutor::Question;
use crate::board::CellSet;
use crate::game::{Command, Diagnosis, Game, Obstacle};
use crate::narrate::sentence;
use crate::solve::{Goal, Mistake, Repair};
use crate::ui::action::Action;
use crate::ui::widgets::controls::{choice, list_row, primary};

/// A row of buttons, of which the first is the suggested one.
pub(super) fn offer<'a>(
    ui: &mut Ui,
    reply: &mut Option<Reply>,
    choices: impl IntoIterator<Item = (&'a str, Reply)>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.style_mut().wrap_mode = Some(eframe::egui::TextWrapMode::Extend);
        for (place, (label, chosen)) in choices.into_iter().enumerate() {
            let button = if place == 0 {
                primary(ui, label)
            } else {
                ui.button(label)
            };
            if button.clicked() {
                *reply = Some(chosen);
            }
        }
    });
}

pub(super) fn mistake(card: &mut Card, mistake: Mistake, proof: Option<&Remark>, game: &Game) {
    let (cell, digit) = (mistake.candidate().cell, mistake.candidate().digit);
    let mut words = match mistake {
        Mistake::WrongDigit(_) => sentence!("The {digit} in {cell} is wrong.", digit, cell),
        Mistake::WronglyRemoved(_) => {
            sentence!(
                "The {digit} was removed from {cell}, but it cannot be ruled out there.",
                digit,
                cell
            )
        }
    };
    let count = game.mistakes().len();
    if count > 1 {
        words = sentence!("{words} It is the first of {count} mistakes.", words, count);
    }
    card.heading(
        "Teacher",
        proof.map_or("Something has gone wrong", |proof| proof.title),
        false,
    );
    card.say(proof.map_or(&words, |proof| &proof.text), |ui, reply| {
        let why = proof
            .is_none()
            .then_some(("Show me why", Reply::Ask(Question::Prove(mistake))));
        let only = if count > 1 {
            "Remove the mistakes"
        } else {
            "Remove the mistake"
        };
        let mends = [
            (
                "Go back to before it",
                Reply::Command(Command::BackBeforeMistake),
            ),
            (only, Reply::Command(Command::RemoveMistakes)),
        ];
        offer(ui, reply, why.into_iter().chain(mends));
    });
}

pub(super) fn obstacle(card: &mut Card, obstacle: Obstacle) {
    let search = |label| (label, Reply::Take(Command::FinishBySearch));
    let diagnose = |label| (label, Reply::Ask(Question::Diagnosis));
    let (title, choices) = match obstacle {
        Obstacle::NoSolution => (
            "No solution",
            vec![
                diagnose("Find the slip"),
                ("Correct the Givens", Reply::Do(Action::CorrectGivens)),
            ],
        ),
        Obstacle::SeveralSolutions => (
            "More than one solution",
            vec![search("Show one, by search"), diagnose("Compare two")],
        ),
        Obstacle::SwitchedOff(technique) => (
            "A dead end",
            vec![
                ("Switch it on", Reply::Enable(technique)),
                ("Learn it", Reply::Lesson(technique)),
                search("Finish by search"),
            ],
        ),
        Obstacle::DeadEnd => ("A dead end", vec![search("Finish by search")]),
        Obstacle::IsTheAnswer(answer) => (
            "It cannot be ruled out",
            vec![(
                "Why this digit?",
                Reply::Ask(Question::Why(Goal::Digit(answer.cell))),
            )],
        ),
        _ => ("Nothing to explain", Vec::new()),
    };
    card.heading("Teacher", title, obstacle != Obstacle::NoSolution);
    card.say(&obstacle.sentence(), |ui, reply| offer(ui, reply, choices));
}

/// Returns the cell of the repair that is pointed at.
pub(super) fn diagnosis(
    card: &mut Card,
    diagnosis: &Diagnosis,
    solution: &mut Option<usize>,
    game: &Game,
) -> CellSet {
    let is_ambiguous = matches!(diagnosis, Diagnosis::Several(_));
    let mut pointed_at = CellSet::EMPTY;
    card.heading(
        "Check the puzzle",
        if is_ambiguous {
            "More than one solution"
        } else {
            "No solution"
        },
        true,
    );
    card.announce(diagnosis.sentence().text());
    card.body_over_buttons("diagnosis", |ui, reply| {
        if is_ambiguous {
            choice(
                ui,
                solution,
                [
                    (None, "Givens"),
                    (Some(0), "Solution 1"),
                    (Some(1), "Solution 2"),
                ],
            );
        }
        let named = crate::ui::widgets::prose::prose(ui, &diagnosis.sentence());
        if let Diagnosis::Repairs(repairs) = diagnosis {
            ui.spacing_mut().item_spacing.y = 0.0;
            for &repair in repairs {
                let row = list_row(ui, ["", &in_words(repair, game), "Make this change"], false);
                if row.hovered() || row.has_focus() {
                    pointed_at.insert(repair.cell);
                }
                if row.clicked() {
                    *reply = Some(Reply::Command(game.repairing(repair)));
                }
            }
        }
        named
    });
    card.buttons(|ui, reply| {
        offer(
            ui,
            reply,
            [("Correct the Givens", Reply::Do(Action::CorrectGivens))],
        )
    });
    pointed_at
}

fn in_words(Repair { cell, digit }: Repair, game: &Game) -> String {
    let typed = game
        .grid()
        .digit(cell)
        .map(|typed| typed.to_string())
        .unwrap_or_default();
    match digit {
        Some(digit) => format!("{cell}: {digit}, not {typed}"),
        None => format!("{cell}: blank, not {typed}"),
    }
}
