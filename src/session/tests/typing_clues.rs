//! Drawing lines, dots and other clues in Type In.

use super::Learner;
use crate::board::{Clue, ClueKind, ClueKind::*, Digit, Rule, Size};
use crate::game::samples::{cell, clue, digit, summed};
use crate::generate::PuzzleKind;
use crate::session::intent::*;

fn holding(tool: &str) -> Learner {
    let mut learner = Learner::new();
    learner.ask(intents![TypeIn, SetKind(PuzzleKind::plain(Size::ALL[0]))]);
    learner.click("More rules");
    learner.click(tool);
    learner
}

fn drag(learner: &mut Learner, names: &str) {
    let mut cells = names.split(' ').map(cell);
    learner.ask(cells.next().map(Select));
    learner.ask(cells.map(Extend));
}

fn click(learner: &mut Learner, names: &str) {
    learner.ask(names.split(' ').map(cell).map(Select));
}

fn keys(learner: &mut Learner, text: &str) {
    let key = |digit| {
        Intent::from(Type {
            digit,
            shifted: false,
        })
    };
    learner.ask(
        text.chars()
            .map(|it| Digit::from_char(it).map_or(Blank.into(), key)),
    );
}

fn drawn(learner: &Learner) -> Vec<Clue> {
    learner.scene().declaration().clues().cloned().collect()
}

fn kinds(learner: &Learner) -> Vec<ClueKind> {
    drawn(learner).iter().map(|it| it.kind).collect()
}

#[test]
fn a_puzzle_of_thermometers_alone_is_typed_played_and_corrected() {
    let mut learner = holding("Thermometer");
    drag(&mut learner, "r1c1 r1c4");
    click(&mut learner, "r4c4 r4c3 r4c2 r4c1");
    learner.expect("One solution");
    learner.click("Done");
    let both = ["r1c1 r1c2 r1c3 r1c4", "r4c4 r4c3 r4c2 r4c1"].map(|it| clue(Thermometer, it));
    assert_eq!(learner.game().rules().clues(), both);

    learner.click("Just play");
    click(&mut learner, "r1c2");
    learner.expect("The thermometer at r1c1");

    learner.ask([CorrectGivens]);
    learner.click("Killer");
    drag(&mut learner, "r1c1 r2c1");
    keys(&mut learner, "4");
    learner.click("Done");
    assert_eq!(learner.game().rules().clues(), both);
    assert_eq!(learner.game().rules().cages().len(), 1);
}

#[test]
fn a_line_is_one_undo_and_a_press_after_a_drag_begins_another() {
    let mut learner = holding("Renban");
    drag(&mut learner, "r1c1 r2c2 r2c3 r2c4 r2c3");
    drag(&mut learner, "r3c3 r4c3");
    let first = clue(Renban, "r1c1 r2c2 r2c3");
    assert_eq!(drawn(&learner), [first.clone(), clue(Renban, "r3c3 r4c3")]);
    learner.ask([Undo]);
    assert_eq!(drawn(&learner), [first]);
    learner.ask([Undo]);
    assert_eq!(drawn(&learner), []);
    learner.ask([Redo, Redo]);
    click(&mut learner, "r2c2");
    learner.click("Remove the renban line at r1c1");
    click(&mut learner, "r4c3");
    learner.ask([Erase]);
    assert_eq!(drawn(&learner), []);
}

#[test]
fn the_keys_draw_a_line_that_turns_a_corner_and_never_wraps() {
    use Direction::*;
    let mut learner = holding("Thermometer");
    learner.ask(intents![
        Stretch(Right),
        Go(Right),
        Go(Down),
        Blank,
        Stretch(Down),
        RubOut,
        EndLine
    ]);
    learner.ask([Go(Right), Stretch(Right)]);
    assert_eq!(drawn(&learner), [clue(Thermometer, "r1c1 r1c2 r2c3")]);
}

#[test]
fn an_arrow_begins_with_its_circle_and_may_leave_a_pill_at_either_end() {
    let mut learner = holding("Arrow");
    drag(&mut learner, "r4c1 r4c3");
    learner.click("Arrow with a pill of 2");
    click(&mut learner, "r1c2 r1c3 r1c1 r2c1");
    let arrow = |circle, cells| Clue {
        circle: clue(Arrow, circle).cells,
        ..clue(Arrow, cells)
    };
    assert_eq!(
        drawn(&learner),
        [arrow("r1c2 r1c3", "r1c1 r2c1"), arrow("r4c1", "r4c2 r4c3")]
    );
}

#[test]
fn a_mark_takes_the_place_of_its_like_and_a_shape_comes_off_at_a_second_click() {
    let mut learner = holding("Greater-than");
    drag(&mut learner, "r1c1 r1c2 r1c3");
    click(&mut learner, "r1c2 r1c1");
    assert_eq!(drawn(&learner), [clue(Greater, "r1c2 r1c1")]);
    learner.click("Odd");
    click(&mut learner, "r3c3 r3c3 r4c4");
    learner.click("Even");
    click(&mut learner, "r4c4");
    assert_eq!(kinds(&learner), [Greater, Even]);
}

#[test]
fn sums_and_quadruples_take_their_figures() {
    let mut learner = holding("Sandwich");
    drag(&mut learner, "r2c3 r2c2");
    keys(&mut learner, "0");
    learner.click("Little killer");
    drag(&mut learner, "r2c3 r3c2");
    keys(&mut learner, "10");
    learner.click("Quadruple");
    click(&mut learner, "r4c4");
    keys(&mut learner, "391");
    let quadruple = Clue {
        digits: vec![digit(1), digit(3)],
        ..clue(Quadruple, "r3c3 r3c4 r4c3 r4c4")
    };
    let sums = [
        summed(LittleKiller, "r1c4 r2c3 r3c2 r4c1", 10),
        summed(Sandwich, "r2c1 r2c2 r2c3 r2c4", 0),
    ];
    assert_eq!(drawn(&learner), [&sums[..], &[quadruple]].concat());
}

#[test]
fn the_rules_of_the_whole_grid_are_switches_that_outlast_a_change_of_size() {
    let mut learner = holding("Thermometer");
    let rules = |learner: &Learner| Vec::from_iter(learner.scene().declaration().rules());
    drag(&mut learner, "r1c1 r1c2");
    learner.click("Anti-Knight");
    learner.click("Disjoint groups");
    learner.ask([SetKind(PuzzleKind::default())]);
    assert_eq!(rules(&learner), [Rule::Disjoint, Rule::AntiKnight]);
    learner.click("More rules");
    learner.click("No boxes");
    learner.click("✓ Anti-Knight");
    assert_eq!(rules(&learner), [Rule::NoBoxes]);
    learner.click("✓ No boxes");
    assert!(learner.scene().rules().is_classic());
}
