//! What the marks on a board mean, each with a sample that is drawn just as the mark is.

use std::collections::BTreeSet;

use super::{
    Figure, Palette, Point, Scene, Sketch, arrows, clue_lines, digits, extra_cages, point,
};
use crate::board::{
    Candidate, Cell, CellSet, Clue, ClueKind, Declaration, Digit, Equation, Form, Grid, Size,
};
use crate::narrate::{Mark, Role, Strength};
use crate::words::{Message, msg};

pub struct LegendEntry {
    pub meaning: Message,
    sample: Scene,
    /// The corners of the part of the sample to show.
    pub bounds: (Point, Point),
}

impl LegendEntry {
    /// The sample on plain paper, with none of the grid's lines.
    pub fn draw(&self, palette: &Palette) -> Vec<Figure> {
        let mut shapes = Sketch(Vec::new());
        shapes.rect(self.bounds, 0.0, Some(palette.paper), None);
        clue_lines::draw(&self.sample, palette, &mut shapes);
        extra_cages::draw_outlines(&self.sample, palette, &mut shapes);
        arrows::draw(&self.sample, palette, &mut shapes);
        digits::draw(&self.sample, palette, &mut shapes);
        shapes.0
    }
}

/// An entry for each kind of mark among these that does not speak for itself.
pub fn legend(marks: &[Mark]) -> Vec<LegendEntry> {
    let mut entries = Vec::<LegendEntry>::new();
    let shown = (0..marks.len()).filter(|&at| !is_covered(&marks[at], &marks[at + 1..]));
    for (mark, meaning) in shown
        .flat_map(|at| sides(marks[at]))
        .filter_map(|it| sample_of(&it))
    {
        if entries.iter().any(|it| it.meaning == meaning) {
            continue;
        }
        let sample = Scene {
            marks: vec![mark],
            ..Scene::new(Grid::default(), CellSet::EMPTY)
        };
        let bounds = match mark {
            Mark::Candidate(candidate, _) => {
                let centre = sample.pencil_layout().centre(candidate);
                (centre - point(0.24, 0.24), centre + point(0.24, 0.2))
            }
            Mark::Total(..) => (
                point(0.19, 0.8 - extra_cages::INSET),
                point(0.81, 1.2 - extra_cages::INSET),
            ),
            _ => (point(1.04, 0.3), point(1.66, 0.7)),
        };
        entries.push(LegendEntry {
            meaning,
            sample,
            bounds,
        });
    }
    entries
}

/// An entry for each kind of line among these clues.
pub fn key_to_lines<'a>(clues: impl Iterator<Item = &'a Clue>) -> Vec<LegendEntry> {
    let is_line = |kind: &ClueKind| matches!(kind.form(), Form::Line | Form::Arrow);
    let kinds = BTreeSet::from_iter(clues.map(|it| it.kind).filter(is_line));
    let entry = |kind: ClueKind| {
        let count = if kind == ClueKind::Between { 3 } else { 2 };
        let mut clue = Clue::new(kind, Cell::all().take(count));
        if kind == ClueKind::Arrow {
            clue.circle = vec![clue.cells.remove(0)];
        }
        let mut rules = Declaration::plain(Size::FULL);
        rules.add_clues([clue]);
        let has_circle = matches!(
            kind,
            ClueKind::Arrow | ClueKind::Thermometer | ClueKind::Between
        );
        let left = if has_circle { 0.0 } else { 0.25 };
        let right = if kind == ClueKind::Between { 3.0 } else { 1.8 };
        LegendEntry {
            meaning: msg!(label_clue, clue_name = kind),
            sample: Scene {
                unfinished: Some(rules),
                ..Scene::new(Grid::default(), CellSet::EMPTY)
            },
            bounds: (point(left, 0.0), point(right, 1.0)),
        }
    };
    kinds.into_iter().map(entry).collect()
}

/// The innies and the outies of a total each have an entry.
fn sides(mark: Mark) -> Vec<Mark> {
    let Mark::Total(equation, role) = mark else {
        return vec![mark];
    };
    let [plus, minus] = [CellSet::EMPTY; 2];
    let sides = [
        Equation { minus, ..equation },
        Equation { plus, ..equation },
    ]
    .into_iter();
    let sides = sides.filter(|it| !it.cells().is_empty());
    sides.map(|it| Mark::Total(it, role)).collect()
}

/// Of two marks on one candidate, the board shows the later.
fn is_covered(mark: &Mark, later: &[Mark]) -> bool {
    let covers = |it: &Mark| match (mark, it) {
        (Mark::Candidate(own, _), Mark::Candidate(other, _)) => own == other,
        _ => false,
    };
    later.iter().any(covers)
}

/// A mark of the same kind and digit in the first cell, or pointing from it to the second.
fn sample_of(mark: &Mark) -> Option<(Mark, Message)> {
    let [first, second] = [0, 1].map(Cell::from_index);
    // These digits lie level with each other, and outside the part that is shown.
    let from = Candidate::new(first, Digit::new(5)?);
    let to = Candidate::new(second, Digit::new(6)?);
    Some(match *mark {
        Mark::Sight { .. } => {
            let (from, to) = (first, second);
            (Mark::Sight { from, to }, msg!(legend_sight))
        }
        // One that only stands there was explained when it was worked out.
        Mark::Total(_, Role::Context) => return None,
        Mark::Total(mut equation, role) => {
            let (side, meaning) = match equation.minus.is_empty() {
                true => (&mut equation.plus, msg!(legend_innies)),
                false => (&mut equation.minus, msg!(legend_outies)),
            };
            *side = CellSet::of(first);
            (Mark::Total(equation, role), meaning)
        }
        Mark::Forces { .. } => (Mark::Forces { from, to }, msg!(legend_forces)),
        Mark::Link { strength, .. } => {
            let meaning = match strength {
                Strength::Strong => msg!(legend_strong_link),
                Strength::Weak => msg!(legend_weak_link),
            };
            (Mark::Link { from, to, strength }, meaning)
        }
        Mark::Candidate(marked, role) | Mark::Ghost(marked, role @ Role::Assumed) => {
            let sample = Candidate::new(first, marked.digit);
            (Mark::Candidate(sample, role), meaning_of(role)?)
        }
        _ => return None,
    })
}

fn meaning_of(role: Role) -> Option<Message> {
    Some(match role {
        Role::Pattern => msg!(legend_pattern),
        Role::Fin => msg!(legend_fin),
        Role::Group(group @ ..6) => msg!(legend_group, letter_text = Role::letter(group)),
        Role::Assumed => msg!(legend_assumed),
        Role::Excluded => msg!(legend_excluded),
        Role::Conflict => msg!(legend_conflict),
        Role::Removed => msg!(legend_removed),
        Role::RemovedEarlier => msg!(legend_removed_earlier),
        Role::Left => msg!(legend_left),
        Role::Group(_) | Role::Context | Role::Placed => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_mark_on_the_board_is_explained_once() {
        let [from, to] =
            [3, 40].map(|it| Candidate::new(Cell::from_index(it), Digit::new(2).unwrap()));
        let strength = Strength::Weak;
        let marks = [
            Mark::Candidate(to, Role::RemovedEarlier),
            Mark::Candidate(from, Role::Removed),
            Mark::Link { from, to, strength },
            Mark::Candidate(to, Role::Removed),
            Mark::Ghost(to, Role::Placed),
        ];
        let meanings = Vec::from_iter(legend(&marks).iter().map(|it| it.meaning.to_string()));
        assert_eq!(meanings, ["Removed", "If this is right, that is wrong"]);
    }

    #[test]
    fn a_sample_shows_the_digit_that_is_marked_on_the_board() {
        for digit in Digit::all() {
            let marked = Candidate::new(Cell::from_index(40), digit);
            let entry = &legend(&[Mark::Candidate(marked, Role::Pattern)])[0];
            let (min, max) = entry.bounds;
            let is_in_sight =
                |at: Point| (min.x..max.x).contains(&at.x) && (min.y..max.y).contains(&at.y);
            let shown = entry
                .draw(&Palette::LIGHT)
                .into_iter()
                .filter_map(|it| match it {
                    Figure::Glyph {
                        character, centre, ..
                    } if is_in_sight(centre) => Some(character),
                    _ => None,
                });
            assert!(shown.eq([digit.to_char()]));
        }
    }
}
