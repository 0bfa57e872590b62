//! The kinds of claim that can be checked against the board.

use std::collections::HashSet;

use super::reading::{Names, ReadBack};
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Grid};
use crate::narrate::samples::assert_no_faults;
use crate::narrate::{Mark, Narration, Role};

/// The board as one frame shows it.
struct FrameBoard<'a> {
    grid: &'a Grid,
    marks: &'a [Mark],
}

impl FrameBoard<'_> {
    fn places(&self, houses: Names, digits: Names) -> CellSet {
        let places: CellSet = digits
            .digits
            .iter()
            .map(|digit| self.grid.places(digit))
            .collect();
        places & houses.houses.cells(self.grid.rules())
    }

    fn placed_in(&self, houses: Names) -> DigitSet {
        let cells = houses.houses.cells(self.grid.rules()).iter();
        cells.filter_map(|cell| self.grid.digit(cell)).collect()
    }

    /// The digits on the board, and those shown as supposed.
    fn truths(&self) -> CandidateSet {
        let supposed = self.marks.iter().filter_map(|mark| match *mark {
            Mark::Ghost(one, _) | Mark::Candidate(one, Role::Assumed) => Some(one),
            _ => None,
        });
        supposed.collect::<CandidateSet>() | *self.grid.all_placed()
    }

    fn are_true(&self, digits: Names, cells: Names) -> bool {
        (candidates(digits, cells) - self.truths()).is_empty()
    }

    /// The options that neither a supposed digit nor a mark rules out.
    fn left(&self, options: CandidateSet) -> CandidateSet {
        let mut left = options & *self.grid.all_candidates();
        for truth in self.truths().iter() {
            left = left - CandidateSet::rivals(truth, self.grid.rules());
        }
        let is_struck =
            |&one: &Candidate| self.marks.contains(&Mark::Candidate(one, Role::Excluded));
        left.iter().filter(|one| !is_struck(one)).collect()
    }

    fn left_in_house(&self, house: Names, digit: Names) -> CellSet {
        self.left(CandidateSet::product(
            digit.digits,
            house.houses.cells(self.grid.rules()),
        ))
        .cells()
    }

    fn left_in_cell(&self, cell: Names) -> CandidateSet {
        self.left(CandidateSet::product(DigitSet::ALL, cell.cells))
    }

    fn blocks(&self, digit: Names, blockers: Names, blocked: Names) -> bool {
        let seen: CellSet = blockers
            .cells
            .iter()
            .map(|it| it.peers(self.grid.rules()))
            .collect();
        self.are_true(digit, blockers) && blocked.cells.is_subset(seen)
    }

    /// The cells whose candidates are marked as the pattern, fins aside.
    fn pattern(&self) -> CellSet {
        let cells = |wanted| -> CellSet {
            let has_role =
                |mark: &&Mark| matches!(**mark, Mark::Candidate(_, role) if role == wanted);
            self.marks
                .iter()
                .filter(has_role)
                .map(|it| it.cells(self.grid.rules()))
                .collect()
        };
        cells(Role::Pattern) - cells(Role::Fin)
    }

    fn has_just(&self, cells: Names, digits: Names) -> bool {
        self.grid.candidates_in(cells.cells) == digits.digits
    }
}

fn candidates(digits: Names, cells: Names) -> CandidateSet {
    CandidateSet::product(digits.digits, cells.cells)
}

fn see(view: &FrameBoard, some: Names, others: Names) -> bool {
    some.cells
        .is_subset(others.cells.common_peers(view.grid.rules()))
}

fn lie_in(view: &FrameBoard, cells: CellSet, houses: Names) -> bool {
    houses
        .houses
        .iter()
        .all(|house| cells.is_subset(house.cells(view.grid.rules())))
}

/// Words as [`ReadBack`] has them, with `_` for any word, and the test of what their lists name.
type Claim = (&'static str, fn(&FrameBoard, &[Names]) -> bool);

const CLAIMS: &[Claim] = &[
    ("C is the only empty cell in H", |view, n| {
        view.grid.open_cells() & n[1].houses.cells(view.grid.rules()) == n[0].cells
    }),
    ("H still needs a D", |view, n| {
        !view.placed_in(n[0]).intersects(n[1].digits)
    }),
    ("D , which _ already in H", |view, n| {
        n[0].digits.is_subset(view.placed_in(n[1]))
    }),
    ("H also rules out D", |view, n| {
        n[1].digits.is_subset(view.placed_in(n[0]))
    }),
    ("D _ removed from C earlier", |view, n| {
        (candidates(n[0], n[1]) - view.grid.removed()).is_empty()
    }),
    ("the D in C block C", |view, n| {
        view.blocks(n[0], n[1], n[2])
    }),
    ("the D in C blocks C", |view, n| {
        view.blocks(n[0], n[1], n[2])
    }),
    ("C sees the D in C", |view, n| view.blocks(n[1], n[2], n[0])),
    ("in H , a D fits only in C", |view, n| {
        view.places(n[0], n[1]) == n[2].cells
    }),
    ("the digits D must fill C", |view, n| {
        n[0].digits.len() == n[1].cells.len()
            && n[0].digits.is_subset(view.grid.candidates_in(n[1].cells))
    }),
    ("in H , the digits D fit only in C", |view, n| {
        view.places(n[0], n[1]) == n[2].cells
    }),
    ("C can only be D", |view, n| view.has_just(n[0], n[1])),
    ("C can each only be D", |view, n| {
        n[0].cells
            .iter()
            .all(|cell| view.grid.candidates(cell) == n[1].digits)
    }),
    ("C have the same two candidates , D", |view, n| {
        view.has_just(n[0], n[1])
    }),
    (
        "in H , the _ cells C have only _ digits between them : D",
        |view, n| {
            lie_in(view, n[1].cells, n[0])
                && view.has_just(n[1], n[2])
                && n[2].digits.len() == n[1].cells.len() + 1
        },
    ),
    (
        "the _ cells C have only _ digits between them : D",
        |view, n| view.has_just(n[0], n[1]) && n[1].digits.len() == n[0].cells.len() + 1,
    ),
    ("C share H", |view, n| lie_in(view, n[0].cells, n[1])),
    ("C is D , C cannot be D : they share H", |view, n| {
        lie_in(view, n[0].cells | n[2].cells, n[4]) && n[1] == n[3]
    }),
    ("C is D , then C , which _ _ , cannot be D", |view, n| {
        see(view, n[2], n[0]) && n[1] == n[3]
    }),
    ("C is D , so C , which _ _ , cannot be D", |view, n| {
        see(view, n[2], n[0]) && n[1] == n[3]
    }),
    ("C is D , then C , in the same", |view, n| {
        see(view, n[2], n[0])
    }),
    ("C is D . since C _ both", |view, n| see(view, n[2], n[0])),
    ("C is D . since C _ them all", |view, n| {
        see(view, n[2], n[0])
    }),
    (
        "C is D in the first case , and C is D in the second . since C",
        |view, n| see(view, n[4], n[0]) && see(view, n[4], n[2]) && n[1] == n[3],
    ),
    ("C must be D , its only other candidate", |view, n| {
        let held = view.grid.candidates_in(n[0].cells);
        held.len() == 2 && n[1].digits.is_subset(held)
    }),
    ("H must take its D in C , its only other", |view, n| {
        let struck = |cell| {
            n[1].digits.iter().any(|digit| {
                view.marks.contains(&Mark::Candidate(
                    Candidate::new(cell, digit),
                    Role::Excluded,
                ))
            })
        };
        (view.places(n[0], n[1]) - n[2].cells).iter().all(struck)
    }),
    ("the only place left for a D in H is C", |view, n| {
        view.left_in_house(n[1], n[0]).is_subset(n[2].cells)
    }),
    ("H has no place left for a D", |view, n| {
        view.left_in_house(n[0], n[1]).is_empty()
    }),
    ("no digit is left for C", |view, n| {
        view.left_in_cell(n[0]).is_empty()
    }),
    ("the only digit left for C is D", |view, n| {
        (view.left_in_cell(n[0]) - candidates(n[1], n[0])).is_empty()
    }),
    ("all of these lie in H or H", |view, n| {
        view.pattern()
            .is_subset((n[0].houses | n[1].houses).cells(view.grid.rules()))
    }),
    ("all of these places lie in H", |view, n| {
        view.pattern()
            .is_subset(n[0].houses.cells(view.grid.rules()))
    }),
    ("H would have two D , in C", |view, n| {
        lie_in(view, n[2].cells, n[0]) && n[2].cells.len() == 2
    }),
    ("C is now D", |view, n| view.are_true(n[1], n[0])),
    // Each case that a frame takes up is shown on the board.
    ("if C is D ,", |view, n| {
        candidates(n[1], n[0]).intersects(&view.truths())
    }),
    ("if instead C is D ,", |view, n| {
        candidates(n[1], n[0]).intersects(&view.truths())
    }),
    ("otherwise C is D", |view, n| view.are_true(n[1], n[0])),
    ("the same goes if C is D", |view, n| {
        view.are_true(n[1], n[0])
    }),
    ("suppose that C is D", |view, n| view.are_true(n[1], n[0])),
];

/// Each claim that the text makes, and whether it holds.
fn verdicts(text: &str, view: &FrameBoard) -> Vec<(&'static str, bool)> {
    let reading = ReadBack::of(text);
    let mut verdicts = Vec::new();
    for &(words, holds) in CLAIMS {
        let made = reading.matches(words).into_iter();
        verdicts.extend(made.map(|lists| (words, holds(view, &lists))));
    }
    verdicts
}

#[test]
fn what_a_sentence_claims_is_true_on_its_board() {
    let mut unmet: HashSet<_> = CLAIMS.iter().map(|claim| claim.0).collect();
    assert_no_faults(|step, grid| {
        let narration = Narration::of(step, grid);
        let frames = narration.frames().map(|frame| (frame.text, frame.marks));
        let mut faults = Vec::new();
        for (text, marks) in frames.chain([(narration.summary(), narration.overview())]) {
            for (words, holds) in verdicts(text, &FrameBoard { grid, marks }) {
                unmet.remove(words);
                faults.extend((!holds).then(|| format!("“{words}” is untrue in: {text}")));
            }
        }
        faults
    });
    assert!(unmet.is_empty(), "no sentence says {unmet:?} any more");
}

#[test]
fn untrue_claims_are_caught() {
    let view = FrameBoard {
        grid: &Grid::default(),
        marks: &[],
    };
    for text in [
        "In row 1, an 8 fits only in r1c1 or r1c2.",
        "r1c1 can only be 3 or 7.",
        "The 5 in r1c1 blocks r1c2.",
        "r1c1 and r2c2 share row 1.",
        "Either way, r1c1 or r2c2 is 5. Since r1c9 sees both, it cannot be 5.",
        "If r1c1 is 5, this frame has no ghost.",
    ] {
        assert!(matches!(verdicts(text, &view)[..], [(_, false)]), "{text}");
    }
}
