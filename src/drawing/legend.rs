//! What the marks on a board mean, each with a sample that is drawn just as the mark is.

use super::{Point, Scene, point};
use crate::board::{Candidate, Cell, CellSet, Digit, Grid};
use crate::narrate::{Mark, Role, Strength};

pub struct LegendEntry {
    pub meaning: &'static str,
    pub sample: Scene,
    /// The corners of the part of the sample to show.
    pub bounds: (Point, Point),
}

/// An entry for each kind of mark among these that does not speak for itself.
pub fn legend(marks: &[Mark]) -> Vec<LegendEntry> {
    let mut entries: Vec<_> = marks.iter().filter_map(sample_of).collect();
    entries.sort_by_key(|&(_, meaning)| meaning);
    entries.dedup_by_key(|&mut (_, meaning)| meaning);
    let entry = |(mark, meaning)| LegendEntry {
        meaning,
        bounds: match mark {
            Mark::Candidate(..) => (point(0.3, 0.3), point(0.7, 0.7)),
            _ => (point(1.04, 0.3), point(1.66, 0.7)),
        },
        sample: Scene {
            marks: vec![mark],
            ..Scene::new(Grid::default(), CellSet::EMPTY)
        },
    };
    entries.into_iter().map(entry).collect()
}

/// A mark of the same kind in the middle of the first cell, or pointing from it to the second.
fn sample_of(mark: &Mark) -> Option<(Mark, &'static str)> {
    let [from, to] = [0, 1].map(Cell::from_index);
    let (right, middle) = (Digit::new(6)?, Digit::new(5)?);
    let (start, end) = (Candidate::new(from, middle), Candidate::new(to, right));
    let role = match *mark {
        Mark::Sight { .. } => return Some((Mark::Sight { from, to }, "blocks")),
        Mark::Forces { .. } => {
            return Some((
                Mark::Forces {
                    from: start,
                    to: end,
                },
                "forces, in the numbered order",
            ));
        }
        Mark::Link { strength, .. } => {
            let meaning = match strength {
                Strength::Strong => "if not this, then that",
                Strength::Weak => "if this, then not that",
            };
            return Some((
                Mark::Link {
                    from: start,
                    to: end,
                    strength,
                },
                meaning,
            ));
        }
        Mark::Candidate(_, role) | Mark::Ghost(_, role @ Role::Assumed) => role,
        _ => return None,
    };
    let meaning = match role {
        Role::Pattern => "the pattern",
        Role::Fin => "the exception",
        Role::Group(group) => ["A", "B", "C", "D", "E", "F"].get(usize::from(group))?,
        Role::Assumed => "supposed",
        Role::Excluded => "ruled out by this",
        Role::Conflict => "what goes wrong",
        Role::Removed => "removed",
        Role::RemovedEarlier => "removed earlier",
        Role::Context | Role::Placed => return None,
    };
    Some((Mark::Candidate(start, role), meaning))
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
            Mark::Candidate(from, Role::Removed),
            Mark::Link { from, to, strength },
            Mark::Candidate(to, Role::Removed),
            Mark::Ghost(to, Role::Placed),
        ];
        let meanings = Vec::from_iter(legend(&marks).iter().map(|it| it.meaning));
        assert_eq!(meanings, ["if this, then not that", "removed"]);
    }
}
