use super::driver::Window;
use crate::game::samples::EASY;

#[test]
fn single_step_takes_one_step_and_undo_takes_it_back() {
    let mut window = Window::with(EASY);
    window.click("Single Step");
    assert_eq!(window.game().steps().count(), 1);
    window.expect("Step 1");
    window.choose(["Edit", "Undo"]);
    assert_eq!(window.game().to_string(), EASY);
}
