//! Each rule's narrowing against brute force.

use super::Clue;
use super::samples::Trial;
use crate::board::{Cell, Choices, ClueKind, Declaration, DigitSet, Rule, RuleFault, Rules, Size};

const TRIALS: u64 = 150;

fn narrowed(trial: &Trial, mut choices: Choices) -> Option<Choices> {
    let relations = trial.rules.relations().iter();
    let own = Vec::from_iter(relations.filter(|it| it.cells.is_subset(trial.cells)));
    for _ in 0..trial.cells.len() {
        own.iter().try_for_each(|it| it.narrow(&mut choices))?;
    }
    Some(choices)
}

#[test]
fn narrowing_keeps_every_way_and_judges_each_filling_rightly() {
    for &kind in ClueKind::ALL.iter().filter(|it| it.chess_move().is_none()) {
        let (mut removed, mut removable) = (0, 0);
        for trial in Trial::all(kind, TRIALS) {
            let (used, left, clue) = (
                trial.used(),
                narrowed(&trial, trial.choices),
                &trial.rules.clues()[0],
            );
            for cell in trial.cells {
                let left = left.map_or(DigitSet::EMPTY, |it| it[cell]);
                assert!(used[cell].is_subset(left), "{clue:?} loses a way in {cell}");
                removed += (trial.choices[cell] - left).len();
                removable += (trial.choices[cell] - used[cell]).len();
            }
            let own = trial
                .rules
                .relations()
                .iter()
                .filter(|it| it.cells.is_subset(trial.cells));
            let required = Vec::from_iter(own.map(|it| (it.cells, it.required(&trial.choices))));
            let mut count = 0;
            trial.each_filling(&mut |filling, obeys| {
                count += 1;
                if obeys || count % 16 == 0 {
                    assert_eq!(narrowed(&trial, *filling).is_some(), obeys, "{clue:?}");
                }
                let has_each = required
                    .iter()
                    .all(|it| it.1.is_subset(filling.among(it.0)));
                assert!(has_each || !obeys, "{clue:?} does without {required:?}");
            });
        }
        // The rest takes peers into account, or a supposition.
        assert!(
            removed * 10 >= removable * 7,
            "{kind:?} finds {removed} of {removable}"
        );
    }
}

fn with(clues: impl IntoIterator<Item = Clue>, size: Size) -> Result<Rules, RuleFault> {
    let mut declaration = Declaration::plain(size);
    declaration.add_clues(clues);
    Rules::new(declaration)
}

#[test]
fn a_move_makes_peers_and_stays_on_a_small_board() {
    let peers = |kind, size, cell: Cell| {
        cell.peers(&with([Clue::new(kind, [])], size).unwrap())
            .len()
    };
    assert_eq!(peers(ClueKind::AntiKnight, Size::FULL, Cell::at(4, 4)), 28);
    assert_eq!(peers(ClueKind::AntiKing, Size::FULL, Cell::at(3, 3)), 23);
    assert_eq!(peers(ClueKind::AntiKnight, Size::ALL[0], Cell::at(3, 3)), 9);
}

#[test]
fn a_mark_excuses_its_cells_from_the_rule_of_missing_marks_but_not_from_the_non_consecutive_one() {
    let dot = Clue::new(ClueKind::BlackDot, [Cell::at(0, 0), Cell::at(0, 1)]);
    let pairs = |kind| {
        with([dot.clone(), Clue::new(kind, [])], Size::FULL)
            .unwrap()
            .relations()
            .len()
            - 1
    };
    assert_eq!(pairs(ClueKind::AllDots), 143);
    assert_eq!(pairs(ClueKind::AllWhiteDots), 144);
    assert_eq!(pairs(ClueKind::NonConsecutive), 144);
}

#[test]
fn the_order_of_clues_and_of_a_dots_cells_makes_no_other_puzzle() {
    let cells = [Cell::at(0, 0), Cell::at(0, 1)];
    let (dot, knight) = (
        Clue::new(ClueKind::WhiteDot, cells),
        Clue::new(ClueKind::AntiKnight, []),
    );
    let turned = Clue::new(ClueKind::WhiteDot, cells.into_iter().rev());
    assert_eq!(
        with([dot, knight.clone()], Size::FULL),
        with([knight, turned.clone(), turned], Size::FULL)
    );
}

#[test]
fn a_clue_that_lacks_a_part_is_refused() {
    let cell = Cell::at(0, 0);
    for &kind in ClueKind::ALL.iter().filter(|it| it.rule() != Rule::OddEven) {
        assert_eq!(
            with([Clue::new(kind, [cell])], Size::FULL),
            Err(RuleFault::Clue(kind, Some(cell)))
        );
    }
}
