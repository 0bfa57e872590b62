use eframe::egui::Key;

use super::exercise;
use crate::board::Candidate;
use crate::course::Exercise;
use crate::game::samples::EASY;
use crate::search;
use crate::solve::{Cancel, Solver};
use crate::step::Technique::{self, HiddenSingle, Pointing, XWing};
use crate::ui::tests::driver::Window;

fn practising(technique: Technique) -> Window {
    let mut window = Window::at_course();
    window.practise(technique);
    window
}

#[test]
fn a_wrong_answer_a_right_one_and_a_restart() {
    let mut window = practising(HiddenSingle);
    let (position, step) = exercise(HiddenSingle, 0);
    let right = step.placement().unwrap();
    let wrong = right
        .cell
        .peers()
        .iter()
        .find_map(|peer| position.grid.digit(peer));
    window.mark(Candidate::new(right.cell, wrong.unwrap()));
    window.click("Check");
    window.expect(&format!(
        "{} cannot be {}: it sees",
        right.cell,
        wrong.unwrap()
    ));
    window.solve(HiddenSingle, 0);
    window.expect("✓  Right");
    window.get("0 of 3 solved");

    window.click("Next exercise");
    window.solve(HiddenSingle, 1);
    window.get("1 of 3 solved");

    let mut window = window.restart();
    window.open_course();
    window.choose(["Hidden Single, 1 of 3 solved*", "Practice"]);
    window.get("Exercise 3");
}

#[test]
fn each_kind_of_wrong_answer_is_told_apart() {
    let several = |number| {
        let position = Exercise::new(XWing, number, &Cancel::default())?.position;
        let steps = Solver::for_unique(position.givens).steps_of(&position.grid, &[XWing]);
        let is_plain = steps.len() == 1 && steps[0].eliminations.len() > 1;
        is_plain.then(|| (number, position.grid, steps[0].eliminations.clone()))
    };
    let (number, grid, results) = (0..8).find_map(several).unwrap();
    let solution = search::any_solution(&grid).unwrap();
    let others = grid
        .all_candidates()
        .iter()
        .filter(|it| !results.contains(it));
    let (needed, idle): (Vec<_>, Vec<_>) = others.partition(|&it| solution.holds(it));

    let mut window = practising(XWing);
    (0..number).for_each(|_| window.click("Skip"));
    for (mark, words) in [
        (results[0], "Incomplete"),
        (idle[0], "True, but not by this technique"),
        (needed[0], "must stay"),
    ] {
        window.mark(mark);
        window.press(Key::Enter);
        window.expect(words);
    }
    window.click("Show me why");
    window.get("1 of *");

    window.mark(needed[0]);
    window.mark(idle[0]);
    results[1..].iter().for_each(|&gone| window.mark(gone));
    window.press(Key::Enter);
    window.expect("✓  Right");
}

#[test]
fn hints_climb_to_the_answer_which_is_no_success() {
    let mut window = practising(Pointing);
    window.click("Hint");
    window.expect("Where to look");
    while window.find("More help").is_some() {
        window.type_text("h");
    }
    window.click("Show me");
    window.get("The answer");
    window.get("0 of 3 solved");
}

#[test]
fn three_successes_learn_a_technique_and_lead_on() {
    let mut window = practising(Pointing);
    for number in 0..3 {
        window.press(Key::Enter);
        window.solve(Pointing, number);
    }
    window.get("Next lesson: Claiming");
    window.click("All lessons");
    window.get("Pointing, Learned");
    window.get("Claiming, Medium · next");
}

#[test]
fn hints_in_a_game_bring_their_technique_up_for_review() {
    let mut window = Window::with(EASY);
    for _ in 0..3 {
        window.click("Hint");
        window.click("Single Step");
    }
    window.open_course();
    window.expect("You have needed hints for it in your games.");
}
