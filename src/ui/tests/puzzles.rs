use eframe::egui::{Key, MissingGlyphPolicy, Modifiers};

use crate::board::Cell;
use crate::game::samples::EASY;
use crate::generate::{PuzzleRequest, can_deliver};
use crate::step::{Grade, Technique};
use crate::ui::tests::driver::Window;

fn grade_of(window: &Window) -> Option<Grade> {
    let game = window.game();
    Some(game.solver().rate(game.grid())?.grade())
}

#[test]
fn a_new_puzzle_has_the_chosen_grade_and_symmetry() {
    let mut window = Window::with(EASY);
    window.choose(["Puzzle", "New Puzzle…", "Medium", "Half turn", "Make It"]);
    assert_eq!(grade_of(&window), Some(Grade::Medium));
    let givens = window.game().position().givens;
    assert!(
        givens
            .iter()
            .all(|cell| givens.contains(Cell::from_index(80 - cell.index())))
    );
}

#[test]
fn a_new_puzzle_needs_the_chosen_technique() {
    let mut window = Window::with(EASY);
    window.choose(["Puzzle", "New Puzzle…", "By technique"]);
    window.activate("Naked Pair, *");
    window.click("Make It");
    let game = window.game();
    let steps = crate::teach::essential_path(&game.solver(), game.grid()).steps;
    let hardest = steps.iter().map(|step| step.technique).max();
    assert_eq!(hardest, Some(Technique::NakedPair));
}

#[test]
fn a_technique_that_no_puzzle_needs_is_refused_with_the_reason() {
    let is_never_needed = |&&it: &&Technique| !can_deliver(&PuzzleRequest::for_technique(it));
    let mut window = Window::with(EASY);
    window.choose(["Puzzle", "New Puzzle…", "By technique"]);
    for technique in Technique::ALL.iter().filter(is_never_needed) {
        window.activate(&format!("{}, *", technique.name()));
        window.expect(&format!(
            "No puzzle was found that needs {}",
            technique.name()
        ));
        window.activate("Make It");
    }
    assert_eq!(window.game().to_string(), EASY);
}

#[test]
fn a_newcomers_puzzle_is_easy_and_is_shown_at_once() {
    let mut window = Window::at_course();
    let before = window.game().to_string();
    window.click("A puzzle at my level");
    window.get("Single Step");
    assert_ne!(window.game().to_string(), before);
    assert_eq!(grade_of(&window), Some(Grade::Easy));
}

#[test]
fn a_sheet_is_printed_as_it_was_ordered() {
    let mut window = Window::with(EASY);
    window.choose([
        "File",
        "Print Sheet…",
        "New puzzles",
        "Letter",
        "4",
        "Answer pages",
    ]);
    window.click("Save PDF…");
    let path = window.path("sheet.pdf");
    window.press_with(Modifiers::COMMAND, Key::A);
    window.paste(path.to_str().unwrap());
    window.press(Key::Enter);
    let pdf = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    // Six puzzles take two pages, and their answers one.
    assert_eq!(pdf.matches("/MediaBox[0 0 612 792]").count(), 3);
}

#[test]
fn a_heading_that_the_typeface_lacks_is_pointed_out() {
    let mut window = Window::with(EASY);
    window.choose(["File", "Print Sheet…", "Heading of each page"]);
    window
        .harness
        .ctx
        .set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    // A code for private use, which the fonts of no computer should have.
    window.paste("\u{10fffd}");
    window.expect("cannot be printed");
}

#[test]
fn the_rules_of_clues_wait_in_one_menu() {
    let mut window = Window::with(EASY);
    window.choose(["Puzzle", "New Puzzle…"]);
    assert!(!window.shows("clues"));
    window.click("Killers, other rules and smaller grids");
    assert!(!window.shows("Arrow"));
    window.choose(["Lines, dots and other clues*", "Arrow", "Make It"]);
    assert_eq!(window.game().rules().name(), "Arrow");
    assert_eq!(grade_of(&window), Some(Grade::Easy));
}
