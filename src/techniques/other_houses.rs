//! What a variant's houses allow beyond the classic techniques.

use super::{Context, Found};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, HouseSet};
use crate::step::{Pattern, Premise, Step, Technique};

/// A digit that stands in a hidden window leaves the rest of it, and one that it lacks may have
/// only one place there.
pub fn hidden_window(context: &Context, found: &mut Found) {
    let (grid, rules, technique) = (context.grid, context.rules(), Technique::HiddenWindow);
    for house in rules.houses() & HouseSet::HIDDEN {
        let surplus = grid.surplus_in(house);
        if !surplus.is_empty() {
            let repeated = rules
                .digits()
                .iter()
                .filter(|&digit| !surplus[digit].is_empty());
            let holders: CellSet = repeated
                .map(|digit| grid.placed(digit) & house.cells(rules))
                .collect();
            found.add(Step::removing(
                technique,
                &surplus,
                Premise::cells(holders),
                Pattern::HiddenWindow(house),
            ));
            continue;
        }
        for digit in rules.digits() {
            if let Some(cell) = grid.places_in(house, digit).single() {
                let premises = [Premise::House(house, digit)];
                found.add(Step::placing(
                    technique,
                    Candidate { cell, digit },
                    premises,
                    Pattern::HiddenSingle(house),
                ));
            }
        }
    }
}

/// Cells that see all of a digit's places in a house, though no one house holds them all. It is a
/// chess move if a cell sees a place in no other way.
pub fn common_peers(context: &Context, technique: Technique, found: &mut Found) {
    let (grid, rules) = (context.grid, context.rules());
    let has_moves = Technique::ChessMove.suits(rules);
    for house in context.houses.boxes_first() {
        for digit in rules.digits() {
            let places = grid.places_in(house, digit);
            let cleared = (places.common_peers(rules) & grid.places(digit))
                - places.common_houses(rules).cells(rules);
            let is_wanted = |&cell: &Cell| {
                let is_by_move =
                    has_moves && places.iter().any(|it| it.unit_with(cell, rules).is_none());
                is_by_move == (technique == Technique::ChessMove)
            };
            let cleared = cleared
                .iter()
                .filter(|_| places.len() > 1)
                .filter(is_wanted);
            let cleared = CandidateSet::of(digit, cleared.collect());
            if !cleared.is_empty() {
                let (premises, pattern) = (
                    [Premise::House(house, digit)],
                    Pattern::CommonPeers(house, digit),
                );
                let difficulty = technique.difficulty().raised(places.len(), &[2, 2, 3, 3]);
                found.add(Step::removing(technique, &cleared, premises, pattern).rated(difficulty));
            }
        }
    }
}
