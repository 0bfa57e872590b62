//! What the coach and a strong player's tools need of the window itself.

use eframe::egui::{Event, Key, Modifiers, PointerButton, vec2};

use crate::game::samples::{EASY, cell, digit};
use crate::step::Technique;
use crate::ui::tests::driver::{Window, click_at};

#[test]
fn a_technique_is_dragged_to_another_place() {
    let mut window = Window::with(EASY);
    window.choose(["Puzzle", "Techniques…"]);
    let [from, to] =
        ["Drag Naked Single", "Drag Hidden Single"].map(|it| window.get(it).rect().center());
    let to = to - vec2(0.0, 8.0);
    let [[down, _], [_, up]] =
        [from, to].map(|at| click_at(at, PointerButton::Primary, Modifiers::NONE));
    for event in [
        Event::PointerMoved(from),
        down,
        Event::PointerMoved(from.lerp(to, 0.5)),
        Event::PointerMoved(to),
        up,
    ] {
        window.frame([event]);
        window.frame([]);
    }
    let order = window.session().shared.settings.repertoire();
    assert_eq!(
        order.techniques()[..4],
        [
            Technique::FullHouse,
            Technique::LastInCage,
            Technique::NakedSingle,
            Technique::HiddenSingle
        ]
    );
}

#[test]
fn with_digit_first_a_click_on_a_cell_writes() {
    let mut window = Window::with(EASY);
    window.choose(["Edit", "Digit First", "Digit 6, *", "r1c4, *"]);
    assert_eq!(window.game().digit(cell("r1c4")), Some(digit(6)));
}

#[test]
fn a_finished_game_is_reviewed_and_plotted() {
    let mut game = crate::game::samples::game(EASY);
    (0..44).for_each(|_| _ = game.step());
    let mut window = Window::with(&game.to_string());
    for open in game.grid().open_cells() {
        window.write(open, game.answer(open).unwrap());
    }
    window.click("Review this game");
    window.expect("3 worked out");
    window.press(Key::Escape);
    window.choose(["Learn", "Statistics"]);
    window.expect("You solved 1 of 1 game with no hint");
}

#[test]
fn each_page_of_the_guide_opens() {
    let mut window = Window::with(EASY);
    window.choose(["Help", "User's Guide"]);
    for (page, words) in [
        ("Pictures", "HEIC"),
        ("The coach", "A trial"),
        ("The course", "Worksheets"),
        ("Playing", "Keys"),
    ] {
        window.click(page);
        window.expect(words);
    }
}
