//! The buttons that take steps, the lists of steps, and a cell's history.

use eframe::egui::{Key, Modifiers};

use super::at_an_elimination;
use super::driver::Window;
use crate::board::{Candidate, CandidateSet};
use crate::game::Author;
use crate::game::samples::{EASY, HARD, game};
use crate::narrate::{Mark, Role};
use crate::step::Technique;

fn struck_through(window: &Window) -> CandidateSet {
    let struck = |mark| match mark {
        Mark::Candidate(candidate, Role::Removed) => Some(candidate),
        _ => None,
    };
    window
        .scene()
        .marks
        .into_iter()
        .filter_map(struck)
        .collect()
}

#[test]
fn single_step_takes_one_step_says_why_and_can_be_undone() {
    let mut window = Window::with(EASY);
    let left = window.game().cells_left();
    window.click("Single Step");
    window.expect(&window.game().listed_step(1).unwrap().summary());
    window.expect("teacher's");
    window.expect(&format!(
        "{} cells, {} candidates left",
        left - 1,
        window.game().candidates_left()
    ));
    window.click("Undo");
    assert_eq!(window.game().to_string(), EASY);
    window.click("Redo");
    assert_eq!(window.game().cells_left(), left - 1);
}

#[test]
fn every_candidate_that_a_step_removes_is_struck_through() {
    let mut window = at_an_elimination();
    window.click("Candidates");
    for _ in 0..6 {
        let before = *window.game().grid().all_candidates();
        window.press(Key::S);
        let grid = window.game().grid();
        let gone = (before - *grid.all_candidates()).iter();
        let gone: CandidateSet = gone
            .filter(|gone| grid.digit(gone.cell).is_none())
            .collect();
        assert!((gone - struck_through(&window)).is_empty());
    }
}

#[test]
fn solve_cell_places_exactly_one_digit_and_a_full_pass_places_many() {
    let mut window = at_an_elimination();
    let left = window.game().cells_left();
    window.click("Solve Cell");
    assert_eq!(window.game().cells_left(), left - 1);
    assert!(window.game().steps().count() > 1);

    window.paste(EASY);
    window.choose(["Solve Cell options", "One full pass", "Solve Cell"]);
    assert!(window.game().cells_left() + 1 < game(EASY).cells_left());
    window.expect("One pass over the grid");
}

#[test]
fn let_me_find_the_digit_keeps_it_back_until_the_learner_has_it() {
    let mut window = Window::with(EASY);
    window.choose(["Solve Cell options", "Let me find the digit", "Solve Cell"]);
    let cell = window.scene().cursor.unwrap();
    let answer = window.game().answer(cell).unwrap();
    assert_eq!(window.scene().marks, [Mark::Cell(cell, Role::Pattern)]);
    window.type_text(&(answer.get() % 9 + 1).to_string());
    window.expect("Try again");
    assert_eq!(window.game().to_string(), EASY);
    window.type_text(&answer.to_string());
    window.expect("✓ Right");
    assert_eq!(window.game().board().author(cell), Some(Author::Learner));
}

#[test]
fn a_digit_that_needs_eliminations_is_asked_for_once_they_are_made() {
    let mut window = super::at_an_elimination();
    let open = window.game().cells_left();
    window.choose(["Solve Cell options", "Let me find the digit", "Solve Cell"]);
    window.click("Rule them out for me");
    window.expect("Which digit goes there?");
    assert!(window.find("Rule them out for me").is_none());
    assert_eq!(window.game().cells_left(), open);
    assert!(!window.game().grid().removed().is_empty());
    let cell = window.scene().cursor.unwrap();
    (0..4).for_each(|_| window.press(Key::H));
    window.type_text(&window.game().answer(cell).unwrap().to_string());
    window.expect("Right");
}

#[test]
fn solve_all_lists_every_step_and_each_leads_to_its_moment() {
    let mut window = Window::with(EASY);
    let open = window.game().cells_left();
    window.click("Solve All");
    assert!(window.game().is_solved());
    window.expect("Techniques used");
    window.click("3, *");
    assert_eq!(window.scene().grid.open_cells().len(), open - 2);
    window.click("Later Step");
    window.expect(&format!("Step 4 of {open}"));
    window.click("Return");
    assert!(window.scene().grid.is_full());
}

#[test]
fn essential_steps_only_takes_no_more_steps_than_the_whole_path() {
    let mut window = Window::with(HARD);
    window.choose([
        "Puzzle",
        "Essential steps only",
        "Single Step",
        "Single Step",
    ]);
    assert_eq!(window.game().steps().count(), 2);
    window.press_with(Modifiers::SHIFT, Key::S);
    assert!(window.game().is_solved());
    assert!(window.game().steps().count() <= game(HARD).solve_all().unwrap().len());
}

#[test]
fn a_cells_history_gives_each_loss_and_leads_to_its_step() {
    let mut window = at_an_elimination();
    window.press(Key::S);
    let step = window.game().listed_step(1).unwrap().record().unwrap();
    let Candidate { cell, digit } = step.eliminations[0];
    window.press(Key::Escape);
    window.right_click(cell);
    let history = window.game().history(cell);
    assert_eq!(history.len(), 9 - window.game().candidates(cell).len());
    history
        .iter()
        .for_each(|loss| window.expect(&loss.to_string()));
    window.click(&format!("{digit}: step 1, *"));
    window.expect("Step 1 of 1");
    assert!(struck_through(&window).contains(Candidate { cell, digit }));
}

#[test]
fn show_answer_is_labelled_as_search() {
    let mut window = Window::with(EASY);
    window.right_click("r1c4");
    window.expect("8: r1c1 in this row is 8");
    window.click("Show Answer");
    window.expect("r1c4 is 6. This answer comes from search");
}

#[test]
fn cells_that_can_be_solved_are_tinted_until_that_is_switched_off() {
    let mut window = Window::with(EASY);
    window.expect("can be solved now");
    window.choose(["View", "Tint Solvable Cells Green"]);
    assert!(window.scene().solvable.is_empty());
}

#[test]
fn an_available_step_is_previewed_copied_and_applied() {
    let mut window = at_an_elimination();
    let before = *window.game().grid();
    window.choose(["All steps here", "*≠*"]);
    let previewed = struck_through(&window);
    assert!(!previewed.is_empty() && *window.game().grid() == before);
    window.choose(["Copy this step", "Copy in Forum Notation"]);
    assert!(window.clipboard.contains("<>"), "{}", window.clipboard);
    window.click("Apply");
    assert_eq!(
        *before.all_candidates() - *window.game().grid().all_candidates(),
        previewed
    );
}

#[test]
fn a_single_that_rests_on_an_elimination_shows_the_candidates() {
    let mut window = at_an_elimination();
    window.press(Key::C);
    assert!(!window.is_on("Candidates"));
    assert_eq!(
        window.scene().candidates,
        *window.game().grid().all_candidates()
    );
}

#[test]
fn the_rating_comes_with_the_techniques_needed() {
    let mut window = Window::with(HARD);
    window.click("Rating");
    window.expect(&format!(
        "{} on Sudoku Explainer's scale",
        window.game().rating().unwrap()
    ));
    window.expect("Hidden Single, ×");
}

#[test]
fn when_the_techniques_run_out_the_teacher_names_the_next_or_searches() {
    let mut window = Window::with(HARD);
    window.choose([
        "Puzzle",
        "Techniques…",
        "Singles only",
        "Close",
        "Solve All",
    ]);
    window.expect("would go on");
    let stalled = window.game().steps().count();
    window.click("Finish by search");
    assert!(window.game().is_solved());
    window.expect("trial and error, not logic");
    window.choose(["Undo", "Single Step", "Switch it on"]);
    assert_eq!(window.game().steps().count(), stalled + 1);
}

#[test]
fn techniques_are_switched_off_and_reordered() {
    let mut window = Window::with(EASY);
    window.press_with(Modifiers::COMMAND, Key::Comma);
    window.choose([
        "Singles only",
        "Hidden Single",
        "Try Naked Single earlier",
        "Close",
    ]);
    let repertoire = window.harness.state().desk.settings.repertoire();
    assert_eq!(
        repertoire.techniques(),
        [Technique::NakedSingle, Technique::FullHouse]
    );
    window.press(Key::S);
    assert_eq!(window.game().listed_step(1).unwrap().name(), "Naked Single");
}
