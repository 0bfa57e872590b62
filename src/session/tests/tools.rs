//! Trials, corner notes and digit-first input, in a game and in practice.

use super::Learner;
use super::lessons::exercise;
use crate::board::{CandidateSet, CellSet};
use crate::game::Swatch;
use crate::game::samples::{EASY, candidate, cell, digit};
use crate::narrate::{Mark, Role};
use crate::session::intent::*;
use crate::session::{LessonPart, Switch};
use crate::step::Technique::{HiddenSingle, Pointing};

fn key(value: u8) -> EditIntent {
    Type {
        digit: digit(value),
        shifted: false,
    }
}

#[test]
fn a_trial_hides_mistakes_and_is_dropped_whole_or_kept_whole() {
    let mut learner = Learner::with(EASY);
    learner.ask([BeginTrial]);
    learner.write(candidate("r1c4", 5));
    learner.ask(intents![
        Select(cell("r1c7")),
        NotesMode,
        key(7),
        NotesMode,
        Hint
    ]);
    learner.expect("You are supposing that r1c4 is 5");
    assert!(learner.scene().errors.is_empty() && !learner.session.allows(Hint));
    assert!(
        learner
            .scene()
            .marks
            .contains(&Mark::Digit(cell("r1c4"), Role::Assumed))
    );

    let mut learner = learner.restart();
    learner.click("Drop it all");
    assert_eq!(
        (
            learner.game().to_string().as_str(),
            learner.game().board().notes().len()
        ),
        (EASY, 0)
    );
    learner.ask([Undo]);
    learner.click("Keep it all");
    learner.expect("The 5 in r1c4 is wrong");
}

#[test]
fn a_trial_names_the_dead_end_that_the_board_shows() {
    let mut learner = Learner::with(EASY);
    learner.ask([BeginTrial]);
    learner.write(candidate("r1c4", 8));
    learner.expect("A dead end");
    learner.expect("more than one 8");
    learner.ask([Erase]);
    learner.write(candidate("r1c4", 5));
    learner.write(candidate("r1c6", 5));
    learner.click("If you had no choice at any move, drop it all and rule out 5 in r1c4");
    assert_eq!(
        format!("{:?}", learner.game().grid()),
        format!("{EASY} without {{(5)r1c4}}")
    );
}

#[test]
fn corner_notes_stand_beside_the_others_and_give_way_to_later_digits() {
    let mut learner = Learner::with(EASY);
    learner.ask(intents![
        Select(cell("r1c7")),
        CornerMode,
        key(6),
        key(8),
        NotesMode,
        key(7),
        NotesMode,
    ]);
    let notes = |learner: &Learner| {
        format!(
            "{:?} {:?}",
            learner.scene().candidates,
            learner.scene().corner_notes
        )
    };
    // The row has its 8, but what is typed must show.
    assert_eq!(notes(&learner), "{(7)r1c7} {(6)r1c7, (8)r1c7}");
    assert!(learner.scene().centred_cells().contains(cell("r1c7")));
    assert_eq!(learner.game().grid().removed(), CandidateSet::EMPTY);
    learner.write(candidate("r1c4", 6));
    assert_eq!(notes(&learner), "{(7)r1c7} {(8)r1c7}");
    learner.ask([Erase]);
    assert_eq!(notes(&learner.restart()), "{(7)r1c7} {(6)r1c7, (8)r1c7}");
}

#[test]
fn with_digit_first_a_key_chooses_and_a_cell_takes_it() {
    let mut learner = Learner::with(EASY);
    learner.ask(intents![
        Toggle(Switch::DigitFirst),
        Select(cell("r1c6")),
        key(6)
    ]);
    assert_eq!(learner.game().to_string(), EASY);
    learner.ask(intents![Select(cell("r1c4")), Stamp]);
    assert_eq!(learner.game().digit(cell("r1c4")), Some(digit(6)));
    learner.ask([Stamp]);
    assert_eq!(learner.game().to_string(), EASY);
    // A given lends its digit.
    learner.ask(intents![
        Select(cell("r1c1")),
        Stamp,
        NotesMode,
        Select(cell("r2c7")),
        Stamp,
    ]);
    assert_eq!(
        learner.game().board().notes().first(),
        Some(candidate("r2c7", 8))
    );
    assert!(learner.restart().session.is_digit_first());
}

#[test]
fn practice_has_notes_colours_and_undo_and_they_are_no_answer() {
    let mut learner = Learner::new();
    learner.ask(intents![
        LearnAbout(HiddenSingle),
        Intent::ShowPart(LessonPart::Practice)
    ]);
    let entry = exercise(HiddenSingle, 0).1[0].placement().unwrap();
    let clean = learner.scene().marks;
    learner.ask(intents![
        Select(entry.cell),
        NotesMode,
        key(1),
        Colour(None, Some(Swatch::ALL[1])),
        CornerNote(entry.digit),
    ]);
    let scene = learner.scene();
    assert_eq!(
        [scene.candidates.cells(), scene.corner_notes.cells()],
        [CellSet::of(entry.cell); 2]
    );
    assert!(
        scene
            .marks
            .contains(&Mark::Cell(entry.cell, Role::Group(1)))
            && !learner.session.allows(CheckAnswer)
    );
    learner.ask([Undo, Undo]);
    assert_eq!(learner.scene().marks, clean);
    learner.ask([NotesMode]);
    learner.write(entry);
    learner.ask(intents![Undo, Redo, CheckAnswer]);
    learner.expect("✓ Right");
}

#[test]
fn a_trial_in_practice_leaves_the_board_as_it_was_and_its_finding_is_the_answer() {
    let mut learner = Learner::new();
    learner.ask(intents![
        LearnAbout(HiddenSingle),
        Intent::ShowPart(LessonPart::Practice)
    ]);
    let entry = exercise(HiddenSingle, 0).1[0].placement().unwrap();
    let start = learner.scene().grid;
    learner.ask([BeginTrial]);
    learner.write(entry);
    learner.expect("You are supposing");
    assert_eq!(learner.scene().grid.digit(entry.cell), Some(entry.digit));
    assert!(!learner.session.allows(Hint));
    learner.click("Drop it all");
    assert!(learner.scene().grid == start && !learner.session.allows(CheckAnswer));
    learner.ask([Undo]);
    learner.click("Keep it all");
    assert_eq!(learner.scene().grid, start);
    learner.ask([CheckAnswer]);
    learner.expect("✓ Right");

    learner.ask(intents![
        LearnAbout(Pointing),
        Intent::ShowPart(LessonPart::Practice)
    ]);
    for gone in exercise(Pointing, 0).1.remove(0).eliminations {
        learner.ask([BeginTrial]);
        learner.write(gone);
        learner.expect("A dead end");
        learner.ask([RefuteTrial]);
    }
    learner.ask([CheckAnswer]);
    learner.expect("✓ Right");
}

#[test]
fn practice_takes_the_digit_first_too() {
    let mut learner = Learner::new();
    learner.ask(intents![
        LearnAbout(Pointing),
        Intent::ShowPart(LessonPart::Practice),
        Toggle(Switch::DigitFirst),
    ]);
    let gone = exercise(Pointing, 0).1.remove(0).eliminations;
    learner.ask([key(gone[0].digit.get())]);
    gone.iter()
        .for_each(|it| learner.ask(intents![Select(it.cell), Stamp]));
    learner.ask([CheckAnswer]);
    learner.expect("✓ Right");
}
