//! Writes the board on show, for a file or for the clipboard.

use crate::board::Position;
use crate::cancel::Cancel;
use crate::drawing::Palette;
use crate::formats::{Format, Record, link_to, write_board, write_step};
use crate::game::Game;
use crate::narrate::Narration;
use crate::session::{Export, Parcel, Subject};
use crate::sheet;
use crate::words::{Language, Message, msg};

/// Why nothing can be written, if so.
pub fn refusal(parcel: &Parcel) -> Option<Message> {
    match parcel.export {
        Export::Puzzle(format) | Export::Position(format) => {
            format.refusal(parcel.subject.start.rules())
        }
        _ => None,
    }
}

/// The content, and what there is to add about it, such as what it leaves out.
pub fn write(parcel: &Parcel, cancel: &Cancel, language: Language) -> (Vec<u8>, Option<Message>) {
    let subject = &parcel.subject;
    let written = |mut record: Record, format: Format| {
        record.rule_text = subject.rule_text.clone();
        let written = format.write(&record.titled(&language.text(&subject.title)));
        let left_out = (!written.left_out.is_empty()).then(|| written.left_out.message());
        (written.text.into(), left_out)
    };
    match parcel.export {
        Export::Puzzle(format) => {
            written(Record::new(Position::new(subject.start.clone())), format)
        }
        Export::Position(format) => {
            let mut record = Record::new(subject.position());
            record.notes = subject.notes;
            written(record, format)
        }
        Export::Explanation => (explanation(&parcel.game, cancel, language).into(), None),
        Export::Link => (
            link(subject, language).into(),
            Some(msg!(notice_link_opens)),
        ),
        Export::Picture(kind) => (
            sheet::picture(&subject.picture, &Palette::LIGHT, kind),
            None,
        ),
    }
}

pub fn copied(export: Export) -> Message {
    match export {
        Export::Puzzle(_) => msg!(notice_copied_puzzle),
        Export::Position(_) => msg!(notice_copied_position),
        Export::Explanation => msg!(notice_copied_explanation),
        Export::Link => msg!(notice_copied_link),
        Export::Picture(_) => msg!(notice_copied_picture),
    }
}

pub fn saved(export: Export, file_text: String) -> Message {
    match export {
        Export::Puzzle(_) => msg!(notice_saved_puzzle, file_text),
        Export::Position(_) => msg!(notice_saved_position, file_text),
        Export::Explanation => msg!(notice_saved_explanation, file_text),
        Export::Link => msg!(notice_saved_link, file_text),
        Export::Picture(_) => msg!(notice_saved_picture, file_text),
    }
}

fn link(subject: &Subject, language: Language) -> String {
    let grid = subject
        .before_step
        .clone()
        .unwrap_or(subject.picture.grid.clone());
    let link = link_to(&Position {
        grid,
        ..subject.position()
    });
    match subject.explanation.iter().flatten().next() {
        Some(summary) => format!("{link}\n{}", language.text(summary)),
        None => link,
    }
}

/// Each step is told on the board as it then stood, with the learner's own moves in place.
fn explanation(game: &Game, cancel: &Cancel, language: Language) -> String {
    let solver = game.solver().with_cancel(cancel.clone());
    let (mut text, mut narration) = (String::new(), Narration::words_only());
    write_board(
        &mut text,
        &Position::new(game.puzzle().start().clone()),
        language,
    );
    text.push('\n');
    for listed in game.steps().take_while(|_| !cancel.is_cancelled()) {
        let number = listed.number;
        match listed.whole(&solver) {
            Some(step) => {
                let board = listed.board_before();
                narration.rewrite(&step, &board.grid(), board.totals());
                write_step(&mut text, number, &step, &narration, language);
            }
            None => {
                let line = msg!(
                    walk_summary_line,
                    name = listed.name(),
                    message = listed.summary()
                );
                text += &format!("{number:3}. {}\n", language.text(&line))
            }
        }
    }
    text.push('\n');
    write_board(&mut text, game.position(), language);
    text
}
