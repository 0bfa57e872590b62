//! The narration in a language whose word order, cases and genders are not ours.

use super::examples::x_wing;
use crate::narrate::Narration;
use crate::narrate::samples::assert_no_faults;
use crate::step::Family;
use crate::words::{Language, Value};

#[test]
fn singles_intersections_subsets_and_fish_are_wholly_translated() {
    use Family::{Direct, Fish, Intersections, Singles, Subsets};
    assert_no_faults(|step, grid| {
        let (narration, family) = (Narration::of(step, grid), step.technique.family());
        let (summary, question) = (narration.summary(), narration.question());
        let frames = narration.frames().map(|frame| frame.words);
        let words = frames.chain([summary.values(), question.values()]);
        let lacking = words.flat_map(Value::sentences).filter(|sentence| {
            matches!(family, Singles | Intersections | Direct | Subsets | Fish)
                && !Value::is_translated(sentence, Language::German)
        });
        lacking.map(|it| Value::id(it).to_owned()).collect()
    });
}

#[test]
fn an_x_wing_has_its_verbs_and_genders_in_place() {
    let (step, grid) = x_wing();
    let narration = Narration::of(&step, &grid);
    let frames = narration
        .frames()
        .map(|it| Language::German.text(&it.message()));
    assert_eq!(
        Vec::from_iter(frames),
        [
            "In Spalte 1 passt die 9 nur in r2c1 oder r6c1.",
            "In Spalte 5 passt die 9 nur in r2c5 oder r6c5. Sie liegen in denselben zwei Zeilen.",
            "Steht die 9 in r2c1, so ist Zeile 2 versorgt, und Spalte 5 bekommt ihre 9 in r6c5.",
            "Andernfalls steht sie in r6c1, und Spalte 5 bekommt ihre 9 in r2c5.",
            "So oder so ist die 9 in Zeile 2 und 6 vergeben. Also kann in r6c6 keine 9 stehen.",
        ]
    );
}
