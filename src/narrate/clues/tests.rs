use super::Argument;
use crate::board::{CandidateSet, Cell, Clue, ClueKind, Declaration, Grid, Rules, Size, Trial};
use crate::narrate::Narration;
use crate::step::Part;
use crate::techniques::pencilling;

#[test]
fn every_narrowing_has_reasons_and_no_reason_rules_out_a_way() {
    let mut unfit = Vec::new();
    for &kind in ClueKind::ALL.iter().filter(|it| it.chess_move().is_none()) {
        for trial in Trial::all(kind, 300) {
            let (grid, cells) = (Grid::empty(&trial.rules), trial.cells);
            let part = Part { clue: 0, cells };
            let mut argument = Argument::new(part, &grid).unwrap();
            argument.choices = trial.choices;
            let (all, left) = (
                trial.choices.candidates(cells),
                part.narrowed(trial.choices, &trial.rules),
            );
            let case = format!("{:?} with {all:?}", argument.clue);
            let told = match left {
                Some(left) => argument.against(all - left.candidates(cells)),
                None => argument.dead_end(),
            };
            let removed = told
                .iter()
                .fold(CandidateSet::EMPTY, |all, it| all | it.removed);
            assert!(
                !removed.intersects(&trial.used().candidates(cells)),
                "{case}"
            );
            match left {
                Some(left) => assert_eq!(
                    all - left.candidates(cells) - removed,
                    CandidateSet::EMPTY,
                    "{case}"
                ),
                None => assert!(told.last().is_some_and(|it| it.is_dead_end), "{case}"),
            }
            for words in told
                .iter()
                .flat_map(|it| it.preface.iter().chain([&it.words]))
            {
                let text = words.text();
                let is_whole = text.ends_with('.')
                    && !text.contains("  ")
                    && !text.contains(" .")
                    && !text.contains(" ,");
                if !is_whole || text.split(' ').count() > 40 {
                    unfit.push(format!("{text} of {case}"));
                }
            }
        }
    }
    assert!(unfit.is_empty(), "{}", unfit.join("\n"));
}

fn pencilled(kind: ClueKind, cells: &str) -> String {
    let mut declaration = Declaration::plain(Size::FULL);
    let mut clue = Clue::new(kind, cells.split(' ').map(|it| it.parse::<Cell>().unwrap()));
    clue.circle = clue
        .cells
        .drain(..usize::from(kind == ClueKind::Arrow))
        .collect();
    declaration.add_clues([clue]);
    let grid = Grid::empty(&Rules::new(declaration).unwrap());
    let step = &pencilling(&grid)[0];
    assert!(step.is_routine(&grid));
    let narration = Narration::of(step, &grid);
    Vec::from_iter(narration.frames().map(|it| it.message().text())).join(" ")
}

#[test]
fn the_first_moves_are_told_as_solvers_know_them() {
    for (kind, cells, reason) in [
        (
            ClueKind::Thermometer,
            "r4c2 r4c3 r4c4",
            "Two more cells follow r4c2 on the thermometer, so it is at most 7.",
        ),
        (
            ClueKind::BlackDot,
            "r1c1 r1c2",
            "there is no half and no double of 5, 7 or 9.",
        ),
        (
            ClueKind::Whisper,
            "r1c1 r2c2 r3c3",
            "No digit is that far from a 5.",
        ),
        (
            ClueKind::Whisper,
            "r1c1 r2c2 r3c3",
            "the two neighbours of r2c2 see each other.",
        ),
        (
            ClueKind::Arrow,
            "r1c1 r1c2 r1c3 r1c4",
            "r1c2, r1c3 and r1c4 make at least 6, so r1c1 can only be 6, 7, 8 or 9.",
        ),
        (ClueKind::V, "r1c1 r1c2", "5 can only be 1+4 or 2+3."),
    ] {
        let told = pencilled(kind, cells);
        assert!(told.contains(reason), "{told}");
    }
}
