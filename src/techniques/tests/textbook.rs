//! Each finder against its pattern written out in a table, and against a near miss.

use super::steps;
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, Position,
};
use crate::step::{Difficulty, Family, Step, Technique, check};
use crate::techniques::{Context, Found, find, shortest_refutation};

struct Case {
    line: &'static str,
    technique: Technique,
    facts: &'static str,
    is_placed: bool,
    result: Candidate,
    spoiler: Candidate,
}

fn cases() -> impl Iterator<Item = Case> {
    let candidate = |text: &str| Candidate::new(text[1..].parse().unwrap(), digit(&text[..1]));
    let lines = include_str!("textbook.txt").lines();
    lines
        .filter(|line| !line.starts_with('#'))
        .map(move |line| {
            let fields: Vec<_> = line.split('|').map(str::trim).collect();
            Case {
                line,
                technique: Technique::from_id(fields[0]).expect(line),
                facts: fields[1],
                is_placed: fields[2].starts_with('+'),
                result: candidate(&fields[2][1..]),
                spoiler: candidate(fields[3]),
            }
        })
}

fn digit(text: &str) -> Digit {
    text.parse().unwrap()
}

/// The candidates that a fact places, and those that it removes.
fn effect(fact: &str) -> (Vec<Candidate>, CandidateSet) {
    if let Ok(grid) = fact.parse::<Grid>() {
        return (grid.all_placed().iter().collect(), CandidateSet::EMPTY);
    }
    let (place, kept) = fact.split_at(5);
    let kept = kept.chars().filter_map(Digit::from_char);
    if let Some((sought, house)) = place[..4].split_once('@') {
        let house: House = house.parse().unwrap();
        let cells: CellSet = kept.map(|slot| house.members()[slot.index()]).collect();
        return (
            Vec::new(),
            CandidateSet::of(digit(sought), house.cells() - cells),
        );
    }
    let cell: Cell = place[..4].parse().unwrap();
    if place.ends_with('!') {
        let placed = kept.map(|digit| Candidate { cell, digit });
        return (placed.collect(), CandidateSet::EMPTY);
    }
    let kept: DigitSet = kept.collect();
    (Vec::new(), CandidateSet::product(!kept, CellSet::of(cell)))
}

impl Case {
    fn position(&self, left_open: Option<Candidate>) -> Position {
        let mut grid = Grid::EMPTY;
        let applies = |change: &Candidate| Some(*change) != left_open;
        for (placed, removed) in self.facts.split_whitespace().map(effect) {
            placed
                .into_iter()
                .filter(applies)
                .for_each(|entry| grid.place(entry));
            removed
                .iter()
                .filter(applies)
                .for_each(|gone| grid.eliminate(gone));
        }
        Position {
            grid,
            givens: CellSet::EMPTY,
        }
    }

    fn step_in(&self, position: &Position) -> Option<Step> {
        steps(self.technique, position)
            .into_iter()
            .find(|step| match self.is_placed {
                true => step.placements.contains(&self.result),
                false => step.eliminations.contains(&self.result),
            })
    }
}

#[test]
fn every_technique_has_a_case() {
    for &technique in Technique::ALL {
        assert!(
            cases().any(|case| case.technique == technique),
            "{technique:?}"
        );
    }
}

#[test]
fn each_pattern_is_found_and_needs_each_of_its_premises() {
    for case in cases() {
        let position = case.position(None);
        let step = case.step_in(&position).expect(case.line);
        assert_eq!(step.technique, case.technique);
        assert_eq!(check(&step.record(), &position), Ok(()), "{}", case.line);
        for missing in 0..step.premises.len() {
            let mut record = step.record();
            record.premises.remove(missing);
            assert!(check(&record, &position).is_err(), "{}", case.line);
        }
    }
}

#[test]
fn no_near_miss_is_taken_for_its_pattern() {
    for case in cases() {
        let position = case.position(Some(case.spoiler));
        assert_ne!(position, case.position(None), "{}", case.line);
        if case.technique == Technique::NestedForcingNet {
            // Its finder would try every candidate of this nearly empty grid.
            assert_eq!(shortest_refutation(&position.grid, case.result, None), None);
        } else {
            assert_eq!(case.step_in(&position), None, "{}", case.line);
        }
    }
}

#[test]
fn a_deadly_pattern_holds_no_given() {
    let avoidable = cases().find(|case| case.technique == Technique::AvoidableRectangle);
    let case = avoidable.unwrap();
    let placed = case.position(None);
    let step = case.step_in(&placed).unwrap();
    for cell in placed.entries() {
        let given = Position {
            givens: CellSet::of(cell),
            ..placed
        };
        assert_eq!(case.step_in(&given), None);
        assert!(check(&step.record(), &given).is_err());
    }
}

#[test]
fn uniqueness_is_not_assumed_without_one_solution() {
    for case in cases().filter(|case| case.technique.family() == Family::Uniqueness) {
        let grid = case.position(None).grid;
        let mut found = Found::easiest(&grid, Difficulty::MAX);
        find(case.technique, &Context::new(&grid, None, None), &mut found);
        assert!(found.is_empty(), "{}", case.line);
    }
}
