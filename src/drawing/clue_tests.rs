use super::geometry::cell_centre;
use super::margin::outside_sums;
use super::*;
use crate::board::{CellSet, Clue, ClueKind, Declaration, Form, Grid, Rules, Size};
use crate::game::samples::{cell, clue, clued, summed};
use crate::narrate::{Mark, Role};

fn scene_of(rules: Declaration) -> Scene {
    Scene {
        coordinates: false,
        ..Scene::new(Grid::empty(&Rules::new(rules).unwrap()), CellSet::EMPTY)
    }
}

fn with(clues: impl IntoIterator<Item = Clue>) -> Scene {
    let mut rules = Declaration::plain(Size::FULL);
    rules.add_clues(clues);
    scene_of(rules)
}

/// The figures with all their colours taken out.
fn shapes(scene: &Scene) -> Vec<Figure> {
    let mut figures = draw(scene, &Palette::PRINT);
    let black = Colour::hex(0);
    for figure in &mut figures {
        match figure {
            Figure::Glyph { colour, .. } => *colour = black,
            Figure::Line { stroke, .. } => stroke.colour = black,
            Figure::Rect { fill, stroke, .. }
            | Figure::Circle { fill, stroke, .. }
            | Figure::Polygon { fill, stroke, .. } => (*fill, *stroke) = (None, None),
        }
    }
    figures
}

fn glyphs(scene: &Scene) -> Vec<(char, Point, f32)> {
    let glyph = |figure| match figure {
        Figure::Glyph {
            character,
            centre,
            size,
            ..
        } => Some((character, centre, size)),
        _ => None,
    };
    shapes(scene).into_iter().filter_map(glyph).collect()
}

#[test]
fn every_kind_of_line_has_a_shape_of_its_own_and_is_in_the_key() {
    let kinds = ClueKind::ALL.iter().filter(|it| it.form() == Form::Line);
    let scenes = Vec::from_iter(kinds.map(|&it| with([clue(it, "r1c1 r1c2 r2c3")])));
    let pictures = Vec::from_iter(scenes.iter().map(shapes));
    for (place, scene) in scenes.iter().enumerate() {
        assert!(!pictures[..place].contains(&pictures[place]));
        let key = key_to_lines(scene.declaration().clues());
        assert!(key.len() == 1 && key[0].draw(&Palette::PRINT).len() > 2);
    }
}

#[test]
fn a_marked_clue_stands_out_without_colour() {
    let plain = scene_of(clued());
    for (place, clue) in plain.rules().clues().iter().enumerate() {
        let marked = Scene {
            marks: vec![Mark::Clue(place, Role::Pattern)],
            ..plain.clone()
        };
        assert_eq!(
            shapes(&marked) == shapes(&plain),
            clue.start().is_none(),
            "{clue:?}"
        );
    }
}

#[test]
fn a_white_dot_is_white_and_a_black_one_black_in_every_theme() {
    for palette in [Palette::LIGHT, Palette::DARK, Palette::HIGH_CONTRAST] {
        for (kind, colour) in [(ClueKind::WhiteDot, 0xffffff), (ClueKind::BlackDot, 0)] {
            let figures = draw(&with([clue(kind, "r1c1 r1c2")]), &palette);
            let Some(Figure::Circle {
                centre,
                fill,
                stroke,
                ..
            }) = figures.last()
            else {
                panic!("no dot");
            };
            assert_eq!(
                (*centre, *fill),
                (point(1.0, 0.5), Some(Colour::hex(colour)))
            );
            assert!(stroke.unwrap().colour.contrast(palette.paper) > 3.0);
        }
    }
}

#[test]
fn a_sign_points_at_the_smaller_digit() {
    for smaller in ["r4c5", "r6c5", "r5c4", "r5c6"] {
        let scene = with([clue(ClueKind::Greater, &format!("r5c5 {smaller}"))]);
        let Some(Figure::Line { points, .. }) = shapes(&scene).pop() else {
            panic!("no sign");
        };
        let distance = |at: Point| (at - cell_centre(cell(smaller))).length();
        assert!(distance(points[1]) < distance(points[0]) - 0.1);
    }
}

#[test]
fn the_mark_of_cells_that_do_not_touch_is_in_each_and_on_no_edge() {
    let marks = glyphs(&with([clue(ClueKind::X, "r1c1 r1c4")]));
    let cells = marks.iter().map(|it| geometry::cell_at(it.1).unwrap());
    assert_eq!(Vec::from_iter(cells), [cell("r1c1"), cell("r1c4")]);
}

#[test]
fn only_sums_outside_the_grid_give_it_a_margin_and_only_on_their_side() {
    let plain = with([]).bounds();
    assert_eq!(
        with([clue(ClueKind::Thermometer, "r1c1 r1c2")]).bounds(),
        plain
    );
    let scene = with([summed(ClueKind::LittleKiller, "r2c9 r1c8", 7)]);
    assert!(scene.bounds().0 == plain.0 && scene.bounds().1.y == plain.1.y);
    let at = outside_sums(scene.declaration())[0].centre();
    assert!(at.x > 9.0 && at.x < scene.bounds().1.x && at.y > 2.0);
}

#[test]
fn sums_before_one_column_clear_each_other_and_the_coordinates() {
    let scene = Scene {
        coordinates: true,
        ..with([
            summed(ClueKind::LittleKiller, "r1c2 r2c1", 11),
            summed(ClueKind::LittleKiller, "r1c4 r2c5 r3c6 r4c7 r5c8 r6c9", 22),
            summed(
                ClueKind::Sandwich,
                "r1c3 r2c3 r3c3 r4c3 r5c3 r6c3 r7c3 r8c3 r9c3",
                33,
            ),
            summed(ClueKind::LittleKiller, "r1c1", 4),
        ])
    };
    let (all, (min, _)) = (glyphs(&scene), scene.bounds());
    assert_eq!(all.len(), 18 + 7);
    for (place, &(_, at, size)) in all.iter().enumerate() {
        assert!(at.x - size / 2.0 > min.x && at.y - size / 2.0 > min.y);
        for &(_, other, other_size) in &all[..place] {
            let (gap, size) = (at - other, (size + other_size) / 2.0);
            assert!(gap.x.abs() > size * 0.59 || gap.y.abs() > size * CAP_HEIGHT);
        }
    }
}

#[test]
fn disjoint_groups_have_no_shade_and_a_boxless_grid_no_walls() {
    let mut rules = Declaration::plain(Size::FULL);
    rules.extra = rules.disjoint_groups();
    assert_eq!(shapes(&scene_of(rules)), shapes(&with([])));
    let mut rules = Declaration::plain(Size::FULL);
    rules.regions = Size::FULL.lines().step_by(2).collect();
    let is_wall = |it: &Figure| matches!(it, Figure::Line { stroke, .. } if stroke.width > 0.02);
    assert!(!shapes(&scene_of(rules)).iter().any(is_wall));
}
