//! Clues that SudokuPad's own form only draws. Each fits the puzzle's solution.

use serde_json::{Value, json};

use crate::other_rules::{cell_objects, sudokupad};
use crate::support::{assert_clues, loose, refusal};

fn shape(centre: [f32; 2], side: f32, fill: &str) -> Value {
    json!({
        "center": centre, "width": side, "height": side, "rounded": true,
        "backgroundColor": fill, "borderColor": "#555555",
    })
}

fn line(colour: &str, points: &[[f32; 2]]) -> Value {
    json!({"color": colour, "thickness": 12, "wayPoints": points})
}

fn thermometer() -> Value {
    let stem = line("#CFCFCF", &[[2.5, 1.5], [0.5, 1.5]]);
    json!({"underlays": [shape([0.5, 1.5], 0.85, "#CFCFCF")], "lines": [stem]})
}

#[test]
fn a_thermometer_runs_from_its_bulb_and_may_fork() {
    let stem = line("#ccc", &[[1.5, 5.5], [1.5, 3.5]]);
    let branch = line("#ccc", &[[1.5, 4.5], [0.5, 4.5]]);
    let forked = json!({"u": [shape([1.5, 3.5], 0.8, "#ccc")], "l": [line("#ccc", &[[1.5, 4.5], [1.5, 3.5]]), branch]});
    assert_clues(
        sudokupad(forked),
        &["thermometer r2c4 r2c5", "thermometer r2c4 r2c5 r1c5"],
    );
    // The solution has 1, 3 and 2 there, so this one is mere decoration.
    let falling = json!({"u": [shape([1.5, 3.5], 0.8, "#ccc")], "l": [stem]});
    assert_clues(sudokupad(falling), &[]);
}

#[test]
fn arrows_start_in_a_circle_or_a_pill() {
    let mut pill = shape([0.5, 2.0], 0.75, "#FFFFFF");
    pill["width"] = json!(1.75);
    let circle = shape([1.5, 2.5], 0.75, "#FFFFFF");
    let arrows = [
        line("#aaa", &[[1.5, 2.8], [1.5, 4.3]]),
        line("#aaa", &[[0.8, 1.5], [1.5, 1.5], [2.3, 0.7]]),
    ];
    assert_clues(
        sudokupad(json!({"overlays": [pill, circle], "arrows": arrows})),
        &["arrow r1c2 r1c3 = r2c2 r3c1", "arrow r2c3 = r2c4 r2c5"],
    );
}

#[test]
fn marks_on_edges_and_in_cells() {
    let overlays = [
        shape([0.5, 2.0], 0.3, "#FFFFFF"),
        shape([1.0, 2.5], 0.3, "#0"),
        json!({"center": [1.5, 5.0], "text": "V"}),
        shape([0.5, 4.5], 0.7, "#CFCFCF"),
    ];
    assert_clues(
        sudokupad(json!({"overlays": overlays})),
        &[
            "v r2c5 r2c6",
            "white-dot r1c2 r1c3",
            "black-dot r1c3 r2c3",
            "odd r1c5",
        ],
    );
}

#[test]
fn a_bent_line_on_an_edge_points_at_the_smaller_digit() {
    let right = line("#000", &[[0.4, 0.89], [0.5, 0.94], [0.6, 0.89]]);
    let up = line("#000", &[[1.11, 1.4], [1.06, 1.5], [1.11, 1.6]]);
    assert_clues(
        sudokupad(json!({"lines": [right, up]})),
        &["greater r1c1 r1c2", "greater r2c2 r1c2"],
    );
}

#[test]
fn the_words_say_what_a_colour_or_a_number_outside_means() {
    let lines = [
        line("#F067F0", &[[0.5, 0.5], [0.5, 1.5]]),
        line("rgb(240, 160, 20)", &[[1.5, 3.5], [1.5, 5.5]]),
    ];
    let rules = [
        "Purple lines are German whispers.",
        "Orange lines are renban. Sandwich rules.",
    ];
    let overlays = [json!({"center": [0.5, -0.5], "text": 8})];
    assert_clues(
        sudokupad(json!({"lines": lines, "overlays": overlays, "metadata": {"rules": rules}})),
        &[
            "sandwich r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 8",
            "whisper r1c1 r1c2",
            "renban r2c4 r2c5 r2c6",
        ],
    );
}

#[test]
fn a_drawing_that_does_not_settle_the_puzzle_is_refused_with_its_words() {
    let mut puzzle = thermometer();
    puzzle["cells"] = cell_objects(&loose());
    assert!(refusal(sudokupad(puzzle.clone())).contains("drawing"));
    puzzle["cages"] = json!([{"value": "rules: One thermometer lies."}]);
    assert!(refusal(sudokupad(puzzle)).ends_with("\"One thermometer lies.\""));
}
