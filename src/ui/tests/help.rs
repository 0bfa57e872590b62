//! Hints, walkthroughs, and the learner's own questions.

use eframe::egui::{Event, Key, Modifiers, vec2};

use super::at_an_elimination;
use super::driver::Window;
use crate::board::{Candidate, CellSet};
use crate::game::samples::{EASY, HARD, candidate, cell};
use crate::game::{Hint, RungKind};
use crate::narrate::{Mark, Narration};
use crate::step::Step;

/// The hint that the window would give while candidates are hidden.
fn hint(window: &Window) -> Hint {
    let game = window.game();
    Hint::new(game, &game.solver().with_candidates_hidden(true)).unwrap()
}

fn latest_step(window: &Window) -> Step {
    let game = window.game();
    game.whole_step(game.steps().count(), &game.solver())
        .unwrap()
}

#[test]
fn no_rung_leaks_through_the_text_the_board_the_tint_or_the_lists() {
    for mut window in [Window::with(EASY), at_an_elimination()] {
        let (mut hint, before) = (hint(&window), *window.game().grid());
        let summary = Narration::of(hint.step(), &before).summary().to_owned();
        window.click("All steps here");
        loop {
            window.press(Key::H);
            let (rung, scene) = (hint.rung(), window.scene());
            window.expect(rung.text.text());
            assert_eq!((&scene.marks, scene.grid), (&rung.marks, before));
            assert!(scene.solvable.is_empty() && !window.shows(" = ") && !window.shows(" ≠ "));
            assert_eq!(window.shows(&summary), rung.kind == RungKind::Conclusion);
            let is_named = window.shows(hint.step().technique.name()) || window.shows("Learn this");
            assert_eq!(is_named, !rung.kind.hides_technique());
            if hint.climb(window.game()).is_some() {
                break;
            }
        }
        window.click("Apply it");
        assert_eq!(latest_step(&window).record(), hint.step().record());
    }
}

#[test]
fn a_move_made_on_the_first_rung_is_praised() {
    let mut window = Window::with(EASY);
    let Candidate { cell, digit } = hint(&window).step().placement().unwrap();
    window.click("Hint");
    window.write(cell, digit);
    window.expect(&format!("Right: {cell} is {digit}"));
}

#[test]
fn help_never_repeats_an_elimination_that_the_learner_has_made() {
    let mut window = at_an_elimination();
    window.type_text("fs");
    let made = latest_step(&window).eliminations;
    window.click("Undo");
    window.type_text("hn");
    for gone in &made {
        window.write(gone.cell, gone.digit);
    }
    window.expect("Well done");
    window.press(Key::S);
    assert!(
        latest_step(&window)
            .eliminations
            .iter()
            .all(|gone| !made.contains(gone))
    );
}

#[test]
fn with_candidates_hidden_a_single_is_cross_hatched() {
    let mut window = Window::with(EASY);
    window.press(Key::S);
    let scene = window.scene();
    assert!(
        scene
            .marks
            .iter()
            .any(|mark| matches!(mark, Mark::Sight { .. }))
    );
    assert!(scene.candidates.is_empty());
}

#[test]
fn a_walkthrough_shows_one_frame_at_a_time_on_the_board_before_the_step() {
    let mut window = at_an_elimination();
    let before = *window.game().grid();
    window.press(Key::S);
    let narration = Narration::of(&latest_step(&window), &before);
    let frames: Vec<_> = narration.frames().collect();
    for (place, frame) in frames.iter().enumerate() {
        window.click(if place == 0 { "Walk through" } else { "Next" });
        window.expect(frame.text);
        assert_eq!(
            (&window.scene().marks[..], window.scene().grid),
            (frame.marks, before)
        );
    }
    window.click("Previous frame");
    window.expect(frames[frames.len() - 2].text);
    window.type_text("w ");
    window.expect("Walk through");
    assert_eq!(window.scene().grid, *window.game().grid());
}

#[test]
fn pointing_at_a_name_lights_its_cells_and_a_term_has_its_definition() {
    let mut window = Window::with(EASY);
    window.right_click("r1c4");
    window.click("8: *");
    let words = window.get("r1c4 cannot be 8*").rect();
    window.send([Event::PointerMoved(words.left_top() + vec2(10.0, 10.0))]);
    assert_eq!(window.scene().pointed_at, CellSet::of(cell("r1c4")));

    window.paste(&super::mistyped());
    let term = window.nodes().find(|(_, node)| {
        egui_kittest::kittest::NodeT::accesskit_node(node).role() == eframe::egui::Role::Term
    });
    let (name, place) = term
        .map(|(name, node)| (name, node.rect().center()))
        .unwrap();
    window.send([Event::PointerMoved(place)]);
    window.get(name.split_once(": ").unwrap().1);
}

#[test]
fn a_long_net_has_an_outline_that_leads_to_its_parts() {
    let mut window = Window::with(
        crate::generate::bundled()
            .last()
            .map(|puzzle| puzzle.position.grid.to_string())
            .unwrap()
            .as_str(),
    );
    window.press_with(Modifiers::SHIFT, Key::S);
    let (game, solver) = (window.game(), window.game().solver());
    let told = |number| {
        Narration::of(
            &game.whole_step(number, &solver).unwrap(),
            &game.board_before(number).unwrap().grid(),
        )
    };
    let narrations = game.steps().map(|step| (step.number, told(step.number)));
    let (number, narration) = narrations
        .max_by_key(|(_, told)| told.outline().len())
        .unwrap();
    let part = narration.outline().nth(1).unwrap();
    window.click(&format!("{number}, *"));
    window.click(&format!("2, {}", part.title));
    window.expect(narration.frames().nth(part.first_frame).unwrap().text);
}

/// Follows the answer to a question to its end, and applies it.
fn follow(window: &mut Window) {
    assert_eq!(window.game().steps().count(), 0);
    while window.find("Go on").is_some() {
        window.press(Key::L);
    }
    window.click("Apply");
}

#[test]
fn why_this_digit_leads_to_that_cell() {
    let mut window = Window::with(HARD);
    window.right_click("r1c1");
    window.click("Why this digit?");
    follow(&mut window);
    let placed = latest_step(&window).placement().unwrap();
    assert_eq!(
        (placed.cell, Some(placed.digit)),
        (cell("r1c1"), window.game().answer(cell("r1c1")))
    );
}

#[test]
fn why_not_rules_out_a_wrong_candidate_and_never_the_answer() {
    let mut window = Window::with(EASY);
    window.right_click("r1c4");
    window.click("Why not 6 here?");
    window.expect("it is the right digit");
    window.right_click("r1c4");
    window.click("Why not 5 here?");
    assert!(window.shows("r1c4 cannot be 5") || window.shows("rule out 5 in r1c4"));
    follow(&mut window);
    assert!(!window.game().grid().has(candidate("r1c4", 5)));
}
